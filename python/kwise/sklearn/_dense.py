"""The estimators for dense tables."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted, validate_data

import kwise
from kwise._input.frames import as_frame, record_names
from kwise._input.mixed import SparseTable, as_typed_table
from kwise._input.names import Names
from kwise._input.pairs import as_pairs
from kwise._input.per_row import with_known_labels
from kwise._input.table import Table
from kwise._results.coupling import power_names
from kwise._typing import Array, Seed
from kwise.sklearn._base import DenseClusterer, GuidedClusterer, checked, for_sklearn, input_names


class KWise(GuidedClusterer):
    """`kwise.cluster` as an estimator. `y` is ignored: pass what is known as `known_labels`."""

    def __init__(
        self,
        n_clusters: int | None = None,
        *,
        k_range: Any = None,
        standardize: bool = True,
        metric: str = "auto",
        column_weights: Any = None,
        random_state: Seed = 0,
        n_threads: int | None = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.k_range = k_range
        self.standardize = standardize
        self.metric = metric
        self.column_weights = column_weights
        self.random_state = random_state
        self.n_threads = n_threads

    def _checked(self, X: Any, reset: bool) -> Any:
        """Named columns may be of any kind, so only their names are checked."""
        if not reset:
            check_is_fitted(self)
        X = np.array(X, object) if isinstance(X, list) else for_sklearn(X)
        if record_names(X) is not None:
            validate_data(
                self, np.empty((1, len(record_names(X) or ()))), reset=reset, skip_check_array=True
            )
            return X
        return validate_data(
            self,
            X,
            reset=reset,
            skip_check_array=as_frame(X) is not None,
            dtype=None,
            accept_sparse=True,
            ensure_all_finite=False,
        )

    def _read(self, X: Any) -> tuple[Any, Table | SparseTable]:
        typed = as_typed_table(X, self.column_weights)
        by_position = replace(typed.table, names=Names(typed.table.names.columns))
        return replace(typed, table=by_position), typed.table

    def _cluster(self, X: Any, **known: Any) -> kwise.Clustering:
        return kwise.cluster(X, **known, **self.get_params())

    @available_if(lambda self: not (hasattr(self, "result_") and self.result_._is_sparse))  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Any) -> Array:
        """After a sparse fit, use `result_.predict_proba`: scikit-learn's checks take whatever has
        this method there for a classifier."""
        return super().predict_proba(X)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = tags.input_tags.string = True
        return tags


class SubKMeans(DenseClusterer):
    """`kwise.subkmeans` as an estimator."""

    def __init__(
        self,
        n_clusters: int = 2,
        *,
        init: Any = "k-means++",
        n_init: int = 10,
        max_iter: int = 300,
        tol: float = 1e-4,
        n_components: int | None = None,
        standardize: bool = False,
        random_state: Seed = 0,
        n_threads: int | None = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.tol = tol
        self.n_components = n_components
        self.standardize = standardize
        self.random_state = random_state
        self.n_threads = n_threads

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        """Cluster X. `y` is ignored."""
        return self._fit_with(kwise.subkmeans, X, sample_weight=sample_weight)


class CSWKM(GuidedClusterer):
    """`kwise.cswkm` as an estimator.

    With `min_cluster_size=None` the paper's 6 holds from 60 rows on, and a tenth of the rows below.
    """

    def __init__(
        self,
        *,
        k_range: Any = None,
        n_init: int = 5,
        max_iter: int = 50,
        min_cluster_size: int | None = None,
        space: str = "full",
        standardize: bool = False,
        random_state: Seed = 0,
        n_threads: int | None = None,
    ) -> None:
        self.k_range = k_range
        self.n_init = n_init
        self.max_iter = max_iter
        self.min_cluster_size = min_cluster_size
        self.space = space
        self.standardize = standardize
        self.random_state = random_state
        self.n_threads = n_threads

    def _cluster(self, X: Any, **known: Any) -> kwise.Clustering:
        pairs = as_pairs(known["must_link"], known["cannot_link"], len(X), None)
        (must, cannot), _ = with_known_labels(pairs, known["known_labels"], len(X), None)
        options = self.get_params()
        if self.min_cluster_size is None:
            options["min_cluster_size"] = int(np.clip(len(X) // 10, 1, 6))
        return kwise.cswkm(X, must_link=must, cannot_link=cannot, **options)


class QCKMeans(DenseClusterer):
    """`kwise.qc_kmeans` as an estimator."""

    def __init__(
        self,
        n_clusters: int = 2,
        *,
        degree: int = 2,
        alpha: float | None = None,
        beta: float | None = None,
        rule: str = "product",
        standardize: bool = False,
        n_threads: int | None = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.degree = degree
        self.alpha = alpha
        self.beta = beta
        self.rule = rule
        self.standardize = standardize
        self.n_threads = n_threads

    def fit(self, X: Any, y: Any = None) -> Self:
        """Cluster X. `y` is ignored."""
        return self._fit_with(kwise.qc_kmeans, X)


class PowerCoupling(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """`kwise.coupling` as a transformer. `standardize` z-scores the coupled features."""

    def __init__(
        self, degree: int = 2, *, standardize: bool = True, n_threads: int | None = None
    ) -> None:
        self.degree = degree
        self.standardize = standardize
        self.n_threads = n_threads

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn how the powers of X's columns correlate. `y` is ignored."""
        self.result_ = kwise.coupling(
            checked(self, X, reset=True), self.degree, n_threads=self.n_threads
        )
        self.matrix_ = self.result_.matrix
        return self

    def transform(self, X: Any) -> Array:
        """The coupled features."""
        X = checked(self, X, reset=False)
        return self.result_.transform(X, self.standardize, n_threads=self.n_threads)

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """A name for each coupled feature."""
        return np.array(power_names(input_names(self, input_features), self.result_.degree), object)
