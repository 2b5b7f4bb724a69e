"""What all results share."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

import numpy as np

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
