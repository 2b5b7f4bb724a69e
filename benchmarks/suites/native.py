"""The same calls from C++, the kernels beside the machine's peak, and the serial shares."""

import os
import subprocess
from pathlib import Path


def run(folder: Path, seed: int) -> None:
    for arguments in ([], ["cores"]):
        subprocess.run([os.environ["KWISE_NATIVE"], *arguments], check=True)
