"""`python -m kwise`: where the C++ package is, and how kwise was built."""

import argparse
from pathlib import Path

from kwise import _core, build_info

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        prog="python -m kwise", description="Show how kwise was built."
    )
    parser.add_argument(
        "--cmake-dir", action="store_true", help="print the kwise_DIR for find_package(kwise)"
    )
    if parser.parse_args().cmake_dir:
        print(Path(_core.__file__).parent / "lib" / "cmake" / "kwise")
    else:
        for name, value in build_info().items():
            print(f"{name}: {value}")
