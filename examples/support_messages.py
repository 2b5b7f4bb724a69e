"""Topics in support messages, with a function as the judge.

Needs `pip install sentence-transformers`, which downloads a model. Pass a CSV file with the columns
`text` and `class`. A lookup of the classes stands in for a person or a language model.
"""

import sys

import pandas as pd
from sentence_transformers import SentenceTransformer

import kwise

messages = pd.read_csv(sys.argv[1])
model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
embeddings = model.encode(messages["text"].tolist(), normalize_embeddings=True)


def judge(a: int, b: int) -> bool | None:
    """Whether two messages ask for the same thing; None if that is unclear."""
    first, second = messages["class"][[a, b]]
    return None if pd.isna(first) or pd.isna(second) else first == second


result = kwise.Session(embeddings).run(judge, budget=200, batch=20)
print(result.describe(messages["text"]))
