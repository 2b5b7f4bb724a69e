"""Changes to a table that must not change what `cluster` finds."""

import numpy as np
import pytest
from sklearn.datasets import make_circles, make_moons

import kwise
from datasets import ari, blobs, bundled, random_pairs

SEEDS = range(2)


def rotation(rng, d):
    return np.linalg.qr(rng.normal(size=(d, d)))[0]


def copies(X, counts):
    """The rows come first, so that row i stays row i."""
    return np.r_[X, np.repeat(X, counts - 1, axis=0)]


def beside(columns):
    return lambda X, rng: np.c_[X, columns(len(X), rng)]


def with_junk(share):
    def change(X, rng):
        middle, width = X.mean(0), np.ptp(X, axis=0)
        return np.r_[X, middle + width * rng.uniform(-2, 2, (int(share * len(X)), X.shape[1]))]

    return change


CHANGES = {
    "stored twice": lambda X, _: copies(X, 2),
    "stored 20 times": lambda X, _: copies(X, 20),
    "stored 2 to 20 times": lambda X, rng: copies(X, rng.integers(2, 21, len(X))),
    "one row 500 times": lambda X, _: copies(X, np.where(np.arange(len(X)) == 7, 500, 1)),
    "rounded": lambda X, _: X.round(),
    "rounded and tripled": lambda X, _: copies(X.round(), 3),
    "constant but for rounding": beside(lambda n, rng: rng.choice([0.1 + 0.2, 0.3], n)),
    "flag": beside(lambda n, rng: rng.random(n) < 0.5),
    "rare flag": beside(lambda n, rng: rng.random(n) < 0.04),
    "category": beside(lambda n, rng: rng.choice(5, n, p=[0.4, 0.05, 0.3, 0.05, 0.2])),
    "one-hot category": beside(lambda n, rng: np.eye(4)[rng.integers(4, size=n)]),
    "flag in three codings": beside(lambda n, rng: np.c_[(f := rng.integers(2, size=n)), f, 1 - f]),
    "category and its one-hot form": beside(
        lambda n, rng: np.c_[(c := rng.integers(4, size=n)), np.eye(4)[c]]
    ),
    "near copies": lambda X, rng: copies(X, 5) + rng.normal(0, 1e-6, (5 * len(X), X.shape[1])),
    "row number": beside(lambda n, _: np.arange(n)),
    "zero-inflated": beside(lambda n, rng: (rng.random(n) < 0.3) * rng.lognormal(3, 1, n)),
    "zero-inflated counts": beside(lambda n, rng: (rng.random(n) < 0.3) * rng.poisson(20, n)),
    "rare share": beside(lambda n, rng: rng.binomial(t := rng.integers(40, 80, n), 0.02) / t),
    "heavy-tailed": beside(lambda n, rng: rng.standard_t(1.5, n)),
    "filled with the mean": lambda X, rng: np.where(rng.random(X.shape) < 0.1, X.mean(0), X),
    "rotated": lambda X, rng: X @ rotation(rng, X.shape[1]),
    "other units": lambda X, rng: X * 10 ** rng.uniform(-4, 4, X.shape[1]),
    "other column order": lambda X, _: X[:, ::-1],
    "1% junk": with_junk(0.01),
    "10% junk": with_junk(0.1),
    "50 noise columns": beside(lambda n, rng: rng.normal(size=(n, 50))),
    "500 noise columns": beside(lambda n, rng: rng.normal(size=(n, 500))),
}


@pytest.mark.parametrize("pairs", [0, 60])
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("seed", SEEDS)
def test_generated_groups_stay(seed, change, pairs):
    n, d, k = [(600, 4, 3), (300, 5, 5)][seed]
    X, y = blobs(n, d, k, apart=12, seed=seed)
    changed = CHANGES[change](X, np.random.default_rng(seed))
    result = kwise.cluster(changed, **random_pairs(y, pairs, seed), random_state=seed)
    assert result.n_clusters == k
    # A row whose telling cell was filled could belong to either group.
    intact = (changed == X).all(axis=1) if change == "filled with the mean" else np.full(n, True)
    assert ari(y[intact], result.labels[:n][intact]) > 0.97


@pytest.mark.parametrize(
    "change",
    ["stored 2 to 20 times", "one row 500 times", "flag", "one-hot category", "zero-inflated",
     "other units", "other column order", "1% junk", "row number"],
)  # fmt: skip
@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer"])
def test_real_groups_stay(name, change):
    X = bundled(name, scale=False)[0]
    changed = CHANGES[change](X, np.random.default_rng(0))
    assert ari(kwise.cluster(X).labels, kwise.cluster(changed).labels[: len(X)]) > 0.85


@pytest.mark.parametrize(
    "change",
    ["stored 2 to 20 times", "flag", "row number", "rotated", "other units", "1% junk", "10% junk"],
)
@pytest.mark.parametrize("seed", SEEDS)
def test_shapes_stay(seed, change):
    for X, y in (
        make_moons(800, noise=0.04, random_state=seed),
        make_circles(800, noise=0.03, factor=0.5, random_state=seed),
    ):
        result = kwise.cluster(CHANGES[change](X, np.random.default_rng(seed)))
        assert result.n_clusters == 2
        assert ari(y, result.labels[:800]) > 0.97


@pytest.mark.parametrize("pairs", [0, 60])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_bootstrap_sample(seed, pairs):
    X, y = blobs(200, seed=seed)
    rows = np.random.default_rng(seed).integers(200, size=200)
    assert ari(y[rows], kwise.cluster(X[rows], **random_pairs(y[rows], pairs)).labels) == 1


@pytest.mark.parametrize("pairs", [0, 60])
@pytest.mark.parametrize("seed", SEEDS)
def test_parallel_bands_at_any_angle(seed, pairs):
    rng, y = np.random.default_rng(seed), np.arange(600) % 3
    bands = rng.normal(size=(600, 2)) * [12, 0.5] + np.c_[0 * y, 4 * y]
    assert ari(y, kwise.cluster(bands @ rotation(rng, 2), **random_pairs(y, pairs)).labels) > 0.97


@pytest.mark.parametrize("n", [1000, 10_000, 100_000])
@pytest.mark.parametrize("seed", SEEDS)
def test_more_rows_from_the_same_groups_and_a_group_of_50(seed, n):
    X, y = blobs(n, apart=10, seed=seed)
    X[:50], y[:50] = np.random.default_rng(seed).normal(size=(50, 4)) + 12 * np.eye(4)[3], 3
    result = kwise.cluster(X, **random_pairs(y, 60 * seed), random_state=seed)
    assert result.n_clusters == 4
    assert ari(y, result.labels) > 0.999
    assert result.sizes[3] == 50


STRUCTURELESS = {
    "Gaussian": lambda shape, rng: rng.normal(size=shape),
    "correlated": lambda shape, rng: rng.normal(size=shape) @ rng.normal(size=[shape[1]] * 2),
    "uniform": lambda shape, rng: rng.random(shape),
    "exponential": lambda shape, rng: rng.exponential(size=shape),
    "Student's t": lambda shape, rng: rng.standard_t(3, shape),
    "flags": lambda shape, rng: rng.random(shape) < rng.uniform(0.1, 0.9, shape[1]),
    "categories": lambda shape, rng: rng.choice(5, shape, p=rng.dirichlet([2] * 5)),
}


@pytest.mark.parametrize("kind", STRUCTURELESS)
@pytest.mark.parametrize("seed", SEEDS)
def test_structureless_data_is_one_cluster(seed, kind):
    rng = np.random.default_rng(seed)
    shapes = [(n, d) for n in (30, 100, 300, 2000) for d in (1, 2, 4, 10, 50)]
    found = [kwise.cluster(STRUCTURELESS[kind](shape, rng)).n_clusters for shape in shapes]
    assert found.count(1) >= 18
