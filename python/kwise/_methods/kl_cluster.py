"""KL-cluster, and the COPS pre-clustering that it uses."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any, Literal

import numpy as np

from kwise import _core
from kwise._input.frames import as_column, as_frame, is_dask, is_pandas, native_table, record_names
from kwise._input.log import as_log
from kwise._input.names import Names
from kwise._input.options import choice, count, number
from kwise._input.run import running
from kwise._input.table import as_table, is_sparse
from kwise._results.base import Frozen
from kwise._results.kl_clustering import KLClustering
from kwise._typing import Array, Progress, Seed


@dataclass(frozen=True, eq=False)
class Cops(Frozen):
    """The result of `cops`."""

    n_clusters: int
    """The number of clusters, without the noise."""
    quality: Array = field(repr=False)
    """Q after steps 1, 2, ... until one cluster is left. The lowest is chosen."""
    _labels: Array = field(repr=False)
    _names: Names = field(repr=False)

    @property
    def labels(self) -> Any:
        """(n,) From the largest cluster down; -1 marks noise."""
        return self._names.per_row(self._labels, "cluster")


def _is_flat(X: Any) -> bool:
    is_table = record_names(X) is not None or as_frame(X) is not None or is_dask(X) or is_sparse(X)
    return not is_table and len(X) > 0 and np.ndim(X[0]) == 0


def cops(X: Any, *, n_threads: int | None = None, progress: Progress = None) -> Cops:
    """Link rows at growing distances, and keep the best step (a reconstruction of COPS).

    X has shape (n, d), or (n,) for a list of values.

    Examples
    --------
    >>> import kwise
    >>> kwise.cops([1, 2, 5, 5, 1, 5] * 10).labels[:6].tolist()
    [1, 2, 0, 0, 1, 0]
    """
    X = native_table(X)
    if is_pandas(X, "Series"):
        X = X.to_frame()
    elif _is_flat(X):
        X = as_column(X)[:, None]
    table = as_table(X)
    with running(table.names, n_threads=n_threads, progress=progress) as run:
        labels, n_clusters, quality = _core.cops(table.view, run)
    return Cops(n_clusters, quality, labels, table.names)


def _value_classes(value_bins: Any) -> tuple[list[float], int]:
    if isinstance(value_bins, str):
        return choice("value_bins", value_bins, {"cops": ([], 0)})
    if isinstance(value_bins, Integral) or np.ndim(value_bins) == 0:
        return [], count("value_bins", value_bins)
    if len(value_bins) == 0:
        raise ValueError('value_bins is empty. Give "cops", a number of classes, or their edges.')
    return [number("each edge in value_bins", edge) for edge in value_bins], 0


def kl_cluster(
    data: Any,
    n_clusters: int | None = None,
    *,
    columns: Sequence[Hashable] | None = None,
    profile: Literal["values", "items", "item_counts", "item_ratings"] = "values",
    linkage: Literal["weighted", "plain"] = "weighted",
    threshold: float | None = None,
    value_bins: Any = "cops",
    duplicates: Literal["last", "sum", "mean"] | None = None,
    refine: bool = True,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> KLClustering:
    """Group the rows of sparse rating or count data by KL divergence (KL-cluster).

    Parameters
    ----------
    data : a log, a SciPy sparse array, or a table with NaN for missing cells
    n_clusters, threshold : optional
        This many clusters, or those left when no distance is under the threshold. With neither,
        their number is chosen from the data.
    columns : (row, item, value) or (row, item)
        A log's columns. Swap the first two to group items.
    profile : "values" or "items"
        "values" groups by how users rate, and "items" by what they like or use. "items" reads
        skewed, non-negative values as counts; "item_counts" and "item_ratings" force a reading.
    linkage : "weighted" or "plain"
        "plain" is the paper's rule. "weighted" also counts how much evidence two groups hold.
    value_bins : "cops", a number of quantile classes, or their edges
    duplicates : "last", "sum" or "mean"
        For a repeated (row, item). By default counts and amounts add, and the last rating counts.
        A matrix with repeats is refused, as is a log with many whose values could be either.
    refine : bool
        Label the rows by a mixture, as `predict` does. If False, the labels are a cut of the tree.

    Examples
    --------
    >>> import kwise
    >>> log = {"user": list("aabbcc"), "film": [1, 2, 1, 3, 2, 3], "stars": [5, 5, 5, 5, 1, 1]}
    >>> kwise.kl_cluster(log, 2, columns=("user", "film", "stars")).labels
    {'a': 0, 'b': 0, 'c': 1}
    """
    options = _core.KLClusterOptions(
        None if n_clusters is None else count("n_clusters", n_clusters),
        None if threshold is None else number("threshold", threshold),
        choice("profile", profile, _core.Profile.__members__),
        choice("linkage", linkage, _core.Linkage.__members__),
        *_value_classes(value_bins),
        bool(refine),
    )
    log = as_log(data, columns)
    if profile == "values" and log.columns is not None and len(log.columns) == 2:
        raise ValueError('The log has no value column. Name one, or use profile="items".')
    guessed = columns is None and len(log.columns or ()) == 3
    advice = f"If it is a log, pass columns={log.columns!r}. Pass a table of users as an array."
    try:
        with running(log.names, random_state, n_threads, progress) as run:
            state = _core.kl_cluster(log.for_core(duplicates), options, run)
    except ValueError as error:
        if guessed:
            raise ValueError(f"{error} The frame was read as a log. {advice}") from None
        raise
    if guessed and 2 * state["report.n_duplicates"] > len(log.rows):
        raise ValueError(
            f"Read as a log, most entries of this frame repeat a (row, item). {advice}"
        )
    return KLClustering(state, Names(log.item_ids, log.names.index), log.columns, duplicates)
