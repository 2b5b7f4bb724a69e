"""Must-link and cannot-link pairs."""

from collections import Counter
from collections.abc import Callable, Iterable, Sized
from numbers import Real
from typing import Any

import numpy as np

from kwise._input.frames import as_column, data_frame, is_a, native_table, objects
from kwise._input.names import plain
from kwise._typing import Array


def as_pairs(must_link: Any, cannot_link: Any, n_rows: int, index: Any) -> tuple[Array, Array]:
    """Both kinds as positions. They are given as labels of `index`, unless that is None."""
    return (
        _positions("must_link", must_link, n_rows, index),
        _positions("cannot_link", cannot_link, n_rows, index),
    )


def pair_ends(name: str, pairs: Any) -> Array:
    """The ids a0, b0, a1, b1, ..."""
    wrong_shape = f"{name} must hold pairs of rows, as in [(0, 5), (2, 7)], but it has"
    if pairs is None:
        return np.empty(0)
    pairs = native_table(pairs)
    if (frame := data_frame(pairs)) is not None:
        pairs = frame.rows()
    elif is_a(pairs, "pyarrow", "Array") or is_a(pairs, "pyarrow", "ChunkedArray"):
        pairs = pairs.to_pylist()
    if isinstance(pairs, np.ndarray) and pairs.ndim == 2 and pairs.size:
        if pairs.shape[1] != 2:
            raise ValueError(f"{wrong_shape} shape {pairs.shape}.")
        return as_column(np.ravel(pairs))
    if isinstance(pairs, str) or not isinstance(pairs, Iterable):
        raise TypeError(f"{wrong_shape} the value {pairs!r}.")
    ends: list[Any] = []
    for pair in pairs:
        if type(pair) is not tuple and (
            isinstance(pair, str | bytes) or not isinstance(pair, Sized)
        ):
            pair = (pair,)
        if len(pair) != 2:
            raise ValueError(f"{wrong_shape} the entry {plain(tuple(pair))!r}.")
        ends.extend(pair)
    return as_column(ends)


def _positions(name: str, pairs: Any, n_rows: int, index: Any) -> Array:
    ends = pair_ends(name, pairs)

    def pair_at(at: int) -> str:
        return f"the pair {plain(tuple(ends[at - at % 2 :][:2]))!r}"

    positions = row_positions(name, ends, n_rows, index, pair_at).reshape(-1, 2)
    if name == "cannot_link" and (selves := positions[:, 0] == positions[:, 1]).any():
        pair = pair_at(2 * int(selves.argmax()))
        raise ValueError(f"{name} has {pair}, but a row is always in a cluster with itself.")
    return positions


def row_positions(
    name: str, ids: Array, n_rows: int, index: Any, entry: Callable[[int], str]
) -> Array:
    """The rows that the ids name. `entry` describes where an id stands in the argument `name`."""

    def refuse(faulty: Array, reason: str) -> None:
        if faulty.any():
            at = int(faulty.argmax())
            raise ValueError(f"{name} has {entry(at)}, but {plain(ids[at])!r} {reason}.")

    if index is not None and len(ids):
        found, repeated = locate(ids, index)
        refuse(found < 0, "is not in the index of X (rows go by index label, not by position)")
        refuse(repeated, "occurs more than once in the index of X")
        return found.astype(np.uint64)
    if ids.dtype.kind not in "iuf":
        numeric = [isinstance(item, Real) and not isinstance(item, bool) for item in ids]
        refuse(~np.array(numeric, bool), "is no row position, and only a pandas frame has row ids")
    found = ids.astype(np.float64)
    refuse(found != np.floor(found), "is not a whole number")
    refuse((found < 0) | (found >= n_rows), f"is not a row of X, which has rows 0 to {n_rows - 1}")
    return found.astype(np.uint64)


def locate(ids: Array, index: Any) -> tuple[Array, Array]:
    """Each id's first position in an index, or -1; and whether it occurs there again."""
    if isinstance(index, np.ndarray):
        keys, asked = index.tolist(), ids.tolist()
        first = {key: row for row, key in reversed(list(enumerate(keys)))}
        counts = Counter(keys)
        rows = np.array([first.get(key, -1) for key in asked], np.int64)
        return rows, np.array([counts[key] > 1 for key in asked], bool)
    wanted = objects(ids) if index.nlevels > 1 else ids
    if index.is_unique:
        return index.get_indexer(wanted), np.zeros(len(ids), bool)
    firsts = np.flatnonzero(~index.duplicated())
    found = index[firsts].get_indexer(wanted)
    positions = np.where(found < 0, -1, firsts[found])
    return positions, (found >= 0) & index.duplicated(keep=False)[positions]
