"""Real and generated data."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

LABELLED = [
    "wdbc", "iris", "vertebral3", "breast_tissue", "plane", "pendigits", "oliveoil",
    "seeds", "wine", "glass", "parkinsons", "ecoli", "symbols",
]  # fmt: skip
"""The constants of `cluster` were settled on the first seven."""


def z_scores(X: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray((X - X.mean(0)) / np.where(X.std(0) > 0, X.std(0), 1))


def real(folder: Path, name: str, scale: bool = True) -> tuple[np.ndarray, np.ndarray]:
    frame = pd.read_csv(next(folder.glob(f"{name}.csv*")))
    X = frame.drop(columns="class").to_numpy(float)
    return z_scores(X) if scale else X, pd.factorize(frame["class"])[0]


def mixture(
    n: int, d: int, k: int, apart: float, dtype: Any = np.float64, seed: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Unit Gaussians whose centres lie about `apart` from each other."""
    rng = np.random.default_rng(seed)
    y = rng.integers(k, size=n)
    X = rng.standard_normal((n, d), dtype)
    X += (rng.normal(size=(k, d)) * apart / np.sqrt(2 * d)).astype(dtype)[y]
    return X, y


def answered(pairs: np.ndarray, y: np.ndarray, flipped: Any = False) -> dict[str, np.ndarray]:
    same = (y[pairs[:, 0]] == y[pairs[:, 1]]) ^ flipped
    return {"must_link": pairs[same], "cannot_link": pairs[~same]}


def random_pairs(y: np.ndarray, count: int, seed: Any, wrong: float = 0.0) -> dict[str, np.ndarray]:
    rng = np.random.default_rng(seed)
    first = rng.integers(len(y), size=count)
    second = (first + rng.integers(1, len(y), size=count)) % len(y)
    return answered(np.c_[first, second], y, rng.random(count) < wrong)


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
