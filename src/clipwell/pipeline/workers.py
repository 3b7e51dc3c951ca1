"""Where a batch's work is done: in this thread, in threads, in processes, or on a Dask cluster.

Each is a `concurrent.futures` executor. A job is sent to a worker once, and keeps its caches there.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent import futures  # which imports each kind of pool only when it is used
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from clipwell.pipeline.discovery.stream import DOWNLOAD_THREADS

Work = Callable[[Any], Any]

MAX_PROCESSES = 8

_installed_work: dict[str, Work] = {}


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Any], "futures.Future[Any]"]
    """Starts the work on one argument."""
    count: int
    is_remote: bool = False
    """Whether an argument is pickled to reach a worker, so that it pays to send several things at once."""


def install(key: str, work: Work) -> None:
    _installed_work[key] = work


def uninstall(key: str) -> None:
    _installed_work.pop(key, None)


def run_installed(key: str, argument: Any) -> Any:
    return _installed_work[key](argument)


@contextmanager
def in_this_thread(work: Work) -> Iterator[Workers]:
    def submit(argument: Any) -> "futures.Future[Any]":
        future: futures.Future[Any] = futures.Future()
        future.set_result(work(argument))
        return future

    yield Workers(submit, 1)


@contextmanager
def in_threads(work: Work) -> Iterator[Workers]:
    with _cancelling(futures.ThreadPoolExecutor(DOWNLOAD_THREADS)) as pool:
        yield Workers(lambda argument: pool.submit(work, argument), DOWNLOAD_THREADS)


def count_processes() -> int:
    usable_cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable_cores or 1, MAX_PROCESSES)


@contextmanager
def in_processes(work: Work) -> Iterator[Workers]:
    import multiprocessing  # noqa: PLC0415 - slow to import

    # A fork starts at once, with all that is loaded. But it would copy any lock that another thread holds.
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if may_fork else "spawn")
    count = count_processes()
    with _cancelling(futures.ProcessPoolExecutor(count, context, _start_process, (work,))) as pool:
        pool.submit(int)  # which forks them all now, before any thread has been started
        yield Workers(lambda argument: pool.submit(run_installed, "", argument), count, is_remote=True)


def _start_process(work: Work) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # only the parent reacts to Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()
    install("", work)


def _end_with_parent() -> None:
    """A pool's processes would wait for ever for a parent that has been killed."""
    import multiprocessing  # noqa: PLC0415

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cancelling(pool: futures.Executor) -> Iterator[futures.Executor]:
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
