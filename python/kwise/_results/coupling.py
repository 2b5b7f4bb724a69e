"""A fitted power coupling."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.run import running
from kwise._input.table import as_table
from kwise._results.base import Fitted
from kwise._typing import Array, Progress


def power_names(columns: Any, degree: int) -> tuple[str, ...]:
    return tuple(
        f"{name}^{p}" if p > 1 else f"{name}" for name in columns for p in range(1, degree + 1)
    )


@dataclass(frozen=True, eq=False, repr=False)
class Coupling(Fitted):
    """How the powers x1, x1^2, ..., x2, x2^2, ... of a table's columns depend on each other."""

    @property
    def degree(self) -> int:
        """The highest power of each column."""
        return int(self._state["model.degree"])

    @property
    def matrix(self) -> Array:
        """(D, D) Pearson correlations, 0 where they are not significant at 5%. D = d * degree."""
        return np.asarray(self._state["model.matrix"])

    @property
    def feature_names(self) -> tuple[str, ...]:
        """A name for each coupled feature."""
        columns = self._names.columns or [f"x{j}" for j in range(len(self._state["model.units"]))]
        return power_names(columns, self.degree)

    def transform(
        self,
        X: Any,
        standardize: bool = True,
        *,
        n_threads: int | None = None,
        progress: Progress = None,
    ) -> Array:
        """(n, D) The coupled features, z-scored by the training rows if `standardize`."""
        table = as_table(X, self._names.columns)
        with running(table.names, n_threads=n_threads, progress=progress) as run:
            return self._model.transform(table.view, bool(standardize), run)

    def __repr__(self) -> str:
        size = len(self.matrix)
        coupled = np.count_nonzero(np.triu(self.matrix, 1))
        return (
            f"Coupling(degree {self.degree}, {size} features, "
            f"{coupled:,} of {size * (size - 1) // 2:,} correlations significant)"
        )

    @cached_property
    def _model(self) -> _core.Coupling:
        return _core.Coupling(self._state)
