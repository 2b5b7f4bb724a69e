"""Frames that show that their file was read with the wrong options."""

from typing import Any

import numpy as np

from kwise._input.frames import is_pandas
from kwise._input.names import Names

_SEPARATORS = (";", "\t", "|")


def require_parsed_file(X: Any, names: Names) -> None:
    for name in names.columns or ():
        for mark in _SEPARATORS if isinstance(name, str) else ():
            if mark in name and (len(names.columns) == 1 or _is_full_of(mark, name, X[name])):
                raise ValueError(
                    f"X has a column named {name[:60]!r}, so its file was read with the wrong "
                    f"separator. Read it with sep={mark!r}."
                )
    if is_pandas(X, "DataFrame") and _has_shifted(X):
        raise ValueError(
            f"The last column of X, {X.columns[-1]!r}, is empty, and its index holds data: the "
            "rows of its file end in a separator that the header lacks. Read it with "
            "index_col=False."
        )


def _is_full_of(mark: str, name: str, column: Any) -> bool:
    return name.count(mark) > 1 and all(mark in str(cell) for cell in column[:5])


def _has_shifted(frame: Any) -> bool:
    """pandas makes an index of the first column if the rows have more cells than the header."""
    index = frame.index
    if index.name is not None or index.nlevels > 1 or frame.shape[1] < 2 or frame.empty:
        return False
    if not frame.iloc[:, -1].isna().all():
        return False
    if index.dtype.kind == "f":
        return True
    # A resampled or concatenated frame repeats row numbers, but has many of them.
    numbers = index.dtype.kind in "iu" and np.min(index) <= 2
    return bool(index.nunique() < len(index) / (20 if numbers else 2))
