"""The result of the methods for tables."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from kwise import _core
from kwise._input.column_types import ColumnType
from kwise._input.frames import is_pandas
from kwise._input.log_table import read_like
from kwise._input.mixed import Reader, SparseTable, Types
from kwise._input.names import same_ids
from kwise._input.options import cluster_options, count
from kwise._input.pairs import locate
from kwise._input.run import running
from kwise._input.table import Table, as_table, is_sparse
from kwise._results.base import read_only
from kwise._results.columns import column_label, dense_centers, recorded_types
from kwise._results.description import Description
from kwise._results.drift import Drift, as_drift
from kwise._results.importance import FeatureImportance
from kwise._results.lineage import Change, recorded_changes
from kwise._results.naming import Named
from kwise._results.report import Report, plural, some
from kwise._results.rules import Rules, find_rules
from kwise._results.same_rows import labels_and_rows
from kwise._results.summary import summarize_clustering
from kwise._results.traits import Traits
from kwise._typing import Array, Progress, Seed


class Candidate(NamedTuple):
    """One number of clusters that a search tried."""

    k: int
    """The number of clusters."""
    score: float
    """The silhouette for `cswkm`. For `cluster`, the expected ARI of its best clustering."""
    error: float
    """The standard error of a sampled score, or else 0."""
    refused: str | None
    """Why this k could not be chosen."""


@dataclass(frozen=True, eq=False, repr=False)
class Clustering(Named):
    """Labels, what separates the clusters, and a model for new rows.

    Clusters are numbered from the largest down, unless they follow earlier ones. Methods that take
    a table X match a frame's columns by name, and return a Series on its index where they give one
    value per pandas row.
    """

    method: str
    """The name of the function that made it."""

    @property
    def labels(self) -> Any:
        """(n,) Each row's cluster, or -1 if it is empty; a Series on a pandas frame's index."""
        return self._names.per_row(self._state["labels"], "cluster")

    @property
    def n_clusters(self) -> int:
        """The number of clusters, k."""
        return len(self._state["sizes"])

    @cached_property
    def centers(self) -> Array:
        """(k, d) The clusters' means, in the caller's units.

        If there are categories or dates, it holds objects: a category's centre is its most common
        level. A column that was not read, or in which a cluster has no value, has NaN or None.
        """
        centers = dense_centers(self._state)
        if all(column.ignored or column.kind in ("number", "boolean") for column in self._types):
            return read_only(centers)
        cells = [
            list(map(ColumnType.value, self._types, row, strict=True)) for row in centers.tolist()
        ]
        return read_only(np.array(cells, object))

    @property
    def column_types(self) -> dict[Any, str]:
        """Each column as "number", "category", "date" or "ignored: <why>"."""
        return dict(zip(self.feature_names, map(str, self._types), strict=True))

    @property
    def sizes(self) -> Array:
        """(k,) The number of rows in each cluster."""
        return self._array("sizes").astype(np.int64)

    @property
    def typical_rows(self) -> list[Any]:
        """The id of the row nearest to each centre."""
        return [self._names.row(row) for row in self._array("typical_rows")]

    @property
    def feature_names(self) -> tuple[Any, ...]:
        """The columns' names, or their positions if they have none."""
        return tuple(map(self._names.column, range(len(self._state["spreads"]))))

    @property
    def components(self) -> Array:
        """(m, d) Orthonormal directions that separate the clusters, most informative first.

        A category spans several directions, and has the length of its part.
        """
        return read_only(self._model.loadings(self._subspace))

    @property
    def eigenvalues(self) -> Array:
        """(m,) Minus the between-cluster scatter along each component, ascending."""
        return read_only(self._subspace.eigenvalues())

    @property
    def inertia(self) -> float:
        """The sum of squared distances to the centres, in the space that was clustered."""
        return float(self._state["report.inertia"])

    @property
    def n_iter(self) -> int:
        """How many steps the chosen fit took."""
        return int(self._state["report.n_iter"])

    @property
    def converged(self) -> bool:
        """Whether that fit came to rest before its limit of steps."""
        return bool(self._state["report.converged"])

    @property
    def alpha(self) -> float | None:
        """The neighbourhood size that `qc_kmeans` used."""
        return float(self._state["report.alpha"]) or None

    @property
    def beta(self) -> float | None:
        """The density threshold that `qc_kmeans` used."""
        return None if self.alpha is None else float(self._state["report.beta"])

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """Each k that was tried, ascending. Empty if there was no search."""
        *columns, lines = (self._state[f"report.candidates.{name}"] for name in Candidate._fields)
        return tuple(
            Candidate(int(k), float(score), float(error), refused or None)
            for k, score, error, refused in zip(*columns, lines.split("\n")[:-1], strict=True)
        )

    @property
    def range_too_short(self) -> bool:
        """Whether the best k is the largest tried, so that a larger one may be better."""
        return bool(self._state["report.range_too_short"])

    @property
    def scored_rows(self) -> int:
        """How many rows the search for k scored: fewer than all if it used a sample."""
        return int(self._state["report.scored_rows"])

    @property
    def must_link(self) -> Array:
        """(p, 2) The must-links that were given or follow from known labels, each once, by id."""
        return self._names.rows(self._array("report.pairs.must_link"))

    @property
    def cannot_link(self) -> Array:
        """(p, 2) Likewise, the cannot-links."""
        return self._names.rows(self._array("report.pairs.cannot_link"))

    @property
    def violated_pairs(self) -> Array:
        """(v, 2) The pairs that `labels` breaks, by id: must-links first, then cannot-links."""
        kinds = [
            self._array(f"report.violated_pairs.{kind}") for kind in ("must_link", "cannot_link")
        ]
        return self._names.rows(np.concatenate(kinds))

    @property
    def pair_error_rate(self) -> float | None:
        """The share of wrong answers, as `cluster` estimates it."""
        return float(self._state["report.pair_error_rate"]) or None

    @property
    def contradictions(self) -> list[list[Any]]:
        """Chains of ids in which neighbours must link but the two ends cannot; at most 1,000."""
        rows = [self._names.row(row) for row in self._array("report.contradictions.rows")]
        return [
            rows[a:b] for a, b in pairwise([0, *self._array("report.contradictions.ends").tolist()])
        ]

    def cut(self, k: int) -> Any:
        """(n,) The labels at a coarser or finer level, with no refit. The levels nest."""
        leaves = self._state.get("report.leaves", ())
        if len(leaves) == 0:
            raise ValueError(
                "Only a result of kwise.cluster on a table in memory can be cut. "
                "Fit again with n_clusters."
            )
        if count("k", k) == self.n_clusters:
            return self.labels
        return self._names.per_row(
            _core.cut(self._state["report.linkage_matrix"], leaves, k), "cluster"
        )

    def predict(self, X: Any, *, n_threads: int | None = None) -> Any:
        """(n,) The cluster of each row. Pairs play no part."""
        table = self._table(X)
        return table.names.per_row(self._predict(table, n_threads), "cluster")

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
        single = isinstance(table, Table) and table.values.dtype == np.float32
        return coordinates.astype(np.float32) if single else coordinates

    def suggest_pairs(
        self, X: Any, n: int = 10, *, n_threads: int | None = None, progress: Progress = None
    ) -> Array:
        """(n, 2) The unanswered pairs most worth asking next, by id; fewer if none are left.

        X is the table that was clustered. A pandas frame may also have gained or lost rows.
        """
        table = self._table(X)
        names = table.names
        if names.index is None and len(table) == self._n_rows:
            names = self._names
        if is_pandas(index := names.index, "Index") and not index.is_unique:
            raise ValueError(
                f"The index of X repeats {names.row(index.duplicated().argmax())!r}, so ids "
                "cannot name its rows. Cluster X.reset_index(drop=True)."
            )
        answered = [self._array(f"report.pairs.{kind}") for kind in ("must_link", "cannot_link")]
        if table.names.index is not None and self._names.index is not None:
            if not same_ids(index, self._names.index):
                moved = [
                    locate(self._names.rows(pairs).ravel(), index)[0].reshape(-1, 2)
                    for pairs in answered
                ]
                answered = [pairs[(pairs >= 0).all(axis=1)] for pairs in moved]
        elif any(map(len, answered)) and len(table) != self._n_rows:
            raise ValueError(
                f"X has {len(table)} rows, but the answers so far are positions in a table of "
                f"{self._n_rows}. Pass that table."
            )
        options = cluster_options(self._state)
        seed = int(self._state.get("options.random_state", 0))
        with running(table.names, seed, n_threads, progress) as run:
            pairs = _core.suggest_pairs(
                table.view, count("n", n, least=0), _core.Pairs(*answered), options, run
            )
        return names.rows(pairs)

    def rotation(self) -> Array:
        """(d, d) The orthogonal matrix whose first m columns are the components."""
        if self._state.get("n_categories") or self._is_sparse:
            raise ValueError("Only a dense table of numbers has a rotation. Use components.")
        return self._subspace.rotation()

    def feature_importance(self) -> FeatureImportance:
        """Each column's effect size, overall and per cluster."""
        return FeatureImportance(self.feature_names, *self._described.feature_importance())

    def describe(self, data: Any, *, n_threads: int | None = None) -> Description:
        """Each cluster's medians, shares or distinctive words in any columns, clustered or not.

        `data` is a frame, one column or a list of texts, on the rows that were clustered. Pandas
        objects are matched by index, and may have other rows too, or lack some.
        """
        self._require_labels("describe")
        with running(self._names, n_threads=n_threads) as run:
            return Description(self, data, run)

    def rules(
        self,
        X: Any,
        max_conditions: int = 4,
        *,
        n_threads: int | None = None,
        progress: Progress = None,
    ) -> Rules:
        """For each cluster, a few conditions in the caller's units that pick out its rows in X."""
        table = self._table(X)
        with running(table.names, 0, n_threads, progress) as run:
            return find_rules(self, table, count("max_conditions", max_conditions), run)

    def stability(
        self,
        X: Any,
        n_refits: int = 12,
        *,
        random_state: Seed = 0,
        n_threads: int | None = None,
        progress: Progress = None,
    ) -> Array:
        """(k,) Each cluster's mean Jaccard overlap with its match in refits on halves of X.

        Above 0.85 a cluster is firm, and below 0.6 it is an accident of the sample.
        """
        table = self._table(X)
        labels, rows = labels_and_rows(self, table)
        pairs = [
            np.empty((0, 2))
            if rows is None
            else np.argsort(rows)[self._array(f"report.pairs.{kind}")]
            for kind in ("must_link", "cannot_link")
        ]
        options, n_refits = cluster_options(self._state), count("n_refits", n_refits)
        with running(table.names, random_state, n_threads, progress) as run:
            return self._described.stability(
                labels, _core.Pairs(*pairs), table.view, options, n_refits, run
            )

    def drift(self, X_new: Any, *, n_threads: int | None = None) -> Drift:
        """Whether new rows differ from those that were clustered, and in which columns."""
        table = self._table(X_new)
        with running(table.names, n_threads=n_threads) as run:
            return as_drift(self, self._described.drift(table.view, run))

    @property
    def changes(self) -> list[Change]:
        """Which clusters of `previous` carried on, split, merged or went, and which came."""
        return recorded_changes(self._state)[0]

    def summary(self) -> Report:
        """Sizes, centres, what sets each cluster apart, the runner-up k and the broken pairs."""
        return summarize_clustering(self)

    def __repr__(self) -> str:
        sizes = some(map(str, self.sizes), self.n_clusters, 6)
        short = "; k_range may be too short" if self.range_too_short else ""
        clusters = plural(self.n_clusters, "cluster")
        return f"Clustering({clusters}, sizes {sizes}, method={self.method!r}{short})"

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()

    def _table(self, X: Any, reader: Reader | None = None) -> Table | SparseTable:
        if isinstance(X, Table | SparseTable):
            return X
        if "log" in self._state and not is_sparse(X):
            return read_like(X, self._state, self._names.columns)
        return (
            as_table(X, self._names.columns)
            if self._reader is None
            else (reader or self._reader)(X)
        )

    def _predict(self, table: Table | SparseTable, n_threads: int | None = None) -> Array:
        with running(table.names, n_threads=n_threads) as run:
            return self._model.predict(table.view, run)

    def _column_label(self, j: int) -> str:
        name = self._names.column(j)
        return (
            f"item {name}" if "log" in self._state and isinstance(name, int) else column_label(name)
        )

    def _require_labels(self, use: str) -> None:
        if len(self._state["labels"]) == 0:
            raise ValueError(f"{use} needs the labels, which a result for blocks does not hold.")

    def _require_columns(self, table: Table | SparseTable) -> None:
        if (given := table.shape[1]) != (fitted := len(self._state["spreads"])):
            raise ValueError(f"X has {given} columns, but the model was fitted on {fitted}.")

    def _phrases(self) -> list[list[str]]:
        return [[] for _ in self.sizes] if self._is_embedding else self._traits.phrases()

    @property
    def _is_embedding(self) -> bool:
        """Whether its columns mean nothing to a reader."""
        kinds = (v for name, v in self._state.items() if name.endswith(".type"))
        return "unit_length" in kinds and not self._is_sparse and len(self._state["spreads"]) > 16

    @cached_property
    def _traits(self) -> Traits:
        return Traits(self)

    @cached_property
    def _described(self) -> _core.Clustering:
        """The core's result, with nothing per row."""
        none = np.empty(0, np.int32)
        return _core.Clustering(self._state | {"labels": none, "report.leaves": none})

    @property
    def _is_sparse(self) -> bool:
        return "model.factors.inputs" in self._state

    @property
    def _n_rows(self) -> int:
        return int(self.sizes.sum() + self._state.get("n_empty_rows", 0))

    @cached_property
    def _types(self) -> Types:
        return recorded_types(self._state)

    @cached_property
    def _reader(self) -> Reader | None:
        """None if the model takes only complete numbers."""
        return (
            Reader(self._names.columns, self._types)
            if len(self._state.get("ignored", ()))
            else None
        )

    def _as_clustered(self, table: Table | SparseTable) -> Array:
        """The rows in the space that was clustered, up to a shift and a common scale."""
        with running(table.names) as run:
            return self._model.clustered_rows(table.view, run)

    @cached_property
    def _model(self) -> _core.Model:
        return _core.Model(self._state)

    @cached_property
    def _subspace(self) -> _core.Subspace:
        return self._model.subspace()
