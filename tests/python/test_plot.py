import io

import numpy as np
import pytest
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.text import Text

import kwise
from datasets import blobs, frame, rating_styles, tastes
from methods import FITS


def drawn(plot, *arguments):
    ax = Figure().subplots()
    assert plot(*arguments, ax=ax) is ax
    ax.figure.savefig(io.BytesIO(), format="png", dpi=40)
    return ax


def texts(ax):
    return " ".join(text.get_text() for text in ax.figure.findobj(Text)).replace(r"\$", "$")


@pytest.mark.parametrize("name", FITS)
def test_names_that_look_like_mathematics_stay_text(name):
    table = frame()[0].rename(columns={"alcohol": "$x^$"})
    result = FITS[name](table)
    assert "$x^$" in texts(drawn(kwise.plot.subspace, result, table))
    assert "$x^$" in texts(drawn(kwise.plot.feature_importance, result))
    assert len(drawn(kwise.plot.silhouettes, result, table).collections) == 3


@pytest.mark.parametrize("k", [2, 3])
def test_broken_pairs_are_marked(k):
    X = blobs(k=k)[0]
    result = kwise.cswkm(X, must_link=[(0, k), (0, 1)], k_range=[k])
    lines = {
        c.get_label(): c
        for c in drawn(kwise.plot.subspace, result, X).collections
        if isinstance(c, LineCollection)
    }
    assert list(lines) == ["must-link (2)", "broken must-link (1)"]
    assert np.allclose(
        lines["broken must-link (1)"].get_segments()[0][:, 0], result.transform(X)[:2, 0]
    )
    assert len(drawn(kwise.plot.subspace, result, X[::-1]).collections) == 1


def test_one_cluster_and_many_rows():
    X = blobs(100_000, k=1)[0]
    assert (
        len(drawn(kwise.plot.subspace, kwise.subkmeans(X, 1), X).collections[0].get_offsets())
        < 21_000
    )


def test_scores():
    result = kwise.cluster(blobs()[0])
    assert "chosen: k = 3" in texts(drawn(kwise.plot.scores, result))
    with pytest.raises(ValueError, match="did not search"):
        kwise.plot.scores(kwise.subkmeans(blobs()[0], 3))


def test_kl_plots():
    log = rating_styles(30)[0].assign(user=lambda log: "$x^$" + log.user.astype(str))
    result = kwise.kl_cluster(log)
    assert "$x^$29" in texts(drawn(kwise.plot.dendrogram, result))
    assert [
        label.get_text() for label in drawn(kwise.plot.profiles, result).get_xticklabels()
    ] == list("12345")
    result = kwise.kl_cluster(
        tastes()[0].assign(item=lambda log: "$x^$" + log.item.astype(str)), profile="items"
    )
    assert len(drawn(kwise.plot.dendrogram, result).get_xticks()) == 40
    assert "$x^$" in texts(drawn(kwise.plot.profiles, result))
