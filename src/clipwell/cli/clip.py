"""clipwell clip"""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from clipwell.cli.batch import run_each
from clipwell.cli.home import clip_store
from clipwell.cli.output import Result, chosen_format, format_option, output_option, render, write
from clipwell.cli.sources import URL, name_of, read_page, timeout_option, url_option
from clipwell.dom import Tree
from clipwell.errors import InputError
from clipwell.recommend import METHODS
from clipwell.recommend.store import ClipStore


def _well_formed(_context: click.Context, _parameter: click.Parameter, selectors: tuple[str, ...]) -> tuple[str, ...]:
    for selector in selectors:
        try:
            Tree("<p>").query(selector)
        except InputError as error:
            raise click.BadParameter(str(error)) from None
    return selectors


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--keep",
    metavar="SEL",
    multiple=True,
    callback=_well_formed,
    help="Keep what a CSS selector, XPath or path selects.",
)
@click.option("--drop", metavar="SEL", multiple=True, callback=_well_formed, help="Leave out what it selects.")
@click.option(
    "--learn", is_flag=True, help="Remember the selection, and pick the same parts on the site's other pages."
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.clip",
    help="Save the selection with its page, for 'clipwell track'.",
)
@url_option
@format_option
@output_option
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="auto",
    show_default=True,
    help="How to recommend.",
)
@timeout_option
def clip(sources: tuple[str, ...], output: Path | None, format_name: str | None, **options: Any) -> None:
    """Print the chosen parts of pages.

    SOURCE is a URL, a file, or - for standard input. With no --keep, clipwell recommends a selection: from what it
    has learned of the site, or else from the page alone. --keep and --drop can be repeated.

    \b
      clipwell clip https://example.com/soup --keep .recipe --drop .ad --learn
      clipwell clip https://example.com/stew
    """
    job = Job(store=clip_store(), format_name=chosen_format(format_name, output), **options)
    if job.save and len(sources) > 1:
        raise click.UsageError("--save takes one SOURCE")
    if job.url and any(URL.match(source) for source in sources):
        raise click.UsageError("--url is for saved pages, and a SOURCE is a URL already")
    failed: list[str] = []
    write(run_each(job.run, sources, failed, in_order=job.learn), job.format_name, output)
    sys.exit(1 if failed else 0)


@dataclass(frozen=True)
class Job:
    """What is done with each source."""

    store: ClipStore
    keep: tuple[str, ...]
    drop: tuple[str, ...]
    learn: bool
    save: Path | None
    url: str | None
    format_name: str
    method: str
    timeout: float

    def run(self, source: str) -> tuple[Result, list[str]]:
        """The result, and what there is to say about it."""
        page, name = read_page(source, self.url, self.timeout), name_of(source)
        facts: dict[str, object] = {"source": source}
        notes = []
        try:
            if self.keep:
                selection = page.select(self.keep, self.drop)
            else:
                found = self.store.recommend(page, self.method)
                selection = found.selection.without(self.drop) if self.drop else found.selection
                facts |= {"basis": found.basis, "confidence": round(found.confidence, 3)}
                notes.append(f"{name}: based on {found.reason} (confidence {found.confidence:.2f})")
            result = render(selection, self.format_name, facts)
            if selection.is_empty:
                raise InputError("the selection is empty" if self.keep or self.drop else "the page has nothing to clip")
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        if self.save:
            selection.save(self.save)
        if self.learn and selection.recommended and facts["basis"] == "own":
            notes.append(f"{name}: nothing was corrected, so there is nothing new to learn")
        elif self.learn:
            notes.append(f"{name}: learned for {self.store.add(selection)}")
        return result, notes
