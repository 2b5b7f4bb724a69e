"""What a result of `cluster` keeps of its table's columns, and says about them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.column_types import ColumnType, with_levels
from kwise._input.mixed import Types
from kwise._input.names import Names
from kwise._input.text import is_free_text
from kwise._results.report import some
from kwise._typing import Array, State

# By the core's `Ignored`.
_REASONS = ("", "weight 0", "empty", "constant", "id")


def column_label(name: Any) -> str:
    return f"column {name}" if isinstance(name, int) else str(name)


def _reason(code: int, column: ColumnType) -> str:
    if column.ignored:
        return column.ignored
    return "free text" if _REASONS[code] == "id" and is_free_text(column.levels) else _REASONS[code]


def level_counts(state: State) -> dict[int, tuple[Array, Array]]:
    """By the position of each category that was used: its codes, and their k x levels counts."""
    parts = (f"categories.{i}" for i in range(state.get("n_categories", 0)))
    return {state[f"{p}.column"]: (state[f"{p}.codes"], state[f"{p}.counts"]) for p in parts}


def types_record(types: Types, state: State) -> State:
    """The columns that are not plain numbers. Only the levels that the model knows are kept, so no
    id or free text is."""
    known = level_counts(state)
    entries = {}
    for j, column in enumerate(types):
        if column.kind == "number":
            continue
        reason = _reason(state["ignored"][j], column)
        codes = () if reason else known[j][0] if j in known else column.codes
        saved = with_levels(column, codes)
        entries[j] = [saved.kind, saved.levels, saved.codes, reason]
    return {"column_types": json.dumps(entries)} if entries else {}


def recorded_types(state: State) -> Types:
    """A file that C++ wrote has no record, so there a category's levels are its codes."""
    plain = [ColumnType(ignored=reason) for reason in _REASONS]
    ignored = state.get("ignored", ())
    types = [plain[why] for why in ignored] if len(ignored) else [plain[0]] * len(state["spreads"])
    for j, (codes, _) in level_counts(state).items():
        types[j] = replace(
            types[j], kind="category", levels=tuple(codes.tolist()), codes=tuple(codes)
        )
    for key, (kind, levels, codes, reason) in json.loads(state.get("column_types", "{}")).items():
        types[int(key)] = ColumnType(kind, tuple(levels), tuple(codes), reason)
    return tuple(types)


def listed_reasons(names: Sequence[object], reasons: Sequence[str]) -> str:
    ignored = [f"{name} ({why})" for name, why in zip(names, reasons, strict=True) if why]
    return some(ignored, len(ignored), 10)


@contextmanager
def explaining_no_column(names: Names, types: Types) -> Iterator[None]:
    try:
        yield
    except _core.NoUsableColumn as error:
        codes = error.args
        reasons = list(map(_reason, codes, types or [ColumnType()] * len(codes), strict=True))
        seen = listed_reasons([repr(names.column(j)) for j in range(len(codes))], reasons)
        hint = " Embed texts first, or count their words." if "free text" in reasons else ""
        raise ValueError(f"X has no column that can be clustered: {seen}.{hint}") from None


def dense_centers(state: State) -> Array:
    """The core's (k, d) centres."""
    if "sparse_centers.starts" not in state:
        return np.asarray(state["centers"])
    lengths = np.diff(state["sparse_centers.starts"].astype(np.int64))
    centers = np.zeros((len(lengths), len(state["spreads"])))
    rows = np.repeat(np.arange(len(lengths)), lengths)
    centers[rows, state["sparse_centers.columns"]] = state["sparse_centers.values"]
    return centers
