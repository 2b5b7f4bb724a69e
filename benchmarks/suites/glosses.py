"""A large set of real embeddings: WordNet's definitions, by all-MiniLM-L6-v2.

It reads Debian's `wordnet-base`. The first run takes some minutes, and keeps the rows in build/.
"""

from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from suites.data import Set

MODEL = "Xenova/all-MiniLM-L6-v2"
CACHE = Path(__file__).parents[2] / "build" / "glosses.npz"


def definitions() -> tuple[list[str], np.ndarray]:
    """Each noun's definition, and its lexicographer file, such as "animal" or "food"."""
    lines = Path("/usr/share/wordnet/data.noun").read_text().splitlines()
    entries = [line.split(" | ") for line in lines if not line.startswith(" ")]
    texts = [gloss.split(";")[0].strip() for _, gloss in entries]
    return texts, np.array([int(head.split()[1]) for head, _ in entries])


def embed(texts: list[str]) -> np.ndarray:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.padding = None
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    tokens = [encoding.ids for encoding in tokenizer.compile().encode_batch(texts)]
    lengths = np.array([len(ids) for ids in tokens])
    X = np.empty((len(texts), 384), np.float32)
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for rows in np.array_split(alike, len(alike) // 64 + 1):
            ids = np.array([tokens[row] for row in rows])
            inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
            X[rows] = model.run(None, inputs)[0].mean(axis=1)
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def glosses() -> Set:
    if not CACHE.exists():
        texts, classes = definitions()
        np.savez(CACHE, X=embed(texts), y=classes)
    saved = np.load(CACHE)
    return saved["X"], saved["y"]
