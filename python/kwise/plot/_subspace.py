"""The rows in the subspace that separates the clusters."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from kwise._input.mixed import SparseTable
from kwise._input.pairs import locate
from kwise._input.table import Table
from kwise._results.clustering import Clustering
from kwise._results.coupling import power_names
from kwise._results.summary import column_label
from kwise._typing import Array
from kwise.plot._style import GREY, axes_or_new, colours, require, text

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
    labels, rows = _labels_and_rows(result, table)
    rng = np.random.default_rng(0)
    points = result.transform(table)[:, :2].astype(np.float64)
    dimensions = points.shape[1]
    first = next((j for j, column in enumerate(result._types) if not column.ignored), 0)
    if dimensions == 0:
        cells = table.values[:, first:] if isinstance(table, Table) else result._as_clustered(table)
        points = cells[:, :1].astype(np.float64)
    if dimensions < 2:
        points = np.c_[points, labels + rng.uniform(-0.3, 0.3, len(labels))]

    filled = np.flatnonzero(labels >= 0)
    sizes = np.maximum(np.bincount(labels[filled]), 1)
    share = np.minimum(1, np.maximum(max_points / len(labels), 100 / sizes))
    drawn = rng.permutation(filled[rng.random(len(filled)) < share[labels[filled]]])
    size = float(np.clip(6000 / len(drawn), 1.5, 24))
    palette = colours(result.n_clusters)
    ax.scatter(
        points[drawn, 0],
        points[drawn, 1],
        c=palette[labels[drawn]],
        s=size,
        alpha=0.8,
        linewidths=0,
        zorder=2,
        rasterized=len(drawn) > 5000,
    )
    if pairs and rows is not None:
        _draw_pairs(ax, result, points[np.argsort(rows)])

    names = result.feature_names
    if result.components.shape[1] != len(names):
        names = power_names(names, result.components.shape[1] // len(names))
    if dimensions == 2:
        for cluster in np.unique(labels[filled])[:60]:
            box = {
                "boxstyle": "circle,pad=0.2",
                "facecolor": "white",
                "edgecolor": palette[cluster],
            }
            x, y = np.median(points[drawn][labels[drawn] == cluster], axis=0)
            ax.text(x, y, str(cluster), ha="center", va="center", fontsize=9, bbox=box, zorder=6)
        _draw_loadings(ax, result.components[:2].T, names, loadings, points[drawn])
        ax.set(xlabel="component 1", ylabel="component 2")
    else:
        ax.set(ylabel="cluster", yticks=range(0, result.n_clusters, result.n_clusters // 30 + 1))
        ax.set_xlabel(
            _formula(result.components[0], names, min(loadings, 3))
            if dimensions
            else text(names[first])
        )
    if len(drawn) < len(labels):
        ax.set_title(f"{len(drawn):,} of {len(labels):,} rows", loc="right", fontsize=9, color=GREY)
    return ax


def _labels_and_rows(result: Clustering, table: Table | SparseTable) -> tuple[Array, Array | None]:
    """Each row's label and, if X is the table that was clustered, its position there."""
    labels, index = result._array("labels"), result._names.index
    predicted = np.asarray(result.predict(table))
    if len(table) != len(labels):
        return predicted, None
    rows = np.arange(len(labels))
    ids = table.names.index
    if ids is not None and hasattr(index, "equals") and not index.equals(ids):
        found = locate(np.asarray(ids), index)[0]
        return (labels[found], found) if np.array_equal(np.sort(found), rows) else (predicted, None)
    # Positions alone cannot tell another table of the same length, but the labels can.
    same = predicted == labels
    for kind in ("must_link", "cannot_link"):
        same[result._array(f"report.pairs.{kind}")] = True
    return (labels, rows) if same.all() else (predicted, None)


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
    strongest = np.argsort(-np.hypot(*weights.T))[:count]
    if len(strongest) == 0:
        return
    low, high = np.percentile(points, [1, 99], axis=0)
    tips = weights[strongest] * 0.3 * (high - low).min() / np.hypot(*weights[strongest[0]])
    for place, at in enumerate(np.argsort(-tips[:, 1])):
        tip, letter = tuple(tips[at]), chr(ord("a") + place % 26)
        ax.annotate(
            "", tip, (0, 0), arrowprops={"arrowstyle": "->", "color": "black", "lw": 1}, zorder=5
        )
        offset = tuple(7 * tips[at] / (np.hypot(*tips[at]) or 1))
        ax.annotate(
            letter,
            tip,
            offset,
            textcoords="offset points",
            ha="center",
            va="center",
            fontsize=9,
            zorder=5,
        )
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
