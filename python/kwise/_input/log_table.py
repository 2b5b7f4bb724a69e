"""A log as the sparse table that `cluster` takes."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.log import Log, as_log
from kwise._input.mixed import (
    SparseTable,
    TypedTable,
    as_column_weights,
    as_typed_table,
    sparse_table,
)
from kwise._input.names import Names, plain
from kwise._input.run import running
from kwise._typing import Array, State


@dataclass(frozen=True, eq=False)
class LogTable(TypedTable):
    log: Log
    record: State
    """How it was read."""

    def telling_items(self, row: int) -> dict[Any, Any]:
        """A row's values by item. The strong and the rare come first."""
        table, log = self.table, self.log
        assert isinstance(table, SparseTable)
        own = slice(*table.starts[row : row + 2].tolist())
        items = table.columns[own]
        rarity = np.log1p(len(table) / np.bincount(table.columns)[items])
        # An item that nobody else has is rare, but tells nothing.
        worth = np.abs(table.values[own]) * np.where(rarity < np.log1p(len(table) / 2), rarity, 0.1)
        entries = np.flatnonzero(log.rows == row)
        values = log.values[entries] if len(log.values) else np.ones(len(entries))
        adds = json.loads(self.record["log"])["duplicates"] == "sum"
        given: dict[int, float] = {}
        for item, value in zip(log.items[entries].tolist(), values.tolist(), strict=True):
            given[item] = (
                value + adds * given.get(item, 0) if value == value else given.get(item, 0)
            )
        return {
            table.names.column(j): given[j]
            for j in items[np.argsort(-worth, kind="stable")].tolist()
        }


def _table(log: Log, reading: Any, duplicates: str | None) -> tuple[SparseTable, Any]:
    with running(log.names) as run:
        *rows, reading = _core.log_table(log.for_core(duplicates), reading, run)
    n_items = reading[2]
    return replace(
        sparse_table(n_items, *rows), names=Names(log.item_ids[:n_items], log.names.index)
    ), reading


def as_table_or_log(
    X: Any,
    columns: Sequence[Hashable] | None,
    duplicates: str | None,
    column_weights: Any,
    lenient: bool = False,
) -> TypedTable:
    if isinstance(X, TypedTable):
        return X
    if columns is None:
        if duplicates is not None:
            raise ValueError("duplicates applies only to a log. Pass columns=(row, item, value).")
        return as_typed_table(X, column_weights, lenient)
    log = as_log(X, columns)
    table, (profile, scale, n_items, rule) = _table(log, None, duplicates)
    reading = {
        "columns": list(map(plain, columns)),
        "profile": profile.name,
        "scale": scale,
        "n_items": n_items,
        "duplicates": rule.name,
        "given": duplicates,
    }
    weights = (
        np.empty(0)
        if column_weights is None
        else as_column_weights(column_weights, list(map(plain, log.item_ids)), lenient)
    )
    return LogTable(table, (), weights, log, {"log": json.dumps(reading, default=str)})


def is_rated(record: State) -> bool:
    return bool(json.loads(record["log"])["profile"] == "item_ratings")


def log_options(record: State) -> tuple[Any, str | None]:
    """The `columns` and `duplicates` that a table was read with."""
    reading = json.loads(record.get("log", "{}"))
    return reading.get("columns"), reading.get("given")


def read_like(X: Any, record: State, item_ids: Array) -> SparseTable:
    """A new log, as the recorded one was read."""
    saved = json.loads(record["log"])
    reading = (
        _core.Profile.__members__[saved["profile"]],
        saved["scale"],
        saved["n_items"],
        _core.Duplicates.__members__[saved["duplicates"]],
    )
    return _table(as_log(X, saved["columns"]).with_items(item_ids), reading, None)[0]
