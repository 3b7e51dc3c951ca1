"""Refreshing what is due. Each host has a thread of its own, and is fetched from by one thread of one process at a time."""

import logging
import os
import threading
import time
from datetime import timedelta

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.live import refreshing, versions
from clipwell.server.live.models import Host, Live

logger = logging.getLogger(__name__)

HOSTS_AT_ONCE = 48
# If whoever has a host has not renewed this, they have died.
LEASE = timedelta(minutes=5)
# Clips of a URL that would be due within this share of their interval come along.
EARLY = 0.5

_threads = threading.BoundedSemaphore(HOSTS_AT_ONCE)


def pause() -> float:
    """The seconds between two fetches from one host."""
    return float(os.environ.get("CLIPWELL_HOST_PAUSE") or 1)


def start_due() -> bool:
    now = timezone.now()
    busy = Host.objects.filter(free__gt=now).values("name")
    longest_due = (
        _scheduled().filter(due__lte=now).exclude(host__in=busy).order_by("due").values_list("host", flat=True)
    )
    for name in dict.fromkeys(longest_due[:1000]):
        if not _threads.acquire(blocking=False):
            break
        Host.objects.bulk_create([Host(name, now)], ignore_conflicts=True)
        if Host.objects.filter(pk=name, free__lte=now).update(free=now + LEASE):
            threading.Thread(target=_work_on, args=[name], daemon=True).start()
        else:
            _threads.release()
    return False


def refresh_now(live: Live) -> bool:
    """Whether it changed. A person is waiting, so this does not wait for the host's turn."""
    if live.by_browser:
        raise InputError("your browser refreshes this clip; visit its page, or let the server check it")
    outcome = refreshing.refresh([live])
    if outcome.retry_at:
        Host.objects.update_or_create(pk=live.host, defaults={"free": outcome.retry_at})
    return bool(outcome.changed)


def _scheduled() -> QuerySet[Live]:
    return Live.objects.filter(clip__deleted=None, clip__owner__is_active=True)


def _work_on(name: str) -> None:
    host, retry_at = Host.objects.filter(pk=name), None
    of_host = _scheduled().filter(host=name).select_related("clip__page", "clip__owner")
    try:
        while not retry_at and (first := of_host.filter(due__lte=(now := timezone.now())).order_by("due").first()):
            host.update(free=now + LEASE)
            same = of_host.filter(url=first.url, render=first.render, due__isnull=False)
            lives = [
                each for each in same if each.due and each.due <= now + timedelta(seconds=EARLY * (each.interval or 0))
            ]
            outcome = refreshing.refresh(lives or [first])
            for live in (each for each in lives if each.pk in outcome.changed):
                for look in set(live.clip.tiles.values_list("look", flat=True)):  # so that no board waits for it
                    versions.rendering(live.clip, look)
            retry_at = outcome.retry_at
            time.sleep(pause())
        host.update(free=retry_at or timezone.now())
    except Exception:
        logger.exception("refreshing from %s failed, and will be tried again", name)
    finally:
        connection.close()
        _threads.release()
