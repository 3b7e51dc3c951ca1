"""What `clip` and `extract` share: the options that say how pages are found, and reporting on a run."""

import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import click

from clipwell.cli.messages import CLEAR_LINE, print_note
from clipwell.cli.options import option_group
from clipwell.pipeline.batch import Result, Value
from clipwell.pipeline.discovery.settings import DEFAULT_MAX_PAGES, DiscoverySettings
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.run import Run

PROGRESS_SECONDS = 0.1


@dataclass(frozen=True)
class BatchOptions:
    crawl: bool
    max_pages: int | None
    depth: int
    delay: float
    entries: bool | None
    scheduler: str | None

    def discovery(self, *, wants_pages: bool) -> DiscoverySettings:
        """`wants_pages` says whether the output is one for many pages, so that a feed stands for its entries."""
        settings = DiscoverySettings(self.crawl, self.max_pages, self.depth, self.delay)
        if self.entries is None:
            return replace(settings, reads_feeds=wants_pages or self.crawl)
        return replace(settings, reads_listings=self.entries, reads_feeds=self.entries)


def report_results(run: Run, results: Iterable[Result[Value]], label: str) -> Iterator[Result[Value]]:
    """Yield the results, and print their notes. A terminal shows the counts so far, which make way for all else."""
    is_terminal = sys.stderr.isatty()
    shown_at = 0.0
    for count, result in enumerate(results, 1):
        lines = list(result.notes)
        if result.error and not run.stream.has_collections:  # a collection's failures are named at its end
            lines.append(f"Error: {result.error}")
        needs_room = bool(lines) or sys.stdout.isatty() or not result.source.is_listed
        if shown_at and needs_room:
            click.echo(CLEAR_LINE, err=True, nl=False)
        for line in lines:
            print_note(line)
        yield result
        is_due = needs_room or time.monotonic() > shown_at + PROGRESS_SECONDS
        if is_terminal and is_due and (progress := _describe_progress(run, count)):
            shown_at = time.monotonic()
            click.echo(f"{CLEAR_LINE}{label}: {progress}", err=True, nl=False)
    if shown_at:
        click.echo(CLEAR_LINE, err=True, nl=False)


def _describe_progress(run: Run, count: int) -> str:
    """How many pages a collection has is not known until its end."""
    if not run.stream.has_collections:
        return f"{count}/{run.name_count}" if run.name_count > 1 else ""
    return format_count(run.page_count, "page") + (f", {len(run.failures):,} failed" if run.failures else "")


def finish(run: Run, counts: Mapping[str, int]) -> None:
    """Print the summary of a run that had a collection, and exit with 1 if anything has failed."""
    if run.stream.has_collections:
        for line in run.summarize(counts):
            print_note(line)
    sys.exit(1 if run.failures else 0)


batch_options = option_group(
    "batch",
    BatchOptions,
    click.Option(["--crawl"], is_flag=True, help="Take all the pages below each URL, as far as robots.txt allows."),
    click.Option(
        ["--max-pages"],
        type=click.IntRange(1),
        metavar="N",
        help=f"The most pages to take of each source. For a crawl it is {DEFAULT_MAX_PAGES:,} by default.",
    ),
    click.Option(
        ["--depth"],
        type=click.IntRange(0),
        default=DiscoverySettings.max_depth,
        show_default=True,
        metavar="N",
        help="The most links that a crawl follows in a row. A list's next page does not count.",
    ),
    click.Option(
        ["--delay"],
        type=click.FloatRange(0, 3600),
        default=DiscoverySettings.delay,
        show_default=True,
        metavar="SECONDS",
        help="The least wait between two pages of one host, in a crawl or a list.",
    ),
    click.Option(
        ["--entries/--no-entries"],
        default=None,
        help="Whether a feed, a sitemap or a file of addresses stands for the pages that it lists. "
        "By default a feed does so only for a folder, an EPUB or --crawl.",
    ),
    click.Option(["--scheduler"], metavar="ADDRESS", help="Do the work on a Dask cluster, such as tcp://host:8786."),
)
