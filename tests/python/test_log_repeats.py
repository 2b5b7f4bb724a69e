"""What a log's repeated (row, item) entries mean."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import kwise
from datasets import ari

COLUMNS = ("user", "item", "value")
VALUES = {
    "amounts": lambda rng, n: rng.lognormal(size=n),
    "amounts with refunds": lambda rng, n: (
        rng.lognormal(size=n) * rng.choice([-1, 1], n, p=[0.03, 0.97])
    ),
    "quantities": lambda rng, n: rng.geometric(0.6, n),
    "ones": lambda rng, n: np.ones(n),
    "stars": lambda rng, n: rng.integers(1, 6, n),
    "thumbs": lambda rng, n: 1.0 * (rng.random(n) < 0.15),
    "even amounts": lambda rng, n: rng.uniform(5, 50, n),
}


def purchases(kind, per_user=200, n_items=10):
    """Two groups, which each favour half of the items."""
    rng = np.random.default_rng(0)
    user = np.repeat(np.arange(60), per_user)
    half = user % 2 ^ (rng.random(len(user)) < 0.2)
    item = half * (n_items // 2) + rng.integers(n_items // 2, size=len(user))
    return pd.DataFrame({"user": user, "item": item, "value": VALUES[kind](rng, len(user))})


@pytest.mark.parametrize("kind", ["amounts", "amounts with refunds", "quantities", "ones", None])
def test_counts_and_amounts_add_in_any_order(kind):
    log, columns = purchases(kind or "ones"), COLUMNS if kind else COLUMNS[:2]
    result = kwise.kl_cluster(log, 2, columns=columns, profile="items")
    assert (result.duplicates, result.profile) == ("sum", "item_counts")
    assert ari(np.arange(60) % 2, result.labels) == 1
    assert "duplicates='sum'" in result.summary()
    shuffled = kwise.kl_cluster(
        log.sample(frac=1, random_state=0), 2, columns=columns, profile="items"
    )
    assert_array_equal(shuffled.profiles, result.profiles)


@pytest.mark.parametrize("profile", ["values", "items"])
@pytest.mark.parametrize("kind", ["stars", "thumbs"])
def test_the_last_rating_counts(kind, profile):
    log = purchases(kind, 40, 100)
    result = kwise.kl_cluster(log, 2, columns=COLUMNS, profile=profile)
    assert (result.duplicates, result.n_duplicates > len(log) / 10) == ("last", True)
    last = log.drop_duplicates(["user", "item"], keep="last")
    assert_array_equal(result.profiles, kwise.kl_cluster(last, 2, profile=profile).profiles)


@pytest.mark.parametrize(("kind", "n_items"), [("even amounts", 400), ("stars", 10)])
def test_many_repeats_of_unclear_values_are_refused(kind, n_items):
    log = purchases(kind, n_items=n_items)
    with pytest.raises(ValueError, match=r'of the 12000 entries repeat.*duplicates="last", "sum"'):
        kwise.kl_cluster(log, 2, columns=COLUMNS, profile="items")
    for options, read in [
        ({"duplicates": "sum", "profile": "items"}, ("sum", "item_counts")),
        ({"profile": "item_counts"}, ("sum", "item_counts")),
        ({"profile": "item_ratings"}, ("last", "item_ratings")),
    ]:
        result = kwise.kl_cluster(log, 2, columns=COLUMNS, **options)
        assert (result.duplicates, result.profile) == read


def test_a_few_repeats_of_unclear_values_are_counted():
    result = kwise.kl_cluster(purchases("even amounts", 20, 1000), 2, columns=COLUMNS)
    assert (result.duplicates, result.n_duplicates > 0) == ("last", True)


def test_predict_reads_repeats_as_the_fit_did(tmp_path):
    kwise.kl_cluster(purchases("quantities"), 2, columns=COLUMNS, profile="items").save(
        tmp_path / "m"
    )
    model = kwise.load(tmp_path / "m")
    # On their own, these values would pass for ratings.
    new = pd.DataFrame({"user": 0, "item": [0] * 40 + [9], "value": [2, 1] * 20 + [3]})
    assert model.predict(new)[0] == model.labels[0] != model.predict(new, duplicates="last")[0]
