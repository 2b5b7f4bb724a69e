"""Runs the benchmark suites. Start it through benchmarks/run, which installs the peers."""

import argparse
import importlib
import os
import platform
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

SUITES = [
    "kmeans",
    "features",
    "hardest",
    "front_door",
    "minima",
    "native",
    "scaling",
    "blocks",
    "papers",
    "held_out",
    "accuracy",
    "mixed",
    "sessions",
    "upkeep",
    "logs",
    "steadiness",
    "pair_peers",
]
PEERS = [
    "numpy",
    "scikit-learn",
    "scikit-learn-intelex",
    "faiss-cpu",
    "clustpy",
    "fastcluster",
    "superkmeans",
    "dask-ml",
    "evoc",
    "umap-learn",
    "igraph",
    "genieclust",
    "kmodes",
    "stepmix",
    "cobras-ts",
    "sib-clustering",
    "fast_hdbscan",
    "pynndescent",
    "bkmeans",
]


def limit_peers() -> None:
    """Before NumPy loads: gives the peers their best kernels, or AVX2 if kwise is held to it.

    faiss ships an OpenBLAS that falls back to SSE on CPUs newer than itself, unless it is told.
    """
    for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
        os.environ.pop(name, None)
    ask = "import kwise; print(kwise.build_info()['simd'])"
    simd = subprocess.check_output([sys.executable, "-c", ask], text=True).strip()
    if simd.startswith("avx512"):
        os.environ.update(OPENBLAS_CORETYPE="SkylakeX")
    elif simd == "avx2":
        os.environ.update(
            OPENBLAS_CORETYPE="Haswell",
            MKL_ENABLE_INSTRUCTIONS="AVX2",
            FAISS_OPT_LEVEL="avx2",
            FAISS_SIMD_LEVEL="AVX2",
            NPY_DISABLE_CPU_FEATURES="X86_V4 AVX512_ICL AVX512_SPR",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument(
        "data", type=Path, help="the folder of data sets that docs/benchmarks.md lists"
    )
    parser.add_argument(
        "suites", nargs="*", help=f"any of {', '.join(SUITES)}; by default the first two"
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="draws the generated shapes, and the pairs"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"unknown suite: {', '.join(unknown)}")
    limit_peers()
    info = importlib.import_module("kwise").build_info()
    print(
        f"kwise {info['version']}, {info['simd']}, {info['default_threads']} threads, "
        f"{platform.machine()}, seed {arguments.seed}"
    )
    print(", ".join(f"{name} {d.version}" for name in PEERS for d in distributions(name=name)))
    for suite in arguments.suites or SUITES[:2]:
        importlib.import_module(f"suites.{suite}").run(arguments.data, arguments.seed)
    if failures := importlib.import_module("suites.timing").DISAGREEMENTS:
        sys.exit(f"The answers disagree: {'; '.join(failures)}")
