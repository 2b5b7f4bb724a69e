import contextlib
import datetime
import io
import os
import pickle
import subprocess
import uuid
import zipfile
from pathlib import Path

import cbor2
import dateutil.tz
import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from datasets import frame, tastes
from kwise import _core
from methods import FITS, ON_NEW_ROWS

TABLE = frame(60)[0]
LOG = tastes(90, n_items=40, strength=2)[0].astype({"item": str})
MODELS = {
    "cluster": (
        lambda: kwise.cluster(TABLE, must_link=[("w0", "w1")], cannot_link=[("w0", "w1")]),
        TABLE,
    ),
    **{
        name: (lambda name=name: FITS[name](TABLE), TABLE)
        for name in ("subkmeans", "cswkm", "qc_kmeans")
    },
    "coupling": (lambda: kwise.coupling(TABLE), TABLE),
    "kl_values": (lambda: kwise.kl_cluster(LOG, 3), LOG),
    "kl_items": (lambda: kwise.kl_cluster(LOG, 4, profile="items"), LOG),
}
FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"
uses_tmp = settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])


def outputs(model, data):
    return [np.asarray(getattr(model, name)(data)) for name in ON_NEW_ROWS if hasattr(model, name)]


def saved(model, folder):
    model.save(folder / "model.kw")
    return kwise.load(folder / "model.kw")


@pytest.mark.parametrize("name", MODELS)
def test_the_same_after_saving_and_pickling(name, tmp_path):
    fit, data = MODELS[name]
    model = fit()
    expected = outputs(model, data)
    for copy in (saved(model, tmp_path), pickle.loads(pickle.dumps(model))):
        for found, wanted in zip(outputs(copy, data), expected, strict=True):
            assert_array_equal(found, wanted)
        assert repr(copy) == repr(model)
        if name != "coupling":
            assert copy.summary() == model.summary()
            pd.testing.assert_series_equal(copy.labels, model.labels)
    assert os.listdir(tmp_path) == ["model.kw"]


@pytest.mark.parametrize("name", MODELS)
def test_version_1_files_open(name):
    with np.load(FIXTURES / "expected.npz") as expected:
        data = pd.DataFrame(expected["table"], columns=TABLE.columns)
        if name.startswith("kl"):
            data = pd.DataFrame(expected["log"], columns=LOG.columns).astype({"item": str})
        assert_allclose(
            outputs(kwise.load(FIXTURES / f"{name}.npz"), data)[0], expected[name], atol=1e-9
        )


@pytest.mark.parametrize(
    "index",
    [
        pd.RangeIndex(5, 65, name="n"),
        pd.Index([1, "a", (2, "b"), 2.5, None, "nul\0"] * 10, dtype=object),
        pd.date_range("2020", periods=60, tz="Asia/Tokyo"),
        pd.period_range("2020-01", periods=60, freq="M"),
        pd.timedelta_range(0, periods=60),
        pd.Index([datetime.date(2020, 1, 1 + i % 28) for i in range(60)]),
        pd.Index([uuid.UUID(int=i) for i in range(60)]),
        pd.CategoricalIndex(list("abc") * 20),
        pd.Index(range(60), dtype="Int64"),
        pd.date_range("2020", periods=60, tz=dateutil.tz.tzutc()).tz_convert("UTC"),
        pd.date_range(
            "2020", periods=60, tz=datetime.timezone(datetime.timedelta(hours=2), "east")
        ),
        pd.interval_range(0, 60),
        pd.interval_range(pd.Timestamp("2020", tz="Asia/Tokyo"), periods=60, closed="left"),
        pd.CategoricalIndex(pd.cut(np.arange(60), 3)),
        pd.CategoricalIndex(["b", None] * 30, ["c", "b"], ordered=True),
        pd.Index([2**60, None, 2**60 + 1] * 20, dtype="Int64"),
        pd.Index(["a", None] * 30, dtype="string"),
        pd.Index([True, False] * 30),
        pd.Index(np.arange(60) * 1j),
        pd.Index(list("abc") * 20, dtype=object),
        pd.Index(pd.date_range("2020", periods=60, tz="UTC")).astype("timestamp[us, UTC][pyarrow]"),
        pd.Index([pd.Timestamp(1), pd.Timedelta(1), pd.Period("2020"), pd.NaT] * 15, dtype=object),
        pd.MultiIndex.from_product(
            [list("abc"), pd.date_range("2020", periods=20)], names=["g", "t"]
        ),
    ],
    ids=lambda index: str(index.dtype),
)
def test_ids_of_any_kind_survive(index, tmp_path):
    table = TABLE.set_axis(index).set_axis([0, "b", ("c", 1), 2.5], axis=1)
    copy = saved(kwise.subkmeans(table, 3), tmp_path)
    assert copy.labels.index.equals(index)
    assert (copy.labels.index.dtype, copy.labels.index.names) == (index.dtype, index.names)
    assert copy.feature_names == (0, "b", ("c", 1), 2.5)


@pytest.mark.parametrize(
    "zone",
    [
        dateutil.tz.tzutc(),
        dateutil.tz.tzlocal(),
        dateutil.tz.tzoffset("west", -3601),
        dateutil.tz.gettz("Europe/Paris"),
    ],
    ids=repr,
)
def test_any_time_zone_keeps_its_instants_and_clock_times(zone, tmp_path):
    index = pd.date_range("2020", periods=60, freq="W", tz=zone)
    found = saved(kwise.subkmeans(TABLE.set_axis(index), 3), tmp_path).labels.index
    assert (found == index).all()
    assert found.tz_localize(None).equals(index.tz_localize(None))


def test_an_id_that_cannot_be_stored_leaves_the_old_file(tmp_path):
    kwise.subkmeans(TABLE, 2).save(tmp_path / "m.npz")
    table = TABLE.set_axis([frozenset([row]) for row in range(60)])
    with pytest.raises(TypeError, match=r"frozenset\(\{0\}\) .* cannot be saved"):
        kwise.subkmeans(table, 3).save(tmp_path / "m.npz")
    assert kwise.load(tmp_path / "m.npz").n_clusters == 2


@pytest.mark.skipif("KWISE_PREDICT" not in os.environ, reason="tests/run builds the C++ example")
@pytest.mark.parametrize("name", ["cluster", "subkmeans", "qc_kmeans"])
def test_a_model_fitted_here_predicts_in_cpp(name, tmp_path):
    model = MODELS[name][0]()
    model.save(tmp_path / "m")
    command = [os.environ["KWISE_PREDICT"], tmp_path / "m"]
    rows = TABLE.to_csv(sep=" ", header=False, index=False)
    found = subprocess.check_output(command, input=rows, text=True)
    assert list(map(int, found.split())) == list(model.predict(TABLE))


def test_a_polars_log_keeps_its_ids(tmp_path):
    model = kwise.kl_cluster(pl.from_pandas(LOG.astype({"user": str})), 3)
    assert saved(model, tmp_path).labels == model.labels


def test_a_full_disk_leaves_the_old_file(tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "model.kw"
    kwise.subkmeans(TABLE, 2).save(path)
    result, limits = kwise.subkmeans(TABLE, 3), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            result.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert kwise.load(path).n_clusters == 2
    assert os.listdir(tmp_path) == ["model.kw"]


def rewritten(path, change):
    with np.load(FIXTURES / "cluster.npz") as file:
        arrays = dict(file)
    change(arrays)
    np.savez(path, **arrays)
    return path


def test_a_newer_file(tmp_path):
    kwise.subkmeans(TABLE, 2).save(tmp_path / "m")
    content = bytearray((tmp_path / "m").read_bytes())
    content[7] += 1
    (tmp_path / "m").write_bytes(content)
    with pytest.raises(ValueError, match="version 3, from a newer kwise"):
        kwise.load(tmp_path / "m")


def test_the_file_is_plain_cbor(tmp_path):
    result = kwise.subkmeans(TABLE, 3)
    result.save(tmp_path / "m")
    name, version, fields, _ = cbor2.loads((tmp_path / "m").read_bytes())
    dtype, shape, cells = fields["centers"]
    assert (name, version) == ("kwise", 2)
    assert_array_equal(np.frombuffer(cells, dtype).reshape(shape), result.centers)


@pytest.mark.parametrize("name", MODELS)
def test_reports_may_be_absent_and_other_fields_are_ignored(name, tmp_path):
    fit, data = MODELS[name]
    model = fit()
    model.save(tmp_path / "m")
    fields = {k: v for k, v in _core.read_file(tmp_path / "m").items() if "report." not in k}
    _core.write_file(fields | {"report.new": np.ones(3), "model.new": "text"}, tmp_path / "m")
    copy = kwise.load(tmp_path / "m")
    assert_array_equal(outputs(copy, data)[0], outputs(model, data)[0])
    assert name == "coupling" or copy.summary()


class Trap:
    def __reduce__(self):
        return pytest.fail, ("loading ran code",)


def test_foreign_files_and_pickles(tmp_path):
    np.savez(tmp_path / "other.npz", x=np.ones(3))
    (tmp_path / "pickle").write_bytes(pickle.dumps(Trap()))
    rewritten(tmp_path / "trap.npz", lambda arrays: arrays.update(labels=np.array([Trap()])))
    for name in ("other.npz", "pickle", "trap.npz"):
        with pytest.raises(ValueError, match="not a kwise model, or is damaged"):
            kwise.load(tmp_path / name)


def test_a_header_cannot_ask_for_a_huge_array(tmp_path):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        header, {"descr": "<f8", "fortran_order": False, "shape": (10**12,)}
    )
    with zipfile.ZipFile(tmp_path / "m.npz", "w") as archive:
        archive.writestr("kwise.npy", header.getvalue())
    with pytest.raises(ValueError, match="claims more data"):
        kwise.load(tmp_path / "m.npz")


@pytest.fixture(scope="module", params=[1, 2])
def files(request, tmp_path_factory):
    """Each model's file in one version of the format."""
    if request.param == 1:
        return {name: FIXTURES / f"{name}.npz" for name in MODELS}
    folder = tmp_path_factory.mktemp("models")
    for name, (fit, _) in MODELS.items():
        fit().save(folder / name)
    return {name: folder / name for name in MODELS}


@uses_tmp
@given(
    name=st.sampled_from(list(MODELS)),
    at=st.floats(0, 1, exclude_max=True),
    byte=st.none() | st.integers(1, 255),
)
def test_damaged_bytes_are_an_error_or_harmless(tmp_path, files, name, at, byte):
    content = bytearray(files[name].read_bytes())
    position = int(at * len(content))
    content[position:] = (
        b"" if byte is None else bytes([content[position] ^ byte]) + content[position + 1 :]
    )
    (tmp_path / "m.npz").write_bytes(content)
    try:
        model = kwise.load(tmp_path / "m.npz")
    except ValueError:
        return
    data = MODELS[name][1]
    assert_array_equal(outputs(model, data)[0], outputs(kwise.load(files[name]), data)[0])


DAMAGES = [
    lambda a: a.ravel()[:-1],
    lambda a: a.T[..., None],
    lambda a: np.concatenate([np.atleast_1d(a)] * 2),
    lambda a: np.full(a.shape, -7),
    lambda a: np.full(a.shape, 2**40),
    lambda a: np.full(a.shape, np.nan),
    lambda a: np.full(a.shape, "x"),
    lambda a: np.empty((10**9, 0)),
]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", MODELS)
def test_damaged_arrays_never_crash(tmp_path, files, name):
    is_zip = files[name].suffix == ".npz"
    arrays = dict(np.load(files[name])) if is_zip else _core.read_file(files[name])
    refused = 0
    for key in arrays:
        for damage in DAMAGES:
            damaged = {**arrays, key: damage(np.asarray(arrays[key]))}
            if is_zip:
                np.savez(tmp_path / "m.npz", **damaged)
            else:
                damaged[key] = "x" if damaged[key].dtype.kind == "U" else damaged[key]
                _core.write_file(damaged, tmp_path / "m.npz")
            try:
                model = kwise.load(tmp_path / "m.npz")
            except ValueError:
                refused += 1
                continue
            with contextlib.suppress(ValueError):
                assert len(outputs(model, MODELS[name][1])[0]) in (60, 90)
            assert name == "coupling" or model.summary()
            assert not name.startswith("kl") or len(model.cut(2)) == 90
    assert refused > len(arrays) * len(DAMAGES) / 2
