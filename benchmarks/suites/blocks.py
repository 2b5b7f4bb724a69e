"""kwise.dask beside dask-ml, from the same start for the same steps."""

from pathlib import Path

import dask.array as da
import numpy as np
from dask_ml.cluster import KMeans
from distributed import Client, LocalCluster, wait

import kwise
from suites.data import mixture
from suites.timing import agree, duration, ratio, row, table, timed


def compare(where: str, n: int, d: int, k: int, seed: int, distributed: bool) -> None:
    values = mixture(n, d, k, 4.0, seed=seed)[0]
    X, start = da.from_array(values, (n // 16, d)).persist(), values[:k].copy()
    if distributed:
        wait(X)
    ours, result = timed(lambda: kwise.dask.subkmeans(X, k, init=start, max_iter=15, tol=0), 3)
    theirs, model = timed(lambda: KMeans(k, init=start, max_iter=result.n_iter, tol=0).fit(X), 6)
    agree(f"the centres on {where}", np.allclose(result.centers, model.cluster_centers_, atol=0.02))
    row(
        where,
        f"{n:,} x {d}",
        k,
        result.n_iter,
        duration(ours),
        duration(theirs),
        ratio(theirs / ours),
    )


def run(folder: Path, seed: int) -> None:
    table("Dask, 16 blocks", "scheduler", "data", "k", "steps", "kwise", "dask-ml", "ratio")
    shapes = [(4_000_000, 16, 20), (1_000_000, 64, 100)]
    for shape in shapes:
        compare("local threads", *shape, seed, distributed=False)
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster),
    ):
        for shape in shapes:
            compare("two processes", *shape, seed, distributed=True)
