"""Working through many sources."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import click

from clipwell.cli.messages import describe, say
from clipwell.cli.output import Result
from clipwell.cli.sources import URL
from clipwell.errors import ClipwellError

Work = Callable[[str], tuple[Result, list[str]]]

# As many as a browser opens to one host.
DOWNLOADS = 6
CLEAR_LINE = "\r\x1b[K"


def run_each(work: Work, sources: Sequence[str], failed: list[str]) -> Iterator[Result]:
    """The results in order. A source that fails is reported and added to `failed`, and the rest go on."""

    def attempt(source: str) -> tuple[Result | None, list[str]]:
        try:
            return work(source)
        except (ClipwellError, OSError) as error:
            return None, [f"Error: {describe(error)}"]

    many = len(sources) > 1
    pool = ThreadPoolExecutor(DOWNLOADS)
    outcomes = (pool.map if many and any(map(URL.match, sources)) else map)(attempt, sources)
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
        pool.shutdown(wait=False, cancel_futures=True)
