"""Clipping a source: read its page, select on it, follow its next pages, and prepare the output."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError
from clipwell.page import Page, Selection
from clipwell.page.pagination import follow_pages
from clipwell.page.walls import find_obstacle
from clipwell.pipeline.batch import LeftOutError
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.output import Output, OutputSettings, prepare_output
from clipwell.pipeline.portable_store import PortableStore
from clipwell.pipeline.reader import OpenDocument, SourceReader
from clipwell.pipeline.sources import Document
from clipwell.pipeline.suggestions import apply_stylesheets
from clipwell.recommend import Crowd
from clipwell.recommend.store import ClipStore
from clipwell.recommend.template import SiteTemplate

STUB_MARKUP = "frameset, meta[http-equiv=refresh i][content*=url i]"
MAX_STUB_LENGTH = 250


@dataclass(frozen=True)
class Clipped:
    output: Output
    matched_selectors: frozenset[str]


@dataclass(frozen=True)
class ClipJob:
    """What is done with each source. It is pickled to reach the processes of a batch."""

    store: ClipStore
    reader: SourceReader
    settings: OutputSettings
    keep: tuple[str, ...]
    """Selectors. With none, the selection is recommended."""
    drop: tuple[str, ...]
    method: str
    """How to recommend."""
    max_pages: int
    save_path: Path | None
    """Where to save the first page's selection as a `.clip` file."""
    should_learn: bool
    has_one_source: bool
    always_refuses_walls: bool = False
    """Whether a wall or a placeholder is a failure even if selectors have asked for it."""

    @property
    def is_sequential(self) -> bool:
        return self.should_learn

    @property
    def is_io_bound(self) -> bool:
        return self.max_pages > 1 or self.settings.needs_assets

    def decisive_settings(self) -> object:
        """Return all that decides a page's output."""
        taught = [(name, path.stat().st_mtime_ns) for name, path in self.store.taught_files().items()]
        return self.settings, self.keep, self.drop, self.method, self.max_pages, taught

    def for_other_machines(self) -> "ClipJob":
        return replace(self, store=PortableStore(self.store))

    def run(self, document: Document, notes: list[str]) -> Clipped:
        source = document.source
        if self.save_path and source.is_listed:
            raise InputError("--save takes one page")
        opened = OpenDocument(self.reader, document, notes)
        if source.is_listed and _only_leads_on(opened.page):
            raise LeftOutError("only frames, or a redirect")
        # Like a next page, a page of a collection need not have every part.
        keep, drop = (
            _filter_matching(each, opened.page) if source.is_listed else each for each in (self.keep, self.drop)
        )
        if self.keep:
            selection = replace(opened.page.select(keep or self.keep, drop), assets=opened.read_blank().assets)
            json_fields: dict[str, object] = {}
        else:
            selection, json_fields = self._recommend(opened, document.template or SiteTemplate(), drop)
        self._check_selection(selection, opened)

        selections = self._follow_next_pages(selection, opened) if self.max_pages > 1 else [selection]
        settings = self.settings
        if settings.front_matter is None:  # it is only valid at the top of a file
            settings = replace(
                settings, front_matter=settings.is_folder or (self.has_one_source and not source.is_listed)
            )
        json_fields = {"source": without_password(source.name), **json_fields}
        output = prepare_output(
            source, selections, settings, json_fields, opened.make_asset_loader, notes, document.index
        )

        if self.save_path:
            selection.save(self.save_path)
        if self.should_learn:
            site = self.store.add(replace(selection, assets={}))
            opened.add_note(
                f"learned for {site}" if site else "nothing was corrected, so there is nothing new to learn"
            )
        return Clipped(output, frozenset([*keep, *drop]))

    def _recommend(
        self, opened: OpenDocument, template: SiteTemplate, drop: Sequence[str]
    ) -> tuple[Selection, dict[str, object]]:
        """Return the recommended selection, and the JSON fields that say how it came about."""
        recommendation = self.store.recommend(opened.page, self.method, lambda: template)
        selection = apply_stylesheets(recommendation.selection, opened.read_blank().assets)
        if drop:
            selection = selection.without(drop)
        confidence = recommendation.confidence
        if not opened.source.is_listed:
            opened.add_note(f"based on {recommendation.reason} (confidence {confidence:.2f})")
        if recommendation.warning:
            opened.add_note(f"warning: {recommendation.warning}")
        return selection, {
            "basis": recommendation.basis,
            "confidence": round(confidence, 3),
            "missing": list(recommendation.missing),
        }

    def _check_selection(self, selection: Selection, opened: OpenDocument) -> None:
        """Refuse an empty selection, or a wall. A wall only gets a warning if the user saved or selected it."""
        if obstacle := find_obstacle(selection):
            if self.always_refuses_walls:
                raise InputError(obstacle)
            if opened.source.is_fetched and not self.keep:
                raise InputError(f"{obstacle}; to clip that all the same, give --keep")
            opened.add_note(f"warning: {obstacle}")
        if selection.is_empty:
            raise InputError("the selection is empty" if self.keep or self.drop else "the page has nothing to clip")

    def _follow_next_pages(self, first: Selection, opened: OpenDocument) -> list[Selection]:
        """Return `first` and the same parts of the pages after it, up to one that fails."""
        crowd = Crowd()
        crowd.add(replace(first, recommended=False))  # the next pages are to have the same parts, whoever chose them

        def select(page: Page) -> Selection:
            keep = _filter_matching(self.keep, page)
            drop = _filter_matching(self.drop, page)
            stylesheets = opened.fetch_stylesheets(page).assets
            if self.keep:
                return replace(page.select(keep, drop), assets=stylesheets)
            return apply_stylesheets(crowd.recommend(page).selection, stylesheets).without(drop)

        selections = [first]
        later_selections = follow_pages(first, opened.fetch_page, select)
        try:
            selections.extend(islice(later_selections, self.max_pages - 1))
        except ClipwellError as error:
            opened.add_note(f"left out page {len(selections) + 1} and any after it: {error}")
        opened.add_note(f"took {format_count(len(selections), 'page')}")
        return selections


def _only_leads_on(page: Page) -> bool:
    document = page.tree.document
    return page.outline.characters[0] < MAX_STUB_LENGTH and document.select_one(STUB_MARKUP) is not None


def _filter_matching(selectors: Sequence[str], page: Page) -> list[str]:
    """Return the selectors that match something. A later page need not have every part of the first."""
    matching = []
    for selector in selectors:
        with suppress(InputError):
            page.find(selector)
            matching.append(selector)
    return matching
