"""The merge tree and the profiles of KL-cluster."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from kwise import _core
from kwise._results.kl_clustering import KLClustering
from kwise._results.summary import class_names, item_leanings
from kwise.plot._style import GREY, axes_or_new, colours, heat_map, require, text


def dendrogram(result: KLClustering, *, ax: Axes | None = None, max_leaves: int = 40) -> Axes:
    """The top of the merge tree. Each branch end shows its number of rows, or its one row's id,
    in the colour of the cluster that most of them ended in."""
    require(result, KLClustering)
    ax = axes_or_new(ax, (8, 4.5))
    linkage, leaves, labels = (
        result._array(name) for name in ("linkage_matrix", "leaves", "labels")
    )
    n_leaves = len(linkage) + 1
    shown = min(max(max_leaves, 1), n_leaves)
    first_merge = 2 * n_leaves - shown

    ends, stack = [], [2 * n_leaves - 2]
    while stack:
        node = stack.pop()
        if node < first_merge:
            ends.append(node)
        else:
            stack.extend(int(child) for child in linkage[node - n_leaves, 1::-1])
    places = {node: (float(x), 0.0) for x, node in enumerate(ends)}
    lines = []
    for node in range(first_merge, 2 * n_leaves - 1):
        left, right, height, _ = linkage[node - n_leaves]
        (x1, y1), (x2, y2) = places[int(left)], places[int(right)]
        lines.append([(x1, y1), (x1, height), (x2, height), (x2, y2)])
        places[node] = ((x1 + x2) / 2, height)
    ax.add_collection(LineCollection(lines, colors=GREY, linewidths=1))

    branches = _core.cut(linkage, leaves, shown)
    captions, clusters = [], []
    for node in ends:
        while node >= n_leaves:
            node = int(linkage[node - n_leaves, 0])
        rows = np.flatnonzero(branches == branches[np.argmax(leaves == node)])
        captions.append(
            text(result._names.row(rows[0]), 12) if len(rows) == 1 else f"({len(rows):,})"
        )
        clusters.append(np.bincount(labels[rows]).argmax())
    ax.scatter(
        range(shown),
        np.zeros(shown),
        c=colours(result.n_clusters)[clusters],
        zorder=3,
        clip_on=False,
    )
    ax.set_xticks(range(shown), captions, rotation=90, fontsize=8)
    heights = linkage[n_leaves - shown :, 2]
    if (heights > 0).any():
        ax.set_yscale("symlog", linthresh=10 ** np.floor(np.log10(heights[heights > 0].min())))
        ax.set_ylim(0, 1.5 * heights.max())
    ax.set(ylabel="KL distance", xlabel="(rows) or row id")
    return ax


def profiles(result: KLClustering, *, ax: Axes | None = None, items: int = 30) -> Axes:
    """Each cluster's share of each value class, or its leaning to the `items` that differ most."""
    require(result, KLClustering)
    ax = axes_or_new(ax, (8, 4.5))
    clusters = [f"{c} ({size:,} rows)" for c, size in enumerate(result.sizes)]
    if result.value_bins is not None:
        heat_map(
            ax,
            result.profiles,
            clusters,
            class_names(result.value_bins),
            "share of values",
            signed=False,
        )
    else:
        leanings = item_leanings(result)
        chosen = np.argsort(-np.ptp(leanings, axis=0))[:items]
        chosen = chosen[np.argsort(leanings[:, chosen].argmax(axis=0), kind="stable")]
        verb = "liked" if result.profile == "item_ratings" else "used"
        heat_map(
            ax,
            leanings[:, chosen],
            clusters,
            result.item_ids[chosen],
            f"{verb} less or more than overall",
            signed=True,
        )
    ax.tick_params(axis="x", rotation=90)
    ax.set(xlabel="value" if result.profile == "values" else "item", ylabel="cluster")
    return ax
