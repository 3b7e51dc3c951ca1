"""Clipping a source: read its page, select on it, follow its next pages, and prepare the output."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError
from clipwell.page import Page, Selection
from clipwell.page.pagination import follow_pages
from clipwell.page.walls import find_obstacle
from clipwell.pipeline.batch import SourceResult, run_batch
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.output import Output, OutputSettings, prepare_output
from clipwell.pipeline.siblings import Siblings, group_siblings
from clipwell.pipeline.sources import SourceReader, display_name, is_url
from clipwell.pipeline.suggestions import apply_stylesheets
from clipwell.recommend import Crowd
from clipwell.recommend.store import ClipStore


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

    def run_all(self, sources: Sequence[str]) -> AbstractContextManager[Iterator[SourceResult]]:
        """Clip the sources as a batch. When learning, each waits for what the one before it teaches."""
        is_io_bound = self.settings.is_document or bool(self.reader.render) or any(map(is_url, sources))
        jobs = [partial(self.run, siblings) for siblings in group_siblings(self.reader, sources)]
        return run_batch(jobs, sources, is_sequential=self.should_learn, is_io_bound=is_io_bound)

    def run(self, siblings: Siblings, index: int, source: str, notes: list[str]) -> Output:
        """Clip one source, which is at `index` in its batch."""
        blank = siblings.read_blank(source, notes)
        try:
            selection, recommendation_fields = self._select(blank, siblings, source, notes)
            self._check_selection(selection, source, notes)
        except InputError as error:
            raise InputError(f"{display_name(source)}: {error}") from None

        selections = self._follow_next_pages(selection, source, notes) if self.max_pages > 1 else [selection]
        json_fields = {"source": without_password(source), **recommendation_fields}
        make_loader = partial(self.reader.make_asset_loader, source)
        output = prepare_output(selections, self.settings, json_fields, make_loader, notes, index)

        if self.save_path:
            selection.save(self.save_path)
        if self.should_learn:
            site = self.store.add(replace(selection, assets={}))
            outcome = f"learned for {site}" if site else "nothing was corrected, so there is nothing new to learn"
            notes.append(f"{display_name(source)}: {outcome}")
        return output

    def _select(
        self, blank: Selection, siblings: Siblings, source: str, notes: list[str]
    ) -> tuple[Selection, dict[str, object]]:
        """Return the selection and, if it was recommended, the JSON fields that say how."""
        page = blank.page
        if self.keep:
            return replace(page.select(self.keep, self.drop), assets=blank.assets), {}
        recommendation = self.store.recommend(page, self.method, siblings.load_template)
        selection = apply_stylesheets(recommendation.selection, blank.assets)
        if self.drop:
            selection = selection.without(self.drop)
        confidence = recommendation.confidence
        notes.append(f"{display_name(source)}: based on {recommendation.reason} (confidence {confidence:.2f})")
        if recommendation.warning:
            notes.append(f"{display_name(source)}: warning: {recommendation.warning}")
        return selection, {
            "basis": recommendation.basis,
            "confidence": round(confidence, 3),
            "missing": list(recommendation.missing),
        }

    def _check_selection(self, selection: Selection, source: str, notes: list[str]) -> None:
        """Refuse an empty selection, or a wall. A wall only gets a warning if the user saved or selected it."""
        if obstacle := find_obstacle(selection):
            if is_url(source) and not self.keep:
                raise InputError(f"{obstacle}; to clip that all the same, give --keep")
            notes.append(f"{display_name(source)}: warning: {obstacle}")
        if selection.is_empty:
            raise InputError("the selection is empty" if self.keep or self.drop else "the page has nothing to clip")

    def _follow_next_pages(self, first: Selection, source: str, notes: list[str]) -> list[Selection]:
        """Return `first` and the same parts of the pages after it, up to one that fails."""
        crowd = Crowd()
        crowd.add(replace(first, recommended=False))  # the next pages are to have the same parts, whoever chose them

        def fetch_page(url: str) -> Page:
            return self.reader.fetch_page(url, source, notes)

        def select(page: Page) -> Selection:
            keep = _filter_matching(self.keep, page)
            drop = _filter_matching(self.drop, page)
            stylesheets = self.reader.fetch_stylesheets(page, source, notes).assets
            if self.keep:
                return replace(page.select(keep, drop), assets=stylesheets)
            return apply_stylesheets(crowd.recommend(page).selection, stylesheets).without(drop)

        name = display_name(source)
        selections = [first]
        later_selections = follow_pages(first, fetch_page, select)
        try:
            selections.extend(islice(later_selections, self.max_pages - 1))
        except ClipwellError as error:
            notes.append(f"{name}: left out page {len(selections) + 1} and any after it: {error}")
        notes.append(f"{name}: took {format_count(len(selections), 'page')}")
        return selections


def _filter_matching(selectors: Sequence[str], page: Page) -> list[str]:
    """Return the selectors that match something. A later page need not have every part of the first."""
    matching = []
    for selector in selectors:
        with suppress(InputError):
            page.find(selector)
            matching.append(selector)
    return matching
