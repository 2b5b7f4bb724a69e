"""Scores against k, silhouettes, and feature importance."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

import kwise
from kwise._input.run import running
from kwise._results.columns import column_label
from kwise._results.report import shortened
from kwise._results.same_rows import labels_and_rows
from kwise.plot._points import draw_sample
from kwise.plot._style import GREY, axes_or_new, colours, heat_map, require, slant, text


def scores(result: kwise.Clustering, *, ax: Axes | None = None) -> Axes:
    """Each candidate k's score, with the chosen k ringed and refused ones crossed out."""
    require(result, kwise.Clustering)
    if not result.candidates:
        raise ValueError(
            f"{result.method} did not search for k. Plot a result of cluster or cswkm."
        )
    ax = axes_or_new(ax, (6.5, 4))
    k, score, error = np.array([c[:3] for c in result.candidates if not c.refused]).T
    ax.errorbar(
        k,
        score,
        error if error.any() else None,
        marker="o",
        markersize=4,
        linestyle="-" if len(k) < 25 else "",
    )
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
    if k.max() > 40 and k.max() > 10 * k.min():
        ax.set_xscale("log")
        ax.set_xticks([t for p in range(5) for t in (10**p, 2 * 10**p, 5 * 10**p) if t <= k.max()])
        ax.xaxis.set_major_formatter("{x:.0f}")
        ax.minorticks_off()
    else:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    ax.set(
        xlabel="number of clusters",
        ylabel="agreement with the other likely clusterings"
        if result.method == "cluster"
        else "silhouette",
    )
    ax.legend(frameon=False)
    return ax


def silhouettes(
    result: kwise.Clustering, X: Any, *, ax: Axes | None = None, sample_size: int = 5000
) -> Axes:
    """The silhouettes of the rows that were clustered, by cluster, with their mean.

    Distances are taken in the space that was clustered, on about `sample_size` rows.
    """
    require(result, kwise.Clustering)
    ax = axes_or_new(ax)
    table = result._table(X)
    labels = labels_and_rows(result, table)[0]
    drawn = draw_sample(ax, labels, sample_size)
    with running(table.names) as run:
        rows, labels = result._model.features(table.take(drawn).view, run), labels[drawn]
    found = kwise.silhouette(rows, labels)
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
    # Of bars that are thinner than a line of text, only some are named.
    middles = tops - heights / 2
    named = np.unique(middles // (tops[-1] / 30), return_index=True)[1]
    named = named[np.r_[True, np.diff(middles[named]) > tops[-1] / 45]]
    ax.set_yticks(
        middles[named], [text(result._caption(c), 36) for c in named.tolist()], fontsize=8
    )
    ax.set(xlabel="silhouette", ylabel="cluster", ylim=(tops[-1] + 0.01, 0))
    ax.legend(frameon=False, loc="lower left", bbox_to_anchor=(0, 1))
    return ax


def feature_importance(result: kwise.Clustering, *, ax: Axes | None = None, top: int = 15) -> Axes:
    """How far each cluster lies from the mean in the `top` most telling columns."""
    require(result, kwise.Clustering)
    ax = axes_or_new(ax, (8, 6.5))
    importance = result.feature_importance()
    columns = importance.ranking()[:top]
    names = [
        f"{shortened(column_label(importance.names[j]), 28)} ({importance.overall[j]:.0%})"
        for j in columns
    ]
    heat_map(
        ax,
        importance.per_cluster[:, columns].T,
        names,
        [result._caption(c) for c in range(result.n_clusters)],
        "standard deviations from the mean (no sign for a category)",
        signed=True,
    )
    slant(ax)
    ax.set(xlabel="cluster", ylabel="column (share of its variance between clusters)")
    return ax
