"""A customer table in rounds. In a notebook, `session.widget()` lets you answer by hand."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

import kwise

rng = np.random.default_rng(0)
segment = rng.integers(3, size=600)
customers = pd.DataFrame(
    {
        "plan": np.array(["basic", "plus", "pro"])[np.where(rng.random(600) < 0.8, segment, 0)],
        "spend": rng.lognormal(3 + 0.7 * segment, 0.4),
        "visits": rng.poisson(4 + 6 * segment),
    }
)

session = kwise.Session(customers)
while not session.settled and len(session.answers) < 100:
    session.run(lambda a, b: segment[a] == segment[b], budget=10)
print(session, session.result.summary(), sep="\n")

with tempfile.TemporaryDirectory() as folder:
    session.save(Path(folder) / "answers.kwise")
    print(kwise.Session.load(Path(folder) / "answers.kwise", customers[50:]).result)
