"""clipwell clip"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from clipwell.cli.messages import print_note, with_progress
from clipwell.cli.options import check_selector, check_sources, reader_options
from clipwell.cli.output import ORIGINAL_LOOK_FORMAT, output_options, write_outputs
from clipwell.home import home
from clipwell.pipeline.clip_job import ClipJob
from clipwell.pipeline.output import Output, OutputSettings
from clipwell.pipeline.sources import SourceReader
from clipwell.recommend import METHODS
from clipwell.recommend.store import ClipStore


def _check_selectors(
    _context: click.Context, _parameter: click.Parameter, selectors: tuple[str, ...]
) -> tuple[str, ...]:
    for selector in selectors:
        check_selector(selector)
    return selectors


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
) -> None:
    """Print the chosen parts of pages.

    SOURCE is a URL, a file, or - for standard input. With no --keep, clipwell recommends a selection: from what it
    has learned of the site, or else from the page alone. --keep and --drop can be repeated.

    \b
      clipwell clip https://example.com/soup --keep .recipe --drop .ad --learn
      clipwell clip https://example.com/stew -o stew.pdf
    """
    if settings.front_matter is None:  # it is only valid at the top of a file
        settings = replace(settings, front_matter=len(sources) == 1 or settings.is_folder)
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
    )
    _check_usage(job, sources)
    failed_sources: list[str] = []
    write_outputs(_run_with_progress(job, sources, failed_sources), settings)
    sys.exit(1 if failed_sources else 0)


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


def _run_with_progress(job: ClipJob, sources: Sequence[str], failed_sources: list[str]) -> Iterator[Output]:
    """Print each source's notes and yield its output. A source that has none is added to `failed_sources`."""
    with job.run_all(sources) as results:
        for result, source in zip(with_progress(results, len(sources), "Clipping"), sources, strict=True):
            for note in result.notes:
                print_note(note)
            if result.output:
                yield result.output
            else:
                failed_sources.append(source)
