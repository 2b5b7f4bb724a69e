"""The caller's names for rows and columns."""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
lazy import pandas as pd

from kwise import _core
from kwise._typing import Array


def plain(value: Any) -> Any:
    """A NumPy scalar as the Python value that users would type."""
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    native = isinstance(value, np.number | np.str_ | np.bool_)
    return value.item() if native and not isinstance(value, np.timedelta64) else value


def as_index(ids: Array, name: Any = None) -> Any:
    """Row ids as a pandas index, if pandas is installed."""
    if importlib.util.find_spec("pandas") is None:
        return ids
    return pd.Index(ids, name=name, tupleize_cols=False)


def same_ids(first: Any, second: Any) -> bool:
    """Each is a pandas index or an array."""
    if hasattr(first, "equals") and hasattr(second, "equals"):
        return bool(first.equals(second))
    return np.array_equal(first, second)


def is_missing(value: Any) -> bool:
    """None, NaN, NaT, a masked cell or pandas' NA."""
    if value is None or value is np.ma.masked:
        return True
    differs = value != value
    return not isinstance(differs, bool | np.bool_) or bool(differs)


@dataclass(frozen=True, eq=False)
class Names:
    """Positions stand in for whichever is None."""

    columns: Any = None
    """A tuple of names, or an array of item ids."""
    index: Any = None
    """A pandas index, or an array of the row ids of another library's log."""

    def column(self, position: int) -> Any:
        return int(position) if self.columns is None else plain(self.columns[position])

    def row(self, position: int) -> Any:
        return int(position) if self.index is None else plain(self.index[int(position)])

    def rows(self, positions: Array) -> Array:
        """The ids at an array of positions, in its shape."""
        positions = positions.astype(np.int64)
        if self.index is None:
            return positions
        return np.array(self.index[positions.ravel()]).reshape(positions.shape)

    def per_row(self, values: Array, name: str) -> Any:
        """A Series on a pandas index, a dict by other ids, or else the array itself."""
        if self.index is None:
            return values
        if isinstance(self.index, np.ndarray):
            return dict(zip(map(plain, self.index), values.tolist(), strict=True))
        return sys.modules["pandas"].Series(values, index=self.index.copy(), name=name, copy=False)

    def bad_column(
        self, problem: str, column: int, row: int, advice: str, table: str = "X"
    ) -> ValueError:
        return ValueError(
            f"{table} has {problem} in column {self.column(column)!r} "
            f"(first at row {self.row(row)!r}). {advice}"
        )

    @contextmanager
    def in_errors(self) -> Iterator[None]:
        """Puts names in place of the positions in the core's errors."""
        try:
            yield
        except _core.BadColumn as error:
            raise self.bad_column(*error.args) from None
