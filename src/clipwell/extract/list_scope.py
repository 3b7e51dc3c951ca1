"""The part of a page in which a list is looked for, without what is hidden and what only surrounds the content."""

from collections import Counter
from functools import lru_cache

import numpy as np

from clipwell.content.cells import FOR_SCREEN_READERS, CellReader
from clipwell.dom.arrays import Flags, running_sums
from clipwell.dom.table_headers import Table, Tables
from clipwell.dom.tags import HEADINGS
from clipwell.dom.tokens import NAME_WORD
from clipwell.lazy import regex
from clipwell.page import Selection

Siblings = tuple[int, ...]
"""A record: one element, or several that follow one another."""

LANDMARKS = (
    "nav, aside, footer, select, [role=navigation], [role=complementary], [role=contentinfo], [role=banner], "
    "[role=menu], [role=menubar], [role=tablist], [role=dialog], [role=listbox], body > header"
)
# The words in the names of what stands beside the content.
ASIDE_WORDS = frozenset(
    """sidebar footer related similar recommended recommendations upsell upsells crosssell breadcrumb breadcrumbs
    cookie cookies consent modal popup minicart megamenu dropdown submenu blogroll tagcloud""".split()
)
# These name a list's controls, and sometimes the block that holds both those and its pictured records.
CONTROL_WORDS = frozenset("pagination pager paging facet facets filter filters datepicker".split())
MAX_PICTURES_OF_CONTROL = 3
# These name navigation only where most of the text is links. A restaurant has a menu too.
NAVIGATION_WORDS = frozenset("nav navbar navigation menu header masthead share social toc".split())
# A name such as "has-sidebar" speaks of another element, and "tag-cookies" of a post's subject.
NAME_OF_OTHER = regex(r"(?:^|[-_])(?:has|with|no|and)[-_]|^(?:tag|category|product_cat|product_tag)-")
MIN_LINK_SHARE_OF_NAVIGATION = 0.6
# With more of the text than this, an element is the content, whatever it is called.
MAX_SHARE_OF_ASIDE = 0.6
# A longer text that is no link is prose.
MIN_PROSE_LENGTH = 100


class Scope:
    """The subtree of `top`, which is the body unless a list is sought `within` a node."""

    def __init__(self, blank: Selection, within: int | None) -> None:
        outline = blank.page.outline
        self.blank = blank
        self.outline = outline
        self.tree = outline.tree
        self.is_whole_page = within is None
        self.top = self.tree.body if within is None else within
        self.cells = CellReader(outline, blank.cascade, self.top, frozenset(), blank.page.language)
        unread = outline.unseen | self.cells.hidden | outline.within(self.tree.query(FOR_SCREEN_READERS))
        self.is_shown: Flags = outline.within([self.top]) & ~unread
        self.own_characters = outline.sum_by_owner(outline.run_lengths) * self.is_shown
        """The length of the shown text that is directly in each node."""
        self.characters = outline.sum_below(self.own_characters)
        """The length of each node's shown text."""
        self.link_characters = outline.sum_below(self.own_characters * outline.in_link)
        self.is_content: Flags = self.is_shown & ~outline.within(self._find_asides())
        self.is_code: Flags = outline.within(self.tree.query("pre, code"))

        lengths = outline.run_lengths * self.is_shown[outline.owners]
        counts = Counter(outline.runs)
        self._distinct_sums = running_sums(lengths / np.array([counts[run] for run in outline.runs]))
        is_body_text = self.is_content & (outline.sum_above(outline.is_a(HEADINGS)) == 0)
        self._text_sums = running_sums(lengths * is_body_text[outline.owners])
        is_prose = (is_body_text & ~outline.in_link)[outline.owners] & (lengths >= MIN_PROSE_LENGTH)
        self._prose_sums = running_sums(lengths * is_prose)

    def extent(self, record: Siblings) -> range:
        return range(record[0], self.tree.ends[record[-1]])

    def runs(self, record: Siblings) -> range:
        return range(self.outline.first_runs[record[0]], self.outline.end_runs[record[-1]])

    def texts(self, record: Siblings) -> list[str]:
        return [self.outline.runs[run] for run in self.runs(record)]

    def shown_runs(self, record: Siblings) -> list[int]:
        return [run for run in self.runs(record) if self.is_shown[self.outline.owners[run]]]

    def table_of(self, row: int) -> Table:
        parents = self.tree.parents
        return self.blank.page.derived(Tables).read(parents[parents[row]])

    def has_content(self, node: int) -> bool:
        return bool(self.is_shown[node] and (self.characters[node] or self.outline.images[node]))

    def distinct_length(self, record: Siblings) -> float:
        """Return the length of a record's text, in which a text that the page repeats counts for little."""
        runs = self.runs(record)
        return float(self._distinct_sums[runs.stop] - self._distinct_sums[runs.start])

    def text_length(self, record: Siblings) -> float:
        """Return how much of the content's text is in a record, without headings."""
        runs = self.runs(record)
        return float(self._text_sums[runs.stop] - self._text_sums[runs.start])

    def prose_length(self, record: Siblings) -> float:
        runs = self.runs(record)
        return float(self._prose_sums[runs.stop] - self._prose_sums[runs.start])

    def prose_before(self, node: int) -> float:
        return float(self._prose_sums[self.outline.first_runs[node]])

    def _find_asides(self) -> list[int]:
        """Return the menus, sidebars, footers and the like."""
        tree = self.tree
        landmarks = set(tree.query(LANDMARKS))
        holds_main = self.outline.sum_below(self.outline.matching("main, [role=main]")) > 0
        classes = tree.attribute("class")
        ids = tree.attribute("id")
        return [
            node
            for node in range(self.top + 1, tree.ends[self.top])
            if (classes[node] or ids[node] or node in landmarks)
            and self.characters[node]
            and not holds_main[node]
            and self._is_aside(node, _words_in(classes[node]) | _words_in(ids[node]), is_landmark=node in landmarks)
        ]

    def _is_aside(self, node: int, words: frozenset[str], *, is_landmark: bool) -> bool:
        length = self.characters[node]
        is_links = bool(self.link_characters[node] >= MIN_LINK_SHARE_OF_NAVIGATION * length)
        if length > MAX_SHARE_OF_ASIDE * self.characters[self.top]:
            return self.is_whole_page and is_links and is_landmark
        if is_landmark or words & ASIDE_WORDS:
            return True
        if words & CONTROL_WORDS and self.outline.images[node] <= MAX_PICTURES_OF_CONTROL:
            return True
        return is_links and (self.tree.tags[node] == "header" or bool(words & NAVIGATION_WORDS))


@lru_cache(maxsize=1 << 12)
def _words_in(names: str | None) -> frozenset[str]:
    own_names = (name for name in (names or "").split() if not NAME_OF_OTHER.search(name))
    return frozenset(word.lower() for name in own_names for word in NAME_WORD.findall(name))
