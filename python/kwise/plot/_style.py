"""What the plots share."""

from collections.abc import Iterable
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
lazy import matplotlib.pyplot as plt

from kwise._results.naming import Named
from kwise._results.report import shortened, titled
from kwise._typing import Array

GREY = "0.35"


def axes_or_new(ax: Axes | None, size: tuple[float, float] = (7.0, 5.0)) -> Axes:
    if ax is not None:
        return ax
    ax = plt.subplots(figsize=size, layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def require(result: Any, kind: type) -> None:
    if not isinstance(result, kind):
        raise TypeError(f"This plot takes a {kind.__name__} first, not a {type(result).__name__}.")


def colours(k: int) -> Array:
    """(k, 4) One colour per cluster. They repeat after 40, so plots also write the numbers."""
    paired = mpl.colormaps["tab20"](np.arange(20))
    palette = np.concatenate([paired[::2], paired[1::2], mpl.colormaps["tab20b"](np.arange(20))])
    return palette[np.arange(k) % len(palette)]


def text(value: Any, longest: int = 28) -> str:
    """A user's name or id, shortened, and safe from being read as mathematics."""
    return shortened(value, longest).replace("$", r"\$")


def key(ax: Axes, result: Named, clusters: Iterable[int]) -> None:
    """The colours and names of the first few of some clusters, at the side."""
    clusters, palette = list(clusters), colours(len(result.names))
    marks = [
        Line2D(
            [], [], marker="o", linestyle="", color=palette[c], label=text(result._caption(c), 44)
        )
        for c in clusters[:24]
    ]
    title = titled("clusters", len(marks), len(clusters))
    ax.legend(
        handles=marks,
        title=title,
        loc="upper left",
        bbox_to_anchor=(1, 1),
        fontsize=8,
        title_fontsize=8,
        alignment="left",
        frameon=False,
        handletextpad=0.1,
    )


def slant(ax: Axes) -> None:
    for label in ax.get_xticklabels():
        label.set(rotation=40, ha="right", rotation_mode="anchor")


def heat_map(
    ax: Axes, cells: Array, rows: Iterable[Any], columns: Iterable[Any], label: str, signed: bool
) -> None:
    top = float(np.abs(cells).max()) or 1.0
    image = ax.imshow(
        cells,
        aspect="auto",
        cmap="RdBu_r" if signed else "Blues",
        vmin=-top if signed else 0,
        vmax=top,
    )
    for axis, names in ((ax.yaxis, list(rows)), (ax.xaxis, list(columns))):
        step = len(names) // (41 if axis is ax.yaxis else 26) + 1
        axis.set_ticks(
            range(0, len(names), step), [text(name, 40) for name in names[::step]], fontsize=8
        )
    ax.figure.colorbar(image, ax=ax, label=label)
