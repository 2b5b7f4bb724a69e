import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_moons

import kwise
from datasets import answered, ari, blobs, bundled, frame, random_pairs


def hidden_groups(seed=0):
    """Two groups along a narrow direction, across two wide ones that mean nothing."""
    rng = np.random.default_rng(seed)
    y = np.arange(400) % 2
    latent = np.c_[
        rng.normal(size=400) + 6 * y,
        10 * rng.normal(size=(400, 2)) + 50 * rng.integers(2, size=(400, 1)),
    ]
    return latent @ np.linalg.qr(rng.normal(size=(3, 3)))[0], y


@pytest.mark.parametrize(("name", "least"), [("iris", 0.88), ("wine", 0.9), ("breast_cancer", 0.8)])
def test_accuracy_with_100_pairs(name, least):
    X, y = bundled(name, scale=False)
    assert (
        np.mean([ari(y, kwise.cluster(X, **random_pairs(y, 100, s)).predict(X)) for s in range(5)])
        > least
    )


def test_pairs_shape_the_metric_and_the_subspace():
    X, y = hidden_groups()
    result = kwise.cluster(X[:200], **random_pairs(y[:200], 60))
    assert ari(y[200:], result.predict(X[200:])) > 0.9
    assert ari(y, kwise.subkmeans(X, 2).labels) < 0.1
    assert abs(np.corrcoef(result.transform(X)[:, 0], y)[0, 1]) > 0.8


def test_curved_groups():
    X, y = make_moons(400, noise=0.07, random_state=0)
    assert ari(y, kwise.cluster(X, **random_pairs(y, 100)).predict(X)) > 0.95


@pytest.mark.parametrize("n_clusters", [None, 2])
def test_must_links_join_distant_groups(n_clusters):
    X, corner = blobs(400, 3, 4)
    result = kwise.cluster(X, n_clusters, **random_pairs(corner // 2, 80))
    assert ari(corner // 2, result.predict(X)) == 1


@pytest.mark.parametrize("k", [2, 5, 12, 30])
def test_the_range_grows_to_the_clear_groups(k):
    X, y = blobs(40 * k, 10, k, apart=12)
    result = kwise.cluster(X)
    assert ari(y, result.labels) == 1
    assert max(result.candidates, key=lambda candidate: candidate.score).k == k
    assert not result.range_too_short
    assert_array_equal(result.predict(X), result.labels)


def test_says_when_a_given_range_may_be_too_short():
    result = kwise.cluster(blobs(600, 12, 12, apart=12)[0], k_range=range(2, 12))
    assert result.range_too_short
    assert "may be too short" in result.summary()


@pytest.mark.parametrize("k", [1, 2, 7, 40])
def test_a_given_k_is_kept(k):
    assert (kwise.cluster(blobs()[0], k).sizes > 0).sum() == k


@pytest.mark.parametrize("kind", ["gaussian", "correlated", "uniform"])
def test_noise_is_one_cluster(kind):
    rng = np.random.default_rng(0)
    found = []
    for n, d in [(n, d) for n in (30, 100, 300, 1000) for d in (1, 2, 4, 10, 50)]:
        X = rng.random((n, d)) if kind == "uniform" else rng.normal(size=(n, d))
        result = kwise.cluster(X @ rng.normal(size=(d, d)) if kind == "correlated" else X)
        found.append(result.n_clusters)
    assert found.count(1) >= 19
    assert "no more clustered than noise" in result.summary()


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits"])
def test_real_data_is_not_noise(name):
    assert kwise.cluster(bundled(name, scale=False)[0]).n_clusters > 1


def test_probabilities_agree_with_the_labels_and_are_calibrated():
    X, y = blobs(2000, apart=3)
    result = kwise.cluster(X, **random_pairs(y, 100))
    chances, predicted = result.predict_proba(X), result.predict(X)
    assert_allclose(chances.sum(axis=1), 1)
    assert_array_equal(chances.argmax(axis=1), predicted)
    accuracy = pd.crosstab(predicted, y).max(axis=1).sum() / len(y)
    assert chances.max(axis=1).mean() == pytest.approx(accuracy, abs=0.05)


def test_true_pairs_are_honoured_in_the_labels():
    X, y = bundled("breast_cancer", scale=False)
    result = kwise.cluster(X, **random_pairs(y, 300))
    assert len(result.violated_pairs) <= 2
    assert ari(y, result.labels) > ari(y, result.predict(X))


def test_known_labels_in_every_form():
    X, y = hidden_groups()
    table = pd.DataFrame(X, index=[f"r{i}" for i in range(400)])
    known = pd.Series(np.array(["no", "yes"])[y[:30]], table.index[:30])
    forms = [
        known,
        known.to_dict(),
        known.reindex(table.index),
        [*known, *[None] * 370],
        [*known, *[""] * 370],
        np.r_[y[:30], [-1] * 370],
        np.r_[y[:30], [np.nan] * 370],
    ]
    results = [kwise.cluster(table, known_labels=form).labels for form in forms]
    assert ari(y, results[0]) > 0.9
    for labels in results:
        assert_array_equal(labels, results[0])
    with pytest.raises(ValueError, match="known_labels has a label, but 'x' is not in the index"):
        kwise.cluster(table, known_labels={"x": 1})


def test_one_known_label_for_each_of_many_classes():
    X, y = blobs(800, 10, 20, apart=6)
    result = kwise.cluster(X, known_labels=dict(enumerate(y[:20])))
    assert result.n_clusters >= 20
    assert ari(y, result.labels) > 0.9


def test_large_data_is_searched_on_a_sample():
    X, y = blobs(200_000, 8, 5, apart=9)
    result = kwise.cluster(X, **random_pairs(y, 50))
    assert ari(y, result.labels) > 0.999
    assert 9900 <= result.scored_rows <= 10_100
    assert_allclose(result.centers, [X[result.labels == c].mean(0) for c in range(5)], atol=1e-9)


def test_suggestions_are_new_varied_and_by_id():
    table, y = frame()
    truth = pd.Series(y, table.index)
    asked = np.empty((0, 2), object)
    for _ in range(3):
        same = truth[asked[:, 0]].to_numpy() == truth[asked[:, 1]].to_numpy()
        result = kwise.cluster(table, must_link=asked[same], cannot_link=asked[~same])
        suggested = result.suggest_pairs(table[::-1], 10)
        assert suggested.shape == (10, 2)
        assert len(set(suggested.ravel())) > len(suggested)  # A typical row may be in many.
        asked = np.r_[asked, suggested]
    assert len(set(map(frozenset, asked))) == 30


def test_suggestions_run_out():
    X = blobs(4)[0]
    result = kwise.cluster(X, must_link=[(0, 1), (1, 2)], cannot_link=[(0, 3)])
    assert len(result.suggest_pairs(X, 9)) == 0  # The other three pairs follow from these.
    result = kwise.cluster(X, must_link=[(0, 1), (1, 2)])
    assert [pair[1] for pair in result.suggest_pairs(X, 9)] == [3]


def test_suggested_pairs_teach_more_than_random_ones():
    X, y = bundled("digits", scale=False)
    X, y = X[y < 6], y[y < 6]

    def guided(seed):
        asked = np.empty((0, 2), int)
        for _ in range(5):
            result = kwise.cluster(X, **answered(asked, y), random_state=seed)
            asked = np.r_[asked, result.suggest_pairs(X, 10)]
        return ari(y, kwise.cluster(X, **answered(asked, y), random_state=seed).predict(X))

    at_random = [ari(y, kwise.cluster(X, **random_pairs(y, 50, s)).predict(X)) for s in range(5)]
    assert np.mean([guided(seed) for seed in range(3)]) >= np.mean(at_random)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_clusters": 3, "k_range": [3]}, "not both"),
        ({"n_clusters": 10_001}, "limit is 10000"),
        ({"metric": "manhattan"}, "choose from 'auto'"),
        ({"known_labels": [1]}, "150 rows"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        kwise.cluster(blobs()[0], **options)


@pytest.mark.parametrize("n", [5000, 100_000])
@pytest.mark.parametrize("n_clusters", [None, 2])
def test_a_small_far_group_that_the_sample_misses(n, n_clusters):
    X = blobs(n + 10, k=1)[0]
    X[n:] += 8
    assert kwise.cluster(X, n_clusters).sizes.tolist() == [n, 10]


@pytest.mark.parametrize("n_clusters", [None, 3])
def test_coin_flips_define_no_clusters(n_clusters):
    X, y = blobs()
    flags = np.random.default_rng(0).random((150, 2)) < 0.5
    assert ari(y, kwise.cluster(np.c_[X, flags], n_clusters).labels) == 1


def test_pairs_can_make_a_flag_the_clusters():
    X, flag = blobs(300, k=1)[0], np.arange(300) % 2
    assert ari(flag, kwise.cluster(np.c_[X, flag], **random_pairs(flag, 60)).labels) == 1


def test_discrete_and_repeated_noise_is_one_cluster():
    rng = np.random.default_rng(0)
    tables = [
        rng.integers(1, 6, (300, 2)),
        rng.normal(size=(500, 2)).round(),
        np.repeat(rng.normal(size=(60, 3)), 5, axis=0),
    ]
    assert [kwise.cluster(X).n_clusters for X in tables] == [1, 1, 1]


@pytest.mark.parametrize("n", [30, 45, 60, 90])
def test_clear_groups_in_a_few_rows(n):
    assert [kwise.cluster(blobs(n, seed=seed)[0]).n_clusters for seed in range(5)] == [3] * 5
