"""Dense tables: arrays, nested lists and data frames."""

import mmap
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.cells import as_frame, as_numbers
from kwise._input.names import Names, is_pandas
from kwise._typing import Array


@dataclass(frozen=True, eq=False)
class Table:
    values: Array
    """2-D, float32 or float64. It shares the caller's memory where it can."""
    names: Names

    def __len__(self) -> int:
        return len(self.values)

    @property
    def view(self) -> _core.View:
        owner: Any = self.values
        while isinstance(owner, np.ndarray):
            owner = owner.base
        return _core.View(self.values, isinstance(owner, mmap.mmap))


def is_sparse(data: Any) -> bool:
    return hasattr(data, "nnz") and hasattr(data, "format")


def as_table(X: Any, columns: tuple[Hashable, ...] | None = None) -> Table:
    """Converts a table. From a frame it takes the given `columns`, in their order."""
    cells, names = _cells_and_names(X, columns)
    with names.in_errors():
        return Table(as_numbers(cells), names)


def _cells_and_names(X: Any, columns: tuple[Hashable, ...] | None) -> tuple[Any, Names]:
    if is_pandas(X, "DataFrame"):
        if not X.columns.is_unique:
            name = X.columns[X.columns.duplicated()][0]
            raise ValueError(f"X has more than one column named {name!r}. Rename or drop one.")
        X = X if columns is None or tuple(X.columns) == columns else X[needed(X.columns, columns)]
        dtypes = set(X.dtypes)
        floats = (
            len(dtypes) == 1 and isinstance(dtype := dtypes.pop(), np.dtype) and dtype.kind == "f"
        )
        return X.to_numpy() if floats else X, Names(tuple(X.columns), X.index.copy())
    if hasattr(X, "__dask_graph__"):
        raise TypeError("X is a Dask collection. Use the functions in kwise.dask, or X.compute().")
    if is_sparse(X):
        raise TypeError("X is sparse. Use kl_cluster for sparse data, or pass X.toarray().")
    if (frame := as_frame(X)) is not None:
        frame = frame if columns is None else frame[:, needed(frame.columns, columns)]
        return frame, Names(tuple(frame.columns))
    return X, Names()


def needed(present: Any, columns: tuple[Hashable, ...]) -> list[Hashable]:
    """The columns that a model was fitted on, once it is sure that all are present."""
    known = set(present)
    if missing := [column for column in columns if column not in known]:
        more = f" and {len(missing) - 5} more" if len(missing) > 5 else ""
        raise ValueError(
            f"X lacks the column {', '.join(map(repr, missing[:5]))}{more}, "
            "which the model was fitted on."
        )
    return list(columns)
