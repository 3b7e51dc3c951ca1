"""The documents of a batch that are on one site or in one folder, and so show each other their template.

The template is always that of a group's first documents, so the results do not depend on which worker is quicker.
"""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from clipwell.dom.sites import site_of
from clipwell.errors import ClipwellError
from clipwell.pipeline.sources import Document, Failure, Source, is_url
from clipwell.recommend.template import ObservedPage, SiteTemplate, observe_page

SAMPLE_SIZE = 7
# A document waits for its siblings until this many others have come.
MAX_WAITING = 32
MAX_GROUPS = 500


def with_templates(items: Iterable[Document | Failure]) -> Iterator[Document | Failure]:
    """Yield the items in order, each document with the template of its group."""
    source = iter(items)
    waiting = deque(islice(source, 2))
    if len(waiting) < 2:  # which saves loading the public suffix list
        yield from waiting
        return
    samples = _Samples()
    while waiting:
        first = waiting[0]
        if isinstance(first, Document):
            group = _group_of(first.source)
            while samples.lacks_pages(group, waiting) and len(waiting) < MAX_WAITING and (item := next(source, None)):
                waiting.append(item)
            first = replace(first, template=samples.make_template(group, waiting))
        waiting.popleft()
        yield first
        if not waiting:
            waiting.extend(islice(source, 1))


def _group_of(source: Source) -> str:
    if source.group:
        return source.group
    return site_of(source.name) if is_url(source.name) else f"{os.path.dirname(source.name)}{os.sep}"


class _Samples:
    """The observed pages of the groups that came last."""

    def __init__(self) -> None:
        self._by_group: dict[str, dict[Source, ObservedPage | None]] = {}

    def lacks_pages(self, group: str, waiting: Iterable[Document | Failure]) -> bool:
        return len(self._by_group.get(group, ())) + len(self._find_unobserved(group, waiting)) < SAMPLE_SIZE

    def make_template(self, group: str, waiting: Iterable[Document | Failure]) -> SiteTemplate:
        unobserved = self._find_unobserved(group, waiting)
        sample = self._by_group.pop(group, {})
        if sample or len(unobserved) > 1:
            sample |= {each.source: _observe(each) for each in unobserved[: SAMPLE_SIZE - len(sample)]}
            self._by_group[group] = sample  # the most recently used one is last
        if len(self._by_group) > MAX_GROUPS:
            del self._by_group[next(iter(self._by_group))]
        return SiteTemplate(filter(None, sample.values()))

    def _find_unobserved(self, group: str, waiting: Iterable[Document | Failure]) -> list[Document]:
        sample = self._by_group.get(group, {})
        if len(sample) >= SAMPLE_SIZE:
            return []
        documents = (each for each in waiting if isinstance(each, Document) and each.source not in sample)
        return [each for each in documents if _group_of(each.source) == group]


def _observe(document: Document) -> ObservedPage | None:
    with suppress(ClipwellError):  # which is reported when that document's turn comes
        return observe_page(document.parse())
    return None
