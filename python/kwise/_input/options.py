"""Scalar options."""

from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral, Real
from typing import Any

from kwise import _core
from kwise._typing import State

_LARGEST = 2**63 - 1


def count(name: str, value: Any, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be an integer, not {value!r}.")
    if int(value) < least:
        raise ValueError(f"{name} is {value}, but it must be at least {least}.")
    if int(value) > _LARGEST:
        raise ValueError(f"{name} is {value}, but the limit is {_LARGEST}.")
    return int(value)


def optional_count(name: str, value: Any, least: int = 1) -> int:
    """The core takes 0 for "not given"."""
    return 0 if value is None else count(name, value, least)


def number(name: str, value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}.")
    return float(value)


def choice[T](name: str, value: Any, choices: Mapping[str, T]) -> T:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} is {value!r}; choose from {', '.join(map(repr, choices))}.")
    return choices[value]


def k_values(k_range: Iterable[int] | None) -> list[int]:
    if k_range is None:
        return []
    if not isinstance(k_range, Iterable):
        raise TypeError(f"k_range must be an iterable such as range(2, 11), not {k_range!r}.")
    # The core refuses far fewer than this, so an endless range need not be read to its end.
    values = [count("each k in k_range", k) for k in islice(k_range, 100_000)]
    if not values:
        raise ValueError("k_range is empty. Give at least one number of clusters.")
    return values


def cluster_options(record: State, previous: Any = ()) -> _core.ClusterOptions:
    """The core's options, from the fields that a result of `cluster` keeps of them."""
    metrics = {
        "auto": _core.Metric.automatic,
        "euclidean": _core.Metric.euclidean,
        "cosine": _core.Metric.cosine,
    }
    metric = record.get("options.metric", "auto")
    return _core.ClusterOptions(
        [int(k) for k in record.get("options.k_range", ())],
        bool(record.get("options.standardize", True)),
        int(record.get("options.min_clusters", 1)),
        choice("metric", "cosine" if "log" in record and metric == "auto" else metric, metrics),
        record.get("options.column_kinds", ()),
        record.get("options.column_weights", ()),
        previous,
    )
