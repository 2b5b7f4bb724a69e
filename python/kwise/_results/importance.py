"""Which columns separate the clusters."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from kwise._results.base import Frozen
from kwise._results.report import MOST_ROWS, Grid, Report, Shown
from kwise._typing import Array


@dataclass(frozen=True, eq=False, repr=False)
class FeatureImportance(Shown, Frozen):
    """Effect sizes, in the order of the table's columns. `dict(...)` gives `overall` by name."""

    names: tuple[Hashable, ...]
    """The columns, in the table's order."""
    overall: Array
    """(d,) The share of each column's variance that lies between the clusters, from 0 to 1."""
    per_cluster: Array
    """(k, d) How many standard deviations a cluster's mean lies above (+) or below (-) the mean.
    For a category it is the distance between their level shares, with no sign."""

    def ranking(self, cluster: int | None = None) -> Array:
        """Column positions from the strongest effect down, overall or for one cluster."""
        strength = self.overall if cluster is None else np.abs(self.per_cluster[cluster])
        return np.argsort(-strength, kind="stable")

    def top(self, n: int = 5, cluster: int | None = None) -> list[tuple[Hashable, float]]:
        """The n strongest columns with their effects, overall or for one cluster."""
        effects = self.overall if cluster is None else self.per_cluster[cluster]
        return [(self.names[j], float(effects[j])) for j in self.ranking(cluster)[:n]]

    def keys(self) -> tuple[Hashable, ...]:
        """The names, so that `dict` makes a mapping from name to overall effect."""
        return self.names

    def __getitem__(self, name: Hashable) -> float:
        if name not in self.names:
            raise KeyError(name)
        return float(self.overall[self.names.index(name)])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.overall, dtype=dtype)

    def _report(self) -> Report:
        effects = self.per_cluster[:8]
        columns = self.ranking()[:MOST_ROWS]
        title = (
            "Share of variance between clusters, and cluster offsets in standard deviations "
            f"({len(columns)} of {len(self.names)} columns, "
            f"{len(effects)} of {len(self.per_cluster)} clusters)"
        )
        rows = [
            [self.names[j], f"{self.overall[j]:.2f}", *(f"{e:+.2f}" for e in effects[:, j])]
            for j in columns
        ]
        return Report(Grid(title, ["column", "overall", *range(len(effects))], rows))
