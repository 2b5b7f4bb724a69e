"""Checks that the folders of cpp/src include each other one way only, and share no type name."""

import re
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "cpp" / "src"
# A folder may include itself and those before it.
ORDER = [
    "runtime", "kernels", "linalg", "data", "constraints", "metrics", "preprocess", "kmeans",
    "neighbors", "mixture", "graph", "model", "explain", "methods/subkmeans", "methods/cswkm",
    "methods/qc_kmeans", "methods/cops", "methods/kl_cluster", "methods/cluster", "methods/blocked",
]  # fmt: skip


def level(path):
    return next((i for i, folder in enumerate(ORDER) if path.startswith(f"{folder}/")), None)


def twin_types():
    """Two types of one name would share their inline functions, with no word from the linker."""
    seen = {}
    for file in sorted(SOURCE.parent.rglob("*.?pp")):
        text = re.sub(r"(?ms)^namespace \{$.*?^\}  // namespace$", "", file.read_text())
        if "\nnamespace kwise {" not in text:
            continue
        for name in re.findall(r"(?m)^(?:struct|class|enum class) (\w+) [{:]", text):
            if seen.setdefault(name, file) != file:
                yield f"{name} is defined in both {seen[name].name} and {file.name}"


def faults():
    yield from twin_types()
    for file in sorted(SOURCE.rglob("*.?pp")):
        path = file.relative_to(SOURCE).as_posix()
        if level(path) is None:
            yield f"{path} is in a folder that tests/layers.py does not list"
            continue
        for header in re.findall(r'#include "(.*)"', file.read_text()):
            if (level(header) or 0) > level(path):
                yield f"{path} includes {header}, from a higher layer"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
