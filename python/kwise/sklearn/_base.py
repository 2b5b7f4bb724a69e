"""What the estimators for dense tables share."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from kwise._input.names import is_pandas
from kwise._methods.silhouette import silhouette
from kwise._results.clustering import Clustering
from kwise._typing import Array


def checked(estimator: Any, X: Any, reset: bool) -> Any:
    """scikit-learn's checks of X. A pandas frame stays one, so that its ids reach kwise."""
    if not reset:
        check_is_fitted(estimator)
    values = validate_data(estimator, X, reset=reset, dtype=[np.float64, np.float32])
    return X if reset and is_pandas(X, "DataFrame") else values


def input_names(estimator: Any, given: Any) -> list[str]:
    check_is_fitted(estimator)
    fitted = getattr(estimator, "feature_names_in_", None)
    if given is None:
        return (
            [f"x{j}" for j in range(estimator.n_features_in_)] if fitted is None else list(fitted)
        )
    if fitted is not None and not np.array_equal(given, fitted):
        raise ValueError("input_features is not equal to feature_names_in_")
    if len(given) != estimator.n_features_in_:
        raise ValueError(
            f"input_features should have length equal to {estimator.n_features_in_}, "
            f"got {len(given)}"
        )
    return list(given)


class DenseClusterer(TransformerMixin, ClusterMixin, BaseEstimator):  # type: ignore[misc]
    """The estimator's parameters are its function's keyword arguments."""

    n_threads: int | None

    def _fit_with(self, function: Callable[..., Clustering], X: Any, **arguments: Any) -> Self:
        self.result_ = function(checked(self, X, reset=True), **{**self.get_params(), **arguments})
        self.labels_ = np.array(self.result_.labels)
        self.n_clusters_ = self.result_.n_clusters
        self.cluster_centers_ = np.array(self.result_.centers)
        self.inertia_ = self.result_.inertia
        self.n_iter_ = self.result_.n_iter
        return self

    @property
    def components_(self) -> Array:
        return self.result_.components

    def predict(self, X: Any) -> Array:
        X = checked(self, X, reset=False)
        return np.asarray(self.result_.predict(X, n_threads=self.n_threads))

    def predict_proba(self, X: Any) -> Array:
        X = checked(self, X, reset=False)
        return self.result_.predict_proba(X, n_threads=self.n_threads)

    def transform(self, X: Any) -> Array:
        """Coordinates in the subspace that separates the clusters."""
        X = checked(self, X, reset=False)
        return self.result_.transform(X, n_threads=self.n_threads)

    def score(self, X: Any, y: Any = None) -> float:
        """The silhouette of the predicted labels (0 for one cluster), comparable across k."""
        labels = self.predict(X)
        if len(np.unique(labels)) < 2:
            return 0.0
        rows = self.result_._as_clustered(self.result_._table(checked(self, X, reset=False)))
        return silhouette(rows, labels, sample_size=5000, n_threads=self.n_threads).score

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        input_names(self, input_features)
        prefix = type(self).__name__.lower()
        return np.array([f"{prefix}{i}" for i in range(len(self.components_))], object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags
