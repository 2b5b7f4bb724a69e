"""Frames that show that their file was read with the wrong options."""

from typing import Any

import numpy as np

from kwise._input.frames import is_pandas
from kwise._input.names import Names
from kwise._input.table import Table

_SEPARATORS = (";", "\t", "|")


def require_parsed_file(X: Any, names: Names) -> None:
    for name in names.columns or ():
        for mark in _SEPARATORS if isinstance(name, str) else ():
            if mark in name and _is_full_of(mark, X[name], names):
                raise ValueError(
                    f"X has a column named {name[:60]!r}, so its file was read with the wrong "
                    f"separator. Read it with sep={mark!r}."
                )
    if is_pandas(X, "DataFrame") and _has_shifted(X):
        raise ValueError(
            f"The last column of X, {X.columns[-1]!r}, is empty, and its index looks like data. If "
            "the rows of its file end in a separator that the header lacks, read it with "
            "index_col=False. If not, drop that column or name the index."
        )


def _is_full_of(mark: str, column: Any, names: Names) -> bool:
    """Decimal commas push the first part of each line into the index."""
    cells = enumerate(column[:5])
    return 2 * sum(
        mark in f"{cell}{''.join(map(str, np.ravel(names.row(i))))}" for i, cell in cells
    ) > min(len(column), 5)


def require_no_totals(table: Table, numbers: list[int]) -> None:
    if len(table) < 6 or not numbers:
        return
    last, first = table.values[-1, numbers], table.values[:5, numbers]
    large = np.abs(last) > 3 * np.abs(np.nan_to_num(first)).mean(axis=0)
    with np.errstate(over="ignore", invalid="ignore"):
        totals = [
            j
            for j in np.array(numbers)[large][:20]
            if np.isclose(np.nansum(table.values[:-1, j]), table.values[-1, j], rtol=1e-4, atol=0)
            and np.count_nonzero(np.nan_to_num(table.values[:, j])) > 5
        ]
    if totals and 2 * len(totals) >= min(int(np.count_nonzero(last == last)), 20):
        raise ValueError(
            f"The last row of X, {table.names.row(len(table) - 1)!r}, holds the totals of the "
            f"others, as in column {table.names.column(totals[0])!r}. Drop it."
        )


def _has_shifted(frame: Any) -> bool:
    """pandas makes an index of the first column if the rows have more cells than the header."""
    index = frame.index
    if index.name is not None or index.nlevels > 1 or frame.shape[1] < 2 or frame.empty:
        return False
    if not frame.iloc[:, -1].isna().all():
        return False
    if index.dtype.kind == "f":
        return True
    # A resampled or concatenated frame repeats its row numbers.
    counts_rows = index.dtype.kind in "iu" and np.min(index) == 0 and index.nunique() >= 10
    return bool(not counts_rows and index.nunique() < len(index) / 2)
