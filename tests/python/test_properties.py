import itertools

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist

import kwise
from datasets import ari, blobs
from methods import FITS

seeds = st.integers(0, 2**32 - 1)
fits = st.sampled_from(["cluster", "subkmeans", "cswkm", "qc_kmeans"])


@st.composite
def tables(draw):
    """Awkward tables: heavy tails, ties, wild scales, offsets and both precisions."""
    rng = np.random.default_rng(draw(seeds))
    shape = draw(st.integers(40, 700)), draw(st.integers(1, 40))
    X = draw(st.sampled_from([rng.normal, rng.standard_cauchy, rng.lognormal]))(size=shape)
    if draw(st.booleans()):
        X = np.round(X * 4)
    X = X * 10.0 ** rng.integers(0, draw(st.sampled_from([1, 7])), shape[1]) + draw(
        st.sampled_from([0, 1000])
    )
    return X.astype(draw(st.sampled_from([np.float32, np.float64])))


@given(tables(), st.integers(1, 40), st.integers(1, 12))
def test_bounded_steps_equal_plain_lloyd(X, k, steps):
    start = np.unique(X, axis=0)[:: max(1, len(X) // k)].astype(float)
    result = kwise.subkmeans(X, len(start), init=start, max_iter=steps, tol=0)
    distances = cdist(X, result.centers)
    assert_allclose(
        distances[np.arange(len(X)), result.labels], distances.min(axis=1), rtol=1e-12, atol=1e-11
    )
    further = kwise.subkmeans(X, len(start), init=start, max_iter=steps + 1, tol=0)
    if result.sizes.min() > 0:
        means = [X[result.labels == c].mean(axis=0, dtype=float) for c in range(len(start))]
        assert_allclose(further.centers, means, rtol=1e-9, atol=1e-9 * np.abs(X).max())


@given(tables(), st.sampled_from([None, 1]))
def test_the_cost_never_rises(X, n_components):
    start = np.unique(X, axis=0)[:4]
    costs = [
        kwise.subkmeans(X, 4, init=start, max_iter=steps, tol=0, n_components=n_components).inertia
        for steps in range(1, 9)
    ]
    assert all(later <= earlier * (1 + 1e-12) for earlier, later in itertools.pairwise(costs))


@given(tables(), st.sampled_from(["cluster", "subkmeans", "subkmeans, reduced", "qc_kmeans"]))
def test_predict_equals_labels_for_any_thread_count(X, name):
    result = FITS[name](X, n_threads=1)
    assert_array_equal(result.predict(X), result.labels)
    assert_array_equal(result.predict(X[:3]), result.labels[:3])
    assert_array_equal(FITS[name](X, n_threads=3).centers, result.centers)


@given(seeds, fits, st.floats(-1e7, 1e7), st.integers(-100, 100))
def test_shift_scale_and_row_order(seed, name, shift, power):
    X = blobs(121, apart=12, seed=seed)[0]
    order = np.random.default_rng(seed).permutation(len(X))
    expected = FITS[name](X).labels
    assert_array_equal(FITS[name]((X[order] + shift) * 10.0**power).labels, expected[order])


@given(seeds)
def test_cluster_ignores_row_order_even_where_groups_overlap(seed):
    X = blobs(200, apart=3, seed=seed)[0]
    order = np.random.default_rng(seed).permutation(len(X))
    assert ari(kwise.cluster(X).labels[order], kwise.cluster(X[order]).labels) == 1
