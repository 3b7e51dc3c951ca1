"""Workers' heartbeats, and the report on the server's health."""

import os
import platform
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, get_args

from django.db import DatabaseError, connection
from django.db.models import Count, QuerySet
from django.utils import timezone

from clipwell.pipeline.watch_check import Status
from clipwell.server.accounts import rate_limit
from clipwell.server.clips.models import Clip
from clipwell.server.live import copies, delivery, schedule
from clipwell.server.live.models import Live
from clipwell.server.operating.models import Heartbeat
from clipwell.server.transfer import bookmarks, extraction_worker

HEARTBEAT_TIMEOUT = timedelta(seconds=30)
# The report counts the outcomes of the checks within this time.
REPORT_PERIOD = timedelta(days=1)


def record_heartbeat() -> bool:
    """Note that this worker is running."""
    now = timezone.now()
    Heartbeat.objects.update_or_create(pk=_worker_name(), defaults={"time": now})
    Heartbeat.objects.filter(time__lt=now - HEARTBEAT_TIMEOUT).delete()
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
    """Return the server's problems, its workers, its queues, and the outcomes of recent refreshes.

    The Status page, `GET /status` and `clipwell status` all show this, so a new key is new in the API too.
    """
    now = timezone.now()
    workers = list(
        Heartbeat.objects.filter(time__gte=now - HEARTBEAT_TIMEOUT).order_by("pk").values_list("pk", flat=True)
    )
    status_counts = Live.objects.filter(checked__gte=now - REPORT_PERIOD).values_list("status").annotate(Count("pk"))
    problems = []
    if not workers:
        problems.append("no worker is running")
    if not rate_limit.can_count():
        problems.append("Redis cannot be reached")
    return {
        "problems": problems,
        "database": connection.vendor,
        "workers": workers,
        "queues": {
            "refreshes": _describe_queue(schedule.active_live_clips(), "due", now),
            "pictures": _describe_queue(Clip.objects.all(), "assets_due", now),
            "alerts": _describe_queue(delivery.pending_deliveries(), "alert__created", now),
            "bookmarks": _describe_queue(bookmarks.pending_bookmarks(), "batch__created", now),
            "extractions": _describe_queue(extraction_worker.pending_sources(), "extraction__created", now),
            "copies": _describe_queue(copies.pending_watches(), "created", now),
        },
        "refreshes": dict.fromkeys(get_args(Status), 0) | dict(status_counts),
    }


def _describe_queue(rows: QuerySet[Any], due_field: str, now: datetime) -> dict[str, int]:
    """Return how many rows are past the time in `due_field`, and as `lag` the seconds that the oldest has waited."""
    waiting = rows.filter(**{f"{due_field}__lte": now})
    oldest = waiting.order_by(due_field).values_list(due_field, flat=True).first() or now
    return {"waiting": waiting.count(), "lag": round((now - oldest).total_seconds())}
