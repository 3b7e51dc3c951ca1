"""Working through many sources."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Executor
from functools import partial

import click

from clipwell.cli.messages import describe, say
from clipwell.cli.output import Result
from clipwell.errors import ClipwellError

Work = Callable[[int, str, list[str]], Result]
"""From a source and its place among them. It adds what there is to say to the list."""

# As many as a browser opens to one host.
DOWNLOADS = 6
# A process is worth starting for this many files.
SHARE, MAX_WORKERS = 5, 8
CLEAR_LINE = "\r\x1b[K"


def run_each(work: Work, sources: Sequence[str], failed: list[str], *, in_order: bool, waits: bool) -> Iterator[Result]:
    """The results in order. A source that fails is reported and added to `failed`, and the rest go on.

    Work that `waits` does so side by side. Any other is shared out over the processors, unless it must be `in_order`.
    """
    many, attempt = len(sources) > 1, partial(_attempt, work)
    pool: Executor | None = None
    if many and not in_order and waits:
        pool = futures.ThreadPoolExecutor(DOWNLOADS)
    elif len(sources) >= 2 * SHARE and not in_order and "-" not in sources:
        workers = min(os.cpu_count() or 1, len(sources) // SHARE, MAX_WORKERS)
        pool = futures.ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    outcomes = pool.map(attempt, enumerate(sources), chunksize=2) if pool else map(attempt, enumerate(sources))
    shown = many and sys.stderr.isatty()
    try:
        with click.progressbar(sources, label="Clipping", file=sys.stderr, show_pos=True, hidden=not shown) as bar:
            for source, (result, notes) in zip(bar, outcomes, strict=True):
                click.echo(CLEAR_LINE * shown, err=True, nl=False)
                for note in notes:
                    say(note)
                if result:
                    yield result
                else:
                    failed.append(source)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _attempt(work: Work, numbered: tuple[int, str]) -> tuple[Result | None, list[str]]:
    notes: list[str] = []
    try:
        return work(*numbered, notes), notes
    except (ClipwellError, OSError) as error:
        return None, [*notes, f"Error: {describe(error)}"]
