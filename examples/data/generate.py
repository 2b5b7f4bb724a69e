"""Writes the made-up shop data of the guides into this folder."""

from pathlib import Path

import numpy as np
import pandas as pd

FOLDER = Path(__file__).parent
rng = np.random.default_rng(0)


def levels(names: list[str], shares: list[list[float]], kind: np.ndarray) -> list[str]:
    return [rng.choice(names, p=shares[k]) for k in kind]


def customers(n: int, first_id: int, growth: float) -> pd.DataFrame:
    """Four kinds of customer. `growth` multiplies what they spend."""
    kind = rng.choice(4, n, p=[0.4, 0.25, 0.2, 0.15])
    plans = [[0.92, 0.07, 0.01], [0.06, 0.9, 0.04], [0.85, 0.12, 0.03], [0.02, 0.08, 0.9]]
    channels = [[0.9, 0.08, 0.02], [0.15, 0.8, 0.05], [0.1, 0.88, 0.02], [0.1, 0.05, 0.85]]
    frame = pd.DataFrame(
        {
            "customer": [f"C{first_id + i}" for i in range(n)],
            "plan": levels(["free", "plus", "business"], plans, kind),
            "channel": levels(["web", "app", "phone"], channels, kind),
            "age": rng.normal(np.array([48, 36, 23, 44])[kind], np.array([9, 6, 3, 8])[kind]),
            "spend": growth * rng.lognormal(np.log([25, 140, 30, 900])[kind], 0.35),
            "visits": rng.poisson(np.array([2, 14, 24, 6])[kind]),
        }
    ).round({"age": 0, "spend": 2})
    return frame.assign(age=frame.age.astype("Int64").mask(rng.random(n) < 0.06))


def purchases(n: int) -> pd.DataFrame:
    """Each customer buys staples, and the products of one pastime."""
    staples = ["milk", "bread", "eggs", "soap", "apples", "coffee"]
    pastimes = [
        ["flour", "yeast", "cocoa", "vanilla", "cake tin", "sugar", "icing", "almonds"],
        ["compost", "seeds", "gloves", "trowel", "bulbs", "twine", "pots", "hose"],
        ["dog food", "leash", "chew toy", "flea drops", "brush", "dog bed", "treats", "collar"],
    ]
    lines = [
        (f"C{1000 + i}", rng.choice(pastime if rng.random() < 0.6 else staples))
        for i, pastime in enumerate(rng.choice(pastimes, n, p=[0.45, 0.3, 0.25]))
        for _ in range(rng.integers(4, 14))
    ]
    return pd.DataFrame(lines, columns=["customer", "product"])


customers(600, 1000, 1.0).to_csv(FOLDER / "customers.csv", index=False)
customers(300, 2000, 1.8).to_csv(FOLDER / "customers_later.csv", index=False)
purchases(300).to_csv(FOLDER / "purchases.csv", index=False)
