import contextlib
from types import SimpleNamespace

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from scipy import sparse

import kwise
from datasets import rating_styles, tastes

LOG = tastes(120, n_items=40, strength=2)[0].assign(stars=lambda log: log.stars - 1)
COO = sparse.coo_array((LOG.stars, (LOG.user, LOG.item)))
COLUMNS = ("user", "item", "stars")


def wide_indices(matrix):
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int64), matrix.indptr.astype(np.int64)
    return matrix


FORMS = {
    "shuffled": lambda: LOG.sample(frac=1, random_state=0),
    "text ids": lambda: LOG.assign(
        user=LOG.user.map("u{:03}".format), item=LOG.item.map("i{:02}".format)
    ),
    "huge ids": lambda: LOG.assign(user=LOG.user * 10**15 - 7),
    "categories": lambda: LOG.astype({"user": "category", "item": "category"}),
    "nullable": LOG.convert_dtypes,
    "polars": lambda: pl.from_pandas(LOG),
    "pyarrow": lambda: pa.Table.from_pandas(LOG),
    "coo": lambda: COO,
    "csr": lambda: sparse.csr_matrix(COO),
    "csc": COO.tocsc,
    "lil": COO.tolil,
    "64-bit": lambda: wide_indices(COO.tocsr()),
    "unsorted": lambda: sparse.csr_array((LOG.stars, LOG.item, np.arange(121) * 30)),
    "pivot": lambda: LOG.pivot(index="user", columns="item", values="stars"),
    "dense": lambda: LOG.pivot(index="user", columns="item", values="stars").to_numpy(),
}


def as_list(labels):
    return list(labels.values() if isinstance(labels, dict) else labels)


@pytest.mark.parametrize("profile", ["values", "items"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_result(form, profile):
    assert (LOG.stars == 0).any()
    expected, data = kwise.kl_cluster(LOG, 4, profile=profile), FORMS[form]()
    result = kwise.kl_cluster(data, 4, profile=profile)
    assert as_list(result.labels) == as_list(expected.labels) == as_list(result.predict(data))
    assert_array_equal(result.profiles, expected.profiles)


def test_labels_come_back_by_id():
    log = FORMS["text ids"]().assign(time=0)
    labels = kwise.kl_cluster(log, 3, columns=COLUMNS).labels
    assert (labels.index.name, labels.index[5]) == ("user", "u005")
    assert kwise.kl_cluster(pl.from_pandas(log), 3, columns=COLUMNS).labels == labels.to_dict()
    assert (
        kwise.kl_cluster(list(log.itertuples(False)), 3, columns=(0, 1, 2)).labels
        == labels.to_dict()
    )
    with pytest.raises(ValueError, match=r"pass columns=\(row, item, value\)"):
        kwise.kl_cluster(log)


@pytest.mark.parametrize(("duplicates", "top"), [(None, 5), ("last", 5), ("sum", 9), ("mean", 4.5)])
def test_a_repeated_entry(duplicates, top):
    log = pd.DataFrame({"user": list("abab"), "item": [7, 7, 7, 8], "stars": [4, 1, 5, 2]})
    result = kwise.kl_cluster(log, duplicates=duplicates)
    assert (result.value_bins[-1], result.n_duplicates) == (top, 1)


def test_a_matrix_that_repeats_a_cell_is_ambiguous():
    matrix = sparse.coo_array(([4, 1, 5], ([0, 1, 0], [2, 2, 2])))
    with pytest.raises(
        ValueError, match=r'column 2 \(first at row 0\).*duplicates="last", "sum" or "mean"'
    ):
        kwise.kl_cluster(matrix)
    assert kwise.kl_cluster(matrix, duplicates="sum").value_bins[-1] == 9
    assert matrix.nnz == 3


@pytest.mark.parametrize("profile", ["values", "items"])
def test_a_row_with_no_value(profile):
    dense = FORMS["dense"]().copy()
    dense[[3, 50]] = np.nan
    result = kwise.kl_cluster(dense, 3, profile=profile)
    assert np.flatnonzero(result.labels == -1).tolist() == [3, 50]
    assert np.flatnonzero(result.cut(2) == -1).tolist() == [3, 50]
    assert "2 rows with no value" in result.summary()


@pytest.mark.parametrize("profile", ["values", "items"])
def test_unseen_items_and_values(profile):
    result = kwise.kl_cluster(LOG, 4, profile=profile)
    known = LOG[LOG.user == 9]
    extra = pd.DataFrame({"user": [9, 777], "item": [900, 901], "stars": [2, 99]})
    labels = result.predict(pd.concat([known, extra]))
    assert labels[9] == result.labels[9]
    assert labels[777] in range(4)


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("user", None, r"missing id in column 'user' \(first at row 5\)"),
        ("stars", np.inf, "infinite value"),
        ("stars", "good", r"text values in column 'stars' \(first at row 5\)"),
    ],
)
def test_a_bad_entry_is_named(column, value, message):
    log = rating_styles(20)[0].astype({column: object})
    log.loc[5, column] = value
    with pytest.raises(ValueError, match=message):
        kwise.kl_cluster(log, columns=COLUMNS)


@pytest.mark.parametrize("data", [LOG[:0], sparse.csr_array((3, 4)), np.full((3, 4), np.nan)])
def test_no_stored_value(data):
    with pytest.raises(ValueError, match="empty"):
        kwise.kl_cluster(data)


def test_a_huge_shape_costs_nothing():
    cells = (LOG.stars, (LOG.user, LOG.item * 10**10))
    result = kwise.kl_cluster(sparse.coo_array(cells, shape=(120, 10**12)), 4, profile="items")
    assert_array_equal(result.labels, kwise.kl_cluster(LOG, 4, profile="items").labels)
    with pytest.raises(ValueError, match="limit"):
        kwise.kl_cluster(sparse.coo_array(cells, shape=(10**12, 10**12)))


@settings(max_examples=400)
@given(
    form=st.sampled_from(["csr", "csc", "coo"]),
    part=st.integers(0, 3),
    at=st.integers(0, 10**6),
    value=st.one_of(st.none(), st.integers(-(2**62), 2**62), st.integers(-3, 200)),
)
def test_corrupt_structure_is_an_error_or_another_matrix(form, part, at, value):
    matrix = COO.asformat(form)
    names = ["data", "shape", *(["row", "col"] if form == "coo" else ["indices", "indptr"])]
    parts = {name: np.array(getattr(matrix, name), np.int64) for name in names}
    broken = parts[names[part]]
    if value is None:
        parts[names[part]] = broken[: at % len(broken)]
    else:
        broken[at % len(broken)] = value
    with contextlib.suppress(ValueError):
        labels = kwise.kl_cluster(SimpleNamespace(format=form, nnz=matrix.nnz, **parts), 2).labels
        assert len(labels) == parts["shape"][0]
        indices = parts["col" if form == "coo" else "indices"][
            : None if form == "coo" else parts["indptr"][-1]
        ]
        assert 0 <= indices.min() <= indices.max() < parts["shape"][int(form != "csc")]


def test_predict_reads_a_log_as_the_fit_did():
    result = kwise.kl_cluster(LOG.to_numpy(), 4, columns=(0, 1, 2))
    assert result.predict(LOG.to_numpy()) == result.labels


def test_item_ids_of_another_type_are_noticed():
    with pytest.raises(ValueError, match="None of the items, such as '0'"):
        kwise.kl_cluster(LOG, 4, profile="items").predict(LOG.astype({"item": str}))


def test_three_columns_of_scores_are_no_log():
    with pytest.raises(ValueError, match="If it is a log, pass columns="):
        kwise.kl_cluster(pd.DataFrame(np.random.default_rng(0).integers(1, 6, (100, 3))), 2)


@pytest.mark.parametrize(
    "padded",
    [
        lambda m: m.tobsr((4, 4)),
        lambda m: m.todia(),
        lambda m: pd.DataFrame(m.toarray()).astype(pd.SparseDtype(float, 0)),
    ],
    ids=["blocks", "diagonals", "pandas"],
)
@pytest.mark.filterwarnings("ignore:Constructing a DIA")
def test_padding_is_no_rating(padded):
    matrix = sparse.csr_array((LOG.stars + 1, (LOG.user, LOG.item)))
    expected = kwise.kl_cluster(matrix, 4).profiles
    assert_array_equal(kwise.kl_cluster(padded(matrix), 4).profiles, expected)
    assert_array_equal(kwise.sklearn.KLCluster(4).fit(padded(matrix)).profiles_, expected)
