"""SubKMeans, and the choice of k by the constrained silhouette."""

from collections.abc import Iterable
from typing import Any, Literal

import numpy as np

from kwise import _core
from kwise._input.names import Names
from kwise._input.options import choice, count, k_values, number, optional_count
from kwise._input.pairs import as_pairs
from kwise._input.per_row import as_weights
from kwise._input.run import running
from kwise._input.table import as_table
from kwise._results.clustering import Clustering
from kwise._typing import Progress, Seed

_INITS = {
    "k-means++": _core.Init.kmeans_plus_plus,
    "random": _core.Init.random,
    "density": _core.Init.density,
}


def subkmeans_options(
    names: Names,
    init: Any,
    n_init: int,
    max_iter: int,
    tol: float,
    n_components: int | None,
    standardize: bool,
) -> _core.SubKMeansOptions:
    start = np.empty((0, 0))
    if not isinstance(init, str):
        try:
            start = as_table(init, names.columns).values
        except (TypeError, ValueError) as error:
            raise ValueError(
                f"init must be a name or a table X of start centres. {error}"
            ) from None
        if start.size == 0:
            raise ValueError("init is empty. Give one start centre per cluster.")
        init = "k-means++"
    return _core.SubKMeansOptions(
        choice("init", init, _INITS),
        start,
        count("n_init", n_init),
        count("max_iter", max_iter),
        number("tol", tol),
        optional_count("n_components", n_components),
        bool(standardize),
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
    """Find k clusters and the subspace that separates them (SubKMeans).

    Without `n_components` the labels are those of k-means.

    Parameters
    ----------
    X : table of shape (n, d)
    n_clusters : int
    init : "k-means++", "random", "density" or a table of shape (n_clusters, d)
        Given centres keep their order. They and "density" run once.
    n_init : int
        Restarts; the cheapest is kept. With "k-means++" and 8 clusters or more, 10 or more are
        traded for a tenth as many, followed by breathing k-means, which finds a lower cost.
    max_iter : int
    tol : float
        Stop when the centres' squared shift is at most `tol` times the mean column variance.
    n_components : int, optional
        Cluster within at most this many directions.
    sample_weight : array of shape (n,), optional
    standardize : bool
        Scale each column to unit variance first.

    Examples
    --------
    >>> import kwise
    >>> result = kwise.subkmeans([[0, 0], [0, 1], [0, 2], [9, 0], [9, 2]], 2)
    >>> result.labels.tolist(), result.components.shape
    ([0, 0, 0, 1, 1], (1, 2))
    """
    table = as_table(X)
    k = count("n_clusters", n_clusters)
    options = subkmeans_options(table.names, init, n_init, max_iter, tol, n_components, standardize)
    weights = as_weights(sample_weight, len(table), table.names.index)
    with running(table.names, random_state, n_threads, progress) as run:
        return Clustering(
            _core.subkmeans(table.view, k, options, weights, run), table.names, "subkmeans"
        )


def cswkm_options(
    k_range: Iterable[int] | None,
    n_init: int,
    max_iter: int,
    min_cluster_size: int,
    space: str,
    standardize: bool,
) -> _core.CSWKMOptions:
    return _core.CSWKMOptions(
        k_values(k_range),
        count("n_init", n_init),
        count("max_iter", max_iter),
        count("min_cluster_size", min_cluster_size),
        choice("space", space, _core.Space.__members__),
        bool(standardize),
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
    """Run SubKMeans for each k, and keep the best constrained silhouette (CSWKM).

    The pairs only rank the results. Use `cluster` to let them shape the clusters too.

    Parameters
    ----------
    X : table of shape (n, d)
    must_link, cannot_link : pairs of shape (p, 2), optional
        Index labels if X is a pandas frame, and positions otherwise.
    k_range : iterable of int, optional
        By default 2 to the square root of n, at most 50.
    n_init : int
        Restarts for each k.
    max_iter, min_cluster_size : int
        A k is refused unless a restart converges in time with no smaller cluster.
    space : "full" or "subspace"
        Where the silhouette measures distances. The subspace favours a small k.
    standardize : bool
        Scale each column to unit variance first.

    Examples
    --------
    >>> import kwise, numpy as np
    >>> X = np.random.default_rng(0).normal(size=(90, 2)) + np.repeat([0, 9, 18], 30)[:, None]
    >>> kwise.cswkm(X, must_link=[(0, 1)], cannot_link=[(0, 30), (30, 60)]).n_clusters
    3
    """
    table = as_table(X)
    pairs = _core.Pairs(*as_pairs(must_link, cannot_link, len(table), table.names.index))
    options = cswkm_options(k_range, n_init, max_iter, min_cluster_size, space, standardize)
    with running(table.names, random_state, n_threads, progress) as run:
        return Clustering(_core.cswkm(table.view, pairs, options, run), table.names, "cswkm")
