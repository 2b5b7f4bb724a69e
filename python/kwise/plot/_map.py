"""The rows laid out by their neighbours."""

from typing import Any

from matplotlib.axes import Axes

from kwise._input.options import count
from kwise._input.run import running
from kwise._results.clustering import Clustering
from kwise._results.same_rows import labels_and_rows
from kwise.plot._points import draw_points, draw_sample, label_clusters
from kwise.plot._style import axes_or_new, require


def neighbor_map(
    result: Clustering, X: Any, *, ax: Axes | None = None, max_points: int = 10_000
) -> Axes:
    """The rows of X in a layout of their neighbour graph, with the clusters' names.

    Unlike a projection, it can show many groups, and curved ones. Rows that lie together are
    alike; the sizes of groups and the gaps between them mean little.
    """
    require(result, Clustering)
    ax = axes_or_new(ax, (9, 7))
    table = result._table(X)
    labels = labels_and_rows(result, table)[0]
    drawn = draw_sample(ax, labels, count("max_points", max_points))
    with running(table.names) as run:
        points = result._model.layout(table.take(drawn).view, run)
    draw_points(ax, points, labels[drawn], result.n_clusters)
    ax.set_axis_off()
    label_clusters(ax, points, labels[drawn], list(map(result._caption, range(result.n_clusters))))
    return ax
