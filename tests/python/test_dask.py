import os
import signal
import tracemalloc

import dask
import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_moons

import kwise
from datasets import ari, blobs, frame, random_pairs

X, Y = blobs(6000, 6, 5, apart=3)
START = X[:5] + 1
CHUNKS = [6000, 250, ((1, 0, 4000, 0, 1999), (2, 4))]


def local_cluster(n_workers=2, **options):
    return LocalCluster(
        n_workers=n_workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        **options,
    )


@pytest.fixture(scope="module")
def client():
    with local_cluster() as cluster, Client(cluster, set_as_default=False) as connected:
        yield connected


def assert_same_fit(result, expected):
    assert_allclose(result.centers, expected.centers, atol=1e-8, rtol=0)
    assert_array_equal(result.labels.compute(), expected.labels)
    assert_array_equal(result.sizes, expected.sizes)
    assert (result.n_iter, result.typical_rows) == (expected.n_iter, expected.typical_rows)
    assert result.inertia == pytest.approx(expected.inertia)


@pytest.mark.parametrize("chunks", CHUNKS)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"tol": 0, "standardize": True},
        {"n_components": 2},
        {"sample_weight": np.arange(6000) // 2000},
        {"init": np.r_[START[:4], [[99] * 6]]},
    ],
    ids=["plain", "standardize", "reduced", "weights", "empty cluster"],
)
def test_matches_the_fit_in_memory(chunks, options):
    options = {"init": START, **options}
    assert_same_fit(
        kwise.dask.subkmeans(da.from_array(X, chunks), 5, **options),
        kwise.subkmeans(X, 5, **options),
    )


@pytest.mark.parametrize("chunks", CHUNKS)
def test_on_two_worker_processes(client, chunks):
    with dask.config.set(scheduler=client):
        result = kwise.dask.subkmeans(da.from_array(X + 1e6, chunks), 5, init=START + 1e6)
        assert_same_fit(result, kwise.subkmeans(X + 1e6, 5, init=START + 1e6))


def test_a_worker_that_dies_changes_nothing():
    with local_cluster() as cluster, Client(cluster) as own:
        table = da.from_array(X, 500)
        expected = kwise.dask.subkmeans(table, 5, init=START, tol=0)
        victims = [next(iter(own.run(os.getpid).values()))]

        def kill_once(stage, done, total):
            if done > 1 and victims:
                os.kill(victims.pop(), signal.SIGKILL)

        result = kwise.dask.subkmeans(table, 5, init=START, tol=0, progress=kill_once)
    assert not victims
    assert_array_equal(result.centers, expected.centers)


def generated_block(block_id=None):
    rng = np.random.default_rng(block_id)
    return np.tile(rng.random((500, 32)) + 3 * np.eye(32)[block_id[0] % 3], (100, 1))


def test_four_times_the_workers_memory():
    table = da.map_blocks(generated_block, chunks=((50_000,) * 250, (32,)), meta=np.empty((0, 0)))
    assert table.nbytes >= 4 * 800e6
    with local_cluster(1, memory_limit="800MB") as cluster, Client(cluster):
        tracemalloc.start()
        result = kwise.dask.subkmeans(table, 3, n_init=2)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert result.sizes.tolist() == [84 * 50_000, 83 * 50_000, 83 * 50_000]
    assert peak < table.nbytes / 20


@pytest.mark.parametrize("name", ["cluster", "cswkm"])
def test_the_search_samples_across_sorted_blocks(name):
    table, y = blobs(120_000, 5, 4, apart=14)
    table, y = table[np.argsort(y)], np.sort(y)
    pairs = random_pairs(y, 40)
    pairs["must_link"] = np.r_[pairs["must_link"], [[5, 119_000]]]
    result = getattr(kwise.dask, name)(da.from_array(table, 10_000), k_range=range(2, 7), **pairs)
    assert isinstance(result.labels, da.Array)
    assert ari(y, result.labels.compute()) == 1
    assert result.violated_pairs.tolist() == [[5, 119_000]]
    assert_array_equal(result.labels.compute(), result.predict(table))


def test_lazy_labels_honour_the_pairs():
    pairs = random_pairs(Y[:900], 300)
    result, expected = (
        kwise.dask.cluster(da.from_array(X[:900], 200), **pairs),
        kwise.cluster(X[:900], **pairs),
    )
    assert (expected.labels != expected.predict(X[:900])).any()
    assert_same_fit(result, expected)


def test_data_frames(tmp_path):
    table, y = frame()
    table = table.reset_index(drop=True)
    lazy = dd.from_pandas(table, npartitions=4)
    result = kwise.dask.cluster(
        lazy.map_partitions(lambda part: part[part.index >= 40]),
        known_labels={0: "a", 3: "a", 1: "b"},
    )
    assert ari(y[40:], result.labels.compute()) == 1
    pd.testing.assert_series_equal(
        kwise.dask.predict(result, lazy[list(table.columns[::-1])]).compute(), result.predict(table)
    )
    result.save(tmp_path / "m.npz")
    assert_array_equal(kwise.load(tmp_path / "m.npz").labels, result.labels.compute())


def test_a_nan_is_reported_with_its_column_and_block():
    table = pd.DataFrame(X, columns=list("abcdef"))
    table.loc[4500, "c"] = np.nan
    with pytest.raises(ValueError, match=r"block 2: .* column 'c' \(first at row 4500\)"):
        kwise.dask.subkmeans(dd.from_pandas(table, npartitions=3), 3)
    with pytest.raises(ValueError, match=r"block 4: .* column 2 \(first at row 500\)"):
        kwise.dask.cswkm(da.from_array(table.to_numpy(), 1000))


def test_rare_rows_and_too_few_distinct_rows():
    table = np.zeros((400_000, 2))
    table[[7, 300_001]] = [[1, 0], [0, 1]]
    assert kwise.dask.subkmeans(da.from_array(table, 100_000), 3).sizes.tolist() == [399_998, 1, 1]
    with pytest.raises(ValueError, match=r"n_clusters is 4, but .* only 3 distinct rows"):
        kwise.dask.subkmeans(da.from_array(table, 100_000), 4)


def test_each_side_points_to_the_other():
    with pytest.raises(TypeError, match=r"kwise\.dask"):
        kwise.subkmeans(da.from_array(X), 2)
    with pytest.raises(TypeError, match="not a Dask"):
        kwise.dask.subkmeans(X, 2)


def test_a_key_means_one_task_in_the_fit_and_in_its_labels():
    """A scheduler that still remembers a key fails or hangs if the key returns as another task."""
    needs = {}

    def record(graph, keys, **options):
        for key, task in dict(graph.__dask_graph__()).items():
            needs.setdefault(key, set()).add(frozenset(getattr(task, "dependencies", ())))
        return dask.get(graph, keys, **options)

    groups = da.arange(6000, chunks=1000) % 4
    table = da.from_array(X, 1000) + 9 * (groups[:, None] == np.arange(6))
    with dask.config.set(scheduler=record):
        kwise.dask.subkmeans(table, 4, n_init=1, max_iter=1).labels.compute()
    assert len(needs) > 6
    assert [key for key, found in needs.items() if len(found) > 1] == []


@pytest.fixture
def parquet(tmp_path):
    """Files without an index, so that each partition counts its rows from 0."""
    table = pd.DataFrame(X[:900], columns=list("abcdef")).assign(row=range(900), note="x", more="y")
    for i in range(6):
        table[150 * i : 150 * (i + 1)].to_parquet(tmp_path / f"{i}.parquet", index=False)
    return dd.read_parquet(tmp_path)


@pytest.mark.parametrize("columns", ["abcdef", "ab"])
def test_labels_stay_on_their_rows(parquet, columns):
    """With few columns, Dask reads several files as one partition."""
    features, pairs = parquet[list(columns)], random_pairs(Y[:900], 300)
    result = kwise.dask.cluster(features, **pairs)
    expected = kwise.cluster(features.compute().to_numpy(), **pairs)
    predicted = expected.predict(features.compute().to_numpy())
    assert (expected.labels != predicted).any()
    both = parquet.assign(fit=result.labels, new=kwise.dask.predict(result, parquet))
    assert len(both.compute()) == 900
    for part in (both, both[["row", "fit", "new"]], both.partitions[4], both[both.a > 1]):
        out = part.compute()
        assert_array_equal(out.fit, expected.labels[out.row])
        assert_array_equal(out.new, predicted[out.row])


def test_a_series_beside_a_frame_is_matched_by_index(parquet):
    table = pd.DataFrame(X[:900], index=np.arange(900) * 2)
    weights = pd.Series(np.arange(900.0) ** 2, table.index)
    expected = kwise.subkmeans(table, 5, init=START, sample_weight=weights).centers
    for lazy, given in [
        (dd.from_pandas(table, npartitions=3), weights[::-1]),
        (parquet[list("abcdef")], weights.reset_index(drop=True)),
        (parquet[list("abcdef")], parquet.row**2),
    ]:
        result = kwise.dask.subkmeans(lazy, 5, init=START, sample_weight=given)
        assert_allclose(result.centers, expected)


def test_a_small_far_group_and_curved_ones():
    X, y = make_moons(150_000, noise=0.04, random_state=0)
    X[:20], y[:20] = X[:20] / 20 + 3, 2
    result = kwise.dask.cluster(da.from_array(X, chunks=(40_000, 2)))
    assert result.sizes[2:].tolist() == [20]
    assert ari(y, result.labels.compute()) > 0.999
