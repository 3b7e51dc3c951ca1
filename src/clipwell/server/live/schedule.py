"""Refreshing what is due."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.live import checks, hosts, tiles
from clipwell.server.live.models import Live

HOSTS_AT_ONCE = 48
# Other clips of a URL share its fetch if they would be due within this share of their interval.
EARLY_SHARE = 0.5


def active_live_clips() -> QuerySet[Live]:
    """Return the live clips that are not deleted, and whose accounts are not disabled."""
    return Live.objects.filter(clip__deleted=None, clip__owner__is_active=True)


def due_hosts() -> QuerySet[Live, str]:
    """Return the free hosts of the clips that have been due longest. A host may come several times."""
    due = active_live_clips().filter(due__lte=timezone.now()).exclude(host__in=hosts.busy_hosts())
    return due.order_by("due").values_list("host", flat=True)[:1000]


def start_due() -> bool:
    """Start refreshing the hosts that have clips due."""
    _host_pool.start(due_hosts())
    return False


def refresh_now(live: Live, *, may_alert: bool = True) -> bool:
    """Check one clip, and return whether it changed. A person is waiting, so this does not wait for the host's turn."""
    if live.by_browser:
        raise InputError("your browser refreshes this clip; visit its page, or let the server check it")
    result = checks.refresh([live], may_alert=may_alert)
    if result.retry_at:
        hosts.pause_host(live.host, result.retry_at)
    return bool(result.changed)


def _refresh_host(host: str, wait_for_turn: Callable[[], bool]) -> datetime | None:
    """Refresh a host's due clips, one URL at a time. This is a `hosts.HostJob`."""
    host_clips = active_live_clips().filter(host=host).select_related("clip__page", "clip__owner")
    while True:
        now = timezone.now()
        most_overdue = host_clips.filter(due__lte=now).order_by("due").first()
        if most_overdue is None:
            return None
        same_page = host_clips.filter(url=most_overdue.url, render=most_overdue.render, due__isnull=False)
        lives = [live for live in same_page if _is_nearly_due(live, now)]
        result = checks.refresh(lives or [most_overdue])
        for live in lives:
            if live.pk in result.changed:
                _prerender_tiles(live)
        if result.retry_at or not wait_for_turn():
            return result.retry_at


def _is_nearly_due(live: Live, now: datetime) -> bool:
    margin = timedelta(seconds=EARLY_SHARE * (live.interval or 0))
    return live.due is not None and live.due <= now + margin


def _prerender_tiles(live: Live) -> None:
    """Render a new version in each look that its tiles have, so that no board waits for it."""
    for look in set(live.clip.tiles.values_list("look", flat=True)):
        tiles.render_for_owner(live.clip, look)


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _refresh_host)
