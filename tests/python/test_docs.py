"""Runs the manual's code, the docstrings' and the examples."""

import doctest
import importlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import kwise
from datasets import customers, run_python, tastes

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def samples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


# Stands in for the embedding model, which would bring gigabytes of PyTorch.
ENCODER = """
from sklearn.feature_extraction.text import HashingVectorizer

class SentenceTransformer:
    def __init__(self, name):
        pass

    def encode(self, texts, normalize_embeddings):
        return HashingVectorizer(n_features=384).transform(texts).toarray()
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with all that the samples read."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "sentence_transformers.py").write_text(ENCODER)
    rng = np.random.default_rng(0)
    classes = rng.choice(["card", "loan", "cash"], 300)
    texts = [
        " ".join([kind, *(kind + end for end in rng.choice(list("abcdefghijklm"), 6))])
        for kind in classes
    ]
    pd.DataFrame({"text": texts, "class": classes}).to_csv("messages.csv", index=False)
    return tmp_path


@pytest.mark.parametrize("page", [p for p in PAGES if samples(p, "python")], ids=lambda p: p.name)
def test_python_samples_print_what_the_page_shows(page, folder):
    code = "\n".join([*samples(page, "python"), "print('done')"])
    printed = run_python(code, MPLBACKEND="agg")
    assert printed.endswith("done")
    for shown in (
        samples(page, "text") if page.name == "README.md" or "guides" in page.parts else []
    ):
        assert shown.strip() in printed


@pytest.mark.parametrize(
    ("page", "source"), [("cpp.md", "main.cpp"), ("guides/cpp.md", "moons.cpp")]
)
def test_the_cpp_samples_are_from_the_examples_that_ctest_runs(page, source):
    found = samples(ROOT / "docs" / page, "cpp")
    assert found
    assert all(sample in (ROOT / "examples" / "cpp" / source).read_text() for sample in found)


def test_the_messages_example(folder):
    command = [sys.executable, ROOT / "examples" / "support_messages.py", "messages.csv"]
    printed = subprocess.check_output(command, text=True, env={**os.environ, "PYTHONPATH": "."})
    assert all(word in printed for word in ("card", "loan", "cash"))


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_every_function():
    reference = (ROOT / "docs" / "reference" / "python.md").read_text()
    assert [name for name in kwise.__all__ if f"kwise.{name}" not in reference] == []


def test_the_cpp_reference_has_every_header():
    reference = (ROOT / "docs" / "reference" / "cpp.md").read_text()
    headers = [path.name for path in (ROOT / "cpp" / "include" / "kwise").iterdir()]
    assert [name for name in headers if name not in reference] == []


@pytest.mark.parametrize("name", ["cluster", "coupling", "kl_cluster", "silhouette", "subkmeans"])
def test_docstrings(name):
    failed, tried = doctest.testmod(importlib.import_module(f"kwise._methods.{name}"))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("quickstart", "4 clusters"),
        ("session", "Clustering("),
        ("pipeline", "best"),
        ("picture", "wine.png"),
        ("movielens", "Film"),
        ("dask_cluster", "4 clusters"),
    ],
)
def test_examples(name, expected, tmp_path):
    log = (
        tastes(strength=2)[0].set_axis(["userId", "movieId", "rating"], axis=1).assign(timestamp=0)
    )
    log.to_csv(tmp_path / "ratings.csv", index=False)
    log[["movieId"]].drop_duplicates().assign(title="Film").to_csv(
        tmp_path / "movies.csv", index=False
    )
    command = [
        sys.executable,
        ROOT / "examples" / f"{name}.py",
        *([tmp_path] if name == "movielens" else []),
    ]
    assert expected in subprocess.check_output(
        command, cwd=tmp_path, text=True, env={**os.environ, "MPLBACKEND": "agg"}
    )


def test_the_segments_example(tmp_path):
    table = customers()[0]
    table.assign(spend=table.spend.mask(table.index % 17 == 0)).to_csv(
        tmp_path / "now.csv", index=False
    )
    table.assign(spend=3 * table.spend).to_csv(tmp_path / "next.csv", index=False)
    command = [sys.executable, ROOT / "examples" / "segments.py", "now.csv", "next.csv"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert "have drifted" in printed
    assert "mainstream" in printed.split("carried on")[1]


def test_the_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = json.loads((ROOT / "examples" / "session.ipynb").read_text())["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    last = "print(session.result.names[0])"
    assert run_python("\n".join([*code, last]), MPLBACKEND="agg").endswith("everyday")
