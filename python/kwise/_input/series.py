"""One column of any library's table, as numbers or as codes of its distinct values."""

import sys
from typing import Any, Literal, NamedTuple

import numpy as np

from kwise._input.frames import as_column, is_a, is_pandas
from kwise._input.names import is_missing
from kwise._typing import Array

Measure = Literal["number", "boolean", "date", "duration"]


class Measured(NamedTuple):
    kind: Measure
    values: Array
    """NaN is a missing cell. Dates are seconds since 1970 in UTC, and durations seconds."""


class Coded(NamedTuple):
    kind: Literal["objects", "category", "ordered"]
    """Whether the caller has declared it a category."""
    codes: Array
    """Positions in `distinct`, or -1 for a missing cell."""
    distinct: list[Any]

    def counts(self) -> Array:
        return np.bincount(self.codes.astype(np.int64) + 1, minlength=len(self.distinct) + 1)[1:]


class CellError(ValueError):
    """A message that follows a column's name, with a row's id between its two parts."""

    def __init__(self, before: str, row: int, after: str) -> None:
        super().__init__(before, row, after)


def read_series(column: Any) -> Measured | Coded:
    if is_pandas(column, "Series"):
        return _from_pandas(column)
    if is_a(column, "pyarrow", "Array") or is_a(column, "pyarrow", "ChunkedArray"):
        return _from_arrow(column)
    if is_a(column, "polars", "Series"):
        return _from_polars(column)
    return from_array(as_column(column))


def from_array(cells: Array) -> Measured | Coded:
    kind = cells.dtype.kind
    if kind in "biuf":
        return Measured("boolean" if kind == "b" else "number", cells)
    if kind == "M":
        exact = cells.astype("M8[us]") - np.datetime64(0, "us")
        return Measured("date", exact / np.timedelta64(1, "s"))
    if kind == "m":
        return Measured("duration", cells / np.timedelta64(1, "s"))
    if kind == "c":
        row = int((cells.imag != 0).argmax())
        raise CellError("holds complex numbers, first at row", row, ". Split or drop it.")
    return factorized(cells.astype(str) if kind == "S" else cells)


def factorized(cells: Array) -> Coded:
    if cells.dtype.kind in "biuf":
        distinct, codes = np.unique(cells, return_inverse=True)
        return Coded("objects", np.where(cells != cells, -1, codes), distinct.tolist())
    items = cells.tolist()
    try:
        places = dict.fromkeys(items, -1)
    except TypeError:
        row = next(i for i, item in enumerate(items) if item.__hash__ is None)
        what = f"holds a {type(items[row]).__name__} in row"
        raise CellError(what, row, ". Give each of its parts a column, or drop it.") from None
    present = [item for item in places if not is_missing(item)]
    places.update(zip(present, range(len(present)), strict=True))
    return Coded("objects", np.fromiter(map(places.get, items), np.int64, len(items)), present)


def _from_pandas(column: Any) -> Measured | Coded:
    pd = sys.modules["pandas"]
    dtype = column.dtype
    if isinstance(dtype, pd.ArrowDtype):
        return _from_arrow(sys.modules["pyarrow"].array(column))
    if isinstance(dtype, pd.CategoricalDtype):
        codes, levels = column.array.codes, dtype.categories.tolist()
        return Coded("ordered" if dtype.ordered else "category", codes, levels)
    if isinstance(dtype, pd.PeriodDtype):
        column = column.dt.to_timestamp()
    elif isinstance(dtype, pd.DatetimeTZDtype):
        column = column.dt.tz_convert(None)
    elif dtype.kind in "biuf" and not isinstance(dtype, np.dtype) and column.hasnans:
        numbers = column.to_numpy(np.float64, na_value=np.nan)
        return Measured("boolean" if dtype.kind == "b" else "number", numbers)
    elif getattr(dtype, "storage", None) == "pyarrow":
        return _from_arrow(sys.modules["pyarrow"].array(column))
    elif dtype.kind in "OU":
        try:
            codes, distinct = pd.factorize(column)
        except TypeError:
            return factorized(column.to_numpy())
        return Coded("objects", codes, distinct.tolist())
    return from_array(column.to_numpy())


def _from_arrow(column: Any) -> Measured | Coded:
    pa = sys.modules["pyarrow"]
    column = pa.chunked_array([column]) if isinstance(column, pa.Array) else column
    dtype = column.type
    declared = pa.types.is_dictionary(dtype)
    if declared or "string" in str(dtype).split("<")[0]:
        whole = column if declared else column.cast(pa.large_string()).dictionary_encode()
        whole = whole.unify_dictionaries().combine_chunks()
        codes = whole.indices.cast(pa.int32()).fill_null(-1).to_numpy()
        kind: Any = ("ordered" if dtype.ordered else "category") if declared else "objects"
        return Coded(kind, codes, whole.dictionary.to_pylist())
    if pa.types.is_boolean(dtype):
        return Measured("boolean", column.cast(pa.float64()).to_numpy())
    return from_array(column.to_numpy())


def _from_polars(column: Any) -> Measured | Coded:
    pl = sys.modules["polars"]
    dtype = column.dtype
    if dtype in (pl.String, pl.Categorical, pl.Enum):
        kind: Any = (
            "ordered" if dtype == pl.Enum else "objects" if dtype == pl.String else "category"
        )
        if dtype != pl.Enum:
            column = column.cast(pl.String)
            column = column.cast(pl.Enum(column.drop_nulls().unique(maintain_order=True)))
        codes = column.to_physical().cast(pl.Int64).fill_null(-1).to_numpy()
        return Coded(kind, codes, column.dtype.categories.to_list())
    if dtype == pl.Boolean:
        return Measured("boolean", column.cast(pl.Float64).to_numpy())
    if dtype.is_numeric():
        wide = dtype in (pl.Decimal, pl.Int128, pl.UInt128)
        return Measured("number", (column.cast(pl.Float64) if wide else column).to_numpy())
    return from_array(as_column(column))
