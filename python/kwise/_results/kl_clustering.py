"""The result of `kl_cluster`."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.log import Log, as_log
from kwise._input.options import count
from kwise._input.run import running
from kwise._input.table import is_sparse
from kwise._results.naming import Named
from kwise._results.report import Report, plural, shortened, some
from kwise._results.summary import class_names, summarize_kl
from kwise._results.top_items import TopItems, ranked_items
from kwise._typing import Array


@dataclass(frozen=True, eq=False, repr=False)
class KLClustering(Named):
    """Groups of rows, their profiles, and the tree of merges.

    Labels are a Series by row id for pandas, a dict by row id for other logs, and an array for
    matrices. Clusters are numbered from the largest down; a row with no stored value gets -1.
    """

    _columns: tuple[Hashable, ...] | None
    _duplicates: str | None

    @property
    def labels(self) -> Any:
        """Each row's group, or -1 if it has no value. For a log, a Series or a dict by id."""
        return self._names.per_row(self._state["labels"], "cluster")

    @property
    def n_clusters(self) -> int:
        """The number of groups, k."""
        return len(self.profiles)

    @property
    def sizes(self) -> Array:
        """(k,) The number of rows in each cluster."""
        return np.array(self._state["sizes"], np.int64)

    @property
    def profile(self) -> str:
        """What the histograms count: "values", "item_counts" or "item_ratings"."""
        return str(self._state["model.profile"])

    @property
    def profiles(self) -> Array:
        """(k, bins) Smoothed histograms: over the value classes, over `item_ids`, or over
        (item, below / near / above the row's mean) with three bins per item."""
        return np.asarray(self._state["model.profiles"])

    @property
    def value_bins(self) -> Array | None:
        """(bins + 1,) The edges of the value classes; None for the item profiles."""
        return np.asarray(self._state["model.edges"]) if self.profile == "values" else None

    @property
    def item_ids(self) -> Array:
        """The items that were seen, in the order of the item profiles."""
        return np.array(self._names.columns)

    @property
    def linkage_matrix(self) -> Array:
        """(leaves - 1, 4) All merges, in SciPy's format. A later one can be lower."""
        return np.array(self._state["linkage_matrix"])

    @property
    def leaves(self) -> Any:
        """Each row's leaf in the tree, in the form of `labels`."""
        return self._names.per_row(self._state["leaves"], "leaf")

    @property
    def grouped(self) -> bool:
        """Whether the leaves are small groups of rows, and not single rows."""
        return bool(self._state["report.grouped"])

    @property
    def n_duplicates(self) -> int:
        """How many entries repeated an earlier (row, item)."""
        return int(self._state["report.n_duplicates"])

    @property
    def duplicates(self) -> str:
        """What was made of those: "last", "sum" or "mean"."""
        rule = str(self._state["report.duplicates"])
        return "last" if rule == "refuse" else rule

    def cut(self, k: int) -> Any:
        """The labels when the tree is cut into k clusters, without refining."""
        labels = _core.cut(self._state["linkage_matrix"], self._state["leaves"], count("k", k))
        return self._names.per_row(labels, "cluster")

    def predict(
        self,
        data: Any,
        *,
        columns: Sequence[Hashable] | None = None,
        duplicates: str | None = None,
        n_threads: int | None = None,
    ) -> Any:
        """The likeliest group of each row of new data. Unseen items are ignored.

        `columns` and `duplicates` default to those of the fit.
        """
        log = self._log(data, columns)
        with running(log.names, n_threads=n_threads) as run:
            labels = self._model.predict(log.for_core(duplicates or self._duplicates), run)
        return log.names.per_row(labels, "cluster")

    def predict_proba(
        self,
        data: Any,
        *,
        columns: Sequence[Hashable] | None = None,
        duplicates: str | None = None,
        n_threads: int | None = None,
    ) -> Array:
        """(n, k) Membership probabilities, with the rows in the order of `predict`'s."""
        log = self._log(data, columns)
        with running(log.names, n_threads=n_threads) as run:
            return self._model.predict_proba(log.for_core(duplicates or self._duplicates), run)

    def top_items(self, n: int = 10) -> TopItems:
        """Each group's n most distinctive items, with their lift and support.

        Of rated items, they are those that its rows rate clearly above their own mean.
        """
        return TopItems(self, count("n", n))

    def summary(self) -> Report:
        """Sizes and profiles, and how many rows were empty or entries repeated."""
        return summarize_kl(self, len(self._array("labels")))

    def __repr__(self) -> str:
        sizes = some(map(str, self.sizes), self.n_clusters, 6)
        clusters = plural(self.n_clusters, "cluster")
        return f"KLClustering({clusters}, sizes {sizes}, profile={self.profile!r})"

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()

    def _log(self, data: Any, columns: Sequence[Hashable] | None) -> Log:
        log = as_log(data, self._columns if columns is None and not is_sparse(data) else columns)
        return log if self.profile == "values" else log.with_items(self.item_ids)

    def _phrases(self) -> list[list[str]]:
        if self.n_clusters == 1:
            return [[]]
        if self.value_bins is None:
            found = ranked_items(self, 4)
            return [[shortened(self._names.column(j), 30) for j, _, _ in own] for own in found]
        classes = class_names(self.value_bins)
        gains = self.profiles - np.average(self.profiles, axis=0, weights=self.sizes)
        return [
            [
                f"{'often ' * (at == 0)}{classes[b]}"
                for at, b in enumerate(np.argsort(-own)[:4])
                if own[b] > 0.01
            ]
            for own in gains
        ]

    @cached_property
    def _model(self) -> _core.KLModel:
        return _core.KLModel(self._state)
