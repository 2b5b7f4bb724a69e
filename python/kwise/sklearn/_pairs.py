"""Pairs under cross-validation, which takes rows away and renumbers the rest."""

import inspect
from collections.abc import Mapping
from typing import Any


def _in_cross_validation() -> bool:
    """scikit-learn passes pairs to each fold unchanged, or slices them if there happen to be as
    many as rows. Nothing in the arguments shows either, so the callers are the only witness."""
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_globals.get("__name__", "").startswith("sklearn.model_selection"):
            return True
        frame = frame.f_back
    return False


def safe_pairs(must_link: Any, cannot_link: Any, known_labels: Any) -> dict[str, Any]:
    """The fit's arguments, once it is sure that they mean the rows that the caller meant."""
    by_position = (
        must_link is not None or cannot_link is not None or isinstance(known_labels, Mapping)
    )
    if by_position and _in_cross_validation():
        raise ValueError(
            "Pairs and mappings cannot follow the rows into a cross-validation fold. Pass "
            "known_labels with one entry per row, which is split along with the rows."
        )
    return {"must_link": must_link, "cannot_link": cannot_link, "known_labels": known_labels}
