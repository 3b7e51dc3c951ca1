"""The list of an account's watches. It takes the same few queries however many there are, and reads no page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from django.db.models import Case, Exists, F, Min, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.fields.json import KeyTransform
from django.db.models.functions import Left, Lower
from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.clips import library, search
from clipwell.server.clips.models import Clip, Tag, Version
from clipwell.server.live.models import Live

Show = Literal["all", "broken", "unseen", "paused"]
Sort = Literal["attention", "changed", "title", "site", "added"]

IS_BROKEN = ~Q(status="found")
IS_PAUSED = Q(interval=None, by_browser=False)
FILTERS: dict[Show, Q] = {"all": Q(), "broken": IS_BROKEN, "unseen": Q(unseen_changes__gt=0), "paused": IS_PAUSED}
URGENCY = Case(When(IS_BROKEN, then=Value(0)), When(FILTERS["unseen"], then=Value(1)), default=Value(2))
TITLE = Subquery(Clip.objects.filter(pk=OuterRef("pk")).values(folded=Lower("title")))
ORDERS: dict[Sort, tuple[Any, ...]] = {
    "attention": (URGENCY, "-changed"),
    "changed": ("-changed",),
    "title": (TITLE.asc(),),
    "site": ("host",),
    "added": (),
}
TREND_LENGTH = 12
MAX_VALUE = 120
# A change is looked for in this many characters of a text.
MAX_COMPARED = 4000
# A watch is late when its check has been due for this long, as when no worker runs.
LATE_AFTER = timedelta(minutes=30)


@dataclass(frozen=True)
class LastChange:
    """The first line that the latest version has lost, and the first that it has gained. Either may be empty."""

    removed: str
    added: str


@dataclass(frozen=True)
class WatchSummary:
    id: int
    title: str
    url: str
    host: str
    tags: list[str]
    status: str
    reason: str
    interval: int | None
    by_browser: bool
    is_late: bool
    checked: datetime | None
    unseen_changes: int
    last_good_value: str
    """The start of its latest version, on one line."""
    last_changed: datetime
    change: LastChange | None
    """None if no check has found a change since it was picked."""
    trend: list[float]
    """Its latest numbers in the present unit, oldest first."""

    @property
    def value(self) -> str | None:
        """What it shows now, or None if the last check did not find it."""
        return self.last_good_value if self.status == "found" else None


class _RecentVersion(NamedTuple):
    pk: int
    picked: bool
    number: float | None
    unit: str | None


def find(clips: QuerySet[Clip], query: str = "", tag: str = "") -> QuerySet[Live]:
    """Return the watches among some clips that match a search and have a tag."""
    # Not a join, by which SQLite would go through all of a library's clips.
    lives = Live.objects.filter(Exists(clips.filter(pk=OuterRef("pk"))))
    for name in library.parse_tags([tag]):
        lives = lives.filter(Exists(Tag.objects.filter(clip=OuterRef("pk"), name=name)))
    if query.strip():
        lives = lives.filter(search.build_condition(clips, query))  # a watch has its clip's primary key
    return lives


def list_ids(lives: QuerySet[Live], sort: Sort) -> dict[Show, list[int]]:
    """Return the sorted ids of the watches that each of `FILTERS` leaves. One pass gives the list and every count."""
    shows: list[Show] = ["broken", "unseen", "paused"]
    flags = [Case(When(FILTERS[show], then=Value(1))) for show in shows]
    rows = list(lives.order_by(*ORDERS[sort], "-pk").values_list("pk", *flags))
    ids: dict[Show, list[int]] = {"all": [row[0] for row in rows]}
    for column, show in enumerate(shows, 1):
        ids[show] = [row[0] for row in rows if row[column]]
    return ids


def tags_of(account: Account) -> list[str]:
    """Return the tags that an account's watches have. For each tag, the search ends at its first watch."""
    own_tags = Tag.objects.filter(owner=account)
    on_watches = own_tags.filter(
        Exists(Live.objects.filter(pk=OuterRef("clip"))),
        Exists(Clip.objects.filter(pk=OuterRef("clip"), deleted=None)),
        name=OuterRef("name"),
    )
    first_of_each = own_tags.values("name").annotate(first=Min("pk")).values("first").order_by()
    return list(Tag.objects.filter(Exists(on_watches), pk__in=first_of_each).values_list("name", flat=True))


def summarize(ids: list[int]) -> list[WatchSummary]:
    version_ids = Version.objects.filter(clip=OuterRef("pk")).order_by("-id").values("id")
    rows = Live.objects.filter(pk__in=ids).values(
        *"pk url host status reason interval by_browser checked due unseen_changes".split(),
        title=F("clip__title"),
        trend_start=Subquery(version_ids[TREND_LENGTH - 1 : TREND_LENGTH]),
    )
    rows_by_id = {row["pk"]: row for row in rows}
    recent = _load_recent_versions({pk: row["trend_start"] for pk, row in rows_by_id.items()})
    last_two = Version.objects.filter(pk__in=[version.pk for each in recent.values() for version in each[:2]])
    texts = {row["pk"]: row for row in last_two.values("pk", "created", start=Left("text", MAX_COMPARED))}
    tags = defaultdict(list)
    for clip_id, name in Tag.objects.filter(clip__in=ids).values_list("clip", "name"):
        tags[clip_id].append(name)
    # A watch may have been erased between two of the queries.
    present_ids = [pk for pk in ids if recent[pk] and recent[pk][0].pk in texts]
    return [_build_summary(rows_by_id[pk], recent[pk], texts, tags[pk]) for pk in present_ids]


def mark_seen(live: Live) -> None:
    """Note that its owner has seen a watch's changes, unless another has come since `live` was read."""
    if live.unseen_changes:
        Live.objects.filter(pk=live.pk, changed=live.changed).update(unseen_changes=0)


def is_late(due: datetime | None) -> bool:
    return due is not None and timezone.now() - due > LATE_AFTER


def _load_recent_versions(first_id_by_clip: dict[int, int | None]) -> dict[int, list[_RecentVersion]]:
    """Return each clip's versions from the given one on, newest first."""
    wanted = [Q(clip=pk, pk__gte=first) for pk, first in first_id_by_clip.items() if first]
    wanted.append(Q(clip__in=[pk for pk, first in first_id_by_clip.items() if not first]))
    # The snapshot of a long text is large, and has no amount.
    amount = Case(When(number__isnull=False, then=KeyTransform("amount", "snapshot")))
    rows = Version.objects.filter(Q(*wanted, _connector=Q.OR)).values_list("pk", "clip", "picked", "number", amount)
    recent = defaultdict(list)
    for pk, clip_id, picked, number, stored_amount in sorted(rows, reverse=True):
        recent[clip_id].append(_RecentVersion(pk, picked, number, stored_amount[1] if stored_amount else None))
    return recent


def _build_summary(
    row: dict[str, Any], recent: list[_RecentVersion], texts: dict[int, Any], tags: list[str]
) -> WatchSummary:
    latest = texts[recent[0].pk]
    before = texts.get(recent[1].pk) if len(recent) > 1 and not recent[0].picked else None
    return WatchSummary(
        id=row["pk"],
        title=row["title"],
        url=row["url"],
        host=row["host"],
        tags=tags,
        status=row["status"],
        reason=row["reason"],
        interval=row["interval"],
        by_browser=row["by_browser"],
        is_late=is_late(row["due"]),
        checked=row["checked"],
        unseen_changes=row["unseen_changes"],
        last_good_value=_shorten(" · ".join(filter(None, latest["start"][: 2 * MAX_VALUE].splitlines()))),
        last_changed=latest["created"],
        change=_find_change(before["start"], latest["start"]) if before else None,
        trend=_find_trend(recent),
    )


def _find_change(old_text: str, new_text: str) -> LastChange:
    old_lines = old_text.splitlines()
    new_lines = new_text.splitlines()
    if max(len(old_text), len(new_text)) >= MAX_COMPARED:
        # A line near the cut may only have moved past it.
        return LastChange(
            _first_missing(old_text[: MAX_COMPARED // 2].splitlines()[:-1], new_lines),
            _first_missing(new_text[: MAX_COMPARED // 2].splitlines()[:-1], old_lines),
        )
    return LastChange(_first_missing(old_lines, new_lines), _first_missing(new_lines, old_lines))


def _first_missing(lines: list[str], other_lines: list[str]) -> str:
    known = set(other_lines)
    return _shorten(next((line for line in lines if line.strip() and line not in known), ""))


def _find_trend(recent: Sequence[_RecentVersion]) -> list[float]:
    """Return the numbers that can be compared with the latest: those of the same pick, in the same unit."""
    latest = recent[0]
    if latest.number is None:
        return []
    numbers = []
    for version in takewhile(lambda each: each.unit in (None, latest.unit), recent):
        if version.number is not None:
            numbers.append(version.number)
        if version.picked:
            break
    return numbers[::-1]


def _shorten(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= MAX_VALUE else f"{text[:MAX_VALUE].rstrip()}…"
