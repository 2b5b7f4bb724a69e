"""The three papers' experiments."""

from pathlib import Path

import numpy as np
import pandas as pd
from kmodes.kprototypes import KPrototypes
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

import kwise
from suites.data import LABELLED, random_pairs, real, z_scores
from suites.timing import duration, row, table, timed

RUNS = 100


def cswkm(folder: Path, seed: int) -> None:
    table(
        f"CSWKM: runs of {RUNS} that find the true k, and mean NMI",
        "data",
        "true k",
        "no pairs",
        "10 pairs",
        "100 pairs",
        "NMI, k given",
    )
    for name in ("wdbc", "seeds", "iris", "wine", "vertebral3", "glass", "breast_tissue", "plane"):
        X, y = real(folder, name)
        k, cells = len(set(y)), []
        for count in (0, 10, 100):
            runs = [
                kwise.cswkm(X, **random_pairs(y, count, [seed, run]), random_state=run)
                for run in range(RUNS)
            ]
            nmi = np.mean([normalized_mutual_info_score(y, found.labels) for found in runs])
            cells.append(f"{sum(found.n_clusters == k for found in runs)} ({nmi:.2f})")
        given = [kwise.subkmeans(X, k, n_init=5, random_state=run).labels for run in range(RUNS)]
        row(name, k, *cells, np.mean([normalized_mutual_info_score(y, labels) for labels in given]))


def accuracy(y: np.ndarray, labels: np.ndarray) -> float:
    counts = pd.crosstab(y, labels).to_numpy()
    return counts[linear_sum_assignment(counts, maximize=True)].sum() / len(y)


def best_density_fit(X: np.ndarray, k: int) -> kwise.Clustering:
    grid = [(alpha, beta) for alpha in (0.1, 0.25, 0.4, 0.65, 0.9) for beta in (0.1, 0.4, 0.9)]
    starts = (X[kwise.density_seeds(X, k, alpha=alpha, beta=beta)] for alpha, beta in grid)
    return min(
        (kwise.subkmeans(X, k, init=start, tol=0) for start in starts), key=lambda fit: fit.inertia
    )


def qc_kmeans(folder: Path) -> None:
    table(
        "Q-C-Kmeans; k-means++ is the mean of 20 runs",
        "data",
        "features",
        "seeds",
        "accuracy",
        "majority",
        "ARI",
        "SSE",
        "steps",
    )
    for name in ("blood_transfusion", "parkinsons", "planning_relax", "vertebral3", "wine", "wdbc"):
        X, y = real(folder, name, scale=False)
        k = len(set(y))
        for features, Z in (("coupled", kwise.coupling(X).transform(X)), ("z-scores", z_scores(X))):
            density = kwise.qc_kmeans(X, k) if features == "coupled" else best_density_fit(Z, k)
            drawn = [kwise.subkmeans(Z, k, n_init=1, tol=0, random_state=run) for run in range(20)]
            for seeds, fits in (("density", [density]), ("k-means++", drawn)):
                hits, ari, sse, steps = np.mean(
                    [
                        [
                            accuracy(y, f.labels),
                            adjusted_rand_score(y, f.labels),
                            f.inertia,
                            f.n_iter,
                        ]
                        for f in fits
                    ],
                    axis=0,
                )
                row(
                    name,
                    features,
                    seeds,
                    hits,
                    np.bincount(y).max() / len(y),
                    ari,
                    f"{sse:.0f}",
                    f"{steps:.0f}",
                )
    ratios = []
    for name in (*LABELLED, "blood_transfusion", "planning_relax", "letter"):
        X, y = real(folder, name, scale=False)
        U, k = kwise.coupling(X).transform(X), len(set(y))
        costs = np.array(
            [kwise.subkmeans(U, k, n_init=1, tol=0, random_state=run).inertia for run in range(20)]
        )
        ratios.append(
            kwise.qc_kmeans(X, k).inertia
            / np.array([costs.mean(), costs.reshape(2, 10).min(axis=1).mean()])
        )
    one, ten = np.mean(ratios, axis=0)
    print(
        f"\nOver {len(ratios)} sets, the default's SSE is {one:.3f} times that of one "
        f"k-means++ run, and {ten:.3f} times the best of ten."
    )


def kl_cluster(folder: Path, seed: int) -> None:
    log = (
        pd.read_csv(folder / "ml-latest-small" / "ratings.csv.gz")
        .iloc[:, :3]
        .set_axis(["user", "item", "stars"], axis=1)
    )
    print(f"\nCOPS finds {kwise.cops(log.stars).n_clusters} classes in MovieLens' ratings.")
    held = np.random.default_rng(seed).random(len(log)) < 0.2
    seen = log[~held]
    counts, unseen = (
        pd.crosstab(log.user, log.stars, part, aggfunc="sum").fillna(0).to_numpy(float)
        for part in (~held, held)
    )
    histograms = counts / counts.sum(axis=1, keepdims=True)
    filled = sparse.csr_matrix((seen.stars, (seen.user - 1, pd.factorize(seen.item)[0])))
    with_mode = np.c_[histograms, counts.argmax(axis=1)]
    methods = {
        "one group": lambda: np.zeros(len(counts), int),
        "k-means, zero-filled matrix": lambda: (
            KMeans(10, n_init=10, random_state=0).fit(filled).labels_
        ),
        "k-means, histograms": lambda: (
            KMeans(10, n_init=10, random_state=0).fit(histograms).labels_
        ),
        "k-prototypes, histograms and usual rating": lambda: (
            KPrototypes(10, n_init=10, random_state=0).fit(with_mode, categorical=[10]).labels_
        ),
        "kl_cluster, the paper's rule": lambda: (
            kwise.kl_cluster(seen, 10, linkage="plain", refine=False).labels
        ),
        "kl_cluster": lambda: kwise.kl_cluster(seen, 10).labels,
    }
    table(
        "MovieLens: ten groups, 20% of the ratings held out",
        "method",
        "cross-entropy",
        "SSE of the histograms",
        "time",
    )
    for name, method in methods.items():
        seconds, labels = timed(method, 0.3)
        groups = np.asarray(labels)
        pooled = (
            pd.DataFrame(counts).groupby(groups).transform("sum").to_numpy()
            + 10 * counts.sum(0) / counts.sum()
        )
        entropy = (
            -(unseen * np.log(pooled / pooled.sum(axis=1, keepdims=True))).sum() / unseen.sum()
        )
        sse = (
            (histograms - pd.DataFrame(histograms).groupby(groups).transform("mean").to_numpy())
            ** 2
        ).sum()
        row(name, f"{entropy:.3f}", f"{sse:.1f}", duration(seconds) if groups.any() else "")


def run(folder: Path, seed: int) -> None:
    cswkm(folder, seed)
    qc_kmeans(folder)
    kl_cluster(folder, seed)
