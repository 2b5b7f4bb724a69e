"""A Dask collection as blocks of rows, and the graphs that run over them."""

import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import dask
import dask.array as da
import numpy as np

from kwise import _core
from kwise._input.column_types import ColumnType, names_an_id
from kwise._input.frames import is_a, is_dask, is_pandas
from kwise._input.mixed import Reader, Types, as_column_weights, as_typed_table
from kwise._input.per_row import aligned, as_weights
from kwise._input.run import as_threads
from kwise._input.table import as_table, needed
from kwise._typing import Array, State
from kwise.dask import _tasks

_FAN_IN = 16
_TYPE_ROWS = 100_000


def _task(function: Callable[..., Any], *arguments: Any) -> Any:
    return dask.delayed(function, pure=False)(*arguments)


def _shared(value: Any) -> Any:
    """One copy in the graph for all tasks, which Dask need not look into."""
    return dask.delayed(value, traverse=False, pure=False)


def _tree(merge: Callable[..., Any], parts: list[Any], *first: Any) -> Any:
    """A tree that depends only on the number of blocks, so that every run adds in one order."""
    while len(parts) > 1:
        parts = [
            _task(merge, *first, *parts[i : i + _FAN_IN]) for i in range(0, len(parts), _FAN_IN)
        ]
    return parts[0]


class Blocks:
    def __init__(
        self, X: Any, n_threads: int | None, columns: Any = None, reader: Reader | None = None
    ) -> None:
        if not is_dask(X):
            raise TypeError(
                f"X is a {type(X).__name__}, not a Dask array or data frame. "
                "Use kwise's own functions for it."
            )
        if getattr(X, "ndim", None) != 2:
            raise ValueError(
                f"X must be 2-D (rows by columns), but it is {getattr(X, 'ndim', 1)}-D."
            )
        self.columns: Any = None
        if is_a(X, "xarray", "DataArray"):
            if (across := X.dims[1]) in X.indexes:
                self.columns = needed(X, X.indexes[across], columns)
                X = X.sel({across: list(self.columns)})
            X = X.data
        self._is_array = isinstance(X, da.Array)
        if self._is_array:
            self._X = X if X.numblocks[1] == 1 else X.rechunk({1: -1})
        else:
            self.columns = needed(X, X.columns, reader.columns_in(X.columns) if reader else columns)
            self._X = X if self.columns == tuple(X.columns) else X[list(self.columns)]
        self.read: Callable[[Any], Any] = reader or partial(as_table, columns=self.columns)
        self._blocks = self._delayed(optimize=True)
        self._weights: list[Any] = [None] * len(self._blocks)
        self._n_threads = 1 if n_threads is None else as_threads(n_threads) or -1

    def _delayed(self, optimize: bool) -> list[Any]:
        blocks = self._X.to_delayed(optimize_graph=optimize)
        return list(np.ravel(blocks) if self._is_array else blocks)

    @cached_property
    def _starts(self) -> Array:
        """Each block's first row, and then the number of rows. A frame is read for them."""
        lengths = self._X.chunks[0] if self._is_array else [np.nan]
        if np.isnan(lengths).any():
            lengths = dask.compute(*(_task(len, block) for block in self._blocks))
        return np.cumsum([0, *lengths], dtype=np.int64)

    def __len__(self) -> int:
        return int(self._starts[-1])

    def by_position(self, name: str, values: Any) -> Any:
        """A full pandas Series beside a frame is matched by index, as it is in memory."""
        if self._is_array or not is_pandas(values, "Series") or len(values) != len(self):
            return values
        first, *rest = dask.compute(*(block.index for block in self._blocks))
        return aligned(name, values, len(self), first.append(rest))

    def weigh(self, weights: Any) -> None:
        if hasattr(weights, "to_dask_array"):
            # Unless it is optimised first, its partitions may be fused after they are counted.
            lazy = weights.optimize().to_dask_array(lengths=True)
        elif is_dask(weights):
            lazy = da.asarray(weights)
        else:
            weights = self.by_position("sample_weight", weights)
            lazy = da.asarray(as_weights(weights, len(self), None))
        if lazy.shape != (len(self),):
            raise ValueError(f"sample_weight has shape {lazy.shape}, but X has {len(self)} rows.")
        self._weights = list(lazy.rechunk((tuple(np.diff(self._starts).tolist()),)).to_delayed())

    def infer_types(self, column_weights: Any) -> tuple[Types, Array]:
        """Types and weights for the columns, from a sample. Blocks are then read as those types."""
        if self._is_array:
            keys = self.columns or range(self._X.shape[1])
            return (), as_column_weights({} if column_weights is None else column_weights, keys)
        sample = self._X._meta_nonempty
        plain = all(dtype.kind in "biuf" for dtype in sample.dtypes)
        if len(self) and (not plain or any(map(names_an_id, self.columns))):
            rows = np.random.default_rng(0).choice(len(self), min(len(self), _TYPE_ROWS), False)
            sample = sys.modules["pandas"].concat(self._pick(_tasks.raw_rows, np.sort(rows)))
        typed = as_typed_table(sample, {} if column_weights is None else column_weights)
        types = typed.types or (ColumnType(),) * len(typed.weights)
        unread = ColumnType(ignored="weight 0")
        self.read = Reader(
            self.columns,
            tuple(t if w else unread for t, w in zip(types, typed.weights, strict=True)),
        )
        return types, typed.weights

    def for_core(self, allow_missing: bool = False) -> _core.BlockSource:
        """Makes the first pass, which checks and summarises every block."""
        if len(self) == 0:
            raise ValueError("X is empty: it has 0 rows.")
        summaries = [self._on_block(_tasks.summarize, i, allow_missing) for i in self._filled]
        return _core.BlockSource(
            len(self), _tree(_tasks.merge_summaries, summaries).compute(), self._gather, self._step
        )

    def labels(self, state: State, fixed: tuple[Array, Array] | None = None) -> Any:
        """The model's lazy labels, but for those that are fixed at some ascending rows."""
        model = {name: value for name, value in state.items() if name.startswith("model.")}
        rows, labels = fixed or (np.empty(0, np.int64), np.empty(0, np.int32))
        if not self._is_array:
            return self._frame_labels(model, rows, labels)
        shared, parts = _shared(model), []
        # Dask optimises a lazy array when it is computed. Doing so twice would give the fit's keys
        # other tasks, on which a scheduler that still remembers them fails or hangs.
        for i, block in enumerate(self._delayed(optimize=False)):
            inside, own = self._within(i, rows) if len(rows) else (slice(0), rows)
            place = _shared(_tasks.Place(i, 0, self.read, self._n_threads))
            part = _task(_tasks.label, block, place, shared, (own, labels[inside]))
            parts.append(da.from_delayed(part, (self._X.chunks[0][i],), np.int32))
        return da.concatenate(parts)

    def _frame_labels(self, model: State, rows: Array, labels: Array) -> Any:
        """Dask ties two collections partition by partition only if one is mapped from the other;
        else it aligns them on an index that may repeat. It may also fuse or skip partitions, so a
        fixed label finds its row by index and values, and not by position."""
        keys = np.concatenate(self._pick(_tasks.row_keys, rows)) if len(rows) else rows
        place = _tasks.Place(None, 0, self.read, self._n_threads)
        return self._X.map_partitions(
            _tasks.FrameLabels(place, model, keys, labels), meta=("cluster", np.int32)
        )

    @property
    def _filled(self) -> list[int]:
        return list(map(int, np.flatnonzero(np.diff(self._starts))))

    def _on_block(self, function: Callable[..., Any], i: int, *more: Any) -> Any:
        place = _tasks.Place(i, int(self._starts[i]), self.read, self._n_threads)
        return _task(function, self._blocks[i], self._weights[i], place, *more)

    def _within(self, i: int, rows: Array) -> tuple[slice, Array]:
        """Which of the ascending rows lie in block i, and where in it."""
        rows = rows.view(np.int64)
        inside = slice(*np.searchsorted(rows, self._starts[i : i + 2]))
        return inside, rows[inside] - self._starts[i]

    def _pick(self, function: Callable[..., Any], rows: Array) -> Any:
        """Runs a task on each block's share of the ascending rows."""
        wanted = {i: self._within(i, rows)[1] for i in self._filled}
        return dask.compute(
            *(self._on_block(function, i, own) for i, own in wanted.items() if len(own))
        )

    def _gather(self, rows: Array) -> tuple[Array, Array]:
        parts = self._pick(_tasks.take, rows)
        values, weights = zip(*parts, strict=True)
        return np.concatenate(values), np.concatenate(weights)

    def _step(self, request: State) -> State:
        shared = _shared(request)
        sums: State = _tree(
            _tasks.merge_sums,
            [self._on_block(_tasks.step, i, shared) for i in self._filled],
            shared,
        ).compute()
        return sums
