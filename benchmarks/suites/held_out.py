"""Accuracy on tables that nothing was tuned on: the classification sets of R's mlbench that the
other suites lack. It reads Debian's r-cran-mlbench. Do not tune on these."""

from pathlib import Path

import numpy as np
import pandas as pd
import rdata

from suites.accuracy import peer_scores
from suites.cluster_peers import PEERS
from suites.data import subsample, with_pairs, z_scores
from suites.timing import report

FOLDER = Path("/usr/lib/R/site-library/mlbench/data")
SETS = [
    "BreastCancer", "DNA", "Ionosphere", "PimaIndiansDiabetes2", "Satellite", "Shuttle", "Sonar",
    "Vehicle", "Vowel",
]  # fmt: skip
DRAWS = 5


def scores(name: str, seed: int) -> list[float]:
    whole = rdata.read_rda(FOLDER / f"{name}.rda", default_encoding="ascii")[name]
    whole.columns = list(map(str, whole.columns))
    classes = pd.factorize(whole.iloc[:, -1])[0]
    draws = []
    for draw in range(DRAWS):
        rows, y = subsample((np.arange(len(whole)), classes), [seed, draw])
        frame, y = whole.iloc[rows, :-1].reset_index(drop=True), pd.factorize(y)[0]
        draws.append([with_pairs(frame, y, count, [seed, draw]) for count in (0, 100, 300)])
    # Every level in these sets is a number.
    numbers = frame.drop(columns="Id", errors="ignore").astype(float)
    X = z_scores(numbers.fillna(numbers.median()).to_numpy())
    return [*np.mean(draws, axis=0), *peer_scores(X, y, "euclidean")]


def run(folder: Path, seed: int) -> None:
    columns = ["no pairs", "100 pairs", "300 pairs", *PEERS]
    report("Tables that nothing was tuned on", columns, {name: scores(name, seed) for name in SETS})
