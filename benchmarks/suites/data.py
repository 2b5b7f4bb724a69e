"""Real and generated data."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score as ari

import kwise

LABELLED = [
    "wdbc", "iris", "vertebral3", "breast_tissue", "plane", "pendigits", "oliveoil",
    "seeds", "wine", "glass", "parkinsons", "ecoli", "symbols",
]  # fmt: skip
"""The constants of `cluster` were fitted to the first seven."""
TEXTS = ["bank77", "tweet", "stackoverflow", "agnews"]
MIXED = ["heart", "hepatitis", "hypothyroid", "penguins", "soybean", "titanic", "votes", "zoo"]
DRAWS = 10
Set = tuple[np.ndarray, np.ndarray]


def z_scores(X: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray((X - X.mean(0)) / np.where(X.std(0) > 0, X.std(0), 1))


def real(folder: Path, name: str, scale: bool = True) -> tuple[np.ndarray, np.ndarray]:
    frame = pd.read_csv(next(folder.glob(f"{name}.csv*")))
    X = frame.drop(columns="class").to_numpy(float)
    return z_scores(X) if scale else X, pd.factorize(frame["class"])[0]


def subsample(data: Set, seed: list[int]) -> Set:
    rows = np.sort(np.random.default_rng(seed).permutation(len(data[1]))[:1500])
    return data[0][rows], data[1][rows]


def mixed(folder: Path, name: str, seed: list[int]) -> tuple[pd.DataFrame, np.ndarray]:
    frame = pd.read_csv(next((folder / "mixed").glob(f"{name}.csv*")))
    rows, y = subsample((np.arange(len(frame)), pd.factorize(frame["class"])[0]), seed)
    return frame.drop(columns="class").iloc[rows].reset_index(drop=True), y


def shapes(folder: Path) -> dict[str, Set]:
    """Each set's rows, and its reference labelings as the rows of a matrix. Noise is -1."""
    sets = {}
    for path in sorted((folder / "shapes").glob("*.csv*")):
        frame = pd.read_csv(path)
        classes = frame.filter(like="class")
        X = frame.drop(columns=classes.columns).to_numpy(float)
        sets[path.name.split(".")[0]] = X, classes.to_numpy().T - 1
    return sets


def embeddings(folder: Path, name: str) -> Set:
    classes = pd.read_csv(folder / "text" / f"{name}.csv.gz")["class"]
    return np.load(folder / "text" / f"{name}.npy").astype(np.float32), pd.factorize(classes)[0]


def glosses() -> Set:
    """What benchmarks/embed_glosses.py has written."""
    saved = np.load(Path(__file__).parents[2] / "build" / "glosses.npz")
    return saved["X"], saved["y"]


def topics(n: int, k: int, seed: int = 0) -> Set:
    """Unit rows in 384 columns, from k topics of unequal size that come in families of about 8."""
    rng = np.random.default_rng(seed)
    families = rng.standard_normal((k // 8, 384), np.float32)[rng.integers(k // 8, size=k)]
    centres = 0.7 * (families + rng.standard_normal((k, 384), np.float32))
    shares = (np.arange(k) + 3.0) ** -0.7
    y = rng.choice(k, n, p=shares / shares.sum())
    X = centres[y] + 1.2 * rng.standard_normal((n, 384), np.float32)
    return X / np.linalg.norm(X, axis=1, keepdims=True), y


def mixture(
    n: int, d: int, k: int, apart: float, dtype: Any = np.float64, seed: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Unit Gaussians whose centres lie about `apart` from each other."""
    rng = np.random.default_rng(seed)
    y = rng.integers(k, size=n)
    X = rng.standard_normal((n, d), dtype)
    X += (rng.normal(size=(k, d)) * apart / np.sqrt(2 * d)).astype(dtype)[y]
    return X, y


def mixed_table(n: int, seed: int) -> tuple[pd.DataFrame, np.ndarray]:
    """Eight groups, in ten columns of text levels and ten of numbers."""
    rng = np.random.default_rng(seed)
    X, y = mixture(n, 20, 8, 9, seed=seed)
    frame = pd.DataFrame(X)
    for j in range(10):
        own = rng.integers(6, size=8)[y]
        levels = np.where(rng.random(n) < 0.6, own, rng.integers(6, size=n))
        frame[j] = np.array(list("abcdef"))[levels]
    return frame, y


def answered(pairs: np.ndarray, y: np.ndarray, flipped: Any = False) -> dict[str, np.ndarray]:
    same = (y[pairs[:, 0]] == y[pairs[:, 1]]) ^ flipped
    return {"must_link": pairs[same], "cannot_link": pairs[~same]}


def random_pairs(y: np.ndarray, count: int, seed: Any, wrong: float = 0.0) -> dict[str, np.ndarray]:
    rng = np.random.default_rng(seed)
    first = rng.integers(len(y), size=count)
    second = (first + rng.integers(1, len(y), size=count)) % len(y)
    return answered(np.c_[first, second], y, rng.random(count) < wrong)


def best_ari(truths: np.ndarray, labels: np.ndarray) -> float:
    return max(ari(y[y >= 0], labels[y >= 0]) for y in np.atleast_2d(truths))


def with_pairs(
    X: Any, truths: np.ndarray, count: int, seed: list[int], wrong: float = 0.0
) -> float:
    """It scores `predict`, so that the paired rows get no free credit."""
    y = np.atleast_2d(truths)[0]
    rows = np.flatnonzero(y >= 0)
    pairs = {kind: rows[found] for kind, found in random_pairs(y[rows], count, seed, wrong).items()}
    return best_ari(truths, np.asarray(kwise.cluster(X, **pairs, random_state=seed[-1]).predict(X)))


def ratings(users: int, per_user: int, items: int, seed: int = 0) -> pd.DataFrame:
    """Half-star ratings with eight tastes and each user's own generosity. No cell is repeated."""
    rng = np.random.default_rng(seed)
    counts = rng.integers(per_user // 4, per_user * 7 // 4 + 1, size=users)
    user = np.repeat(np.arange(users, dtype=np.int32), counts)
    steps = np.cumsum(rng.integers(1, items // counts.max() + 1, size=len(user)))
    item = ((steps + rng.integers(items, size=users)[user]) % items).astype(np.int32)
    opinion = rng.normal(0, 0.6, (8, items))[user % 8, item] + rng.normal(0, 0.5, users)[user]
    stars = np.round(2 * (3.2 + opinion + rng.normal(0, 0.8, len(user)))).clip(1, 10) / 2
    return pd.DataFrame({"user": user, "item": item, "stars": stars})
