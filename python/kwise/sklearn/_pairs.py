"""Pairs in an estimator, whose rows a pipeline or a fold may have dropped or moved."""

from typing import Any, NamedTuple

import numpy as np

from kwise._input.frames import as_column, is_pandas, objects
from kwise._input.names import as_index, plain
from kwise._input.pairs import locate, pair_ends
from kwise._input.per_row import aligned, labels_by_id
from kwise._typing import Array


class Known(NamedTuple):
    """What is known of a fit's rows, by position; and how much named other rows."""

    must_link: Array
    cannot_link: Array
    known_labels: Any
    n_skipped_pairs: int
    n_skipped_labels: int


def fit_ids(row_ids: Any, n_rows: int, index: Any) -> Any:
    """The ids of the rows: `row_ids`, or else the frame's index."""
    if row_ids is None:
        return index
    if is_pandas(row_ids, "Index") and len(row_ids) == n_rows:
        return row_ids
    return as_index(aligned("row_ids", as_column(row_ids), n_rows, None))


def _find(name: str, ids: Array, index: Any) -> Array:
    """Each id's row, or -1."""
    if len(ids) == 0:
        return np.empty(0, np.int64)
    if index is None:
        raise ValueError(
            f"{name} names rows by id, but X has none: a pipeline or a fold may have renumbered "
            "its rows. Also pass row_ids=X.index to fit, or row_ids=range(len(X)) if the ids are "
            "positions. In a pipeline that is <step>__row_ids."
        )
    rows, repeated = locate(ids, index)
    if repeated.any():
        item = plain(ids[repeated.argmax()])
        raise ValueError(f"{name} names {item!r}, but more than one row has that id.")
    return rows


def _refuse_if_none(name: str, kept: int, ids: Array, index: Any) -> None:
    if len(ids) and not kept:
        raise ValueError(
            f"Nothing in {name} lies within the rows of this fit. It names ids such as "
            f"{plain(ids[0])!r}, and the rows have ids such as {plain(index[0])!r}. Check row_ids."
        )


def by_position(must_link: Any, cannot_link: Any, labels: Any, n_rows: int, index: Any) -> Known:
    ends = {"must_link": must_link, "cannot_link": cannot_link}
    ends = {name: pair_ends(name, pairs) for name, pairs in ends.items()}
    found = [_find(name, ids, index).reshape(-1, 2) for name, ids in ends.items()]
    must, cannot = (pairs[(pairs >= 0).all(axis=1)] for pairs in found)
    kept = len(must) + len(cannot)
    _refuse_if_none("the pairs", kept, max(ends.values(), key=len), index)

    skipped_labels = 0
    # A part of the rows needs ids whether or not X has any.
    if (by_id := labels_by_id(labels, n_rows, ())) is not None:
        ids = as_column(list(by_id))
        rows = _find("known_labels", ids, index)
        inside = rows >= 0
        _refuse_if_none("known_labels", int(inside.sum()), ids, index)
        labels = dict(zip(rows[inside].tolist(), objects(by_id.values())[inside], strict=True))
        skipped_labels = len(rows) - len(labels)
    elif labels is not None:
        labels = aligned(
            "known_labels", labels, n_rows, index if is_pandas(index, "Index") else None
        )
    return Known(must, cannot, labels, sum(map(len, found)) - kept, skipped_labels)
