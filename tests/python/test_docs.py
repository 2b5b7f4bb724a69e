"""Runs the manual's code, the docstrings' and the examples."""

import doctest
import importlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import kwise
from datasets import customers, run_python, tastes

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def samples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if samples(p, "python")], ids=lambda p: p.name)
def test_python_samples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "\n".join([*samples(page, "python"), "print('done')"])
    assert run_python(code, MPLBACKEND="agg").endswith("done")


def test_the_cpp_sample_is_the_example_that_ctest_runs():
    (sample,) = samples(ROOT / "docs" / "cpp.md", "cpp")
    assert sample in (ROOT / "examples" / "cpp" / "main.cpp").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_every_function():
    reference = (ROOT / "docs" / "python.md").read_text()
    assert [name for name in kwise.__all__ if name not in reference] == []


@pytest.mark.parametrize("name", ["cluster", "coupling", "kl_cluster", "silhouette", "subkmeans"])
def test_docstrings(name):
    failed, tried = doctest.testmod(importlib.import_module(f"kwise._methods.{name}"))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("quickstart", "3 clusters"),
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
