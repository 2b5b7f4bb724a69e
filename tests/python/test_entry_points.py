"""Every supported container, through every entry point that takes a table, labels, pairs or ids."""

import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr
from numpy.testing import assert_allclose, assert_array_equal

import kwise
import kwise.sklearn as estimators
from datasets import blobs, tastes
from methods import ON_NEW_ROWS, OUTPUTS

X, Y = blobs(60)
X = np.round(X * 8 + 40)
FRAME = pd.DataFrame(X, columns=list("abcd"))
MODEL = kwise.cluster(FRAME)


def with_stored_index(frame, name=None):
    return pa.Table.from_pandas(
        frame.set_axis(pd.Index(7 * np.arange(len(frame))[::-1] ** 2, name=name))
    )


NAMED_TABLES = {
    "pandas": lambda f: f,
    "pandas, nullable": lambda f: f.convert_dtypes(),
    "pandas, Arrow": lambda f: f.convert_dtypes(dtype_backend="pyarrow"),
    "polars": pl.from_pandas,
    "polars, Int128": lambda f: pl.from_pandas(f).cast(pl.Int128),
    "polars, stored index": lambda f: pl.from_arrow(with_stored_index(f)),
    "Arrow": pa.Table.from_pandas,
    "Arrow, stored index": with_stored_index,
    "Arrow, stored named index": lambda f: with_stored_index(f, "id"),
    "RecordBatch": pa.RecordBatch.from_pandas,
    "RecordBatch, stored index": lambda f: with_stored_index(f).to_batches()[0],
    "xarray": xr.DataArray,
    "xarray Dataset": lambda f: f.to_xarray(),
    "dict": lambda f: f.to_dict("list"),
    "structured": lambda f: f.to_records(index=False),
}
TABLES = {
    **NAMED_TABLES,
    "array": lambda f: f.to_numpy(),
    "lists": lambda f: f.to_numpy().tolist(),
    "xarray, no names": lambda f: xr.DataArray(f.to_numpy()),
}
ON_NEW_TABLES = {
    **{name: getattr(MODEL, name) for name in ON_NEW_ROWS},
    "suggest_pairs": lambda table: MODEL.suggest_pairs(table, 3),
    "Coupling.transform": kwise.coupling(FRAME).transform,
}
ON_TABLES = {
    **{name: call for name, call in OUTPUTS.items() if "silhouette" not in name},
    "silhouette": lambda table: kwise.silhouette(table, Y).samples,
    "silhouettes": lambda table: kwise.silhouettes(table, [Y])[0].samples,
    "constrained_silhouette": lambda table: kwise.constrained_silhouette(table, Y).samples,
    "KWise": lambda table: estimators.KWise().fit(table).transform(table),
    "CSWKM": lambda table: estimators.CSWKM().fit(table).predict(table),
    "SubKMeans": lambda table: estimators.SubKMeans(3).fit(table).score(table),
    "QCKMeans": lambda table: estimators.QCKMeans(3).fit(table).predict(table),
    "PowerCoupling": lambda table: estimators.PowerCoupling().fit_transform(table),
    "KLCluster": lambda table: estimators.KLCluster(2).fit(table).predict(table),
    "plot": lambda table: kwise.plot.subspace(MODEL, table).dataLim.bounds,
    **ON_NEW_TABLES,
}


@pytest.mark.filterwarnings("ignore:More than 20 figures")
@pytest.mark.parametrize("entry", ON_TABLES)
def test_tables(entry):
    expected = ON_TABLES[entry](X)
    for name, form in TABLES.items():
        assert_allclose(ON_TABLES[entry](form(FRAME)), expected, rtol=1e-12, err_msg=name)


@pytest.mark.parametrize("form", NAMED_TABLES)
def test_columns_go_by_name(form):
    convert = NAMED_TABLES[form]
    assert kwise.subkmeans(convert(FRAME), 3).feature_names == tuple("abcd")
    for name, call in ON_NEW_TABLES.items():
        assert_array_equal(call(convert(FRAME[list("dcba")].assign(e=1))), call(X), err_msg=name)
        with pytest.raises(ValueError, match="lacks the column 'c'"):
            call(convert(FRAME.drop(columns="c")))
    started = kwise.subkmeans(FRAME, 3, init=convert(FRAME[list("dcba")][:3]), max_iter=1)
    assert_array_equal(started.centers, kwise.subkmeans(X, 3, init=X[:3], max_iter=1).centers)


LAZY_TABLES = {
    "array": lambda f: da.from_array(f.to_numpy(), 25),
    "frame": lambda f: dd.from_pandas(f, npartitions=3),
    "frame, repeating index": lambda f: dd.concat(
        [dd.from_pandas(f[i : i + 20].reset_index(drop=True)) for i in (0, 20, 40)]
    ),
    "xarray": lambda f: xr.DataArray(f).chunk(25),
}


@pytest.mark.parametrize("form", LAZY_TABLES)
def test_lazy_tables(form):
    lazy = LAZY_TABLES[form]
    for name, options in {"cluster": {}, "cswkm": {}, "subkmeans": {"n_clusters": 3}}.items():
        result = getattr(kwise.dask, name)(lazy(FRAME), n_threads=-1, **options)
        assert_array_equal(result.labels.compute(), getattr(kwise, name)(X, **options).labels)
    table = FRAME if form == "array" else FRAME[list("dcba")]
    assert_array_equal(kwise.dask.predict(MODEL, lazy(table)).compute(), MODEL.labels)


def dictionary(values, **options):
    return pa.chunked_array([pa.array(values).dictionary_encode(**options)])


COLUMNS = {
    "list": list,
    "tuple": tuple,
    "objects": lambda v: np.array(v, object),
    "masked": lambda v: np.ma.masked_array([x or 0 for x in v], [x is None for x in v]),
    "pandas": lambda v: pd.Series(v, dtype=object),
    "pandas, nullable": lambda v: pd.Series(v, dtype="Int64"),
    "pandas, Arrow": lambda v: pd.Series(v, dtype="int64[pyarrow]"),
    "pandas, category": lambda v: pd.Series(v, dtype="Int64").astype("category"),
    "pandas, array": lambda v: pd.array(v, "Int64"),
    "pandas, index": lambda v: pd.Index(v, dtype="Int64"),
    "polars": pl.Series,
    "polars, Int128": lambda v: pl.Series(v, dtype=pl.Int128),
    "Arrow": pa.array,
    "Arrow, chunked": lambda v: pa.chunked_array([v[:7], v[7:]], pa.int64()),
    "Arrow, dictionary": dictionary,
    "Arrow, null level": lambda v: dictionary(v, null_encoding="encode"),
    "xarray": lambda v: xr.DataArray(np.array(v, object)),
}
# Floats cannot tell these apart.
LARGE = [2**60 + int(label) for label in Y]
KNOWN = [label if row < 12 else None for row, label in enumerate(LARGE)]
IDS = [2**60 + row for row in range(60)]
WEIGHTS = [1 + row % 4 for row in range(60)]
LOG = tastes(20, n_items=9, per_user=3)[0].to_dict("list")
USERS = [2**60 + user for user in LOG["user"]]


def by_ids(estimator, ids):
    return estimator.fit(X, must_link=[(IDS[0], IDS[3])], row_ids=ids).result_.must_link.tolist()


def from_log(users):
    result = kwise.kl_cluster(LOG | {"user": users}, 2, columns=tuple(LOG))
    return [*result.labels.items(), *result.predict(LOG | {"user": users}).items()]


ON_COLUMNS = {
    "silhouette": (LARGE, lambda c: kwise.silhouette(X, c).score),
    "silhouettes": (LARGE, lambda c: kwise.silhouettes(X, [c, c])[1].score),
    "constrained_silhouette": (LARGE, lambda c: kwise.constrained_silhouette(FRAME, c).score),
    "known_labels": (KNOWN, lambda c: kwise.cluster(FRAME, known_labels=c).cannot_link.tolist()),
    "known_labels, estimator": (
        KNOWN,
        lambda c: estimators.CSWKM().fit(X, known_labels=c).result_.cannot_link.tolist(),
    ),
    "known_labels, Dask": (
        KNOWN,
        lambda c: kwise.dask.cluster(dd.from_pandas(FRAME, 2), known_labels=c).cannot_link.tolist(),
    ),
    "sample_weight": (WEIGHTS, lambda c: kwise.subkmeans(FRAME, 3, sample_weight=c).inertia),
    "sample_weight, Dask": (
        WEIGHTS,
        lambda c: kwise.dask.subkmeans(dd.from_pandas(FRAME, 2), 3, sample_weight=c).inertia,
    ),
    "sample_weight, score": (WEIGHTS, lambda c: estimators.SubKMeans(3).fit(X).score(X, None, c)),
    "cops": ([9 * weight for weight in WEIGHTS], lambda c: list(kwise.cops(c).labels)),
    "row_ids, KWise": (IDS, lambda c: by_ids(estimators.KWise(), c)),
    "row_ids, CSWKM": (IDS, lambda c: by_ids(estimators.CSWKM(), c)),
    "a log's ids": (USERS, from_log),
}


@pytest.mark.parametrize("entry", ON_COLUMNS)
def test_labels_weights_and_ids(entry):
    values, call = ON_COLUMNS[entry]
    expected = call(values)
    for name, form in COLUMNS.items():
        if (entry, name) == ("cops", "pandas, category"):
            with pytest.raises(ValueError, match="categorical values"):
                call(form(values))
        else:
            assert call(form(values)) == expected, name


def test_the_lists_that_stand_for_the_truth_are_read_exactly():
    assert kwise.silhouette(X, LARGE).score == kwise.silhouette(X, Y).score
    assert set(kwise.cluster(X, known_labels=KNOWN).cannot_link.ravel()) == set(range(12))
    assert by_ids(estimators.KWise(), IDS) == [[IDS[0], IDS[3]]]
    assert {user for user, _ in from_log(USERS)} == set(USERS)


@pytest.mark.parametrize("form", COLUMNS)
def test_a_null_is_no_label_and_no_id(form):
    with pytest.raises(ValueError, match="missing at row 12"):
        kwise.silhouette(X, COLUMNS[form](KNOWN))
    with pytest.raises(ValueError, match=r"missing id in column 'user' \(first at row 12\)"):
        from_log(COLUMNS[form](KNOWN))


PAIRS = pd.DataFrame([(0, 3), (1, 4), (2, 7)], columns=["first", "second"])
PAIR_FORMS = {
    **{name: form for name, form in TABLES.items() if name != "dict"},
    "Arrow lists": lambda f: pa.array(f.to_numpy().tolist()),
    "polars lists": lambda f: pl.Series(f.to_numpy().tolist()),
    "MultiIndex": pd.MultiIndex.from_frame,
}
ON_PAIRS = {
    "cluster": lambda p: kwise.cluster(FRAME, must_link=p).must_link,
    "cswkm": lambda p: kwise.cswkm(X, cannot_link=p).cannot_link,
    "constrained_silhouette": lambda p: kwise.constrained_silhouette(X, Y, must_link=p).samples,
    "KWise": lambda p: estimators.KWise().fit(FRAME, must_link=p).result_.must_link,
    "CSWKM": lambda p: estimators.CSWKM().fit(X, must_link=p, row_ids=range(60)).result_.must_link,
    "Dask cluster": lambda p: kwise.dask.cluster(da.from_array(X), must_link=p).must_link,
    "Dask cswkm": lambda p: kwise.dask.cswkm(da.from_array(X), must_link=p).must_link,
}


@pytest.mark.parametrize("entry", ON_PAIRS)
def test_pairs(entry):
    expected = ON_PAIRS[entry](PAIRS.to_numpy())
    for name, form in PAIR_FORMS.items():
        assert_array_equal(ON_PAIRS[entry](form(PAIRS)), expected, err_msg=name)


@pytest.mark.parametrize("form", [name for name in NAMED_TABLES if name != "xarray"])
def test_logs_and_labelings(form):
    log, columns = pd.DataFrame(LOG), tuple(LOG)
    expected = kwise.kl_cluster(log, 2, profile="items")
    data = NAMED_TABLES[form](log[["stars", "item", "user"]])
    result = kwise.kl_cluster(data, 2, columns=columns, profile="items")
    assert dict(result.labels) == dict(expected.predict(data)) == dict(expected.labels)
    labelings = NAMED_TABLES[form](pd.DataFrame({"fine": Y, "coarse": Y // 2}))
    assert [found.score for found in kwise.silhouettes(X, labelings)] == [
        found.score for found in kwise.silhouettes(X, [Y, Y // 2])
    ]


@pytest.mark.parametrize("offsets", [(0, 2**63), (-40, 2**63), (2**53, 2**64)])
def test_python_integers_of_any_size_stay_distinct(offsets, tmp_path):
    ids = [row + offsets[row % 2] for row in range(60)]
    log = [(ids[user], item, stars) for user, item, stars in zip(*LOG.values(), strict=True)]
    kwise.kl_cluster(log, 2, columns=(0, 1, 2)).save(tmp_path / "m.npz")
    assert set(kwise.load(tmp_path / "m.npz").labels) == set(ids[:20])
    table = FRAME.set_axis(pd.Index(ids, dtype=object))
    result = kwise.cluster(table, must_link=[(ids[1], ids[4])], known_labels={ids[3]: 0, ids[2]: 1})
    assert result.must_link.tolist() == [[ids[1], ids[4]]]
    assert result.cannot_link.tolist() == [[ids[2], ids[3]]]


def test_a_numbered_series_beside_an_index_that_repeats_goes_by_position():
    table = FRAME.set_axis(np.arange(60) % 20)
    assert kwise.silhouette(table, pd.Series(Y)).score == kwise.silhouette(X, Y).score
