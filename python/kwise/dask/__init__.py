"""kwise for Dask arrays and data frames.

The functions take the arguments of their in-memory namesakes, and return the same kind of result
with lazy labels. Pairs are row positions. `n_threads` applies to each task, and is 1 by default,
because Dask already runs a task per core.
"""

from kwise._extras import needs_extra

with needs_extra("dask", "Dask"):
    from kwise.dask._methods import cluster, cswkm, predict, subkmeans

__all__ = ["cluster", "cswkm", "predict", "subkmeans"]
