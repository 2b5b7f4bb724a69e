import numpy as np
import pytest
from numpy.testing import assert_array_equal

import kwise
from datasets import ari, blobs, bundled, random_pairs


@pytest.mark.parametrize("name", ["wine", "breast_cancer"])
def test_finds_the_true_k_with_100_pairs(name):
    X, y = bundled(name)
    found = [
        kwise.cswkm(X, **random_pairs(y, 100, s), random_state=s).n_clusters for s in range(20)
    ]
    assert found.count(len(set(y))) >= 17


@pytest.mark.parametrize("space", ["full", "subspace"])
@pytest.mark.parametrize("count", [0, 60])
def test_the_winners_score_is_its_silhouette(count, space):
    X, y = bundled("wine")
    pairs = random_pairs(y, count)
    result = kwise.cswkm(X, **pairs, space=space)
    Z = X if space == "full" else result.transform(X)
    expected = (
        kwise.constrained_silhouette(Z, result.labels, **pairs)
        if count
        else kwise.silhouette(Z, result.labels)
    )
    best = max(result.candidates, key=lambda candidate: candidate.score)
    assert [candidate.k for candidate in result.candidates] == list(range(2, 14))
    assert (best.k, best.score) == (result.n_clusters, pytest.approx(expected.score))
    assert result.sizes.min() >= 6


def test_refusals_name_their_rule():
    X = np.repeat(blobs(20)[0], 3, axis=0)
    refused = {c.k: c.refused for c in kwise.cswkm(X, k_range=[25, 1, 3, 15, 3]).candidates}
    assert list(refused) == [1, 3, 15, 25]
    assert refused[3] is None
    assert "min_cluster_size" in refused[15]
    assert "only 20 distinct rows" in refused[25]


def test_no_admissible_k_names_the_option_to_relax():
    with pytest.raises(ValueError, match="lower min_cluster_size"):
        kwise.cswkm(blobs(9)[0])
    with pytest.raises(ValueError, match="raise max_iter"):
        kwise.cswkm(blobs(900, k=1)[0], k_range=[4], max_iter=2)


def test_says_when_the_range_may_be_too_short():
    X = blobs(600, 12, 12, apart=20)[0]
    assert kwise.cswkm(X, k_range=range(2, 12)).range_too_short
    longer = kwise.cswkm(X, k_range=range(2, 15))
    assert (longer.n_clusters, longer.range_too_short) == (12, False)


@pytest.mark.parametrize("n", [30_000, 250_000])
def test_large_tables_are_scored_on_a_sample(n):
    X, y = blobs(n, apart=14)
    result = kwise.cswkm(X, **random_pairs(y, 50), k_range=range(2, 5), n_init=2)
    assert (result.n_clusters, result.scored_rows, result.converged) == (3, 5000, True)
    assert all(0 < candidate.error < 0.01 for candidate in result.candidates)
    assert ari(y, result.labels) == 1
    assert_array_equal(result.predict(X), result.labels)


@pytest.mark.parametrize("k_range", [[], [0, 2], [2.5], 5, range(2, 10**12)])
def test_bad_k_range(k_range):
    with pytest.raises((ValueError, TypeError), match="k_range"):
        kwise.cswkm(blobs()[0], k_range=k_range)
