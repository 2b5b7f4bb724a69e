"""Short reports that show as text in a terminal and as tables in a notebook."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice
from typing import Any, NamedTuple, Self

MOST_ROWS = 30
"""Tables about clusters or columns stop here, and say so."""


class Grid(NamedTuple):
    title: str
    header: Sequence[Any]
    rows: Sequence[Sequence[Any]]


def cell_text(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def number_text(value: float, spread: float = 0.0) -> str:
    """Three digits, or those that it takes to tell values apart under a large offset."""
    size = abs(value)
    extra = int(math.log10(size) - math.log10(spread)) if 0 < spread < size < math.inf else 0
    digits = min(3 + extra, 15)
    return f"{value:,.0f}" if 10 ** (digits - 1) <= size < 1e15 else f"{value:.{digits}g}"


def shortened(value: Any, longest: int = 40) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= longest else text[: longest - 1] + "…"


def titled(text: str, shown: int, total: int) -> str:
    return text if shown >= total else f"{text} ({shown} of {total:,})"


def some(items: Iterable[str], total: int, most: int = 5) -> str:
    """The first few of `total` items, and how many more there are."""
    shown = list(islice(items, most))
    return ", ".join(shown) + (f" and {total - len(shown):,} more" if total > len(shown) else "")


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _as_text(part: str | Grid) -> str:
    if isinstance(part, str):
        return part
    lines = [[cell_text(cell) for cell in row] for row in [part.header, *part.rows]]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    body = ["  " + "  ".join(map(str.ljust, line, widths, strict=True)).rstrip() for line in lines]
    return "\n".join(["", part.title, *body])


def _as_html(part: str | Grid) -> str:
    if isinstance(part, str):
        return f"<p>{escape(part)}</p>"

    def row(tag: str, cells: Sequence[Any]) -> str:
        start = f'<{tag} style="text-align:left;padding:2px 8px">'
        return "<tr>" + "".join(f"{start}{escape(cell_text(c))}</{tag}>" for c in cells) + "</tr>"

    body = "".join(row("td", cells) for cells in part.rows)
    head = f"<thead>{row('th', part.header)}</thead>"
    return f"<p><b>{escape(part.title)}</b></p><table>{head}<tbody>{body}</tbody></table>"


class Report(str):
    """A string that prints as itself, and as escaped HTML in a notebook."""

    _parts: tuple[str | Grid, ...]

    def __new__(cls, *parts: str | Grid) -> Self:
        report = super().__new__(cls, "\n".join(map(_as_text, parts)).lstrip("\n"))
        report._parts = parts
        return report

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return f"<div>{''.join(map(_as_html, self._parts))}</div>"


class Shown:
    """An object that prints as its report."""

    def _report(self) -> Report:
        raise NotImplementedError

    def __repr__(self) -> str:
        return str(self._report())

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()
