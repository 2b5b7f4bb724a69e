"""Every other function beside its peer."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import fastcluster
import numpy as np
import pandas as pd
from clustpy.centroid import SubKmeans
from scipy import stats
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_score
lazy from superkmeans import SuperKMeans

import kwise
from suites.constrained import constrained_peer
from suites.data import mixture, random_pairs, ratings, real, z_scores
from suites.timing import agree, duration, ratio, row, table, timed


def compare(
    work: str,
    ours: Callable[[], Any],
    peer: str,
    theirs: Callable[[], Any],
    same: Callable[[Any, Any], bool] | None = None,
) -> tuple[Any, Any]:
    (our_time, ours_found), (their_time, theirs_found) = timed(ours), timed(theirs)
    agree(work, same is None or same(ours_found, theirs_found))
    row(work, duration(our_time), peer, duration(their_time), ratio(their_time / our_time))
    return ours_found, theirs_found


def beside_clustpy(name: str, X: np.ndarray, k: int) -> None:
    start, d = X[np.random.default_rng(0).choice(len(X), k, replace=False)], X.shape[1]
    start[:, -1] = 0  # ClustPy's first step leaves out a column, so that one must not matter.
    steps = kwise.subkmeans(X, k, init=start, max_iter=20, tol=0).n_iter
    # ClustPy does not assign the rows again after its last step, so its labels are a step older.
    expected = kwise.subkmeans(X, k, init=start, max_iter=steps - 1, tol=0).labels
    compare(
        f"subkmeans, {name}, {steps} steps",
        lambda: (
            result := kwise.subkmeans(X, k, init=start, max_iter=steps, tol=0),
            result.components,
        )[0],
        "ClustPy",
        lambda: SubKmeans(
            k,
            V_init=np.eye(d),
            m_init=d - 1,
            cluster_centers_init=start,
            max_iter=steps,
            random_state=0,
        ).fit(X),
        lambda ours, theirs: adjusted_rand_score(expected, theirs.labels_) > 0.99,
    )


def sweep_with_scikit_learn(X: np.ndarray, ks: range, restarts: int) -> int:
    fits = (KMeans(k, n_init=restarts, max_iter=50, random_state=0).fit(X) for k in ks)
    return ks[np.argmax([silhouette_score(X, fit.labels_) for fit in fits])]


def density_with_numpy(X: np.ndarray) -> int:
    """The first seed: one pass of matrix products gives a chunk's radii, and then its densities."""
    norms, radii, densities = (X**2).sum(axis=1), [], []
    for first in range(0, len(X), 256):
        D = X[first : first + 256] @ (-2 * X.T)
        D += norms
        D += norms[first : first + 256, None]
        np.sqrt(np.maximum(D, 0, out=D), out=D)
        radii.append(D.sum(axis=1) / (len(X) - 1))
        densities.append(np.count_nonzero(0.4 * radii[-1][:, None] >= D, axis=1))
    return int(np.lexsort((np.concatenate(radii), -np.concatenate(densities)))[0])


def coupling_with_numpy(X: np.ndarray) -> np.ndarray:
    Z = np.stack([X, X * X], axis=2).reshape(len(X), -1)
    R, t = np.corrcoef(Z.T), stats.t.ppf(0.975, len(X) - 2)
    R[np.abs(R) <= t / np.hypot(t, np.sqrt(len(X) - 2))] = 0
    U = Z @ (R * np.tile([1, 0.5], X.shape[1])[:, None])
    U -= U.mean(axis=0)
    U /= U.std(axis=0)
    return U


def silhouettes(letter: np.ndarray, seed: int) -> None:
    for d in (16, 128):
        X, y = mixture(20_000, d, 10, 6.0, seed=seed)
        compare(
            f"silhouette, 20,000 x {d}",
            lambda X=X, y=y: kwise.silhouette(X, y).score,
            "scikit-learn",
            lambda X=X, y=y: silhouette_score(X, y),
            lambda ours, theirs: abs(ours - theirs) < 1e-9,
        )
    for name, X in (("Letter", letter), ("20,000 x 16 noise", mixture(20_000, 16, 1, 0.0)[0])):
        labelings = [kwise.subkmeans(X, k, n_init=1).labels for k in range(2, 31)]
        compare(
            f"one silhouette, {name}",
            lambda X=X, y=labelings[9]: kwise.silhouette(X, y).score,
            "kwise's 29 at once",
            lambda X=X, all_=labelings: kwise.silhouettes(X, all_)[9].score,
            np.isclose,
        )


def searches(folder: Path, letter: np.ndarray) -> None:
    compare(
        "cswkm, Letter, k = 2 to 30",
        lambda: kwise.cswkm(letter, k_range=range(2, 31)).n_clusters,
        "scikit-learn's loop",
        lambda: sweep_with_scikit_learn(letter, range(2, 31), 5),
    )
    X, y = real(folder, "pendigits")
    compare(
        "cluster, Pendigits, 100 pairs",
        lambda: kwise.cluster(X, **random_pairs(y, 100, 0)),
        "scikit-learn's loop, k = 2 to 20",
        lambda: sweep_with_scikit_learn(X, range(2, 21), 1),
    )
    X, y = real(folder, "wdbc")
    pairs = random_pairs(y, 100, 0)
    compare(
        "cluster, Wdbc, 100 pairs",
        lambda: kwise.cluster(X, **pairs),
        "one MPCKMeans fit",
        lambda: constrained_peer("MPCKMeans", X, 2, pairs),
    )


def beside_superkmeans(seed: int) -> str:
    X = z_scores(mixture(100_000, 768, 300, 12.0, np.float32, seed)[0])

    def theirs() -> tuple[np.ndarray, np.ndarray]:
        model = SuperKMeans(
            n_clusters=1000, dimensionality=768, iters=10, sampling_fraction=1.0, hierarchical=False
        )
        centers = model.train(X)
        return centers, model.assign(X, centers)

    start = X[np.random.default_rng(0).choice(len(X), 1000, replace=False)]
    ours, (centers, labels) = compare(
        "subkmeans, 100,000 x 768 f32, k = 1,000, 10 steps",
        lambda: kwise.subkmeans(X, 1000, init=start, max_iter=10),
        "SuperKMeans",
        theirs,
    )
    their_cost = ((X - centers[labels]) ** 2).sum(dtype=float)
    return f"kwise's cost is {ours.inertia / their_cost:.4f} times that of SuperKMeans."


def on_threads(letter: np.ndarray, wide: np.ndarray, log: pd.DataFrame) -> None:
    fit = kwise.subkmeans(wide, 32, n_init=1)
    calls: dict[str, Callable[..., Any]] = {
        "subkmeans, 200,000 x 64": lambda **run: kwise.subkmeans(wide, 32, n_init=1, **run).centers,
        "predict, 200,000 x 64": lambda **run: fit.predict(wide, **run),
        "cluster, 200,000 x 64": lambda **run: kwise.cluster(wide, **run).centers,
        "coupling, 200,000 x 64": lambda **run: kwise.coupling(wide, **run).matrix,
        "silhouette, Letter": lambda **run: (
            kwise.silhouette(letter, letter[:, 0] > 0, **run).samples
        ),
        "cswkm, Letter": lambda **run: kwise.cswkm(letter, k_range=range(2, 31), **run).centers,
        "density_seeds, Letter": lambda **run: kwise.density_seeds(letter, 26, **run),
        "qc_kmeans, Letter": lambda **run: kwise.qc_kmeans(letter, 8, **run).centers,
        "cops, Letter": lambda **run: kwise.cops(letter, **run).quality,
        "kl_cluster, 20,000 users": lambda **run: kwise.kl_cluster(log, 10, **run).profiles,
        "kl_cluster by items": lambda **run: (
            kwise.kl_cluster(log, 8, profile="items", **run).profiles
        ),
    }
    table("Threads", "work", "one thread", "two threads", "ratio")
    for work, call in calls.items():
        (one, alone), (two, together) = (timed(partial(call, n_threads=n), 1.5) for n in (1, 2))
        agree(f"{work}, on threads", np.array_equal(alone, together))
        row(work, duration(one), duration(two), f"{one / two:.2f}x")


def run(folder: Path, seed: int) -> None:
    table("Other functions", "work", "kwise", "peer", "its time", "ratio")
    letter, wide = real(folder, "letter")[0], mixture(200_000, 64, 32, 4.0, seed=seed)[0]
    for name, X, k in (
        ("Letter", letter, 26),
        ("Symbols", real(folder, "symbols")[0], 6),
        ("200,000 x 64", wide, 32),
    ):
        beside_clustpy(name, X, k)
    silhouettes(letter, seed)
    searches(folder, letter)
    X = mixture(20_000, 16, 8, 8.0, seed=seed)[0]
    compare(
        "density_seeds, 20,000 x 16, k = 8",
        lambda: kwise.density_seeds(X, 8)[0],
        "NumPy, first seed only",
        lambda: density_with_numpy(X),
        np.equal,
    )
    big = mixture(1_000_000, 20, 5, 8.0, seed=seed)[0]
    compare(
        "coupling and transform, 1,000,000 x 20",
        lambda: kwise.coupling(big).transform(big),
        "NumPy",
        lambda: coupling_with_numpy(big),
        lambda a, b: np.allclose(a, b, atol=1e-7),
    )
    log = ratings(20_000, 60, 5000, seed)
    histograms = pd.crosstab(log.user, log.stars, normalize="index").to_numpy()
    compare(
        "kl_cluster, 20,000 users, from the log",
        lambda: kwise.kl_cluster(log, 10),
        "fastcluster, from histograms",
        lambda: fastcluster.linkage_vector(histograms, "centroid"),
    )
    if find_spec("superkmeans"):
        print(f"\n{beside_superkmeans(seed)}")
    on_threads(letter, wide, log)
