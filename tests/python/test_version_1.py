"""What 0.1.0 saved or pickled gives the answers that it gave there."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from answers import answers

FOLDER = Path(__file__).parents[1] / "fixtures" / "v1" / "whole"
NAMES = sorted(path.stem for path in FOLDER.glob("*.pickle"))


def saved_again(name, folder):
    kwise.load(FOLDER / f"{name}.npz").save(folder / "model")
    return kwise.load(folder / "model")


WAYS = {
    "file": lambda name, _: kwise.load(FOLDER / f"{name}.npz"),
    "pickle": lambda name, _: pickle.loads((FOLDER / f"{name}.pickle").read_bytes()),
    "saved again": saved_again,
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", NAMES)
def test_the_same_answers(name, way, tmp_path):
    with np.load(FOLDER / f"{name}.answers.npz") as file:
        expected = dict(file)
    found = answers(WAYS[way](name, tmp_path), expected.pop("new"))
    for key, wanted in expected.items():
        if wanted.dtype.kind == "f":
            tolerance = 1e-9 * np.abs(wanted).max(initial=0)
            assert_allclose(found[key], wanted, rtol=1e-9, atol=tolerance, err_msg=key)
        else:
            assert_array_equal(found[key], wanted, err_msg=key)
