"""Rows as points, and labels among them that do not cover each other."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes

from kwise._typing import Array
from kwise.plot._style import GREY, colours, text

_FONT = 8
_LETTERS = 48


def draw_sample(ax: Axes, labels: Array, max_points: int) -> Array:
    """About so many rows in random order, with enough of each small cluster to be seen."""
    rng = np.random.default_rng(0)
    filled = np.flatnonzero(labels >= 0)
    if len(filled) == 0:
        raise ValueError("X has no row with a value to plot.")
    sizes = np.maximum(np.bincount(labels[filled]), 1)
    least = min(100, max_points / len(sizes) / 2)
    share = np.maximum(max_points / len(labels), least / sizes)
    drawn = rng.permutation(filled[rng.random(len(filled)) < share[labels[filled]]])
    if len(drawn) < len(labels):
        ax.set_title(f"{len(drawn):,} of {len(labels):,} rows", loc="right", fontsize=9, color=GREY)
    return drawn


def draw_points(ax: Axes, points: Array, labels: Array, k: int) -> None:
    ax.scatter(
        points[:, 0],
        points[:, 1],
        c=colours(k)[labels],
        s=float(np.clip(20_000 / len(points), 2, 24)),
        alpha=0.8,
        linewidths=0,
        zorder=2,
        rasterized=len(points) > 5000,
    )


def _anchor(points: Array) -> Array:
    """A point in the thick of a cluster, which the mean of a ring is not."""
    some = points[:200]
    gaps = np.sort(np.linalg.norm(some[:, None] - some, axis=2), axis=1)
    return np.asarray(some[gaps[:, len(some) // 3].argmin()])


def label_clusters(ax: Axes, points: Array, labels: Array, captions: Sequence[str]) -> None:
    """From the largest cluster down, each gets its caption at a near place that hides little;
    else its number; else nothing. Call it last, once the axes have their limits."""
    ax.autoscale_view()
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ax.figure.draw_without_rendering()  # type: ignore[union-attr]
    per_point = ax.figure.dpi / 72
    spots = (ax.transData.transform(points) - ax.bbox.min) / per_point
    room = np.array(ax.bbox.size) / per_point
    taken = [
        (box.get_points() - ax.bbox.min).ravel() / per_point
        for box in (other.get_window_extent() for other in ax.texts)
    ]
    boxes = np.reshape(taken, (-1, 4))
    sizes, palette = np.bincount(labels), colours(len(captions))
    steps = np.array(list(product(range(-4, 5), repeat=2))) * (14, 12)
    steps = steps[np.argsort(np.hypot(*steps.T), kind="stable")]
    some = spots[:1500]
    area = float(np.prod(np.ptp(spots, axis=0) + 80))
    for cluster in np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), 120)]:
        anchor = _anchor(spots[labels == cluster])
        # The points must show too.
        sides: Array = boxes[:, 2:] - boxes[:, :2]
        filled = float(sides.prod(axis=1).sum()) / area
        if filled > 0.2:
            break
        for caption in [*([captions[int(cluster)]] if filled < 0.12 else []), str(cluster)]:
            half = np.array([0.27 * _FONT * min(len(caption), _LETTERS) + 2, 0.5 * _FONT + 2])
            centres = np.clip(anchor + steps, half, np.maximum(room - half, half))[:, None]
            apart = (centres + half <= boxes[:, :2]) | (centres - half >= boxes[:, 2:])
            free = centres[apart.any(axis=2).all(axis=1)]
            if len(free):
                hidden = (np.abs(free - some) < half).all(axis=2).sum(axis=1)
                gaps = np.linalg.norm(np.maximum(np.abs(free[:, 0] - anchor) - half / 2, 0), axis=1)
                place = free[np.argmin(gaps + 150 * hidden / (len(some) / len(sizes) + 1)), 0]
                boxes = np.vstack([boxes, np.r_[place - half, place + half]])
                _write(ax, caption, anchor / room, place / room, palette[cluster])
                break


def _write(ax: Axes, caption: str, anchor: Array, place: Array, colour: Array) -> None:
    ax.annotate(
        text(caption, _LETTERS),
        tuple(anchor),
        tuple(place),
        "axes fraction",
        ha="center",
        va="center",
        fontsize=_FONT,
        bbox={
            "boxstyle": "round,pad=0.15",
            "facecolor": "white",
            "edgecolor": colour,
            "alpha": 0.8,
        },
        arrowprops={"arrowstyle": "-", "color": GREY, "linewidth": 0.6, "shrinkA": 0, "shrinkB": 0},
        zorder=6,
    ).set_in_layout(False)
