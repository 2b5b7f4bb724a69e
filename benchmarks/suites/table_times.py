"""Prints `cluster`'s seconds on each table, without pairs and then with 100, for any kwise."""

import sys
from functools import partial
from pathlib import Path

import kwise
from suites.data import LABELLED, random_pairs, real, subsample
from suites.timing import timed

if __name__ == "__main__":
    folder, seed = Path(sys.argv[1]), int(sys.argv[2])
    tables = [subsample(real(folder, name, scale=False), [seed, 0]) for name in LABELLED]
    for count in (0, 100):
        for X, y in tables:
            print(timed(partial(kwise.cluster, X, **random_pairs(y, count, seed)), 0.3)[0])
