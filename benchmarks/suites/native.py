"""The same calls from C++, and the kernels beside the machine's peak."""

import os
import subprocess
from pathlib import Path


def run(folder: Path, seed: int) -> None:
    subprocess.run([os.environ["KWISE_NATIVE"]], check=True)
