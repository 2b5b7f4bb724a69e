"""Reading a saved model."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from kwise import _core
from kwise._input.names import Names
from kwise._results import version_1
from kwise._results.clustering import Clustering
from kwise._results.columns import recorded_types
from kwise._results.coupling import Coupling
from kwise._results.kl_clustering import KLClustering
from kwise._results.lineage import recorded_changes
from kwise._results.naming import recorded_names
from kwise._results.saved_ids import read_ids
from kwise._results.saved_values import from_json
from kwise._typing import State


@contextmanager
def _reading(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # A damaged file can make zipfile, NumPy or json raise anything.
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise ValueError(f"{path} is not a kwise model, or is damaged: {cause}") from error


def _require_ids(names: Names, n_rows: int | None, n_columns: int) -> None:
    for ids, size in ((names.index, n_rows), (names.columns, n_columns)):
        if ids is not None and len(ids) != size:
            raise ValueError("its ids do not match its shape")


def _rebuild(fields: State, header: Any) -> Clustering | KLClustering | Coupling:
    """A file that C++ wrote has no header."""
    names, settings = Names(), {}
    if header is not None:
        names = Names(*(read_ids(header[p], f"names.{p}", fields) for p in ("columns", "index")))
        settings = {name: from_json(value) for name, value in header["settings"].items()}
    state = {name: value for name, value in fields.items() if not name.startswith("names")}
    if "format" not in state:
        state = version_1.upgrade(state, header["kind"], settings)
    state |= _core.checked_state(state)
    recorded_names(state)
    if state["kind"] == "Coupling":
        _require_ids(names, None, len(state["model.units"]))
        return Coupling(state, names)
    if state["kind"] == "Clustering":
        _require_ids(names, len(state["labels"]), len(state["spreads"]))
        recorded_types(state)
        recorded_changes(state)
        return Clustering(state, names, state["method"])
    _require_ids(names, len(state["labels"]), state["model.n_items"])
    if names.columns is None:
        names = Names(np.arange(state["model.n_items"]))
    return KLClustering(state, names, settings.get("_columns"), settings.get("_duplicates"))


def load(path: str | os.PathLike[str]) -> Clustering | KLClustering | Coupling:
    """Read a result that `save` wrote. It holds no pickle, so loading runs no code from it."""
    with open(path, "rb") as file:
        if file.read(2) == b"PK":
            with _reading(path):
                header, arrays = version_1.read_archive(file)
                return _rebuild({k: a if a.ndim else a.item() for k, a in arrays.items()}, header)
    fields = _core.read_file(path)
    if fields.get("kind") == "Session":
        raise ValueError(f"{path} holds a session. Open it with kwise.Session.load(path, X).")
    with _reading(path):
        return _rebuild(fields, json.loads(fields.get("names", "null")))
