"""The ask, answer and refit loop on a frame with ids. The species stand in for a person."""

from sklearn.datasets import load_iris
from sklearn.metrics import adjusted_rand_score

import kwise

flowers, species = (
    part.add_prefix("plant-", axis=0) for part in load_iris(return_X_y=True, as_frame=True)
)
same: list[tuple[str, str]] = []
different: list[tuple[str, str]] = []

result = kwise.cluster(flowers)
for number in range(1, 5):
    for a, b in result.suggest_pairs(flowers, 5):
        (same if species[a] == species[b] else different).append((a, b))
    result = kwise.cluster(flowers, must_link=same, cannot_link=different)
    agreement = adjusted_rand_score(species, result.labels)
    print(f"Round {number}: k = {result.n_clusters}, ARI {agreement:.2f}")
print(result.summary())
