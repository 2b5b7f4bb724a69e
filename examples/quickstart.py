"""Finds the cultivars of 178 wines, and their number, from a dozen judgements."""

from sklearn.datasets import load_wine
from sklearn.metrics import adjusted_rand_score

import kwise

wine = load_wine()
result = kwise.cluster(
    wine.data,
    must_link=[(0, 40), (12, 55), (60, 100), (70, 125), (130, 170), (140, 160)],
    cannot_link=[(0, 60), (20, 135), (65, 150), (30, 95), (110, 175), (45, 165)],
)
print(result.summary())
print("\nMost telling:", [wine.feature_names[j] for j in result.feature_importance().ranking()[:3]])
print(f"Agreement with the cultivars (ARI): {adjusted_rand_score(wine.target, result.labels):.2f}")
