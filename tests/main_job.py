"""The main job with only the required dependencies, for checking an installed package."""

import tempfile

import numpy as np

import kwise

rng = np.random.default_rng(0)
X = rng.normal(size=(150, 4)) + 8 * np.eye(4)[np.arange(150) % 3]
for fit in (kwise.cluster, kwise.cswkm):
    result = fit(X, must_link=[(0, 3)], cannot_link=[(0, 1), (1, 2)])
    with tempfile.TemporaryDirectory() as folder:
        result.save(f"{folder}/model.npz")
        assert (kwise.load(f"{folder}/model.npz").predict(X) == result.labels).all()
    assert result.sizes.tolist() == [50, 50, 50], result.summary()
log = {"user": list("aabbcc"), "film": [1, 2, 1, 3, 2, 3], "stars": [5, 5, 5, 5, 1, 1]}
assert kwise.kl_cluster(log, 2, columns=list(log)).labels == {"a": 0, "b": 0, "c": 1}
print(f"kwise {kwise.__version__} works with NumPy {np.__version__}")
