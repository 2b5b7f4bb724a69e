"""The accuracy of other methods that take pairs, on the tables of the accuracy suite."""

from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score as ari

import kwise
from suites.constrained import constrained_peer
from suites.data import DRAWS, LABELLED, Set, random_pairs, real, subsample, z_scores
from suites.timing import row, table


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


def run(folder: Path, seed: int) -> None:
    table(
        "Other methods, with 100 pairs",
        "data",
        "CSWKM",
        "k-means, silhouette",
        "k-means, fewest broken",
        "PCKMeans",
        "MPCKMeans",
    )
    scores = []
    for name in LABELLED:
        data = real(folder, name, scale=False)
        draws = [k_means_scores(data, seed, draw) for draw in range(DRAWS)]
        scores.append([*np.mean(draws, axis=0), *constrained_scores(data, seed)])
        row(name, *scores[-1])
    row("**all**", *(f"{mean:.3f}" for mean in np.nanmean(scores, axis=0)))
