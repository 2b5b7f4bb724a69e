"""Each group's most distinctive items."""

from collections.abc import Iterator
from typing import Any, NamedTuple

lazy import pandas as pd

from kwise import _core
from kwise._results.report import MOST_ROWS, Grid, Report, Shown, shortened, titled
lazy from kwise._results.kl_clustering import KLClustering


class TopItem(NamedTuple):
    cluster: int
    item: Any
    lift: float
    """The share of the group's rows that have the item, or like it, over that of all rows."""
    support: int | None
    """How many of the group's rows do. None for a result of kwise 0.1, which kept no count."""


def ranked_items(result: KLClustering, n: int) -> list[list[tuple[int, int, float]]]:
    """For each group, its items' positions, supports and lifts."""
    return _core.top_items(result._state, n)


class TopItems(Shown):
    """A table that prints. Iterate over it for its rows."""

    def __init__(self, result: KLClustering, n: int) -> None:
        self._captions = [result._caption(c) for c in range(result.n_clusters)]
        self._rows = [
            TopItem(cluster, result._names.column(j), lift, support or None)
            for cluster, own in enumerate(ranked_items(result, n))
            for j, support, lift in own
        ]

    def __iter__(self) -> Iterator[TopItem]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def to_frame(self) -> Any:
        """A pandas frame with the columns cluster, item, lift and support."""
        return pd.DataFrame(self._rows, columns=TopItem._fields)

    def _report(self) -> Report:
        rows = [
            [
                self._captions[c],
                shortened(item, 60),
                f"{lift:.1f}",
                "" if support is None else f"{support:,}",
            ]
            for c, item, lift, support in self._rows[: 4 * MOST_ROWS]
        ]
        return Report(
            Grid(titled("Distinctive items", len(rows), len(self)), TopItem._fields, rows)
        )
