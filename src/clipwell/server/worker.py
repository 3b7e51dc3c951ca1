"""Work that no request waits for. The database says what is due, so a job that is cut short is simply due again."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import close_old_connections, connection

from clipwell.server.accounts import logins
from clipwell.server.clips import assets, library, search, thumbnails
from clipwell.server.database import release_connection
from clipwell.server.live import alerts, copies, delivery, hosts, schedule
from clipwell.server.operating import status
from clipwell.server.transfer import bookmarks, extraction_worker, extractions

logger = logging.getLogger(__name__)

# Each job, and the seconds between its rounds. A job returns whether there may be more to do at once.
JOBS: list[tuple[Callable[[], bool], float]] = [
    (assets.fetch_next_due, 2),
    (thumbnails.make_next_due, 2),
    (search.index_next_due, 5),
    (schedule.start_due, 1),
    (copies.start_due, 1),
    (delivery.deliver_due, 2),
    (bookmarks.start_due, 1),
    (extraction_worker.start_due, 1),
    (status.record_heartbeat, 10),
    (hosts.delete_idle_hosts, 3600),
    (alerts.delete_old_alerts, 3600),
    (extractions.delete_old, 3600),
    (library.erase_expired, 600),
    (logins.delete_expired, 600),
]


@contextmanager
def run_jobs() -> Iterator[None]:
    """Run each job in a thread of its own, for as long as the context lasts."""
    status.forget_dead_workers()
    release_connection()
    stopped = threading.Event()
    for job, pause in JOBS:
        threading.Thread(target=_repeat, args=[job, pause, stopped], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
        status.sign_off()


def _repeat(job: Callable[[], bool], pause: float, stopped: threading.Event) -> None:
    """Run a job until `stopped` is set. Pause whenever it fails or has no more to do."""
    while not stopped.is_set():
        try:
            close_old_connections()
            if job():
                continue
        except Exception:
            logger.exception("%s.%s failed, and will be tried again", job.__module__, job.__name__)
        release_connection()
        stopped.wait(pause)
    connection.close()
