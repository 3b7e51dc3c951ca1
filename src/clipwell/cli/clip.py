"""clipwell clip"""

import sys
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import click

from clipwell.cli.batch import run_each
from clipwell.cli.formats import Wanted, format_options
from clipwell.cli.messages import count
from clipwell.cli.output import Result, prepare, write
from clipwell.cli.sources import URL, Reader, name_of, reader_options
from clipwell.dom import Tree
from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError
from clipwell.home import home
from clipwell.page import Page, Selection
from clipwell.page.pagination import following
from clipwell.page.walls import find_obstacle
from clipwell.recommend import METHODS, Crowd
from clipwell.recommend.store import ClipStore


def _well_formed(_context: click.Context, _parameter: click.Parameter, selectors: tuple[str, ...]) -> tuple[str, ...]:
    for selector in selectors:
        try:
            Tree("<p>").query(selector)
        except InputError as error:
            raise click.BadParameter(str(error)) from None
    return selectors


@reader_options
@format_options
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
def clip(sources: tuple[str, ...], wanted: Wanted, **options: Any) -> None:
    """Print the chosen parts of pages.

    SOURCE is a URL, a file, or - for standard input. With no --keep, clipwell recommends a selection: from what it
    has learned of the site, or else from the page alone. --keep and --drop can be repeated.

    \b
      clipwell clip https://example.com/soup --keep .recipe --drop .ad --learn
      clipwell clip https://example.com/stew -o stew.pdf
    """
    if wanted.front_matter is None:  # it is only valid at the top of a file
        wanted = replace(wanted, front_matter=len(sources) == 1 or wanted.is_folder)
    job = Job(store=ClipStore(home()), wanted=wanted, **options)
    if job.save and len(sources) > 1:
        raise click.UsageError("--save takes one SOURCE")
    if wanted.original_look and (job.pages > 1 or (len(sources) > 1 and not wanted.is_folder)):
        raise click.UsageError("--original-look writes one page to a file")
    if job.reader.url and any(URL.match(source) for source in sources):
        raise click.UsageError("--url is for saved pages, and a SOURCE is a URL already")
    failed: list[str] = []
    waits = wanted.is_document or bool(job.reader.render) or any(map(URL.match, sources))
    write(run_each(job.run, sources, failed, in_order=job.learn, waits=waits), wanted)
    sys.exit(1 if failed else 0)


@dataclass(frozen=True)
class Job:
    """What is done with each source."""

    store: ClipStore
    reader: Reader
    wanted: Wanted
    keep: tuple[str, ...]
    drop: tuple[str, ...]
    learn: bool
    save: Path | None
    pages: int
    method: str

    def run(self, place: int, source: str, notes: list[str]) -> Result:
        page, name = self.reader.page(source, notes), name_of(source)
        facts: dict[str, object] = {"source": without_password(source)}
        try:
            if self.keep:
                selection = page.select(self.keep, self.drop)
            else:
                found = self.store.recommend(page, self.method)
                selection = found.selection.without(self.drop) if self.drop else found.selection
                facts |= {"basis": found.basis, "confidence": round(found.confidence, 3)}
                notes.append(f"{name}: based on {found.reason} (confidence {found.confidence:.2f})")
            if obstacle := find_obstacle(selection):
                if URL.match(source) and not self.keep:
                    raise InputError(f"{obstacle}; to clip that all the same, give --keep")
                notes.append(f"{name}: warning: {obstacle}")
            if selection.is_empty:
                raise InputError("the selection is empty" if self.keep or self.drop else "the page has nothing to clip")
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        pages = self._with_following(selection, source, notes) if self.pages > 1 else [selection]
        result = prepare(pages, self.wanted, facts, partial(self.reader.loader, source), notes, place)
        if self.save:
            selection.save(self.save)
        if self.learn:
            site = self.store.add(selection)
            outcome = f"learned for {site}" if site else "nothing was corrected, so there is nothing new to learn"
            notes.append(f"{name}: {outcome}")
        return result

    def _with_following(self, first: Selection, source: str, notes: list[str]) -> list[Selection]:
        crowd, pages = Crowd(), [first]
        crowd.add(replace(first, recommended=False))  # the next pages are to have the same parts, whoever chose them

        def select(page: Page) -> Selection:
            keep, drop = ([each for each in some if page.tree.query(each)] for some in (self.keep, self.drop))
            return page.select(keep, drop) if self.keep else crowd.recommend(page).selection.without(drop)

        further = following(first, lambda url: self.reader.fetch(url, source, notes), select)
        try:
            pages.extend(islice(further, self.pages - 1))
        except ClipwellError as error:
            notes.append(f"{name_of(source)}: left out page {len(pages) + 1} and any after it: {error}")
        notes.append(f"{name_of(source)}: took {count(len(pages), 'page')}")
        return pages
