"""Runs the oracle tests again on each other instruction set that this CPU has."""

from pathlib import Path

import pytest

import kwise
from datasets import run_python

HERE = Path(__file__).parent
OTHER_TARGETS = set(kwise.build_info()["simd_available"]) - {kwise.build_info()["simd"]}
ORACLE_TESTS = [
    "test_subkmeans.py",
    "test_silhouette.py",
    "test_coupling.py",
    "test_cops.py",
    "test_kl_cluster.py",
]


@pytest.mark.parametrize("target", sorted(OTHER_TARGETS))
def test_each_target(target):
    arguments = ["-q", "-x", "-p", "no:cacheprovider", *(str(HERE / name) for name in ORACLE_TESTS)]
    code = f"""
import kwise, pytest
assert kwise.build_info()["simd"] == {target!r}
raise SystemExit(pytest.main({arguments!r}))
"""
    assert "passed" in run_python(code, KWISE_SIMD=target)


def test_the_best_target_runs_by_default():
    code = "import kwise; i = kwise.build_info(); print(i['simd'] == i['simd_available'][0])"
    assert run_python(code, KWISE_SIMD="") == "True"


def test_an_unknown_target_is_named():
    with pytest.raises(
        AssertionError, match="KWISE_SIMD is 'mmx', but this CPU runs only: baseline"
    ):
        run_python("import kwise; kwise.subkmeans([[0], [1]], 2)", KWISE_SIMD="mmx")
