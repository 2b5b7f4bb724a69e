from functools import cache
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist


def merge_tree(counts, weighted):
    """SciPy's linkage matrix, found by comparing every pair of groups at every step."""
    n, classes = counts.shape
    overall = (counts.sum(axis=0) + 0.5) / (counts.sum() + classes / 2)
    groups = {i: (i, 1) for i in range(n)}
    histograms = list(counts)

    def distance(pair):
        return between(groups[pair[0]][0], groups[pair[1]][0])

    @cache
    def between(first, second):
        a, b = histograms[first], histograms[second]
        p, q = ((c + classes * overall) / (c.sum() + classes) for c in (a, b))
        divergence = ((p - q) * (np.log(p) - np.log(q))).sum() / 2
        return divergence * (a.sum() * b.sum() / (a.sum() + b.sum()) if weighted else 1)

    linkage = []
    while len(groups) > 1:
        i, j = min(combinations(sorted(groups), 2), key=distance)
        height = distance((i, j))
        (first, size), (second, more) = groups[i], groups.pop(j)
        groups[i] = (n + len(linkage), size + more)
        histograms.append(histograms[first] + histograms[second])
        linkage.append([min(first, second), max(first, second), height, size + more])
    return np.array(linkage)


def cops_quality(X):
    Z = (X - X.min(axis=0)) / np.ptp(X, axis=0)
    step = 0.01 * Z.std(axis=0).max() / Z.std(axis=0)
    squares = cdist(Z, Z, "sqeuclidean")
    quality, k = [], None
    while k != 1:
        linked = (np.abs(Z[:, None] - Z[None]) <= (len(quality) + 1) * step).all(axis=2)
        k, labels = connected_components(linked)
        member = np.eye(k)[labels]
        sums, sizes = member.T @ squares @ member, member.sum(axis=0)
        means = sums / np.outer(sizes, sizes)
        quality.append((np.trace(sums) + means.sum() - np.trace(means)) / squares.sum())
    return np.array(quality)
