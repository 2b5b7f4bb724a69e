from math import factorial

import numpy as np
from scipy import stats
from scipy.spatial.distance import cdist

from reference.subkmeans import subkmeans


def coupling(X, degree):
    """Returns the matrix R, and the features before their z-score."""
    Z = np.column_stack([x**p for x in X.T for p in range(1, degree + 1)])
    R = np.zeros((Z.shape[1], Z.shape[1]))
    for a, b in np.ndindex(R.shape):
        if np.ptp(Z[:, a]) > 0 and np.ptp(Z[:, b]) > 0:
            r, p = stats.pearsonr(Z[:, a], Z[:, b])
            R[a, b] = r if p < 0.05 else 0
    weights = [1 / factorial(p) for _ in X.T for p in range(1, degree + 1)]
    return R, (Z * weights) @ R


def density_seeds(X, k, alpha, beta, rule):
    D = cdist(X, X)
    radius = D.sum(axis=1) / (len(X) - 1)
    density = (alpha * radius[:, None] >= D).sum(axis=1) - 1
    order = sorted(range(len(X)), key=lambda i: (-density[i], radius[i], i))
    size = int((density > beta * density.mean()).sum())
    while len(np.unique(X[order[:size]], axis=0)) < k:
        size += 1
    region = np.sort(order[:size])
    seeds = [order[0]]
    while len(seeds) < k:
        centroids = X[seeds]
        if len(seeds) > 1:
            labels = subkmeans(X[region], centroids)[0]
            centroids = [X[region][labels == c].mean(axis=0) for c in range(len(seeds))]
        farness = {"product": np.prod, "sum": np.sum, "min": np.min}[rule](
            cdist(X[region], centroids), axis=1
        )
        farness[(D[np.ix_(region, seeds)] == 0).any(axis=1)] = -1
        seeds.append(region[farness.argmax()])
    return seeds
