"""SciPy's sparse arrays, read through their attributes, which are not trusted."""

from typing import Any

import numpy as np

from kwise._typing import Array


def _require(sound: Any, fault: str) -> None:
    if not sound:
        raise ValueError(f"The sparse matrix is damaged: {fault}.")


def _indices(values: Any, name: str, size: int, bound: int) -> Array:
    indices = np.asarray(values)
    _require(
        indices.dtype.kind in "iu" and indices.shape == (size,),
        f"its {name} are not {size} integers",
    )
    _require(
        size == 0 or (indices.min() >= 0 and indices.max() < bound),
        f"its {name} point outside its shape",
    )
    return indices


def without_padding(matrix: Any) -> Any:
    """CSR, CSC or COO. Blocks and diagonals are filled up with zeros, so there a zero is absent."""
    if matrix.format in ("csr", "csc", "coo"):
        return matrix
    cells = matrix.tocoo(copy=True)
    if matrix.format == "dia" or (matrix.format == "bsr" and matrix.blocksize != (1, 1)):
        cells.eliminate_zeros()
    return cells


def stored_cells(matrix: Any) -> tuple[Array, Array, Array]:
    """The rows, columns and values of the stored cells, repeats and zeros included."""
    if len(matrix.shape) != 2:
        raise ValueError(f"The sparse array must be 2-D, but it has shape {matrix.shape}.")
    matrix = without_padding(matrix)
    values = np.asarray(matrix.data)
    _require(values.ndim == 1, "its values are not a flat array")
    if values.dtype.kind not in "biuf":
        raise ValueError(f"The sparse matrix holds {values.dtype.name} values, not real numbers.")
    if matrix.format == "coo":
        rows = _indices(matrix.row, "row indices", len(values), matrix.shape[0])
        return rows, _indices(matrix.col, "column indices", len(values), matrix.shape[1]), values

    lines, across = matrix.shape if matrix.format == "csr" else matrix.shape[::-1]
    starts = _indices(matrix.indptr, "index pointers", lines + 1, len(values) + 1).astype(np.int64)
    lengths = np.diff(starts)
    _require(starts[0] == 0 and (lengths >= 0).all(), "its index pointers do not ascend from 0")
    inner = _indices(np.ravel(matrix.indices)[: starts[-1]], "indices", starts[-1], across)
    outer = np.repeat(np.arange(lines, dtype=np.min_scalar_type(lines)), lengths)
    rows, columns = (outer, inner) if matrix.format == "csr" else (inner, outer)
    return rows, columns, values[: starts[-1]]


def compressed_rows(matrix: Any) -> tuple[Array, Array, Array]:
    """The row starts, columns and values, in the core's types."""
    rows, columns, values = stored_cells(matrix)
    if matrix.shape[1] > 2**25:
        raise ValueError(f"X has {matrix.shape[1]:,} columns, but the limit is {2**25:,}.")
    if matrix.format != "csr":
        order = np.argsort(rows, kind="stable")
        columns, values = columns[order], values[order]
    starts = np.zeros(matrix.shape[0] + 1, np.uintp)
    np.cumsum(np.bincount(rows, minlength=matrix.shape[0]), out=starts[1:], dtype=np.uintp)
    return starts, columns.astype(np.uint32), np.ascontiguousarray(values, np.float64)
