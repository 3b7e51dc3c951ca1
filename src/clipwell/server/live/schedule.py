"""Refreshing what is due."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.live import checks, hosts, tiles
from clipwell.server.live.models import Live

HOSTS_AT_ONCE = 48
# Clips of a URL that would be due within this share of their interval come along.
EARLY = 0.5


def scheduled() -> QuerySet[Live]:
    return Live.objects.filter(clip__deleted=None, clip__owner__is_active=True)


def due_hosts() -> QuerySet[Live, str]:
    """Of the clips that have been due longest."""
    due = scheduled().filter(due__lte=timezone.now()).exclude(host__in=hosts.busy())
    return due.order_by("due").values_list("host", flat=True)[:1000]


def start_due() -> bool:
    _host_pool.start(due_hosts())
    return False


def refresh_now(live: Live, *, may_alert: bool = True) -> bool:
    """Check one clip, and return whether it changed. A person is waiting, so this does not wait for the host's turn."""
    if live.by_browser:
        raise InputError("your browser refreshes this clip; visit its page, or let the server check it")
    outcome = checks.refresh([live], may_alert=may_alert)
    if outcome.retry_at:
        hosts.leave_alone(live.host, outcome.retry_at)
    return bool(outcome.changed)


def _work_on(name: str, next_turn: Callable[[], bool]) -> datetime | None:
    of_host = scheduled().filter(host=name).select_related("clip__page", "clip__owner")
    while first := of_host.filter(due__lte=(now := timezone.now())).order_by("due").first():
        same = of_host.filter(url=first.url, render=first.render, due__isnull=False)
        lives = [
            each for each in same if each.due and each.due <= now + timedelta(seconds=EARLY * (each.interval or 0))
        ]
        outcome = checks.refresh(lives or [first])
        for live in (each for each in lives if each.pk in outcome.changed):
            for look in set(live.clip.tiles.values_list("look", flat=True)):  # so that no board waits for it
                tiles.render_for_owner(live.clip, look)
        if outcome.retry_at or not next_turn():
            return outcome.retry_at
    return None


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _work_on)
