"""What the clusters are like in any columns on the same rows."""

import re
from collections.abc import Hashable, Iterator
from typing import Any

import numpy as np
lazy import pandas as pd

from kwise import _core
from kwise._input.column_types import ColumnType, infer_type
from kwise._input.frames import as_column, as_frame, is_pandas, native_table, record_names
from kwise._input.log_table import log_options
from kwise._input.mixed import columns_of, naming_cells, sparse_table
from kwise._input.names import Names, same_ids
from kwise._input.pairs import locate
from kwise._input.series import Coded, Measured, read_series
from kwise._input.table import Table, as_table, is_sparse
from kwise._input.text import is_free_text
from kwise._results.columns import column_label
from kwise._results.naming import distinct_names
from kwise._results.report import MOST_ROWS, Grid, Report, Shown, shortened, some, titled
from kwise._results.traits import value_text
from kwise._typing import Array
lazy from kwise._results.clustering import Clustering

# Scripts that are written without spaces go by pairs of characters.
_WORD = re.compile(
    r"(?=([\u3040-\u9fff]{2}))|((?:[^\W\u3040-\u9fff]|['\u0300-\u036f\u0900-\u0dff])+)"
)
_MOST_WORDS = 8
_MOST_TEXTS = 3
_MOST_LEVELS = 20
_MOST_SHOWN = 24
_SIDE_BY_SIDE = 4


class _Numbers:
    """Like the other parts, it has a row for each cluster and then one for all."""

    def __init__(
        self, name: Hashable, column: ColumnType, found: tuple[Any, ...], flag: bool
    ) -> None:
        self.name, self._column, self._is_flag = name, column, flag
        self._low, self._median, self._high, self._mean = (part[:, 0] for part in found[:4])

    def cell(self, c: int) -> str:
        if np.isnan(self._mean[c]):
            return ""
        if self._is_flag:
            return f"{self._mean[c]:.0%}"
        spread = (self._high[-1] - self._low[-1]) / 2
        low, median, high = (
            value_text(self._column.value(float(part[c])), spread)
            for part in (self._low, self._median, self._high)
        )
        return median if low == high else f"{median} ({low} to {high})"

    def columns(self) -> dict[Any, Any]:
        if self._is_flag:
            return {self.name: self._mean}
        parts = {"10%": self._low, "90%": self._high, "mean": self._mean}
        named = {self.name: self._median} | {f"{self.name} {k}": part for k, part in parts.items()}
        return {key: list(map(self._column.value, part.tolist())) for key, part in named.items()}


class _Levels:
    def __init__(self, name: Hashable, column: ColumnType, codes: Array, counts: Array) -> None:
        self.name, self._levels = name, [column.levels[int(code)] for code in codes]
        with np.errstate(invalid="ignore"):
            self._shares = counts / counts.sum(axis=1, keepdims=True)

    def cell(self, c: int) -> str:
        """Of two levels, the rarer. Of more, the commonest and the most over-represented."""
        own, overall = self._shares[c], self._shares[-1]
        if np.isnan(own).any():
            return ""
        shown = [overall.argmin()] if len(own) == 2 else [own.argmax()]
        if len(own) > 2 and (own - overall).max() > 0.05:
            shown.append((own - overall).argmax())
        return ", ".join(
            f"{shortened(self._levels[level], 24)} {own[level]:.0%}"
            for level in dict.fromkeys(shown)
        )

    def columns(self) -> dict[Any, Any]:
        commonest = np.sort(np.argsort(-self._shares[-1], kind="stable")[:_MOST_LEVELS])
        return {f"{self.name}={self._levels[at]}": self._shares[:, at] for at in commonest}


class _Texts:
    def __init__(
        self, name: Hashable, column: Coded, labels: Array, k: int, run: _core.Run
    ) -> None:
        self.name = name
        vocabulary: dict[str, int] = {}
        bags = [
            {
                vocabulary.setdefault(word, len(vocabulary))
                for parts in _WORD.findall(str(text).casefold())
                if (word := "".join(parts).strip("'"))
            }
            for text in column.distinct
        ]
        bags.append(set())
        terms = np.fromiter((term for bag in bags for term in bag), np.uint32)
        starts = np.cumsum([0, *map(len, bags)])
        distinct = sparse_table(max(len(vocabulary), 1), starts, terms, np.ones(len(terms)))
        rows = distinct.take(column.codes)
        words, found = list(vocabulary), _core.distinctive_terms(rows.view, labels, k, 30, run)
        self.words = [[words[j] for j, _, _ in own[:_MOST_WORDS]] for own, _ in found]
        self.typical = [
            [str(column.distinct[code]) for code in dict.fromkeys(column.codes[own])][:_MOST_TEXTS]
            for _, own in found
        ]

    def columns(self) -> dict[Any, Any]:
        return {
            f"{self.name} words": [", ".join(words) for words in self.words],
            f"{self.name} typical": self.typical,
        }


class Description(Shown):
    """Each cluster's medians, shares of levels, and distinctive words."""

    def __init__(self, result: Clustering, data: Any, run: _core.Run) -> None:
        self._captions = [result._caption(c) for c in range(result.n_clusters)]
        self._names, k = result.names, result.n_clusters
        self._parts: list[_Numbers | _Levels] = []
        self._texts: list[_Texts] = []
        self._skipped: list[str] = []
        labels, names, columns = _read(result, data)
        self._sizes = np.bincount(labels[labels >= 0], minlength=k)
        for name, cells in columns:
            if isinstance(cells, Coded) and _is_text(cells):
                self._texts.append(_Texts(name, cells, labels, k, run))
                continue
            with naming_cells(name, names):
                column, values = infer_type(name, cells)
            if column.ignored or 3 * len(column.levels) > max(len(values), 60):
                self._skipped.append(column_label(name))
                continue
            view = Table(np.asarray(values, float)[:, None], names).view
            found = _core.describe(view, labels, k, bool(column.levels), run)
            if column.levels:
                self._parts += [_Levels(name, column, *counts) for counts in found[4]]
            else:
                flag = column.kind == "boolean" or bool(
                    ((values == 0) | (values == 1) | (values != values)).all()
                )
                self._parts.append(_Numbers(name, column, found, flag))

    @property
    def names(self) -> list[str]:
        """A name for each cluster from its distinctive words, to pass to `rename`."""
        if not self._texts:
            return list(self._names)
        return distinct_names(
            [[", ".join(w[:2]), *w[2:]] if w else [] for w in self._texts[0].words], {}
        )

    def to_frame(self) -> Any:
        """A pandas frame with a row for each cluster. A number's own column has its median, or its
        share if it is 0 or 1."""
        columns: dict[Any, Any] = {}
        parts: list[_Numbers | _Levels | _Texts] = [*self._parts, *self._texts]
        for part in parts:
            columns |= {key: cells[: len(self._names)] for key, cells in part.columns().items()}
        own = {"name": self._names, "rows": self._sizes}
        head = {f"cluster {key}" if key in columns else key: cells for key, cells in own.items()}
        return pd.DataFrame(head | columns).rename_axis("cluster")

    def _report(self) -> Report:
        k = len(self._names)
        shown = list(range(min(k, MOST_ROWS)))
        captions = [*self._captions, "all"]
        sizes = [f"{size:,}" for size in (*self._sizes, self._sizes.sum())]
        parts: list[str | Grid] = []
        title = titled("Shares, and medians with the range from 10% to 90%", len(shown), k)
        for first in range(0, min(len(self._parts), _MOST_SHOWN), _SIDE_BY_SIDE):
            some_parts = self._parts[first : first + _SIDE_BY_SIDE]
            header = ["cluster", "rows", *(column_label(part.name) for part in some_parts)]
            rows = [[captions[c], sizes[c], *(p.cell(c) for p in some_parts)] for c in [*shown, k]]
            parts.append(Grid("Continued" if first else title, header, rows))
        for text in self._texts:
            rows = [
                [
                    captions[c],
                    sizes[c],
                    ", ".join(text.words[c][:6]),
                    shortened("".join(text.typical[c][:1]), 90),
                ]
                for c in shown
            ]
            header = ["cluster", "rows", "distinctive words", "a typical text"]
            parts.append(Grid(titled(column_label(text.name), len(shown), k), header, rows))
        if len(self._parts) > _MOST_SHOWN:
            parts.append(f"to_frame() has {len(self._parts) - _MOST_SHOWN:,} more columns.")
        if self._skipped:
            parts.append(f"Ids, left out: {some(self._skipped, len(self._skipped))}.")
        return Report(*parts)


def _is_text(column: Coded) -> bool:
    """Phrases, or any text with spaces or in another script that mostly differs from row to row."""
    if column.kind != "objects" or len(column.distinct) <= min(
        _MOST_LEVELS, len(column.codes) // 3
    ):
        return False
    probes = list(map(str, column.distinct[:: len(column.distinct) // 200 + 1]))
    wordy = sum(len(_WORD.findall(text)) > 1 and not any(map(str.isdigit, text)) for text in probes)
    return is_free_text(column.distinct) or (
        3 * len(column.distinct) > len(column.codes) and 2 * wordy > len(probes)
    )


def _read(
    result: Clustering, data: Any
) -> tuple[Array, Names, Iterator[tuple[Hashable, Measured | Coded]]]:
    """The labels of the data's rows, their ids, and its columns."""
    if is_sparse(data):
        raise TypeError(
            "describe takes a frame, a column or texts. Pass the texts that were counted."
        )
    data = native_table(data)
    if is_pandas(data, "Series"):
        data = data.to_frame("value" if data.name is None else data.name)
    elif record_names(data) is None and as_frame(data) is None and np.ndim(data[:1]) == 1:
        data = {getattr(data, "name", "") or "value": data}
    source, names = columns_of(data) or (as_table(data).values.T, Names())
    keys = range(len(source)) if names.columns is None else names.columns
    if not keys:
        raise ValueError("data has no columns to describe.")
    n_rows = len(source[keys[0]])
    user = (log_options(result._state)[0] or [None])[0]
    if user in keys:
        labels = _by_id(result, as_column(source[user]))
        keys = [key for key in keys if key != user]
    elif names.index is not None and result._names.index is not None:
        labels = _by_id(result, names.index)
    elif user is not None and names.columns not in (None, ("value",)):
        raise ValueError(f"data needs the column {user!r}, to match its rows to the log's.")
    elif n_rows != len(labels := result._array("labels")):
        raise ValueError(f"data has {n_rows:,} rows, but {len(labels):,} were clustered.")

    def columns() -> Iterator[tuple[Hashable, Measured | Coded]]:
        for name in keys:
            with naming_cells(name, names):
                yield name, read_series(source[name])

    return labels, names, columns()


def _by_id(result: Clustering, ids: Any) -> Array:
    """-1 for a row that was not clustered."""
    labels, own = result._array("labels"), result._names.index
    if same_ids(own, ids):
        return labels
    found, repeated = locate(np.asarray(ids), own)
    # Rows that are only numbered are taken in order, but a log's users have no order.
    numbered = "log" not in result._state and np.array_equal(ids, np.arange(len(labels)))
    if numbered and ((found < 0).any() or repeated.any()):
        return labels
    if (found < 0).all() or repeated.any():
        raise ValueError(
            "The ids of data do not name the rows that were clustered. "
            "If they are in the order of the labels, pass data.set_axis(result.labels.index)."
        )
    return np.where(found < 0, -1, labels[found])
