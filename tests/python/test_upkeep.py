"""Probabilities, stability, drift, and refits that follow an earlier result."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from datasets import ari, blobs, customers, documents, frame, random_pairs
from methods import FITS


def test_confidence_follows_the_answers():
    X, y = blobs(4000, k=2, apart=6)
    rng = np.random.default_rng(0)
    classes = y ^ (rng.random(4000) < 0.25)
    for truth in (y, classes):
        result = kwise.cluster(X[:1000], 2, **random_pairs(truth[:1000], 600))
        probabilities, labels = result.predict_proba(X[1000:]), result.predict(X[1000:])
        right = np.mean(labels == truth[1000:])
        assert probabilities.max(axis=1).mean() == pytest.approx(max(right, 1 - right), abs=0.06)
        assert_array_equal(probabilities.argmax(axis=1), labels)
        assert_allclose(probabilities.sum(axis=1), 1)


def test_arbitrary_clusters_are_unsure_and_unstable():
    X = np.random.default_rng(0).normal(size=(400, 4))
    result = kwise.cluster(X, 5)
    assert result.predict_proba(X).max(axis=1).mean() < 0.7
    assert result.stability(X).mean() < 0.7


@pytest.mark.parametrize("name", FITS)
def test_clear_groups_are_stable_and_do_not_drift(name):
    X = blobs(300)[0]
    result = FITS[name](X[:150])
    stability = result.stability(X[:150], 4, n_threads=1)
    assert stability.min() > 0.95
    assert_array_equal(result.stability(X[:150], 4, n_threads=3), stability)
    assert not result.drift(X[150:])
    assert result.drift(X[150:] + np.eye(4)[3] * X[:, 3].std()).columns == [3]


def test_stability_of_mixed_and_sparse_rows():
    table = customers()[0]
    assert kwise.cluster(table).stability(table[::-1], 3).min() > 0.9
    counts = documents()[0]
    assert kwise.cluster(counts).stability(counts, 3).min() > 0.9


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("drift") / "model"
    kwise.cluster(customers(900)[0]).save(path)
    return kwise.load(path)


def test_fresh_rows_raise_no_alarm_at_any_size(saved):
    fresh = customers(100_000, seed=1)[0]
    assert not saved.drift(fresh).drifted
    assert not saved.drift(fresh.assign(visits=fresh.visits * 1.02)).drifted
    assert sum(saved.drift(fresh[i : i + 100]).drifted for i in range(0, 6000, 100)) <= 3
    assert not saved.drift(fresh[:1]).drifted


@pytest.mark.parametrize(
    ("column", "change", "told"),
    [
        ("spend", lambda t: t.spend + t.spend.std(), "at most"),
        ("spend", lambda t: t.spend.where(t.index % 2 == 0), "missing or unknown: 0%, now 50%"),
        ("plan", lambda t: t.plan.replace("Basic", "Plus"), "Basic"),
        ("plan", lambda t: t.plan.replace("Pro", "Max"), "missing or unknown"),
        ("joined", lambda t: t.joined + t.joined.std(), "202"),
    ],
)
def test_drift_names_the_column(saved, column, change, told):
    found = saved.drift(customers(200, seed=2)[0].assign(**{column: change}))
    assert (found.drifted, found.columns[0]) == (True, column)
    assert told in str(found)


def test_drift_of_shares_outliers_and_sparse_rows():
    X, y = blobs(900)
    result = kwise.cluster(X[:600])
    lacking = result.drift(X[600:][y[600:] != 0])
    assert result.labels[0] in lacking.clusters
    assert lacking.new_shares[result.labels[0]] == 0
    assert result.drift(np.r_[X[600:], X[:100] + 30]).outlier_share == pytest.approx(0.25, abs=0.03)
    counts, y = documents(800)
    result = kwise.cluster(counts[:400])
    assert not result.drift(counts[400:])
    assert result.drift(counts[400:][y[400:] < 2])


def test_a_refit_keeps_numbers_and_names(tmp_path):
    table, y = customers(900)
    first = kwise.cluster(table[:450][(y[:450] > 0) | (np.arange(450) < 200)]).rename({2: "mine"})
    first.save(tmp_path / "model")
    later = table[(y == 0) | (np.arange(900) < 500)]
    refit = kwise.cluster(later, previous=kwise.load(tmp_path / "model"))
    assert refit.sizes.argmax() == 2
    assert (refit.labels[first.labels.index] == first.labels).mean() > 0.98
    assert refit.names == first.names
    assert refit.changes == [("carried on", (c,), (c,)) for c in range(3)]
    assert kwise.Session(later, previous=first).result.names == first.names


def test_a_refit_leans_only_where_the_data_is_indifferent():
    X = np.random.default_rng(0).normal(size=(800, 4))
    first = kwise.cluster(X[:400], 4)
    assert (kwise.cluster(X, 4, previous=first).labels[:400] == first.labels).mean() > 0.85
    X, y = blobs(600)
    wrong = kwise.subkmeans(X, 3, init=X[[0, 3, 6]], max_iter=1)
    assert ari(y, kwise.cluster(X, previous=wrong).labels) == 1


def test_changes_are_reported(tmp_path):
    rng = np.random.default_rng(0)

    def groups(*centres):
        return np.concatenate([rng.normal(size=(100 - c, 2)) + at for c, at in enumerate(centres)])

    before = groups((0, 0), (40, 0), (0, 40), (40, 40))
    first = kwise.cluster(before).rename(list("abcd"))
    refit = kwise.cluster(groups((0, 0), (40, 0), (0, 40), (90, -50)), previous=first)
    assert refit.changes[3:] == [("came", (), (3,)), ("went", (3,), ())]
    assert "d" not in refit.names
    refit.save(tmp_path / "model")
    assert "The previous 3 (d) went." in kwise.load(tmp_path / "model").summary()
    coarse = kwise.cluster(before, 3, previous=first)
    assert [change.kind for change in coarse.changes] == ["carried on", "carried on", "merged"]
    assert kwise.cluster(before, previous=coarse).changes[2].kind == "split"


def test_previous_with_other_columns():
    table = customers()[0].set_index("customer")
    first = kwise.cluster(table)
    refit = kwise.cluster(table.drop(columns="plan"), previous=first)
    assert (refit.labels == first.labels).mean() > 0.97
    with pytest.raises(ValueError, match=r"previous cannot label .* lacks the column 'plan'"):
        kwise.cluster(table.drop(columns="plan").reset_index(drop=True), previous=first)
    with pytest.raises(TypeError, match="previous must be a Clustering"):
        kwise.cluster(table, previous=first.labels)


def test_a_new_group_takes_no_number_and_a_name_does_not_outlive_its_truth():
    X = np.random.default_rng(0).normal(size=(700, 2))
    X += np.repeat([[0, 0], [10, 0], [0, 10], [70, 20]], [100, 100, 100, 400], axis=0)
    first = kwise.cluster(X[:300])
    refit = kwise.cluster(X, previous=first)
    assert_array_equal(refit.labels[:300], first.labels)
    assert "high column 0" in first.names[first.labels[100]]
    assert "high column 0" not in refit.names[first.labels[100]]


def test_a_table_that_has_moved_is_matched_by_id():
    table = frame()[0]
    first = kwise.cluster(table).rename(list("abc"))
    refit = kwise.cluster(table + 100, previous=first)
    assert (refit.labels.equals(first.labels), refit.names) == (True, first.names)
    unnamed = kwise.cluster(table.to_numpy() + 100, previous=first)
    assert {change.kind for change in unnamed.changes} == {"came", "went"}


def test_drift_of_constants_and_weighted_fits():
    table, y = frame()
    assert kwise.cluster(table.assign(fee=0.1)).drift(table.assign(fee=1.0)).columns == ["fee"]
    assert not kwise.subkmeans(table, 3, sample_weight=1 + 19 * (y == 0)).drift(table)


def test_drift_sees_amounts_grow_beside_a_few_very_large_ones():
    rng = np.random.default_rng(0)

    def amounts(n):
        return rng.lognormal(np.log(rng.choice([25, 140, 900], n, p=[0.6, 0.25, 0.15])), 0.35)

    result = kwise.cluster(amounts(600)[:, None])
    assert not result.drift(amounts(300)[:, None]).drifted
    assert list(result.drift(1.8 * amounts(300)[:, None]).columns) == [0]
