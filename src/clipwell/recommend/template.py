"""A site's *template*: the texts that its pages repeat, learned from pages that nobody has clipped.

A text counts as repeated only where it is written in the same way, so a teaser for an article does not make a part of
the template out of that article's first sentence. Only hashes are held, so nothing of a page can be read from them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from clipwell.dom import metadata
from clipwell.dom.arrays import Flags, distinct, is_in
from clipwell.page import Page
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.skeleton import Skeleton

Hashes = NDArray[np.uint32]

# A site's template is that of its latest pages. With the next limit, it takes at most 400 kB.
MAX_PAGES = 24
# Of a page with more texts, those at both its ends are held, since that is where a template is.
MAX_TEXTS_PER_PAGE = 4000
# A page that shares fewer texts with another has nothing to do with it.
MIN_SHARED_RUNS = 3
# A page that shows all of another's text but for this many characters is a copy of it.
MAX_COPY_DIFFERENCE = 40


@dataclass(frozen=True, eq=False)
class ObservedPage:
    """What is held of a page."""

    subject: int
    """A hash of its title and headline. Pages with one subject are versions of each other, or variants of a product."""
    texts: Hashes
    """The distinct hashes of its runs."""


def observe_page(page: Page) -> ObservedPage:
    analysis = page.derived(PageAnalysis)
    hashes = _hash_runs(analysis.skeleton)
    if len(hashes) > MAX_TEXTS_PER_PAGE:
        half = MAX_TEXTS_PER_PAGE // 2
        hashes = np.concatenate([hashes[:half], hashes[-half:]])
    return ObservedPage(_hash_subject(analysis), distinct(hashes))


class SiteTemplate:
    """The latest pages that were observed on one site, with one page for each subject."""

    def __init__(self, pages: Iterable[ObservedPage] = ()) -> None:
        self._pages_by_subject: dict[int, ObservedPage] = {}
        for page in pages:
            self.add(page)

    def add(self, page: ObservedPage) -> None:
        self._pages_by_subject.pop(page.subject, None)  # so that it moves to the end
        self._pages_by_subject[page.subject] = page
        if len(self._pages_by_subject) > MAX_PAGES:
            del self._pages_by_subject[next(iter(self._pages_by_subject))]

    def find_repeated_runs(self, analysis: PageAnalysis) -> Flags | None:
        """For each run of a page, tell whether the site's other pages have it too. Return None if none is known."""
        if not self._pages_by_subject:
            return None
        subject = _hash_subject(analysis)
        hashes = _hash_runs(analysis.skeleton)
        others = [page for page in self._pages_by_subject.values() if page.subject != subject and len(page.texts)]
        shared_by_page = [is_in(hashes, page.texts) for page in others]
        shared_by_page = [is_shared for is_shared in shared_by_page if _is_sibling(analysis.skeleton, is_shared)]
        return np.logical_or.reduce(shared_by_page) if shared_by_page else None


def _is_sibling(skeleton: Skeleton, is_shared: Flags) -> bool:
    """Whether a page that shares these runs is of the same template, and is no copy."""
    return bool(is_shared.sum() >= MIN_SHARED_RUNS and skeleton.run_sizes @ ~is_shared > MAX_COPY_DIFFERENCE)


def _hash_runs(skeleton: Skeleton) -> Hashes:
    """Hash each run's text with the tags and names of the element that it is in, and of the block around that."""
    outline = skeleton.outline
    labels = skeleton.labels
    outer_nodes = skeleton.innermost[skeleton.parents[skeleton.run_blocks]]
    places = (labels[outline.owners] * 31 + labels[outer_nodes]) & 0xFFFFFFFF
    hashes = [
        crc32(run.encode(errors="replace"), place) for run, place in zip(outline.runs, places.tolist(), strict=True)
    ]
    return np.array(hashes, np.uint32)


def _hash_subject(analysis: PageAnalysis) -> int:
    outline = analysis.skeleton.outline
    headline_text = outline.text(analysis.headline) if analysis.headline else ""
    return crc32(f"{metadata.title(outline.tree)}\n{headline_text}".encode(errors="replace"))
