"""Dense tables: arrays, nested lists and data frames."""

import mmap
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.cells import as_numbers, columns_as_numbers
from kwise._input.frames import (
    as_frame,
    data_columns,
    is_dask,
    is_pandas,
    native_table,
    record_names,
)
from kwise._input.names import Names
from kwise._typing import Array


@dataclass(frozen=True, eq=False)
class Table:
    values: Array
    """2-D, float32 or float64. It shares the caller's memory where it can."""
    names: Names

    def __len__(self) -> int:
        return len(self.values)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.values.shape)

    def take(self, rows: Array) -> Table:
        return Table(self.values[rows], Names(self.names.columns))

    @property
    def view(self) -> _core.View:
        owner: Any = self.values
        while isinstance(owner, np.ndarray):
            owner = owner.base
        return _core.View(self.values, isinstance(owner, mmap.mmap))


def is_sparse(data: Any) -> bool:
    return hasattr(data, "nnz") and hasattr(data, "format")


def as_table(X: Any, columns: tuple[Hashable, ...] | None = None) -> Table:
    """Converts a table. From one with column names it takes the given `columns`, in their order."""
    if is_dask(X):
        raise TypeError("X is a Dask collection. Use the functions in kwise.dask, or X.compute().")
    if is_sparse(X):
        raise TypeError("X is sparse. Use cluster or kl_cluster for it, or pass X.toarray().")
    X = native_table(X)
    if (present := record_names(X)) is not None:
        names = Names(needed(X, present, columns))
        with names.in_errors():
            return Table(columns_as_numbers([X[name] for name in names.columns]), names)
    cells, names = _cells_and_names(X, columns)
    with names.in_errors():
        return Table(as_numbers(cells), names)


def frame_columns(frame: Any) -> tuple[Hashable, ...]:
    """The names in a pandas frame, which may not repeat."""
    if not frame.columns.is_unique:
        name = frame.columns[frame.columns.duplicated()][0]
        raise ValueError(f"X has more than one column named {name!r}. Rename or drop one.")
    return tuple(frame.columns)


def has_one_float_type(frame: Any) -> bool:
    """Such a pandas frame needs no copy."""
    first, *others = set(frame.dtypes) or {None}
    return not others and isinstance(first, np.dtype) and first.kind == "f"


def _cells_and_names(X: Any, columns: tuple[Hashable, ...] | None) -> tuple[Any, Names]:
    if is_pandas(X, "DataFrame"):
        present = frame_columns(X)
        wanted = needed(X, present, columns)
        X = X if wanted == present else X[list(wanted)]
        return X.to_numpy() if has_one_float_type(X) else X, Names(wanted, X.index.copy())
    if (frame := as_frame(X)) is not None:
        wanted = needed(X, frame.columns, columns)
        return frame[:, list(wanted)], Names(wanted)
    return X, Names()


def needed(X: Any, present: Any, columns: tuple[Hashable, ...] | None) -> tuple[Hashable, ...]:
    """The columns to read: those that a model was fitted on, or else all that hold data."""
    if columns is None:
        return tuple(data_columns(X, present))
    known = set(present)
    if missing := [column for column in columns if column not in known]:
        more = f" and {len(missing) - 5} more" if len(missing) > 5 else ""
        raise ValueError(
            f"X lacks the column {', '.join(map(repr, missing[:5]))}{more}, "
            "which the model was fitted on."
        )
    return columns
