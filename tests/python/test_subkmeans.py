import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.cluster import KMeans

import kwise
from datasets import ari, blobs, bundled
from reference import subkmeans as reference


def start_of(X, k, seed):
    return X[np.random.default_rng(seed).choice(len(X), k, replace=False)]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("n_components", [None, 1, 2])
@pytest.mark.parametrize(
    ("name", "k"), [("wine", 3), ("wine", 5), ("breast_cancer", 4), ("digits", 4)]
)
def test_matches_the_papers_loop(name, k, n_components, weighted):
    X = bundled(name)[0][:600]
    start = start_of(X, k, 1)
    weights = np.random.default_rng(0).uniform(0.5, 3, len(X)) if weighted else None
    labels, components, eigenvalues, cost = reference.subkmeans(X, start, n_components, weights)
    result = kwise.subkmeans(
        X, k, init=start, tol=0, n_components=n_components, sample_weight=weights
    )
    assert_array_equal(result.labels, labels)
    assert_allclose(np.abs(result.components @ components.T), np.eye(len(components)), atol=1e-8)
    assert_allclose(result.eigenvalues, eigenvalues, rtol=1e-9)
    assert result.inertia == pytest.approx(cost, rel=1e-10)
    assert_array_equal(result.predict(X), labels)


@pytest.mark.parametrize(
    ("n", "d", "k"), [(3000, 1, 7), (3000, 2, 200), (2000, 33, 19), (300, 700, 5)]
)
@pytest.mark.parametrize(("max_iter", "tol"), [(1, 0), (5, 0), (300, 1e-3), (300, 0)])
def test_same_steps_as_scikit_learn(n, d, k, max_iter, tol):
    X = np.random.default_rng(n + d).normal(size=(n, d))
    start = start_of(X, k, 0)
    peer = KMeans(k, init=start, n_init=1, max_iter=max_iter, tol=tol).fit(X)
    result = kwise.subkmeans(X, k, init=start, max_iter=max_iter, tol=tol)
    assert_array_equal(result.labels, peer.labels_)
    assert_allclose(result.centers, peer.cluster_centers_, atol=1e-10)
    assert result.n_iter == peer.n_iter_


LAYOUTS = {
    "rows": np.ascontiguousarray,
    "columns": np.asfortranarray,
    "every other cell": lambda X: np.repeat(X, 2, axis=1)[:, ::2],
    "backwards": lambda X: X[::-1].copy()[::-1],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("n", "d", "k", "offset"),
    [
        (1500, 3, 900, 0),
        (1200, 130, 150, 50),
        (900, 201, 90, 0),
        (700, 530, 3, 50),
        (500, 512, 45, 0),
    ],
)
def test_many_and_long_centres_take_plain_steps(n, d, k, offset, dtype, layout):
    rng = np.random.default_rng(d)
    X = rng.normal(size=(n, d)) + rng.normal(size=(k, d))[rng.integers(k, size=n)] * 0.4 + offset
    X = LAYOUTS[layout](X.astype(dtype))
    labels, centers = reference.lloyd(X, X[:k], 9)
    result = kwise.subkmeans(X, k, init=X[:k], max_iter=9, tol=0)
    assert_array_equal(result.labels, labels)
    assert_allclose(result.centers, centers, atol=1e-12)
    assert_array_equal(result.predict(X), labels)
    assert_array_equal(result.predict(X[7:9]), labels[7:9])


@pytest.mark.parametrize(("n", "d", "k"), [(1500, 384, 32), (2500, 300, 150), (9000, 20, 6)])
def test_the_same_bits_from_any_layout_and_from_a_memory_map(n, d, k, tmp_path):
    X = blobs(n, d, k, apart=7)[0]
    np.save(tmp_path / "X.npy", X)
    tables = [np.load(tmp_path / "X.npy", mmap_mode="r"), *(held(X) for held in LAYOUTS.values())]
    fits = [kwise.subkmeans(table, k, init="random", n_init=2, tol=0) for table in tables]
    assert len({(fit.centers.tobytes(), fit.inertia) for fit in fits}) == 1


@pytest.mark.parametrize("scale", [1e-42, 1e-30, 1e-8, 1e20, 1e37])
@pytest.mark.parametrize("d", [4, 40, 260])
def test_float32_at_the_ends_of_its_range(d, scale):
    X = (blobs(300, d, 6, apart=4)[0] * scale).astype(np.float32)
    result = kwise.subkmeans(X, 6, init=X[:6], max_iter=5, tol=0)
    assert_array_equal(result.labels, reference.lloyd(X, X[:6], 5)[0])
    assert_array_equal(result.predict(X), result.labels)


@pytest.mark.parametrize("init", ["k-means++", "random"])
def test_each_start_finds_the_groups(init):
    X, y = blobs(d=10)
    result = kwise.subkmeans(X, 3, init=init)
    assert ari(y, result.labels) == 1
    assert result.converged
    assert result.components.shape == (2, 10)


@pytest.mark.parametrize("copies", [1, 9])
def test_restarts_keep_the_cheapest(copies):
    X = np.tile(bundled("digits")[0], (copies, 1))
    costs = [kwise.subkmeans(X, 12, n_init=n).inertia for n in (1, 3, 10)]
    assert costs[0] >= costs[1] >= costs[2]
    assert costs[0] > costs[2]


def test_restarts_are_told_apart_beside_a_far_row():
    X = np.tile(bundled("digits")[0], (9, 1))
    X[0] = 1e12
    costs = np.array(
        [
            [
                kwise.subkmeans(X, 13, n_init=n, tol=0, random_state=seed).inertia
                for n in range(1, 6)
            ]
            for seed in range(3)
        ]
    )
    assert (np.diff(costs) <= 0).all()
    assert (np.diff(costs) < 0).any()


@pytest.mark.parametrize("weighted", [False, True])
def test_seeding_on_a_sample_finds_tiny_groups_between_large_ones(weighted):
    rng = np.random.default_rng(0)
    y = np.r_[rng.integers(4, size=40_000), np.repeat([4, 5, 6], 3)]
    centers = np.array([[0, 0], [0, 9], [9, 0], [9, 9], [4, 4], [5, 5], [4, 0]])
    X = centers[y] + rng.normal(0, 1e-4, (len(y), 2))
    weights = rng.uniform(1, 3, len(y)) if weighted else None
    for seed in range(5):
        result = kwise.subkmeans(X, 7, n_init=1, sample_weight=weights, random_state=seed)
        assert sorted(result.sizes) == sorted(np.bincount(y))


@pytest.mark.parametrize("n", [3000, 12_000])
def test_seeding_is_as_good_as_scikit_learns(n):
    X = blobs(n, 6, 30, apart=6)[0]
    ours = [kwise.subkmeans(X, 30, n_init=1, random_state=s).inertia for s in range(20)]
    theirs = [KMeans(30, n_init=1, random_state=s).fit(X).inertia_ for s in range(20)]
    assert np.mean(ours) < 1.05 * np.mean(theirs)


@pytest.mark.parametrize("standardize", [False, True])
def test_weights_act_as_repeats(standardize):
    X = bundled("wine", scale=False)[0]
    weights = np.random.default_rng(0).integers(0, 4, len(X))
    options = {"init": X[[0, 70, 150]], "standardize": standardize}
    weighted = kwise.subkmeans(X, 3, sample_weight=weights, **options)
    repeated = kwise.subkmeans(X.repeat(weights, axis=0), 3, **options)
    assert_allclose(weighted.centers, repeated.centers)
    assert_allclose(weighted.eigenvalues, repeated.eigenvalues)
    assert weighted.inertia == pytest.approx(repeated.inertia)


def test_standardize_clusters_z_scores_and_reports_the_callers_units():
    X, Z = bundled("wine", scale=False)[0], bundled("wine")[0]
    result, scaled = kwise.subkmeans(X, 3, standardize=True), kwise.subkmeans(Z, 3)
    assert_array_equal(result.labels, scaled.labels)
    assert result.inertia == pytest.approx(scaled.inertia)
    assert_allclose(result.centers, [X[result.labels == c].mean(0) for c in range(3)])
    assert_allclose(result.transform(X), scaled.transform(Z), atol=1e-10)


def test_transform_and_rotation():
    X = bundled("wine")[0] * 3 + 5
    result = kwise.subkmeans(X, 4, tol=0)
    V = result.rotation()
    assert_allclose(V.T @ V, np.eye(13), atol=1e-12)
    assert_allclose(V[:, :3].T, result.components, atol=1e-12)
    assert_allclose(result.transform(X), (X - X.mean(0)) @ result.components.T, atol=1e-10)
    assert (result.components.max(1) >= -result.components.min(1)).all()


def test_clusters_are_numbered_from_the_largest():
    sizes = kwise.subkmeans(bundled("digits")[0], 9).sizes
    assert_array_equal(sizes, np.sort(sizes)[::-1])


def test_an_empty_cluster_takes_the_costliest_row():
    X, y = blobs()
    result = kwise.subkmeans(X, 3, init=[X[0], X[1], [1e6] * 4])
    assert ari(y, result.labels) == 1


def test_one_cluster():
    X = blobs()[0]
    result = kwise.subkmeans(X, 1)
    assert_allclose(result.centers[0], X.mean(0))
    assert result.transform(X).shape == (150, 0)
    assert_allclose(result.rotation(), np.eye(4))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_clusters": 0}, "n_clusters is 0"),
        ({"n_clusters": 2.5}, "n_clusters must be an integer"),
        ({"n_clusters": 151}, "only 150 distinct rows"),
        ({"init": "best"}, "choose from 'k-means"),
        ({"init": np.zeros((2, 4))}, r"shape \(2, 4\)"),
        ({"init": np.full((3, 4), np.nan)}, "not finite"),
        ({"n_components": 5}, "only 4 columns"),
        ({"tol": -1}, "tol is -1"),
        ({"sample_weight": [1, 2]}, "150 rows"),
        ({"sample_weight": -np.ones(150)}, "not negative"),
        ({"sample_weight": np.zeros(150)}, "zero"),
        ({"n_threads": 0}, "n_threads"),
        ({"random_state": -1}, "random_state"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        kwise.subkmeans(blobs()[0], **{"n_clusters": 3, **options})


@pytest.mark.parametrize("seed", range(3))
def test_the_default_puts_a_centre_in_each_of_many_blobs(seed):
    rng = np.random.default_rng(seed)
    grid = np.array([(x, y) for x in range(8) for y in range(8)], dtype=float)
    X = np.repeat(grid, 30, axis=0) + rng.normal(scale=0.15, size=(1920, 2))
    planted = kwise.subkmeans(X, 64, init=grid).inertia
    assert kwise.subkmeans(X, 64, random_state=seed).inertia <= 1.002 * planted
