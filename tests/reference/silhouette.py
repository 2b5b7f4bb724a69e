import numpy as np
from scipy.spatial.distance import cdist


def _separations(X, labels):
    D = cdist(X, X)
    for i, own in enumerate(labels):
        mates = (labels == own) & (np.arange(len(X)) != i)
        a = D[i, mates].mean() if mates.any() else None
        yield D[i], a, min(D[i, labels == c].mean() for c in set(labels) - {own})


def _ratio(a, b):
    return (b - a) / max(a, b) if max(a, b) > 0 else 0.0


def silhouette(X, labels):
    return np.array([0.0 if a is None else _ratio(a, b) for _, a, b in _separations(X, labels)])


def constrained_silhouette(X, labels, must_link, cannot_link):
    pairs = {(frozenset(pair), True) for pair in must_link}
    pairs |= {(frozenset(pair), False) for pair in cannot_link}
    kept = {(rows, must): (len({labels[i] for i in rows}) == 1) == must for rows, must in pairs}
    values = []
    for i, (distances, a, b) in enumerate(_separations(X, labels)):
        if a is None:
            values.append(0.0)
            continue
        own = [pair for pair in pairs if i in pair[0]]
        broken = {True: [], False: []}
        for rows, must in own:
            if not kept[rows, must]:
                broken[must].append(distances[next(iter(rows - {i}))])
        a = max(a, np.mean(broken[True] or a))
        b = min(b, np.mean(broken[False] or b))
        counted = own or [pair for pair in pairs if labels[i] in {labels[j] for j in pair[0]}]
        values.append(np.mean([kept[pair] for pair in counted] or 1) * max(0, _ratio(a, b)))
    return np.mean(list(kept.values()) or 1) * np.mean(values)
