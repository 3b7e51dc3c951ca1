"""The sources of a batch that are on one site or in one folder, and so show each other their template.

The template is always that of a group's first sources, so the results do not depend on which thread is quicker.
"""

import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from threading import Lock

from clipwell.dom import MAX_BYTES
from clipwell.errors import ClipwellError
from clipwell.page import Page, Selection
from clipwell.pipeline.sources import STANDARD_INPUT, SourceReader, is_url, read_bytes
from clipwell.recommend import site_of
from clipwell.recommend.template import ObservedPage, SiteTemplate, observe_page

SAMPLE_SIZE = 7


class Siblings:
    """A source with no others like it. The subclasses are for groups."""

    def __init__(self, reader: SourceReader) -> None:
        self._reader = reader

    def read_blank(self, source: str, notes: list[str]) -> Selection:
        return self._reader.read_blank(source, notes)

    def load_template(self) -> SiteTemplate:
        return SiteTemplate()


def group_siblings(reader: SourceReader, sources: Sequence[str]) -> list[Siblings]:
    """Return the group of each source."""
    groups = [Siblings(reader)] * len(sources)
    if len(sources) < 2:  # which saves loading the public suffix list
        return groups
    indices_by_place: dict[tuple[type[_FetchedSiblings | _SavedSiblings], str], list[int]] = defaultdict(list)
    for index, source in enumerate(sources):
        if is_url(source):
            indices_by_place[_FetchedSiblings, site_of(source)].append(index)
        elif source != STANDARD_INPUT and os.path.isfile(source):  # a pipe can be read only once
            indices_by_place[_SavedSiblings, os.path.dirname(source)].append(index)
    for (group_class, _), indices in indices_by_place.items():
        if len(indices) > 1:
            group = group_class(reader, [sources[index] for index in indices[:SAMPLE_SIZE]])
            for index in indices:
                groups[index] = group
    return groups


class _SavedSiblings(Siblings):
    """Files in one folder. Each process of a batch reads the sample once."""

    def __init__(self, reader: SourceReader, sample: list[str]) -> None:
        super().__init__(reader)
        self._sample = sample

    def load_template(self) -> SiteTemplate:
        template = SiteTemplate()
        for path in self._sample:
            with suppress(ClipwellError, OSError):  # which is reported when that file's turn comes
                template.add(_observe_file(path, os.stat(path).st_mtime_ns))
        return template


@lru_cache(maxsize=256)
def _observe_file(path: str, _modified: int) -> ObservedPage:
    return observe_page(Page(read_bytes(path, MAX_BYTES + 1)))


class _FetchedSiblings(Siblings):
    """URLs on one site. Those of the sample are fetched once, by whichever thread needs them first."""

    def __init__(self, reader: SourceReader, sample: list[str]) -> None:
        super().__init__(reader)
        self._fetches = {url: _SharedFetch(reader, url) for url in sample}

    def read_blank(self, source: str, notes: list[str]) -> Selection:
        fetch = self._fetches.get(source)
        return fetch.take(notes) if fetch else super().read_blank(source, notes)

    def load_template(self) -> SiteTemplate:
        return SiteTemplate(filter(None, (fetch.observe() for fetch in self._fetches.values())))


class _SharedFetch:
    """One URL's page, held from when it is first needed until its own job takes it."""

    def __init__(self, reader: SourceReader, url: str) -> None:
        self._reader = reader
        self._url = url
        self._lock = Lock()
        self._has_run = False
        self._notes: list[str] = []
        self._outcome: Selection | ClipwellError | None = None
        self._observed: ObservedPage | None = None

    def observe(self) -> ObservedPage | None:
        with self._lock:
            if not self._has_run:
                self._has_run = True
                try:
                    self._outcome = self._reader.read_blank(self._url, self._notes)
                    self._observed = observe_page(self._outcome.page)
                except ClipwellError as error:
                    self._outcome = error
        return self._observed

    def take(self, notes: list[str]) -> Selection:
        self.observe()
        with self._lock:
            outcome = self._outcome
            self._outcome = None
        if outcome is None:  # the URL is in the batch twice
            return self._reader.read_blank(self._url, notes)
        notes += self._notes
        if isinstance(outcome, ClipwellError):
            raise outcome
        return outcome
