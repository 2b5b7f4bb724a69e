import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.metrics import silhouette_samples

import kwise
from datasets import blobs, random_pairs
from reference import silhouette as reference


def test_worked_example():
    X = [(0, 0), (1, 0), (0, 2), (4, 3), (6, 0), (7, 1), (6, 3), (12, 5), (13, 5)]
    labels = [0, 0, 0, 1, 1, 1, 1, 2, 2]
    pairs = {"must_link": [(0, 1), (2, 3), (4, 5), (3, 2)], "cannot_link": [(3, 6), (0, 4)]}
    weighted = kwise.constrained_silhouette(X, labels, **pairs)
    assert weighted.score == pytest.approx(0.2911678663624434, abs=1e-14)
    assert kwise.silhouette(X, labels).score == pytest.approx(0.6589796098756596, abs=1e-14)


@pytest.mark.parametrize(("n", "d", "k"), [(5, 1, 2), (65, 3, 30), (333, 17, 4), (700, 130, 9)])
@pytest.mark.parametrize(("dtype", "tolerance"), [(np.float64, 1e-12), (np.float32, 1e-5)])
def test_rows_match_direct_distances(n, d, k, dtype, tolerance):
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, d)).astype(dtype)
    X[1] = X[0]
    labelings = [rng.permutation(np.arange(n) % c) for c in (k, 2, 3, k + 1)]
    together = kwise.silhouettes(X, labelings)
    for labels, found in zip(labelings, together, strict=True):
        expected = reference.silhouette(X, labels)
        for result in (found, kwise.silhouette(X, labels)):
            assert_allclose(result.samples, expected, atol=tolerance)
            assert result.score == pytest.approx(expected.mean(), abs=tolerance)
            assert result.error == 0


def test_more_clusters_than_the_symmetric_sums_can_hold():
    rng = np.random.default_rng(0)
    X, labels = rng.normal(size=(4000, 2)), rng.integers(1500, size=4000)
    assert_allclose(kwise.silhouette(X, labels).samples, silhouette_samples(X, labels), atol=1e-9)


@pytest.mark.parametrize("seed", range(5))
def test_constrained_matches_the_formulas(seed):
    X, y = blobs(90, apart=3, seed=seed)
    labels = np.array(kwise.subkmeans(X, 2 + seed).labels)
    labels[0] = 99
    pairs = random_pairs(y, 3**seed + 1, seed)
    result = kwise.constrained_silhouette(X, labels, **pairs)
    assert result.score == pytest.approx(reference.constrained_silhouette(X, labels, **pairs))
    assert result.samples.mean() == pytest.approx(result.score)


def test_the_standard_error_is_honest():
    X, y = blobs(3000, apart=3)
    exact = kwise.silhouette(X, y).score
    draws = [kwise.silhouette(X, y, sample_size=200, random_state=s) for s in range(200)]
    misses = np.array([(draw.score - exact) / draw.error for draw in draws])
    assert abs(misses.mean()) < 0.25
    assert 0.8 < misses.std() < 1.2


def test_a_tiny_cluster_is_sampled_and_reweighted():
    X = np.r_[blobs(2000, k=1)[0], blobs(3, k=1, seed=1)[0] * 30]
    labels = np.r_[np.zeros(2000), np.ones(3)]
    exact, sampled = kwise.silhouette(X, labels), kwise.silhouette(X, labels, sample_size=50)
    drawn = ~np.isnan(sampled.samples)
    assert drawn[-3:].all()
    assert 50 <= drawn.sum() <= 53
    assert_allclose(sampled.samples[drawn], exact.samples[drawn], atol=1e-12)
    assert abs(sampled.score - exact.score) < 4 * sampled.error


@pytest.mark.parametrize(
    "names", [["a", "b", "c"], [-1, 7, 2**40], [0.5, 1.5, -2.0], [(1, 2), "1", 1]]
)
def test_labels_of_any_kind(names):
    X, y = blobs()
    assert kwise.silhouette(X, [names[c] for c in y]).score == pytest.approx(
        kwise.silhouette(X, y).score
    )


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([0] * 150, "only one cluster"),
        ([0, 1], "150 rows"),
        ([0, 1, None] * 50, "missing at row 2"),
    ],
)
def test_bad_labels(labels, message):
    with pytest.raises(ValueError, match=message):
        kwise.silhouette(blobs()[0], labels)
