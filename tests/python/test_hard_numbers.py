import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from datasets import ari, blobs, frame
from methods import FITS, ON_NEW_ROWS, OUTPUTS
from reference.silhouette import silhouette

X, Y = blobs()
CHANGES = {
    "+ 1e9": lambda: X + 1e9,
    "float32 + 1e4": lambda: (X + 1e4).astype(np.float32),
    "x 1e-12": lambda: X * 1e-12,
    "x 1e6": lambda: X * 1e6,
    "x 1e200": lambda: X * 1e200,
    "x 1e-300": lambda: X * 1e-300,
    "float32 x 1e30": lambda: (X * 1e30).astype(np.float32),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("name", FITS)
def test_fits_ignore_shift_and_scale(name, change):
    changed = CHANGES[change]()
    expected, result = FITS[name](X), FITS[name](changed)
    assert_array_equal(result.labels, expected.labels)
    assert_array_equal(result.predict(changed), result.labels)
    assert result.components.shape == expected.components.shape
    assert_allclose(result.predict_proba(changed), expected.predict_proba(X), atol=0.02)
    assert_allclose(
        result.feature_importance().overall, expected.feature_importance().overall, atol=1e-3
    )
    assert np.isfinite(result.transform(changed)).all()
    assert "nan" not in result.summary()


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("name", [name for name in OUTPUTS if name not in FITS])
def test_other_functions_ignore_shift_and_scale(name, change):
    assert_allclose(OUTPUTS[name](CHANGES[change]()), OUTPUTS[name](X), atol=2e-3)


def test_an_inertia_too_large_is_inf():
    assert kwise.subkmeans(X * 1e200, 3).inertia == np.inf


@pytest.mark.parametrize("name", ["cluster", "subkmeans", "cswkm"])
@pytest.mark.parametrize(
    "table",
    [
        np.c_[X, np.full(150, 7.1)],
        np.c_[X, np.where(np.arange(150) % 2, 0.1 + 0.2, 0.3)],
        np.c_[X, 250 * X[:, 3]] / [1, 1, 1, 1, 250],
        X[:, 3:] + 10 * Y[:, None],
    ],
    ids=["constant", "constant but for rounding", "multiple", "one column"],
)
def test_degenerate_columns(name, table):
    assert ari(Y, FITS[name](table).labels) == 1


@pytest.mark.parametrize("name", ["cluster", "subkmeans", "cswkm"])
def test_far_more_columns_than_rows(name):
    rng = np.random.default_rng(0)
    wide = rng.normal(size=(30, 5000)) + rng.normal(size=(3, 5000))[Y[:30]]
    result = FITS[name](wide)
    assert ari(Y[:30], result.labels) == 1
    assert result.components.shape == (2, 5000)


@pytest.mark.parametrize(
    "fit",
    [kwise.cluster, kwise.cswkm, lambda X: kwise.subkmeans(X, 2), lambda X: kwise.qc_kmeans(X, 2)],
)
def test_two_repeated_points(fit):
    points = np.tile([[0.1, 0.7], [-0.3, 5.3]], (500, 1))
    result = fit(points)
    assert result.sizes.tolist() == [500, 500]
    # The centres of `cluster` are sums over counts, and so are rounded.
    assert 0 <= result.inertia <= (1e-24 if fit is kwise.cluster else 0)
    assert_array_equal(result.predict(points), result.labels)
    assert np.isfinite(result.predict_proba(points + 1)).all()


@pytest.mark.parametrize(
    "function", [kwise.cluster, kwise.subkmeans, kwise.qc_kmeans, kwise.density_seeds]
)
def test_fewer_distinct_rows_than_clusters(function):
    with pytest.raises(ValueError, match=r"n_clusters is 5, but .* only 3 distinct rows"):
        function(np.tile(X[:3], (20, 1)), 5)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("far", [1e4, 1e9, 1e30])
def test_one_far_row_costs_the_others_no_digits(far, dtype):
    table = np.r_[X, [[far, 0, 0, -far]]].astype(dtype)
    labels = np.r_[Y, 3]
    result = kwise.subkmeans(table, 4)
    assert ari(labels, result.labels) == 1
    assert_array_equal(result.predict(table), result.labels)
    assert result.inertia == pytest.approx(kwise.subkmeans(X, 3).inertia, rel=1e-5)
    assert_allclose(kwise.silhouette(table, labels).samples, silhouette(table, labels), atol=1e-5)


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("far", [60, 1e4, 1e30])
def test_cluster_finds_the_same_groups_beside_an_outlier(far, standardize):
    table, _ = blobs(apart=3.5)
    expected = kwise.cluster(table, standardize=standardize).labels
    result = kwise.cluster(np.r_[table, [[0, far, 0, 0]]], standardize=standardize)
    assert ari(expected, result.labels[:-1]) == 1


def test_one_group_far_from_the_rest():
    table, labels = np.r_[X, blobs(60, k=1, seed=1)[0] + 1e7], np.r_[Y, [3] * 60]
    assert ari(labels, kwise.subkmeans(table, 4).labels) == 1
    assert ari(labels, kwise.cluster(table).labels) == 1
    assert_allclose(kwise.silhouette(table, labels).samples, silhouette(table, labels), atol=1e-9)


def test_one_column_on_a_wild_scale():
    table = X * [1e-150, 1, 1e150, 1e9]
    assert_array_equal(kwise.cluster(table).labels, kwise.cluster(X).labels)
    assert ari(Y, kwise.subkmeans(table, 3, standardize=True).labels) == 1


def test_a_value_that_leaves_the_others_no_precision_is_refused():
    table = X.copy()
    table[40, 2] = np.finfo(float).max
    with pytest.raises(ValueError, match=r"column 2 \(first at row 40\).*limit"):
        kwise.subkmeans(table, 4)


def spoiled(kind):
    table = frame()[0]
    if kind == "masked":
        return np.ma.masked_array(X, np.outer(np.isin(np.arange(150), [17, 30, 99]), [0, 1, 0, 0]))
    table = table.astype({"ash": {"NA": "Float64", "None": object}.get(kind, float)})
    table.iloc[[17, 30, 99], 1] = {"NA": pd.NA, "None": None, "nan": np.nan, "inf": -np.inf}[kind]
    return table


SPOILED = {
    "nan": r"X has 3 missing values in column 'ash' \(first at row 'w17'\)",
    "NA": r"X has 3 missing values in column 'ash' \(first at row 'w17'\)",
    "None": r"X has 3 missing values in column 'ash' \(first at row 'w17'\)",
    "inf": r"X has 3 infinite values in column 'ash' \(first at row 'w17'\)",
    "masked": r"X has 3 missing values in column 1 \(first at row 17\)",
}


@pytest.mark.parametrize("kind", SPOILED)
@pytest.mark.parametrize("name", OUTPUTS)
def test_a_bad_cell_is_named(name, kind):
    if name.startswith("cluster") and kind != "inf":
        assert ari(Y, OUTPUTS[name](spoiled(kind))) > 0.95
        return
    with pytest.raises(ValueError, match=SPOILED[kind]):
        OUTPUTS[name](spoiled(kind))


@pytest.mark.parametrize("kind", ["nan", "inf"])
@pytest.mark.parametrize("method", ON_NEW_ROWS)
@pytest.mark.parametrize("name", FITS)
def test_a_bad_cell_in_new_rows_is_named(name, method, kind):
    call = getattr(FITS[name](frame()[0]), method)
    if name.startswith("cluster") and kind == "nan":
        assert np.isfinite(call(spoiled(kind))).all()
        return
    with pytest.raises(ValueError, match=SPOILED[kind]):
        call(spoiled(kind))
    with pytest.raises(ValueError, match=r"column 'ash' \(first at row 'w17'\)"):
        call(spoiled(kind)[17:18])


@pytest.mark.parametrize("name", FITS)
def test_new_rows_far_outside(name):
    result, far = FITS[name](X), np.repeat(X[:3] * 1e40, 4, axis=0)
    assert result.is_outlier(far).all()
    assert result.is_outlier(X).mean() < 0.05
    assert_allclose(result.predict_proba(far).sum(axis=1), 1)
    assert set(result.predict(far)) <= {0, 1, 2}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (X + 1j * np.eye(150, 4, -7), r"complex128 values in column 0 \(first at row 7\)"),
        (np.empty((0, 4)), "empty"),
        (np.empty((5, 0)), "empty"),
        (X[:, 0], r"2-D.*reshape\(-1, 1\)"),
        (X[None], "3-D"),
        ([[1, 2], [3]], "differ in length"),
        ([[1, 2], [3, 4], [5, "x"]], r"text values in column 1 \(first at row 2\)|1 .* 2 has 'x'"),
    ],
)
@pytest.mark.parametrize("name", [name for name in OUTPUTS if name != "cops"])
def test_no_table(name, table, message):
    with pytest.raises(ValueError, match=message):
        OUTPUTS[name](table)


@pytest.mark.parametrize("n", [1, 2, 3, 5, 8])
def test_very_few_rows(n):
    assert len(kwise.cluster(X[:n]).labels) == n
    for function in (kwise.cluster, kwise.subkmeans, kwise.qc_kmeans):
        assert sorted(function(X[:n], n).labels) == list(range(n))
