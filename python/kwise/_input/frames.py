"""Other libraries' tables and columns, in the few forms that the rest of the input reads."""

import re
import sys
from collections.abc import Collection, Hashable, Iterable, Mapping
from numbers import Integral
from operator import attrgetter
from typing import Any

import numpy as np
lazy import narwhals.stable.v2 as nw

from kwise._typing import Array

_UNNAMED_INDEX = re.compile(r"__index_level_\d+__|__null_dask_index__")


def is_a(value: Any, library: str, kind: str) -> bool:
    """Whether the value is a library's `kind`. It cannot be one unless the library is imported."""
    module = sys.modules.get(library)
    return module is not None and isinstance(value, attrgetter(kind)(module))


def is_pandas(value: Any, kind: str) -> bool:
    return is_a(value, "pandas", kind)


def is_dask(value: Any) -> bool:
    """xarray has the method too, and returns None from it for an array in memory."""
    return hasattr(value, "__dask_graph__") and value.__dask_graph__() is not None


def objects(values: Iterable[Any]) -> Array:
    """A flat object array, even of tuples."""
    return np.fromiter(values, dtype=object)


def record_names(data: Any) -> list[Hashable] | None:
    """The column names of a dict of columns or a structured array."""
    if isinstance(data, Mapping):
        return list(data)
    return list(data.dtype.names) if isinstance(data, np.ndarray) and data.dtype.names else None


def native_table(data: Any) -> Any:
    """Arrow's and xarray's other forms of a table as a frame, or else the data itself."""
    if isinstance(data, np.ndarray):
        return data
    if is_a(data, "pyarrow", "RecordBatch") or is_a(data, "pyarrow", "RecordBatchReader"):
        return sys.modules["pyarrow"].table(data)
    if is_a(data, "xarray", "Dataset") and len(data.sizes) == 1:
        return data.reset_coords(drop=True).to_pandas()
    if is_a(data, "xarray", "DataArray"):
        return data.to_pandas() if data.indexes and data.ndim <= 2 else data.to_numpy()
    return data


def as_frame(data: Any) -> Any:
    """A narwhals frame, or None if the data is no data frame."""
    if isinstance(data, np.ndarray | list | tuple | dict):
        return None
    frame = nw.from_native(data, pass_through=True)
    if isinstance(frame, nw.LazyFrame):
        raise TypeError("This is a lazy frame. Collect or compute it first.")
    return frame if isinstance(frame, nw.DataFrame) else None


def data_columns(table: Any, names: Collection[Hashable]) -> list[Hashable]:
    """The names, without those under which Arrow or Parquet has stored a pandas index."""
    stored = []
    if is_a(table, "pyarrow", "Table"):
        stored = (table.schema.pandas_metadata or {}).get("index_columns", [])
    return [
        name
        for name in names
        if not (isinstance(name, str) and (name in stored or _UNNAMED_INDEX.fullmatch(name)))
    ]


def data_frame(data: Any) -> Any:
    """`as_frame` for any form of table, with its data columns alone."""
    table = native_table(data)
    frame = as_frame(table)
    if frame is None or len(kept := data_columns(table, frame.columns)) == len(frame.columns):
        return frame
    return frame[:, [list(frame.columns).index(name) for name in kept]]


def as_column(values: Any) -> Array:
    """A sequence or series as an array in which no item has changed.

    NumPy would turn mixed items into text, and round large integers that stand beside nulls or on
    both sides of 2**63. It also reads an Arrow dictionary's nulls as its first level.
    """
    if isinstance(values, np.ndarray):
        return objects(values.tolist()) if values.ndim == 1 and np.ma.is_masked(values) else values
    if isinstance(values, list | tuple | range):
        return _from_items(values)
    if is_a(values, "pyarrow", "Array"):
        values = sys.modules["pyarrow"].chunked_array([values])
    if is_pandas(values, "Series") or is_pandas(values, "Index"):
        values = values.array
    if is_pandas(values, "api.extensions.ExtensionArray"):
        exact = values.dtype.kind == "f" or not np.any(values.isna())
        return np.asarray(values if exact else values.astype(object))
    series = nw.from_native(values, allow_series=True, pass_through=True)
    if not isinstance(series, nw.Series):
        return np.asarray(values)
    dtype = series.dtype
    fits = (dtype.is_integer() and dtype not in (nw.Int128, nw.UInt128)) or dtype.is_temporal()
    if dtype.is_float() or (fits and not series.null_count()):
        return np.asarray(series.to_numpy())
    return _from_items(series.to_list())


def _from_items(items: Any) -> Array:
    kinds = set(map(type, items))
    if not all(kind in (int, float) or issubclass(kind, np.number) for kind in kinds):
        return objects(items)
    numbers = np.array(items)
    if numbers.dtype.kind == "f" and any(issubclass(kind, Integral) for kind in kinds):
        return objects(items) if (np.abs(numbers) >= 2**53).any() else numbers
    return numbers
