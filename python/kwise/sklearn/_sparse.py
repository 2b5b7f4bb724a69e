"""The estimator for sparse data."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils.validation import check_is_fitted, validate_data

import kwise
from kwise._input.frames import as_frame, record_names
from kwise._input.log import with_gaps
from kwise._input.sparse import without_padding
from kwise._input.table import is_sparse
from kwise._typing import Array, Seed
from kwise.sklearn._base import for_sklearn


class KLCluster(ClusterMixin, BaseEstimator):  # type: ignore[misc]
    """`kwise.kl_cluster` as an estimator, for a sparse matrix or a table with NaN gaps.

    A log has one entry per line and not one row per user, so it needs the function.
    """

    _columns: Any = None

    def __init__(
        self,
        n_clusters: int | None = None,
        *,
        profile: str = "values",
        linkage: str = "weighted",
        threshold: float | None = None,
        value_bins: Any = "cops",
        duplicates: str | None = None,
        refine: bool = True,
        random_state: Seed = 0,
        n_threads: int | None = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.profile = profile
        self.linkage = linkage
        self.threshold = threshold
        self.value_bins = value_bins
        self.duplicates = duplicates
        self.refine = refine
        self.random_state = random_state
        self.n_threads = n_threads

    def fit(self, X: Any, y: Any = None) -> Self:
        """Group the rows of X. `y` is ignored."""
        self.result_ = kwise.kl_cluster(self._checked(X, reset=True), **self.get_params())
        self.labels_ = np.array(self.result_.labels)
        self.n_clusters_ = self.result_.n_clusters
        self.profiles_ = self.result_.profiles
        return self

    def predict(self, X: Any) -> Array:
        """The likeliest group of each row."""
        check_is_fitted(self)
        return np.asarray(
            self.result_.predict(self._checked(X, reset=False), n_threads=self.n_threads)
        )

    def _checked(self, X: Any, reset: bool) -> Any:
        X = without_padding(X) if is_sparse(X) else for_sklearn(X)
        if as_frame(X) is None and record_names(X) is None:
            # With no dtype to convert to, a sparse matrix is left as it is, and so are its repeats.
            dtype = None if is_sparse(X) else "numeric"
            self._columns = None if reset else self._columns
            return validate_data(
                self, X, reset=reset, accept_sparse=True, dtype=dtype, ensure_all_finite="allow-nan"
            )
        table = with_gaps(X, None if reset else self._columns)
        validate_data(
            self, X if record_names(X) is None else table.values, reset=reset, skip_check_array=True
        )
        self._columns = table.names.columns if reset else self._columns
        return table.values

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.allow_nan = True
        return tags
