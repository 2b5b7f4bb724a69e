"""Silhouettes."""

from dataclasses import dataclass, field
from typing import Any

from kwise import _core
from kwise._input.frames import data_frame, record_names
from kwise._input.options import optional_count
from kwise._input.pairs import as_pairs
from kwise._input.per_row import as_labels
from kwise._input.run import running
from kwise._input.table import as_table
from kwise._results.base import Frozen
from kwise._typing import Array, Progress, Seed


@dataclass(frozen=True, eq=False)
class Silhouette(Frozen):
    """A silhouette score, from -1 to 1."""

    score: float
    """For the whole labeling. Higher is better."""
    samples: Array = field(repr=False)
    """One value per row; NaN for the rows outside a sample."""
    error: float
    """The standard error of a sampled score, or else 0."""


def silhouette(
    X: Any,
    labels: Any,
    *,
    sample_size: int | None = None,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Silhouette:
    """The silhouette of a labeling, as scikit-learn defines it.

    Parameters
    ----------
    X : table of shape (n, d)
    labels : array of shape (n,)
        Numbers, strings or any other values.
    sample_size : int, optional
        Score about this many rows, drawn from every cluster, against all rows.

    Examples
    --------
    >>> import kwise
    >>> round(kwise.silhouette([[0], [1], [9], [10]], ["a", "a", "b", "b"]).score, 3)
    0.889
    """
    return silhouettes(
        X,
        [labels],
        sample_size=sample_size,
        random_state=random_state,
        n_threads=n_threads,
        progress=progress,
    )[0]


def silhouettes(
    X: Any,
    labelings: Any,
    *,
    sample_size: int | None = None,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> list[Silhouette]:
    """The silhouettes of several labelings of shape (n,), from one pass over the distances."""
    table = as_table(X)
    if (frame := data_frame(labelings)) is not None:
        labelings = [column.to_native() for column in frame.iter_columns()]
    elif (names := record_names(labelings)) is not None:
        labelings = [labelings[name] for name in names]
    given = list(labelings)
    codes = [
        as_labels("labels" if len(given) == 1 else f"labelings[{i}]", labels, table)
        for i, labels in enumerate(given)
    ]
    size = optional_count("sample_size", sample_size)
    with running(table.names, random_state, n_threads, progress) as run:
        return [Silhouette(*found) for found in _core.silhouettes(table.view, codes, size, run)]


def constrained_silhouette(
    X: Any,
    labels: Any,
    *,
    must_link: Any = None,
    cannot_link: Any = None,
    sample_size: int | None = None,
    random_state: Seed = 0,
    n_threads: int | None = None,
    progress: Progress = None,
) -> Silhouette:
    """The silhouette clipped at 0 and weighted by how well the labels keep the pairs.

    Pairs have shape (p, 2), and hold index labels if X is a pandas frame, or else positions.
    `samples` holds the weighted values, whose mean is the score.
    """
    table = as_table(X)
    codes = as_labels("labels", labels, table)
    pairs = _core.Pairs(*as_pairs(must_link, cannot_link, len(table), table.names.index))
    size = optional_count("sample_size", sample_size)
    with running(table.names, random_state, n_threads, progress) as run:
        return Silhouette(*_core.constrained_silhouette(table.view, codes, pairs, size, run))
