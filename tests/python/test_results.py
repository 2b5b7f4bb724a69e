import gc
import weakref

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import kwise
from datasets import bundled, frame, tastes
from methods import FITS


@pytest.mark.parametrize("name", FITS)
def test_results_are_immutable_and_keep_no_data(name):
    X = np.array(frame()[0])
    result, data = FITS[name](X), weakref.ref(X)
    del X
    gc.collect()
    assert data() is None
    with pytest.raises(AttributeError):
        result.n_clusters = 1
    for array in (result.labels, result.centers, result.components):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0
    assert len(repr(result)) < 100


def test_feature_importance_is_eta_squared_and_signed_offsets():
    X = pd.DataFrame(bundled("wine", scale=False)[0]).add_prefix("c")
    result = kwise.cluster(X)
    importance = result.feature_importance()
    means = X.groupby(result.labels).transform("mean")
    assert_allclose(importance.overall, means.var() / X.var())
    assert_allclose(
        importance.per_cluster, (X.groupby(result.labels).mean() - X.mean()) / X.std(ddof=0)
    )
    assert importance.top(1)[0][0] == (means.var() / X.var()).idxmax()
    assert dict(importance)["c3"] == importance.overall[3]


def test_summary():
    table, _ = frame()
    result = kwise.cluster(table, must_link=[("w0", "w1")], cannot_link=[("w1", "w2")])
    summary = result.summary()
    for cluster, row in enumerate(result.typical_rows):
        gaps = (((table - result.centers[cluster]) / table.std(ddof=0)) ** 2).sum(axis=1)
        assert row == gaps[result.labels == cluster].idxmin()
        assert f" {row}\n" in summary
    for part in (
        "3 clusters in 150 rows",
        "runner-up",
        "Broken pairs: 1 of 2: (w0, w1)",
        "high alcohol",
    ):
        assert part in summary
    assert f"{table.alcohol[result.labels == 0].median():.3g} (" in summary


def test_users_text_stays_text_in_html():
    evil = "<script>alert(1)</script>"
    table = frame()[0].add_prefix(evil).add_prefix(evil, axis=0)
    result = kwise.cluster(table, must_link=[table.index[:2]])
    log = tastes()[0].assign(item=lambda log: evil + log.item.astype(str))
    for shown in (
        result,
        result.summary(),
        result.feature_importance(),
        kwise.kl_cluster(log, profile="items"),
    ):
        assert "<script" not in shown._repr_html_()
        assert "&lt;script&gt;" in shown._repr_html_()
