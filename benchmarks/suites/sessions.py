"""`Session` with a judge that knows the classes, beside COBRAS."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import adjusted_rand_score as ari

import kwise
from suites.data import (
    LABELLED,
    MIXED,
    TEXTS,
    best_ari,
    embeddings,
    mixed,
    mixture,
    real,
    shapes,
    subsample,
    topics,
    z_scores,
)
from suites.timing import duration, ratio, report, row, table

TABLES = [name for name in LABELLED if name != "oliveoil"]
"""Olive oil has too few rows for so many questions."""
DRAWS = 3


class Judge:
    """It also has the methods that COBRAS calls."""

    def __init__(self, y: np.ndarray, seed: int, wrong: float = 0.0) -> None:
        self.y, self.wrong, self.rng = y, wrong, np.random.default_rng(seed)

    def query_points(self, a: int, b: int) -> bool | None:
        if min(self.y[a], self.y[b]) < 0:
            return None
        return bool((self.y[a] == self.y[b]) ^ (self.rng.random() < self.wrong))

    def update_clustering(self, _: Any) -> None:
        pass

    def continue_cluster_process(self) -> bool:
        return True


def ask_until(session: kwise.Session, judge: Judge, total: int) -> np.ndarray:
    """In rounds of 10, and of 50 after the first 100."""
    for most, batch in ((min(total, 100), 10), (total, 50)):
        session.run(judge.query_points, max(most - len(session.answers), 0), batch)
    return np.asarray(session.result.labels)


def scores(
    X: Any, truths: np.ndarray, totals: Sequence[int], seed: int, wrong: float = 0.0
) -> list[float]:
    session, judge = (
        kwise.Session(X, random_state=seed),
        Judge(np.atleast_2d(truths)[0], seed, wrong),
    )
    return [best_ari(truths, ask_until(session, judge, total)) for total in totals]


def cobras(X: np.ndarray, y: np.ndarray, budget: int) -> float:
    vars(np)["int"] = int  # It predates NumPy 1.24.
    from cobras_ts.cobras_kmeans import COBRAS_kmeans

    np.random.seed(0)  # noqa: NPY002
    return ari(
        y, COBRAS_kmeans(z_scores(X), Judge(y, 0), budget).cluster()[0].construct_cluster_labeling()
    )


def table_scores(X: np.ndarray, y: np.ndarray, seed: int) -> list[float]:
    session, judge = kwise.Session(X, random_state=seed), Judge(y, seed)
    half, labels = (ask_until(session, judge, total) for total in (50, 100))
    unasked = np.setdiff1d(np.arange(len(y)), [answer[:2] for answer in session.answers])
    return [
        ari(y, half),
        ari(y, labels),
        ari(y, ask_until(session, judge, 200)),
        ari(y[unasked], labels[unasked]),
        *scores(X, y, [100], seed, 0.1),
    ]


def settling(sets: dict[str, tuple[Any, np.ndarray]], seed: int) -> None:
    table("Settling, within 200 answers", "data", "answers", "ARI", "after 100 more")
    for name, (X, y) in sets.items():
        session, judge = kwise.Session(X, random_state=seed), Judge(y, seed)
        while not session.settled and len(session.answers) < 200:
            session.run(judge.query_points, 10)
        if session.settled:
            then = len(session.answers), ari(y, session.result.labels)
            row(name, *then, ari(y, session.run(judge.query_points, 100).labels))


def rounds(seed: int) -> None:
    table(
        "A round: ten answers in, the result and ten questions out",
        "data",
        "fresh fit",
        "median round",
        "ratio",
    )
    for name, (X, y) in {
        "5,000 x 16": mixture(5000, 16, 8, 5, seed=seed),
        "50,000 x 32": mixture(50_000, 32, 20, 7, seed=seed),
        "100,000 x 384": topics(100_000, 400, seed),
    }.items():
        start = time.perf_counter()
        kwise.cluster(X)
        fresh, times = time.perf_counter() - start, []
        session, judge = kwise.Session(X), Judge(y, seed)
        for _ in range(6):
            start = time.perf_counter()
            session.run(judge.query_points, 10)
            times.append(time.perf_counter() - start)
        row(name, duration(fresh), duration(np.median(times)), ratio(fresh / np.median(times)))


def run(folder: Path, seed: int) -> None:
    found = {}
    tables = {name: subsample(real(folder, name, scale=False), [seed, 0]) for name in TABLES}
    for name, (X, y) in tables.items():
        draws = [
            table_scores(*subsample(real(folder, name, scale=False), [seed, d]), d)
            for d in range(DRAWS)
        ]
        found[name] = [*np.mean(draws, axis=0), *(cobras(X, y, budget) for budget in (100, 200))]
    columns = [
        "50 asked",
        "100",
        "200",
        "100, unasked rows",
        "100, 10% wrong",
        "COBRAS, 100",
        "COBRAS, 200",
    ]
    report("Sessions on tables", columns, found)
    frames = {name: mixed(folder, name, [seed, 0]) for name in MIXED}
    report(
        "Sessions on mixed tables",
        ["50 asked"],
        {
            name: np.mean([scores(*data, [50], d) for d in range(DRAWS)], axis=0)
            for name, data in frames.items()
        },
    )
    report(
        "Sessions on shapes",
        ["50 asked"],
        {name: scores(*data, [50], seed) for name, data in shapes(folder).items()},
    )
    report(
        "Sessions on text",
        ["100 asked", "1,000"],
        {name: scores(*embeddings(folder, name), [100, 1000], seed) for name in TEXTS},
    )
    settling(tables | frames, seed)
    rounds(seed)
