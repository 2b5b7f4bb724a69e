"""Ids of any type, as consecutive codes."""

from typing import Any

import numpy as np

from kwise._input.frames import as_column, is_pandas, objects
from kwise._input.per_row import codes_of
from kwise._typing import Array

MISSING = np.iinfo(np.uint32).max


def _from_small_integers(ids: Array) -> tuple[Array, Array] | None:
    """By a table over the ids' range, which needs no sort."""
    if ids.dtype.kind not in "iu" or len(ids) == 0:
        return None
    low, high = min(int(ids.min()), 0), int(ids.max())
    if high - low > 2 * len(ids) + 1000:
        return None
    offsets = ids.astype(np.int64) - low if low else ids
    present = np.zeros(high - low + 1, bool)
    present[offsets] = True
    codes = present.cumsum(dtype=np.uint32) - np.uint32(1)
    return codes[offsets], (np.flatnonzero(present) + low).astype(ids.dtype)


def _sorted(codes: Array, ids: Array) -> tuple[Array, Array]:
    """Ascending ids, where they can be compared, make a result independent of the log's order."""
    try:
        order = np.argsort(ids)
    except TypeError:
        order = np.argsort([repr(item) for item in ids])
    ranks = np.full(len(ids) + 1, MISSING, np.uint32)
    ranks[order] = np.arange(len(ids))
    return ranks[codes], ids[order]


def factorize(column: Any) -> tuple[Array, Array]:
    """A code per entry of an array or series, or MISSING; and the distinct ids."""
    if is_pandas(column, "Series") and column.dtype.kind not in "iu":
        codes, ids = column.factorize()
        return _sorted(codes, np.asarray(ids))
    column = as_column(column)
    if found := _from_small_integers(column):
        return found
    codes = codes_of(column)
    examples = np.zeros(codes.max(initial=-1) + 2, np.int64)
    examples[codes] = np.arange(len(codes))
    return _sorted(codes, column[examples[:-1]])


def recode(ids: Array, known: Array) -> Array:
    """Each id's position among the known ones; unknown ids follow those, in their order."""
    positions = {item: code for code, item in enumerate(objects(known))}
    return np.array(
        [positions.setdefault(item, len(positions)) for item in objects(ids)], np.uint32
    )
