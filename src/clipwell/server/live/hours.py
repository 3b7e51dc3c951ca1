"""Times of day in a person's time zone: the hours in which a watch is checked, and when its digest is sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY_NAMES = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class CheckHours:
    """When checks may run. Hours that pass midnight belong to the day on which they start."""

    days: Sequence[int] = ()
    """Monday is 0. None at all means every day."""
    start: str = ""
    """As in "09:00". Empty is midnight, as it is for `end`."""
    end: str = ""
    time_zone: str = "UTC"

    @property
    def is_limited(self) -> bool:
        return bool(self.days or self.start or self.end)

    def next_allowed(self, moment: datetime) -> datetime:
        """Return `moment` if a check may run then, or else the first time after it when one may."""
        if not self.is_limited:
            return moment
        return next(max(start, moment) for start, end in self._periods_around(moment) if moment < end)

    def allows(self, moment: datetime) -> bool:
        return self.next_allowed(moment) == moment

    def describe(self) -> str:
        """Return the limits in words, as in "Sat, Sun, 09:00 to 17:00 (Europe/Berlin)"."""
        parts = [DAY_NAMES[day] for day in self.days]
        if self.start or self.end:
            parts.append(f"{self.start or '00:00'} to {self.end or '24:00'}")
        return f"{', '.join(parts)} ({self.time_zone})" if parts else ""

    def _periods_around(self, moment: datetime) -> Iterator[tuple[datetime, datetime]]:
        """Yield the start and end of each allowed period, from the day before `moment` on."""
        zone = ZoneInfo(self.time_zone)
        start = self.start or "00:00"
        end = self.end or "00:00"
        day = moment.astimezone(zone).date() - ONE_DAY
        while True:
            if not self.days or day.weekday() in self.days:
                last_day = day if start < end else day + ONE_DAY
                yield _to_utc(day, start, zone), _to_utc(last_day, end, zone)
            day += ONE_DAY


def next_time_of_day(moment: datetime, time_of_day: str, time_zone: str) -> datetime:
    """Return the first time after `moment` at which a zone's clocks show a time such as "08:00"."""
    zone = ZoneInfo(time_zone)
    today = moment.astimezone(zone).date()
    todays = _to_utc(today, time_of_day, zone)
    return todays if todays > moment else _to_utc(today + ONE_DAY, time_of_day, zone)


def _to_utc(day: date, time_of_day: str, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.fromisoformat(time_of_day), zone).astimezone(UTC)
