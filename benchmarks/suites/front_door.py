"""`cluster`, its neighbour graph and its `predict`, beside the fastest peers."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import evoc
import faiss
import fast_hdbscan
import numpy as np
import pynndescent
from sklearn.datasets import make_moons
from sklearn.metrics import adjusted_rand_score as ari
from sklearn.mixture import GaussianMixture

import kwise
from suites.cluster_peers import GENIE, PEERS, without_noise
from suites.data import TEXTS, embeddings, glosses, mixed_table, mixture, topics
from suites.mixed import for_peers, k_prototypes, step_mix
from suites.timing import duration, ratio, row, table, timed

RELEASE = "8c29fa3"
"""The commit of kwise 0.1.0."""
NEIGHBOURS = 15
RECALL = 0.95


def compare(work: str, X: Any, y: np.ndarray, peers: dict[str, Callable[[], Any]]) -> None:
    ours, result = timed(lambda: kwise.cluster(X), 2)
    for name, call in peers.items():
        theirs, labels = timed(call, 2)
        scores = ari(y, result.labels), ari(y, without_noise(X, labels))
        row(
            work, duration(ours), scores[0], name, duration(theirs), scores[1], ratio(theirs / ours)
        )


def beside_evoc(work: str, X: np.ndarray, y: np.ndarray) -> None:
    compare(work, X, y, {"EVoC": lambda: evoc.EVoC().fit_predict(X)})


def on_embeddings(folder: Path, seed: int) -> None:
    evoc.EVoC().fit_predict(topics(2000, 16)[0])  # Compiles it.
    for name in TEXTS:
        beside_evoc(name, *embeddings(folder, name))
    beside_evoc("82,115 definitions", *glosses())
    beside_evoc("100,000 x 384, 400 topics", *topics(100_000, 400, seed))
    beside_evoc("500,000 x 384, 1,000 topics", *topics(500_000, 1000, seed))


def on_moons(seed: int) -> None:
    X, y = make_moons(200_000, noise=0.07, random_state=seed)
    hdbscan = fast_hdbscan.HDBSCAN(min_cluster_size=1000, min_samples=10)
    hdbscan.fit(X[:5000])
    peers = {"fast_hdbscan": partial(hdbscan.fit_predict, X)}
    if GENIE in PEERS:
        peers[GENIE] = partial(PEERS[GENIE], X, 2, "euclidean")
    compare("200,000 rows of two moons", X, y, peers)


def on_mixed_rows(seed: int) -> None:
    frame, y = mixed_table(50_000, seed)
    coded = for_peers(frame)
    peers = {
        "StepMix, k given": partial(step_mix, *coded, len(set(y)), restarts=1),
        "k-prototypes, k given": partial(k_prototypes, *coded, len(set(y)), restarts=1),
    }
    compare("50,000 mixed rows", frame, y, peers)


def beside_release(folder: Path, seed: int) -> None:
    root = Path(__file__).parents[2]
    target = root / "build" / f"kwise-{RELEASE}"
    if not target.exists():
        source = f"git+{root.as_uri()}@{RELEASE}"
        subprocess.run(["pip", "install", "-q", "--no-deps", "-t", target, source], check=True)

    def seconds(*paths: Path) -> np.ndarray:
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, paths))}
        command = [sys.executable, "-m", "suites.table_times", str(folder), str(seed)]
        return np.array(subprocess.check_output(command, env=environment).split(), float)

    ours, theirs = seconds(root / "benchmarks"), seconds(root / "benchmarks", target)
    table("The 13 tables, beside 0.1.0", "pairs", "all 13", "0.1.0", "ratio", "median", "least")
    for count, new, old in zip((0, 100), ours.reshape(2, -1), theirs.reshape(2, -1), strict=True):
        ratios = old.sum() / new.sum(), np.median(old / new), min(old / new)
        row(count, duration(new.sum()), duration(old.sum()), *map(ratio, ratios))


def native_graph(X: np.ndarray) -> tuple[float, np.ndarray]:
    with tempfile.TemporaryDirectory() as folder:
        rows, found = f"{folder}/rows", f"{folder}/found"
        X.astype(float).tofile(rows)
        command = [os.environ["KWISE_NATIVE"], "neighbors", rows, str(X.shape[1]), found]
        seconds = float(subprocess.check_output(command))
        return seconds, np.fromfile(found, int, sep=" ").reshape(len(X), -1)


def faiss_graph(X: np.ndarray, kind: str, settings: str) -> np.ndarray:
    index = faiss.index_factory(X.shape[1], kind, faiss.METRIC_INNER_PRODUCT)
    faiss.ParameterSpace().set_index_parameters(index, settings)
    index.train(X[:: max(len(X) // 24_000, 1)])
    index.add(X)
    return index.search(X, NEIGHBOURS + 1)[1]


def descent_graph(X: np.ndarray, count: int) -> np.ndarray:
    return pynndescent.NNDescent(X, metric="dot", n_neighbors=count, n_jobs=-1).neighbor_graph[0]


def neighbour_graphs() -> None:
    """Each peer runs at the first of its settings that reaches the recall."""
    X = glosses()[0]
    probes = np.arange(0, len(X), 41)
    products = X[probes] @ X.T
    least = -np.partition(-products, NEIGHBOURS, axis=1)[:, NEIGHBOURS, None] - 1e-6

    def recall(graph: np.ndarray) -> float:
        near = np.take_along_axis(products, graph[probes], axis=1) >= least
        hits = (near & (graph[probes] != probes[:, None])).sum(axis=1)
        return np.minimum(hits, NEIGHBOURS).mean() / NEIGHBOURS

    table("15 neighbours of 82,115 definitions", "index", "setting", "recall", "time", "ratio")
    ours, graph = native_graph(X)
    row("kwise", "", f"{recall(graph):.3f}", duration(ours), "")
    descent_graph(X[:3000], 16)  # Compiles it.
    for name, (call, settings) in {
        "faiss IVF600": (
            partial(faiss_graph, X, "IVF600,Flat"),
            [f"nprobe={n}" for n in (24, 32, 48)],
        ),
        "faiss HNSW16": (
            partial(faiss_graph, X, "HNSW16"),
            [f"efSearch={n}" for n in (16, 24, 32, 64)],
        ),
        "PyNNDescent": (partial(descent_graph, X), [16, 20, 24, 30, 40]),
    }.items():
        for setting in settings:
            theirs, graph = timed(partial(call, setting))
            if recall(graph) >= RECALL:
                break
        row(name, setting, f"{recall(graph):.3f}", duration(theirs), ratio(theirs / ours))


def predictions(seed: int) -> None:
    table("predict, 16 columns, k = 10", "groups", "rows", "kwise", "GaussianMixture", "ratio")
    X, y = mixture(1_000_000, 16, 10, 9.0, seed=seed)
    spreads = np.random.default_rng(seed).uniform(0.4, 1.4, (10, 16))
    for groups, rows in {"of one shape": X, "each of its own": X * spreads[y]}.items():
        models = kwise.cluster(rows[:20_000], 10), GaussianMixture(10).fit(rows[:20_000])
        for some in (rows[:1], rows):
            ours, theirs = (timed(partial(model.predict, some))[0] for model in models)
            row(groups, f"{len(some):,}", duration(ours), duration(theirs), ratio(theirs / ours))


def run(folder: Path, seed: int) -> None:
    table("Beside the peers", "data", "cluster", "ARI", "peer", "its time", "its ARI", "ratio")
    on_embeddings(folder, seed)
    on_moons(seed)
    on_mixed_rows(seed)
    beside_release(folder, seed)
    neighbour_graphs()
    predictions(seed)
