"""The session's widget: its messages, and the real thing in JupyterLab."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time

import numpy as np
import polars as pl
import pytest
from playwright.sync_api import expect, sync_playwright

import kwise
from datasets import blobs, documents, frame

NOTEBOOK = """
import kwise, numpy as np, pandas as pd
y = np.arange(90) % 3
X = np.random.default_rng(0).normal(size=(90, 2)) + 9 * y[:, None]
session = kwise.Session(pd.DataFrame(X, columns=["<i>spend</i>", "visits"]))
for row in range(0, 12, 3):
    session.tell(row, row + 1, row == 0)
topics = ["lost my card", "wants a refund", "cannot log in"]
session.widget([f"<img src=x onerror=alert(1)> customer {i} {topics[i % 3]}" for i in range(90)])
"""


def press(widget, action, **more):
    widget._receive({"action": action, "turn": widget.view["turn"], **more})


def test_answers_undo_and_a_stale_key_press():
    session = kwise.Session(frame()[0])
    widget = session.widget()
    first, turn = widget.view["ids"], widget.view["turn"]
    press(widget, "same")
    widget._receive({"action": "different", "turn": turn})
    assert session.answers == [(*first, True)]
    press(widget, "undo")
    assert (session.answers, widget.view["ids"]) == ([], first)
    for _ in range(7):
        press(widget, "unknown")
    assert widget.view["n_answers"] == 7


@pytest.mark.parametrize(
    "show",
    [None, frame()[0][::-1], frame()[0].ash[::-1], pl.from_pandas(frame()[0]), blobs()[0],
     documents(150)[0], np.array([f"text {i}" for i in range(150)])],
)  # fmt: skip
def test_what_can_be_shown(show):
    table = frame()[0]
    view = kwise.Session(table).widget(show).view
    assert all(left or right for _, left, right in view["cells"])
    for name, left, _ in view["cells"]:
        if name in table:
            assert float(left) == pytest.approx(table.loc[view["ids"][0], name], rel=1e-3)


def test_show_must_have_the_rows_of_the_table():
    with pytest.raises(ValueError, match="show has 2 rows, but X has 150"):
        kwise.Session(blobs()[0]).widget(["a", "b"])


@pytest.fixture
def lab(tmp_path):
    """The address of a notebook in a JupyterLab that only this machine can reach."""
    cell = {
        "cell_type": "code",
        "source": NOTEBOOK,
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = {"cells": [cell], "metadata": kernel, "nbformat": 4, "nbformat_minor": 4}
    (tmp_path / "session.ipynb").write_text(json.dumps(notebook))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    token = os.urandom(16).hex()
    options = [
        "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}",
        "--LabApp.news_url=None", "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]  # fmt: skip
    folders = dict.fromkeys(
        ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"), str(tmp_path / "own")
    )
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
        env=os.environ | folders | {"JUPYTER_TOKEN": token},
    ) as server:
        try:
            while server.poll() is None and not list((tmp_path / "own").glob("jpserver-*.json")):
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/lab/tree/session.ipynb?token={token}"
        finally:
            server.terminate()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Debian's chromium")
def test_in_jupyterlab(lab, tmp_path):
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1300, "height": 900})
        page.goto(lab)
        expect(page.locator(".jp-StatusBar-Widget")).to_contain_text("Idle")
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        widget = page.locator(".kwise-session")
        status, question = widget.locator(".kwise-status"), widget.locator(".kwise-pair")
        expect(status).to_contain_text("Answers: 4. Clusters: 3")
        expect(question).to_contain_text("<img src=x onerror=alert(1)>")
        expect(widget).to_contain_text("<i>spend</i>")
        assert widget.locator("img, i").count() == 0
        assert question.locator("mark").count() >= 2

        widget.locator(".kwise-unknown").click()
        expect(status).to_contain_text("Answers: 5.")
        for key, count in (("d", 6), ("d", 7), ("u", 6), ("u", 5)):
            page.keyboard.press(key)
            expect(status).to_contain_text(f"Answers: {count}.")
        widget.locator(".kwise-again").first.click()
        expect(question).to_contain_text("customer 0 lost my card")
        page.screenshot(path=tmp_path / "widget.png")
        browser.close()
