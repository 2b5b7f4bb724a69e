"""The cost of `subkmeans`' default, beside breathing k-means and ten restarts."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from bkmeans import BKMeans

import kwise
from suites.data import embeddings, mixture, real
from suites.timing import duration, ratio, row, table, timed

SEEDS = 3


def sets(folder: Path, seed: int) -> Iterator[tuple[str, np.ndarray, int]]:
    tables = {
        "iris": 3,
        "glass": 6,
        "symbols": 6,
        "ecoli": 8,
        "pendigits": 10,
        "wdbc": 20,
        "letter": 26,
    }
    for name, k in tables.items():
        yield name, real(folder, name)[0], k
    for name, k in {"stackoverflow": 20, "bank77": 77, "tweet": 89}.items():
        yield name, embeddings(folder, name)[0], k
    yield "5,000 x 2, blobs", mixture(5000, 2, 50, 60.0, seed=seed)[0], 50
    yield "20,000 x 16, blobs", mixture(20_000, 16, 50, 10.0, seed=seed)[0], 50
    yield "20,000 x 8, structureless", mixture(20_000, 8, 1, 0.0, seed=seed)[0], 100


def run(folder: Path, seed: int) -> None:
    header = "k", "cost / bkmeans'", "ten restarts' / bkmeans'", "time", "ten restarts", "bkmeans"
    table("Minima", "data", *header)
    for name, X, k in sets(folder, seed):
        found = []
        for state in range(seed, seed + SEEDS):
            ours, fit = timed(partial(kwise.subkmeans, X, k, random_state=state), 0.1)
            # From ten restarts on, it would breathe.
            nine, plain = timed(partial(kwise.subkmeans, X, k, n_init=9, random_state=state), 0.1)
            tenth = kwise.subkmeans(X, k, n_init=1, random_state=state + SEEDS)
            theirs, peer = timed(partial(BKMeans(n_clusters=k, random_state=state).fit, X), 0)
            restarts = min(plain.inertia, tenth.inertia)
            found.append([fit.inertia, restarts, peer.inertia_, ours, nine * 10 / 9, theirs])
        cost, restarts, peer_cost, ours, ten, theirs = np.mean(found, axis=0)
        costs = (f"{value / peer_cost:.4f}" for value in (cost, restarts))
        row(name, k, *costs, duration(ours), ratio(ten / ours), ratio(theirs / ours))
