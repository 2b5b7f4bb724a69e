"""The merge tree and the profiles of KL-cluster."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from kwise import _core
from kwise._input.options import count
from kwise._results.kl_clustering import KLClustering
from kwise._results.report import shortened
from kwise._results.summary import class_names
from kwise._results.top_items import ranked_items
from kwise.plot._style import GREY, axes_or_new, colours, heat_map, key, require, slant, text


def dendrogram(result: KLClustering, *, ax: Axes | None = None, max_leaves: int = 40) -> Axes:
    """The top of the merge tree. Each branch end shows its number of rows, or its one row's id,
    in the colour of the cluster that most of them ended in."""
    require(result, KLClustering)
    ax = axes_or_new(ax, (10, 4.5))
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
            text(result._names.row(int(rows[0])), 12) if len(rows) == 1 else f"({len(rows):,})"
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
    key(ax, result, np.unique(clusters).tolist())
    return ax


def profiles(result: KLClustering, *, ax: Axes | None = None, items: int = 30) -> Axes:
    """Each cluster's share of each value class; or about `items` items, a few that mark each
    cluster, with how much more than others each cluster has or likes them."""
    require(result, KLClustering)
    clusters = [
        f"{shortened(result._caption(c), 26)} ({size:,})" for c, size in enumerate(result.sizes)
    ]
    if result.value_bins is not None:
        ax = axes_or_new(ax, (8, 4.5))
        classes = class_names(result.value_bins)
        heat_map(ax, result.profiles, clusters, classes, "share of values", signed=False)
        ax.set(xlabel="value", ylabel="cluster (rows)")
        ax.tick_params(axis="x", rotation=90 * (max(map(len, classes)) > 4))
        return ax
    each, chosen = max(count("items", items) // result.n_clusters, 1), dict[int, None]()
    for own in ranked_items(result, each + min(items, 100))[:items]:
        chosen |= dict.fromkeys([j for j, _, _ in own if j not in chosen][:each])
    ax = axes_or_new(ax, (9, 3 + 0.17 * min(len(chosen), 40)))
    rated, shown = result.profile == "item_ratings", list(chosen) or [0]
    shares = (result.profiles[:, 2::3] if rated else result.profiles)[:, shown]
    lifts = shares / np.average(shares, axis=0, weights=result.sizes)
    label = f"log2 of how much more than overall it is {'liked' if rated else 'used'}"
    heat_map(ax, np.log2(lifts).clip(-3, 3).T, result.item_ids[shown], clusters, label, signed=True)
    ax.set(xlabel="cluster (rows)", ylabel="item")
    slant(ax)
    return ax
