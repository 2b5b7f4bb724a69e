import io

import numpy as np
import pytest
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.text import Text
from sklearn.datasets import make_circles
from sklearn.neighbors import NearestNeighbors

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


def test_the_map_keeps_curved_groups_apart_and_its_labels_clear():
    X = make_circles(600, noise=0.03, factor=0.4, random_state=0)[0]
    result = kwise.cluster(X).rename(["$x^$", "inner"])
    ax = drawn(kwise.plot.map, result, X)
    assert "0: $x^$" in texts(ax)
    points = ax.collections[0]
    nearest = NearestNeighbors(n_neighbors=5).fit(points.get_offsets()).kneighbors()[1]
    assert (points.get_facecolors()[nearest] == points.get_facecolors()[:, None]).mean() > 0.99
    X = blobs(600, 40, 40)[0]
    result = kwise.subkmeans(X, 40)
    for plot in (kwise.plot.map, kwise.plot.subspace):
        ax = plot(result, X, ax=Figure().subplots())
        ax.figure.draw_without_rendering()
        boxes = [t.get_bbox_patch().get_window_extent() for t in ax.texts if t.get_bbox_patch()]
        assert len(boxes) > 15
        assert max(box.padded(-1).count_overlaps(boxes) for box in boxes) == 1


def test_silhouettes_are_those_of_the_space_that_was_clustered():
    X = np.exp(blobs(600, apart=7)[0])
    assert (
        float(texts(drawn(kwise.plot.silhouettes, kwise.cluster(X), X)).split("mean ")[1][:4]) > 0.5
    )


def test_each_taste_shows_its_own_items():
    result = kwise.kl_cluster(tastes()[0], profile="items").rename({1: "second"})
    ax = drawn(kwise.plot.profiles, result)
    assert ax.images[0].get_array().argmax(axis=1).tolist() == np.repeat(range(4), 7).tolist()
    assert "1: second" in texts(drawn(kwise.plot.dendrogram, result))
