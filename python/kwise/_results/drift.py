"""Whether new rows are still like those that were clustered."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from kwise._results.base import Frozen
from kwise._results.report import MOST_ROWS, Grid, Report, Shown, titled
from kwise._results.traits import value_text
from kwise._typing import Array
lazy from kwise._results.clustering import Clustering


@dataclass(frozen=True, eq=False, repr=False)
class Drift(Shown, Frozen):
    """A change counts if it is beyond chance, and at least a quarter of a standard deviation."""

    drifted: bool
    """Whether any share, column or the outliers changed. A `Drift` is true if so."""
    old_shares: Array
    """(k,) Each cluster's share of the rows that were clustered."""
    new_shares: Array
    """(k,) Each cluster's share of the new rows."""
    clusters: list[int]
    """Those whose share has changed."""
    old_outlier_share: float
    """The share of outliers among the rows that were clustered."""
    outlier_share: float
    """The same among the new rows."""
    has_more_outliers: bool
    """Whether that share has grown."""
    columns: list[Hashable]
    """Those that have changed, most first."""
    sizes: list[float]
    """Their changes, in standard deviations, or for a share on a like scale (Cohen's h)."""
    _details: list[tuple[str, str]]
    _captions: list[str]

    def __bool__(self) -> bool:
        return self.drifted

    def _report(self) -> Report:
        shown = sorted(range(len(self.old_shares)), key=lambda c: (c not in self.clusters, c))[
            :MOST_ROWS
        ]
        shares = [
            [
                self._captions[c],
                f"{self.old_shares[c]:.1%}",
                f"{self.new_shares[c]:.1%}",
                "changed" if c in self.clusters else "",
            ]
            for c in shown
        ]
        moved = [
            [name, f"{size:.2f}", detail]
            for (name, detail), size in zip(self._details, self.sizes, strict=False)
        ]
        title = titled("Columns that moved", len(moved), len(self.columns))
        return Report(
            "The new rows have drifted." if self.drifted else "No drift.",
            f"Outliers: {self.outlier_share:.1%}{', more than before' * self.has_more_outliers}.",
            *([Grid(title, ["column", "size", "what changed"], moved)] if moved else []),
            Grid(
                titled("Shares", len(shown), len(self.old_shares)),
                ["cluster", "before", "now", ""],
                shares,
            ),
        )


def as_drift(result: Clustering, found: tuple[Any, ...]) -> Drift:
    def detail(j: int, what: int, value: float, before: float, after: float) -> str:
        column, spread = result._types[j], result._state["spreads"][j]

        def text(number: float) -> str:
            return value_text(column.value(number), spread)

        if "log" in result._state:
            return "more of it" if after > before else "less of it"
        if what == 0:
            return f"mean: {text(before)}, now {text(after)}"
        part = "missing or unknown" if what == 3 else f"{'at most ' * (what == 1)}{text(value)}"
        return f"{part}: {before:.0%}, now {after:.0%}"

    drifted, old, new, clusters, old_far, far, more_far, shifts = found
    return Drift(
        drifted,
        old,
        new,
        clusters,
        old_far,
        far,
        more_far,
        [result._names.column(j) for j, *_ in shifts],
        [size for _, size, *_ in shifts],
        [(result._column_label(j), detail(j, *rest)) for j, _, *rest in shifts[:MOST_ROWS]],
        [result._caption(c) for c in range(result.n_clusters)],
    )
