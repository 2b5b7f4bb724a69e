"""Values given row by row: labels and weights."""

import sys
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from kwise import _core
from kwise._input.frames import as_column, is_pandas, native_table, objects
from kwise._input.mixed import SparseTable
from kwise._input.names import as_index, is_missing, plain
from kwise._input.pairs import row_positions
from kwise._input.table import Table
from kwise._typing import Array


def aligned(name: str, values: Any, n_rows: int, index: Any) -> Array:
    """One value per row. A Series beside a pandas frame is matched by index, as pandas would."""
    values = native_table(values)
    if is_pandas(values, "Series") and isinstance(index, np.ndarray):
        index = as_index(index)
    if is_pandas(values, "Series") and index is not None and not values.index.equals(index):
        numbered = values.index.equals(sys.modules["pandas"].RangeIndex(len(values)))
        # An index that repeats, as after a concat, cannot mean one value for each of 0 to n - 1.
        by_id = index.isin(values.index).all() and (index.is_unique or not numbered)
        if values.index.is_unique and by_id:
            values = values.reindex(index)
        elif not numbered:
            raise ValueError(
                f"{name} is a Series whose index does not match that of X. "
                f"Pass {name}.to_numpy() to match them by position."
            )
    column = as_column(values)
    if column.shape != (n_rows,):
        raise ValueError(f"{name} has shape {column.shape}, but X has {n_rows} rows.")
    return column


def as_weights(weights: Any, n_rows: int, index: Any) -> Array:
    if weights is None:
        return np.empty(0)
    column = aligned("sample_weight", weights, n_rows, index)
    try:
        return column.astype(np.float64, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(f"sample_weight must hold a number for each row: {error}") from None


def codes_of(column: Array) -> Array:
    """0, 1, ... for equal values of any kind, and -1 for missing ones."""
    if column.dtype.kind in "OT":
        known: dict[Any, int] = {}
        codes = [-1 if is_missing(v) else known.setdefault(v, len(known)) for v in column]
        return np.array(codes, np.int32)
    return np.where(column != column, -1, np.unique(column, return_inverse=True)[1]).astype(
        np.int32
    )


def as_labels(name: str, labels: Any, table: Table | SparseTable) -> Array:
    column = aligned(name, labels, len(table), table.names.index)
    if (
        column.dtype.kind in "iu"
        and len(column)
        and column.min() > -(2**31)
        and column.max() < 2**31
    ):
        return column.astype(np.int32, copy=False)
    codes = codes_of(column)
    if (codes < 0).any():
        row = table.names.row(int(codes.argmin()))
        raise ValueError(f"{name} is missing at row {row!r}. Label or drop such rows first.")
    return codes


def labels_by_id(labels: Any, n_rows: int, index: Any) -> dict[Any, Any] | None:
    """Known labels that name their rows, or None if there is one for each row."""
    partial = is_pandas(labels, "Series") and index is not None and len(labels) != n_rows
    return dict(labels.items()) if partial or isinstance(labels, Mapping) else None


class KnownLabels(NamedTuple):
    rows: Array
    codes: Array
    names: dict[int, str]
    """By code."""


def as_known_labels(labels: Any, n_rows: int, index: Any) -> KnownLabels:
    """From one value per row or from a mapping by row id."""
    if labels is None:
        return KnownLabels(np.empty(0, np.uint64), np.empty(0, np.int32), {})
    if (by_id := labels_by_id(labels, n_rows, index)) is not None:
        rows = row_positions(
            "known_labels", as_column(list(by_id)), n_rows, index, lambda at: "a label"
        )
        order = np.argsort(rows)
        rows, column = rows[order], objects(by_id.values())[order]
    else:
        rows, column = (
            np.arange(n_rows, dtype=np.uint64),
            aligned("known_labels", labels, n_rows, index),
        )
    codes = codes_of(column)
    if column.dtype.kind in "OUT":
        codes[[isinstance(label, str) and not label.strip() for label in column]] = -1
    if len(codes) == n_rows and (codes >= 0).all() and column.dtype.kind in "ifO":
        codes[column == -1] = -1  # scikit-learn's mark, where the caller has no other.
    names = {
        int(code): str(int(label) if isinstance(label, float) and label.is_integer() else label)
        for code, first in zip(*np.unique(codes, return_index=True), strict=True)
        if code >= 0 and (label := plain(column[first])) is not None
    }
    return KnownLabels(rows[codes >= 0], codes[codes >= 0], names)


def with_known_labels(
    pairs: tuple[Array, Array], labels: Any, n_rows: int, index: Any
) -> tuple[tuple[Array, Array], KnownLabels]:
    """The pairs, with those that follow from the known labels; and those labels."""
    known = as_known_labels(labels, n_rows, index)
    if labels is None:
        return pairs, known
    must, cannot = (known.rows[ends] for ends in _core.pairs_from_labels(known.codes))
    return (np.concatenate([pairs[0], must]), np.concatenate([pairs[1], cannot])), known
