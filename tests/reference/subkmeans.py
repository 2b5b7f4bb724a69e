import numpy as np
from scipy.spatial.distance import cdist


def subkmeans(X, centers, n_components=None, weights=None, max_iter=300):
    """The paper's loop, with d x d scatter matrices. Returns labels, components, eigenvalues, J."""
    n, d = X.shape
    weights = np.ones(n) if weights is None else weights
    mean = np.average(X, axis=0, weights=weights)
    total_scatter = (weights[:, None] * (X - mean)).T @ (X - mean)
    V, m, labels = np.eye(d), d, None
    for _ in range(max_iter):
        gaps = (X[:, None] - centers[None]) @ V[:, :m]
        previous, labels = labels, (gaps**2).sum(axis=2).argmin(axis=1)
        if np.array_equal(previous, labels):
            break
        members = [labels == i for i in range(len(centers))]
        centers = np.array([np.average(X[own], axis=0, weights=weights[own]) for own in members])
        scatter = -total_scatter
        for own, center in zip(members, centers, strict=True):
            scatter = scatter + (weights[own, None] * (X[own] - center)).T @ (X[own] - center)
        eigenvalues, V = np.linalg.eigh(scatter)
        m = min(int((eigenvalues < 1e-10 * eigenvalues[0]).sum()), n_components or d)
    costs = (((X - centers[labels]) @ V[:, :m]) ** 2).sum(1) + (((X - mean) @ V[:, m:]) ** 2).sum(1)
    return labels, V[:, :m].T, eigenvalues[:m], weights @ costs


def lloyd(X, centers, steps):
    """Plain k-means steps in float64. Returns the labels and the centres."""
    X, centers = np.asarray(X, float), np.asarray(centers, float)
    for step in range(steps + 1):
        labels = cdist(X, centers, "sqeuclidean").argmin(axis=1)
        if step < steps:
            centers = np.array([X[labels == c].mean(axis=0) for c in range(len(centers))])
    return labels, centers
