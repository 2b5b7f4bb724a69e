"""kwise finds the groups in a table or a rating log, and how many there are."""

from typing import Any

from kwise import _core
from kwise._methods.coupling import coupling, density_seeds, qc_kmeans
from kwise._methods.kl_cluster import Cops, cops, kl_cluster
from kwise._methods.silhouette import Silhouette, constrained_silhouette, silhouette, silhouettes
from kwise._methods.subkmeans import cswkm, subkmeans
from kwise._results.clustering import Candidate, Clustering
from kwise._results.coupling import Coupling
from kwise._results.importance import FeatureImportance
from kwise._results.kl_clustering import KLClustering

__all__ = [
    "Candidate",
    "Clustering",
    "Cops",
    "Coupling",
    "FeatureImportance",
    "KLClustering",
    "Silhouette",
    "build_info",
    "constrained_silhouette",
    "cops",
    "coupling",
    "cswkm",
    "density_seeds",
    "kl_cluster",
    "qc_kmeans",
    "silhouette",
    "silhouettes",
    "subkmeans",
]


def build_info() -> dict[str, Any]:
    """The version, compiler, default thread count, and the SIMD target that runs."""
    return _core.build_info()
