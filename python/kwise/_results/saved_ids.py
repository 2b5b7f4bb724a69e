"""Row and column ids as arrays and JSON, so that a saved file needs no pickle."""

import datetime
import decimal
import importlib.util
import json
import uuid
from collections.abc import Callable
from typing import Any

import numpy as np

from kwise._input.names import is_pandas, objects, plain
from kwise._typing import Array, State

_AS_TEXT: dict[str, tuple[type, Callable[[Any], str], Callable[[str], Any]]] = {
    "datetime": (
        datetime.datetime,
        lambda value: value.isoformat(),
        datetime.datetime.fromisoformat,
    ),
    "date": (datetime.date, datetime.date.isoformat, datetime.date.fromisoformat),
    "time": (datetime.time, datetime.time.isoformat, datetime.time.fromisoformat),
    "uuid": (uuid.UUID, str, uuid.UUID),
    "decimal": (decimal.Decimal, str, decimal.Decimal),
    "bytes": (bytes, bytes.hex, bytes.fromhex),
}


def to_json(value: Any) -> Any:
    value = plain(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    for tag, (kind, write, _) in _AS_TEXT.items():
        if isinstance(value, kind):
            return {tag: write(value)}
    if is_pandas(value, "api.typing.NAType"):
        return None
    raise TypeError(
        f"The id {value!r} is of type {type(value).__name__}, which cannot be saved. "
        "Use strings, numbers, dates or tuples of them as ids and column names."
    )


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(from_json, value))
    if isinstance(value, dict):
        ((tag, text),) = value.items()
        return _AS_TEXT[tag][2](text)
    return value


def pack_json(value: Any) -> Array:
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def unpack_json(packed: Array) -> Any:
    return json.loads(packed.tobytes())


def write_ids(ids: Any, key: str, arrays: State) -> Any:
    """Puts a tuple, array or pandas index into `arrays`, and returns how to read it back."""
    if ids is None or isinstance(ids, tuple):
        return {"form": "value", "value": to_json(ids)}
    if isinstance(ids, np.ndarray):
        is_plain = ids.dtype.kind in "biufmMSU"
        arrays[key] = ids if is_plain else pack_json([to_json(item) for item in ids])
        return {"form": "array" if is_plain else "objects"}
    if is_pandas(ids, "MultiIndex"):
        levels = [
            write_ids(ids.get_level_values(i), f"{key}.{i}", arrays) for i in range(ids.nlevels)
        ]
        return {"form": "levels", "levels": levels}
    zone = getattr(ids, "tz", None)
    if is_pandas(ids, "PeriodIndex"):
        values = ids.asi8
    else:
        values = np.asarray(ids if zone is None else ids.tz_convert(None))
    return {
        "form": "index",
        "values": write_ids(values, key, arrays),
        "name": to_json(ids.name),
        "dtype": str(ids.dtype),
        "zone": None if zone is None else str(zone),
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
        case "levels":
            levels = [
                read_ids(level, f"{key}.{i}", arrays) for i, level in enumerate(how["levels"])
            ]
            if importlib.util.find_spec("pandas") is None:
                return objects(zip(*levels, strict=True))
            return importlib.import_module("pandas").MultiIndex.from_arrays(levels)
    values = read_ids(how["values"], key, arrays)
    return values if importlib.util.find_spec("pandas") is None else _as_index(values, how)


def _as_index(values: Array, how: Any) -> Any:
    import pandas as pd

    name = from_json(how["name"])
    if how["dtype"].startswith("period["):
        return pd.PeriodIndex.from_ordinals(values, freq=how["dtype"][7:-1], name=name)
    index = pd.Index(values, name=name, tupleize_cols=False)
    if how["zone"] is not None:
        return index.tz_localize("UTC").tz_convert(how["zone"])
    return index.astype(how["dtype"])
