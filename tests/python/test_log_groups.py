"""Logs with few entries or unequal activity, what their groups are like, and pairs on logs."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse, stats

import kwise
from datasets import ari, random_pairs, rating_styles, tastes

COLUMNS = ("user", "item")


def baskets(appeal, y, counts, seed=0):
    """Each user draws items without replacement, by their group's appeal."""
    order = np.argsort(np.random.default_rng(seed).exponential(size=appeal[y].shape) / appeal[y])
    user, rank = np.nonzero(
        np.arange(appeal.shape[1]) < np.reshape(counts, (-1, 1)) + 0 * y[:, None]
    )
    return pd.DataFrame({"user": user, "item": order[user, rank]})


def power_law(k, n=1500, items=300):
    y = np.arange(n) % k
    appeal = np.where(np.arange(items) % k == np.arange(k)[:, None], 7, 1) / (2 + np.arange(items))
    return baskets(appeal, y, 12 * (1 + np.random.default_rng(1).pareto(1, n))), y


@pytest.mark.parametrize("each", [3, 5, 9])
def test_a_few_thumbs_are_as_good_as_a_vote(each):
    y = np.arange(1500) % 2
    thumbs = (np.random.default_rng(0).random((1500, each)) < 0.15 + 0.7 * y[:, None]).astype(float)
    result = kwise.kl_cluster(thumbs)
    assert ari(thumbs.mean(axis=1) > 0.5, result.labels) == 1


@pytest.mark.parametrize("k", [1, 2])
def test_users_may_vary_within_a_style(k):
    rng, y = np.random.default_rng(k), np.arange(2000) % k
    profiles = np.array([[0.4, 0.3, 0.15, 0.1, 0.05], [0.05, 0.1, 0.15, 0.3, 0.4]])
    counts = np.array(
        [rng.multinomial(rng.integers(10, 200), rng.dirichlet(25 * profiles[c])) for c in y]
    )
    user, stars = (np.repeat(part.ravel(), counts.ravel()) for part in np.indices(counts.shape))
    log = pd.DataFrame({"user": user, "item": np.arange(len(user)), "stars": stars + 1})
    result = kwise.kl_cluster(log)
    assert result.n_clusters == k
    concentration = result._state["model.concentration"]
    assert 18 < concentration < 35
    logs = [
        stats.dirichlet_multinomial.logpmf(counts, concentration * p, counts.sum(1))
        for p in result.profiles
    ]
    weights = np.exp(np.transpose(logs) + result._state["model.log_weights"])
    assert_allclose(result.predict_proba(log), weights / weights.sum(1, keepdims=True), atol=1e-9)


@pytest.mark.parametrize("k", [1, 3])
def test_busy_users_are_no_taste(k):
    log, y = power_law(k)
    result = kwise.kl_cluster(log, profile="items")
    assert result.n_clusters == k
    assert ari(y, result.labels) > 0.9


def test_busy_users_with_their_own_items_are_a_taste():
    y = (np.arange(600) % 5 == 0).astype(int)
    appeal = np.where((np.arange(1000) < 40) == np.array([[True], [False]]), 1, 1e-4)
    assert ari(y, kwise.kl_cluster(baskets(appeal, y, 4 + 76 * y), profile="items").labels) == 1


@pytest.mark.parametrize("k", [2, 7, 40])
def test_a_given_k_is_met(k):
    for log, profile in (
        (power_law(3, 400)[0], "items"),
        (tastes(300)[0], "items"),
        (rating_styles(300, 2, (4, 9))[0], "values"),
    ):
        result = kwise.kl_cluster(log, k, profile=profile)
        assert (result.n_clusters, result.sizes.min() > 0) == (k, True)
        assert_array_equal(result.predict(log), result.labels)
        assert_array_equal(result.predict_proba(log).argmax(axis=1), result.labels)


def test_a_large_log_is_searched_in_part(tmp_path):
    rng, y = np.random.default_rng(0), np.arange(30_000) % 3
    user = np.repeat(np.arange(30_000), 60)
    item = rng.integers(9000, size=len(user))
    item = np.where(rng.random(len(user)) < 0.4, item - item % 3 + y[user], item)
    X = sparse.csr_array((np.ones(len(user)), (user, item)))
    result = kwise.kl_cluster(X, 3, profile="items")
    assert ari(y, result.labels) > 0.99
    assert ari(y, result.cut(3)) > 0.7
    result.save(tmp_path / "model")
    assert_array_equal(kwise.load(tmp_path / "model").predict(X), result.labels)


def test_top_items_and_names(tmp_path):
    log, y = power_law(3)
    log["item"] = "<" + log.item.astype(str)
    result = kwise.kl_cluster(log, profile="items")
    top, labels = result.top_items(4), result.labels
    assert top.to_frame().cluster.tolist() == np.repeat(range(3), 4).tolist()
    for cluster, item, lift, support in top:
        have = labels[log.user[log.item == item]]
        assert int(item[1:]) % 3 == np.bincount(y[labels == cluster]).argmax()
        assert support == (have == cluster).sum()
        assert lift == pytest.approx((have == cluster).mean() / (labels == cluster).mean())
    assert result.names[0].startswith(next(iter(top)).item)
    assert "&lt;" in top._repr_html_()
    result.rename({0: "regulars"}).save(tmp_path / "model")
    loaded = kwise.load(tmp_path / "model")
    assert ("0: regulars" in loaded.summary(), list(loaded.top_items(4))) == (True, list(top))
    with pytest.raises(ValueError, match='profile="items"'):
        kwise.kl_cluster(rating_styles()[0]).top_items()


@pytest.fixture(scope="module")
def two_tastes():
    both, items = np.arange(600) % 6, np.arange(300)
    kinds = np.arange(6)[:, None]
    appeal = np.where(items % 3 == kinds % 3, 8, 1) * np.where(items % 2 == kinds % 2, 4, 1)
    log = baskets(appeal, both, 30)
    return log.assign(
        user=[f"u{i:03}" for i in log.user], item="i" + log.item.astype(str)
    ), both % 2


def test_pairs_find_the_weaker_taste(two_tastes, tmp_path):
    log, y = two_tastes
    ids = np.array([f"u{i:03}" for i in range(600)])
    pairs = {kind: ids[rows] for kind, rows in random_pairs(y, 80).items()}
    result = kwise.cluster(log, columns=COLUMNS, **pairs)
    assert ari(y, result.labels[ids]) > 0.9
    for form in (log.sample(frac=1, random_state=0), pl.DataFrame(log.to_dict("list"))):
        assert dict(kwise.cluster(form, columns=COLUMNS, **pairs).labels) == dict(result.labels)
    result.save(tmp_path / "model")
    loaded = kwise.load(tmp_path / "model")
    new = pd.concat([log[:300], pd.DataFrame({"user": ["u000", "new"], "item": "unseen"})])
    assert loaded.predict(new).to_dict() == {"new": -1, **result.predict(log)[:10]}
    assert set(loaded.suggest_pairs(log, 3).ravel()) <= set(ids)
    assert loaded.names[0].startswith("i")
    assert not loaded.drift(log[:6000])
    assert kwise.cluster(log, columns=COLUMNS, previous=loaded, **pairs).names == loaded.names


@pytest.mark.parametrize("as_frame", [pd.DataFrame, dict])
def test_a_session_on_a_log(two_tastes, as_frame, tmp_path):
    log, y = as_frame(two_tastes[0].to_dict("list")), two_tastes[1]
    session = kwise.Session(log, columns=COLUMNS, known_labels={"u000": "even", "u001": "odd"})
    result = session.run(lambda a, b: y[int(a[1:])] == y[int(b[1:])], 60)
    assert ari(y, list(dict(result.labels).values())) > 0.9
    assert sorted(result.names) == ["even", "odd"]
    view = session.widget().view
    own = set(two_tastes[0].item[two_tastes[0].user == view["ids"][0]])
    assert all((item in own) == (left == "1") for item, left, _ in view["cells"])
    assert 10 <= len(view["cells"]) <= 20
    session.save(tmp_path / "answers")
    later = as_frame(two_tastes[0][60:].to_dict("list"))
    assert kwise.Session.load(tmp_path / "answers", later).answers == session.answers
    assert len(result.rules(log)) == len(result.stability(log, 1)) == 2


def test_cluster_reads_ratings_and_refuses_misuse():
    log, y = tastes(strength=1.2)
    assert ari(y, kwise.cluster(log, columns=tuple(log)).labels) > 0.85
    with pytest.raises(ValueError, match="no such column"):
        kwise.cluster(log, columns=("user", "film"))
    with pytest.raises(ValueError, match="only to a log"):
        kwise.cluster(log, duplicates="sum")


def test_a_log_is_described_in_its_own_terms():
    log, y = power_law(3, 300)
    log["user"] = "u" + log.user.astype(str)
    result = kwise.cluster(log, 3, columns=COLUMNS)
    users = pl.DataFrame({"user": [f"u{i}" for i in range(300)], "group": 10.0 * y})
    assert sorted(result.describe(users).to_frame()["group"]) == [0, 10, 20]
    with pytest.raises(ValueError, match="needs the column 'user'"):
        result.describe(users.drop("user"))
    for rule in result.rules(log, 1):
        verb, _, item = rule.text.split()
        have = result.labels.index.isin(log.user[log.item == int(item)])
        assert_array_equal(rule.matches(log), have == (verb == "has"))
    strangers = log.assign(item=log.item + 1000 * (log.user < "u2"))
    assert result.drift(strangers).has_more_outliers
