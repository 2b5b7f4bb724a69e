"""Finds the segments in a made-up customer table, their number, and a rule for each."""

from pathlib import Path

import pandas as pd

import kwise

customers = pd.read_csv(Path(__file__).parent / "data" / "customers.csv", index_col="customer")
result = kwise.cluster(customers, cannot_link=[("C1004", "C1006")])
print(result.summary(), result.rules(customers), sep="\n\n")
