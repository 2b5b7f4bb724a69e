"""How well `cluster` and its peers recover the classes when k is not given."""

from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score as ari

import kwise
from suites.constrained import constrained_peer
from suites.data import LABELLED, answered, random_pairs, real, z_scores
from suites.timing import row, table

DRAWS = 10
Set = tuple[np.ndarray, np.ndarray]


def subsample(data: Set, seed: list[int]) -> Set:
    rows = np.sort(np.random.default_rng(seed).permutation(len(data[1]))[:1500])
    return data[0][rows], data[1][rows]


def with_suggestions(X: np.ndarray, y: np.ndarray, draw: int) -> float:
    asked = np.empty((0, 2), int)
    for _ in range(5):
        result = kwise.cluster(X, **answered(asked, y), random_state=draw)
        asked = np.r_[asked, result.suggest_pairs(X, 10)]
    return ari(y, kwise.cluster(X, **answered(asked, y), random_state=draw).predict(X))


def on_unseen_rows(X: np.ndarray, y: np.ndarray, seed: list[int]) -> float:
    unseen, seen = np.split(np.random.default_rng(seed).permutation(len(y)), [len(y) // 4])
    return ari(
        y[unseen], kwise.cluster(X[seen], **random_pairs(y[seen], 100, seed)).predict(X[unseen])
    )


def kwise_scores(data: Set, seed: int, draw: int) -> list[float]:
    X, y = subsample(data, [seed, draw])
    scores = [
        ari(
            y,
            kwise.cluster(
                X, **random_pairs(y, count, [seed, draw], wrong), random_state=draw
            ).predict(X),
        )
        for count, wrong in ((0, 0), (30, 0), (100, 0), (300, 0), (100, 0.1))
    ]
    return [*scores, with_suggestions(X, y, draw), on_unseen_rows(X, y, [seed, draw])]


def k_means_scores(data: Set, seed: int, draw: int) -> list[float]:
    X, y = subsample(data, [seed, draw])
    Z, pairs = z_scores(X), random_pairs(y, 100, [seed, draw])
    sweep = [
        kwise.subkmeans(Z, k, n_init=5, random_state=draw).labels
        for k in range(2, int(len(y) ** 0.5) + 1)
    ]
    broken = [
        sum(
            (np.equal(*labels[pairs[kind].T]) != same).sum()
            for kind, same in (("must_link", True), ("cannot_link", False))
        )
        for labels in sweep
    ]
    return [
        ari(y, kwise.cswkm(Z, **pairs, random_state=draw).labels),
        ari(y, sweep[np.argmax([found.score for found in kwise.silhouettes(Z, sweep)])]),
        ari(y, sweep[np.argmin(broken)]),
    ]


def constrained_scores(data: Set, seed: int) -> list[float]:
    """One draw. MPCKMeans takes minutes on wide data, so there it gets 10 principal axes."""
    X, y = subsample(data, [seed, 0])
    Z, pairs = z_scores(X), random_pairs(y, 100, [seed, 0])
    narrow = Z if Z.shape[1] <= 40 else Z @ np.linalg.svd(Z, full_matrices=False)[2][:10].T
    found = [
        constrained_peer(name, rows, len(set(y)), pairs)
        for name, rows in (("PCKMeans", Z), ("MPCKMeans", narrow))
    ]
    return [np.nan if labels is None else ari(y, labels) for labels in found]


def noise(seed: int) -> None:
    rng = np.random.default_rng(seed)
    kinds = {
        "Gaussian": lambda n, d: rng.normal(size=(n, d)),
        "correlated Gaussian": lambda n, d: rng.normal(size=(n, d)) @ rng.normal(size=(d, d)),
        "uniform": lambda n, d: rng.random((n, d)),
        "exponential": lambda n, d: rng.exponential(size=(n, d)),
        "Student's t, 4 degrees": lambda n, d: rng.standard_t(4, size=(n, d)),
    }
    shapes = [(n, d) for n in (30, 100, 300, 1000, 5000) for d in (1, 2, 3, 5, 10, 30, 100)] * 3
    table("Noise, no pairs", "noise", f"one cluster, of {len(shapes)} sets")
    for kind, draw in kinds.items():
        row(kind, sum(kwise.cluster(draw(*shape)).n_clusters == 1 for shape in shapes))


def run(folder: Path, seed: int) -> None:
    sets = {name: real(folder, name, scale=False) for name in LABELLED}
    table(
        f"Mean ARI of predict(X) over {DRAWS} draws",
        "data",
        "no pairs",
        "30 pairs",
        "100 pairs",
        "300 pairs",
        "100, 10% wrong",
        "50 suggested",
        "100, unseen rows",
        "CSWKM",
        "k-means, silhouette",
        "k-means, fewest broken",
        "PCKMeans",
        "MPCKMeans",
    )
    scores = []
    for name, data in sets.items():
        draws = [
            [*kwise_scores(data, seed, draw), *k_means_scores(data, seed, draw)]
            for draw in range(DRAWS)
        ]
        scores.append([*np.mean(draws, axis=0), *constrained_scores(data, seed)])
        row(name, *scores[-1])
    for name, part in (("first seven", scores[:7]), ("other six", scores[7:]), ("**all**", scores)):
        row(name, *(f"{mean:.3f}" for mean in np.nanmean(part, axis=0)))
    noise(seed)
    grouped = sum(kwise.cluster(X).n_clusters > 1 for X, _ in sets.values())
    print(f"\nWithout pairs, {grouped} of the {len(sets)} real sets give more than one cluster.")
