"""From a CSV file with categories and holes to named segments, their rules, and next month's check.

Pass this month's file and next month's.
"""

import sys

import pandas as pd

import kwise

customers, next_month = pd.read_csv(sys.argv[1]), pd.read_csv(sys.argv[2])
segments = kwise.cluster(customers).rename({0: "mainstream"})
print(segments.summary(), segments.rules(customers), sep="\n\n")
print("Stability:", segments.stability(customers).round(2))
segments.save("segments.kwise")

segments = kwise.load("segments.kwise")
print(check := segments.drift(next_month))
if check.drifted:
    print(kwise.cluster(next_month, previous=segments).summary())
