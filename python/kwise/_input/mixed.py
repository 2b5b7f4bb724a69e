"""The tables that `cluster` takes: columns of any kind, missing cells, and sparse rows."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.column_types import ColumnType, infer_type, names_an_id
from kwise._input.frames import as_frame, is_dask, is_pandas, native_table, record_names
from kwise._input.misread import require_no_totals, require_parsed_file
from kwise._input.names import Names
from kwise._input.options import number
from kwise._input.series import CellError, read_series
from kwise._input.sparse import compressed_rows
from kwise._input.table import Table, as_table, frame_columns, has_one_float_type, is_sparse, needed
from kwise._typing import Array

Types = tuple[ColumnType, ...]


@dataclass(frozen=True, eq=False)
class SparseTable:
    view: _core.SparseView
    shape: tuple[int, int]
    starts: Array
    columns: Array
    values: Array
    names: Names = Names()  # noqa: RUF009

    def __len__(self) -> int:
        return self.shape[0]

    def dense(self, columns: Sequence[int]) -> Array:
        """Some of its columns, each named once."""
        places = np.full(self.shape[1], -1)
        places[columns] = range(len(columns))
        kept = np.flatnonzero((places >= 0)[self.columns])
        rows = np.searchsorted(self.starts.astype(np.int64), kept, "right") - 1
        cells = np.zeros((len(self), len(columns)))
        np.add.at(cells, (rows, places[self.columns[kept]]), self.values[kept])
        return cells

    def take(self, rows: Array) -> SparseTable:
        starts = self.starts.astype(np.int64)
        lengths = np.diff(starts)[rows]
        ends = np.cumsum(lengths)
        kept = np.repeat(starts[rows] - ends + lengths, lengths) + np.arange(lengths.sum())
        return sparse_table(self.shape[1], np.r_[0, ends], self.columns[kept], self.values[kept])


def sparse_table(n_columns: int, starts: Array, columns: Array, values: Array) -> SparseTable:
    arrays = np.asarray(starts, np.uintp), np.asarray(columns, np.uint32), np.asarray(values, float)
    return SparseTable(_core.SparseView(n_columns, *arrays), (len(starts) - 1, n_columns), *arrays)


@dataclass(frozen=True, eq=False)
class TypedTable:
    """A table to fit."""

    table: Table | SparseTable
    types: Types
    """Empty if all columns are numbers."""
    weights: Array
    """Empty if all are 1 and there are no types."""


def _as_sparse(X: Any) -> SparseTable:
    rows = compressed_rows(X)
    return sparse_table(X.shape[1], *rows)


def columns_of(X: Any) -> tuple[Any, Names] | None:
    """Something that gives a column for a name or a position, with the names. None if X is an array
    of numbers, or nothing that has columns."""
    if is_dask(X):
        return None
    if (present := record_names(X)) is not None:
        return X, Names(needed(X, present, None))
    if is_pandas(X, "DataFrame"):
        return X, Names(needed(X, frame_columns(X), None), X.index.copy())
    if (frame := as_frame(X)) is not None:
        return frame.to_native(), Names(needed(X, frame.columns, None))
    try:
        array = np.asarray(X)
    except ValueError:
        return None
    if array.ndim != 2 or array.size == 0 or array.dtype.kind not in "OSUTMm":
        return None
    return (X if isinstance(X, np.ndarray) else np.asarray(X, dtype=object)).T, Names()


@contextmanager
def naming_cells(name: Hashable, names: Names, fitting: bool = False) -> Iterator[None]:
    try:
        yield
    except CellError as error:
        before, row, after = error.args
        way_out = f" To leave it out, pass column_weights={{{name!r}: 0}}." if fitting else ""
        raise ValueError(f"Column {name!r} {before} {names.row(row)!r}{after}{way_out}") from None


def _stacked(columns: Sequence[Array | None], n_rows: int, names: Names) -> Table:
    """None stands for a column that is not read."""
    present = [column for column in columns if column is not None]
    if any(column.shape != (n_rows,) for column in present):
        raise ValueError("X must be a table, but its columns are not all flat and equally long.")
    single = all(column.dtype == np.float32 for column in present)
    values = np.empty((n_rows, len(columns)), np.float32 if single else np.float64, order="F")
    for j, column in enumerate(columns):
        values[:, j] = np.nan if column is None else column
    return Table(values, names)


def as_column_weights(given: Any, columns: Sequence[Hashable], lenient: bool = False) -> Array:
    if is_pandas(given, "Series"):
        given = given.to_dict()
    if not isinstance(given, Mapping):
        raise TypeError(
            f"column_weights must map columns to weights, not be a {type(given).__name__}."
        )
    places = {name: j for j, name in enumerate(columns)}
    weights = np.ones(len(columns))
    for name, weight in given.items():
        if name not in places:
            if lenient:
                continue
            raise ValueError(f"column_weights names {name!r}, which is no column of X.")
        if not 0 <= number(f"column_weights[{name!r}]", weight) <= 1e6:
            raise ValueError(
                f"column_weights[{name!r}] is {weight}, but must be from 0 to a million."
            )
        weights[places[name]] = weight
    return weights


def as_typed_table(X: Any, column_weights: Any = None, lenient: bool = False) -> TypedTable:
    """If `lenient`, the weights may name columns that X lacks."""
    if isinstance(X, TypedTable):
        return X
    typed = _read_and_infer(X, column_weights, lenient)
    if isinstance(typed.table, Table) and typed.table.names.columns is not None:
        numbers = [
            j
            for j in range(typed.table.shape[1])
            if not typed.types or typed.types[j].kind == "number"
        ]
        require_no_totals(typed.table, numbers)
    return typed


def _read_and_infer(X: Any, column_weights: Any, lenient: bool) -> TypedTable:
    X = X if is_sparse(X) else native_table(X)
    found = None if is_sparse(X) else columns_of(X)
    floats = column_weights is None and is_pandas(X, "DataFrame") and has_one_float_type(X)
    if found is not None:
        require_parsed_file(X, found[1])
    if found is None or (floats and not any(map(names_an_id, X.columns))):
        table = _as_sparse(X) if is_sparse(X) else as_table(X)
        if column_weights is None:
            return TypedTable(table, (), np.empty(0))
        keys = table.names.columns or range(table.shape[1])
        return TypedTable(table, (), as_column_weights(column_weights, keys, lenient))
    source, names = found
    keys = range(len(source)) if names.columns is None else names.columns
    weights = as_column_weights({} if column_weights is None else column_weights, keys, lenient)
    types: list[ColumnType] = []
    columns: list[Array | None] = []
    for name, weight in zip(keys, weights, strict=True):
        with naming_cells(name, names, fitting=True):
            kind, cells = (
                infer_type(name, read_series(source[name])) if weight else (ColumnType(), None)
            )
        types.append(kind)
        columns.append(cells)
    n_rows = len(source[keys[0]]) if keys else 0
    return TypedTable(_stacked(columns, n_rows, names), tuple(types), weights)


class Reader:
    """Reads new rows as a table was read. A frame may lack the columns that were ignored."""

    def __init__(self, columns: tuple[Hashable, ...] | None, types: Types) -> None:
        self._columns, self._types = columns, types
        self._all_numbers = all(column.kind in ("number", "boolean") for column in types)
        self._all_read = all(column.is_read for column in types)

    def __call__(self, X: Any) -> Table | SparseTable:
        if is_sparse(X):
            return _as_sparse(X)
        X = native_table(X)
        if self._all_numbers and self._all_read and is_pandas(X, "DataFrame"):
            complete = self._columns is None or set(self._columns) <= set(X.columns)
            if complete and has_one_float_type(X):
                return as_table(X, self._columns)
        found = columns_of(X)
        if found is None:
            table = as_table(X)
            if self._all_numbers:
                return table
            found = table.values.T, Names()
        return self._read(X, *found)

    def columns_in(self, present: Iterable[Hashable]) -> tuple[Hashable, ...] | None:
        """The columns to take from a table that has these."""
        if self._columns is None:
            return None
        known, typed = set(present), zip(self._columns, self._types, strict=True)
        return tuple(name for name, kind in typed if not kind.ignored or name in known)

    def _read(self, X: Any, source: Any, names: Names) -> Table:
        present = range(len(source)) if names.columns is None else names.columns
        keys = present if self._columns is None or names.columns is None else self._columns
        if len(keys) != len(self._types):
            raise ValueError(
                f"X has {len(keys)} columns, but the model was fitted on {len(self._types)}."
            )
        typed = list(zip(keys, self._types, strict=True))
        needed(X, present, tuple(name for name, kind in typed if not kind.ignored))
        known = set(present)
        columns: list[Array | None] = []
        for name, kind in typed:
            with naming_cells(name, names):
                read = kind.is_read and name in known
                columns.append(kind.read(read_series(source[name])) if read else None)
        return _stacked(columns, len(source[present[0]]), Names(tuple(keys), names.index))
