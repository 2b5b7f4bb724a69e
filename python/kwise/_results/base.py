"""What all results share."""

import json
import os
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.names import Names
from kwise._results.saved_ids import write_checked_ids
from kwise._results.saved_values import to_json
from kwise._results.version_1 import upgrade
from kwise._typing import Array, State


def read_only[T](value: T) -> T:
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

    def __post_init__(self) -> None:
        """A pickle comes through here with the fields of the version that wrote it."""
        version = self._state.get("format", 1)
        if version > _core.format_version:
            raise ValueError(f"This result has format version {version}, from a newer kwise.")
        if version == 1:
            object.__setattr__(
                self, "_state", upgrade(self._state, type(self).__name__, self._settings)
            )
        super().__post_init__()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file for `kwise.load`. An old file is replaced whole or not at all."""
        state: State = {
            name: value if isinstance(value, str) else np.asarray(value)
            for name, value in self._state.items()
        }
        header = {
            "columns": write_checked_ids(self._names.columns, "names.columns", state),
            "index": write_checked_ids(self._names.index, "names.index", state),
            "settings": {name: to_json(value) for name, value in self._settings.items()},
        }
        _core.write_file(state | {"names": json.dumps(header)}, path)

    @property
    def _settings(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)[2:]}

    def _array(self, name: str) -> Array:
        return np.asarray(self._state[name])
