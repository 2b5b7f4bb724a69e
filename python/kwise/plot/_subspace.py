"""The rows in the subspace that separates the clusters."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from kwise._input.table import Table
from kwise._results.clustering import Clustering
from kwise._results.columns import column_label
from kwise._results.coupling import power_names
from kwise._results.same_rows import labels_and_rows
from kwise._typing import Array
from kwise.plot._points import draw_points, draw_sample, label_clusters
from kwise.plot._style import axes_or_new, require, text

_MOST_PAIRS = 300
_PAIR_LOOKS: list[tuple[str, str, dict[str, Any]]] = [
    ("pairs", "", {"colors": "0.6", "linewidths": 0.6, "alpha": 0.6, "zorder": 1}),
    ("violated_pairs", "broken ", {"colors": "red", "linewidths": 1.6, "zorder": 4}),
]


def subspace(
    result: Clustering,
    X: Any,
    *,
    ax: Axes | None = None,
    loadings: int = 5,
    pairs: bool = True,
    max_points: int = 20_000,
) -> Axes:
    """The rows of X along the first two components, with the columns that weigh most in them.

    With one component, each cluster gets a strip. If X is the table that was clustered, the pairs
    are drawn too, and broken ones in red. Above `max_points` rows, each cluster is sampled.
    """
    require(result, Clustering)
    ax = axes_or_new(ax, (7.5, 5.5))
    table = result._table(X)
    labels, rows = labels_and_rows(result, table)
    rng = np.random.default_rng(0)
    points = result.transform(table)[:, :2].astype(np.float64)
    dimensions = points.shape[1]
    first = next((j for j, column in enumerate(result._types) if not column.ignored), 0)
    if dimensions == 0:
        cells = table.values[:, first:] if isinstance(table, Table) else result._as_clustered(table)
        points = cells[:, :1].astype(np.float64)
    if dimensions < 2:
        points = np.c_[points, labels + rng.uniform(-0.3, 0.3, len(labels))]

    drawn = draw_sample(ax, labels, max_points)
    draw_points(ax, points[drawn], labels[drawn], result.n_clusters)
    if pairs and rows is not None:
        _draw_pairs(ax, result, points[np.argsort(rows)])

    names = result.feature_names
    if result.components.shape[1] != len(names):
        names = power_names(names, result.components.shape[1] // len(names))
    if dimensions == 2:
        _draw_loadings(
            ax, result.components[:2].T, names, loadings * (not result._is_embedding), points[drawn]
        )
        ax.set(xlabel="component 1", ylabel="component 2")
        captions = list(map(result._caption, range(result.n_clusters)))
        label_clusters(ax, points[drawn], labels[drawn], captions)
    else:
        ticks = range(0, result.n_clusters, result.n_clusters // 30 + 1)
        ax.set_yticks(ticks, [text(result._caption(c), 36) for c in ticks], fontsize=8)
        ax.set_xlabel(
            _formula(result.components[0], names, min(loadings, 3))
            if dimensions
            else text(names[first])
        )
    return ax


def _draw_pairs(ax: Axes, result: Clustering, points: Array) -> None:
    for kind, style in (("must_link", "solid"), ("cannot_link", "dotted")):
        for group, prefix, look in _PAIR_LOOKS:
            ends = result._array(f"report.{group}.{kind}")
            if len(ends):
                lines = points[ends[:: len(ends) // _MOST_PAIRS + 1]]
                label = f"{prefix}{kind.replace('_', '-')} ({len(ends):,})"
                ax.add_collection(
                    LineCollection(list(lines), linestyles=style, label=label, **look)
                )
    if ax.get_legend_handles_labels()[0]:
        ax.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=4, fontsize=8, frameon=False)


def _draw_loadings(
    ax: Axes, weights: Array, names: tuple[Any, ...], count: int, points: Array
) -> None:
    """Arrows from the mean. Their names stand at the side, where they cannot cover each other."""
    lengths: Array = np.linalg.norm(weights, axis=1)
    strongest = np.argsort(-lengths)[:count]
    if len(strongest) == 0:
        return
    low, high = np.percentile(points, [1, 99], axis=0)
    scale = 0.3 * float((high - low).min()) / float(lengths.max())
    tips: Array = weights[strongest] * scale
    gap = 0.035 * (high - low).max()
    spots: list[Array] = []
    for place, at in enumerate(np.argsort(-tips[:, 1])):
        tip, letter = tuple(tips[at]), chr(ord("a") + place % 26)
        ax.annotate(
            "", tip, (0, 0), arrowprops={"arrowstyle": "->", "color": "black", "lw": 1}, zorder=5
        )
        # A letter moves outward until it is clear of the others.
        direction = tips[at] / (np.hypot(*tips[at]) or 1)
        spot = tips[at] + gap * direction
        for _ in range(count):
            spot = spot + gap * direction * any(np.hypot(*(spot - other)) < gap for other in spots)
        spots.append(spot)
        ax.text(spot[0], spot[1], letter, ha="center", va="center", fontsize=9, zorder=5)
        name = names[strongest[at]]
        caption = f"{letter}: {text(column_label(name))}"
        ax.annotate(
            caption, (1, 1), (6, -12 - 13 * place), "axes fraction", "offset points", fontsize=9
        )


def _formula(weights: Array, names: tuple[Any, ...], count: int) -> str:
    terms = [
        f"{weights[j]:+.2f} {text(column_label(names[j]), 18)}"
        for j in np.argsort(-np.abs(weights))[:count]
    ]
    return f"component 1:  {'  '.join(terms)}{'  …' if len(weights) > count else ''}"
