"""Logs with planted groups. Each comes with the labels that its true profiles would give."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse


class Planted(NamedTuple):
    log: pd.DataFrame
    truth: np.ndarray
    oracle: np.ndarray


def activity(
    rng: np.random.Generator, users: int, each: int, skewed: bool, most: int
) -> np.ndarray:
    """If skewed, it follows a power law whose median is about `each`."""
    counts = each * 0.55 * (1 + rng.pareto(1.2, users)) if skewed else np.full(users, each)
    return np.clip(np.round(counts), 1, most).astype(int)


def groups(rng: np.random.Generator, users: int, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Each user's group, and the log of each group's share. The largest is twice the smallest."""
    shares = np.linspace(2, 1, k) / np.linspace(2, 1, k).sum()
    return rng.choice(k, users, p=shares), np.log(shares)


def chosen(
    rng: np.random.Generator, appeal: np.ndarray, y: np.ndarray, counts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each user's items, drawn without replacement by their group's appeal."""
    users, items = [], []
    for first in range(0, len(y), 2000):
        own = appeal[y[first : first + 2000]]
        order = np.argsort(rng.standard_exponential(own.shape, np.float32) / own, axis=1)
        user, rank = np.nonzero(np.arange(own.shape[1]) < counts[first : first + 2000, None])
        users.append(first + user)
        items.append(order[user, rank])
    return np.concatenate(users), np.concatenate(items)


def styles(users: int, each: int, k: int, skewed: bool, seed: int) -> Planted:
    """Each group has its own distribution of one to five stars."""
    rng = np.random.default_rng(seed)
    y, log_shares = groups(rng, users, k)
    peaks = np.linspace(0, 4, k)[:, None]
    profiles = np.exp(-0.55 * k**1.3 / each**0.5 * np.abs(np.arange(5) - peaks))
    profiles *= rng.uniform(0.9, 1.1, (k, 5))
    profiles /= profiles.sum(axis=1, keepdims=True)
    counts = activity(rng, users, each, skewed, 2000)
    user = np.repeat(np.arange(users), counts)
    stars = (rng.random((len(user), 1)) > profiles.cumsum(axis=1)[y[user], :4]).sum(axis=1)
    item = np.arange(len(user)) - np.repeat(counts.cumsum() - counts, counts)
    histograms = sparse.coo_array((np.ones(len(user)), (user, stars))).tocsr()
    oracle = (histograms @ np.log(profiles).T + log_shares).argmax(axis=1)
    return Planted(pd.DataFrame({"user": user, "item": item, "stars": stars + 1}), y, oracle)


def baskets(users: int, each: int, k: int, skewed: bool, seed: int) -> Planted:
    """Items follow Zipf's law, and each group favours its own part of them."""
    rng, items = np.random.default_rng(seed), max(400, 10 * each)
    y, log_shares = groups(rng, users, k)
    favour = 1 + 60 / each**0.9
    appeal = np.where(rng.integers(k, size=items) == np.arange(k)[:, None], favour, 1.0)
    appeal /= (5 + np.arange(items)) ** 0.9
    appeal /= appeal.sum(axis=1, keepdims=True)
    user, item = chosen(rng, appeal, y, activity(rng, users, each, skewed, items // 2))
    cells = sparse.coo_array((np.ones(len(user)), (user, item)), (users, items)).tocsr()
    oracle = (cells @ np.log(appeal).T + log_shares).argmax(axis=1)
    return Planted(pd.DataFrame({"user": user, "item": item}), y, oracle)


def opinions(users: int, each: int, k: int, skewed: bool, seed: int, items: int = 200) -> Planted:
    """All pick items alike. Stars are a group's opinion, a user's generosity and noise."""
    rng = np.random.default_rng(seed)
    y, log_shares = groups(rng, users, k)
    appeal = np.tile((10.0 + np.arange(items)) ** -0.7, (k, 1))
    user, item = chosen(rng, appeal, y, activity(rng, users, each, skewed, items))
    means = rng.normal(0, 0.4, items) + rng.normal(0, min(2.6 / each**0.5, 1), (k, items))
    noisy = means[y[user], item] + rng.normal(0, 0.4, users)[user] + rng.normal(0, 0.7, len(user))
    stars = np.clip(np.round(3 + noisy), 1, 5)
    # The oracle takes the stars as Gaussian, with the rounding's variance, and integrates out the
    # generosity.
    noise, counts = 0.7**2 + 1 / 12, np.bincount(user)
    scores = []
    for gaps in stars - np.clip(3 + means[:, item], 1, 5):
        shared = np.bincount(user, gaps) ** 2 / (counts + noise / 0.4**2)
        scores.append((shared - np.bincount(user, gaps**2)) / (2 * noise))
    oracle = (np.transpose(scores) + log_shares).argmax(axis=1)
    return Planted(pd.DataFrame({"user": user, "item": item, "stars": stars}), y, oracle)


def two_tastes(users: int, each: int, seed: int) -> tuple[pd.DataFrame, np.ndarray]:
    """Baskets with a strong taste of three kinds, and a weaker one of two, which is returned."""
    rng = np.random.default_rng(seed)
    both = rng.integers(6, size=users)
    kinds, items = np.arange(6)[:, None], np.arange(600)
    appeal = np.where(items % 3 == kinds % 3, 8, 1) * np.where(items % 2 == kinds % 2, 3.5, 1)
    user, item = chosen(rng, appeal / (20 + items) ** 0.7, both, np.full(users, each))
    return pd.DataFrame({"user": user, "item": item}), both % 2


def many_ratings(
    users: int, each: int, items: int, seed: int
) -> tuple[sparse.csr_matrix, np.ndarray]:
    """Half stars with eight tastes, for items of unequal popularity that all pick alike."""
    rng, y = np.random.default_rng(seed), np.arange(users) % 8
    counts = rng.integers(each // 4, each * 7 // 4 + 1, size=users)
    user = np.repeat(np.arange(users, dtype=np.int32), counts)
    item = (items * rng.random(len(user), np.float32) ** 1.5).astype(np.int32)
    X = sparse.csr_matrix((np.ones(len(user)), (user, item)), (users, items))
    user = np.repeat(np.arange(users, dtype=np.int32), np.diff(X.indptr))
    opinion = rng.normal(0, 0.6, (8, items))[y[user], X.indices] + rng.normal(0, 0.5, users)[user]
    X.data = np.round(2 * (3.2 + opinion + rng.normal(0, 0.8, len(user)))).clip(1, 10) / 2
    return X, y
