"""Type aliases."""

from collections.abc import Callable
from typing import Any

import numpy as np

type Array = np.ndarray[Any, np.dtype[Any]]
type State = dict[str, Any]
"""A result's fields by name, as the core returns them and as they are pickled and saved."""
type Progress = bool | Callable[[str, int, int], object] | None
type Seed = int | np.random.Generator | np.random.RandomState | None
