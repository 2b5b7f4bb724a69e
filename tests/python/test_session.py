"""Rounds of questions and answers."""

import os

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import kwise
from datasets import ari, blobs, bundled, customers, documents, frame


def judge_by(y):
    return lambda a, b: bool(y[a] == y[b])


def answered_session(budget=20):
    table, y = frame()
    session = kwise.Session(table, standardize=False, cannot_link=[("w0", "w1")])
    session.run(judge_by(pd.Series(y, table.index)), budget)
    return session, table


@pytest.mark.parametrize("name", ["iris", "wine"])
def test_a_few_answers_find_the_classes_and_settle_them(name):
    X, y = bundled(name)
    session = kwise.Session(X)
    assert not session.settled
    while not session.settled:
        session.run(judge_by(y), 10)
        assert len(session.answers) <= 100
    assert ari(y, session.result.labels) > 0.95


@pytest.mark.parametrize("level", [2, 6])
def test_the_judge_sets_the_level(level):
    X, y = blobs(360, 6, 6)
    classes = y % level
    assert ari(classes, kwise.Session(X).run(judge_by(classes), 50).labels) == 1


def test_answers_split_what_looked_like_noise():
    X = np.random.default_rng(0).normal(size=(300, 2))
    session = kwise.Session(X)
    assert session.result.n_clusters == 1
    assert ari(X[:, 0] > 0, session.run(judge_by(X[:, 0] > 0), 60).labels) > 0.8


@pytest.mark.parametrize("make", [customers, documents])
def test_any_table_that_cluster_takes(make, tmp_path):
    X, y = make()
    session = kwise.Session(X)
    assert ari(y, session.run(judge_by(y), 20).labels) > 0.98
    session.save(tmp_path / "session")
    assert kwise.Session.load(tmp_path / "session", X).answers == session.answers


def test_nothing_is_asked_that_is_answered_or_implied_or_about_copies():
    X, y = blobs(15)
    X, y = np.r_[X, X], np.r_[y, y]
    session, chain, apart = kwise.Session(X), np.arange(30), []
    while len(pairs := session.ask(4)):
        for a, b in pairs:
            assert a % 15 != b % 15
            assert chain[a] != chain[b]
            assert all({chain[a], chain[b]} != {chain[u], chain[v]} for u, v in apart)
        for a, b in pairs:
            session.tell(a, b, y[a] == y[b])
            if y[a] == y[b]:
                chain[chain == chain[b]] = chain[a]
            else:
                apart.append((a, b))
    assert ari(y, session.result.labels) == 1


def test_dont_know_is_not_asked_again():
    session = kwise.Session(blobs()[0])
    first = session.ask()
    assert_array_equal(session.ask(), first)
    for a, b in first:
        session.tell(a, b, None)
    assert not set(map(tuple, first)) & set(map(tuple, session.ask()))
    assert len(session.result.must_link) == len(session.result.cannot_link) == 0


def test_a_large_batch_is_spread_over_the_clusters():
    rng, y = np.random.default_rng(0), np.arange(2400) % 120
    pairs = kwise.Session(rng.normal(size=(120, 12))[y] * 4 + rng.normal(size=(2400, 12))).ask(300)
    assert len(np.unique(np.sort(y[pairs]), axis=0)) > 120


def test_undo_and_answering_again():
    session = kwise.Session(blobs()[0])
    before = session.result.labels
    assert session.undo() is None
    for row in range(0, 30, 3):
        session.tell(row, row + 1, True)
    assert session.result.n_clusters == 2
    assert [session.undo().a for _ in range(10)] == list(range(27, -1, -3))
    assert_array_equal(session.result.labels, before)
    session.tell(0, 1, True)
    session.tell(1, 0, False)
    assert (len(session.result.must_link), len(session.result.cannot_link)) == (0, 1)


def test_numbers_stay_put():
    X, y = bundled("iris")
    session = kwise.Session(X, 3)
    labels = session.result.labels
    for _ in range(5):
        before, labels = labels, session.run(judge_by(y), 10).labels
        assert (labels == before).mean() > 0.8


def test_the_answers_outlast_a_judge_that_raises():
    X, y = blobs()
    asked = []

    def judge(a, b):
        if len(asked) == 13:
            raise KeyboardInterrupt
        asked.append((a, b, y[a] == y[b]))
        return asked[-1][2]

    session = kwise.Session(X)
    with pytest.raises(KeyboardInterrupt):
        session.run(judge, 50)
    assert session.answers == asked
    assert ari(y, session.result.labels) == 1


def test_threads_change_nothing():
    X, y = bundled("wine")
    one, three = (kwise.Session(X, n_threads=threads) for threads in (1, 3))
    assert_array_equal(one.run(judge_by(y), 30).labels, three.run(judge_by(y), 30).labels)
    assert one.answers == three.answers


def test_answers_about_rows_that_a_large_table_did_not_draw():
    X, y = blobs(30_000, k=4)
    session = kwise.Session(X)
    assert session.result.n_clusters == 4
    for row in range(20_000, 20_080, 2):
        session.tell(row, row + 1, True)
    assert ari(y // 2, session.result.labels) > 0.99


@pytest.mark.parametrize(
    ("answer", "error", "message"),
    [
        (("w0", "w1", "yes"), TypeError, "True, False or None"),
        (("w0", "w0", True), ValueError, "one row twice"),
        (("w0", 3, True), ValueError, "3 is not in the index"),
    ],
)
def test_a_bad_answer_is_refused_and_not_kept(answer, error, message):
    session = kwise.Session(frame()[0])
    with pytest.raises(error, match=message):
        session.tell(*answer)
    assert session.answers == []


def test_a_saved_session_goes_on_when_rows_have_come_and_gone(tmp_path):
    (session, table), path = answered_session(), tmp_path / "session"
    session.save(path)
    gone = [session.answers[0].a, "w0"]
    later = pd.concat([table.drop(gone), frame(seed=1)[0][:30].add_prefix("new ", axis=0)])[::-1]
    resumed = kwise.Session.load(path, later)
    assert resumed.answers == session.answers
    kept = table.index.drop(gone)
    assert_array_equal(resumed.result.labels[kept], session.result.labels[kept])
    resumed.save(path)
    back = kwise.Session.load(path, table).result
    assert_array_equal(back.cannot_link, session.result.cannot_link)
    assert_array_equal(back.must_link, session.result.must_link)
    assert back.inertia == session.result.inertia


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda table: frame(seed=1)[0], "other values"),
        (lambda table: table.add_prefix("x"), "lacks columns"),
        (lambda table: table.reset_index(drop=True), "lacks rows"),
    ],
)
def test_another_table_is_refused(tmp_path, change, message):
    session, table = answered_session(0)
    session.save(tmp_path / "session")
    with pytest.raises(ValueError, match=message):
        kwise.Session.load(tmp_path / "session", change(table))


def test_files_of_the_wrong_kind_and_a_failed_save(tmp_path):
    session, table = answered_session(5)
    session.save(tmp_path / "session")
    session.result.save(tmp_path / "model")
    with pytest.raises(ValueError, match=r"Session\.load"):
        kwise.load(tmp_path / "session")
    with pytest.raises(ValueError, match=r"kwise\.load"):
        kwise.Session.load(tmp_path / "model", table)
    with pytest.raises(FileNotFoundError):
        session.save(tmp_path / "nowhere" / "session")
    assert sorted(os.listdir(tmp_path)) == ["model", "session"]


def test_rows_that_moved_under_their_numbers_are_refused(tmp_path):
    X, _ = blobs()
    session = kwise.Session(X)
    session.tell(140, 143, True)
    session.save(tmp_path / "session")
    assert kwise.Session.load(tmp_path / "session", np.r_[X, X + 1]).answers == [(140, 143, True)]
    with pytest.raises(ValueError, match="row 140 is not the one that was judged"):
        kwise.Session.load(tmp_path / "session", np.delete(X, 100, axis=0))


def test_known_classes_are_saved_and_ignored_columns_may_go(tmp_path):
    table = customers(150)[0]
    known = {row: row for row in range(0, 21, 3)}
    kwise.Session(table, known_labels=known, column_weights={"visits": 0}).save(
        tmp_path / "session"
    )
    resumed = kwise.Session.load(tmp_path / "session", table.drop(columns=["visits", "customer"]))
    assert resumed.result.n_clusters >= 7


def test_undoing_everything_forgets_it():
    X, y = blobs(240, 6, 4)
    session = kwise.Session(X)
    for _ in range(5):
        session.run(judge_by(y // 2), 8)
    while session.undo():
        pass
    assert ari(y, session.result.labels) == 1


@pytest.mark.parametrize("X", [blobs(12)[0], np.ones((9, 2))])
def test_with_nothing_left_to_ask_it_is_settled(X):
    session = kwise.Session(X)
    session.run(lambda a, b: a % 3 == b % 3, 100)
    assert session.settled


def test_names_follow_their_clusters(tmp_path):
    X, y = blobs(240, 6, 4)
    session = kwise.Session(X)
    session.rename({int(session.result.labels[3]): "mine"})
    other = session.result.names[session.result.labels[2]]
    result = session.run(lambda a, b: max(y[a], 1) == max(y[b], 1), 30)
    assert [result.names[c] for c in result.labels[2:4]] == [other, "mine"]
    session.save(tmp_path / "answers")
    assert kwise.Session.load(tmp_path / "answers", X).result.names == result.names


def test_a_large_table_keeps_its_model_only_while_the_clusters_stand():
    X, y = blobs(6000, 8, 4)
    session = kwise.Session(X)
    for classes in (y, y // 2):
        while session.undo():
            pass
        for _ in range(4):
            result = session.run(lambda a, b, classes=classes: classes[a] == classes[b], 10)
        assert ari(classes, result.labels) > 0.99
        assert result.sizes.tolist() == np.bincount(result.labels).tolist()
        assert len(result.must_link) + len(result.cannot_link) == 40


def test_a_loaded_session_keeps_its_level_and_names(tmp_path):
    X, y = bundled("digits", scale=False)
    session = kwise.Session(X[:600])
    saved = session.run(judge_by(y), 40)
    names = [f"mine {c}" for c in range(saved.n_clusters)]
    session.rename(names)
    session.save(tmp_path / "answers")
    loaded = kwise.Session.load(tmp_path / "answers", X[:600]).result
    assert loaded.names == names
    assert ari(saved.labels, loaded.labels) > 0.95
