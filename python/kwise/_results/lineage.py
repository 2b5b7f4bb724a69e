"""How a refit follows an earlier result: what became of its clusters, and of their names."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

from kwise import _core
from kwise._input.per_row import KnownLabels
from kwise._results.naming import Name, names_record
from kwise._results.report import some
from kwise._typing import Array, State

Fate = Literal["carried on", "split", "merged", "came", "went"]


class Change(NamedTuple):
    """What became of some clusters of `previous`."""

    kind: Fate
    """One of "carried on", "split", "merged", "came" and "went"."""
    before: tuple[int, ...]
    """Their numbers in the earlier result."""
    after: tuple[int, ...]
    """The numbers of the clusters that they became."""


class Earlier(NamedTuple):
    """An earlier result, on the rows of the new table."""

    labels: Array
    """-1 for a row that it has no place for."""
    sizes: Array
    names: dict[int, Name]

    def changes(self, labels: Array, k: int) -> list[tuple[Change, float]]:
        return [
            (Change(get_args(Fate)[fate], tuple(before), tuple(after)), overlap)
            for fate, before, after, overlap in _core.lineage(self.labels, self.sizes, labels, k)
        ]

    def kept_names(self, labels: Array, k: int) -> dict[int, Name]:
        """A name stays with a cluster that shares over half of the rows that either has."""
        return {
            change.after[0]: self.names[change.before[0]]
            for change, overlap in self.changes(labels, k)
            if overlap > 0.5 and change.before[0] in self.names
        }

    def record(self, state: State) -> State:
        found = self.changes(state["labels"], len(state["sizes"]))
        old_names = {c: name.text for c, name in self.names.items()}
        return {"changes": json.dumps([[change for change, _ in found], old_names])}


def names_of_fit(known: KnownLabels, labels: Array, kept: Mapping[int, Name]) -> State:
    """A name that the caller chose earlier comes first, and then a known label that most of a
    cluster's labelled rows have. A label in several clusters names the one with the most."""
    names = {c: name for c, name in kept.items() if name.chosen}
    taken = {name.text for name in names.values()}
    clusters = labels[known.rows.astype(np.int64)].tolist()
    sizes = Counter(clusters)
    votes = Counter(zip(clusters, known.codes.tolist(), strict=True)).most_common()
    for (cluster, code), count in votes:
        text = known.names[code]
        if (
            cluster >= 0
            and cluster not in names
            and text not in taken
            and 2 * count > sizes[cluster]
        ):
            names[cluster] = Name(text, True)
            taken.add(text)
    return names_record({c: name for c, name in kept.items() if name.text not in taken} | names)


def recorded_changes(state: State) -> tuple[list[Change], dict[str, Any]]:
    changes, names = json.loads(state.get("changes", "[[], {}]"))
    return [Change(kind, tuple(before), tuple(after)) for kind, before, after in changes], names


def change_lines(state: State) -> Iterator[str]:
    changes, names = recorded_changes(state)
    if not changes:
        return
    others = [change for change in changes if change.kind != "carried on"]
    yield f"Since the previous result, {len(changes) - len(others):,} carried on."
    for kind, before, after in others[:10]:
        named = (f"{c} ({names[str(c)]})" if str(c) in names else str(c) for c in before)
        old, new = some(named, len(before)), some(map(str, after), len(after))
        yield {"came": f"{new} came.", "went": f"The previous {old} went."}.get(
            kind, f"The previous {old} {kind} into {new}."
        )
    if len(others) > 10:
        yield f"`changes` lists {len(others) - 10:,} more."
