"""Sparse data: a log, a SciPy sparse array, or a dense table with NaN for missing cells."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.cells import as_numbers
from kwise._input.frames import (
    as_column,
    as_frame,
    data_frame,
    is_dask,
    is_pandas,
    native_table,
    objects,
    record_names,
)
from kwise._input.ids import MISSING, factorize, recode
from kwise._input.names import Names, as_index, plain
from kwise._input.options import choice
from kwise._input.sparse import stored_cells
from kwise._input.table import Table, as_table, is_sparse
from kwise._typing import Array

_MOST_ROWS = 10**9
_MOST_EMPTY = 10**7
"""A shape may exceed the stored cells by this many rows, and be taken as it is."""


@dataclass(frozen=True, eq=False)
class Log:
    rows: Array
    items: Array
    values: Array
    """Empty if the log has no value column."""
    n_rows: int
    item_ids: Array
    names: Names
    """Row and item ids."""
    columns: tuple[Hashable, ...] | None = None
    """The columns that were read, if the data is a log."""
    is_matrix: bool = False

    def for_core(self, duplicates: str | None) -> _core.RatingLog:
        policies = {name: _core.Duplicates.__members__[name] for name in ("last", "sum", "mean")}
        default = _core.Duplicates.refuse if self.is_matrix else _core.Duplicates.automatic
        return _core.RatingLog(
            self.n_rows,
            max(len(self.item_ids), int(self.items.max(initial=0)) + 1),
            np.require(self.rows, np.uint32, ["C", "A"]),
            np.require(
                self.items.view(np.uint32) if self.items.dtype == np.int32 else self.items,
                np.uint32,
                ["C", "A"],
            ),
            np.require(self.values, np.float64, ["C", "A"]),
            default if duplicates is None else choice("duplicates", duplicates, policies),
        )

    def with_items(self, known: Array) -> Log:
        """The same log, with its items numbered as a model knows them."""
        codes = recode(self.item_ids, known)
        if len(codes) > 1 and (codes >= len(known)).all():
            raise ValueError(
                f"None of the items, such as {plain(self.item_ids[0])!r}, is one that the model "
                f"knows, such as {plain(known[0])!r}. Check the column and the type of its ids."
            )
        ids = np.concatenate([objects(known), objects(self.item_ids)[codes >= len(known)]])
        return replace(
            self, items=codes[self.items], item_ids=ids, names=replace(self.names, columns=ids)
        )


def as_log(data: Any, columns: Sequence[Hashable] | None) -> Log:
    if is_sparse(data):
        if columns is not None:
            raise ValueError("columns names the columns of a log, but the data is a sparse matrix.")
        return _from_sparse(data)
    if is_dask(data):
        raise TypeError("The data is a Dask collection. Compute it first.")
    data = native_table(data)
    if columns is None and (present := record_names(data)) is not None:
        raise ValueError(
            f"For a log with the columns {present[:6]}, pass columns=(row, item, value)."
        )
    if columns is None and not _sparse_columns(data) and (frame := data_frame(data)) is not None:
        columns = _log_columns(frame)
    if columns is None:
        return _from_dense(with_gaps(data))
    return _from_log(data, as_frame(data), columns)


def _sparse_columns(data: Any) -> list[int]:
    dtypes = data.dtypes if is_pandas(data, "DataFrame") else []
    return [j for j, dtype in enumerate(dtypes) if is_pandas(dtype, "SparseDtype")]


def with_gaps(data: Any, columns: tuple[Hashable, ...] | None = None) -> Table:
    """A table with NaN for its missing cells, which the fill of a pandas sparse column is too."""
    if sparse := _sparse_columns(data):
        data = data.copy(deep=False)
        for j in sparse:
            column, cells = data.iloc[:, j].array, np.full(len(data), np.nan)
            cells[column.sp_index.indices] = column.sp_values
            data.isetitem(j, cells)
    return as_table(data, columns)


def _log_columns(frame: Any) -> list[Hashable] | None:
    """A frame's columns if it is plainly a log, or None if it is plainly a table with gaps."""
    dtypes = frame.schema.dtypes()
    floats = [dtype.is_float() for dtype in dtypes]
    numeric = all(dtype.is_numeric() for dtype in dtypes)
    if all(floats) or (
        numeric and len(dtypes) > 3 and any(c.null_count() for c in frame.iter_columns())
    ):
        if len(dtypes) > 3 or any(c.null_count() or c.is_nan().any() for c in frame.iter_columns()):
            return None
    elif len(dtypes) in (2, 3) and not any(floats[:2]):
        return list(frame.columns)
    raise ValueError(
        f"It is not clear how to read a frame with the columns {list(frame.columns)[:6]}. "
        "For a log, pass columns=(row, item, value). Pass a table of users as an array."
    )


def _from_sparse(matrix: Any) -> Log:
    rows, items, values = stored_cells(matrix)
    n_rows, n_items = map(int, matrix.shape)
    if n_rows > min(_MOST_ROWS, 10 * len(rows) + _MOST_EMPTY):
        raise ValueError(
            f"The sparse matrix has {n_rows:,} rows for {len(rows):,} cells, which is past the "
            "limit. Drop its empty rows, or pass its cells as a log."
        )
    if n_items > len(items) + _MOST_EMPTY // 100:
        items, item_ids = factorize(items)
    else:
        item_ids = np.arange(n_items)
    return Log(rows, items, values, n_rows, item_ids, Names(item_ids), is_matrix=True)


def _from_dense(table: Table) -> Log:
    stored = ~np.isnan(table.values)
    rows, items = np.nonzero(stored)
    columns = table.names.columns
    item_ids = np.arange(stored.shape[1]) if columns is None else as_column(tuple(columns))
    return Log(rows, items, table.values[stored], len(table), item_ids, table.names)


def _log_column(data: Any, frame: Any, name: Any) -> Any:
    try:
        if frame is not None:
            return frame[:, list(frame.columns).index(name)].to_native()
        if record_names(data) is not None:
            return as_column(data[name])
        return data[:, name] if isinstance(data, np.ndarray) else as_column([e[name] for e in data])
    except KeyError, IndexError, TypeError, ValueError:
        raise ValueError(f"columns names {name!r}, but the log has no such column.") from None


def _from_log(data: Any, frame: Any, columns: Sequence[Hashable]) -> Log:
    if isinstance(columns, str) or len(columns) not in (2, 3) or len(set(columns)) < len(columns):
        raise ValueError(f"columns is {columns!r}; give (row, item, value) or (row, item).")
    found = [_log_column(data, frame, name) for name in columns]
    if len(set(map(len, found))) > 1:
        raise ValueError(f"The log's columns {tuple(columns)!r} differ in length.")
    (rows, row_ids), (items, item_ids) = factorize(found[0]), factorize(found[1])
    entries = Names(tuple(columns), data.index if is_pandas(data, "DataFrame") else None)
    for position, codes in enumerate((rows, items)):
        if codes.max(initial=0) == MISSING:
            raise entries.bad_column(
                "a missing id", position, int(codes.argmax()), "Drop such entries first.", "The log"
            )
    values = np.empty(0)
    if len(columns) == 3:
        cells = found[2][:, None] if frame is None else frame[:, [frame.columns.index(columns[2])]]
        try:
            values = as_numbers(cells)[:, 0]
        except _core.BadColumn as error:
            problem, _, row, _ = error.args
            advice = "Convert the values to numbers first."
            raise entries.bad_column(problem, 2, row, advice, "The log") from None
    index = as_index(row_ids, columns[0]) if is_pandas(data, "DataFrame") else row_ids
    return Log(rows, items, values, len(row_ids), item_ids, Names(item_ids, index), tuple(columns))
