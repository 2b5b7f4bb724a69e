"""What the estimators for dense tables share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data
lazy import narwhals.stable.v2 as nw

from kwise._input.frames import as_frame, data_frame, native_table, record_names
from kwise._input.mixed import SparseTable
from kwise._input.names import Names
from kwise._input.per_row import as_weights
from kwise._input.table import Table, as_table
from kwise._methods.silhouette import silhouette
from kwise._results.clustering import Clustering
from kwise._typing import Array
from kwise.sklearn._pairs import by_position, fit_ids


def for_sklearn(X: Any) -> Any:
    """A table in a form that scikit-learn reads as kwise does."""
    frame = data_frame(X)
    if frame is None or frame.implementation.is_pandas():
        return native_table(X) if frame is None else frame.to_native()
    wide = [name for name, dtype in frame.schema.items() if dtype in (nw.Int128, nw.UInt128)]
    return (
        frame.with_columns(nw.col(wide).cast(nw.Float64)).to_native() if wide else frame.to_native()
    )


def checked(estimator: Any, X: Any, reset: bool) -> Any:
    """scikit-learn's checks of X. Named columns stay so, and their names and ids reach kwise."""
    if not reset:
        check_is_fitted(estimator)
    X = for_sklearn(X)
    is_record = record_names(X) is not None
    values = validate_data(
        estimator,
        as_table(X).values if is_record else X,
        reset=reset,
        dtype=[np.float64, np.float32],
    )
    return X if is_record or as_frame(X) is not None else values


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

    def _checked(self, X: Any, reset: bool) -> Any:
        return checked(self, X, reset)

    def _fit_with(self, function: Callable[..., Clustering], X: Any, **arguments: Any) -> Self:
        X = self._checked(X, reset=True)
        return self._keep(function(X, **self.get_params(), **arguments))

    def _keep(self, result: Clustering) -> Self:
        self.result_ = result
        self.labels_ = np.array(result._array("labels"))
        self.n_clusters_ = self.result_.n_clusters
        self.cluster_centers_ = np.array(self.result_.centers)
        self.inertia_ = self.result_.inertia
        self.n_iter_ = self.result_.n_iter
        return self

    @property
    def components_(self) -> Array:
        """The directions that separate the clusters, as rows."""
        return self.result_.components

    def predict(self, X: Any) -> Array:
        """The cluster of each row."""
        X = self._checked(X, reset=False)
        return np.asarray(self.result_.predict(X, n_threads=self.n_threads))

    def predict_proba(self, X: Any) -> Array:
        """Each row's probability of each cluster."""
        X = self._checked(X, reset=False)
        return self.result_.predict_proba(X, n_threads=self.n_threads)

    def transform(self, X: Any) -> Array:
        """Coordinates in the subspace that separates the clusters."""
        X = self._checked(X, reset=False)
        return self.result_.transform(X, n_threads=self.n_threads)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """The silhouette of the predicted labels (0 for one cluster), comparable across k.

        `sample_weight` weighs each row's value in the mean.
        """
        labels = self.predict(X)
        filled = labels >= 0
        labels = labels[filled]
        if len(np.unique(labels)) < 2:
            return 0.0
        table = self.result_._table(self._checked(X, reset=False))
        rows = self.result_._as_clustered(table)[filled]
        found = silhouette(rows, labels, sample_size=5000, n_threads=self.n_threads)
        if sample_weight is None:
            return found.score
        weights = as_weights(sample_weight, len(table), table.names.index)[filled]
        scored = ~np.isnan(found.samples)
        # A scored row stands for its share of its cluster.
        stands_for = np.bincount(labels) / np.maximum(np.bincount(labels, scored), 1)
        weights = (weights * stands_for[labels])[scored]
        return float(np.average(found.samples[scored], weights=weights))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """A name for each column of `transform`."""
        input_names(self, input_features)
        prefix = type(self).__name__.lower()
        return np.array([f"{prefix}{i}" for i in range(len(self.result_.eigenvalues))], object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags


class GuidedClusterer(DenseClusterer):
    """A clusterer that takes pairs. With metadata routing on, it asks for them by default."""

    __metadata_request__fit: ClassVar[dict[str, bool]] = dict.fromkeys(
        ("must_link", "cannot_link", "known_labels", "row_ids"), True
    )

    def _read(self, X: Any) -> tuple[Any, Table | SparseTable]:
        """What `_cluster` gets, whose rows have no ids; and the table with them."""
        table = as_table(X)
        return table.values, table

    def _cluster(self, X: Any, **known: Any) -> Clustering:
        raise NotImplementedError

    def fit(
        self,
        X: Any,
        y: Any = None,
        *,
        must_link: Any = None,
        cannot_link: Any = None,
        known_labels: Any = None,
        row_ids: Any = None,
    ) -> Self:
        """`y` is ignored. Pairs and label mappings name `row_ids`, or else a frame's index labels.

        Those that name rows outside X are skipped, and counted in `n_skipped_pairs_` and
        `n_skipped_labels_`.
        """
        rows, table = self._read(self._checked(X, reset=True))
        index = fit_ids(row_ids, len(table), table.names.index)
        known = by_position(must_link, cannot_link, known_labels, len(table), index)
        result = self._cluster(
            rows,
            must_link=known.must_link,
            cannot_link=known.cannot_link,
            known_labels=known.known_labels,
        )
        self.n_skipped_pairs_ = known.n_skipped_pairs
        self.n_skipped_labels_ = known.n_skipped_labels
        return self._keep(replace(result, _names=Names(table.names.columns, index)))
