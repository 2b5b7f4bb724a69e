"""Timing, agreement checks and Markdown tables."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

DISAGREEMENTS: list[str] = []


def timed(call: Callable[[], Any], budget: float = 1.0) -> tuple[float, Any]:
    """The best time of as many calls as fit the budget, at least one, and the last result."""
    time.sleep(0.25)  # Lets the last library's threads stop spinning.
    best, deadline = float("inf"), time.perf_counter() + budget
    while True:
        start = time.perf_counter()
        result = call()
        best = min(best, time.perf_counter() - start)
        if time.perf_counter() > deadline:
            return best, result


def agree(what: str, same: bool) -> None:
    if not same:
        DISAGREEMENTS.append(what)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1e3:.3g} ms"


def ratio(value: float) -> str:
    return f"{value:.0f}x" if value >= 20 else f"{value:.1f}x"


def table(title: str, *header: Any) -> None:
    print(f"\n### {title}\n")
    row(*header)
    print("|" + "---|" * len(header))


def row(*cells: Any) -> None:
    texts = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("| " + " | ".join(texts) + " |", flush=True)


def report(
    title: str, columns: Sequence[str], scores: dict[str, list[float]], tuned: Sequence[str] = ()
) -> None:
    """A row for each set, and their means."""
    table(title, "data", *columns)
    for name, values in scores.items():
        row(name, *values)
    others = [name for name in scores if name not in tuned]
    parts = {"tuning half": tuned, "other half": others} if tuned and others else {}
    for part, names in {**parts, "**all**": list(scores)}.items():
        row(part, *(f"{mean:.3f}" for mean in np.nanmean([scores[n] for n in names], axis=0)))
