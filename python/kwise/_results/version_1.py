"""Format version 1, which 0.1.0 wrote: a .npz of plain arrays, with a JSON header."""

import math
import os
import zipfile
from typing import Any, BinaryIO

import numpy as np

from kwise._results.saved_values import unpack_json
from kwise._typing import State

# What 0.1.0 predicted with, but did not save.
_FEATURE_LIMIT = 1e30
_DEGREES_OF_FREEDOM = 7.0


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


def upgrade(old: State, kind: str, settings: dict[str, Any]) -> State:
    """The fields of a version-1 file or pickle, as those of version 2."""
    if kind == "Coupling":
        new = _under("model", old)
    elif kind == "KLClustering":
        new = _kl_clustering(old, settings["_duplicates"] or "last")
    else:
        new = _clustering(old, settings["method"])
    return new | {"format": 2, "kind": kind}


def _under(prefix: str, fields: State) -> State:
    return {f"{prefix}.{name}": value for name, value in fields.items()}


def _within(prefix: str, fields: State) -> State:
    start = f"{prefix}."
    return {name.removeprefix(start): v for name, v in fields.items() if name.startswith(start)}


def _kl_clustering(old: State, duplicates: str) -> State:
    model = _within("model.binning", old) | {"profiles": old["model.profiles"]}
    profile = dict(enumerate(["values", "items", "item_counts", "item_ratings"]))[model["profile"]]
    report = {name: old[name] for name in ("grouped", "n_duplicates")}
    return {
        **{name: old[name] for name in ("labels", "sizes", "linkage_matrix", "leaves")},
        **_under("model", model | {"profile": profile, "duplicates": duplicates}),
        **_under("report", report | {"duplicates": duplicates}),
    }


def _clustering(old: State, method: str) -> State:
    kept = ("labels", "centers", "sizes", "spreads", "typical_rows")
    report = {
        name: value
        for name, value in old.items()
        if name not in kept and not name.startswith(("model.", "options."))
    }
    report["candidates.refused"] = "".join(f"{line}\n" for line in old["candidates.refused"])
    return {
        **{name: old[name] for name in kept},
        **{"method": method, "weights": old["model.weights"]},
        **_under("model", _model(_within("model", old))),
        **_under("report", report),
        **_under("options", _within("options", old)),
    }


def _model(old: State) -> State:
    transforms = [{"type": "scaling", "limit": np.inf, **_within("scaling", old)}]
    if old["coupling"]:
        transforms.insert(0, {"type": "coupling", **_within("coupling", old)})
    steps = len(transforms)
    outliers = {"steps": steps, "centers": old["anchors"], "radii": old["reach"]}
    projection = {name: old[name] for name in ("centers", "weights", "max_components")}
    projection |= {"steps": steps, "unit": old["scaling.unit"]}
    predictor = {
        "type": "nearest_centroid",
        "centroids": old["anchors"],
        "labels": old["anchor_labels"],
        "variance": old["variance"],
    }
    if old["classifier"]:
        transforms += _features(_within("classifier.features", old))
        projection |= _within("classifier.subspace", old)
        mixture = _within("classifier.mixture", old)
        predictor = {
            "type": "t_mixture",
            "means": mixture["means"],
            "precision_factors": mixture["whiteners"],
            "log_weights": mixture["log_weights"],
            "labels": mixture["clusters"],
            "inverse_temperature": mixture["sharpness"],
            "degrees_of_freedom": _DEGREES_OF_FREEDOM,
        }
    new = _under("predictor", predictor | {"n_clusters": len(old["centers"])})
    for i, transform in enumerate(transforms):
        new |= _under(f"transforms.{i}", transform)
    new |= _under("outliers", outliers) | _under("projection", projection)
    return new | {"n_transforms": len(transforms)}


def _features(old: State) -> list[State]:
    logarithm = {"type": "signed_log1p", "offsets": old["anchors"], "slopes": old["bends"]}
    z_score = {"type": "scaling", "shift": old["means"], "scale": old["scales"], "unit": 1.0}
    axes = [{"type": "linear", "matrix": old["axes"]}] if len(old["axes"]) else []
    return [logarithm | {"limit": _FEATURE_LIMIT}, z_score | {"limit": _FEATURE_LIMIT}, *axes]
