"""Reading the time at which a bookmark was saved, as tools and spreadsheets write it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from email.utils import parsedate_to_datetime

UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# A number is the first of these that gives a plausible time. Each has its epoch, and its unit in seconds.
NUMBER_SCALES = (
    (UNIX_EPOCH, 1),
    (UNIX_EPOCH, 1e-3),
    (UNIX_EPOCH, 1e-6),  # Firefox
    (datetime(1601, 1, 1, tzinfo=UTC), 1e-6),  # Chrome
    (datetime(1899, 12, 30), 86400),  # spreadsheets
)
FIRST_YEAR = 1990
# A date with no time gets this one, in UTC. It is then the same day from Hawaii to New Zealand.
DEFAULT_TIME = time(10)
GROUPED_NUMBER = re.compile(r"\d{1,3}(?:[,.'’\s]\d{3}){2,}")
NUMERIC_DATE = re.compile(r"(\d{1,4})([./-])(\d{1,2})\2(\d{1,4})(?:,? (\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?)?", re.I)
NAMED_MONTHS = ("%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y", "%d-%b-%y", "%d-%b-%Y")


def parse_date(text: str, *, is_day_first: bool | None = None) -> datetime | None:
    """Return a time in the past, or None. A date such as 01/02/2024 is read only if its order is given."""
    text = text.strip()
    if GROUPED_NUMBER.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if match := NUMERIC_DATE.fullmatch(text):
        candidates = _read_numeric_date(match, is_day_first)
    elif re.fullmatch(r"(?!\d{8}$)\d{1,18}(?:[.,]\d+)?", text):
        candidates = _read_number(float(text.replace(",", ".")))
    else:
        candidates = _read_spelled_date(text)
    latest = datetime.now(UTC) + timedelta(days=1)
    aware = map(_with_time_zone, candidates)
    return next((each for each in aware if each.year >= FIRST_YEAR and each < latest), None)


def find_date_order(texts: Iterable[str]) -> bool | None:
    """Return whether a column's dates have the day first, or None unless they show just one order."""
    orders = set()
    for text in texts:
        match = NUMERIC_DATE.fullmatch(text.strip())
        if match and len(match[1]) <= 2 and max(int(match[1]), int(match[3])) > 12:
            orders.add(int(match[1]) > 12)
    return orders.pop() if len(orders) == 1 else None


def _with_time_zone(moment: datetime) -> datetime:
    """Return a time with no zone as UTC. Midnight with no zone stands for a date alone."""
    if moment.tzinfo:
        return moment
    time_of_day = DEFAULT_TIME if moment.time() == time.min else moment.time()
    return datetime.combine(moment.date(), time_of_day, UTC)


def _read_number(number: float) -> list[datetime]:
    times = []
    for epoch, unit in NUMBER_SCALES:
        with suppress(OverflowError):
            times.append(epoch + timedelta(seconds=round(number * unit)))
    return times


def _read_numeric_date(match: re.Match[str], is_day_first: bool | None) -> list[datetime]:
    first, separator, second, last, hour, minute, seconds, half_of_day = match.groups()
    if len(first) == 4:
        year, month, day = first, second, last
    elif separator == "." or int(first) > 12 or first == second or (is_day_first and int(second) <= 12):
        day, month, year = first, second, last
    elif is_day_first is False or int(second) > 12:
        month, day, year = first, second, last
    else:
        return []
    hours = int(hour or 0)
    if half_of_day:
        hours = hours % 12 + (12 if half_of_day.lower() == "pm" else 0)
    try:
        date = datetime.strptime(f"{year} {month} {day}", "%y %m %d" if len(year) == 2 else "%Y %m %d")
        return [datetime.combine(date, time(hours, int(minute or 0), int(seconds or 0)))]
    except ValueError:
        return []


def _read_spelled_date(text: str) -> list[datetime]:
    with suppress(ValueError):
        return [datetime.fromisoformat(text.removesuffix(" UTC"))]
    for pattern in NAMED_MONTHS:
        with suppress(ValueError):
            return [datetime.strptime(text, pattern)]
    with suppress(ValueError, OverflowError):
        return [parsedate_to_datetime(text)]
    return []
