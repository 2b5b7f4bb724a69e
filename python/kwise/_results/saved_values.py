"""Single ids and time zones as JSON."""

import datetime
import decimal
import json
import pathlib
import uuid
import zoneinfo
from collections.abc import Callable
from typing import Any

import numpy as np
lazy import pandas as pd

from kwise._input.frames import is_pandas
from kwise._input.names import plain
from kwise._typing import Array

_MICROSECOND = datetime.timedelta(microseconds=1)


def _write_numpy_time(value: Any) -> list[Any]:
    return [value.dtype.str, int(value.astype(np.int64))]


def _read_numpy_time(parts: list[Any]) -> Any:
    return np.array(parts[1], np.int64).astype(parts[0])[()]


def _read_timestamp(parts: list[Any]) -> Any:
    instant = pd.Timestamp(_read_numpy_time(parts[0]))
    return (
        instant if parts[1] is None else instant.tz_localize("UTC").tz_convert(read_zone(parts[1]))
    )


def _write_timestamp(value: Any) -> list[Any]:
    zone = value.tzinfo and write_zone(value.tzinfo)
    return [_write_numpy_time(value.to_datetime64()), zone]


# A type, or the name of one in pandas; then how to write and read it. Subclasses come first.
_TAGGED: dict[str, tuple[Any, Callable[[Any], Any], Callable[[Any], Any]]] = {
    "missing time": ("api.typing.NaTType", str, lambda _: pd.NaT),
    "missing": ("api.typing.NAType", str, lambda _: pd.NA),
    "timestamp": ("Timestamp", _write_timestamp, _read_timestamp),
    "duration": (
        "Timedelta",
        lambda value: _write_numpy_time(value.to_timedelta64()),
        lambda parts: pd.Timedelta(_read_numpy_time(parts)),
    ),
    "period": (
        "Period",
        lambda value: [value.ordinal, value.freqstr],
        lambda parts: pd.Period(ordinal=parts[0], freq=parts[1]),
    ),
    "interval": (
        "Interval",
        lambda value: to_json((value.left, value.right, value.closed)),
        lambda parts: pd.Interval(*from_json(parts)),
    ),
    "numpy time": (np.datetime64 | np.timedelta64, _write_numpy_time, _read_numpy_time),
    "datetime": (datetime.datetime, datetime.datetime.isoformat, datetime.datetime.fromisoformat),
    "date": (datetime.date, datetime.date.isoformat, datetime.date.fromisoformat),
    "time": (datetime.time, datetime.time.isoformat, datetime.time.fromisoformat),
    "timedelta": (datetime.timedelta, lambda value: value // _MICROSECOND, _MICROSECOND.__mul__),
    "path": (pathlib.PurePath, str, pathlib.Path),
    "uuid": (uuid.UUID, str, uuid.UUID),
    "decimal": (decimal.Decimal, str, decimal.Decimal),
    "complex": (complex, str, complex),
    "bytes": (bytes, bytes.hex, bytes.fromhex),
}


def to_json(value: Any) -> Any:
    value = plain(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    for tag, (kind, write, _) in _TAGGED.items():
        if is_pandas(value, kind) if isinstance(kind, str) else isinstance(value, kind):
            return {tag: write(value)}
    raise TypeError(
        f"The id {value!r} is of type {type(value).__name__}, which cannot be saved. "
        "Use strings, numbers, dates or tuples of them as ids and column names."
    )


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(from_json, value))
    if isinstance(value, dict):
        ((tag, content),) = value.items()
        return _TAGGED[tag][2](content)
    return value


def write_zone(zone: datetime.tzinfo) -> Any:
    """The zone's IANA name, or its fixed offset and name. A zone with neither becomes UTC."""
    path = str(getattr(zone, "_filename", ""))  # dateutil keeps the name nowhere else.
    name = getattr(zone, "key", None) or getattr(zone, "zone", None) or path.split("zoneinfo/")[-1]
    if name and not name.startswith("/"):
        return name
    offset = zone.utcoffset(None)
    return "UTC" if offset is None else [offset // _MICROSECOND, zone.tzname(None)]


def read_zone(zone: Any) -> Any:
    """Where a name is unknown to this system, the same instants are shown in UTC."""
    if isinstance(zone, list):
        unnamed = datetime.timezone(zone[0] * _MICROSECOND)
        named = zone[1] not in (None, unnamed.tzname(None))
        return datetime.timezone(zone[0] * _MICROSECOND, zone[1]) if named else unnamed
    try:
        return pd.DatetimeTZDtype(tz=zone).tz
    except TypeError, ValueError, OSError, zoneinfo.ZoneInfoNotFoundError:
        return datetime.UTC


def pack_json(value: Any) -> Array:
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def unpack_json(packed: Array) -> Any:
    return json.loads(packed.tobytes())
