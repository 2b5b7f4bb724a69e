"""The result of the methods for dense tables."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from kwise import _core
from kwise._input.names import Names
from kwise._input.run import running
from kwise._input.table import Table, as_table
from kwise._results.base import Frozen, read_only
from kwise._results.importance import FeatureImportance
from kwise._typing import Array, State


class Candidate(NamedTuple):
    """One number of clusters that a search tried."""

    k: int
    score: float
    """The silhouette for `cswkm`. For `cluster`, the support: the scores add up to 1."""
    error: float
    """The standard error of a sampled score, or else 0."""
    refused: str | None
    """Why this k could not be chosen."""


@dataclass(frozen=True, eq=False, repr=False)
class Clustering(Frozen):
    """Labels, what separates the clusters, and a model for new rows.

    Clusters are numbered from the largest down. Methods that take a table X match a frame's
    columns by name, and return a Series on its index where they give one value per pandas row.
    """

    method: str
    _state: State
    _names: Names

    @property
    def labels(self) -> Any:
        """(n,) Each row's cluster; a Series on the caller's index for pandas."""
        return self._names.per_row(self._state["labels"], "cluster")

    @property
    def n_clusters(self) -> int:
        return len(self.centers)

    @property
    def centers(self) -> Array:
        """(k, d) The clusters' means, in the caller's units."""
        return self._array("centers")

    @property
    def sizes(self) -> Array:
        """(k,) The number of rows in each cluster."""
        return self._array("sizes").astype(np.int64)

    @property
    def feature_names(self) -> tuple[Any, ...]:
        """The columns' names, or their positions if they have none."""
        return tuple(map(self._names.column, range(self.centers.shape[1])))

    @property
    def components(self) -> Array:
        """(m, d) Orthonormal directions that separate the clusters, most informative first."""
        return read_only(self._subspace.components())

    @property
    def eigenvalues(self) -> Array:
        """(m,) Minus the between-cluster scatter along each component, ascending."""
        return read_only(self._subspace.eigenvalues())

    @property
    def inertia(self) -> float:
        """The sum of squared distances to the centres, in the space that was clustered."""
        return float(self._state["inertia"])

    @property
    def n_iter(self) -> int:
        return int(self._state["n_iter"])

    @property
    def converged(self) -> bool:
        return bool(self._state["converged"])

    @property
    def alpha(self) -> float | None:
        """The neighbourhood size that `qc_kmeans` used."""
        return float(self._state["alpha"]) or None

    @property
    def beta(self) -> float | None:
        """The density threshold that `qc_kmeans` used."""
        return None if self.alpha is None else float(self._state["beta"])

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """Each k that was tried, ascending. Empty if there was no search."""
        columns = (self._state[f"candidates.{field}"] for field in Candidate._fields)
        return tuple(
            Candidate(int(k), float(score), float(error), str(refused) or None)
            for k, score, error, refused in zip(*columns, strict=True)
        )

    @property
    def range_too_short(self) -> bool:
        """Whether the best k is the largest tried, so that a larger one may be better."""
        return bool(self._state["range_too_short"])

    @property
    def scored_rows(self) -> int:
        """How many rows the search for k scored: fewer than all if it used a sample."""
        return int(self._state["scored_rows"])

    @property
    def violated_pairs(self) -> Array:
        """(v, 2) The pairs that `labels` breaks, by id: must-links first, then cannot-links."""
        kinds = [self._array(f"violated_pairs.{kind}") for kind in ("must_link", "cannot_link")]
        return self._names.rows(np.concatenate(kinds))

    @property
    def contradictions(self) -> list[list[Any]]:
        """Chains of ids in which neighbours must link but the two ends cannot; at most 1,000."""
        rows = [self._names.row(row) for row in self._array("contradictions.rows")]
        return [rows[a:b] for a, b in pairwise([0, *self._array("contradictions.ends").tolist()])]

    def predict(self, X: Any, *, n_threads: int | None = None) -> Any:
        """(n,) The cluster of each row. Pairs play no part."""
        table = self._table(X)
        with running(table.names, n_threads=n_threads) as run:
            return table.names.per_row(self._model.predict(table.view, run), "cluster")

    def predict_proba(self, X: Any, *, n_threads: int | None = None) -> Array:
        """(n, k) Membership probabilities. The k-means methods assume round, equal clusters."""
        table = self._table(X)
        with running(table.names, n_threads=n_threads) as run:
            return self._model.predict_proba(table.view, run)

    def is_outlier(self, X: Any, *, n_threads: int | None = None) -> Any:
        """(n,) Whether each row lies far from every cluster, measured against its own rows."""
        table = self._table(X)
        with running(table.names, n_threads=n_threads) as run:
            return table.names.per_row(
                self._model.is_outlier(table.view, run).view(bool), "outlier"
            )

    def transform(self, X: Any, *, n_threads: int | None = None) -> Array:
        """(n, m) Coordinates along `components`, measured from the training mean."""
        table = self._table(X)
        with running(table.names, n_threads=n_threads) as run:
            coordinates = self._model.transform(self._subspace, table.view, run)
        return coordinates.astype(table.values.dtype, copy=False)

    def rotation(self) -> Array:
        """(d, d) The orthogonal matrix whose first m columns are the components."""
        return self._subspace.rotation()

    def feature_importance(self) -> FeatureImportance:
        """Each column's effect size, overall and per cluster."""
        effects = _core.feature_importance(
            self.centers, self._state["model.weights"], self._state["spreads"]
        )
        return FeatureImportance(self.feature_names, *effects)

    def __repr__(self) -> str:
        return f"Clustering({self.n_clusters} clusters, from {self.method})"

    def _array(self, name: str) -> Array:
        return np.asarray(self._state[name])

    def _table(self, X: Any) -> Table:
        return as_table(X, self._names.columns)

    @cached_property
    def _model(self) -> _core.Model:
        return _core.Model(self._state, "model.")

    @cached_property
    def _subspace(self) -> _core.Subspace:
        return self._model.subspace()
