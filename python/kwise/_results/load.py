"""Reading a saved model."""

import os
from typing import Any

from kwise import _core
from kwise._input.names import Names
from kwise._results.archive import FORMAT_VERSION, read_archive
from kwise._results.clustering import Clustering
from kwise._results.coupling import Coupling
from kwise._results.kl_clustering import KLClustering
from kwise._results.saved_ids import read_ids
from kwise._results.saved_values import from_json
from kwise._typing import State

_KINDS: dict[str, Any] = {kind.__name__: kind for kind in (Clustering, Coupling, KLClustering)}


def _rebuild(header: dict[str, Any], arrays: State) -> Any:
    kind = _KINDS[header["kind"]]
    names = Names(
        *(read_ids(header[part], f"names.{part}", arrays) for part in ("columns", "index"))
    )
    state = {
        key: array.item() if array.ndim == 0 else array
        for key, array in arrays.items()
        if not key.startswith("names.")
    }
    settings = {name: from_json(value) for name, value in header["settings"].items()}
    if kind is KLClustering and "duplicates" not in state:
        rule = int(_core.Duplicates.__members__[settings["_duplicates"] or "last"])
        state |= {"duplicates": rule, "model.duplicates": rule}
    result = kind(_state=state, _names=names, **settings)
    result._check()
    return result


def load(path: str | os.PathLike[str]) -> Clustering | KLClustering | Coupling:
    """Read a result that `save` wrote. It holds no pickle, so loading runs no code from it."""
    with open(path, "rb") as file:
        try:
            header, arrays = read_archive(file)
            if header["format"] <= FORMAT_VERSION:
                result: Clustering | KLClustering | Coupling = _rebuild(header, arrays)
                return result
        except MemoryError:
            raise
        except Exception as error:  # A damaged file can make zipfile, NumPy or json raise anything.
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise ValueError(f"{path} is not a kwise model, or is damaged: {cause}") from error
    raise ValueError(
        f"{path} has format version {header['format']}, from a newer kwise; this one reads up to "
        f"version {FORMAT_VERSION}. Upgrade kwise to open it."
    )
