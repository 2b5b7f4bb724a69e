"""Descriptions, names and rules."""

import pickle
import re

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from datasets import blobs, customers, documents, frame
from methods import FITS


@pytest.fixture(scope="module")
def segments():
    table, y = customers()
    table.loc[::9, "spend"] = np.nan
    table.index = table.pop("customer")
    return table, y, kwise.cluster(table)


def test_the_summary_speaks_in_the_callers_units(segments):
    table, _, result = segments
    summary = result.summary()
    assert " sd)" not in summary
    for cluster, rows in table.groupby(result.labels):
        assert f"{rows.visits.median():g} (" in summary
        assert f"{rows.plan.mode()[0]} {(rows.plan == rows.plan.mode()[0]).mean():.0%}" in summary
        assert result.names[cluster] in summary


def test_many_clusters_differ_in_name_and_line_and_stay_short():
    X = np.random.default_rng(0).normal(size=(5000, 3))
    result = kwise.subkmeans(X, 500, n_init=1)
    assert len(set(result.names)) == 500
    lines = [(result._traits.line(c), result._traits.contrast(c)) for c in range(500)]
    assert len(set(lines)) == 500
    assert len(result.summary().splitlines()) < 80


def test_describe_agrees_with_pandas(segments):
    table, y, result = segments
    rng = np.random.default_rng(0)
    extra = table.assign(churn=rng.random(450) < 0.1 + 0.3 * y, code=table.index)
    found = result.describe(extra.sample(frac=1, random_state=0))
    groups, described = extra.groupby(result.labels), found.to_frame()
    assert_allclose(described["spend"], groups.spend.median())
    assert_allclose(described["spend mean"], groups.spend.mean())
    assert_allclose(described["visits 10%"], groups.visits.quantile(0.1, interpolation="lower"))
    assert_allclose(described["visits 90%"], groups.visits.quantile(0.9, interpolation="higher"))
    assert_allclose(described["churn"], groups.churn.mean())
    assert_allclose(described["plan=Pro"], groups.plan.agg(lambda plans: (plans == "Pro").mean()))
    assert described["joined"].tolist() == groups.joined.median().tolist()
    assert "Ids, left out: code." in str(found)


def test_describe_takes_any_form_and_refuses_other_rows(segments):
    table, _, result = segments
    expected = table.visits.groupby(result.labels).median()
    visits = table.visits.to_numpy()
    for data in (
        table.visits,
        visits,
        visits.tolist(),
        pl.Series(visits),
        pl.DataFrame({"v": visits}),
        visits[:, None],
    ):
        assert_allclose(result.describe(data).to_frame().iloc[:, 2], expected)
    assert result.describe(table[:100]).to_frame().rows.sum() == 100
    with pytest.raises(ValueError, match="449 rows, but 450"):
        result.describe(visits[1:])
    with pytest.raises(ValueError, match="do not name the rows"):
        result.describe(table.set_axis(table.index + "x"))


@pytest.mark.parametrize("topics", [("refund", "parcel", "password"), ("退款", "包裹", "密码")])
def test_texts_get_their_words(topics):
    rng, y = np.random.default_rng(0), np.arange(150) % 3
    X = rng.normal(size=(150, 32)) + 4 * rng.normal(size=(3, 32))[y]
    result = kwise.cluster(X / np.linalg.norm(X, axis=1, keepdims=True))
    assert result.names == ["cluster 0", "cluster 1", "cluster 2"]
    texts = [f"Please help with my {topics[c]} <b>{i}</b>" if i else None for i, c in enumerate(y)]
    found = result.describe(texts)
    own = [topics[y[row]] for row in result.typical_rows]
    assert found.to_frame()["value words"].str.split(", ").str[0].tolist() == own
    assert all(
        word in typical[0]
        for word, typical in zip(own, found.to_frame()["value typical"], strict=True)
    )
    assert own[0] in result.rename(found.names).summary()
    assert "<b>1" not in found._repr_html_()


def test_names_come_from_known_labels_and_are_saved(segments, tmp_path):
    table, y, _ = segments
    known = dict(zip(table.index[:9], np.array(["low", "high", "<i>mid"])[y[:9]], strict=True))
    result = kwise.cluster(table, known_labels=known)
    assert [result.names[result.labels[row]] for row in known] == list(known.values())
    renamed = result.rename({"low": "thrifty", result.names.index("high"): "lavish\n☃"})
    assert sorted(renamed.names) == ["<i>mid", "lavish\n☃", "thrifty"]
    assert "low" in result.names
    renamed.save(tmp_path / "model")
    assert kwise.load(tmp_path / "model").names == renamed.names
    assert pickle.loads(pickle.dumps(renamed)).names == renamed.names
    assert "<i>" not in renamed._repr_html_()
    assert_array_equal(renamed.predict(table), result.predict(table))


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ({3: "a"}, "from 0 to 2"),
        ({"nobody": "a"}, "'nobody'"),
        ({0: "a", 1: "a"}, "Two clusters"),
        ({0: " "}, "some text"),
        (["a", "b"], "2 names for 3"),
    ],
)
def test_bad_names(segments, mapping, message):
    with pytest.raises(ValueError, match=message):
        segments[2].rename(mapping)


def test_a_rule_does_what_its_text_says():
    table = frame()[0].set_axis(list("abcd"), axis=1) * [1, 1000, 0.001, 1]
    result = kwise.cluster(table)
    for rule in result.rules(table):
        assert_array_equal(rule.matches(table), table.eval(rule.text))
        assert (rule.precision, rule.recall) == (1, 1)
        assert set(re.findall(r"[\d.]+", rule.text)) <= {"5", "5000"}


def test_rules_hold_on_new_rows_of_every_kind(segments):
    table, _, result = segments
    new = customers(seed=1)[0].assign(region="unheard of")
    for rule in result.rules(table):
        own, matched = result.labels == rule.cluster, rule.matches(table)
        assert_allclose([rule.precision, rule.recall], [own[matched].mean(), matched[own].mean()])
        assert (rule.matches(new) == (result.predict(new) == rule.cluster)).mean() > 0.93
    assert all(" and " not in rule.text for rule in result.rules(table, 1))


@pytest.mark.parametrize("seed", range(3))
def test_rules_find_a_planted_conjunction(seed):
    rng = np.random.default_rng(seed)
    X = np.c_[rng.uniform(0, 100, (3000, 5)), rng.integers(8, size=3000)]
    X[::5, 1] = np.nan
    inside = (X[:, 0] >= 30) & (X[:, 0] <= 70) & ~(X[:, 1] > 60) & np.isin(X[:, 5], [1, 4, 6])
    run, view = kwise._core.Run(0, 0, None), kwise._core.View(X, False)
    conditions, *scores = kwise._core.rules(view, inside, 2, 4, [0] * 5 + [2], [1] * 6, [], run)[1]
    assert scores == [1, 1]
    assert sorted(conditions) == [
        (0, 30, 70, [], False, False),
        (1, -np.inf, 60, [], False, True),
        (5, -np.inf, np.inf, [1, 4, 6], False, False),
    ]


@pytest.mark.parametrize("name", FITS)
def test_every_method_has_names_and_rules(name):
    X = blobs()[0]
    result = FITS[name](X)
    assert len(set(result.names)) == 3
    assert min(rule.recall for rule in result.rules(X)) > 0.95
    with pytest.raises(ValueError, match="3 columns"):
        result.rules(X)[0].matches(X[:, :3])


def test_one_cluster_and_sparse_rows():
    X = blobs(k=1)[0]
    (rule,) = kwise.cluster(X).rules(X)
    assert (rule.text, rule.matches(X).all()) == ("any row", True)
    counts = documents()[0]
    result = kwise.cluster(counts)
    for rule in result.rules(counts):
        assert rule.recall == pytest.approx(
            rule.matches(counts)[result.labels == rule.cluster].mean()
        )


def test_a_price_list_makes_no_crowd_of_segments():
    rng = np.random.default_rng(0)
    plan, extras = rng.integers(3, size=5000), rng.random((5000, 4)) < 0.4
    extras &= (plan > 0)[:, None]
    monthly = 20 + 25 * plan + extras @ [5, 5, 10, 10] + rng.normal(0, 0.6, 5000)
    months = rng.integers(1, 73, size=5000)
    table = pd.DataFrame(np.where(plan[:, None] > 0, extras.astype(str), "no service")).assign(
        plan=plan.astype(str).astype(object) + "G",
        monthly=monthly,
        months=months,
        total=monthly * months,
    )
    assert 2 <= kwise.cluster(table).n_clusters <= 20


def test_a_rule_on_float32_agrees_with_its_text():
    table = pd.DataFrame({"v": np.float32([0.1, 0.2, 0.3] * 30)})
    for rule in kwise.cluster(table, 3).rules(table):
        assert_array_equal(rule.matches(table), table.eval(rule.text))


def test_an_unseen_level_is_none_of_those_that_a_rule_lists():
    rng = np.random.default_rng(0)
    town = rng.choice(list("abcdefgh"), 400)
    table = pd.DataFrame({"town": town, "size": rng.normal(size=400) + 12 * (town > "b")})
    result = kwise.cluster(table, 2)
    rule = result.rules(table.assign(size=np.nan))[0]
    assert rule.text == "town is not in (a, b)"
    new = pd.DataFrame({"town": ["a", "c", "elsewhere", None, " "], "size": 12.0})
    assert rule.matches(new).tolist() == [False, True, True, False, False]
