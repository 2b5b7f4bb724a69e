"""The notebook widget of a session. widget.js draws what this sends, as text."""

from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets

from kwise._input.frames import as_column, as_frame, is_pandas, native_table, record_names
from kwise._input.log_table import LogTable
from kwise._input.names import is_missing, plain
from kwise._input.table import is_sparse
from kwise._results.columns import column_label
from kwise._results.naming import Name
from kwise._results.report import cell_text
lazy from kwise._session.session import Session

_BATCH = 5
_MOST_CELLS = 40
_MOST_ITEMS = 10
_MOST_CLUSTERS = 12
_MOST_DOUBTED = 8
_MOST_LETTERS = 2000


class _Display:
    """Rows of a frame, an array or a list of texts, as (column, cell) pairs."""

    def __init__(self, show: Any, index: Any, n_rows: int) -> None:
        show = show.tocsr() if is_sparse(show) else native_table(show)
        pandas = is_pandas(show, "DataFrame") or is_pandas(show, "Series")
        if (
            pandas
            and is_pandas(index, "Index")
            and show.index.is_unique
            and index.isin(show.index).all()
        ):
            show = show.loc[index]
        if is_pandas(show, "Series") or np.ndim(show[:1] if isinstance(show, list) else show) == 1:
            show = {"": show} if record_names(show) is None else show
        self.columns: dict[Any, Any] | None = None
        if (names := record_names(show)) is not None:
            self.columns = {name: as_column(show[name]) for name in names}
        elif is_pandas(show, "DataFrame"):
            self.columns = {name: column.array for name, column in show.items()}
        elif (frame := as_frame(show)) is not None:
            self.columns = {name: frame[name] for name in frame.columns}
        self._rows = show
        length = len(next(iter(self.columns.values()))) if self.columns else np.shape(show)[0]
        if length != n_rows:
            raise ValueError(f"show has {length} rows, but X has {n_rows}.")

    def cells(self, row: int) -> dict[Any, Any]:
        if self.columns is not None:
            return {name: column[row] for name, column in self.columns.items()}
        if is_sparse(self._rows):
            stored = self._rows[[row]]
            return dict(zip(stored.indices.tolist(), stored.data.tolist(), strict=True))
        return dict(enumerate(self._rows[row]))

    def side_by_side(self, first: int, second: int) -> list[list[str]]:
        left, right = self.cells(first), self.cells(second)
        names = list(dict.fromkeys([*left, *right]))[:_MOST_CELLS]
        return [
            [column_label(name), _shown(left.get(name)), _shown(right.get(name))] for name in names
        ]


class _LogDisplay(_Display):
    """Each row's most telling items."""

    def __init__(self, log: LogTable) -> None:
        self._log, self.columns = log, None

    def side_by_side(self, first: int, second: int) -> list[list[str]]:
        """An item that one has among those shows the other's value too, if it has any."""
        both = [self._log.telling_items(row) for row in (first, second)]
        items = dict.fromkeys(item for own in both for item in list(own)[:_MOST_ITEMS])
        return [[str(item), *(_shown(own.get(item)) for own in both)] for item in items]


def _shown(cell: Any) -> str:
    if np.ndim(cell) == 0 and is_missing(cell):
        return ""
    return cell_text(plain(cell))[:_MOST_LETTERS]


class SessionWidget(anywidget.AnyWidget):  # type: ignore[misc]
    _esm = Path(__file__).with_suffix(".js")
    _css = Path(__file__).with_suffix(".css")
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session, show: Any) -> None:
        super().__init__()
        self._session = session
        typed = session._typed
        self._display = (
            _LogDisplay(typed)
            if show is None and isinstance(typed, LogTable)
            else _Display(
                session._X if show is None else show, session._names.index, len(typed.table)
            )
        )
        self._queue: list[tuple[Any, Any]] = []
        self._doubted: list[tuple[Any, Any]] = []
        self._turn = 0
        self._groups: dict[str, Any] = {}
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))
        self._refresh(True)

    def _receive(self, message: dict[str, Any]) -> None:
        # A second key press may have been meant for the pair that has just gone.
        if message.get("turn") != self._turn:
            return
        if len(self._session._answers) != self.view["n_answers"]:
            # Answers were told elsewhere, and may have settled the pairs that wait.
            shown = {frozenset(answer[:2]) for answer in self._session.answers}
            if not self._queue or frozenset(self._queue[0]) in shown:
                message, self._queue = {}, []
            del self._queue[1:]
        action = message.get("action")
        verdicts = {"same": True, "different": False, "unknown": None}
        if action in verdicts and self._queue:
            self._session.tell(*self._queue.pop(0), verdicts[action])
        elif action == "undo" and (answer := self._session.undo()):
            if (self._session._positions(answer.a, answer.b) >= 0).all():
                self._queue.insert(0, answer[:2])
        elif action == "again":
            pair = self._doubted[message["which"]]
            self._queue = [pair, *(other for other in self._queue if other != pair)]
        self._refresh(not self._queue or action == "undo")

    def _refresh(self, new_round: bool) -> None:
        session = self._session
        if not self._queue:
            self._queue = session._questions(_BATCH)
        if new_round:
            result = session.result
            self._doubted = [(plain(a), plain(b)) for a, b in result.violated_pairs[:_MOST_DOUBTED]]
            largest = np.sort(np.argsort(-result.sizes, kind="stable")[:_MOST_CLUSTERS]).tolist()
            names = result.names
            unnamed = [c for c in largest if names[c] == f"cluster {c}"]
            if unnamed and result._is_embedding and (columns := self._display.columns):
                # Words stand in for the names that an embedding's columns cannot give.
                words = result.describe(columns).names
                new = {c: Name(words[c], False) for c in unnamed if words[c] not in names}
                session._keep(result._with_names(result._lasting_names | new))
                names = session.result.names
            self._groups = {
                "clusters": [[c, int(result.sizes[c]), names[c]] for c in largest],
                "n_clusters": result.n_clusters,
                "progress": session._settling,
                "doubted": [f"{a} and {b}" for a, b in self._doubted],
            }
        pair = self._queue[0] if self._queue else ()
        self._turn += 1
        self.view = self._groups | {
            "turn": self._turn,
            "ids": list(map(str, pair)),
            "cells": self._display.side_by_side(*session._positions(*pair).tolist())
            if pair
            else [],
            "n_answers": len(session._answers),
        }
