"""SubKMeans beside the fastest k-means: the same start and steps, whole fits, and predict."""

import warnings
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import faiss
import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from sklearn.cluster import KMeans
lazy from sklearnex.cluster import KMeans as IntelKMeans

import kwise
from suites.data import mixture, real
from suites.timing import agree, duration, ratio, row, table, timed

STEPS = 30
KINDS = {"separated": 14.0, "overlapping": 4.0, "structureless": 0.0}
# The rough n, d and k of each generated shape. The seed moves them, and picks kind and layout.
REGIONS = [
    (2000, 20, 6),
    (300, 4000, 4),
    (30_000, 3, 5),
    (25_000, 900, 3),
    (40_000, 384, 64),
    (20_000, 800, 700),
    (100_000, 2, 800),
    (100_000, 30, 200),
    (200_000, 100, 10),
    (500_000, 16, 30),
    (1_700_000, 2, 2),
    (1_700_000, 10, 12),
]


def shapes(folder: Path, seed: int) -> Iterator[tuple[str, Any, int]]:
    for name, k in (("iris", 3), ("symbols", 6), ("pendigits", 10), ("letter", 26)):
        yield name, real(folder, name)[0], k
    yield "200,000 x 64 f64, overlapping", mixture(200_000, 64, 32, 4.0)[0], 32
    rng = np.random.default_rng(seed)
    turn = rng.integers(12)
    for i, region in enumerate(REGIONS):
        n, d, k = (max(2, round(size * rng.uniform(0.8, 1.25))) for size in region)
        kind, layout = (
            list(KINDS)[(i + turn) % 3],
            ["", "", ", Fortran", ", frame"][rng.integers(4)],
        )
        bits = (32, 64)[(i + turn) % 2]
        X = mixture(n, d, k, KINDS[kind], f"float{bits}", seed)[0]
        held = {"": np.asarray, ", Fortran": np.asfortranarray, ", frame": pd.DataFrame}[layout](X)
        yield f"{n:,} x {d} f{bits}, {kind}{layout}", held, k


def peers(
    X: Any, k: int, start: Any, steps: int, restarts: int, tol: float
) -> dict[str, Callable[[], float]]:
    """Each returns its cost."""
    options = {"init": start, "n_init": restarts, "max_iter": steps, "tol": tol, "random_state": 0}
    calls = {"scikit-learn": lambda: KMeans(k, **options).fit(X).inertia_}
    if find_spec("sklearnex"):
        calls["intelex"] = lambda: IntelKMeans(k, **options).fit(X).inertia_
    if len(X) * k < 1e8:
        calls["Elkan"] = lambda: KMeans(k, algorithm="elkan", **options).fit(X).inertia_

    def with_faiss() -> float:
        model = faiss.Kmeans(
            X.shape[1],
            k,
            niter=steps,
            nredo=restarts,
            max_points_per_centroid=len(X),
            min_points_per_centroid=1,
        )
        rows = np.ascontiguousarray(X)
        model.train(rows, init_centroids=None if isinstance(start, str) else start)
        return float(model.assign(rows)[0].sum(dtype=float))

    if np.asarray(X[:1]).dtype == np.float32:
        calls["faiss"] = with_faiss
    return calls


def fastest(
    calls: dict[str, Callable[[], float]], most_cost: float = np.inf
) -> tuple[float, str, float]:
    """The time, name and cost of the fastest peer; of those under `most_cost`, if any is."""
    found = [
        (seconds, name, cost)
        for name, call in calls.items()
        for seconds, cost in [timed(call, 0.5)]
    ]
    return min([entry for entry in found if entry[2] <= most_cost] or found)


def measure(name: str, X: Any, k: int) -> tuple[float, ...]:
    values = np.asarray(X)
    start = values[np.random.default_rng(0).choice(len(values), k, replace=False)]
    ours, result = timed(lambda: kwise.subkmeans(X, k, init=start, max_iter=STEPS, tol=0), 0.5)
    theirs, peer, _ = fastest(peers(X, k, start, result.n_iter, 1, 0))
    model = KMeans(k, init=start, n_init=1, max_iter=result.n_iter, tol=0).fit(X)
    agree(f"the cost on {name}", abs(result.inertia / model.inertia_ - 1) < 0.01)

    whole, fit = timed(lambda: kwise.subkmeans(X, k, n_init=2, max_iter=STEPS), 0.5)
    their_whole, _, their_cost = fastest(
        peers(X, k, "k-means++", STEPS, 2, 1e-4), 1.02 * fit.inertia
    )
    one, many = (
        timed(lambda x=x: model.predict(x), 0.2)[0] / timed(lambda x=x: result.predict(x), 0.2)[0]
        for x in (X[:1], X)
    )
    row(
        name,
        k,
        result.n_iter,
        duration(ours),
        f"{peer} {duration(theirs)}",
        ratio(theirs / ours),
        ratio(their_whole / whole),
        f"{fit.inertia / their_cost:.3f}",
        ratio(one),
        ratio(many),
    )
    return len(X), theirs / ours, their_whole / whole, result.n_iter, ours


def draw_chart(names: list[str], ratios: np.ndarray) -> None:
    ax = Figure(figsize=(8, 5), layout="constrained").subplots()
    ax.bar_label(ax.barh(names, ratios), fmt="%.1f", padding=2)
    ax.axvline(1, color="black", linewidth=1)
    ax.set(xlabel="the fastest peer's time over kwise's, for the same steps")
    ax.invert_yaxis()
    ax.spines[["top", "right"]].set_visible(False)
    ax.figure.savefig(
        Path(__file__).parents[2] / "build" / f"speed-{kwise.build_info()['simd']}.png"
    )


def start_table(title: str) -> None:
    warnings.simplefilter("ignore")
    table(
        title,
        "data",
        "k",
        "steps",
        "kwise",
        "fastest peer",
        "same steps",
        "whole fit",
        "its cost / peer's",
        "predict 1 row",
        "predict all",
    )


def run(folder: Path, seed: int) -> None:
    start_table("k-means")
    measured = {f"{name}, k = {k}": measure(name, X, k) for name, X, k in shapes(folder, seed)}
    names, found = list(measured), np.array(list(measured.values()))
    steps, whole = np.exp(np.log(found[found[:, 0] >= 20_000, 1:3]).mean(axis=0))
    print(
        f"\nGeometric mean from 20,000 rows on: {ratio(steps)} for the same steps, "
        f"{ratio(whole)} for a whole fit."
    )
    draw_chart(names, found[:, 1])
