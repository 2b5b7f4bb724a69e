"""What a column of text or of Python objects holds: numbers, dates, or the levels of a category."""

import datetime
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from kwise._input.names import is_missing
from kwise._input.series import CellError, Coded, Measure, Measured
from kwise._typing import Array

_FEW_LEVELS = 12
_PROBES = 5000
_DIGIT = re.compile(r"\d")
_DIGITS = r"(\d{1,3}([\s.'\u2019]\d{3}|,\d{2,3})+|\d*)([.,]\d+)?([eE][-+]?\d+)?"
_WHOLE = re.compile(r"(\d{1,40})(\.0*)?")
_SIGN = r"[-+\u2212]?"
_MONEY = r"(?:[A-Z]{0,2}[$\u00a2-\u00a5\u20a0-\u20bf]|USD|EUR|GBP|CHF|CAD|AUD|INR|JPY|Rs\.?|kr\.?)"
# A plus sign before groups of digits is a phone number, and four groups with dots an address.
_NUMBER = re.compile(
    r"(?=.*\d)(?!\+\d+ \d|(\d+\.){3}\d+$)"
    rf"['(]?{_SIGN}{_MONEY}?\s?{_SIGN}{_DIGITS}\.?\s?({_MONEY}|%|-)?\)?"
)
_AMOUNT = re.compile(
    rf"([<>~\u2264\u2265]=?\s?)?{_SIGN}({_MONEY}\s?)?\d[\d,]*(\.\d+)?"
    r"(?P<unit>([^\d.-]\D{0,9}[23]?)?)"
)
_ISO_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])(-\d\d([T ].*)?)?")
_MONTH = (
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(r?uary|ch|il|e|y|ust|t|t?ember|ober)?\.?"
)
_DATE = re.compile(
    r"(\w{3,9},? )?("
    r"\d{1,2}([-/])\d{1,2}\3(\d\d){1,2}|\d\d\.\d\d\.\d\d|\d{1,2}\.\d{1,2}\.\d{4}"
    r"|\d{4}([-/.])\d{1,2}\5\d{1,2}|(0?[1-9]|1[0-2])/(19|20)\d\d|[0-3]\d/[0-3]\d"
    rf"|(\d{{1,2}}\.?[- ]?)?{_MONTH}[- ,]*\d{{2,4}}|{_MONTH} \d{{1,2}}\w{{0,2}},? \d{{4}}"
    r")([T ,].*)?",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(-?\d+ days?,? \+?)?\d{1,3}:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?", re.IGNORECASE)
_NO_VALUE = re.compile(r"\W*|n\W?[ad]\W?|nan|null|none|missing|unknown|#.*", re.IGNORECASE)


def level_key(value: Any) -> str:
    """What a level is matched by, whatever its type, letter case or surrounding spaces."""
    if isinstance(value, str):
        key = value.strip().casefold().removesuffix(" 00:00:00")
        # "007" comes back from a file as 7.
        return str(int(whole[1])) if key[:1].isdigit() and (whole := _WHOLE.fullmatch(key)) else key
    if isinstance(value, float | np.floating) and float(value).is_integer():
        value = int(value)
    return "" if is_missing(value) else str(value).casefold().removesuffix(" 00:00:00")


def _seconds_since_1970(value: Any) -> float:
    if isinstance(value, str | np.datetime64):
        text = str(value).strip().removesuffix(" UTC")
        if not _ISO_DATE.fullmatch(text):
            raise ValueError(text)
        value = datetime.datetime.fromisoformat(text if len(text) > 7 else f"{text}-01")
    if not isinstance(value, datetime.datetime):
        value = datetime.datetime.combine(value, datetime.time())
    return float((value if value.tzinfo else value.replace(tzinfo=datetime.UTC)).timestamp())


def _seconds(value: Any) -> float:
    if isinstance(value, datetime.time):
        return _seconds_since_1970(datetime.datetime.combine(datetime.date(1970, 1, 1), value))
    if not isinstance(value, datetime.timedelta | np.timedelta64):
        raise TypeError(value)
    return float(np.timedelta64(value) / np.timedelta64(1, "s"))


def _truth(value: Any) -> float:
    return float(("false", "true").index(level_key(value)))


def _number(value: Any) -> float:
    text = isinstance(value, str) and "_" not in value
    if isinstance(value, np.timedelta64) or not (
        text or isinstance(value, Real | Decimal | np.bool_)
    ):
        raise TypeError(value)
    return float(value)


_PARSERS: dict[Measure, Callable[[Any], float]] = {
    "boolean": _truth,
    "number": _number,
    "date": _seconds_since_1970,
    "duration": _seconds,
}


def _is_blank(value: Any) -> bool:
    return not value.strip() if isinstance(value, str) else is_missing(value)


def _parsed(column: Coded, kind: Measure) -> Array | int:
    """The cells as one kind, or else the code of the first that is not of it."""
    parse, values = _PARSERS[kind], []
    for code, value in enumerate(column.distinct):
        try:
            values.append(np.nan if _is_blank(value) else parse(value))
        except TypeError, ValueError:
            return code
    return np.array([*values, np.nan])[column.codes]


def _fault(column: Coded, code: int, holds: str, advice: str) -> CellError:
    cell = str(column.distinct[code])
    shown = cell if len(cell) <= 40 else f"{cell[:40]}..."
    row = int((column.codes == code).argmax())
    return CellError(f"{holds}, but row", row, f" has {shown!r}. {advice}")


def _number_advice(cell: str) -> str:
    if re.search(r"\d,\d{3}\b", cell) and not re.search(r"\d\.\d+,", cell):
        return "Convert it, or read the file with thousands=',' or decimal=',', whichever it means."
    if re.search(r"\d,\d", cell):
        return "Convert it, or read the file with decimal=','."
    if re.search(r"\d", cell) and not _NO_VALUE.fullmatch(cell):
        return "Convert it to plain numbers, or to a category if its values are labels."
    return (
        "If that marks a missing value, read the file with na_values. If the row is a header "
        "under a title, a units row or a total, skip it. If the values are labels, make the "
        "column a category."
    )


_DATE_ADVICE = "Only ISO dates (2024-01-31) are read. Convert it with its format, by to_datetime."


def _refusal(column: Coded, code: int, kind: Measure) -> CellError:
    if kind == "date" and not _DIGIT.search(str(column.distinct[code])):
        return _fault(column, code, "holds dates as text", _number_advice(""))
    if kind == "date":
        return _fault(column, code, "holds dates as text", _DATE_ADVICE)
    if kind == "duration":
        return _fault(column, code, "holds times", "Convert it to durations, by to_timedelta.")
    return _fault(column, code, "holds numbers as text", _number_advice(str(column.distinct[code])))


def as_kind(column: Coded, kind: Measure) -> Array:
    """The cells of a column that a model knows to be of this kind."""
    if kind in ("number", "boolean") and not isinstance(truths := _parsed(column, "boolean"), int):
        return truths
    kind = "number" if kind == "boolean" else kind
    if isinstance(values := _parsed(column, kind), int):
        raise _refusal(column, values, kind)
    return values


def _seeming_kind(column: Coded) -> Measure | None:
    """The kind that most cells look like, though some cannot be read as it."""
    step = len(column.distinct) // _PROBES + 1
    texts = [str(value).strip() for value in column.distinct[::step]]
    if not any(map(_DIGIT.search, texts)):
        return None
    counts = column.counts()[::step] * np.array([bool(text) for text in texts])

    def like(*patterns: re.Pattern[str]) -> Array:
        matches = [any(p.fullmatch(text) for p in patterns) for text in texts]
        return np.array(matches & (counts > 0))

    total, many = counts.sum(), np.count_nonzero(counts) > _FEW_LEVELS
    if 2 * counts[like(_DATE)].sum() > total:
        return "date"
    if many and 2 * counts[like(_CLOCK)].sum() > total:
        return "duration"
    # "12kg" and "9 g" are amounts, but "12A" and "9C" are seats.
    units = {found["unit"] for found in map(_AMOUNT.fullmatch, texts) if found} - {""}
    glued = [unit for unit in units if not unit[0].isspace()]
    measured = many and len(units) <= 5 and (len(glued) <= 1 or set(glued) <= set("kKmM"))
    numbers = like(_NUMBER, _AMOUNT) if measured else like(_NUMBER)
    words = ~numbers & ~like(_NO_VALUE) & (counts > 0)
    if not many:
        # "1", "2" and "3+" are levels. One stray word among numbers is not.
        stray = counts[words].sum() <= max(total // 50, 1) and numbers.sum() > words.sum()
        return "number" if stray else None
    # Tickets and part numbers are often digits alone, but the rest have too many forms to be slips.
    stray = words.sum() <= min(5, numbers.sum() // 3) or 10 * counts[words].sum() <= total
    return "number" if stray and numbers.any() else None


def as_measured(column: Coded) -> Measured | None:
    """None if the values are levels. Raises `CellError` if they are numbers or dates that are
    spelled in a way that could be misread."""
    failures = {}
    for kind in _PARSERS:
        if not isinstance(values := _parsed(column, kind), int):
            return Measured("number" if np.isnan(values).all() else kind, values)
        failures[kind] = values
    if seeming := _seeming_kind(column):
        raise _refusal(column, failures[seeming], seeming)
    return None


def are_remarks(column: Coded) -> bool:
    """Phrases that most rows lack. A category's levels can be phrases too, but it is filled in."""
    return is_free_text(column.distinct) and 2 * column.counts()[
        [not _is_blank(v) for v in column.distinct]
    ].sum() < len(column.codes)


def is_free_text(levels: Sequence[Any]) -> bool:
    some = levels[:: len(levels) // 200 + 1]
    return sum(word.isalpha() for level in some for word in str(level).split()) >= 3 * len(some) > 0
