"""Clusters two million rows that only ever exist a block at a time, on two worker processes."""

import dask.array as da
import numpy as np
from distributed import Client, LocalCluster

import kwise

if __name__ == "__main__":
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster,
        Client(cluster),
    ):
        noise = da.random.default_rng(0).normal(size=(2_000_000, 8), chunks=(250_000, 8))
        group = da.arange(2_000_000, chunks=250_000) % 4
        X = noise + 9 * (group[:, None] == np.arange(8))

        result = kwise.dask.cluster(
            X, must_link=[(0, 1_000_000)], cannot_link=[(0, 1), (2, 1_999_999)]
        )
        print(result.summary())
        print("First labels:", result.labels[:8].compute())
