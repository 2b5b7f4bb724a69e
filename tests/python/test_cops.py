import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from datasets import ari, blobs
from reference.merge import cops_quality


@pytest.mark.parametrize("d", [1, 2, 5])
def test_the_quality_curve_matches_its_definition(d):
    X = blobs(203, d)[0]
    assert_allclose(kwise.cops(X).quality, cops_quality(X), atol=1e-10)


@pytest.mark.parametrize("d", [2, 3])
@pytest.mark.parametrize("k", [3, 5, 8])
def test_finds_blobs_amid_uniform_noise(k, d):
    X, y = blobs(300 * k, d, k, apart=16, seed=k)
    noise = np.random.default_rng(0).uniform(X.min(0) - 8, X.max(0) + 8, size=(15 * k, d))
    result = kwise.cops(np.r_[X, noise])
    assert result.n_clusters == k
    assert ari(y, result.labels[: len(X)]) > 0.95
    assert (result.labels[len(X) :] == -1).mean() > 0.6


def test_a_smaller_blob_is_no_noise():
    X = np.r_[blobs(500, 2, 1)[0], blobs(100, 2, 1, seed=1)[0] + 30]
    assert kwise.cops(X).n_clusters == 2


def test_a_rare_rating_level_stays_a_class():
    values = np.repeat(np.arange(1, 11) / 2, [3, 280, 180, 750, 550, 2000, 1300, 2700, 850, 1320])
    result = kwise.cops(values)
    assert result.n_clusters == 10
    assert ari(values * 2, result.labels) == 1


@pytest.mark.parametrize("X", [[[1.0, 2.0]], np.ones((5, 3))])
def test_equal_rows_are_one_cluster(X):
    assert_array_equal(kwise.cops(X).labels, np.zeros(len(X)))
