"""Acting on many watches at once. Each function returns how many it has acted on."""

from collections.abc import Iterator
from typing import Any, Literal

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.clips import library, search
from clipwell.server.clips.models import Clip, Tag
from clipwell.server.live import outcomes, service, validation, versions
from clipwell.server.live.models import Live

Action = Literal["pause", "resume", "check", "seen", "interval", "tag", "untag", "alert", "no-alert", "digest"]
# How many watches one transaction changes. Other writers wait for it.
BATCH_SIZE = 200
SCHEDULE_FIELDS = "interval paused_interval by_browser checked check_days check_from check_until time_zone".split()


def apply(
    lives: QuerySet[Live],
    action: Action,
    *,
    interval: int | None = None,
    tag: str = "",
    digest_time: str = "",
    time_zone: str = "",
) -> int:
    """Do an action to some watches of one account. Each option belongs to the action that it is named after."""
    match action:
        case "pause":
            return _pause(lives)
        case "resume":
            return _resume(lives)
        case "check":
            return lives.filter(by_browser=False).update(due=timezone.now())
        case "seen":
            return lives.update(unseen_changes=0)
        case "interval" if interval is None:
            raise InputError("choose how often to check")
        case "interval":
            return _set_interval(lives, validation.clean_settings({"interval": interval})["interval"])
        case "tag" | "untag":
            return _change_tags(lives, library.parse_tags([tag]), is_adding=action == "tag")
        case "alert" | "no-alert":
            return _update(lives, on_change=action == "alert")
        case "digest":
            return _set_digest(lives, digest_time, time_zone)


def _update(lives: QuerySet[Live], **changes: Any) -> int:
    return lives.update(**changes, revision=F("revision") + 1)


def _pause(lives: QuerySet[Live]) -> int:
    scheduled = lives.filter(interval__isnull=False)
    holding_alerts = [live for live in scheduled.only("alert_state") if live.is_damped]
    count = _update(scheduled, paused_interval=F("interval"), interval=None, due=None)
    for live in holding_alerts:
        outcomes.release_held_alert(live)
    return count


def _resume(lives: QuerySet[Live]) -> int:
    paused = lives.filter(interval=None)
    if owner_id := paused.values_list("clip__owner", flat=True).first():
        validation.check_quota(owner_id, paused.count())
    return _schedule(paused, None)


def _set_interval(lives: QuerySet[Live], interval: int) -> int:
    """Give watches an interval. A paused one stays paused, and resumes at that interval."""
    paused_count = lives.filter(interval=None).update(paused_interval=interval)
    return paused_count + _schedule(lives.filter(interval__isnull=False), interval)


def _schedule(lives: QuerySet[Live], interval: int | None) -> int:
    """Check watches at an interval, or without one at that which each had before it was paused."""
    count = 0
    for batch in _in_batches(lives):
        with transaction.atomic():
            for live in batch.select_for_update().only(*SCHEDULE_FIELDS):
                live.interval = interval or live.paused_interval or service.DEFAULT_INTERVAL
                due = live.due_after(live.checked or timezone.now())
                count += _update(Live.objects.filter(pk=live.pk), interval=live.interval, due=due)
    return count


def _change_tags(lives: QuerySet[Live], names: list[str], *, is_adding: bool) -> int:
    if not names:
        raise InputError("type a tag first")
    count = 0
    for batch in _in_batches(lives):
        with transaction.atomic():
            for clip in Clip.objects.filter(pk__in=batch.values("pk")).select_for_update():
                old_names = set(clip.tags.values_list("name", flat=True))
                new_names = library.parse_tags(old_names | set(names) if is_adding else old_names - set(names))
                if set(new_names) == old_names:
                    continue
                clip.tags.all().delete()
                Tag.objects.bulk_create(Tag(clip=clip, owner_id=clip.owner_id, name=name) for name in new_names)
                search.index(clip, versions.newest_first(clip).values_list("text", flat=True)[0])
                count += 1
    return count


def _set_digest(lives: QuerySet[Live], digest_time: str, time_zone: str) -> int:
    """A watch whose checks are limited to certain hours keeps its time zone."""
    changes = validation.clean_settings({"digest_time": digest_time, "time_zone": time_zone})
    if time_zone:
        lives.filter(Q(check_days=[], check_from="", check_until="")).update(time_zone=changes["time_zone"])
    return _update(lives, digest_time=changes["digest_time"])


def _in_batches(lives: QuerySet[Live]) -> Iterator[QuerySet[Live]]:
    ids = list(lives.order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH_SIZE):
        yield Live.objects.filter(pk__in=ids[start : start + BATCH_SIZE])
