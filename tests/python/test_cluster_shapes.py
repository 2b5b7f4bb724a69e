"""`cluster` on what is not a few blobs: curves, embeddings, hundreds of groups and junk."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from sklearn.datasets import make_circles, make_moons

import kwise
from datasets import ari, blobs, random_pairs


def rings(n, centres, rng):
    y, angles = np.arange(n) % len(centres), rng.uniform(0, 2 * np.pi, n)
    noise = rng.normal(0, 0.02, (n, 2))
    return np.array(centres)[y] + np.c_[np.cos(angles), np.sin(angles)] + noise, y


def topics(n, k, d=96, seed=0):
    rng = np.random.default_rng(seed)
    y = rng.choice(k, n, p=(shares := (np.arange(k) + 3.0) ** -0.7) / shares.sum())
    X = (rng.normal(size=(k, d)) + rng.normal(size=d))[y] + 0.8 * rng.normal(size=(n, d))
    return (X / np.linalg.norm(X, axis=1, keepdims=True)).astype(np.float32), y


@pytest.mark.parametrize("k", [None, 2])
@pytest.mark.parametrize(
    "make", [make_moons, lambda n, **rest: make_circles(n, factor=0.5, **rest)]
)
def test_curved_groups_and_their_new_rows(make, k, tmp_path):
    (X, y), (new, truth) = (make(1000, noise=0.04, random_state=seed) for seed in (0, 1))
    result = kwise.cluster(X, k)
    result.save(tmp_path / "model")
    assert ari(y, result.labels) == 1
    assert ari(truth, kwise.load(tmp_path / "model").predict(new)) > 0.99
    assert_array_equal(result.predict(X), result.labels)
    assert_array_equal(result.predict_proba(new).argmax(axis=1), result.predict(new))


@pytest.mark.parametrize("centres", [[(0, 0)], [(0, 0), (3, 0), (0, 3), (3, 3)]])
def test_a_ring_is_one_cluster(centres):
    X, y = rings(2000, centres, np.random.default_rng(0))
    assert ari(y, kwise.cluster(X).labels) == 1


def test_the_middle_of_a_ring_is_an_outlier():
    X, _ = rings(1500, [(0, 0), (3, 0)], np.random.default_rng(0))
    result = kwise.cluster(X)
    assert result.is_outlier([[0, 0], [3, 0], [0, 1]]).tolist() == [True, True, False]


def test_answers_split_a_shape_that_has_no_dip():
    X, _ = rings(800, [(0, 0), (3, 0)], np.random.default_rng(0))
    y = np.where(X[:, 0] > 1.5, 2, X[:, 1] > 0)
    assert ari(y, kwise.cluster(X, **random_pairs(y, 150)).predict(X)) > 0.9


def test_embeddings_are_read_by_direction():
    X, y = topics(4000, 80)
    result = kwise.cluster(X)
    assert ari(y, result.labels) > 0.99
    lengths = np.random.default_rng(0).lognormal(0, 2, (len(X), 1))
    assert_array_equal(result.predict(X * lengths), result.labels)
    assert ari(y, kwise.cluster(X * lengths, metric="cosine").labels) > 0.99
    assert not np.array_equal(kwise.cluster(X, metric="euclidean").predict(X * 0.01), result.labels)


def test_hundreds_of_groups_on_any_number_of_threads():
    rng, y = np.random.default_rng(0), np.arange(12_000) % 600
    X = rng.normal(size=(600, 16))[y] * 6 + rng.normal(size=(len(y), 16))
    result = kwise.cluster(X, n_threads=1)
    assert ari(y, result.labels) > 0.99
    assert_array_equal(
        kwise.cluster(X, n_threads=3).predict_proba(X[:99]), result.predict_proba(X[:99])
    )


@pytest.mark.parametrize("k", [70, 1500, 5000])
def test_a_large_given_k_is_met(k):
    assert (kwise.cluster(blobs(6000)[0], k).sizes > 0).sum() == k


def test_a_saved_model_holds_no_table(tmp_path):
    X, _ = topics(6000, 20, d=200)
    kwise.cluster(X).save(tmp_path / "model")
    assert (tmp_path / "model").stat().st_size < X.nbytes / 5


def test_cut_gives_nested_levels(tmp_path):
    X, y = blobs(600, 6, 6, apart=9)
    X = pd.DataFrame(np.c_[X, X[:, 0] + 100 * (y < 3)], index=np.arange(600) + 5)
    kwise.cluster(X, 6, standardize=False).save(tmp_path / "model")
    result = kwise.load(tmp_path / "model")
    pd.testing.assert_series_equal(result.cut(6), result.labels)
    assert ari(y < 3, result.cut(2)) == 1
    for k in (1, 2, 5, 6, 7, 30):
        assert result.cut(k).nunique() == k
        assert (result.cut(k).groupby(result.cut(k + 1)).nunique() == 1).all()
    with pytest.raises(ValueError, match="can be cut into 1 to"):
        result.cut(600)
    with pytest.raises(ValueError, match="Only a result of"):
        kwise.subkmeans(X, 3).cut(2)


@pytest.mark.parametrize("count", [9, 90])
def test_junk_is_flagged_and_widens_nothing(count):
    X = blobs(1800, apart=10)[0]
    junk = np.random.default_rng(2).uniform(-30, 40, (count + 300, 4))
    result = kwise.cluster(np.r_[X[:900], junk[:count]])
    assert result.n_clusters == 3
    assert result.is_outlier(junk).mean() > 0.95
    assert result.is_outlier(X[900:]).mean() < 0.02


def test_negative_spending_is_an_outlier():
    rng, y = np.random.default_rng(0), np.arange(900) % 3
    X = np.exp(rng.normal(0, 0.3, (900, 2)) + np.array([[2, 2], [4, 2], [6, 4]])[y])
    assert kwise.cluster(X).is_outlier(X * [-1, 1]).mean() > 0.9


def test_correct_labels_on_overlapping_classes_stand():
    X, y = blobs(8000, apart=2)
    result = kwise.cluster(X, known_labels=y)
    assert ari(y, result.labels) == 1
    assert result.pair_error_rate < 1e-3


@pytest.mark.parametrize(
    "rows", [[[3], [6], [10], [180], [184], [185]], [[0, 0]] * 50 + [[5, 7]] * 50]
)
def test_a_handful_of_rows_with_a_wide_gap(rows):
    assert ari(np.arange(len(rows)) < len(rows) / 2, kwise.cluster(rows).labels) == 1


@pytest.mark.parametrize("k", [None, 4])
def test_many_equal_rows_in_a_place_of_their_own_are_a_group(k):
    X, y = blobs(600)
    X, y = np.r_[X + 30, np.zeros((300, 4))], np.r_[y, [3] * 300]
    assert ari(y, kwise.cluster(X, k).labels) > 0.99


@pytest.mark.parametrize("seed", range(3))
def test_sparse_flags(seed):
    y = np.arange(600) % 4
    chances = np.where(np.arange(400) // 100 == y[:, None], 0.2, 0.01)
    X = np.random.default_rng(seed).random((600, 400)) < chances
    assert ari(y, kwise.cluster(X).labels) > 0.95


def test_a_group_at_a_columns_mean_is_not_taken_for_filled_cells():
    rng, y = np.random.default_rng(0), np.arange(900) % 3
    X = np.c_[rng.normal(10 * (y - 1), y != 1), rng.normal(15 * (y == 1))]
    assert ari(y, kwise.cluster(X + np.pi).labels) == 1


def test_many_tiny_groups():
    rng, y = np.random.default_rng(0), np.arange(150) % 30
    assert ari(y, kwise.cluster(rng.normal(rng.normal(size=(30, 10))[y] * 100, 1)).labels) == 1


@pytest.mark.parametrize("classes", range(2, 8))
@pytest.mark.parametrize("levels", [2, 3, 5])
def test_more_known_classes_than_distinct_rows(levels, classes):
    rows = np.arange(200)
    result = kwise.cluster((rows % levels)[:, None], known_labels=rows % classes)
    assert result.n_clusters <= levels
    assert result.sizes.min() > 0


def test_a_given_k_needs_the_rare_distinct_rows():
    X = np.zeros((400_000, 2))
    X[::40_000] = np.random.default_rng(0).normal(size=(10, 2))
    assert kwise.cluster(X, 11).sizes.tolist() == [399_990, *[1] * 10]


def test_a_given_k_takes_the_widest_gap():
    X = [[1, 2], [1, 4], [1, 0], [100, 2], [100, 4], [100, 0]]
    assert ari([0, 0, 0, 1, 1, 1], kwise.cluster(X, 2).labels) == 1


def test_training_rows_on_a_grid_are_no_outliers():
    X = np.random.default_rng(0).integers(2, size=(14, 10))
    assert not kwise.cluster(X, 14).is_outlier(X).any()


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("arms", [2, 3])
def test_sparse_spirals(arms, given):
    rng, y = np.random.default_rng(0), np.arange(110 * arms) % arms
    turn = np.sqrt(np.linspace(2, 22 * (5 - arms), len(y))) + rng.normal(0, 0.005, len(y))
    angle = turn + 2 * np.pi * y / arms
    X = turn[:, None] * np.c_[np.cos(angle), np.sin(angle)]
    assert ari(y, kwise.cluster(X, arms if given else None).labels) == 1


def test_unrelated_embeddings_are_outliers_even_beside_a_loose_topic():
    rng = np.random.default_rng(0)
    y = np.arange(1500) % 10
    X = rng.normal(size=(10, 384))[y] + rng.normal(size=(1500, 384)) * rng.uniform(
        0.3, 2.5, (1500, 1)
    )
    result = kwise.cluster(X[:1200], metric="cosine")
    assert result.is_outlier(X[1200:]).mean() < 0.06
    assert result.is_outlier(rng.normal(size=(300, 384))).mean() > 0.95


@pytest.mark.parametrize("texts", [["my card", "a loan"], pd.Series(["my card", "a loan"])])
def test_raw_texts_are_told_to_be_embedded(texts):
    with pytest.raises(ValueError, match="Embed texts first"):
        kwise.cluster(texts)
