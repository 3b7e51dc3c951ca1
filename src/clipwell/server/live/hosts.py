"""A host is fetched from by one thread of one process at a time, which holds its row."""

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
Work = Callable[[str, Callable[[], bool]], datetime | None]
"""It gets the host, and a function that waits for the next turn and says if it still has it. It gives when the host may be asked again."""


def host_of(url: str) -> str:
    try:
        return urlsplit(url).netloc.rpartition("@")[2].lower()[:300]
    except ValueError:
        raise InputError("that address is malformed") from None


def busy() -> QuerySet[Host, dict[str, str]]:
    return Host.objects.filter(free__gt=timezone.now()).values("name")  # type: ignore[return-value]


class HostPool:
    """Threads that each work on one host, so that one that hangs delays no other."""

    def __init__(self, size: int, work: Work) -> None:
        self._size, self._work, self._held = size, work, dict[str, str]()

    def start(self, names: Iterable[str]) -> None:
        """On as many of those as it can. This must be called often, since it also renews the leases."""
        if held := dict(self._held):
            Host.objects.filter(pk__in=held, holder__in=held.values(), free__lt=timezone.now() + LEASE * 0.8).update(
                free=timezone.now() + LEASE
            )
        for name in dict.fromkeys(names if len(held) < self._size else ()):
            if len(self._held) >= self._size:
                break
            now, holder = timezone.now(), os.urandom(8).hex()
            Host.objects.bulk_create([Host(name, now)], ignore_conflicts=True)
            if name not in self._held and Host.objects.filter(pk=name, free__lte=now).update(
                free=now + LEASE, holder=holder
            ):
                self._held[name] = holder
                threading.Thread(target=self._run, args=[name, holder], daemon=True).start()

    def _run(self, name: str, holder: str) -> None:
        ours = Host.objects.filter(pk=name, holder=holder)

        def next_turn() -> bool:
            release_connection()
            time.sleep(float(os.environ.get("CLIPWELL_HOST_PAUSE") or 1))
            return ours.exists()

        try:
            ours.update(free=self._work(name, next_turn) or timezone.now(), holder="")
        except Exception:
            logger.exception("fetching from %s failed, and will be tried again", name)
        finally:
            del self._held[name]
            connection.close()


def leave_alone(name: str, until: datetime) -> None:
    Host.objects.update_or_create(pk=name, defaults={"free": until, "holder": ""})


def clear_away() -> bool:
    Host.objects.filter(free__lt=timezone.now() - timedelta(days=1)).delete()
    return False
