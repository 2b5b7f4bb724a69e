"""Short rules that pick out each cluster."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, overload

import numpy as np

from kwise import _core
from kwise._input.column_types import ColumnType
from kwise._input.log_table import is_rated
from kwise._input.mixed import Reader, SparseTable
from kwise._input.table import Table
from kwise._results.report import MOST_ROWS, Grid, Report, Shown, titled
from kwise._results.same_rows import labels_and_rows
from kwise._results.traits import value_text
from kwise._typing import Array
lazy from kwise._results.clustering import Clustering

_SPARSE_COLUMNS = 128
_DAY = 86400


class _Condition(NamedTuple):
    column: int
    low: float
    high: float
    codes: list[float]
    negated: bool
    missing: bool

    def text(self, name: str, column: ColumnType) -> str:
        if column.levels:
            codes = self.codes or [c for c in column.codes if self.low <= c <= self.high]
            listed = ", ".join(str(column.value(code)) for code in codes)
            no = "not " * self.negated
            test = f"{name} is {no}in ({listed})" if len(codes) > 1 else f"{name} is {no}{listed}"
            test = test if codes else ""
            if not self.codes and len(codes) == len(column.codes):
                test = f"{name} is not missing"
        else:
            test = self._range(name, column)
        if not self.missing:
            return test
        return f"({test}, or missing)" if test else f"{name} is missing"

    def _range(self, name: str, column: ColumnType) -> str:
        if self.low > self.high:
            return ""
        if np.isinf([self.low, self.high]).all():
            return f"{name} is not missing"
        if column.kind == "boolean":
            return f"{name} is {self.low > 0}"
        low, high = (_bound(bound, column) for bound in (self.low, self.high))
        if low and high:
            return f"{name} == {low}" if low == high else f"{low} <= {name} <= {high}"
        return f"{name} >= {low}" if low else f"{name} <= {high}"


def _bound(bound: float, column: ColumnType) -> str:
    if np.isinf(bound):
        return ""
    return f"{bound:.15g}" if column.kind == "number" else value_text(column.value(bound))


@dataclass(frozen=True, eq=False)
class Rule:
    """Conditions that all hold for most rows of a cluster, and for few others."""

    cluster: int
    """The number of the cluster that it describes."""
    text: str
    """A missing cell fails a condition, unless that says otherwise."""
    precision: float
    """The share of the matching rows that are in the cluster."""
    recall: float
    """The share of the cluster's rows that match."""
    _conditions: list[_Condition] = field(repr=False)
    _result: Clustering = field(repr=False)

    def matches(self, X: Any) -> Any:
        """(n,) Whether each row meets the rule."""
        # An unseen level is none of those that a condition lists, and is not missing.
        types = [replace(c, unseen=-1) if c.kind == "category" else c for c in self._result._types]
        table = self._result._table(X, Reader(self._result._names.columns, tuple(types)))
        self._result._require_columns(table)
        dense = _dense(self._result, table, [condition.column for condition in self._conditions])
        conditions = [c._replace(column=at) for at, c in enumerate(self._conditions)]
        return table.names.per_row(_core.matches(conditions, dense.view).view(bool), "matches")

    def __str__(self) -> str:
        return self.text


class Rules(Shown, Sequence[Rule]):
    """One `Rule` for each cluster."""

    def __init__(self, rules: list[Rule]) -> None:
        self._rules = rules

    @overload
    def __getitem__(self, at: int) -> Rule: ...
    @overload
    def __getitem__(self, at: slice) -> list[Rule]: ...
    def __getitem__(self, at: int | slice) -> Rule | list[Rule]:
        return self._rules[at]

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def _report(self) -> Report:
        rows = [
            [r._result._caption(r.cluster), f"{r.precision:.0%}", f"{r.recall:.0%}", r.text]
            for r in self._rules[:MOST_ROWS]
        ]
        header = ["cluster", "precision", "recall", "rule"]
        return Report(Grid(titled("Rules", len(rows), len(self)), header, rows))


def _dense(result: Clustering, table: Table | SparseTable, columns: Any) -> Table:
    """A log's cells only say whether a row has or likes an item."""
    cells = table.values[:, columns] if isinstance(table, Table) else table.dense(columns)
    if "log" in result._state:
        cells = (cells > (_core.mean_rating if is_rated(result._state) else 0)).astype(np.float32)
    return Table(cells, table.names)


def _text(result: Clustering, condition: _Condition) -> str:
    name = result._column_label(condition.column)
    if "log" not in result._state:
        return condition.text(name, result._types[condition.column])
    verbs = ("has not liked", "likes") if is_rated(result._state) else ("lacks", "has")
    return f"{verbs[condition.low > 0]} {name}"


def find_rules(
    result: Clustering, table: Table | SparseTable, max_conditions: int, run: _core.Run
) -> Rules:
    labels = labels_and_rows(result, table)[0]
    columns: Array = np.arange(table.shape[1])
    if isinstance(table, SparseTable):
        # Each cluster's most telling column, then each one's second, and so on.
        ranked = np.argsort(-result.feature_importance().per_cluster, axis=1, kind="stable")
        most = max(_SPARSE_COLUMNS, 2 * result.n_clusters)
        columns = np.array(list(dict.fromkeys(ranked[:, :most].T.ravel().tolist()))[:most])
        table = _dense(result, table, columns)
    types = [result._types[j] for j in columns]
    spreads = result._array("spreads")[columns]
    is_time = np.array([column.kind in ("date", "duration") for column in types])
    found = _core.rules(
        table.view,
        labels,
        result.n_clusters,
        max_conditions,
        np.array([column.core_kind for column in types]),
        np.array([not column.ignored for column in types]),
        np.where(is_time & (spreads > _DAY), _DAY, 1),
        run,
    )
    rules = []
    for cluster, (tests, precision, recall) in enumerate(found):
        conditions = [_Condition(int(columns[at]), *rest) for at, *rest in tests]
        text = " and ".join(_text(result, condition) for condition in conditions)
        rules.append(Rule(cluster, text or "any row", precision, recall, conditions, result))
    return Rules(rules)
