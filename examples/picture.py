"""Draws the picture of docs/pairs.md into wine.png: 40 answers, two of them wrong."""

import numpy as np
from sklearn.datasets import load_wine

import kwise

wines, cultivar = load_wine(return_X_y=True, as_frame=True)
pairs = np.random.default_rng(0).permutation(len(wines))[:80].reshape(40, 2)
same = np.equal(*cultivar.to_numpy()[pairs.T])
same[:2] = ~same[:2]

result = kwise.cluster(wines, must_link=pairs[same], cannot_link=pairs[~same])
kwise.plot.subspace(result, wines).figure.savefig("wine.png", dpi=100)
print("Wrote wine.png")
