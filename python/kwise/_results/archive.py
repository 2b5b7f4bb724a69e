"""The saved-model file: a .npz of plain arrays, with a JSON header under the name "kwise"."""

import math
import os
import shutil
import zipfile
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from kwise._results.saved_values import pack_json, unpack_json
from kwise._typing import State

FORMAT_VERSION = 1


def write_archive(path: str | os.PathLike[str], header: dict[str, Any], arrays: State) -> None:
    """Writes beside the target and then renames, so that a crash leaves the old file whole."""
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(
            f"Cannot save to {path}: the folder {target.parent} does not exist."
        )
    draft = target.with_name(f".kwise-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if target.is_file():
                shutil.copymode(target, draft)
            np.savez(file, kwise=pack_json({"format": FORMAT_VERSION, **header}), **arrays)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def read_archive(file: BinaryIO) -> tuple[dict[str, Any], State]:
    """No array may claim more bytes than the file has, so a damaged file cannot exhaust memory."""
    room = size = os.fstat(file.fileno()).st_size
    arrays: State = {}
    with zipfile.ZipFile(file) as archive:
        if "kwise.npy" not in archive.namelist():
            raise ValueError("it has no kwise header")
        for name in archive.namelist():
            with archive.open(name) as member:
                np.lib.format.read_magic(member)
                shape, _, dtype = np.lib.format.read_array_header_1_0(member)
                room -= math.prod(shape) * max(dtype.itemsize, 1)
                if room < 0 or not all(0 <= length <= size for length in shape):
                    raise ValueError(f"{name} claims more data than the file holds")
                member.seek(0)
                array = np.lib.format.read_array(member, allow_pickle=False)
                if member.read(1):  # Reaching the end also checks the member's CRC.
                    raise ValueError(f"{name} is longer than its shape")
            arrays[name.removesuffix(".npy")] = array
    return unpack_json(arrays.pop("kwise")), arrays
