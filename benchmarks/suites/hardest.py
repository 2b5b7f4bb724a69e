"""The shapes on which `subkmeans` is known to gain least. All are float32."""

import os
import subprocess
from pathlib import Path

import numpy as np

from suites.data import mixture
from suites.kmeans import KINDS, measure, start_table
from suites.timing import duration, ratio, row, table

SHAPES = [
    (150, 1000, 3, "separated", "C"),
    (3000, 500, 400, "overlapping", "C"),
    (24_000, 1100, 2, "overlapping", "F"),
    (20_000, 768, 20, "structureless", "F"),
    (100_000, 8, 800, "structureless", "C"),
    (200_000, 100, 2, "separated", "C"),
]


def bounds(X: np.ndarray, k: int, steps: float) -> tuple[float, float]:
    """The seconds of Lloyd's steps if each only read the table, or only did its 16-bit products."""
    peaks = subprocess.check_output([os.environ["KWISE_NATIVE"], "peaks", str(X.nbytes)])
    bandwidth, products = map(float, peaks.split())
    return steps * X.nbytes / bandwidth, steps * X.size * k / products


def run(folder: Path, seed: int) -> None:
    start_table("The hardest shapes")
    found = {}
    for n, d, k, kind, order in SHAPES:
        X = np.asarray(mixture(n, d, k, KINDS[kind], np.float32, seed)[0], order=order)
        name = f"{n:,} x {d} f32, {kind}{', Fortran' if order == 'F' else ''}"
        *_, steps, seconds = measure(name, X, k)
        found[name] = seconds, *bounds(X, k, steps)
    table("Their distance from the bounds", "data", "kwise", "memory", "arithmetic", "over bound")
    for name, times in found.items():
        row(name, *map(duration, times), ratio(times[0] / max(times[1:])))
