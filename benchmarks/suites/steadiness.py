"""Whether `cluster` finds nothing in noise, and the same in a table that has hardly changed."""

from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score as ari

import kwise
from suites.data import LABELLED, real
from suites.timing import row, table


def noise(seed: int) -> None:
    rng = np.random.default_rng(seed)
    kinds = {
        "Gaussian": lambda n, d: rng.normal(size=(n, d)),
        "correlated Gaussian": lambda n, d: rng.normal(size=(n, d)) @ rng.normal(size=(d, d)),
        "uniform": lambda n, d: rng.random((n, d)),
        "exponential": lambda n, d: rng.exponential(size=(n, d)),
        "Student's t, 4 degrees": lambda n, d: rng.standard_t(4, size=(n, d)),
        "flags": lambda n, d: rng.random((n, d)) < rng.uniform(0.1, 0.9, d),
        "categories": lambda n, d: rng.choice(5, (n, d), p=rng.dirichlet([2] * 5)),
    }
    shapes = [(n, d) for n in (30, 100, 300, 1000, 5000) for d in (1, 2, 3, 5, 10, 30, 100)] * 3
    table("Noise, no pairs", "noise", f"one cluster, of {len(shapes)} sets")
    for kind, draw in kinds.items():
        row(kind, sum(kwise.cluster(draw(*shape)).n_clusters == 1 for shape in shapes))


def run(folder: Path, seed: int) -> None:
    noise(seed)
    rng = np.random.default_rng(seed)
    found = []
    for name in LABELLED:
        X = real(folder, name, scale=False)[0]
        first = kwise.cluster(X, random_state=seed)
        others = [
            kwise.cluster(np.tile(X, (3, 1)), random_state=seed),
            kwise.cluster(X, random_state=seed + 1),
            kwise.cluster(X[:, rng.permutation(X.shape[1])], random_state=seed),
        ]
        found.append(
            [first.n_clusters > 1, *(ari(first.labels, o.labels[: len(X)]) for o in others)]
        )
    table(
        "The real tables: mean ARI with the first result",
        "rows tripled",
        "another seed",
        "columns shuffled",
    )
    row(*np.mean(found, axis=0)[1:])
    grouped = sum(f[0] for f in found)
    print(f"\n{grouped} of the {len(found)} real tables give more than one cluster.")
