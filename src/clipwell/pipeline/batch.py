"""Running one job on many sources, in threads or processes where that is faster."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures  # which imports each kind of pool only when it is used
from contextlib import contextmanager
from typing import NamedTuple

from clipwell.errors import ClipwellError
from clipwell.pipeline.messages import describe_error
from clipwell.pipeline.output import Output
from clipwell.pipeline.sources import STANDARD_INPUT

Job = Callable[[int, str, list[str]], Output]
"""Takes a source's index, the source, and a list to append notes to. A process pool must be able to pickle it."""

# As many as a browser opens to one host.
DOWNLOAD_THREADS = 6
# A process is worth starting for this many files.
FILES_PER_PROCESS = 5
MAX_PROCESSES = 8


class SourceResult(NamedTuple):
    output: Output | None
    """None if the source failed. The last note then says why."""
    notes: list[str]


@contextmanager
def run_batch(
    jobs: Sequence[Job], sources: Sequence[str], *, is_sequential: bool, is_io_bound: bool
) -> Iterator[Iterator[SourceResult]]:
    """Start each job on its source, and give their results in the sources' order. One that fails stops no other.

    Leaving the `with` block cancels the sources that have not begun.
    """
    pool = None if is_sequential else _make_pool(sources, is_io_bound=is_io_bound)
    if pool is None:
        yield map(_run_job, jobs, range(len(sources)), sources)
        return
    try:
        yield pool.map(_run_job, jobs, range(len(sources)), sources, chunksize=2)
    finally:
        pool.shutdown(cancel_futures=True)


def _make_pool(sources: Sequence[str], *, is_io_bound: bool) -> futures.Executor | None:
    """Return threads for work that waits, processes for work that computes, or None if neither would gain anything."""
    if is_io_bound and len(sources) > 1:
        return futures.ThreadPoolExecutor(DOWNLOAD_THREADS)
    useful_processes = len(sources) // FILES_PER_PROCESS
    if useful_processes < 2 or STANDARD_INPUT in sources:
        return None
    processes = min(os.cpu_count() or 1, useful_processes, MAX_PROCESSES)
    # Only the parent reacts to Ctrl-C.
    return futures.ProcessPoolExecutor(processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))


def _run_job(job: Job, index: int, source: str) -> SourceResult:
    notes: list[str] = []
    try:
        return SourceResult(job(index, source, notes), notes)
    except (ClipwellError, OSError) as error:
        return SourceResult(None, [*notes, f"Error: {describe_error(error)}"])
