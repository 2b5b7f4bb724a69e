"""Small generated and bundled data for the tests."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score as ari

__all__ = ["ari"]


def blobs(n=150, d=4, k=3, apart=8.0, seed=0):
    """Unit-spread groups whose centres are at least `apart` from each other."""
    rng = np.random.default_rng(seed)
    y = np.arange(n) % k
    centers = np.zeros((k, d))
    for c in range(1, k):
        centers[c, (c - 1) % d] = apart * (1 + (c - 1) // d)
    return rng.normal(size=(n, d)) + centers[y], y


def frame(n=150, seed=0):
    X, y = blobs(n, seed=seed)
    index = pd.Index([f"w{i}" for i in range(n)], name="id")
    return pd.DataFrame(X, index=index, columns=["alcohol", "ash", "hue", "proline"]), y


def bundled(name, scale=True):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    return ((X - X.mean(0)) / np.where(X.std(0) > 0, X.std(0), 1) if scale else X), y


def answered(pairs, y, wrong=0.0, seed=0):
    same = (y[pairs[:, 0]] == y[pairs[:, 1]]) ^ (
        np.random.default_rng(seed).random(len(pairs)) < wrong
    )
    return {"must_link": pairs[same], "cannot_link": pairs[~same]}


def random_pairs(y, count, seed=0, wrong=0.0):
    rng = np.random.default_rng(seed)
    first = rng.integers(len(y), size=count)
    second = (first + rng.integers(1, len(y), size=count)) % len(y)
    return answered(np.c_[first, second], y, wrong, seed + 1)


def run_python(code, **environment):
    """The output of a fresh interpreter, which can import this module."""
    path = os.pathsep.join([str(Path(__file__).parent), str(Path(__file__).parents[1])])
    done = subprocess.run(
        [sys.executable, "-c", code],
        env={**os.environ, "PYTHONPATH": path, **environment},
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


STYLES = np.array([[9, 6, 3, 1, 1], [1, 1, 3, 6, 9], [1, 4, 10, 4, 1], [8, 1, 2, 1, 8]]) / 20


def rating_styles(n=400, k=4, per_user=(40, 120), n_items=500, seed=0):
    """A log whose users draw their 1 to 5 stars from one of k distributions."""
    rng = np.random.default_rng(seed)
    y = np.arange(n) % k
    users = np.repeat(np.arange(n), rng.integers(*per_user, size=n))
    items = np.concatenate([rng.permutation(n_items)[:count] for count in np.bincount(users)])
    stars = 1 + (rng.random(len(users))[:, None] > STYLES.cumsum(1)[y[users], :4]).sum(1)
    return pd.DataFrame({"user": users, "item": items, "stars": stars}), y


def tastes(n=600, k=4, per_user=30, n_items=300, strength=0.8, seed=0):
    """A log whose users share their group's opinion of each item, beside their own generosity."""
    rng = np.random.default_rng(seed)
    y = np.arange(n) % k
    users = np.repeat(np.arange(n), per_user)
    items = np.concatenate([rng.permutation(n_items)[:per_user] for _ in range(n)])
    opinion = strength * rng.normal(size=(k, n_items))[y[users], items]
    stars = 3 + opinion + rng.normal(0, 0.5, n)[users] + rng.normal(0, 0.8, len(users))
    return pd.DataFrame({"user": users, "item": items, "stars": stars.round().clip(1, 5)}), y


def latent_classes(n=600, k=3, columns=6, fidelity=0.8, seed=0):
    """Categories that each show a row's group with some probability, and are random otherwise."""
    rng = np.random.default_rng(seed)
    y, levels = np.arange(n) % k, np.array([f"level {i}" for i in range(k + 1)])
    table = {
        f"c{j}": np.where(rng.random(n) < fidelity, np.roll(levels, j)[y], rng.choice(levels, n))
        for j in range(columns)
    }
    return pd.DataFrame(table), y


def customers(n=450, seed=0):
    """Three segments, in columns of every kind."""
    rng = np.random.default_rng(seed)
    shown, y = latent_classes(n, columns=2, seed=seed)
    days = pd.to_timedelta(rng.integers(200, size=n) + 300 * y, "D")
    table = {
        "customer": [f"C{i:05}" for i in rng.permutation(n)],
        "spend": np.exp(rng.normal(3 + 1.5 * y, 0.3)).round(2),
        "visits": rng.poisson(np.array([3, 30, 12])[y]),
        "plan": shown.c0.map(
            {f"level {i}": name for i, name in enumerate(["Basic", "Plus", "Pro", "Trial"])}
        ),
        "region": shown.c1,
        "member": rng.random(n) < np.array([0.1, 0.9, 0.5])[y],
        "joined": pd.Timestamp("2020-01-01") + days,
    }
    return pd.DataFrame(table), y


def documents(n=400, k=4, words=2000, length=30, seed=0):
    """Word counts. Half of a row's words are its topic's, and the rest follow Zipf's law."""
    from scipy import sparse

    rng = np.random.default_rng(seed)
    y = np.arange(n) % k
    own = 200 + y[:, None] * 100 + rng.integers(100, size=(n, length))
    used = np.where(rng.random((n, length)) < 0.5, own, rng.zipf(1.3, (n, length)) % words)
    cells = np.repeat(np.arange(n), length), used.ravel()
    return sparse.csr_array((np.ones(n * length), cells), (n, words)), y
