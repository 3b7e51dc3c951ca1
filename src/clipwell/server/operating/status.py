"""How the server is doing."""

import os
import platform
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, get_args

from django.db import DatabaseError, connection
from django.db.models import Count, QuerySet
from django.utils import timezone

from clipwell.pipeline.checking import Status
from clipwell.server.accounts import rate_limit
from clipwell.server.clips.models import Clip
from clipwell.server.live import delivery, schedule
from clipwell.server.live.models import Live
from clipwell.server.operating.models import Heartbeat
from clipwell.server.transfer import bookmarks

SILENT_FOR, RECENT = timedelta(seconds=30), timedelta(days=1)


def beat() -> bool:
    """Note that this worker is running."""
    now = timezone.now()
    Heartbeat.objects.update_or_create(pk=_worker_name(), defaults={"time": now})
    Heartbeat.objects.filter(time__lt=now - SILENT_FOR).delete()
    return False


def forget_dead_workers() -> None:
    """Forget this machine's workers that were killed, which would otherwise count until they had long been silent."""
    for name in Heartbeat.objects.filter(pk__startswith=f"{platform.node()}:").values_list("pk", flat=True):
        if not _is_running(int(name.rpartition(":")[2])):
            Heartbeat.objects.filter(pk=name).delete()


def sign_off() -> None:
    """Note that this worker has stopped."""
    with suppress(DatabaseError):
        Heartbeat.objects.filter(pk=_worker_name()).delete()


def _worker_name() -> str:
    return f"{platform.node()}:{os.getpid()}"


def _is_running(process_id: int) -> bool:
    if os.name != "posix":  # elsewhere the signal would end the process
        return True
    try:
        os.kill(process_id, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def report() -> dict[str, Any]:
    now = timezone.now()
    workers = list(Heartbeat.objects.filter(time__gte=now - SILENT_FOR).order_by("pk").values_list("pk", flat=True))
    checked = Live.objects.filter(checked__gte=now - RECENT).values_list("status").annotate(Count("pk"))
    problems = ["no worker is running"] * (not workers) + ["Redis cannot be reached"] * (not rate_limit.can_count())
    return {
        "problems": problems,
        "database": connection.vendor,
        "workers": workers,
        "queues": {
            "refreshes": _queue(schedule.scheduled(), "due", now),
            "pictures": _queue(Clip.objects.all(), "assets_due", now),
            "alerts": _queue(delivery.waiting(), "alert__created", now),
            "bookmarks": _queue(bookmarks.waiting(), "batch__created", now),
        },
        "refreshes": dict.fromkeys(get_args(Status), 0) | dict(checked),
    }


def _queue(rows: QuerySet[Any], since: str, now: datetime) -> dict[str, int]:
    """`lag` is the seconds that the oldest has waited."""
    waiting = rows.filter(**{f"{since}__lte": now})
    oldest = waiting.order_by(since).values_list(since, flat=True).first() or now
    return {"waiting": waiting.count(), "lag": round((now - oldest).total_seconds())}
