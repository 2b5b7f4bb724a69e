"""How well `cluster` and its peers recover the classes of tables, shapes and texts."""

from collections.abc import Sequence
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
    embeddings,
    random_pairs,
    real,
    shapes,
    subsample,
    topics,
    z_scores,
)
from suites.timing import duration, row, table, timed

FEW_DRAWS = 3


def best_ari(truths: np.ndarray, labels: np.ndarray) -> float:
    return max(ari(y[y >= 0], labels[y >= 0]) for y in np.atleast_2d(truths))


def with_pairs(
    X: np.ndarray, truths: np.ndarray, count: int, seed: list[int], wrong: float = 0.0
) -> float:
    """It scores `predict`, so that the paired rows get no free credit."""
    y = np.atleast_2d(truths)[0]
    rows = np.flatnonzero(y >= 0)
    pairs = {kind: rows[found] for kind, found in random_pairs(y[rows], count, seed, wrong).items()}
    return best_ari(truths, kwise.cluster(X, **pairs, random_state=seed[-1]).predict(X))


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


def report(
    title: str, columns: Sequence[str], scores: dict[str, list[float]], tuned: Sequence[str]
) -> None:
    table(title, "data", *columns, *PEERS)
    for name, values in scores.items():
        row(name, *values)
    others = [name for name in scores if name not in tuned]
    parts = {"tuning half": tuned, "other half": others} if others else {}
    for part, names in {**parts, "**all**": list(scores)}.items():
        row(part, *(f"{mean:.3f}" for mean in np.mean([scores[n] for n in names], axis=0)))


def planted_topics(seed: int) -> None:
    X, y = topics(100_000, 400, seed)
    table("400 planted topics, 100,000 x 384", "method", "ARI", "k", "time")
    for name, call in (
        ("cluster", lambda: kwise.cluster(X).labels),
        ("EVoC", lambda: peer_labels("EVoC", X, 400, "cosine")),
    ):
        seconds, labels = timed(call)
        row(name, f"{ari(y, labels):.3f}", len(set(labels)), duration(seconds))


def run(folder: Path, seed: int) -> None:
    columns = [
        "no pairs",
        "30 pairs",
        "100 pairs",
        "300 pairs",
        "100, 10% wrong",
        "50 suggested",
        "100, unseen rows",
    ]
    report(
        "Tables",
        columns,
        {name: table_scores(real(folder, name, scale=False), seed) for name in LABELLED},
        LABELLED[:7],
    )
    columns = ["k unknown", "k given", "100 pairs", "300 pairs"]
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
    planted_topics(seed)
