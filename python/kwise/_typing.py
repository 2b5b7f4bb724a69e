"""Type aliases."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
State: TypeAlias = dict[str, Any]
"""A result's fields by name, as the core returns them and as they are pickled and saved."""
Progress: TypeAlias = bool | Callable[[str, int, int], object] | None
Seed: TypeAlias = "int | np.random.Generator | np.random.RandomState | None"
