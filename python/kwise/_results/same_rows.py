"""A result on the rows of a table, which may or may not be the one that was clustered."""

from dataclasses import replace
from typing import Any

import numpy as np

from kwise._input.frames import is_pandas
from kwise._input.mixed import SparseTable
from kwise._input.names import Names, same_ids
from kwise._input.pairs import locate
from kwise._input.table import Table
from kwise._results.lineage import Earlier
from kwise._typing import Array
lazy from kwise._results.clustering import Clustering


def labels_and_rows(result: Clustering, table: Table | SparseTable) -> tuple[Array, Array | None]:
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


def _by_id(previous: Clustering, table: Table | SparseTable) -> Array:
    """-1 for a new row. An index that only counts the rows may name others in another table."""
    ids, old_ids, labels = table.names.index, previous._names.index, previous._array("labels")
    if ids is None or old_ids is None or is_pandas(ids, "RangeIndex") or len(labels) == 0:
        return np.full(len(table), -1)
    found = locate(np.asarray(ids), old_ids)[0]
    return np.where(found < 0, -1, labels[found])


def on_new_table(previous: Clustering, X: Any, table: Table | SparseTable) -> Earlier:
    """By its model, with -1 for its outliers; or by the rows' ids, if the model no longer fits."""
    try:
        rows = previous._table(X)
        if len(rows) != len(table):
            raise ValueError("only one of them is read as a log.")
        labels = previous._predict(rows)
        far = previous.is_outlier(replace(rows, names=Names(rows.names.columns)))
    except ValueError as error:
        if ((labels := _by_id(previous, table)) < 0).all():
            advice = "To match rows by id instead, index both tables by an id column."
            raise ValueError(f"previous cannot label the rows of X: {error} {advice}") from None
        return Earlier(labels, previous.sizes, previous._lasting_names)
    near = np.where(far, -1, labels)

    def keeps_all(found: Array) -> bool:
        counts = np.bincount(found[found >= 0], minlength=previous.n_clusters)
        return bool((10 * counts / len(found) > previous.sizes / previous.sizes.sum()).all())

    if far.mean() > 0.5 and not keeps_all(near):
        # The whole table has moved: a little, if its rows still spread over the clusters.
        by_id = _by_id(previous, table)
        near = by_id if (by_id >= 0).any() else labels if keeps_all(labels) else near
    return Earlier(near, previous.sizes, previous._lasting_names)
