"""Every public function on a dense table, behind one signature, for the tests that apply to all."""

import numpy as np

import kwise

FITS = {
    "cluster": lambda X, **run: kwise.cluster(X, **run),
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
