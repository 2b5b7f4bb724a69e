"""`cluster` on categories, holes and sparse words, beside the usual ways to deal with them."""

import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from kmodes.kmodes import KModes
from kmodes.kprototypes import KPrototypes
from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import adjusted_rand_score as ari
from sklearn.preprocessing import normalize
from stepmix.stepmix import StepMix
from stepmix.utils import get_mixed_descriptor

import kwise
from suites.data import (
    DRAWS,
    LABELLED,
    MIXED,
    TEXTS,
    mixed,
    mixed_table,
    mixture,
    real,
    subsample,
    with_pairs,
)
from suites.timing import duration, ratio, report, row, table, timed


def for_peers(frame: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The z-scored numbers and the coded categories, without the columns that kwise ignores."""
    types = kwise.cluster(frame, 1).column_types
    numbers = frame[[name for name, kind in types.items() if kind == "number"]]
    levels = frame[[name for name, kind in types.items() if kind == "category"]]
    codes = levels.apply(lambda column: pd.factorize(column)[0]).replace(-1, np.nan)
    return (numbers - numbers.mean()) / numbers.std(), codes


def k_prototypes(
    numbers: pd.DataFrame, codes: pd.DataFrame, k: int, restarts: int = 3
) -> np.ndarray:
    codes = codes.fillna(codes.mode().iloc[0])
    if numbers.empty:
        return KModes(k, n_init=restarts, random_state=0).fit_predict(codes)
    both = pd.concat([codes, numbers.fillna(numbers.median())], axis=1).to_numpy(float)
    return KPrototypes(k, n_init=restarts, random_state=0).fit_predict(
        both, categorical=list(range(codes.shape[1]))
    )


def step_mix(numbers: pd.DataFrame, codes: pd.DataFrame, k: int, restarts: int = 3) -> np.ndarray:
    kinds = {"categorical_nan": list(codes), "continuous_nan": list(numbers)}
    data, descriptor = get_mixed_descriptor(
        pd.concat([codes, numbers], axis=1),
        **{kind: names for kind, names in kinds.items() if names},
    )
    model = StepMix(k, measurement=descriptor, n_init=restarts, random_state=0, progress_bar=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return model.fit(data).predict(data)


def mixed_scores(folder: Path, name: str, seed: int) -> list[float]:
    draws = [
        [
            with_pairs(*mixed(folder, name, [seed, draw]), count, [seed, draw])
            for count in (0, 100, 300)
        ]
        for draw in range(DRAWS)
    ]
    frame, y = mixed(folder, name, [seed, 0])
    peers = [peer(*for_peers(frame), int(y.max()) + 1) for peer in (k_prototypes, step_mix)]
    return [*np.mean(draws, axis=0), *(ari(y, labels) for labels in peers)]


def hole_scores(folder: Path, name: str, seed: int) -> list[float]:
    draws = []
    for draw in range(3):
        X, y = subsample(real(folder, name, scale=False), [seed, draw])
        holes = np.where(np.random.default_rng([seed, draw, 1]).random(X.shape) < 0.2, np.nan, X)
        filled = np.where(np.isnan(holes), np.nanmedian(holes, axis=0), holes)
        draws.append([with_pairs(rows, y, 100, [seed, draw]) for rows in (X, holes, filled)])
    return list(np.mean(draws, axis=0))


def word_scores(folder: Path, name: str) -> list[float]:
    frame = pd.read_csv(folder / "text" / f"{name}.csv.gz")
    y, scores = pd.factorize(frame["class"])[0], []
    for options in ({}, {"stop_words": "english", "min_df": 2, "sublinear_tf": True}):
        X = TfidfVectorizer(**options).fit_transform(frame["text"].fillna(""))
        reduced = normalize(TruncatedSVD(100, random_state=0).fit_transform(X))
        peer = KMeans(y.max() + 1, n_init=3, random_state=0).fit_predict(reduced)
        scores += [ari(y, kwise.cluster(X).labels), ari(y, peer)]
    return scores


def speed(seed: int) -> None:
    rng = np.random.default_rng(seed)
    numeric = pd.DataFrame(mixture(1_000_000, 20, 8, 9, seed=seed)[0])
    frame, y = mixed_table(1_000_000, seed)
    table("A million rows of 20 columns", "columns", "ARI", "time", "over numeric")
    first = 0.0
    for name, rows in {
        "numbers": numeric,
        "half of them text levels": frame,
        "those, with 5% of the cells missing": frame.mask(rng.random(frame.shape) < 0.05),
        "those, and a text id": frame.assign(code=[f"c{i}" for i in range(len(y))]),
    }.items():
        seconds, result = timed(lambda rows=rows: kwise.cluster(rows), 4)
        first = first or seconds
        row(name, ari(y, result.labels), duration(seconds), ratio(seconds / first))


def run(folder: Path, seed: int) -> None:
    columns = ["no pairs", "100 pairs", "300 pairs", "k-prototypes, k given", "StepMix, k given"]
    report("Mixed tables", columns, {name: mixed_scores(folder, name, seed) for name in MIXED})
    report(
        "Tables with a fifth of the cells removed, 100 pairs",
        ["complete", "with holes", "median filling"],
        {name: hole_scores(folder, name, seed) for name in LABELLED},
    )
    columns = ["TF-IDF", "k-means on its SVD, k given", "no stop words", "k-means on that"]
    report("Words", columns, {name: word_scores(folder, name) for name in TEXTS})
    speed(seed)
