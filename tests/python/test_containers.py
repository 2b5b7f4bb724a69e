import tracemalloc
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_array_equal
from scipy import sparse

import kwise
from datasets import blobs, frame
from methods import FITS, ON_NEW_ROWS, OUTPUTS

X = np.round(blobs()[0] * 8 + 40)
NAMES = ["a", "b", "c", "d"]
FRAME = pd.DataFrame(X, columns=NAMES)


def read_only(array):
    array.flags.writeable = False
    return array


def unaligned(array):
    return np.frombuffer(b"x" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


FORMS = {
    "lists": X.tolist,
    "uint8": lambda: X.astype(np.uint8),
    "int64": lambda: X.astype(np.int64),
    "float16": lambda: X.astype(np.float16),
    "objects": lambda: X.astype(object),
    "big-endian": lambda: X.astype(">f8"),
    "Fortran": lambda: np.asfortranarray(X),
    "strided": lambda: np.repeat(np.repeat(X, 2, 0), 3, 1)[::2, ::3],
    "reversed": lambda: X[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": lambda: unaligned(X),
    "read-only": lambda: read_only(X.copy()),
    "masked": lambda: np.ma.masked_array(X),
    "pandas": lambda: FRAME,
    "pandas, mixed": lambda: FRAME.astype({"a": int, "b": "float32", "c": object}),
    "pandas, nullable": FRAME.convert_dtypes,
    "pandas, Arrow": lambda: FRAME.convert_dtypes(dtype_backend="pyarrow"),
    "pandas, decimals": lambda: FRAME.map(Decimal),
    "polars": lambda: pl.from_pandas(FRAME).cast({"a": pl.Int16, "b": pl.Decimal(8, 2)}),
    "pyarrow": lambda: pa.concat_tables(
        [pa.Table.from_pandas(FRAME[:9]), pa.Table.from_pandas(FRAME[9:])]
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_container_gives_the_same_result(form):
    table = FORMS[form]()
    for name, output in OUTPUTS.items():
        assert_array_equal(output(table), output(X), err_msg=name)
    assert_array_equal(
        np.asarray(table, dtype=float) if form != "polars" else table.cast(pl.Float64), X
    )


def test_booleans():
    flags = X > 60
    for table in (flags, pd.DataFrame(flags), pl.DataFrame(flags)):
        assert_array_equal(
            kwise.subkmeans(table, 3).centers, kwise.subkmeans(flags * 1.0, 3).centers
        )


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_memory_map_gives_the_same_bits_without_a_copy(tmp_path, dtype):
    table = blobs(60_000, 16, apart=3)[0].astype(dtype)
    np.save(tmp_path / "x.npy", table)
    mapped = np.load(tmp_path / "x.npy", mmap_mode="r")
    for name in ("cluster", "subkmeans", "cswkm"):
        expected = FITS[name](table)
        tracemalloc.start()
        result = FITS[name](mapped)
        labels = result.predict(mapped)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < table.nbytes / 10
        assert_array_equal(result.centers, expected.centers)
        assert_array_equal(labels, expected.labels)


@pytest.mark.parametrize("library", [lambda f: f, pl.from_pandas, pa.Table.from_pandas])
@pytest.mark.parametrize(
    "column",
    [["x", "y"] * 75, pd.date_range("2020", periods=150), pd.Categorical([1, 2, 3] * 50)],
    ids=["text", "date", "category"],
)
def test_a_column_that_is_no_number_is_named(library, column):
    table = library(FRAME.assign(note=column))
    if isinstance(table, pl.DataFrame) and table["note"].dtype.is_numeric():
        table = table.cast({"note": pl.String}).cast({"note": pl.Categorical})
    with pytest.raises(ValueError, match=r"column 'note'.*or use kwise.cluster"):
        kwise.subkmeans(table, 3)


@pytest.mark.parametrize(
    "library",
    [lambda f: f, pl.from_pandas, lambda f: pa.Table.from_pandas(f, preserve_index=False)],
)
@pytest.mark.parametrize("name", FITS)
def test_columns_are_matched_by_name(name, library):
    result = FITS[name](library(FRAME))
    assert result.feature_names == tuple(NAMES)
    for method in ON_NEW_ROWS:
        call = getattr(result, method)
        assert_array_equal(call(library(FRAME[NAMES[::-1]].assign(note="x"))), call(X))
        with pytest.raises(ValueError, match="lacks the column 'c'"):
            call(library(FRAME.drop(columns="c")))
        with pytest.raises(ValueError, match="X has 3 columns, but the model was fitted on 4"):
            call(X[:, :3])


def test_repeated_column_names_are_ambiguous():
    with pytest.raises(ValueError, match="more than one column named 'a'"):
        kwise.cluster(FRAME.set_axis(list("abca"), axis=1))


def test_labels_come_back_on_the_callers_index():
    table, y = frame()
    result = kwise.cluster(table)
    pd.testing.assert_index_equal(result.labels.index, table.index)
    pd.testing.assert_series_equal(result.predict(table[::-1]), result.labels[::-1])
    shuffled = pd.Series(y, table.index).sample(frac=1, random_state=0)
    assert kwise.silhouette(table, shuffled).score == kwise.silhouette(table, y).score


def test_a_float_frame_costs_at_most_one_copy():
    values = blobs(100_000, 16)[0]
    for table in (
        pd.DataFrame(values),
        pl.DataFrame(values),
        pa.table({str(j): c for j, c in enumerate(values.T)}),
    ):
        kwise.subkmeans(table[:10], 2)
        tracemalloc.start()
        kwise.subkmeans(table, 2, n_init=1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 1.1 * values.nbytes


def test_sparse_input_is_sent_to_the_methods_that_take_it():
    with pytest.raises(TypeError, match="cluster or kl_cluster"):
        kwise.subkmeans(sparse.csr_array(X), 3)
