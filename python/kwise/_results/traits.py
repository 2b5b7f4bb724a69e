"""What sets each cluster apart, in the caller's names and units."""

import datetime
from typing import Any, NamedTuple

import numpy as np

from kwise._input.run import running
from kwise._results.columns import dense_centers, level_counts
from kwise._results.report import number_text, shortened
lazy from kwise._results.clustering import Clustering


class Trait(NamedTuple):
    column: int
    code: float | None
    effect: float


class Traits:
    """The core's portraits of a result's clusters, put into words."""

    def __init__(self, result: Clustering) -> None:
        self._state, self._types, self._label = result._state, result._types, result._column_label
        self._levels, self._means = level_counts(self._state), dense_centers(self._state)
        with running(result._names, progress=False) as run:
            portraits = result._described.portraits(run)
        self.of = [[Trait(*trait) for trait in traits] for traits, _, _ in portraits]
        self.contrasts = [(other, trait and Trait(*trait)) for _, other, trait in portraits]

    def line(self, cluster: int) -> str:
        """Against the whole table."""
        parts = (
            f"{self.phrase(trait)} ({self._versus(trait, cluster, None)})"
            for trait in self.of[cluster][:3]
        )
        return ", ".join(parts) or "near the average"

    def contrast(self, cluster: int) -> str:
        """Against the nearest cluster."""
        other, trait = self.contrasts[cluster]
        if trait is None:
            return ""
        return f"{other}: {self.phrase(trait, True)} ({self._versus(trait, cluster, other)})"

    def phrases(self) -> list[list[str]]:
        """For each cluster, what its name may say, the best first."""
        found = []
        for own, (_, contrast) in zip(self.of, self.contrasts, strict=True):
            said = [trait.column for trait in own[:2]]
            last = [self.phrase(contrast, True)] if contrast and contrast.column not in said else []
            found.append([*map(self.phrase, own[:2]), *last, *map(self.phrase, own[2:])])
        return found

    def phrase(self, trait: Trait, comparative: bool = False) -> str:
        name = shortened(self._label(trait.column))
        column, lower = self._types[trait.column], int(trait.effect < 0)
        if trait.code is not None:
            return f"{name} {shortened(column.value(trait.code))}"
        if "sparse_centers.starts" in self._state:
            return name
        if column.kind == "boolean":
            return f"not {name}" if lower else name
        if column.kind == "date":
            return f"{(('late', 'early'), ('later', 'earlier'))[comparative][lower]} {name}"
        return f"{(('high', 'low'), ('higher', 'lower'))[comparative][lower]} {name}"

    def cell(self, cluster: int, j: int) -> str:
        """A cluster's commonest level, its median and range, or else its mean."""
        if j in self._levels:
            counts = self._levels[j][1][cluster]
            level = shortened(self._types[j].value(self._means[cluster, j]))
            return f"{level} {counts.max() / counts.sum():.0%}" if counts.any() else ""
        if not self.has_ranges or self._types[j].kind == "boolean":
            return self._text(j, self._means[cluster, j])
        low, median, high = (
            self._text(j, self._state[f"ranges.{part}"][cluster, j])
            for part in ("low", "median", "high")
        )
        return median if low == high else f"{median} ({low} to {high})"

    @property
    def has_ranges(self) -> bool:
        return np.size(self._state.get("ranges.median", ())) > 0

    def _versus(self, trait: Trait, cluster: int, other: int | None) -> str:
        j = trait.column
        if trait.code is not None:
            codes, counts = self._levels[j]
            sides = counts[cluster], counts.sum(0) if other is None else counts[other]
            return " vs ".join(
                f"{(s[codes == trait.code] / max(s.sum(), 1))[0]:.0%}" for s in sides
            )
        kind = self._types[j].kind
        if self.has_ranges and kind != "boolean":
            medians = self._state["ranges.median"][:, j]
            rest = self._state["baseline.edges"][j, 4] if other is None else medians[other]
            if np.sign(medians[cluster] - rest) == np.sign(trait.effect):
                return f"{self._text(j, medians[cluster])} vs {self._text(j, rest)}"
        rest = self._overall_mean(j) if other is None else self._means[other, j]
        both = f"{self._text(j, self._means[cluster, j])} vs {self._text(j, rest)}"
        return both if kind == "boolean" else f"mean {both}"

    def _overall_mean(self, j: int) -> float:
        observed = self._state.get("observed", ())
        weights = observed[:, j] if np.size(observed) else self._state["weights"]
        return float(np.nan_to_num(self._means[:, j]) @ (weights / weights.sum()))

    def _text(self, j: int, number: float) -> str:
        if np.isnan(number):
            return ""
        if self._types[j].kind == "boolean":
            return f"{number:.0%}"
        return value_text(self._types[j].value(number), self._state["spreads"][j])


def value_text(value: Any, spread: float = 0.0) -> str:
    """A cell as people write it, to a precision that suits its column's spread."""
    if isinstance(value, datetime.datetime):
        return str(value.date() if spread > 5 * 86400 or value.time() == datetime.time() else value)
    if isinstance(value, datetime.timedelta) and spread > 60:
        if spread > 5 * 86400:
            return f"{value / datetime.timedelta(1):,.0f} days"
        return str(datetime.timedelta(seconds=round(value.total_seconds())))
    return number_text(value, spread) if isinstance(value, float) else shortened(value)
