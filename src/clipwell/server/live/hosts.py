"""Leases on hosts. Only the thread that holds a host's row fetches from it, across all processes."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.database import release_connection
from clipwell.server.live.models import Host

logger = logging.getLogger(__name__)

# A process that has not renewed its hosts for this long has died.
LEASE = timedelta(seconds=30)
HostJob = Callable[[str, Callable[[], bool]], datetime | None]
"""Does the work that is due on one host, and returns when the host may be asked again, or None for at once.

It is given the host's name, and a function that pauses between requests and returns whether the lease is still held.
"""


def host_of(url: str) -> str:
    """Return a URL's host and port, in lower case and without credentials."""
    try:
        return urlsplit(url).netloc.rpartition("@")[2].lower()[:300]
    except ValueError:
        raise InputError("that address is malformed") from None


def busy_hosts() -> QuerySet[Host, dict[str, str]]:
    """Return the names of the hosts that are leased or paused, for use as a subquery."""
    return Host.objects.filter(free__gt=timezone.now()).values("name")  # type: ignore[return-value]


class HostPool:
    """Threads that each work on one host, so that one that hangs delays no other."""

    def __init__(self, size: int, job: HostJob) -> None:
        self._size = size
        self._job = job
        self._holder_by_host: dict[str, str] = {}

    def start(self, names: Iterable[str]) -> None:
        """Start a thread for as many of these hosts as fit. Call this often, since it also renews the leases."""
        leases = dict(self._holder_by_host)  # a copy, since threads remove their own
        if leases:
            _renew_leases(leases)
        if len(leases) >= self._size:
            return
        for name in dict.fromkeys(names):
            if len(self._holder_by_host) >= self._size:
                break
            if holder := self._acquire_lease(name):
                self._holder_by_host[name] = holder
                threading.Thread(target=self._run, args=[name, holder], daemon=True).start()

    def _acquire_lease(self, name: str) -> str | None:
        """Lease a host if it is free, and return the random token that marks its row as held."""
        now = timezone.now()
        Host.objects.bulk_create([Host(name, now)], ignore_conflicts=True)
        if name in self._holder_by_host:
            return None
        holder = os.urandom(8).hex()
        is_acquired = Host.objects.filter(pk=name, free__lte=now).update(free=now + LEASE, holder=holder)
        return holder if is_acquired else None

    def _run(self, name: str, holder: str) -> None:
        leased = Host.objects.filter(pk=name, holder=holder)

        def wait_for_turn() -> bool:
            release_connection()
            time.sleep(float(os.environ.get("CLIPWELL_HOST_PAUSE") or 1))
            return leased.exists()

        try:
            retry_at = self._job(name, wait_for_turn)
            leased.update(free=retry_at or timezone.now(), holder="")
        except Exception:
            logger.exception("fetching from %s failed, and will be tried again", name)
        finally:
            del self._holder_by_host[name]
            connection.close()


def _renew_leases(holder_by_host: dict[str, str]) -> None:
    """Extend the leases of which a fifth or more has passed."""
    now = timezone.now()
    leased = Host.objects.filter(pk__in=holder_by_host, holder__in=holder_by_host.values())
    leased.filter(free__lt=now + LEASE * 0.8).update(free=now + LEASE)


def pause_host(name: str, until: datetime) -> None:
    """Keep the workers away from a host until some time. This ends any lease on it."""
    Host.objects.update_or_create(pk=name, defaults={"free": until, "holder": ""})


def delete_idle_hosts() -> bool:
    Host.objects.filter(free__lt=timezone.now() - timedelta(days=1)).delete()
    return False
