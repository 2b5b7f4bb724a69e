"""The loop of asking and answering."""

import os
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

import numpy as np

from kwise import _core
from kwise._extras import needs_extra
from kwise._input.frames import as_column, is_pandas, objects
from kwise._input.log_table import as_table_or_log
from kwise._input.names import plain
from kwise._input.options import cluster_options, count
from kwise._input.pairs import as_pairs, row_positions
from kwise._input.per_row import with_known_labels
from kwise._input.run import running
from kwise._methods.cluster import as_earlier, log_record, recorded_options
from kwise._results.clustering import Clustering
from kwise._results.columns import explaining_no_column, types_record
from kwise._results.lineage import names_of_fit
from kwise._session import saved
from kwise._session.saved import Answer
from kwise._typing import Array, Progress, Seed


class Session:
    """`kwise.cluster` in rounds: ask for pairs, tell the answers, and watch the groups settle.

    It takes the options of `cluster`. Rows go by index label in a pandas frame, and by position
    otherwise. X must not be changed while the session lasts.

    Examples
    --------
    >>> import kwise, numpy as np
    >>> y = np.arange(90) % 3
    >>> session = kwise.Session(np.random.default_rng(0).normal(size=(90, 2)) + 9 * y[:, None])
    >>> session.run(lambda a, b: y[a] == y[b], budget=20).sizes.tolist()
    [30, 30, 30]
    """

    def __init__(
        self,
        X: Any,
        n_clusters: int | None = None,
        *,
        must_link: Any = None,
        cannot_link: Any = None,
        known_labels: Any = None,
        k_range: Iterable[int] | None = None,
        standardize: bool = True,
        metric: str = "auto",
        column_weights: Any = None,
        columns: Sequence[Hashable] | None = None,
        duplicates: str | None = None,
        previous: Clustering | None = None,
        random_state: Seed = 0,
        n_threads: int | None = None,
        progress: Progress = None,
    ) -> None:
        self._X, self._typed = X, as_table_or_log(X, columns, duplicates, column_weights)
        table = self._typed.table
        self._names = table.names
        if is_pandas(index := self._names.index, "Index") and not index.is_unique:
            raise ValueError(
                f"The index of X repeats {self._names.row(index.duplicated().argmax())!r}, so ids "
                "cannot name its rows. Use X.reset_index(drop=True)."
            )
        pairs = as_pairs(must_link, cannot_link, len(table), index)
        pairs, self._known = with_known_labels(pairs, known_labels, len(table), index)
        self._seed, self._record = recorded_options(
            n_clusters,
            k_range,
            standardize,
            metric,
            len(self._known.names),
            self._typed.types,
            self._typed.weights,
            random_state,
        )
        self._record |= log_record(self._typed)
        self._given = [
            Answer(plain(a), plain(b), same)
            for rows, same in zip(pairs, (True, False), strict=True)
            for a, b in self._names.rows(rows)
        ]
        self._answers: list[tuple[Answer, bool]] = []
        """Each with whether its rows are in X."""
        self._n_threads, self._progress = n_threads, progress
        self._lock = threading.RLock()
        self._result: Clustering | None = None
        self._previous = as_earlier(previous, X, self._typed)
        self._last = saved.LastResult(np.empty(0, np.int64), np.empty(0, np.int32), {})
        if self._previous:
            rows = saved.probe_rows(len(table))
            self._last = saved.LastResult(rows, self._previous.labels[rows], self._previous.names)
        self._pairs = _core.Pairs(*pairs)
        self._open(self._previous.labels if self._previous else ())

    def ask(self, n: int = 10) -> Array:
        """(n, 2) The ids of the pairs most worth asking; fewer if none are left.

        None is answered, follows from the answers, or is two copies of a row.
        """
        with self._running() as run:
            return self._names.rows(self._core.ask(count("n", n, least=0), run))

    def tell(self, a: Any, b: Any, same: bool | None) -> None:
        """Record an answer: True, False, or None for "don't know". It replaces an earlier one."""
        if same is not None and not isinstance(same, bool | np.bool_):
            raise TypeError(f"An answer must be True, False or None, not {same!r}.")
        pair = f"the pair {plain((a, b))!r}"
        ids = objects((a, b)) if self._names.index is not None else as_column([a, b])
        first, second = map(
            int,
            row_positions("tell", ids, len(self._typed.table), self._names.index, lambda _: pair),
        )
        if first == second:
            raise ValueError(f"tell has {pair}, which is one row twice.")
        verdict = None if same is None else bool(same)
        self._add(Answer(self._names.row(first), self._names.row(second), verdict), (first, second))

    def undo(self) -> Answer | None:
        """Take back the last answer, and return it."""
        with self._lock:
            if not self._answers:
                return None
            answer, present = self._answers.pop()
            if present:
                self._core.undo()
                self._result = None
            return answer

    def run(
        self, judge: Callable[[Any, Any], bool | None], budget: int, batch: int = 10
    ) -> Clustering:
        """Put up to `budget` pairs to `judge(a, b)`, in batches, and return the result.

        If the judge raises, or on Ctrl-C, the answers so far stay in the session.
        """
        left, batch = count("budget", budget, least=0), count("batch", batch)
        while left and (pairs := self._questions(min(batch, left))):
            for a, b in pairs:
                self.tell(a, b, judge(a, b))
            left -= len(pairs)
        return self.result

    @property
    def result(self) -> Clustering:
        """The clustering for the answers so far. Clusters that carry on keep number and name."""
        with self._running() as run:
            if self._result is None:
                state = self._core.result(run)
                labels, k = state["labels"], len(state["sizes"])
                record = self._record | types_record(self._typed.types, state)
                record |= names_of_fit(self._known, labels, self._last.kept_names(labels, k))
                record |= self._previous.record(state) if self._previous else {}
                self._keep(Clustering(state | record, self._names, "cluster"))
            assert self._result is not None
            return self._result

    def rename(self, mapping: Mapping[Any, str] | Iterable[str]) -> None:
        """Name the present clusters, as in `Clustering.rename`. The names follow them."""
        with self._lock:
            self._keep(self.result.rename(mapping))

    @property
    def answers(self) -> list[Answer]:
        """(a, b, same) for each answer, in the order given."""
        return [answer for answer, _ in self._answers]

    @property
    def settled(self) -> bool:
        """Whether more answers are unlikely to change the result."""
        return self._settling >= 1

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the answers and the options. An old file is replaced whole or not at all."""
        with self._lock:
            saved.write(path, self._typed, self._record, self._given, self.answers, self._last)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        X: Any,
        *,
        n_threads: int | None = None,
        progress: Progress = None,
    ) -> Self:
        """Go on with a saved session. X may have gained or lost rows, which are matched by id.

        Answers about rows that are gone are kept, and count again when those are back.
        """
        file = saved.SessionFile(path)
        typed = file.typed_table(X)
        must, cannot = (
            [
                answer[:2]
                for answer, rows in file.located(file.given, typed)
                if rows and answer.same is same
            ]
            for same in (True, False)
        )
        session = cls(
            typed,
            must_link=must,
            cannot_link=cannot,
            n_threads=n_threads,
            progress=progress,
            **file.options,
        )
        session._X, session._given = X, file.given
        session._record["options.min_clusters"] = file.min_clusters
        session._last = file.last(typed)
        # The search starts from the saved clusters, and leans toward them.
        labels = np.full(len(typed.table), -1, np.int32)
        labels[session._last.rows] = session._last.labels
        session._open(labels if len(session._last.rows) else ())
        for answer, rows in file.located(file.answers, typed):
            session._add(answer, rows)
        session._core.keep_numbers(session._last.rows, session._last.labels)
        return session

    def widget(self, show: Any = None) -> Any:
        """A notebook widget that puts the questions. `show` is a frame or texts to display in place
        of X, with a row for each of its rows."""
        with needs_extra("widget", "anywidget"):
            from kwise._session.widget import SessionWidget

        return SessionWidget(self, show)

    def __repr__(self) -> str:
        return f"Session({len(self._typed.table):,} rows, {len(self._answers):,} answers)"

    @property
    def _settling(self) -> float:
        with self._running() as run:
            return self._core.progress(run)

    def _keep(self, result: Clustering) -> None:
        rows = saved.probe_rows(len(self._typed.table), max(saved.PROBES, 20 * result.n_clusters))
        self._last = saved.LastResult(rows, result._array("labels")[rows], result._lasting_names)
        self._result = result

    def _open(self, previous: Any) -> None:
        view = self._typed.table.view
        options = cluster_options(self._record, previous)
        with self._running() as run, explaining_no_column(self._names, self._typed.types):
            self._core = _core.Session(view, self._pairs, options, run)

    def _questions(self, n: int) -> list[tuple[Any, Any]]:
        """`ask`, with each id as the index has it."""
        with self._running() as run:
            return [(self._names.row(a), self._names.row(b)) for a, b in self._core.ask(n, run)]

    def _positions(self, *ids: Any) -> Array:
        return saved.rows_of(ids, self._typed)

    def _add(self, answer: Answer, rows: tuple[int, int] | None) -> None:
        with self._lock:
            self._answers.append((answer, rows is not None))
            if rows is not None:
                self._result = None
                self._core.tell(*rows, answer.same)

    @contextmanager
    def _running(self) -> Iterator[_core.Run]:
        with self._lock, running(self._names, self._seed, self._n_threads, self._progress) as run:
            yield run
