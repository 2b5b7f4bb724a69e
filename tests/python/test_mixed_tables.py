"""The groups that `cluster` finds among categories, holes and sparse words."""

import dask.dataframe as dd
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

import kwise
import kwise.plot
from datasets import ari, blobs, bundled, customers, documents, latent_classes, random_pairs
from kwise.sklearn import KWise

seeds = pytest.mark.parametrize("seed", range(2))


def with_holes(X, share, seed=0):
    holes = np.random.default_rng(seed).random(X.shape) < share
    return X.mask(holes) if isinstance(X, pd.DataFrame) else np.where(holes, np.nan, X)


@seeds
@pytest.mark.parametrize("k", [2, 5, 14])
def test_latent_classes_and_their_number(k, seed):
    table, y = latent_classes(60 * k + 200, k, 7, seed=seed)
    result = kwise.cluster(table)
    assert result.n_clusters == k
    assert ari(y, result.labels) > 0.95


@seeds
@pytest.mark.parametrize(("columns", "numbers"), [(1, 0), (8, 0), (3, 2)])
def test_independent_columns_are_one_cluster(columns, numbers, seed):
    table = latent_classes(800, 3, columns, fidelity=0, seed=seed)[0]
    table[list(range(numbers))] = np.random.default_rng(seed).normal(size=(800, numbers))
    assert kwise.cluster(with_holes(table, 0.1)).n_clusters == 1


def nuisances(n):
    rng = np.random.default_rng(1)
    offline, number = rng.random(n) < 0.25, rng.normal(size=n)
    return {
        "many levels": {
            "c": [f"{seat // 4}{'ABCD'[seat % 4]}" for seat in rng.integers(40, size=n)]
        },
        "copies": dict.fromkeys("abcdefg", rng.choice(list("xyz"), n)),
        "a repeated level": {
            c: np.where(offline, "offline", rng.choice(["y", "n"], n)) for c in "abcdefg"
        },
        "other units": {c: number * (i + 1) for i, c in enumerate("abcdefg")},
        "a binned copy": {"age": number, "group": np.where(number > 0, "old", "young")},
    }


@pytest.mark.parametrize("kind", nuisances(1))
def test_unrelated_columns_do_not_outvote_the_groups(kind):
    X, y = blobs(600)
    assert ari(y, kwise.cluster(pd.DataFrame(X).assign(**nuisances(600)[kind])).labels) > 0.98


@pytest.mark.parametrize("levels", [6, 90])
def test_a_related_category_helps_however_many_levels_it_has(levels):
    X, y = blobs(900, apart=3)
    towns = y + 3 * np.random.default_rng(1).integers(levels // 3, size=900)
    assert ari(y, kwise.cluster(pd.DataFrame(X).assign(town=pd.Categorical(towns))).labels) > 0.95


def test_categories_that_only_repeat_each_other_are_the_groups():
    table, y = latent_classes(columns=2, fidelity=1)
    assert ari(y, kwise.cluster(table).labels) == 1


def test_pairs_and_weights_choose_the_columns():
    table, y = latent_classes()
    side = np.random.default_rng(1).integers(2, size=len(y))
    table["side"] = np.array(["left", "right"])[side]
    assert ari(y, kwise.cluster(table).labels) > 0.9
    assert ari(side, kwise.cluster(table, **random_pairs(side, 80)).predict(table)) == 1
    assert ari(side, kwise.cluster(table, 2, column_weights={"side": 5}).labels) == 1


@pytest.mark.parametrize("heavy", [0, 1])
def test_the_heavier_number_decides(heavy):
    sides = np.random.default_rng(0).integers(2, size=(400, 2))
    X = 8 * sides + np.random.default_rng(1).normal(size=(400, 2))
    assert ari(sides[:, heavy], kwise.cluster(X, 2, column_weights={heavy: 4}).labels) == 1
    assert ari(sides[:, heavy], kwise.cluster(X, column_weights={1 - heavy: 0}).labels) == 1


def test_copies_that_differ_in_a_row_number():
    X, y = blobs(90)
    result = kwise.cluster(np.c_[np.arange(450), np.repeat(X, 5, axis=0)])
    assert ari(np.repeat(y, 5), result.labels) == 1


@seeds
@pytest.mark.parametrize("share", [0.1, 0.35])
def test_holes_form_no_cluster(share, seed):
    X, y = blobs(600, seed=seed)
    X = with_holes(X, share, seed)
    result = kwise.cluster(X)
    telling = ~np.isnan(X[:, :2]).any(axis=1)
    assert result.n_clusters == 3
    assert ari(y[telling], result.labels[telling]) > 0.99
    assert_array_equal(result.predict(X), result.labels)
    assert result.is_outlier(X).mean() < 0.03
    assert_allclose(result.centers, pd.DataFrame(X).groupby(result.labels).mean().loc[0:])


def test_a_missing_cell_is_left_out_of_a_new_rows_evidence():
    result = kwise.cluster(blobs(600)[0])
    rows = np.array([[8, np.nan, np.nan, np.nan], [np.nan, 0, 0, 0], [np.nan] * 4])
    probabilities = result.predict_proba(rows)[:, result.labels[:3]]
    assert_allclose(probabilities[:2], [[0, 1, 0], [0.5, 0.5, 0]], atol=0.25)
    assert result.predict(rows)[[0, 2]].tolist() == [result.labels[1], -1]


def test_holes_beat_median_filling():
    X, y = bundled("wine")
    scores = np.zeros(2)
    for seed in range(3):
        holes = with_holes(X, 0.3, seed)
        filled = np.where(np.isnan(holes), np.nanmedian(holes, axis=0), holes)
        scores += [ari(y, kwise.cluster(table, 3).labels) / 3 for table in (holes, filled)]
    assert scores[0] > max(scores[1], 0.7)


def test_empty_rows_are_counted_and_change_nothing():
    table, _ = customers()
    padded = table.reindex(range(460))
    result = kwise.cluster(padded.assign(country="NL"), must_link=[(0, 455)])
    assert (result.labels[450:] == -1).all()
    assert (result.cut(5)[450:] == -1).all()
    assert ari(kwise.cluster(table).labels, result.labels[:450]) > 0.98
    assert "10 rows with no value got the label -1." in result.summary()
    assert result.suggest_pairs(padded, 50).max() < 450


def test_threads_dask_and_the_estimator_agree():
    table = with_holes(customers()[0], 0.1).reindex(range(451))
    options = {"column_weights": {"spend": 1.5}}
    expected = kwise.cluster(table, **options, n_threads=1)
    assert_array_equal(
        kwise.cluster(table, **options, n_threads=3).predict_proba(table),
        expected.predict_proba(table),
    )
    assert_array_equal(KWise(**options).fit(table).predict(table), expected.labels)
    lazy = dd.from_pandas(table.astype({"member": "boolean"}), npartitions=3)
    result = kwise.dask.cluster(lazy, **options)
    assert result.column_types == expected.column_types
    assert_array_equal(result.labels.compute(), expected.labels)
    assert_array_equal(
        kwise.dask.predict(expected, lazy.drop(columns="customer")).compute(), expected.labels
    )
    assert_allclose(result.feature_importance(), expected.feature_importance(), atol=1e-6)


@pytest.mark.parametrize(
    "make", [lambda: customers()[0].reindex(range(451)), lambda: documents()[0]]
)
def test_plots(make):
    X = make()
    result = kwise.cluster(X)
    for axes in (
        kwise.plot.subspace(result, X),
        kwise.plot.silhouettes(result, X),
        kwise.plot.feature_importance(result),
    ):
        assert axes.has_data()
    plt.close("all")


def test_word_counts(tmp_path):
    X, y = documents()
    result = kwise.cluster(X)
    assert ari(y, result.labels) == 1
    assert_allclose(result.centers[0], X[result.labels == 0].mean(axis=0))
    assert all(200 <= word < 600 for word, _ in result.feature_importance().top(10))
    result.save(tmp_path / "model")
    model, (new, y) = kwise.load(tmp_path / "model"), documents(seed=1)
    assert ari(y, model.predict(new)) == 1
    assert_array_equal(model.predict_proba(new.toarray()), result.predict_proba(new))
    assert model.predict(sparse.csr_array((2, 2000))).tolist() == [-1, -1]
    assert len(result.suggest_pairs(X, 5)) == 5
    unweighted = kwise.cluster(X, column_weights=dict.fromkeys(range(200, 400), 0))
    assert ari(np.maximum(y, 1), unweighted.labels) > 0.9


@pytest.mark.parametrize("form", [sparse.csc_array, sparse.coo_matrix, sparse.lil_array])
def test_sparse_formats_agree(form):
    X, _ = documents(200)
    assert_array_equal(kwise.cluster(form(X)).predict_proba(X), kwise.cluster(X).predict_proba(X))


def test_signed_sparse_rows_are_measured_as_dense_ones():
    X, _ = blobs()
    result = kwise.cluster(sparse.csr_array(X))
    assert_array_equal(result.labels, kwise.cluster(X).labels)
    assert_array_equal(kwise.cluster(X).predict(sparse.csr_array(X)), result.labels)
    X[3, 2] = np.nan
    with pytest.raises(ValueError, match=r"column 2 \(first at row 3\)"):
        kwise.cluster(sparse.csr_array(X))


@pytest.mark.parametrize(("n", "seed"), [(300, 5), (300, 15), (3000, 0)])
def test_slips_in_nearly_clean_categories_are_no_clusters(n, seed):
    table, y = latent_classes(n, fidelity=0.99, seed=seed)
    result = kwise.cluster(table)
    assert result.n_clusters == 3
    assert ari(y, result.labels) == 1
