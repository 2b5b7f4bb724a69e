"""What each column of a table was read as, so that new rows are read alike."""

import datetime
import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from kwise._input.names import plain
from kwise._input.series import CellError, Coded, Measure, Measured, factorized
from kwise._input.text import are_remarks, as_kind, as_measured, level_key
from kwise._typing import Array

_ENTITIES = "customer|user|client|member|account|order|product|item|employee|patient|student|sample"
_ID_NAME = re.compile(
    rf"(?i:(^|.*[\W_])id|({_ENTITIES}|invoice|row|record)[\W_]?(id|no|nr|number|key))"
    r"|.*[a-z](ID|Id)|Unnamed: 0"
)
_EPOCH = datetime.datetime(1970, 1, 1)


@dataclass(frozen=True, eq=False)
class ColumnType:
    kind: Measure | Literal["category", "ordered"] = "number"
    levels: tuple[Any, ...] = ()
    codes: tuple[int, ...] | range = ()
    """Those of the levels, as the core has them."""
    ignored: str = ""
    """Why it played no part, once that is known."""
    unseen: float = np.nan
    """The code of a level that it lacks. By default that is a missing cell."""

    @property
    def core_kind(self) -> int:
        """The core's `ColumnKind`."""
        return 2 if self.kind == "category" else 0 if self.kind in ("number", "boolean") else 1

    @property
    def is_read(self) -> bool:
        """A constant number is still read, since a row with another value is an outlier."""
        return not self.ignored or (self.ignored, self.kind) == ("constant", "number")

    def __str__(self) -> str:
        names = {"boolean": "category", "ordered": "category", "duration": "number"}
        return f"ignored: {self.ignored}" if self.ignored else names.get(self.kind, self.kind)

    def read(self, column: Measured | Coded) -> Array:
        """New cells in the core's terms."""
        if self.kind in ("category", "ordered"):
            if isinstance(column, Measured):
                column = _as_coded(column)
            codes = [self._by_key.get(level_key(value), self.unseen) for value in column.distinct]
            return np.array([*codes, np.nan])[column.codes]
        if isinstance(column, Coded):
            return as_kind(column, self.kind)
        alike = column.kind == self.kind or {column.kind, self.kind} == {"number", "boolean"}
        if not alike and (present := column.values == column.values).any():
            before = f"held {self.kind}s when the model was fitted, but row"
            raise CellError(before, int(present.argmax()), f" has a {column.kind}. Convert it.")
        return column.values

    def value(self, number: float) -> Any:
        """A number of the core's, in the caller's terms."""
        if self.kind in ("number", "boolean"):
            return number
        if np.isnan(number):
            return None
        if self.kind in ("date", "duration"):
            span = datetime.timedelta(seconds=round(number) if self.kind == "date" else number)
            return _EPOCH + span if self.kind == "date" else span
        return self.levels[self.codes.index(round(number))] if self.levels else None

    @cached_property
    def _by_key(self) -> dict[str, float]:
        return {"": np.nan} | dict(zip(map(level_key, self.levels), self.codes, strict=True))


def _as_coded(column: Measured) -> Coded:
    coded = factorized(column.values)
    return coded._replace(distinct=[_as_value(column.kind, value) for value in coded.distinct])


def _as_value(kind: Measure, number: Any) -> Any:
    return bool(number) if kind == "boolean" else ColumnType(kind).value(number)


def names_an_id(name: Hashable) -> bool:
    return isinstance(name, str) and _ID_NAME.fullmatch(name.strip()) is not None


def _as_levels(column: Coded) -> tuple[ColumnType, Array]:
    """Merges the spellings of each level, which keeps its commonest. Unless they are ordered, the
    levels are sorted, so that the order of the rows plays no part."""
    keys = list(map(level_key, column.distinct))
    spellings = dict(zip(keys, column.distinct, strict=True))
    if len(spellings) < len(keys):
        rarest_first = np.argsort(column.counts(), kind="stable").tolist()
        spellings = {keys[i]: column.distinct[i] for i in rarest_first}
    ordered = column.kind == "ordered"
    names = [key for key in (dict.fromkeys(keys) if ordered else sorted(spellings)) if key]
    places = dict(zip(names, range(len(names)), strict=True))
    codes = np.array([*(places.get(key, np.nan) for key in keys), np.nan])
    levels = tuple(spellings[key] for key in names)
    return ColumnType("ordered" if ordered else "category", levels, range(len(levels))), codes[
        column.codes
    ]


def _as_saved(level: Any) -> Any:
    level = plain(level)
    return level if isinstance(level, int | float) else str(level).strip()


def infer_type(name: Hashable, column: Measured | Coded) -> tuple[ColumnType, Array]:
    """A column's type, and its cells in the core's terms."""
    if isinstance(column, Coded) and column.kind == "objects":
        column = as_measured(column) or column
    if isinstance(column, Coded):
        if column.kind == "objects" and are_remarks(column):
            return ColumnType("category", ignored="free text"), np.full(len(column.codes), np.nan)
        return _as_levels(column)
    if column.kind == "number" and names_an_id(name):
        values = column.values
        if np.array_equal(values, np.round(values), equal_nan=True):
            return _as_levels(factorized(values))
    return ColumnType(column.kind), column.values


def with_levels(column: ColumnType, codes: Any) -> ColumnType:
    """The type with only some of its levels, in a form that can be saved."""
    kept = tuple(map(int, codes))
    return ColumnType(column.kind, tuple(_as_saved(column.levels[c]) for c in kept), kept)
