"""What runs on the workers: each task takes one block, or merges a few results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np
lazy import pandas as pd

from kwise import _core
from kwise._input.frames import is_pandas
from kwise._input.pairs import locate
from kwise._input.run import running
from kwise._typing import Array, State


class Place(NamedTuple):
    """Where a block lies in the table, and how to read it."""

    number: int | None
    first_row: int
    read: Callable[[Any], Any]
    """Makes a table of a block."""
    n_threads: int


@contextmanager
def _reading(block: Any, place: Place) -> Iterator[tuple[_core.View, _core.Run]]:
    try:
        table = place.read(block)
        with running(table.names, n_threads=place.n_threads, progress=False) as run:
            yield table.view, run
    except ValueError as error:
        if place.number is None:
            raise
        raise ValueError(f"In block {place.number}: {error}") from None


def _floats(weights: Any) -> Array:
    return np.empty(0) if weights is None else np.asarray(weights, np.float64)


def summarize(block: Any, weights: Any, place: Place, allow_missing: bool) -> State:
    with _reading(block, place) as (view, run):
        return _core.summarize_block(view, _floats(weights), allow_missing, run)


def merge_summaries(*summaries: State) -> State:
    return reduce(_core.merge_summaries, summaries)


def step(block: Any, weights: Any, place: Place, request: State) -> State:
    with _reading(block, place) as (view, run):
        return _core.block_step(view, place.first_row, request, _floats(weights), run)


def merge_sums(request: State, *sums: State) -> State:
    return reduce(partial(_core.merge_sums, request), sums)


def raw_rows(block: Any, weights: Any, place: Place, rows: Array) -> Any:
    return block.iloc[rows] if is_pandas(block, "DataFrame") else block[rows]


def take(block: Any, weights: Any, place: Place, rows: Array) -> tuple[Array, Array]:
    values = place.read(raw_rows(block, weights, place, rows)).values
    return values, _floats(None if weights is None else weights[rows])


def label(block: Any, place: Place, model: State, fixed: tuple[Array, Array]) -> Array:
    labels = np.empty(0, np.int32)
    if len(block):
        with _reading(block, place) as (view, run):
            labels = _core.Model(model).predict(view, run)
    labels[fixed[0]] = fixed[1]
    return labels


def row_keys(block: Any, weights: Any, place: Place, rows: Any) -> Array:
    """A hash of the index label and the values of some rows of a frame."""
    return np.asarray(pd.util.hash_pandas_object(block.iloc[rows]))


@dataclass(frozen=True, eq=False)
class FrameLabels:
    """Labels a partition of a frame. The rows with the given keys take the given labels."""

    place: Place
    model: State
    keys: Array
    labels: Array

    def __call__(self, block: Any) -> Any:
        rows = found = np.empty(0, np.int64)
        if len(self.keys):
            found = locate(row_keys(block, None, self.place, slice(None)), pd.Index(self.keys))[0]
            rows = np.flatnonzero(found >= 0)
        labels = label(block, self.place, self.model, (rows, self.labels[found[rows]]))
        return pd.Series(labels, index=block.index, name="cluster")
