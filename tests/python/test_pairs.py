import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

import kwise
from datasets import answered, ari, blobs, frame, random_pairs

X, Y = blobs()
TAKERS = {
    "cluster": kwise.cluster,
    "cswkm": kwise.cswkm,
    "silhouette": lambda table, **pairs: kwise.constrained_silhouette(table, Y, **pairs),
}


@pytest.mark.parametrize("name", TAKERS)
@pytest.mark.parametrize("kind", ["must_link", "cannot_link"])
@pytest.mark.parametrize(
    ("table", "pairs", "message"),
    [
        (X, [(0, 1), (2, -1)], r"pair \(2, -1\).*not a row of X"),
        (X, [(150, 1)], r"pair \(150, 1\).*not a row of X"),
        (X, [(2**70, 1)], "not a row of X"),
        (X, [(0.5, 1)], r"pair \(0.5, 1.0\).*not a whole number"),
        (X, [(np.nan, 1)], r"pair \(nan, 1.0\)"),
        (X, [("w1", "w2")], "no row position"),
        (X, (0, 1), "must hold pairs"),
        (X, np.zeros((2, 3)), r"shape \(2, 3\)"),
        (frame()[0], [("w1", "z")], r"pair \('w1', 'z'\), but 'z' is not in the index"),
        (frame()[0], [(0, 1)], "not by position"),
        (frame()[0].rename({"w5": "w4"}), [("w1", "w4")], r"pair \('w1', 'w4'\).*more than once"),
    ],
)
def test_a_bad_pair_is_named(name, kind, table, pairs, message):
    with pytest.raises(ValueError, match=f"{kind}.*{message}"):
        TAKERS[name](table, **{kind: pairs})


@pytest.mark.parametrize("name", TAKERS)
def test_a_row_cannot_be_apart_from_itself(name):
    with pytest.raises(ValueError, match=r"pair \('w3', 'w3'\).*itself"):
        TAKERS[name](frame()[0], cannot_link=[("w3", "w3")])


@pytest.mark.parametrize(
    "form",
    [
        list,
        set,
        iter,
        np.array,
        pd.DataFrame,
        lambda p: pl.DataFrame(p, orient="row"),
        lambda p: np.array(p, float),
    ],
)
def test_pairs_in_any_container(form):
    result = kwise.cswkm(X, must_link=form([(0, 3), (4, 1), (1, 4), (7, 7)]), cannot_link=[])
    assert result.must_link.tolist() == [[0, 3], [1, 4]]


@pytest.mark.parametrize(
    "index",
    [
        np.arange(150)[::-1],
        np.arange(150) * 10 + 2**60,
        pd.date_range("2020", periods=150, tz="Europe/Paris"),
        pd.MultiIndex.from_product([list("abc"), range(50)]),
    ],
    ids=["reversed", "huge", "dates", "levels"],
)
def test_pairs_mean_index_labels(index):
    table = pd.DataFrame(X, index=index)
    ids = list(table.index)
    result = kwise.cswkm(table, must_link=[(ids[0], ids[3]), (ids[0], ids[1])], k_range=[3])
    assert [tuple(pair) for pair in result.violated_pairs] == [(ids[0], ids[1])]
    asked = result.suggest_pairs(table, 4)
    assert len(kwise.cluster(table, must_link=asked).must_link) == 4


@pytest.mark.parametrize("fit", [kwise.cluster, kwise.cswkm])
def test_a_contradiction_is_shown_by_id(fit):
    result = fit(
        frame()[0], must_link=[("w0", "w3"), ("w3", "w6"), ("w6", "w9")], cannot_link=[("w0", "w9")]
    )
    assert result.contradictions == [["w0", "w3", "w6", "w9"]]
    assert result.violated_pairs.tolist() == [["w0", "w9"]]
    assert "w0 = w3 = w6 = w9, but w0 != w9" in result.summary()
    assert ari(Y, result.labels) == 1


def test_wrong_answers_are_listed_and_counted():
    pairs = random_pairs(Y, 300, wrong=0.1)
    result = kwise.cluster(X, **pairs)
    wrong = {tuple(sorted(p)) for p in pairs["must_link"] if Y[p[0]] != Y[p[1]]}
    wrong |= {tuple(sorted(p)) for p in pairs["cannot_link"] if Y[p[0]] == Y[p[1]]}
    assert ari(Y, result.labels) == 1
    assert set(map(tuple, result.violated_pairs)) == wrong
    assert result.pair_error_rate == pytest.approx(len(wrong) / 300, abs=0.02)


@pytest.mark.parametrize(
    "fit", [kwise.cluster, lambda X, **pairs: kwise.cswkm(X, k_range=[2, 3], **pairs)]
)
def test_a_long_chain_and_a_million_pairs(fit):
    table, y = blobs(300_000, apart=14)
    chain = np.c_[np.arange(0, 299_997, 3), np.arange(3, 300_000, 3)]
    result = fit(table, must_link=chain, cannot_link=[(0, 299_997), (0, 1)])
    assert [len(found) for found in result.contradictions] == [100_000]
    assert ari(y, result.labels) == 1
    result = fit(table, **random_pairs(y, 1_000_000, wrong=0.01))
    assert ari(y, result.labels) > 0.999
    assert 9000 < len(result.violated_pairs) < 11_000


@pytest.mark.parametrize("fit", [kwise.cluster, kwise.cswkm])
@pytest.mark.parametrize("kind", ["must_link", "cannot_link"])
@pytest.mark.parametrize("count", [5, 300])
def test_pairs_of_one_kind(fit, kind, count):
    assert fit(X, **{kind: random_pairs(Y, count)[kind]}).n_clusters == 3


@pytest.mark.parametrize("musts", [10, 50, 90])
def test_the_share_of_must_links_does_not_decide_k(musts):
    table, y = blobs(600, 6, 6, apart=6)
    pairs = random_pairs(y, 2000)
    result = kwise.cluster(
        table, must_link=pairs["must_link"][:musts], cannot_link=pairs["cannot_link"][: 100 - musts]
    )
    assert result.n_clusters == 6


def test_pairs_between_neighbours_at_a_boundary():
    table, y = blobs(300, apart=5)
    doubtful = np.argsort(kwise.silhouette(table, y).samples)[:40]
    gaps = np.linalg.norm(table[doubtful, None] - table[doubtful], axis=2)
    pairs = np.c_[doubtful, doubtful[gaps.argsort(axis=1)[:, 1]]]
    result = kwise.cluster(table, **answered(pairs, y))
    assert result.n_clusters == 3
    assert ari(y, result.labels) > 0.93
    unpaired = np.setdiff1d(np.arange(300), pairs)
    assert_array_equal(result.predict(table)[unpaired], result.labels[unpaired])


def test_no_pairs_are_suggested_by_ids_that_repeat():
    table = frame()[0].rename(index={"w1": "w0"})
    with pytest.raises(ValueError, match="repeats 'w0'"):
        kwise.cluster(table).suggest_pairs(table)
