"""Filtering the library, and loading one page of it with a constant number of queries."""

from dataclasses import asdict, dataclass
from datetime import date, datetime, time, timedelta, timezone
from typing import Any, Literal

from django.db.models import Count, Max, Q, QuerySet

from clipwell.dom.sites import NO_SITE, site_of
from clipwell.server.clips import search
from clipwell.server.clips.library import parse_tags
from clipwell.server.clips.models import Clip, Tag, Version
from clipwell.server.text import storable

Kind = Literal["static", "live", "failing", "table"]
KIND_LABELS = {"static": "Not live", "live": "Live", "failing": "Live, but failing", "table": "Tables"}
KIND_CONDITIONS = {
    "static": Q(live__isnull=True),
    "live": Q(live__isnull=False),
    "failing": Q(live__status__in=["unsure", "gone", "blocked", "unreachable"]),
    "table": Q(fields__isnull=False),
}
MAX_QUERY_LENGTH = 1000
MAX_SITES = 500
MAX_UTC_OFFSET = 14 * 60
# A day at either end of the calendar cannot be converted to UTC.
FIRST_DAY = date(1, 1, 3)
LAST_DAY = date(9999, 12, 29)
# What a list reads of a clip's page and live row. The rest of those is large, or slow to decode.
RELATED_FIELDS = ["page__address", "page__requested_url", "page__site", "live__url", "live__status", "live__reason"]


@dataclass(frozen=True)
class Filters:
    """What a clip must match. The fields have the names of the web app's and the API's parameters."""

    q: str = ""
    tag: str = ""
    site: str = ""
    kind: Kind | None = None
    since: date | None = None
    until: date | None = None
    utc_offset: int = 0
    """The minutes by which the days `since` and `until` are ahead of UTC."""

    def given(self) -> dict[str, Any]:
        """Return the filters that are set, by name."""
        return {name: value for name, value in asdict(self).items() if value}


def find(clips: QuerySet[Clip], filters: Filters) -> QuerySet[Clip]:
    """Return the clips that match all of some filters, newest first."""
    has_words = search.build_condition(clips, filters.q[:MAX_QUERY_LENGTH])
    for name in parse_tags([filters.tag]):
        clips = clips.filter(pk__in=Tag.objects.filter(name=name).values("clip"))
    if filters.site:
        clips = clips.filter(indexed_site=_parse_site(filters.site))
    if filters.kind:
        clips = clips.filter(KIND_CONDITIONS[filters.kind])
    if filters.since:
        clips = clips.filter(created__gte=_start_of(filters.since, filters.utc_offset))
    if filters.until:
        clips = clips.filter(created__lt=_start_of(filters.until, filters.utc_offset) + timedelta(days=1))
    # SQLite tests the conditions in this order, and the words are the slowest.
    return clips.filter(has_words).order_by("-created", "-id")


def _parse_site(text: str) -> str:
    """Return the site of a typed domain or address. The name for pages without an address stands for itself."""
    typed = storable(text).strip()
    site = site_of(typed if "://" in typed else f"//{typed}")
    return typed if NO_SITE in (typed, site) else site


def _start_of(day: date, utc_offset: int) -> datetime:
    return datetime.combine(min(max(day, FIRST_DAY), LAST_DAY), time.min, timezone(timedelta(minutes=utc_offset)))


def load_slice(clips: QuerySet[Clip], start: int, count: int) -> tuple[list[Clip], int]:
    """Return `count` clips from `start`, with their pages and tags, and how many clips there are in all."""
    ids = list(clips.values_list("pk", flat=True)[start : start + count])
    is_last_slice = len(ids) < count and (ids or not start)
    total = start + len(ids) if is_last_slice else clips.count()
    own_fields = [field.name for field in Clip._meta.concrete_fields]
    rows = Clip.objects.select_related("page", "live").only(*own_fields, *RELATED_FIELDS).prefetch_related("tags")
    clips_by_id = rows.in_bulk(ids)
    return [clips_by_id[clip_id] for clip_id in ids if clip_id in clips_by_id], total


def load_field_names(clips: list[Clip]) -> dict[int, list[str]]:
    """Return what `pages.field_names` gives for each clip, by id, with one query at most."""
    fields_by_id = {clip.pk: clip.fields for clip in clips}
    live_ids = [clip.pk for clip in clips if hasattr(clip, "live")]
    latest_ids = Version.objects.filter(clip__in=live_ids).values("clip").annotate(latest=Max("id")).values("latest")
    fields_by_id.update(Version.objects.filter(pk__in=latest_ids, page__isnull=False).values_list("clip", "fields"))
    return {
        clip_id: [column["name"] for column in fields["columns"]] if fields else []
        for clip_id, fields in fields_by_id.items()
    }


def count_sites(clips: QuerySet[Clip]) -> list[dict[str, Any]]:
    """Return each `site` of some clips with its `count`, the most clipped first."""
    counts = clips.values_list("indexed_site").annotate(count=Count("*")).order_by("-count", "indexed_site")
    return [{"site": site, "count": count} for site, count in counts[:MAX_SITES]]
