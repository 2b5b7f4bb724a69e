"""Groups MovieLens users by how they rate, and by what they like.

Usage: python movielens.py FOLDER, where FOLDER holds ratings.csv and movies.csv (or .csv.gz) from
https://grouplens.org/datasets/movielens/.
"""

import argparse
from pathlib import Path

import pandas as pd

import kwise

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
folder = parser.parse_args().folder
paths = [next(folder.glob(f"{name}.csv*"), None) for name in ("ratings", "movies")]
if None in paths:
    parser.error(f"{folder} must hold ratings.csv and movies.csv")
ratings, movies = map(pd.read_csv, paths)
log = ratings.merge(movies.assign(film=movies.title + " #" + movies.movieId.astype(str)))

print(kwise.kl_cluster(log, 6, columns=("userId", "film", "rating")).summary(), end="\n\n")
print(kwise.kl_cluster(log, 6, columns=("userId", "film", "rating"), profile="items").top_items(3))
