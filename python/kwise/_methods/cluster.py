"""The front door."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.log_table import LogTable, as_table_or_log
from kwise._input.mixed import TypedTable, Types
from kwise._input.options import cluster_options, count, k_values
from kwise._input.pairs import as_pairs
from kwise._input.per_row import with_known_labels
from kwise._input.run import as_seed, running
from kwise._results.clustering import Clustering
from kwise._results.columns import explaining_no_column, types_record
from kwise._results.lineage import Earlier, names_of_fit
from kwise._results.same_rows import on_new_table
from kwise._typing import Array, Progress, Seed, State


def recorded_options(
    n_clusters: int | None,
    k_range: Iterable[int] | None,
    standardize: bool,
    metric: str,
    classes: int,
    types: Types,
    weights: Array,
    random_state: Seed,
) -> tuple[int, State]:
    """The seed, and the record of it and the options, which `cluster_options` reads."""
    if n_clusters is not None and k_range is not None:
        raise ValueError("Give n_clusters or k_range, not both.")
    ks = k_values(k_range) if n_clusters is None else [count("n_clusters", n_clusters)]
    seed = as_seed(random_state)
    record = {
        "options.k_range": np.array(ks, np.int64),
        "options.standardize": bool(standardize),
        "options.metric": metric,
        "options.min_clusters": classes,
        "options.column_kinds": np.array(
            [c.core_kind for c in types] or [0] * len(weights), np.int32
        ),
        "options.column_weights": weights,
        "options.random_state": seed,
    }
    return seed, record


def log_record(typed: TypedTable) -> State:
    return typed.record if isinstance(typed, LogTable) else {}


def as_earlier(previous: Clustering | None, X: Any, typed: TypedTable) -> Earlier | None:
    if previous is None:
        return None
    if not isinstance(previous, Clustering):
        raise TypeError(f"previous must be a Clustering, not a {type(previous).__name__}.")
    return on_new_table(previous, X, typed.table)


def cluster(
    X: Any,
    n_clusters: int | None = None,
    *,
    must_link: Any = None,
    cannot_link: Any = None,
    known_labels: Any = None,
    k_range: Iterable[int] | None = None,
    standardize: bool = True,
    metric: str = "auto",
    column_weights: Any = None,
    columns: Sequence[Hashable] | None = None,
    duplicates: str | None = None,
    previous: Clustering | None = None,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Clustering:
    """Find the groups in a table and their number, guided by what is known of a few rows.

    The pairs shape the metric, the assignment and the choice of k. Some may be wrong: `labels`
    honours them unless the evidence is against them. Data that looks like noise gives one cluster.

    Parameters
    ----------
    X : table of shape (n, d), or a SciPy sparse array
        Columns may hold numbers, booleans, categories, text levels, dates and durations, with
        missing cells. Ids, free text, and empty or constant columns are ignored.
    n_clusters : int, optional
        By default it is found.
    must_link, cannot_link : pairs of shape (p, 2), optional
        Index labels if X is a pandas frame, and positions otherwise.
    known_labels : array of shape (n,), or a mapping from row id to label, optional
        None, NaN or a blank string marks an unknown row; so does -1, if none of those occurs.
    k_range : iterable of int, optional
        The numbers of clusters to choose from. By default any, up to 10,000.
    standardize : bool
        Put the columns on one scale, and pull in their long tails.
    metric : "auto", "euclidean" or "cosine"
        Cosine compares rows by direction, and does not standardise. Auto takes it if the rows have
        length 1, as embeddings do, or are sparse and not negative.
    column_weights : mapping from column to weight, optional
        It applies after scaling, and is 1 by default. 0 leaves a column out.
    columns : (row, item, value) or (row, item), optional
        Read X as a log, and group its rows by their items. Pairs and labels then hold row ids.
    duplicates : "last", "sum" or "mean", optional
        For a log's repeated (row, item), as in `kl_cluster`.
    previous : Clustering, optional
        An earlier result on such a table. The clusters lean toward its own where the data is
        indifferent, and those that carry on keep their number and name. See `changes`.

    Examples
    --------
    >>> import kwise, numpy as np
    >>> X = np.random.default_rng(0).normal(size=(90, 2)) + np.repeat([0, 9, 18], 30)[:, None]
    >>> result = kwise.cluster(X, must_link=[(0, 1)], cannot_link=[(0, 30), (30, 60)])
    >>> result.n_clusters, result.sizes.tolist()
    (3, [30, 30, 30])
    """
    typed = as_table_or_log(X, columns, duplicates, column_weights)
    table = typed.table
    pairs = as_pairs(must_link, cannot_link, len(table), table.names.index)
    pairs, known = with_known_labels(pairs, known_labels, len(table), table.names.index)
    seed, record = recorded_options(
        n_clusters,
        k_range,
        standardize,
        metric,
        len(known.names),
        typed.types,
        typed.weights,
        random_state,
    )
    record |= log_record(typed)
    earlier = as_earlier(previous, X, typed)
    options = cluster_options(record, earlier.labels if earlier else ())
    with (
        running(table.names, seed, n_threads, progress) as run,
        explaining_no_column(table.names, typed.types),
    ):
        state = _core.cluster(table.view, _core.Pairs(*pairs), options, run)
    kept = earlier.kept_names(state["labels"], len(state["sizes"])) if earlier else {}
    record |= types_record(typed.types, state) | names_of_fit(known, state["labels"], kept)
    return Clustering(
        state | record | (earlier.record(state) if earlier else {}), table.names, "cluster"
    )
