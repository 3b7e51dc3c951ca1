"""clipwell clip"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from clipwell.cli.batches import BatchOptions, batch_options, finish, report_results
from clipwell.cli.options import check_selector, check_sources, reader_options
from clipwell.cli.output import ORIGINAL_LOOK_FORMAT, make_writer, output_options
from clipwell.home import home
from clipwell.pipeline.clip_job import ClipJob
from clipwell.pipeline.output import Output, OutputSettings
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.run import Run
from clipwell.pipeline.siblings import with_templates
from clipwell.recommend import METHODS
from clipwell.recommend.store import ClipStore


def _check_selectors(
    _context: click.Context, _parameter: click.Parameter, selectors: tuple[str, ...]
) -> tuple[str, ...]:
    for selector in selectors:
        check_selector(selector)
    return selectors


@batch_options
@reader_options
@output_options
@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--keep",
    metavar="SEL",
    multiple=True,
    callback=_check_selectors,
    help="Keep what a CSS selector, XPath, path or text=WORDS selects.",
)
@click.option("--drop", metavar="SEL", multiple=True, callback=_check_selectors, help="Leave out what it selects.")
@click.option(
    "--learn", is_flag=True, help="Remember the selection, and pick the same parts on the site's other pages."
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.clip",
    help="Save the selection with its page, for 'clipwell track'.",
)
@click.option(
    "--pages",
    type=click.IntRange(1, 1000),
    default=1,
    metavar="N",
    help="Follow 'next' for up to N pages in all, and take the same parts of each.",
)
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="auto",
    show_default=True,
    help="How to recommend.",
)
def clip(
    sources: tuple[str, ...],
    keep: tuple[str, ...],
    drop: tuple[str, ...],
    learn: bool,
    save: Path | None,
    pages: int,
    method: str,
    reader: SourceReader,
    settings: OutputSettings,
    batch: BatchOptions,
) -> None:
    """Print the chosen parts of pages.

    SOURCE is a URL, a file, or - for standard input; or a folder, a WARC file, a sitemap or a file of addresses.
    With no --keep, clipwell recommends a selection: from what it
    has learned of the site, or else from the page alone. --keep and --drop can be repeated.

    \b
      clipwell clip https://example.com/soup --keep .recipe --drop .ad --learn
      clipwell clip https://example.com/stew -o stew.pdf
      clipwell clip https://example.com/manual/ --crawl -o manual/
    """
    job = ClipJob(
        store=ClipStore(home()),
        reader=reader,
        settings=settings,
        keep=keep,
        drop=drop,
        method=method,
        max_pages=pages,
        save_path=save,
        should_learn=learn,
        has_one_source=len(sources) == 1,
    )
    _check_usage(job, sources)
    discovery = batch.discovery(wants_pages=settings.is_folder or settings.format_name == "epub")
    with Run(reader, discovery, settings.path, job.decisive_settings, batch.scheduler) as run:
        writer = make_writer(settings, reader, run)
        writer.write(_clip_all(job, run, sources))
    finish(run, writer.counts)


def _check_usage(job: ClipJob, sources: Sequence[str]) -> None:
    """Refuse options that do not fit the sources."""
    settings = job.settings
    if job.save_path and len(sources) > 1:
        raise click.UsageError("--save takes one SOURCE")
    has_several_pages_in_a_file = job.max_pages > 1 or (len(sources) > 1 and not settings.is_folder)
    if has_several_pages_in_a_file and settings.is_document and not settings.format.holds_several:
        is_original_look = settings.format_name == ORIGINAL_LOOK_FORMAT
        option = "--original-look" if is_original_look else f"--format {settings.format_name}"
        raise click.UsageError(f"{option} writes one page to a file")
    check_sources(job.reader, sources)


def _clip_all(job: ClipJob, run: Run, sources: Sequence[str]) -> Iterator[Output]:
    """Yield each page's output. A selector that matches on no page of a collection is a failure, as it may be mistyped."""
    documents = run.documents(sources)
    unmatched = dict.fromkeys([*job.keep, *job.drop])
    for result in report_results(
        run, run.results(job, documents if job.keep else with_templates(documents)), "Clipping"
    ):
        if result.value:
            unmatched = dict.fromkeys(each for each in unmatched if each not in result.value.matched_selectors)
            yield result.value.output
    if run.page_count:
        run.failures += [f"the selector {selector!r} matches nothing on any page" for selector in unmatched]
