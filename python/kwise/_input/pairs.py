"""Must-link and cannot-link pairs."""

from collections.abc import Iterable, Sized
from numbers import Real
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.names import as_column, objects, plain
from kwise._input.table import as_frame
from kwise._typing import Array


def as_pairs(must_link: Any, cannot_link: Any, n_rows: int, index: Any) -> _core.Pairs:
    """Pairs hold labels of `index`, or positions if that is None."""
    return _core.Pairs(
        _positions("must_link", must_link, n_rows, index),
        _positions("cannot_link", cannot_link, n_rows, index),
    )


def _ends(name: str, pairs: Any) -> Array:
    """The ids a0, b0, a1, b1, ..."""
    wrong_shape = f"{name} must hold pairs of rows, as in [(0, 5), (2, 7)], but it has"
    if (frame := as_frame(pairs)) is not None:
        pairs = frame.rows()
    if isinstance(pairs, np.ndarray) and pairs.ndim == 2 and pairs.size:
        if pairs.shape[1] != 2:
            raise ValueError(f"{wrong_shape} shape {pairs.shape}.")
        return pairs.ravel()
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
    ends = np.empty(0) if pairs is None else _ends(name, pairs)
    if ends.size == 0:
        return np.empty((0, 2), np.uint64)

    def refuse(faulty: Array, reason: str) -> None:
        if faulty.any():
            at = int(faulty.argmax())
            pair = plain(tuple(ends[at - at % 2 :][:2]))
            raise ValueError(f"{name} has the pair {pair!r}, but {plain(ends[at])!r} {reason}.")

    if index is None:
        if ends.dtype.kind not in "iuf":
            numeric = [isinstance(end, Real) and not isinstance(end, bool) for end in ends]
            refuse(~np.array(numeric), "is no row position, and only a pandas frame has row ids")
        found = ends.astype(np.float64)
        refuse(found != np.floor(found), "is not a whole number")
        refuse(
            (found < 0) | (found >= n_rows), f"is not a row of X, which has rows 0 to {n_rows - 1}"
        )
    else:
        found, repeated = locate(ends, index)
        refuse(found < 0, "is not in the index of X (pairs name index labels, not positions)")
        refuse(repeated, "occurs more than once in the index of X")
    positions = found.astype(np.uint64)
    if name == "cannot_link":
        refuse(
            np.repeat(positions[::2] == positions[1::2], 2), "is always in a cluster with itself"
        )
    return positions.reshape(-1, 2)


def locate(ids: Array, index: Any) -> tuple[Array, Array]:
    """Each id's first position in a pandas index, or -1; and whether it occurs there again."""
    wanted = objects(ids) if index.nlevels > 1 else ids
    if index.is_unique:
        return index.get_indexer(wanted), np.zeros(len(ids), bool)
    firsts = np.flatnonzero(~index.duplicated())
    found = index[firsts].get_indexer(wanted)
    positions = np.where(found < 0, -1, firsts[found])
    return positions, (found >= 0) & index.duplicated(keep=False)[positions]
