"""A result on the rows of a table, which may or may not be the one that was clustered."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from kwise._input.frames import is_pandas
from kwise._input.mixed import SparseTable
from kwise._input.names import Names, same_ids
from kwise._input.pairs import locate
from kwise._input.table import Table
from kwise._results.lineage import Earlier
from kwise._typing import Array

if TYPE_CHECKING:
    from kwise._results.clustering import Clustering


def labels_and_rows(result: "Clustering", table: Table | SparseTable) -> tuple[Array, Array | None]:
    """Each row's label and, if X is the table that was clustered, its position there."""
    labels, index = result._array("labels"), result._names.index
    predicted = result._predict(table)
    if len(table) != len(labels):
        return predicted, None
    rows = np.arange(len(labels))
    ids = table.names.index
    if ids is not None and index is not None and not same_ids(index, ids):
        found = locate(np.asarray(ids), index)[0]
        return (labels[found], found) if np.array_equal(np.sort(found), rows) else (predicted, None)
    # Positions alone cannot tell another table of the same length, but the labels can.
    same = predicted == labels
    for kind in ("must_link", "cannot_link"):
        same[result._array(f"report.pairs.{kind}")] = True
    return (labels, rows) if same.all() else (predicted, None)


def on_new_table(previous: "Clustering", X: Any, table: Table | SparseTable) -> Earlier:
    """By its model or, if X no longer has that model's columns, by the rows' ids."""
    try:
        rows = previous._table(X)
        if len(rows) != len(table):
            raise ValueError("only one of them is read as a log.")
        labels = previous._predict(rows)
        far = previous.is_outlier(replace(rows, names=Names(rows.names.columns)))
    except ValueError as error:
        ids, old_ids = table.names.index, previous._names.index
        # An index that only counts the rows may name other rows in another table.
        has_ids = ids is not None and old_ids is not None and not is_pandas(ids, "RangeIndex")
        found = locate(np.asarray(ids), old_ids)[0] if has_ids else np.array([-1])
        if (found < 0).all():
            raise ValueError(f"previous cannot label the rows of X: {error}") from None
        labels, far = np.where(found < 0, -1, previous._array("labels")[found]), found < 0
    # If most rows are outliers, the whole table has shifted.
    placed = labels if far.mean() > 0.5 else np.where(far, -1, labels)
    return Earlier(labels, placed, previous.sizes, previous._lasting_names)
