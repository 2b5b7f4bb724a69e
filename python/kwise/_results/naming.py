"""The clusters' names: chosen by the caller, kept from an earlier result, or else described."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple, Self

from kwise._results.base import Fitted
from kwise._results.report import shortened
from kwise._typing import State


class Name(NamedTuple):
    text: str
    chosen: bool
    """By the caller, and not from a description."""


def names_record(names: Mapping[int, Name]) -> State:
    return {"cluster_names": json.dumps(dict(names))} if names else {}


def recorded_names(state: State) -> dict[int, Name]:
    saved = json.loads(state.get("cluster_names", "{}"))
    return {
        int(cluster): Name(str(text), bool(chosen)) for cluster, (text, chosen) in saved.items()
    }


def _still_holds(name: str, phrases: Sequence[str]) -> bool:
    """Whether some of a name that was made for an earlier cluster is true, and none reversed."""
    old = {part.partition(" ")[2]: part[:3] for part in name.split(", ")}
    opposites = ({"hig", "low"}, {"ear", "lat"})
    reversed_ = any({old.get(p.partition(" ")[2]), p[:3]} in opposites for p in phrases)
    return not phrases or (any(phrase in name for phrase in phrases) and not reversed_)


def distinct_names(phrases: Sequence[Sequence[str]], fixed: Mapping[int, str]) -> list[str]:
    """Each cluster's first two phrases, or as many as it takes to differ from the other names."""
    names = dict(fixed)
    for length in range(2, max([2, *map(len, phrases)]) + 1):
        drafts = {c: ", ".join(own[:length]) for c, own in enumerate(phrases) if c not in names}
        counts = Counter([*names.values(), *drafts.values()])
        names |= {c: draft for c, draft in drafts.items() if draft and counts[draft] == 1}
    taken = set(names.values())
    for c, own in enumerate(phrases):
        if c not in names:
            names[c] = f"{', '.join(own[:2])} ({c})" if own else f"cluster {c}"
            while names[c] in taken:
                names[c] += "+"
    return [names[c] for c in range(len(phrases))]


@dataclass(frozen=True, eq=False, repr=False)
class Named(Fitted):
    """A result whose clusters have names."""

    @property
    def names(self) -> list[str]:
        """A name for each cluster: from `rename`, the known labels, or else what sets it apart."""
        return list(self._cluster_names)

    def rename(self, mapping: Mapping[Any, str] | Iterable[str]) -> Self:
        """A copy with other names. The keys are clusters' numbers or present names; or give a name
        for each cluster. Names are saved, and show in summaries and plots."""
        present = self.names
        if isinstance(mapping, str | set | frozenset) or not isinstance(mapping, Iterable):
            raise TypeError("rename takes a mapping from clusters to names, as in {0: 'loyal'}.")
        given: dict[Any, Any] = dict(
            mapping.items() if hasattr(mapping, "items") else enumerate(mapping)
        )
        if not hasattr(mapping, "items") and len(given) != len(present):
            raise ValueError(f"There are {len(given)} names for {len(present)} clusters.")
        names, numbers = self._lasting_names, {name: c for c, name in enumerate(present)}
        for key, name in given.items():
            cluster = int(key) if isinstance(key, Integral) else numbers.get(key, -1)
            if not 0 <= cluster < len(present):
                raise ValueError(
                    f"rename has {key!r}, which is neither a number from 0 to {len(present) - 1} "
                    "nor one of the names."
                )
            if not isinstance(name, str) or not name.strip():
                raise ValueError(f"The name for {key!r} must be some text, not {name!r}.")
            names[cluster] = Name(str(name), True)
        counts = Counter(name.text for name in names.values())
        if twice := [text for text, count in counts.items() if count > 1]:
            raise ValueError(f"Two clusters would be named {twice[0]!r}. Give each its own name.")
        return self._with_names(names)

    def _with_names(self, names: Mapping[int, Name]) -> Self:
        return replace(self, _state=self._state | names_record(names))

    def _phrases(self) -> Sequence[Sequence[str]]:
        """For each cluster, a few words on each thing that sets it apart."""
        raise NotImplementedError

    @cached_property
    def _cluster_names(self) -> list[str]:
        phrases = self._phrases()
        fixed = {
            c: text
            for c, (text, chosen) in recorded_names(self._state).items()
            if c < len(phrases) and (chosen or _still_holds(text, phrases[c]))
        }
        return distinct_names(phrases, fixed)

    @property
    def _lasting_names(self) -> dict[int, Name]:
        """Those that do not hold the cluster's present number."""
        names = {
            c: Name(name, False)
            for c, name in enumerate(self._cluster_names)
            if not name.rstrip("+").endswith((f"({c})", f"cluster {c}"))
        }
        return names | {c: name for c, name in recorded_names(self._state).items() if name.chosen}

    def _caption(self, cluster: int) -> str:
        name = self._cluster_names[cluster]
        return str(cluster) if name == f"cluster {cluster}" else f"{cluster}: {shortened(name, 70)}"
