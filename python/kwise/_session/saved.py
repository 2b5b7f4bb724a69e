"""A session's file. It holds the answers by id, and enough of the table to know it again."""

import json
import os
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from kwise import _core
from kwise._input.frames import objects
from kwise._input.log_table import as_table_or_log, log_options
from kwise._input.mixed import SparseTable, TypedTable
from kwise._input.pairs import locate
from kwise._input.text import level_key
from kwise._results.lineage import Earlier
from kwise._results.naming import Name, names_record, recorded_names
from kwise._results.saved_values import from_json, to_json
from kwise._typing import Array, State

PROBES = 2000
_MARKED_ROWS = 200
_MARKED_COLUMNS = 32


class Answer(NamedTuple):
    a: Any
    b: Any
    same: bool | None


class LastResult(NamedTuple):
    """Enough of the last result for the next to keep its numbers and names."""

    rows: Array
    labels: Array
    names: dict[int, Name]

    def kept_names(self, labels: Array, k: int) -> dict[int, Name]:
        if not self.names or not (self.labels >= 0).any():
            return {}
        sizes = np.bincount(self.labels[self.labels >= 0])
        return Earlier(self.labels, sizes, self.names).kept_names(labels[self.rows], k)


def probe_rows(n_rows: int, count: int = PROBES) -> Array:
    return np.linspace(0, n_rows - 1, min(n_rows, count)).astype(np.int64)


def _column_names(typed: TypedTable) -> list[Any]:
    return list(map(typed.table.names.column, range(typed.table.shape[1])))


def _marks(typed: TypedTable, rows: Array, columns: list[int]) -> Array:
    """A byte of hash for each cell: enough to know a table by, and too little to give it away."""
    table = typed.table
    if isinstance(table, SparseTable):
        cells = np.diff(table.starts)[rows, None].tolist()
    else:
        cells = table.values[rows][:, columns].tolist()
        for j, column in enumerate(typed.types[c] for c in columns if typed.types):
            for row in cells if column.levels else ():
                row[j] = level_key(column.value(row[j]))
    texts = [
        [f"{cell:.4g}" if isinstance(cell, float) else str(cell) for cell in row] for row in cells
    ]
    return np.array(
        [[zlib.crc32(text.encode(errors="replace")) % 256 for text in row] for row in texts],
        np.int32,
    )


def write(
    path: str | os.PathLike[str],
    typed: TypedTable,
    record: State,
    given: list[Answer],
    answers: list[Answer],
    last: LastResult,
) -> None:
    names, columns = typed.table.names, _column_names(typed)
    answered = np.unique(rows_of([end for answer in answers for end in answer[:2]], typed))
    rows = np.r_[probe_rows(len(typed.table), _MARKED_ROWS), answered[answered >= 0]]
    weights = typed.weights if len(typed.weights) else np.ones(len(columns))
    # Ids and free text, whose levels are as many as their rows, may be dropped later.
    many = [
        bool(column.ignored) or 3 * len(column.levels) > max(len(typed.table), 36)
        for column in typed.types
    ]
    marked = np.flatnonzero((weights > 0) & ~np.array(many or False))[:_MARKED_COLUMNS].tolist()
    header = {
        "given": tuple(map(tuple, given)),
        "answers": tuple(map(tuple, answers)),
        "numbered_ids": tuple(map(names.row, last.rows)),
        "marked_ids": tuple(map(names.row, rows)),
        "marked_columns": tuple(columns[j] for j in marked),
        "column_weights": tuple(
            (columns[j], float(weights[j])) for j in np.flatnonzero(weights != 1)
        ),
    }
    state = (
        record
        | names_record(last.names)
        | {
            "format": _core.format_version,
            "kind": "Session",
            "session": json.dumps({name: to_json(value) for name, value in header.items()}),
            "numbers": last.labels,
            "n_answered_rows": np.count_nonzero(answered >= 0),
            "marks": _marks(typed, rows, marked),
        }
    )
    _core.write_file(state, path)


def rows_of(ids: Any, typed: TypedTable) -> Array:
    """-1 for an id that the table lacks."""
    index, n_rows = typed.table.names.index, len(typed.table)
    if index is not None and len(ids):
        return locate(objects(ids), index)[0]
    return np.array([i if type(i) is int and 0 <= i < n_rows else -1 for i in ids], np.int64)


class SessionFile:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._state, self._path = _core.read_file(path), path
        if (kind := self._state.get("kind")) != "Session":
            raise ValueError(f"{path} holds a {kind}, not a Session. Open it with kwise.load.")
        self._header = {
            name: from_json(value) for name, value in json.loads(self._state["session"]).items()
        }
        self.given, self.answers = (
            [Answer(*row) for row in self._header[part]] for part in ("given", "answers")
        )
        self.min_clusters = self._state["options.min_clusters"]
        self.options = {
            "k_range": self._state["options.k_range"].tolist() or None,
            **{
                name: self._state[f"options.{name}"]
                for name in ("standardize", "metric", "random_state")
            },
        }

    def typed_table(self, X: Any) -> TypedTable:
        """X as the session read its table. Raises if it is plainly another."""
        weights = dict(self._header["column_weights"]) or None
        typed = as_table_or_log(X, *log_options(self._state), weights, lenient=True)
        if fault := self._difference(typed):
            raise ValueError(f"X is not the table that {self._path} is about: {fault}.")
        return typed

    def located(
        self, answers: list[Answer], typed: TypedTable
    ) -> Iterator[tuple[Answer, tuple[int, int] | None]]:
        rows = rows_of([end for answer in answers for end in answer[:2]], typed).reshape(-1, 2)
        for answer, (a, b) in zip(answers, rows.tolist(), strict=True):
            yield answer, (a, b) if min(a, b) >= 0 else None

    def last(self, typed: TypedTable) -> LastResult:
        rows = rows_of(self._header["numbered_ids"], typed)
        return LastResult(
            rows[rows >= 0], self._state["numbers"][rows >= 0], recorded_names(self._state)
        )

    def _difference(self, typed: TypedTable) -> str:
        places = {name: j for j, name in enumerate(_column_names(typed))}
        names = self._header["marked_columns"]
        shared = [at for at, name in enumerate(names) if name in places]
        if 2 * len(shared) <= len(names):
            return (
                f"it lacks columns such as {next(name for name in names if name not in places)!r}"
            )
        rows = rows_of(self._header["marked_ids"], typed)
        if (rows < 0).all():
            return f"it lacks rows such as {self._header['marked_ids'][0]!r}"
        if "log" in self._state:  # Its rows grow, and their ids are their own.
            return ""
        old = self._state["marks"][rows >= 0]
        new = _marks(typed, rows[rows >= 0], [places[names[at]] for at in shared])
        if old.shape[1] == len(names):
            old = old[:, shared]
        if old.shape != new.shape:
            return "only one of them is sparse"
        # Cells may have been updated, but a good part agrees beyond what chance gives.
        same, by_chance = (old == new).mean(), (old[:, None] == new[:_MARKED_ROWS]).mean()
        if same - by_chance < 0.2 * (1 - by_chance):
            return "its rows hold other values under the same ids"
        index = typed.table.names.index
        if index is None or np.array_equal(index, np.arange(len(index))):
            answered = (np.arange(len(rows)) >= len(rows) - self._state["n_answered_rows"])[
                rows >= 0
            ]
            if (moved := answered & ((old == new).mean(axis=1) < (same + by_chance) / 2)).any():
                row = rows[rows >= 0][moved][0]
                return f"its rows are only numbered, and row {row} is not the one that was judged"
        return ""
