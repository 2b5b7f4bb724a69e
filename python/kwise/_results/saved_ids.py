"""Row and column ids as arrays and JSON, so that a saved file needs no pickle."""

import importlib.util
from typing import Any

import numpy as np
lazy import pandas as pd

from kwise._input.frames import is_pandas, objects
from kwise._input.names import as_index
from kwise._results.saved_values import (
    from_json,
    pack_json,
    read_zone,
    to_json,
    unpack_json,
    write_zone,
)
from kwise._typing import Array, State


def write_checked_ids(ids: Any, key: str, arrays: State) -> Any:
    """`write_ids`, once it is sure that the same ids come back."""
    how = write_ids(ids, key, arrays)
    try:
        back = read_ids(unpack_json(pack_json(how)), key, arrays)
        same = not is_pandas(ids, "Index") or ids.equals(back) or _same_items(ids, back)
    except Exception as error:  # pandas can raise anything for a type that it cannot rebuild.
        raise TypeError(_cannot_save(ids)) from error
    if not same:
        raise TypeError(_cannot_save(ids))
    return how


def _same_items(first: Any, second: Any) -> bool:
    return list(map(to_json, first)) == list(map(to_json, second))


def _cannot_save(ids: Any) -> str:
    return (
        f"Ids of type {getattr(ids, 'dtype', type(ids).__name__)} cannot be saved unchanged. "
        "Convert them to strings, numbers or dates."
    )


def write_ids(ids: Any, key: str, arrays: State) -> Any:
    """Puts a tuple, array or pandas index into `arrays`, and returns how to read it back."""
    if ids is None or isinstance(ids, tuple):
        return {"form": "value", "value": to_json(ids)}
    if isinstance(ids, np.ndarray):
        is_plain = ids.dtype.kind in "biufcmMSU"
        arrays[key] = ids if is_plain else pack_json([to_json(item) for item in ids])
        return {"form": "array" if is_plain else "objects"}
    if is_pandas(ids, "MultiIndex"):
        levels = [
            write_ids(ids.get_level_values(i), f"{key}.{i}", arrays) for i in range(ids.nlevels)
        ]
        return {"form": "levels", "levels": levels}
    if is_pandas(ids, "CategoricalIndex"):
        arrays[key] = ids.codes
        levels = write_ids(ids.categories, f"{key}.categories", arrays)
        return {
            "form": "categories",
            "categories": levels,
            "ordered": bool(ids.ordered),
            "name": to_json(ids.name),
        }
    if is_pandas(ids, "IntervalIndex"):
        ends = [write_ids(getattr(ids, end), f"{key}.{end}", arrays) for end in ("left", "right")]
        return {"form": "intervals", "ends": ends, "closed": ids.closed, "name": to_json(ids.name)}
    zone = getattr(ids, "tz", None)
    if is_pandas(ids, "PeriodIndex"):
        values = ids.asi8
    elif zone is not None:
        values = np.asarray(ids.tz_convert(None))
    else:
        has_nulls = not isinstance(ids.dtype, np.dtype) and ids.hasnans
        values = np.asarray(ids.astype(object) if has_nulls else ids)
    return {
        "form": "index",
        "values": write_ids(values, key, arrays),
        "name": to_json(ids.name),
        "dtype": str(ids.dtype),
        "zone": None if zone is None else write_zone(zone),
    }


def read_ids(how: Any, key: str, arrays: State) -> Any:
    """Without pandas, an index comes back as an array of its ids."""
    match how["form"]:
        case "value":
            return from_json(how["value"])
        case "array":
            return np.ravel(arrays[key])
        case "objects":
            return objects(map(from_json, unpack_json(arrays[key])))
    has_pandas = importlib.util.find_spec("pandas") is not None
    if how["form"] == "levels":
        levels = [read_ids(level, f"{key}.{i}", arrays) for i, level in enumerate(how["levels"])]
        return (
            pd.MultiIndex.from_arrays(levels) if has_pandas else objects(zip(*levels, strict=True))
        )
    name = from_json(how["name"])
    if how["form"] == "categories":
        levels, codes = read_ids(how["categories"], f"{key}.categories", arrays), arrays[key]
        if not has_pandas:
            return objects([*levels, None])[codes]
        return pd.Index(pd.Categorical.from_codes(codes, levels, how["ordered"]), name=name)
    if how["form"] == "intervals":
        sides = zip(how["ends"], ("left", "right"), strict=True)
        ends = [read_ids(part, f"{key}.{end}", arrays) for part, end in sides]
        if not has_pandas:
            return objects(zip(*ends, strict=True))
        return pd.IntervalIndex.from_arrays(*ends, how["closed"], name=name)
    values = read_ids(how["values"], key, arrays)
    return _typed_index(values, name, how) if has_pandas else values


def _typed_index(values: Array, name: Any, how: Any) -> Any:
    if how["dtype"].startswith("period["):
        return pd.PeriodIndex.from_ordinals(values, freq=how["dtype"][7:-1], name=name)
    if how["zone"] is not None:
        zone = read_zone(how["zone"])
        return as_index(values, name).tz_localize("UTC").tz_convert(zone)
    untyped = pd.Index(
        values, values.dtype if values.dtype == object else None, tupleize_cols=False
    )
    try:
        return untyped.astype(how["dtype"]).rename(name)
    except TypeError, NotImplementedError:  # pandas cannot parse the name of every Arrow type.
        return untyped.rename(name)
