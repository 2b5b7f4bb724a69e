"""Every public function on a dense table, behind one signature, for the tests that apply to all."""

import numpy as np
import pandas as pd

import kwise


def some_pairs(X):
    """True of tables whose row i belongs to group i % 3."""
    ids = list(X.index[:9]) if isinstance(X, pd.DataFrame) else range(9)
    if isinstance(X, np.ndarray | list) and len(X) < 9:
        return {}
    return {
        "must_link": [(ids[i], ids[i + 3]) for i in range(6)],
        "cannot_link": [(ids[i], ids[i + 1]) for i in range(6)],
    }


FITS = {
    "cluster": lambda X, **run: kwise.cluster(X, **run),
    "cluster, with pairs": lambda X, **run: kwise.cluster(X, **some_pairs(X), **run),
    "cswkm, with pairs": lambda X, **run: kwise.cswkm(
        X, **some_pairs(X), k_range=range(2, 6), **run
    ),
    "subkmeans": lambda X, **run: kwise.subkmeans(X, 3, **run),
    "subkmeans, reduced": lambda X, **run: kwise.subkmeans(
        X, 3, n_components=1, init="random", **run
    ),
    "cswkm": lambda X, **run: kwise.cswkm(X, k_range=range(2, 6), **run),
    "qc_kmeans": lambda X, **run: kwise.qc_kmeans(X, 3, standardize=True, **run),
}


def thirds(X):
    return np.arange(np.shape(X)[0] if hasattr(X, "shape") else len(X)) % 3


OUTPUTS = {
    **{name: lambda X, fit=fit, **run: fit(X, **run).labels for name, fit in FITS.items()},
    "silhouette": lambda X, **run: kwise.silhouette(X, thirds(X), **run).samples,
    "constrained_silhouette": lambda X, **run: (
        kwise.constrained_silhouette(X, thirds(X), **run).samples
    ),
    "coupling": lambda X, **run: kwise.coupling(X, standardize=True, **run).transform(X),
    "density_seeds": lambda X, **run: kwise.density_seeds(X, 3, **run),
    "cops": lambda X, **run: kwise.cops(X, **run).labels,
}

ON_NEW_ROWS = ["predict", "predict_proba", "is_outlier", "transform"]
