"""What all results share."""

import os
from dataclasses import dataclass, fields
from typing import Any, TypeVar

import numpy as np

from kwise._input.names import Names
from kwise._results.archive import write_archive
from kwise._results.saved_ids import write_checked_ids
from kwise._results.saved_values import to_json
from kwise._typing import Array, State

T = TypeVar("T")


def read_only(value: T) -> T:
    """Locks an array, or the arrays of a dict."""
    for item in value.values() if isinstance(value, dict) else [value]:
        if isinstance(item, np.ndarray):
            item.flags.writeable = False
    return value


@dataclass(frozen=True, eq=False)
class Frozen:
    """An immutable result. A pickle holds its fields, and nothing that it has cached."""

    def __post_init__(self) -> None:
        for field in fields(self):
            read_only(getattr(self, field.name))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


@dataclass(frozen=True, eq=False, repr=False)
class Fitted(Frozen):
    """A result that holds a model, and so can be saved."""

    _state: State
    _names: Names

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one .npz file for `kwise.load`. An old file is replaced whole or not at all."""
        arrays = {name: self._array(name) for name in self._state}
        header = {
            "kind": type(self).__name__,
            "columns": write_checked_ids(self._names.columns, "names.columns", arrays),
            "index": write_checked_ids(self._names.index, "names.index", arrays),
            "settings": {f.name: to_json(getattr(self, f.name)) for f in fields(self)[2:]},
        }
        write_archive(path, header, arrays)

    def _array(self, name: str) -> Array:
        return np.asarray(self._state[name])

    def _require(
        self, name: str, shape: tuple[int, ...], least: int | None = None, below: int = 0
    ) -> None:
        """Checks a loaded array's shape and, if `least` is given, that it holds such positions."""
        array = self._array(name)
        sound = array.shape == shape and array.dtype.kind in ("biuf" if least is None else "iu")
        if not sound or (
            least is not None and array.size and not least <= array.min() <= array.max() < below
        ):
            raise ValueError(f"{name!r} has a wrong shape or value")

    def _require_names(self, n_rows: int | None, n_columns: int) -> None:
        for ids, size in ((self._names.index, n_rows), (self._names.columns, n_columns)):
            if ids is not None and len(ids) != size:
                raise ValueError("its ids do not match its shape")
