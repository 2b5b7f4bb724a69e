"""The public functions of `kwise.dask`."""

from collections.abc import Iterable
from typing import Any, Literal

import numpy as np

from kwise import _core
from kwise._input.names import Names
from kwise._input.options import cluster_options, count
from kwise._input.pairs import as_pairs
from kwise._input.per_row import KnownLabels, with_known_labels
from kwise._input.run import running
from kwise._methods.cluster import recorded_options
from kwise._methods.subkmeans import cswkm_options, subkmeans_options
from kwise._results.clustering import Clustering
from kwise._results.columns import explaining_no_column, types_record
from kwise._results.lineage import names_of_fit
from kwise._typing import Progress, Seed, State
from kwise.dask._blocks import Blocks


def _result(state: State, blocks: Blocks, method: str) -> Clustering:
    fixed = state.pop("fixed.rows"), state.pop("fixed.labels")
    return Clustering(
        state | {"labels": blocks.labels(state, fixed)}, Names(blocks.columns), method
    )


def subkmeans(
    X: Any,
    n_clusters: int,
    *,
    init: Any = "k-means++",
    n_init: int = 10,
    max_iter: int = 300,
    tol: float = 1e-4,
    n_components: int | None = None,
    sample_weight: Any = None,
    standardize: bool = False,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Clustering:
    """`kwise.subkmeans`. Restarts run on a sample, and the best goes on with all rows."""
    blocks = Blocks(X, n_threads)
    names = Names(blocks.columns)
    k = count("n_clusters", n_clusters)
    options = subkmeans_options(names, init, n_init, max_iter, tol, n_components, standardize)
    if sample_weight is not None:
        blocks.weigh(sample_weight)
    with running(names, random_state, n_threads, progress) as run:
        return _result(
            _core.blocked_subkmeans(blocks.for_core(), k, options, run), blocks, "subkmeans"
        )


def cswkm(
    X: Any,
    *,
    must_link: Any = None,
    cannot_link: Any = None,
    k_range: Iterable[int] | None = None,
    n_init: int = 5,
    max_iter: int = 50,
    min_cluster_size: int = 6,
    space: Literal["full", "subspace"] = "full",
    standardize: bool = False,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Clustering:
    """`kwise.cswkm`. The search runs on a sample and the paired rows; its winner on all."""
    blocks = Blocks(X, n_threads)
    options = cswkm_options(k_range, n_init, max_iter, min_cluster_size, space, standardize)
    pairs = _core.Pairs(*as_pairs(must_link, cannot_link, len(blocks), None))
    with running(Names(blocks.columns), random_state, n_threads, progress) as run:
        return _result(_core.blocked_cswkm(blocks.for_core(), pairs, options, run), blocks, "cswkm")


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
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Clustering:
    """`kwise.cluster`. For very many rows, give `known_labels` as a mapping by position."""
    blocks = Blocks(X, n_threads)
    known_labels = blocks.by_position("known_labels", known_labels)
    pairs, known = with_known_labels(
        as_pairs(must_link, cannot_link, len(blocks), None), known_labels, len(blocks), None
    )
    types, weights = blocks.infer_types(column_weights)
    seed, record = recorded_options(
        n_clusters, k_range, standardize, metric, len(known.names), types, weights, random_state
    )
    names = Names(blocks.columns)
    with running(names, seed, n_threads, progress) as run, explaining_no_column(names, types):
        options = cluster_options(record)
        state = _core.blocked_cluster(blocks.for_core(True), _core.Pairs(*pairs), options, run)
    # Only the labelled rows that are in a pair have their cluster at hand.
    at_hand = np.isin(known.rows, state["fixed.rows"])
    places = np.searchsorted(state["fixed.rows"], known.rows[at_hand])
    record |= names_of_fit(
        KnownLabels(places, known.codes[at_hand], known.names), state["fixed.labels"], {}
    )
    return _result(state | record | types_record(types, state), blocks, "cluster")


def predict(result: Clustering, X: Any, *, n_threads: int | None = None) -> Any:
    """Lazy labels from any `Clustering`: a Dask array, or a Dask Series for a data frame."""
    return Blocks(X, n_threads, result._names.columns, result._reader).labels(result._state)
