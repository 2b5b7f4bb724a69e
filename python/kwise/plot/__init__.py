"""Plots of kwise's results. Each takes an optional `ax`, and returns the one it drew on."""

from kwise._extras import needs_extra

with needs_extra("plot", "matplotlib"):
    from kwise.plot._map import neighbor_map as map
    from kwise.plot._profiles import dendrogram, profiles
    from kwise.plot._scores import feature_importance, scores, silhouettes
    from kwise.plot._subspace import subspace

__all__ = [
    "dendrogram",
    "feature_importance",
    "map",
    "profiles",
    "scores",
    "silhouettes",
    "subspace",
]
