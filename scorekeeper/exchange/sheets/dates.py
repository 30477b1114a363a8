"""Dates and times as people write them into sheets."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from ...rules.messages import Refusal, excerpt
from ..limits import YEARS
from ..words import BY_LANGUAGE, any_of, spellings
from .answers import DateOrder
from .cells import is_plain_score

_MONTHS = [
    spellings(each["dates"]["months"][index] for each in BY_LANGUAGE.values())
    for index in range(12)
]
_WEEKDAY = re.compile(rf"^{any_of('dates', 'weekdays')}\b[.,\s]*")
_FILLER = re.compile(rf"(?:^|(?<= )){any_of('dates', 'fillers')} (?=\w)")
_STAMP = re.compile(rf"\b{any_of('dates', 'stamps')}\b", re.IGNORECASE)
_CLOCK = re.compile(
    r"(?:^|(?<=\d)t|[,\s]+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?"
    r" ?([ap]m)?(?: ?(?:uhr|h))? ?(z|utc|[+-]\d\d(?::?\d\d)?)?$"
)
_HOUR = re.compile(r"(\d\d?)(?:\.(\d\d))? ?(uhr|h|[ap]m)|(\d\d?)\.(\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})(\d\d)(\d\d)")
_GERMAN = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4}|\d\d)")
_EITHER_ORDER = re.compile(r"(\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d)")
_TWO_NUMBERS = re.compile(r"(\d\d?)[-/](\d\d?)(?:[-/](?:\d{4}|\d\d))?")
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º)?", r"(?P<month>[^\W\d]{3,10})"
_NAMED = [
    re.compile(rf"{first}[-./ ]*{second}[-.,/ ]+(?P<year>\d{{4}}|\d\d)")
    for first, second in ((_DAY, _MONTH), (_MONTH, _DAY))
]
_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,](\d+))?")
_FRACTION = re.compile(r"0[.,](\d{3,})")
_SERIAL_ZERO = date(1899, 12, 30)
_LONGEST = 60
_MOST_WORDS = 7
_LEAP_YEAR = 2000
_HALF_A_YEAR, _TEN_MONTHS = timedelta(days=183), timedelta(days=304)


def looks_like_date(text: str) -> bool:
    for order in DateOrder:
        with suppress(Refusal):
            read_date(text, order)
            return True
    return False


def looks_like_day(text: str) -> bool:
    """Also without a year. “6.3” could be a score, so only its heading makes that a day."""
    if text.isalpha() or not text or is_plain_score(text):
        return len(text) > 4 and looks_like_date(text)
    return looks_like_date(text) or _lacks_only_the_year(_CLOCK.sub("", _tidy(text)))


def day_in_title(title: str) -> str:
    """The words that give a day in a title such as “UNO night 03.10.2026”, if any do."""
    if _STAMP.search(title[:100]):
        return ""
    words = re.findall(r"[^\s()\[\]_]+", title[:100]) if any(map(str.isdigit, title[:100])) else []
    for count in range(min(len(words), _MOST_WORDS), 0, -1):
        for first in range(len(words) - count + 1):
            text = " ".join(words[first : first + count]).strip(":,–-")
            # Among other words, “1/2” and a bare number are seldom days.
            is_vague = count < len(words) and re.fullmatch(r"\d+([-/]\d+)?", text)
            if not is_vague and looks_like_day(text):
                return text
    return ""


def looks_like_time(text: str) -> bool:
    with suppress(Refusal):
        return ":" in text and read_time(text) is not None
    return False


class Calendar:
    """Reads a sheet's dates in their order. `year` is that of the first one that has none."""

    def __init__(self, dates: Iterable[str], order: DateOrder | None, year: int | None) -> None:
        self.order, self.year = order or _order_shown_by(dates), year
        self.last: date | None = None

    def read(self, typed: str) -> tuple[date, time | None]:
        if self.year is not None and _lacks_only_the_year(_CLOCK.sub("", _tidy(typed))):
            day = read_date(typed, self.order, _LEAP_YEAR)[0]
            # From December to January is a new year, and the other way round the old one.
            step = day - (self.last or day)
            self.year += (step < -_HALF_A_YEAR) - (step > _TEN_MONTHS)
            self.last = day
        return read_date(typed, self.order, self.year)


def _order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """One 25/03/2026 settles every 06/03/2026 in its column."""
    for text in texts:
        if match := _TWO_NUMBERS.fullmatch(_CLOCK.sub("", _tidy(text))):
            if int(match[1]) > 12:
                return DateOrder.DAY_FIRST
            if int(match[2]) > 12:
                return DateOrder.MONTH_FIRST
    return None


def read_date(
    typed: str, order: DateOrder | None, year: int | None = None
) -> tuple[date, time | None]:
    """Midnight counts as no time: it is how spreadsheet programs write a bare day."""
    text = _tidy(typed)
    with suppress(ValueError):
        if serial := _SERIAL.fullmatch(text):
            day, clock = _SERIAL_ZERO + timedelta(int(serial[1])), _part_of_day(serial[2] or "0")
        else:
            match = _CLOCK.search(text)
            text = text[: match.start()] if match else text
            day = _day_in(text, order, year, typed)
            clock = _clock(match) if match else time()
        if day.year in YEARS:
            return day, clock if clock.replace(tzinfo=None) != time() else None
    raise Refusal(
        "“%(text)s” is not a date. Write it like 2026-03-06 or 06.03.2026.", text=excerpt(typed)
    )


def _day_in(text: str, order: DateOrder | None, year: int | None, typed: str) -> date:
    with suppress(ValueError):
        return _day(text, order)
    if not _lacks_only_the_year(text):
        raise ValueError(text)
    if year is None:
        raise Refusal(
            "“%(text)s” has no year. Say in which year the sheet begins.",
            field="year",
            text=excerpt(typed),
        )
    return _day(_with_year(text, year), order)


def _lacks_only_the_year(text: str) -> bool:
    """Spreadsheet programs show a day typed as 6.3. like “06. Mär”, and write that into a CSV."""
    for order in DateOrder:
        with suppress(ValueError):
            return bool(_day(_with_year(text, _LEAP_YEAR), order))
    return False


def _with_year(text: str, year: int) -> str:
    return f"{text.rstrip('.')}{'/' if _TWO_NUMBERS.fullmatch(text) else '.'}{year:04}"


def read_time(typed: str) -> time:
    text = _tidy(typed)
    with suppress(ValueError):
        if hour := _HOUR.fullmatch(text):
            text = f"{hour[1] or hour[4]}:{hour[2] or hour[5] or '00'} {hour[3] or ''}".strip()
        if match := _CLOCK.search(text):
            return _clock(match)
        if fraction := _FRACTION.fullmatch(text):
            return _part_of_day(fraction[1])
    raise Refusal("“%(text)s” is not a time. Write it like 20:15.", text=excerpt(typed))


def _tidy(typed: str) -> str:
    text = " ".join(typed[:_LONGEST].casefold().removeprefix("'").split())
    return _FILLER.sub("", _WEEKDAY.sub("", text))


def _day(text: str, order: DateOrder | None) -> date:
    if match := _YEAR_FIRST.fullmatch(text):
        return date(*(int(part) for part in match.groups() if part))
    if match := _GERMAN.fullmatch(text):
        return date(_year(match[3]), int(match[2]), int(match[1]))
    if match := _EITHER_ORDER.fullmatch(text):
        first, second = int(match[1]), int(match[2])
        if order is None and first != second:
            raise Refusal(
                "“%(text)s” has two readings. Say whether the day or the month comes first.",
                field="dates",
                text=text,
            )
        day, month = (second, first) if order is DateOrder.MONTH_FIRST else (first, second)
        return date(_year(match[3]), month, day)
    for match in filter(None, (pattern.fullmatch(text) for pattern in _NAMED)):
        for month, names in enumerate(_MONTHS, 1):
            if any(name.startswith(match["month"]) for name in names):
                return date(_year(match["year"]), month, int(match["day"]))
    raise ValueError(text)


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (1900 if year >= 70 else 2000)


def _clock(match: re.Match[str]) -> time:
    hour, minute, second, half, offset = match.groups()
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    zone = "Z" if offset in ("z", "utc") else offset or ""
    return time.fromisoformat(f"{hours:02}:{minute}:{second or '00'}{zone}")


def _part_of_day(decimals: str) -> time:
    seconds = min(round(float(f"0.{decimals}") * 86_400), 86_399)
    return (datetime.min + timedelta(seconds=seconds)).time()  # noqa: DTZ901
