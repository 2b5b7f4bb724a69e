import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.cluster import hierarchy
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

import kwise
from datasets import ari, rating_styles, tastes
from reference.merge import merge_tree


@pytest.mark.parametrize("linkage", ["weighted", "plain"])
@pytest.mark.parametrize(
    ("n", "per_user"), [(2, (30, 40)), (90, (15, 60)), (60, (1, 4)), (200, (15, 60))]
)
def test_merges_match_the_cubic_loop(n, per_user, linkage):
    log = rating_styles(n, per_user=per_user)[0]
    expected = merge_tree(pd.crosstab(log.user, log.stars).to_numpy(), linkage == "weighted")
    result = kwise.kl_cluster(log, 2, linkage=linkage, refine=False)
    assert_allclose(result.linkage_matrix, expected, rtol=1e-9, atol=1e-15)
    assert_array_equal(result.cut(2), result.labels)


def test_scipy_draws_and_cuts_the_tree():
    result = kwise.kl_cluster(rating_styles()[0])
    assert hierarchy.is_valid_linkage(result.linkage_matrix)
    assert len(hierarchy.dendrogram(result.linkage_matrix, no_plot=True)["leaves"]) == 400
    assert ari(hierarchy.fcluster(result.linkage_matrix, 4, "maxclust"), result.cut(4)) == 1
    with pytest.raises(ValueError, match="1 to 400 clusters"):
        result.cut(401)


def test_stops_at_a_threshold():
    log = rating_styles()[0]
    heights = kwise.kl_cluster(log, linkage="plain").linkage_matrix[:, 2]
    result = kwise.kl_cluster(log, linkage="plain", threshold=0.2, refine=False)
    assert result.n_clusters == 400 - np.argmax(heights >= 0.2)


@pytest.mark.parametrize("k", [1, 2, 4])
@pytest.mark.parametrize("n", [60, 2000, 31_000])
def test_finds_planted_styles_and_their_number(n, k):
    log, y = rating_styles(n, k, per_user=(30, 60), n_items=60)
    result = kwise.kl_cluster(log)
    assert (result.n_clusters, result.grouped) == (k, n > 30_000)
    assert ari(y, result.labels) >= 0.95
    assert_array_equal(result.predict(log), result.labels)
    assert_allclose(result.profiles.sum(axis=1), 1)


@pytest.mark.parametrize("seed", range(3))
def test_tastes_are_level_with_k_means_on_centred_unit_rows(seed):
    log, y = tastes(seed=seed)
    centred = log.stars - log.groupby("user").stars.transform("mean")
    peer = KMeans(4, n_init=10, random_state=0).fit(
        normalize(sparse.csr_matrix((centred, (log.user, log.item))))
    )
    result = kwise.kl_cluster(log, profile="items")
    assert (result.profile, result.n_clusters) == ("item_ratings", 4)
    assert ari(y, result.labels) >= ari(y, peer.labels_) - 0.01
    assert_array_equal(result.predict(log), result.labels)
    assert_allclose(result.profiles.sum(axis=1), 1)


@pytest.mark.parametrize("shape", [{"n": 2000}, {"n": 100, "n_items": 3000}])
def test_one_taste_is_one_group(shape):
    assert kwise.kl_cluster(tastes(k=1, **shape)[0], profile="items").n_clusters == 1


@pytest.mark.parametrize(("words", "length", "k"), [(2000, 40, 5), (2000, 40, 1), (100, 500, 3)])
def test_documents_by_topic(words, length, k):
    rng = np.random.default_rng(0)
    y = np.arange(600) % k
    topics = rng.dirichlet(np.full(words, 0.05 if words > length else 2), k)
    counts = sparse.csr_array(np.array([rng.multinomial(length, topics[c]) for c in y]))
    result = kwise.kl_cluster(counts, profile="items")
    assert (result.profile, result.n_clusters) == ("item_counts", k)
    assert ari(y, result.labels) > 0.98


def test_implicit_feedback_and_grouping_items():
    rng = np.random.default_rng(0)
    users = np.repeat(np.arange(300), 12)
    log = pd.DataFrame({"user": users, "item": 3 * rng.integers(40, size=len(users)) + users % 3})
    assert ari(np.arange(300) % 3, kwise.kl_cluster(log, profile="items").labels) == 1
    by_item = kwise.kl_cluster(log, columns=("item", "user"), profile="items").labels
    assert ari(by_item.index % 3, by_item) == 1
    with pytest.raises(ValueError, match='profile="items"'):
        kwise.kl_cluster(log)


def test_value_classes():
    log = rating_styles()[0]
    log.loc[0, "stars"] = 0
    assert_allclose(kwise.kl_cluster(log).value_bins, [0, 0.5, 1.5, 2.5, 3.5, 4.5, 5])
    for edges in ([2.5, 3.5], [0, 2.5, 3.5, 5]):
        assert_allclose(kwise.kl_cluster(log, value_bins=edges).value_bins, [0, 2.5, 3.5, 5])
    assert kwise.kl_cluster(log, value_bins=2).profiles.shape[1] == 2


@pytest.mark.parametrize("draw", ["normal", "lognormal", "standard_cauchy"])
def test_continuous_values_get_quantile_classes(draw):
    log = rating_styles()[0]
    log["stars"] = getattr(np.random.default_rng(0), draw)(size=len(log))
    shares = np.histogram(log.stars, kwise.kl_cluster(log).value_bins)[0] / len(log)
    assert_allclose(shares, np.full(10, 0.1), atol=0.001)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_clusters": 2, "threshold": 1}, "not both"),
        ({"n_clusters": 21}, "only 20 distinct rows"),
        ({"threshold": -1}, "threshold"),
        ({"value_bins": [3, 2]}, "ascending"),
        ({"value_bins": 5, "profile": "items"}, "value_bins"),
        ({"columns": ("user", "film")}, "'film'"),
        ({"duplicates": "first"}, "choose from"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        kwise.kl_cluster(rating_styles(20)[0], **options)
