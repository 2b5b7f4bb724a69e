"""Rules, probabilities, refits, drift and stability, over the tables and the mixed tables."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import f1_score
from sklearn.metrics.cluster import contingency_matrix

import kwise
from suites.data import LABELLED, MIXED, mixed, mixture, random_pairs, real, subsample
from suites.timing import report

DRAWS = 3
BATCHES = 10
Halves = tuple[pd.DataFrame, np.ndarray, pd.DataFrame, np.ndarray]


def halves(folder: Path, name: str, seed: list[int]) -> Halves:
    X, y = (
        mixed(folder, name, seed) if name in MIXED else subsample(real(folder, name, False), seed)
    )
    frame = pd.DataFrame(X)
    seen, unseen = np.array_split(np.random.default_rng(seed).permutation(len(y)), 2)
    return frame.iloc[seen].reset_index(drop=True), y[seen], frame.iloc[unseen], y[unseen]


def rule_f1(result: kwise.Clustering, seen: pd.DataFrame, unseen: pd.DataFrame) -> float:
    labels = np.asarray(result.predict(unseen))
    return sum(
        np.mean(labels == rule.cluster) * f1_score(labels == rule.cluster, rule.matches(unseen))
        for rule in result.rules(seen)
        if rule.cluster in labels
    )


def confidence(result: kwise.Clustering, data: Halves) -> tuple[float, float]:
    """With the accuracy, when clusters and classes are matched one to one on the seen rows."""
    _, y, unseen, truth = data
    clusters, classes = linear_sum_assignment(-contingency_matrix(result.labels, y))
    named = dict(zip(np.unique(result.labels)[clusters], np.unique(y)[classes], strict=True))
    right = [named.get(c) == true for c, true in zip(result.predict(unseen), truth, strict=True)]
    return result.predict_proba(unseen).max(axis=1).mean(), np.mean(right)


def presentation(data: Halves, seed: int) -> list[float]:
    seen, y, unseen, _ = data
    plain = kwise.cluster(seen, random_state=seed)
    guided = kwise.cluster(seen, **random_pairs(y, 300, seed), random_state=seed)
    whole = pd.concat([seen, unseen], ignore_index=True)
    kept = [
        np.mean(
            kwise.cluster(whole, previous=previous, random_state=seed).labels[: len(y)]
            == plain.labels
        )
        for previous in (plain, None)
    ]
    rules = [rule_f1(result, seen, unseen) for result in (plain, guided)]
    return [*rules, *confidence(guided, data), *kept]


def alarms(data: Halves, seed: int) -> list[float]:
    """Batches are drawn from the unseen half: 100 rows, or 100,000 with replacement."""
    seen, _, unseen, _ = data
    result, rng = kwise.cluster(seen, random_state=seed), np.random.default_rng(seed)
    small = [unseen.sample(min(100, len(unseen)), random_state=rng) for _ in range(BATCHES)]
    large = unseen.sample(100_000, replace=True, random_state=rng)
    numbers = [name for name, kind in result.column_types.items() if kind == "number"]
    found = []
    for batch in small if numbers else ():
        name = numbers[rng.integers(len(numbers))]
        shifted = batch.copy()
        shifted[name] = batch[name] + rng.choice([-1, 1]) * seen[name].std()
        found.append(result.drift(shifted).columns[:1] == [name])
    return [
        np.mean([result.drift(batch).drifted for batch in small]),
        result.drift(large).drifted,
        np.mean(found or np.nan),
    ]


def stabilities(seed: int) -> dict[str, Any]:
    def mean_of(X: np.ndarray, k: int | None) -> float:
        return kwise.cluster(X, k).stability(X).mean()

    rng = np.random.default_rng(seed)
    return {
        f"{n:,} rows": [
            np.mean([mean_of(mixture(n, 4, 4, 30, seed=seed + d)[0], None) for d in range(DRAWS)]),
            np.mean([mean_of(rng.normal(size=(n, 4)), 5) for _ in range(DRAWS)]),
        ]
        for n in (200, 1000, 5000)
    }


def run(folder: Path, seed: int) -> None:
    draws = {
        name: [halves(folder, name, [seed, d]) for d in range(DRAWS)] for name in LABELLED + MIXED
    }

    def means(measure: Any) -> dict[str, Any]:
        return {
            name: np.mean([measure(data, d) for d, data in enumerate(own)], axis=0)
            for name, own in draws.items()
        }

    columns = [
        "rules",
        "rules, 300 pairs",
        "confidence",
        "accuracy",
        "their gap",
        "kept, previous",
        "kept, without",
    ]
    found = {name: [*v[:4], abs(v[2] - v[3]), *v[4:]] for name, v in means(presentation).items()}
    report("Rules, probabilities and refits", columns, found)
    report("Drift", ["alarms, 100 rows", "100,000 rows", "shift named first"], means(alarms))
    report("Stability", ["four clear groups", "five forced on noise"], stabilities(seed))
