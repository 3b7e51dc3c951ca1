"""Work that no request waits for. The database says what is due, so a job that is cut short is simply due again."""

import logging
import threading
from collections.abc import Callable

from django.db import close_old_connections, connection

from clipwell.server.accounts import logins
from clipwell.server.clips import keeping, library
from clipwell.server.live import alerts, schedule

logger = logging.getLogger(__name__)

# Each job, and the seconds between its rounds. A job returns whether there may be more to do at once.
JOBS: list[tuple[Callable[[], bool], float]] = [
    (keeping.keep_next, 2),
    (schedule.start_due, 1),
    (alerts.deliver_due, 2),
    (alerts.clear_away, 3600),
    (library.clear_away, 600),
    (logins.clear_away, 600),
]


class Worker:
    def __init__(self) -> None:
        self._stopped = threading.Event()
        self._threads = [threading.Thread(target=self._repeat, args=job, daemon=True) for job in JOBS]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopped.set()

    def _repeat(self, job: Callable[[], bool], pause: float) -> None:
        while not self._stopped.is_set():
            try:
                close_old_connections()
                if job():
                    continue
            except Exception:
                logger.exception("%s failed, and will be tried again", job.__name__)
            self._stopped.wait(pause)
        connection.close()
