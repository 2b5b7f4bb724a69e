"""The shapes on which `subkmeans` is known to gain least. All are float32."""

from pathlib import Path

import numpy as np

from suites.data import mixture
from suites.kmeans import KINDS, measure, start_table

SHAPES = [
    (150, 1000, 3, "separated", "C"),
    (3000, 500, 400, "overlapping", "C"),
    (24_000, 1100, 2, "overlapping", "F"),
    (20_000, 768, 20, "structureless", "F"),
    (100_000, 8, 800, "structureless", "C"),
    (200_000, 100, 2, "separated", "C"),
]


def run(folder: Path, seed: int) -> None:
    start_table("The hardest shapes")
    for n, d, k, kind, order in SHAPES:
        X = np.asarray(mixture(n, d, k, KINDS[kind], np.float32, seed)[0], order=order)
        measure(f"{n:,} x {d} f32, {kind}{', Fortran' if order == 'F' else ''}", X, k)
