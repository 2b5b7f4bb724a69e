"""Q-C-Kmeans and its two parts."""

from typing import Any, Literal

import numpy as np

from kwise import _core
from kwise._input.names import Names
from kwise._input.options import choice, count, number
from kwise._input.run import running
from kwise._input.table import as_table
from kwise._results.clustering import Clustering
from kwise._results.coupling import Coupling
from kwise._typing import Array, Progress, Seed

type Rule = Literal["product", "sum", "min"]


def coupling(
    X: Any,
    degree: int = 2,
    *,
    standardize: bool = False,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Coupling:
    """Learn how the powers of a table's columns depend on each other.

    Parameters
    ----------
    X : table of shape (n, d)
    degree : int
        The highest power. d * degree may be at most 4,096.
    standardize : bool
        Take powers of z-scores, so that the columns' units do not matter.

    Examples
    --------
    >>> import kwise, numpy as np
    >>> X = np.random.default_rng(0).random((50, 3))
    >>> kwise.coupling(X).transform(X).shape
    (50, 6)
    """
    table = as_table(X)
    with running(table.names, n_threads=n_threads, progress=progress) as run:
        state = _core.coupling(table.view, count("degree", degree), bool(standardize), run)
    return Coupling(state, Names(table.names.columns))


def density_seeds(
    X: Any,
    n_clusters: int,
    *,
    alpha: float = 0.4,
    beta: float = 0.9,
    rule: Rule = "product",
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Array:
    """The positions of `n_clusters` far-apart rows in dense regions.

    Parameters
    ----------
    X : table of shape (n, d)
    alpha : float
        A row's density counts the rows within `alpha` times its mean distance to all rows.
    beta : float
        Seeds come from the rows whose density is above `beta` times the mean density.
    rule : "product", "sum" or "min"
        Each seed maximises this function of its distances to the centroids so far.
    random_state
        Has no effect: the method draws nothing.
    """
    table = as_table(X)
    k = count("n_clusters", n_clusters)
    chosen = choice("rule", rule, _core.SeedRule.__members__)
    with running(table.names, random_state, n_threads, progress) as run:
        rows = _core.density_seeds(
            table.view, k, number("alpha", alpha), number("beta", beta), chosen, run
        )
    return rows.astype(np.int64)


def qc_kmeans(
    X: Any,
    n_clusters: int,
    *,
    degree: int = 2,
    alpha: float | None = None,
    beta: float | None = None,
    rule: Rule = "product",
    standardize: bool = False,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Clustering:
    """Run k-means on coupled features, from density seeds (Q-C-Kmeans).

    The parameters are those of `coupling` and `density_seeds`. If `alpha` or `beta` is not given,
    it is chosen from a grid by the lowest inertia, and the result says which was used.

    The result's `inertia`, `components` and `transform` belong to the d * degree coupled features.
    Its `centers` are the clusters' means in the table's own columns.

    Examples
    --------
    >>> import kwise
    >>> kwise.qc_kmeans([[1, 2], [2, 2], [1, 3], [8, 9], [9, 9]], 2).labels.tolist()
    [0, 0, 0, 1, 1]
    """
    table = as_table(X)
    k = count("n_clusters", n_clusters)
    options = _core.QCKMeansOptions(
        count("degree", degree),
        None if alpha is None else number("alpha", alpha),
        None if beta is None else number("beta", beta),
        choice("rule", rule, _core.SeedRule.__members__),
        bool(standardize),
    )
    with running(table.names, random_state, n_threads, progress) as run:
        return Clustering(_core.qc_kmeans(table.view, k, options, run), table.names, "qc_kmeans")
