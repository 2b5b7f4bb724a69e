"""`kl_cluster` and `cluster` on logs: planted groups, MovieLens, and 25 million ratings."""

import itertools
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score as ari

import kwise
from suites.data import random_pairs
from suites.planted_logs import baskets, many_ratings, opinions, styles, two_tastes
from suites.timing import duration, ratio, row, table, timed

SEEDS = 3
GROUPS = {3: 2, 10: 3, 30: 4, 100: 6}
"""By the entries of a user."""


def planted(seed: int) -> None:
    table(
        "Planted groups",
        "log",
        "entries",
        "k",
        "true profiles",
        "k given",
        "worst gap",
        "k found",
        "one group",
    )
    for make, (each, k) in itertools.product((styles, baskets, opinions), GROUPS.items()):
        options = {"profile": "values" if make is styles else "items"}
        scores, found, single = [], [], []
        cases = itertools.product([*[2000] * SEEDS, 20_000, 100_000], (False, True))
        for draw, (users, skewed) in enumerate(cases, 100 * seed):
            log, y, oracle = make(users, each, k, skewed, draw)
            scores.append([ari(y, oracle), ari(y, kwise.kl_cluster(log, k, **options).labels)])
            if scores[-1][0] >= 0.8:
                found.append(kwise.kl_cluster(log, **options).n_clusters == k)
            single.append(kwise.kl_cluster(log[y[log.user] == 0], **options).n_clusters == 1)
        counts = (f"{sum(hits)} of {len(hits)}" for hits in (found, single))
        row(
            make.__name__, each, k, *np.mean(scores, axis=0), max(a - b for a, b in scores), *counts
        )


def held_out_error(seen: pd.DataFrame, unseen: pd.DataFrame, labels: pd.Series) -> float:
    """The RMSE of a user's mean plus their group's shrunken mean opinion of the film."""
    means = seen.groupby("user").stars.mean()
    gaps = (seen.stars - seen.user.map(means)).groupby([seen.user.map(labels), seen.item])
    cells = pd.MultiIndex.from_arrays([unseen.user.map(labels), unseen.item])
    opinion = (gaps.sum() / (gaps.size() + 3)).reindex(cells).fillna(0).to_numpy()
    return np.sqrt(np.mean((unseen.stars - unseen.user.map(means) - opinion) ** 2))


def movielens(folder: Path, seed: int) -> None:
    log = pd.read_csv(folder / "ml-latest-small" / "ratings.csv.gz").iloc[:, :3]
    log.columns = ["user", "item", "stars"]
    held = np.random.default_rng(seed).random(len(log)) < 0.2

    def fits(rows: pd.DataFrame, k: int | None) -> list[kwise.KLClustering]:
        return [kwise.kl_cluster(rows, k, profile="items", random_state=s) for s in range(6)]

    pairs = itertools.combinations(fits(log, 8), 2)
    errors = [held_out_error(log[~held], log[held], fit.labels) for fit in fits(log[~held], 8)]
    free = fits(log, None)
    table(
        "MovieLens' tastes", "k=8: ARI between seeds", "held-out RMSE", "k chosen", "fewest users"
    )
    row(
        np.mean([ari(a.labels, b.labels) for a, b in pairs]),
        f"{np.mean(errors):.4f}",
        ", ".join(str(fit.n_clusters) for fit in free),
        min(fit.sizes.min() for fit in free),
    )


def weaker_taste(seed: int) -> None:
    table("The weaker of two tastes", "pairs", "mean ARI", "least")
    scores: dict[str, list[float]] = {"none": [], "80 at random": [], "80 asked": []}
    for draw in range(10 * seed, 10 * seed + 5):
        log, y = two_tastes(1500, 40, draw)
        options = {"columns": ("user", "item")}
        results = (
            kwise.cluster(log, **options),
            kwise.cluster(log, **options, **random_pairs(y, 80, draw)),
            kwise.Session(log, **options).run(lambda a, b, y=y: y[a] == y[b], 80),
        )
        for own, result in zip(scores.values(), results, strict=True):
            own.append(ari(y, result.labels))
    for name, own in scores.items():
        row(name, np.mean(own), min(own))


def large(seed: int) -> None:
    from sib import SIB

    X, y = many_ratings(160_000, 156, 60_000, seed)
    table(f"{X.nnz:,} ratings of 60,000 items, k=8", "method", "ARI", "time", "over kwise")
    first = 0.0
    for name, method in {
        "kl_cluster": lambda: kwise.kl_cluster(X, 8, profile="items").labels,
        "KMeans, one run": lambda: KMeans(8, n_init=1, random_state=0).fit(X).labels_,
        "sib-clustering, one run": lambda: SIB(8, n_init=1, random_state=0).fit(X).labels_,
    }.items():
        seconds, labels = timed(method, 4)
        first = first or seconds
        row(name, ari(y, labels), duration(seconds), ratio(seconds / first))


def run(folder: Path, seed: int) -> None:
    planted(seed)
    movielens(folder, seed)
    weaker_taste(seed)
    large(seed)
