"""Scores against k, silhouettes, and feature importance."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

import kwise
from kwise._input.per_row import as_labels
from kwise.plot._style import GREY, axes_or_new, colours, heat_map, require


def scores(result: kwise.Clustering, *, ax: Axes | None = None) -> Axes:
    """Each candidate k's score, with the chosen k ringed and refused ones crossed out."""
    require(result, kwise.Clustering)
    if not result.candidates:
        raise ValueError(
            f"{result.method} did not search for k. Plot a result of cluster or cswkm."
        )
    ax = axes_or_new(ax, (6.5, 4))
    k, score, error = np.array([c[:3] for c in result.candidates if not c.refused]).T
    ax.errorbar(k, score, error if error.any() else None, marker="o", markersize=4)
    chosen = score[k == result.n_clusters]
    ax.plot(
        [result.n_clusters] * len(chosen),
        chosen,
        "o",
        ms=12,
        mfc="none",
        color="black",
        label=f"chosen: k = {result.n_clusters}",
    )
    if refused := [c.k for c in result.candidates if c.refused]:
        ax.plot(
            refused,
            [0.03] * len(refused),
            "x",
            color=GREY,
            transform=ax.get_xaxis_transform(),
            label="refused",
        )
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.set(
        xlabel="number of clusters",
        ylabel="expected ARI" if result.method == "cluster" else "silhouette",
    )
    ax.legend(frameon=False)
    return ax


def silhouettes(
    result: kwise.Clustering, X: Any, *, ax: Axes | None = None, sample_size: int = 5000
) -> Axes:
    """The silhouettes of the rows that were clustered, by cluster, with their mean.

    Distances are taken between the columns as the fit scaled them, on about `sample_size` rows.
    """
    require(result, kwise.Clustering)
    ax = axes_or_new(ax)
    table = result._table(X)
    labels = as_labels("result.labels", result.labels, table)
    rows, labels = result._as_clustered(table)[labels >= 0], labels[labels >= 0]
    found = kwise.silhouette(rows, labels, sample_size=sample_size)
    palette = colours(result.n_clusters)
    heights = np.maximum(result.sizes / result.sizes.sum(), 0.3 / result.n_clusters)
    tops = np.cumsum(heights + 0.1 / result.n_clusters)
    for cluster, (top, height) in enumerate(zip(tops, heights, strict=True)):
        own = found.samples[(labels == cluster) & ~np.isnan(found.samples)]
        if len(own):
            curve = np.quantile(own, np.linspace(0, 1, 200))
            ax.fill_betweenx(
                np.linspace(top, top - height, 200), 0, curve, color=palette[cluster], linewidth=0
            )
    ax.axvline(
        found.score, color="black", linestyle="--", linewidth=1, label=f"mean {found.score:.2f}"
    )
    step = result.n_clusters // 30 + 1
    ax.set_yticks(
        (tops - heights / 2)[::step], map(str, range(0, result.n_clusters, step)), fontsize=8
    )
    ax.set(xlabel="silhouette", ylabel="cluster", ylim=(tops[-1] + 0.01, 0))
    ax.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1))
    return ax


def feature_importance(result: kwise.Clustering, *, ax: Axes | None = None, top: int = 15) -> Axes:
    """How far each cluster lies from the mean in the `top` most telling columns."""
    require(result, kwise.Clustering)
    ax = axes_or_new(ax)
    importance = result.feature_importance()
    columns = importance.ranking()[:top]
    names = [f"{str(importance.names[j])[:28]} ({importance.overall[j]:.0%})" for j in columns]
    heat_map(
        ax,
        importance.per_cluster[:, columns].T,
        names,
        range(result.n_clusters),
        "standard deviations from the mean",
        signed=True,
    )
    ax.set(xlabel="cluster", ylabel="column (share of its variance between clusters)")
    return ax
