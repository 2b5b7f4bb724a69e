"""How well `cluster` and its peers recover the classes of tables, shapes and texts."""

from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score as ari

import kwise
from suites.cluster_peers import PEERS, peer_labels
from suites.data import (
    DRAWS,
    LABELLED,
    TEXTS,
    Set,
    answered,
    best_ari,
    embeddings,
    random_pairs,
    real,
    shapes,
    subsample,
    with_pairs,
    z_scores,
)
from suites.timing import report

FEW_DRAWS = 3


def with_suggestions(X: np.ndarray, y: np.ndarray, draw: int) -> float:
    asked = np.empty((0, 2), int)
    for _ in range(5):
        result = kwise.cluster(X, **answered(asked, y), random_state=draw)
        asked = np.r_[asked, result.suggest_pairs(X, 10)]
    return ari(y, kwise.cluster(X, **answered(asked, y), random_state=draw).predict(X))


def on_unseen_rows(X: np.ndarray, y: np.ndarray, seed: list[int]) -> float:
    unseen, seen = np.split(np.random.default_rng(seed).permutation(len(y)), [len(y) // 4])
    return ari(
        y[unseen], kwise.cluster(X[seen], **random_pairs(y[seen], 100, seed)).predict(X[unseen])
    )


def peer_scores(X: np.ndarray, truths: np.ndarray, metric: str) -> list[float]:
    k = np.atleast_2d(truths)[0].max() + 1
    refusing = ["EVoC"] if X.shape[1] < 4 else []
    return [
        np.nan if name in refusing else best_ari(truths, peer_labels(name, X, k, metric))
        for name in PEERS
    ]


def table_scores(data: Set, seed: int) -> list[float]:
    draws = []
    for draw in range(DRAWS):
        X, y = subsample(data, [seed, draw])
        settings = ((0, 0), (30, 0), (100, 0), (300, 0), (100, 0.1))
        draws.append([with_pairs(X, y, count, [seed, draw], wrong) for count, wrong in settings])
        draws[-1] += [with_suggestions(X, y, draw), on_unseen_rows(X, y, [seed, draw])]
    X, y = subsample(data, [seed, 0])
    return [*np.mean(draws, axis=0), *peer_scores(z_scores(X), y, "euclidean")]


def whole_set_scores(X: np.ndarray, truths: np.ndarray, seed: int, metric: str) -> list[float]:
    k = int(np.atleast_2d(truths)[0].max() + 1)
    return [
        *(best_ari(truths, kwise.cluster(X, given).labels) for given in (None, k)),
        *(
            np.mean([with_pairs(X, truths, count, [seed, draw]) for draw in range(FEW_DRAWS)])
            for count in (100, 300)
        ),
        *peer_scores(X, truths, metric),
    ]


def run(folder: Path, seed: int) -> None:
    columns = [
        "no pairs",
        "30 pairs",
        "100 pairs",
        "300 pairs",
        "100, 10% wrong",
        "50 suggested",
        "100, unseen rows",
        *PEERS,
    ]
    report(
        "Tables",
        columns,
        {name: table_scores(real(folder, name, scale=False), seed) for name in LABELLED},
        LABELLED[:7],
    )
    columns = ["k unknown", "k given", "100 pairs", "300 pairs", *PEERS]
    scores = {
        name: whole_set_scores(*data, seed, "euclidean") for name, data in shapes(folder).items()
    }
    report("Shapes", columns, scores, list(scores)[::2])
    report(
        "Text",
        columns,
        {name: whole_set_scores(*embeddings(folder, name), seed, "cosine") for name in TEXTS},
        TEXTS,
    )
