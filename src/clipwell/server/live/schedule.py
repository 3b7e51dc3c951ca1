"""Refreshing what is due."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.database import release_connection
from clipwell.server.live import checks, hosts, loading, tiles
from clipwell.server.live.models import Live

HOSTS_AT_ONCE = 48
# Other clips of a URL share its fetch if they would be due within this share of their interval.
EARLY_SHARE = 0.5
# A host's other clips wait this many seconds for one with steps or a login.
PATIENCE_SECONDS = 3
MAX_SLOW_CHECKS = 4
POLL_SECONDS = 0.5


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
    """Refresh a host's due clips, one URL at a time. This is a `hosts.HostJob`.

    A check that takes long over its steps goes on beside the next ones.
    """
    host_clips = active_live_clips().filter(host=host).select_related("clip__page", "clip__owner")
    slow_checks: dict[Future[datetime | None], list[Live]] = {}
    with ThreadPoolExecutor(MAX_SLOW_CHECKS) as pool:
        while True:
            for finished in [each for each in slow_checks if each.done()]:
                del slow_checks[finished]
                if retry_at := finished.result():
                    return retry_at
            lives = _choose_next(host_clips.exclude(pk__in=[live.pk for each in slow_checks.values() for live in each]))
            if not lives and not slow_checks:
                return None
            if not lives:
                _wait_briefly(slow_checks, POLL_SECONDS)
            elif lives[0].steps_id or lives[0].login_id:
                check = pool.submit(_refresh_in_thread, lives)
                slow_checks[check] = lives
                _wait_briefly([check], PATIENCE_SECONDS)
            elif retry_at := _refresh(lives):
                return retry_at
            if not wait_for_turn():
                return None


def _choose_next(host_clips: QuerySet[Live]) -> list[Live]:
    """Return the clip that is most overdue, with those that can share its fetch. Return none if nothing is due."""
    now = timezone.now()
    most_overdue = host_clips.filter(due__lte=now).order_by("due").first()
    if most_overdue is None:
        return []
    same_url = host_clips.filter(url=most_overdue.url, due__isnull=False)
    key = loading.sharing_key(most_overdue)
    return [live for live in same_url if _is_nearly_due(live, now) and loading.sharing_key(live) == key] or [
        most_overdue
    ]


def _refresh(lives: list[Live]) -> datetime | None:
    """Check clips that share a fetch, and return when their host has asked to be tried again."""
    result = checks.refresh(lives)
    for live in lives:
        if live.pk in result.changed:
            _prerender_tiles(live)
    return result.retry_at


def _refresh_in_thread(lives: list[Live]) -> datetime | None:
    try:
        return _refresh(lives)
    finally:
        connection.close()


def _wait_briefly(running: Iterable[Future[datetime | None]], seconds: float) -> None:
    release_connection()
    wait(running, seconds, FIRST_COMPLETED)


def _is_nearly_due(live: Live, now: datetime) -> bool:
    margin = timedelta(seconds=EARLY_SHARE * (live.interval or 0))
    return live.due is not None and live.due <= now + (margin if live.hours.allows(now) else timedelta())


def _prerender_tiles(live: Live) -> None:
    """Render a new version in each look that its tiles have, so that no board waits for it."""
    for look in set(live.clip.tiles.values_list("look", flat=True)):
        tiles.render_for_owner(live.clip, look)


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _refresh_host)
