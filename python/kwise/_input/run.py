"""The options that every call shares: seed, threads and progress."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
lazy from tqdm.auto import tqdm

from kwise import _core
from kwise._input.names import Names
from kwise._input.options import count, optional_count
from kwise._typing import Progress, Seed

_QUIET_SECONDS = 1.0


class _Bar:
    """Appears once a call has run for a while, so that short calls never import tqdm."""

    def __init__(self, forced: bool) -> None:
        self._forced = forced
        self._due = time.monotonic() + (0 if forced else _QUIET_SECONDS)
        self._bar: Any = None
        self._stage = ""

    def __call__(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() < self._due or not (self._forced or _someone_is_watching()):
            return
        if self._bar is None or stage != self._stage or done < self._bar.n:
            self.close()
            self._stage = stage
            self._bar = tqdm(desc=stage, total=total or None, initial=done, leave=False)
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _someone_is_watching() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def as_seed(random_state: Seed) -> int:
    if type(random_state) is not int:
        if random_state is None:
            random_state = np.random.default_rng()
        if isinstance(random_state, np.random.Generator | np.random.RandomState):
            return int.from_bytes(random_state.bytes(7), "little")
    return count("random_state", random_state, least=0)


def as_threads(n_threads: int | None) -> int:
    """The core takes 0 for all CPUs."""
    return 0 if n_threads == -1 else optional_count("n_threads", n_threads)


@contextmanager
def running(
    names: Names, random_state: Seed = 0, n_threads: int | None = None, progress: Progress = None
) -> Iterator[_core.Run]:
    """Surrounds a call into the core."""
    bar = _Bar(forced=bool(progress))
    report = progress if callable(progress) else None if progress is False else bar
    try:
        with names.in_errors():
            yield _core.Run(as_seed(random_state), as_threads(n_threads), report)
    finally:
        bar.close()
