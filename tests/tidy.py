"""Runs clang-tidy on all our C++. Files are checked a folder at a time, as one translation unit,
because parsing the standard library for each would take most of the time."""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1].resolve()
BUILD = Path(sys.argv[1]).resolve()


def flags():
    """The include paths and definitions of all targets together."""
    found = [f"-isystem{ROOT}/third_party/doctest", "-std=c++20"]
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        found += [word for word in words if word.startswith(("-I", "-isystem", "-D"))]
    # One instruction set is enough to see every line of a kernel.
    return [*dict.fromkeys(found), "-DHWY_COMPILE_ONLY_STATIC", "-Wno-deprecated-declarations"]


def units():
    listed = subprocess.check_output(
        ["git", "ls-files", "*.cpp", ":!third_party"], cwd=ROOT, text=True
    )
    folders = defaultdict(list)
    for path in (ROOT / name for name in listed.split()):
        # Kernels include themselves, tests are named by their line, and examples have a main.
        alone = any(path.is_relative_to(ROOT / folder) for folder in ("tests", "examples"))
        if alone or "foreach_target.h" in path.read_text():
            yield path
        else:
            folders[path.parent].append(path)
    for folder, paths in folders.items():
        unit = BUILD / f"tidy_{'_'.join(folder.relative_to(ROOT).parts)}.cpp"
        unit.write_text("".join(f'#include "{path}"  // NOLINT\n' for path in paths))
        yield unit


def check(unit, options):
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", unit, "--", *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    print(done.stdout, end="", flush=True)
    return done.returncode


if __name__ == "__main__":
    options = flags()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = sum(map(bool, pool.map(lambda unit: check(unit, options), units())))
    sys.exit(f"clang-tidy found faults in {failures} units" if failures else 0)
