"""Other libraries' ways to cluster with no pairs. Only Genie is told k."""

import random
import warnings
from collections.abc import Callable
from importlib.util import find_spec

import evoc
import igraph
import numpy as np
import umap
from sklearn.cluster import HDBSCAN
from sklearn.neighbors import KNeighborsClassifier, kneighbors_graph
lazy import genieclust


def hdbscan(X: np.ndarray, least: int = 15) -> np.ndarray:
    return HDBSCAN(min_cluster_size=least, copy=True).fit_predict(X)


def umap_hdbscan(X: np.ndarray, metric: str) -> np.ndarray:
    """With BERTopic's settings."""
    reducer = umap.UMAP(n_neighbors=15, n_components=min(5, X.shape[1]), min_dist=0, metric=metric)
    return hdbscan(reducer.fit_transform(X), 10)


def leiden(X: np.ndarray) -> np.ndarray:
    random.seed(0)  # igraph draws from it.
    graph = igraph.Graph(len(X), np.transpose(kneighbors_graph(X, 15).nonzero())).simplify()
    return np.array(graph.community_leiden("modularity").membership)


PEERS: dict[str, Callable[[np.ndarray, int, str], np.ndarray]] = {
    "EVoC": lambda X, *_: evoc.EVoC(random_state=0).fit_predict(X.astype(np.float32)),
    "UMAP + HDBSCAN": lambda X, _, metric: umap_hdbscan(X, metric),
    "Leiden": lambda X, *_: leiden(X),
    "HDBSCAN": lambda X, *_: hdbscan(X),
}
GENIE = "Genie, k given"
if find_spec("genieclust"):
    PEERS[GENIE] = lambda X, k, _: genieclust.Genie(k).fit_predict(X)


def without_noise(X: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """A row that a peer calls noise takes the cluster of its nearest labelled row."""
    labels = np.array(labels)
    noise = labels < 0
    if noise.any() and not noise.all():
        labels[noise] = KNeighborsClassifier(1).fit(X[~noise], labels[~noise]).predict(X[noise])
    return labels


def peer_labels(name: str, X: np.ndarray, k: int, metric: str) -> np.ndarray:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return without_noise(X, PEERS[name](X, k, metric))
