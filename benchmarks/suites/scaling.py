"""Time and peak memory at one size and at ten times that. It reads /proc, so it needs Linux."""

import multiprocessing
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.cluster import KMeans

import kwise
from suites.data import mixture, random_pairs, ratings
from suites.timing import duration, row, table


def megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def dense(d: int) -> Callable[[int], Any]:
    return lambda n: mixture(n, d, 10, 10.0)


def mapped(n: int) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        X, y = mixture(n, 32, 10, 10.0)
        np.save(f"{folder}/X.npy", X)
        X = np.load(f"{folder}/X.npy", mmap_mode="r")
        X.sum()  # Mapped pages count as the input.
        return X, y


def log(users: int) -> Any:
    return ratings(users, 156, 60_000), None


def matrix(users: int) -> Any:
    found = ratings(users, 156, 60_000)
    return sparse.csr_matrix((found.stars, (found.user, found.item))), None


CASES: dict[str, tuple[int, Callable[[int], Any], Callable[[Any, Any], Any]]] = {
    "subkmeans, 32 columns, k = 10": (100_000, dense(32), lambda X, y: kwise.subkmeans(X, 10)),
    "subkmeans, the same from a memory map": (100_000, mapped, lambda X, y: kwise.subkmeans(X, 10)),
    "cswkm, 32 columns, k = 2 to 20": (
        100_000,
        dense(32),
        lambda X, y: kwise.cswkm(X, k_range=range(2, 21)),
    ),
    "cluster, 32 columns, 100 pairs": (
        100_000,
        dense(32),
        lambda X, y: kwise.cluster(X, **random_pairs(y, 100, 0)),
    ),
    "qc_kmeans, 16 columns, k = 10": (100_000, dense(16), lambda X, y: kwise.qc_kmeans(X, 10)),
    "density_seeds, 16 columns, k = 10": (
        100_000,
        dense(16),
        lambda X, y: kwise.density_seeds(X, 10),
    ),
    "coupling and transform, 16 columns": (
        100_000,
        dense(16),
        lambda X, y: kwise.coupling(X).transform(X),
    ),
    "silhouette, 16 columns": (20_000, dense(16), kwise.silhouette),
    "silhouette, sample of 2,000": (
        100_000,
        dense(16),
        lambda X, y: kwise.silhouette(X, y, sample_size=2000),
    ),
    "cops, 4 columns": (10_000, dense(4), lambda X, y: kwise.cops(X)),
    "cops, 1 column": (100_000, dense(1), lambda X, y: kwise.cops(X)),
    "kl_cluster, exact tree, 156 ratings a row": (3000, log, lambda X, y: kwise.kl_cluster(X, 8)),
    "kl_cluster, values": (16_000, log, lambda X, y: kwise.kl_cluster(X, 8)),
    "kl_cluster, items": (16_000, log, lambda X, y: kwise.kl_cluster(X, 8, profile="items")),
    "scikit-learn's KMeans on those ratings, one run": (
        16_000,
        matrix,
        lambda X, y: KMeans(8, random_state=0).fit(X),
    ),
}


def measure(name: str, n: int) -> tuple[float, float]:
    _, make, call = CASES[name]
    X, y = make(n)
    Path("/proc/self/clear_refs").write_text("5")  # Resets this process' peak.
    before, start = megabytes("VmRSS"), time.perf_counter()
    call(X, y)
    return time.perf_counter() - start, megabytes("VmHWM") - before


def run(folder: Path, seed: int) -> None:
    table(
        "Time, and peak memory beyond the input",
        "work",
        "rows",
        "time",
        "MB",
        "time, 10x the rows",
        "MB",
    )
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, (n, _, _) in CASES.items():
            found = [pool.apply(measure, (name, size)) for size in (n, 10 * n)]
            row(
                name,
                f"{n:,}",
                *(cell for seconds, peak in found for cell in (duration(seconds), f"{peak:.0f}")),
            )
