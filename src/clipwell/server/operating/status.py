"""How the server is doing."""

import os
import platform
from datetime import datetime, timedelta
from typing import Any, get_args

from django.db import connection
from django.db.models import Count, QuerySet
from django.utils import timezone

from clipwell.pipeline.checking import Status
from clipwell.server.accounts import limits
from clipwell.server.clips.models import Clip
from clipwell.server.live import schedule
from clipwell.server.live.models import Delivery, Live
from clipwell.server.operating.models import Heartbeat
from clipwell.server.transfer.models import Bookmark

SILENT_FOR, RECENT = timedelta(seconds=30), timedelta(days=1)


def beat() -> bool:
    now = timezone.now()
    Heartbeat.objects.update_or_create(pk=f"{platform.node()}:{os.getpid()}", defaults={"time": now})
    Heartbeat.objects.filter(time__lt=now - SILENT_FOR).delete()
    return False


def report() -> dict[str, Any]:
    now = timezone.now()
    workers = list(Heartbeat.objects.filter(time__gte=now - SILENT_FOR).order_by("pk").values_list("pk", flat=True))
    checked = Live.objects.filter(checked__gte=now - RECENT).values_list("status").annotate(Count("pk"))
    problems = ["no worker is running"] * (not workers) + ["Redis cannot be reached"] * (not limits.can_count())
    return {
        "problems": problems,
        "database": connection.vendor,
        "workers": workers,
        "queues": {
            "refreshes": _queue(schedule.scheduled(), "due", now),
            "pictures": _queue(Clip.objects.all(), "assets_due", now),
            "alerts": _queue(Delivery.objects.all(), "alert__created", now),
            "bookmarks": _queue(Bookmark.objects.filter(outcome="waiting"), "batch__created", now),
        },
        "refreshes": dict.fromkeys(get_args(Status), 0) | dict(checked),
    }


def _queue(rows: QuerySet[Any], since: str, now: datetime) -> dict[str, int]:
    """`lag` is the seconds that the oldest has waited."""
    waiting = rows.filter(**{f"{since}__lte": now})
    oldest = waiting.order_by(since).values_list(since, flat=True).first() or now
    return {"waiting": waiting.count(), "lag": round((now - oldest).total_seconds())}
