"""Time and peak memory at one size and at ten times that. It reads /proc, so it needs Linux."""

import ctypes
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
from suites.data import mixture, random_pairs, ratings, topics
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
    "cluster, 32 columns": (1000, dense(32), lambda X, y: kwise.cluster(X)),
    "cluster, the same from a memory map": (1_000_000, mapped, lambda X, y: kwise.cluster(X)),
    "cluster, 384 columns, 400 topics": (
        20_000,
        lambda n: topics(n, 400),
        lambda X, y: kwise.cluster(X),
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


FIT_SHAPES = [
    (2_000_000, 2, 2, "float32", "C"),
    (1_000_000, 10, 12, "float64", "F"),
    (100_000, 210, 20, "float32", "F"),
    (20_000, 800, 700, "float32", "C"),
    (300, 40_000, 4, "float32", "C"),
]


def watch(call: Callable[[], Any]) -> tuple[float, float]:
    """A call's time, and by how much it raises the process' memory."""
    ctypes.CDLL(None).malloc_trim(0)  # Memory that was freed before would hide some of the rise.
    Path("/proc/self/clear_refs").write_text("5")  # Resets this process' peak.
    before, start = megabytes("VmRSS"), time.perf_counter()
    call()
    return time.perf_counter() - start, megabytes("VmHWM") - before


def measure(name: str, n: int) -> tuple[float, float]:
    _, make, call = CASES[name]
    X, y = make(n)
    return watch(lambda: call(X, y))


def measure_fit(n: int, d: int, k: int, dtype: str, order: Any) -> tuple[float, float]:
    X = np.asarray(mixture(n, d, k, 4.0, dtype)[0], order=order)
    return X.nbytes / 2**20, watch(lambda: kwise.subkmeans(X, k, n_init=3, max_iter=20))[1]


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
        table(
            "Peak memory of subkmeans",
            "data",
            "k",
            "input, MB",
            "peak beyond it, MB",
            "ratio",
            "bytes a row",
        )
        for n, d, k, dtype, order in FIT_SHAPES:
            size, peak = pool.apply(measure_fit, (n, d, k, dtype, order))
            row(
                f"{n:,} x {d:,} {dtype}, {order} order",
                k,
                f"{size:.0f}",
                f"{peak:.0f}",
                peak / size,
                f"{peak * 2**20 / n:,.0f}",
            )
