"""Comparing answers by their words. Nothing here uses clipwell, so that a fault in it cannot hide in its own score."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

import turbohtml

CJK = "\u3040-\u30ff\u3400-\u9fff"
# A word is one Chinese or Japanese character, or a run of other letters and digits: "東京 2020" has three.
WORD = re.compile(f"[{CJK}]|[^\\W{CJK}]+")
# The path of a paragraph, listing, heading or table row, such as "/html[1]/body[1]/h2[3]".
UNBREAKABLE_PATH = re.compile(r"/(p|pre|h[1-6]|tr)\[\d+\]$")
INVISIBLE_TAGS = {"head", "iframe", "noembed", "noframes", "noscript", "script", "style", "svg", "template", "title"}
LONGEST_TABLE_ROW = 80  # in words


def split_words(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", text).lower())


def f1_percent(answer: Iterable[object], gold: Iterable[object]) -> float:
    """Return the F1 of two bags, from 0 to 100."""
    answer_counts = Counter(answer)
    gold_counts = Counter(gold)
    shared = (answer_counts & gold_counts).total()
    total = answer_counts.total() + gold_counts.total()
    return 100 * (2 * shared / (total or 1))


class Leaves:
    """A page's text nodes and images, numbered in document order, and the range of them under each element's path."""

    def __init__(self, html: str) -> None:
        self.spans: dict[str, range] = {}
        self._words: list[list[str]] = []  # for each leaf; only an image has none
        self._walk(turbohtml.parse(html, scripting=True).root, "/html[1]", is_visible=True)

    def _walk(self, element: turbohtml.Element, path: str, is_visible: bool) -> None:
        start = len(self._words)
        positions = Counter()
        if is_visible and element.tag == "img":
            self._words.append([])
        for child in element.children:
            if isinstance(child, turbohtml.Element):
                positions[child.tag] += 1
                child_path = f"{path}/{child.tag}[{positions[child.tag]}]"
                self._walk(child, child_path, is_visible and child.tag not in INVISIBLE_TAGS)
            elif is_visible and isinstance(child, turbohtml.Text) and (words := split_words(child.text)):
                self._words.append(words)
        self.spans[path] = range(start, len(self._words))

    def select(self, keep: Iterable[str], drop: Iterable[str] = ()) -> set[int]:
        """Return the leaves that a selection covers. The nearest marked ancestor decides."""
        marks = [(path, True) for path in keep] + [(path, False) for path in drop]
        selected = set()
        for path, is_kept in sorted(marks, key=lambda mark: len(mark[0])):
            if is_kept:
                selected.update(self.spans.get(path, ()))
            else:
                selected.difference_update(self.spans.get(path, ()))
        return selected

    def words(self, leaves: Iterable[int]) -> list[str]:
        return [word for leaf in sorted(leaves) for word in self._words[leaf]]

    def is_image(self, leaf: int) -> bool:
        return not self._words[leaf]

    def is_torn(self, answer: set[int], gold: set[int]) -> bool:
        """Return whether some paragraph, heading, listing or table row that is wanted whole is kept only in part."""
        for path, span in self.spans.items():
            if len(span) > 1 and UNBREAKABLE_PATH.search(path):
                texts = {leaf for leaf in span if not self.is_image(leaf)}
                is_partly_kept = texts & answer and texts - answer
                if texts <= gold and is_partly_kept and not self._is_layout_row(path):
                    return True
        return False

    def _is_layout_row(self, path: str) -> bool:
        """Return whether this is a row of a table that lays out an old page, and so holds many lines."""
        is_row = path.rpartition("/")[2].startswith("tr[")
        return is_row and len(self.words(self.spans[path])) > LONGEST_TABLE_ROW
