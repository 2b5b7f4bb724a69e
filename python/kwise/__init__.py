"""kwise finds the groups in a table or a rating log, and how many there are."""

import importlib
from typing import TYPE_CHECKING, Any

from kwise import _core
from kwise._methods.cluster import cluster
from kwise._methods.coupling import coupling, density_seeds, qc_kmeans
from kwise._methods.kl_cluster import Cops, cops, kl_cluster
from kwise._methods.silhouette import Silhouette, constrained_silhouette, silhouette, silhouettes
from kwise._methods.subkmeans import cswkm, subkmeans
from kwise._results.clustering import Candidate, Clustering
from kwise._results.coupling import Coupling
from kwise._results.description import Description
from kwise._results.drift import Drift
from kwise._results.importance import FeatureImportance
from kwise._results.kl_clustering import KLClustering
from kwise._results.lineage import Change
from kwise._results.load import load
from kwise._results.rules import Rule, Rules
from kwise._results.top_items import TopItems
from kwise._session.session import Session

if TYPE_CHECKING:
    from kwise import dask as dask
    from kwise import plot as plot
    from kwise import sklearn as sklearn

__all__ = [
    "Candidate",
    "Change",
    "Clustering",
    "Cops",
    "Coupling",
    "Description",
    "Drift",
    "FeatureImportance",
    "KLClustering",
    "Rule",
    "Rules",
    "Session",
    "Silhouette",
    "TopItems",
    "build_info",
    "cluster",
    "constrained_silhouette",
    "cops",
    "coupling",
    "cswkm",
    "density_seeds",
    "kl_cluster",
    "load",
    "qc_kmeans",
    "silhouette",
    "silhouettes",
    "subkmeans",
]

__version__: str = _core.version


def build_info() -> dict[str, Any]:
    """The version, compiler, default thread count, and the SIMD target that runs."""
    return _core.build_info()


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Imports an extra on first use."""
        if name in ("dask", "plot", "sklearn"):
            return importlib.import_module(f"kwise.{name}")
        raise AttributeError(f"module 'kwise' has no attribute {name!r}")
