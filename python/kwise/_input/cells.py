"""The cells of an array, nested lists or a frame, as floats."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
lazy import narwhals.stable.v2 as nw

from kwise import _core
from kwise._input.frames import as_column, as_frame, is_pandas
from kwise._input.names import is_missing
from kwise._typing import Array

_NUMERIC_KINDS = "biuf"
_NUMBERS = (Real, Decimal, np.bool_)


def as_numbers(cells: Any) -> Array:
    """2-D float32 or float64. Raises `BadColumn` at the first cell that is no number."""
    frame = as_frame(cells)
    return _from_array(cells) if frame is None else _from_frame(frame)


def columns_as_numbers(columns: list[Any]) -> Array:
    """The same for a table that is held column by column."""
    cells = [as_column(column) for column in columns]
    if len({column.shape for column in cells}) != 1 or cells[0].ndim != 1:
        raise ValueError("X must be a table, but its columns are not all flat and equally long.")
    single = all(column.dtype == np.float32 for column in cells)
    values = np.empty((len(cells[0]), len(cells)), np.float32 if single else np.float64, order="F")
    for j, column in enumerate(cells):
        try:
            values[:, j] = _from_array(column[:, None])[:, 0]
        except _core.BadColumn as error:
            problem, _, row, advice = error.args
            raise _core.BadColumn(problem, j, row, advice) from None
    return values


def _not_numeric(kind: str, column: int, row: int) -> ValueError:
    advice = "Drop that column, or use kwise.cluster, which reads categories and dates."
    return _core.BadColumn(f"{kind} values", column, row, advice)


def _from_objects(cells: Array, column: int) -> Array:
    if all(issubclass(kind, _NUMBERS) for kind in set(map(type, cells))):
        return cells.astype(np.float64)
    numbers = np.full(len(cells), np.nan)
    for row, cell in enumerate(cells):
        if isinstance(cell, _NUMBERS):
            numbers[row] = cell
        elif not is_missing(cell):
            kind = "text" if isinstance(cell, str | bytes) else type(cell).__name__
            raise _not_numeric(kind, column, row)
    return numbers


def _from_array(X: Any) -> Array:
    try:
        array = np.asarray(X)
    except ValueError as error:
        raise ValueError("X must be a table, but its rows differ in length.") from error
    if array.ndim != 2:
        hint = " Use X.reshape(-1, 1) for one column, or X.reshape(1, -1) for one row."
        if is_pandas(X, "Series"):
            hint = " Use frame[[column]] for one column, or frame.iloc[[position]] for one row."
        if array.ndim == 1 and all(isinstance(cell, str) for cell in array[:100]):
            hint = " Embed texts first, or count their words. Pass a category as a table's column."
        raise ValueError(
            f"X must be 2-D (rows by columns), but it is {array.ndim}-D with shape {array.shape}."
            + (hint if array.ndim == 1 and array.size else "")
        )
    if array.size == 0:
        return np.empty(array.shape)
    if array.dtype.kind in "OSUT":
        cells = np.asarray(X, dtype=object)
        array = np.stack([_from_objects(c, j) for j, c in enumerate(cells.T)], axis=1)
    elif array.dtype.kind not in _NUMERIC_KINDS:
        column, row = (
            np.unravel_index((array.imag.T != 0).argmax(), array.T.shape)
            if array.dtype.kind == "c"
            else (0, 0)
        )
        raise _not_numeric(array.dtype.name, int(column), int(row))
    single = array.dtype.kind == "f" and array.dtype.itemsize == 4
    array = array.astype(np.float32 if single else np.float64, copy=False)
    if type(X) is not np.ndarray and np.ma.is_masked(X):
        array = np.where(X.mask, np.nan, array)
    whole_steps = all(step % array.itemsize == 0 for step in array.strides)
    return array if array.flags.aligned and whole_steps else array.copy()


def _from_frame(frame: Any) -> Array:
    dtypes = frame.schema.dtypes()
    single = all(dtype == nw.Float32 for dtype in dtypes)
    values = np.empty(frame.shape, np.float32 if single else np.float64, order="F")
    if values.size == 0:
        return values
    for j, (column, dtype) in enumerate(zip(frame.iter_columns(), dtypes, strict=True)):
        if dtype.is_numeric() or dtype == nw.Boolean:
            exact = dtype not in (nw.Decimal, nw.Int128, nw.UInt128) and not column.null_count()
            values[:, j] = (column if exact else column.cast(nw.Float64)).to_numpy()
        elif dtype in (nw.Object, nw.Unknown, nw.String):
            values[:, j] = _from_objects(as_column(column).astype(object), j)
        else:
            raise _not_numeric(type(dtype).__name__.lower(), j, 0)
    return values
