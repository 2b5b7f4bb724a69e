"""Makes a large set of real embeddings for the benchmarks: WordNet's definitions of nouns.

Usage: python embed_glosses.py. It needs sentence-transformers and Debian's wordnet-base, takes some
minutes, and writes build/glosses.npz. A class is a lexicographer file, such as animals or food.
"""

from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

lines = Path("/usr/share/wordnet/data.noun").read_text().splitlines()
entries = [line.split(" | ") for line in lines if not line.startswith(" ")]
model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
X = model.encode([gloss.split(";")[0].strip() for _, gloss in entries], batch_size=128)
classes = [int(head.split()[1]) for head, _ in entries]
np.savez(Path(__file__).parents[1] / "build" / "glosses.npz", X=X, y=classes)
