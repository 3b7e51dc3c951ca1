"""Reading one link that may belong to a pager: its labels, its names and what stands before it."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice, takewhile

from turbohtml import Element, Text

from clipwell.dom import pager_words
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

# A longer text is a sentence or a headline.
MAX_LABEL_LENGTH = 50
# A wrapper, such as the item of a list, has at most this many elements beside its link.
MAX_WRAPPER_EXTRAS = 2
# How far above a link its pager may be named.
MAX_PAGER_LEVELS = 4
# How many blanks and separators may stand between two numbers of a pager.
MAX_GAP = 6
LAST_NUMBER = regex(r"(?<![\d.,/])(\d{1,6})\D{0,20}$")
# As in "nextPage", "next-page" or "next_page.gif".
WORD_BOUNDARY = regex(r"(?<=[a-z])(?=[A-Z])|[\W_]+")


class PagerLink:
    """A link, or a button that has an address."""

    def __init__(self, tree: Tree, node: int) -> None:
        self._tree = tree
        self._node = node
        self.element = tree.elements[node]
        self.text = " ".join(self.element.text.split())

    @cached_property
    def labels(self) -> list[str]:
        """Its text, and the descriptions of itself and its icons."""
        labels = [self.text]
        for element in self._own_elements:
            labels += (element.attr(name) or "" for name in ("aria-label", "title", "alt"))
        return [label for label in labels if label.strip()]

    @cached_property
    def short_labels(self) -> list[str]:
        """The words of each label that is short enough for a control."""
        return [_strip_signs(label) for label in self.labels if len(label) <= MAX_LABEL_LENGTH]

    @cached_property
    def names(self) -> str:
        """The words in the classes and ids of itself and its wrappers."""
        return " | ".join(_names_of(self._tree.elements[node]) for node in (self._node, *self._wrappers))

    @cached_property
    def icon_names(self) -> str:
        """The words in the classes and file names of what it holds."""
        icons = self._own_elements[1:]
        files = [(icon.attr("src") or icon.attr("href") or icon.attr("xlink:href") or "")[-40:] for icon in icons]
        return " | ".join([*map(_names_of, icons), *(_split_names(file.rpartition("/")[2]) for file in files)])

    @cached_property
    def outer_names(self) -> str:
        """The words in the names of the nearest elements around it, short of the page's own."""
        tree = self._tree
        around = takewhile(lambda node: tree.tags[node] not in ("body", "main", "article"), tree.ancestors(self._node))
        elements = [tree.elements[node] for node in islice(around, MAX_PAGER_LEVELS)]
        return " | ".join(f"{_names_of(each)} {(each.attr('aria-label') or '').lower()}" for each in elements)

    @property
    def is_declared_next(self) -> bool:
        return "next" in (self.element.attr("rel") or "").lower().split()

    @property
    def is_disabled(self) -> bool:
        if self.element.matches("[disabled], [aria-disabled=true]"):
            return True
        # Beside a current number, the others may be called inactive.
        return self.number is None and pager_words.DISABLED_NAME.search(self.names) is not None

    @cached_property
    def number(self) -> int | None:
        """The number that it shows, or the first of a range."""
        match = pager_words.NUMBERED_LABEL.fullmatch(self.text) if len(self.text) <= MAX_LABEL_LENGTH else None
        return int(match[1]) if match else None

    def find_current_number_before(self) -> int | None:
        """Return the number just before it, if that is marked as the current page or is no link."""
        for sibling in islice(self._preceding(), MAX_GAP):
            text = sibling.data if isinstance(sibling, Text) else sibling.text
            if match := LAST_NUMBER.search(text.strip()[-MAX_LABEL_LENGTH:]):
                return int(match[1]) if isinstance(sibling, Text) or _is_current(sibling) else None
            if any(map(str.isalpha, text)):
                return None
        return None

    def _preceding(self) -> Iterator[Element | Text]:
        """Yield the siblings before it from the nearest on, and then those before its parent and grandparent."""
        for node in (self._node, *islice(self._tree.ancestors(self._node), 2)):
            sibling = self._tree.elements[node].previous_sibling
            while sibling is not None:
                if isinstance(sibling, Element | Text):
                    yield sibling
                sibling = sibling.previous_sibling

    @cached_property
    def _own_elements(self) -> list[Element]:
        """Itself and its first few descendants."""
        return self._tree.elements[self._node : min(self._tree.ends[self._node], self._node + 6)]

    @cached_property
    def _wrappers(self) -> list[int]:
        tree = self._tree
        max_size = tree.ends[self._node] - self._node + MAX_WRAPPER_EXTRAS

        def is_wrapper(node: int) -> bool:
            end = tree.ends[node]
            if end - node > max_size or tree.tags[node:end].count("a") > 1:
                return False
            return " ".join(tree.elements[node].text.split()).strip("«»‹›<>←→| ") in self.text

        return list(takewhile(is_wrapper, tree.ancestors(self._node)))


def _is_current(item: Element) -> bool:
    """Whether an item of a pager stands for the page that it is on."""
    if len(item.text.strip()) > MAX_LABEL_LENGTH:
        return False
    links = [item] if item.tag == "a" else item.select("a")
    if len(links) > 1:
        return False
    if not links or (links[0].attr("href") or "#").strip() in ("#", "#!"):
        return True
    return any(
        each.attr("aria-current") not in (None, "false") or pager_words.CURRENT_NAME.search(_names_of(each))
        for each in (item, links[0])
    )


def _names_of(element: Element) -> str:
    return _split_names(" ".join(element.attr(name) or "" for name in ("class", "id", "data-testid")))


@lru_cache(maxsize=1024)
def _split_names(names: str) -> str:
    # A class such as "disabled:opacity-50" says how the element would look in that state.
    unconditional = " ".join(name for name in names.split() if ":" not in name)
    return WORD_BOUNDARY.sub(" ", unconditional).lower()


def _strip_signs(label: str) -> str:
    """Return a label without arrows and punctuation. Unlike `\\W`, that spares the vowel marks of Indic scripts."""
    return " ".join(re.sub(r"[^\w\u0900-\u0eff]|_", " ", label).split())
