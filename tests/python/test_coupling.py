import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import kwise
from datasets import ari, blobs, bundled
from reference import coupling as reference


def donors():
    """Counts with many repeated rows, and one column that is a multiple of another."""
    counts = np.random.default_rng(0).poisson([3, 2, 5], size=(400, 3))
    return np.c_[counts, 250 * counts[:, 1]].astype(float)


def test_worked_example():
    X = [
        [5.5, 4.2, 1.4, 0.2], [5.0, 3.4, 1.5, 0.2], [6.1, 2.9, 4.7, 1.4],
        [6.2, 2.2, 4.5, 1.5], [6.3, 2.7, 4.9, 1.8], [6.0, 2.2, 5.0, 1.5],
    ]  # fmt: skip
    expected = [22.9883, 23.0014, 10.7369, 10.7381, 10.0518, 10.0423, 10.9195, 14.5010]
    assert_allclose(kwise.coupling(X).transform(X, standardize=False)[0], expected, atol=5e-5)


@pytest.mark.parametrize("degree", [1, 2, 3, 5])
@pytest.mark.parametrize(
    "X", [bundled("wine", scale=False)[0][:, :7], bundled("iris")[0], donors()]
)
def test_coupling_matches_scipy(X, degree):
    R, U = reference.coupling(X, degree)
    fitted = kwise.coupling(X, degree)
    assert_allclose(fitted.matrix, R, atol=1e-10)
    assert_allclose(fitted.transform(X, standardize=False), U, rtol=1e-8, atol=1e-8)
    assert_allclose(fitted.transform(X[:9]), stats.zscore(U)[:9], atol=1e-8)


@pytest.mark.parametrize("n", [3, 4, 5, 30, 31, 2002, 2003, 50_000])
@pytest.mark.parametrize("side", [1 - 1e-8, 1 + 1e-8])
def test_the_cut_off_lies_at_five_percent(n, side):
    t = stats.t.ppf(0.975, n - 2)
    r = side * t / np.hypot(t, np.sqrt(n - 2))
    basis = np.linalg.qr(np.c_[np.ones(n), np.random.default_rng(0).normal(size=(n, 2))])[0]
    X = basis[:, 1:] @ [[1, r], [0, np.sqrt(1 - r * r)]]
    assert kwise.coupling(X, 1).matrix[0, 1] == pytest.approx(r if side > 1 else 0)


def test_constant_powers_couple_with_nothing():
    X = np.c_[np.full(40, 0.1), np.tile([-0.3, 0.3], 20), np.arange(40)]
    fitted = kwise.coupling(X)
    assert not fitted.matrix[[0, 1, 3]].any()
    assert not fitted.transform(X)[:, [0, 1, 3]].any()


def test_powers_that_overflow():
    X = bundled("iris", scale=False)[0]
    fitted = kwise.coupling(X * 1e200)
    assert_allclose(fitted.matrix, kwise.coupling(X).matrix, atol=1e-12)
    assert_allclose(
        fitted.transform(X * 1e200), kwise.coupling(X * 1e30).transform(X * 1e30), atol=1e-9
    )
    with pytest.raises(ValueError, match="powers overflow in column 0"):
        fitted.transform(X * 1e200, standardize=False)


def test_a_wide_table_is_refused():
    with pytest.raises(ValueError, match="The limit is 4096"):
        kwise.qc_kmeans(np.eye(30, 5000), 2)


@pytest.mark.parametrize("rule", ["product", "sum", "min"])
@pytest.mark.parametrize(("alpha", "beta"), [(0.4, 0.9), (0.1, 0.1), (0.9, 0.4), (0.4, 50)])
@pytest.mark.parametrize("name", ["wine", "breast_cancer"])
def test_seeds_match_the_literal_steps(name, alpha, beta, rule):
    X = bundled(name)[0]
    X = np.r_[X, X[:50]]
    found = kwise.density_seeds(X, 4, alpha=alpha, beta=beta, rule=rule)
    assert_array_equal(found, reference.density_seeds(X, 4, alpha, beta, rule))


@pytest.mark.parametrize("n", [600, 40_000])
def test_seeds_avoid_outliers_and_ignore_row_order(n):
    X, y = blobs(n)
    X[:3] += 60 * np.eye(3, 4)
    seeds = kwise.density_seeds(X, 3, rule="min")
    assert sorted(y[seeds]) == [0, 1, 2]
    assert seeds.min() >= 3
    shuffled = np.random.default_rng(0).permutation(X)
    assert_array_equal(shuffled[kwise.density_seeds(shuffled, 3, rule="min")], X[seeds])


def test_subkmeans_starts_from_density_seeds():
    X = bundled("wine")[0]
    expected = kwise.subkmeans(X, 4, init=X[kwise.density_seeds(X, 4)])
    assert ari(kwise.subkmeans(X, 4, init="density").labels, expected.labels) == 1


@pytest.mark.parametrize("X", [bundled("wine", scale=False)[0], donors()])
def test_qc_kmeans_is_its_parts_and_keeps_the_cheapest(X):
    result = kwise.qc_kmeans(X, 3)
    U = kwise.coupling(X).transform(X)
    seeds = kwise.density_seeds(U, 3, alpha=result.alpha, beta=result.beta)
    expected = kwise.subkmeans(U, 3, init=U[seeds], tol=0)
    assert ari(result.labels, expected.labels) == 1
    assert result.inertia == pytest.approx(expected.inertia)
    assert result.inertia <= kwise.qc_kmeans(X, 3, alpha=0.4, beta=0.9).inertia
    assert_allclose(result.centers, [X[result.labels == c].mean(0) for c in range(3)])
    assert_array_equal(result.predict(X), result.labels)
    order = np.random.default_rng(0).permutation(len(X))
    assert_array_equal(kwise.qc_kmeans(X[order], 3).labels, result.labels[order])


def test_standardize_removes_the_units():
    X = bundled("wine", scale=False)[0]
    result = kwise.qc_kmeans(X, 3, standardize=True)
    assert_array_equal(result.labels, kwise.qc_kmeans(bundled("wine")[0], 3).labels)
    assert_array_equal(result.predict(X), result.labels)


@pytest.mark.parametrize(
    "options", [{"alpha": 0}, {"beta": -1}, {"rule": "max"}, {"degree": 0}, {"degree": 101}]
)
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        kwise.qc_kmeans(blobs()[0], 3, **options)
