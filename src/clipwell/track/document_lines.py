"""Following a line of plain text or a paragraph of a PDF. All have the same markup, so only their words tell them apart."""

from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from clipwell.dom.outline import Outline
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.track.context import Context
from clipwell.track.finding import Finding
from clipwell.track.intent import Follow

LINES = "main.text > pre > .line, main.pdf > :is(p, h2)"
CONTAINERS = "html, body, body > main, main.text > pre"
# A bullet or a number, which says nothing about its line.
LIST_MARKER = regex(r"(?:[•*-]|\d+(?:\.\d+)*[.)])\s+")
# What a line starts with, up to a sign such as ":" or "=", a wide gap, or the comma of a CSV file.
LABEL_BEFORE_SIGN = regex(r"(.{1,60}?)(?::(?!\d\d(?![\d.]))|[=|\t]|  |[,;](?!\s)(?!(?<=\d,)\d{2,3}(?![\d.,])))")
LABEL_BEFORE_NUMBER = regex(r"([^\W\d]\D{0,60}?)\W*\d")
# As in Markdown's "## Prices" and an INI file's "[server]".
TEXT_HEADING = regex(r"#+ \S|\[[^\]]+\]$")
# Such a line is expected to change, so it does not name the lines under it.
ENDS_IN_NUMBER = regex(r"\d[^\w:]*$")
TOKEN = regex(r"\w+(?:[.,:-]\d+)*")
# A line with more words is prose, which has no label, and is known by how much of it is left.
MAX_LABELLED_WORDS = 14
MIN_SIMILARITY = 0.6
# No more lines than this are compared with each other.
MAX_COMPARED_LINES = 1000


@dataclass(frozen=True)
class Line:
    node: int
    text: str
    label: str
    """What it gives a value for, such as "Rye loaf" in "Rye loaf 3.20". It may have none."""
    parents: tuple[str, ...]
    """The lines under which it is indented."""
    heading: str
    """The heading above it or, in a text that has had none so far, the first line of its paragraph."""


class LineMeaning:
    """A line means the one with its label. One without a label means what has taken its place."""

    def __init__(self, lines: list[Line], position: int, follow: Follow) -> None:
        self._lines = lines
        self._position = position
        self._line = lines[position]
        self._follows_position = follow == "position"

    @classmethod
    def of(cls, page: Page, node: int, follow: Follow) -> "LineMeaning | None":
        """Return the meaning of a node, or None if it is no line of a text or a PDF."""
        lines = page.derived(read_lines) if page.converted_from else []
        position = next((position for position, line in enumerate(lines) if line.node == node), None)
        return None if position is None else cls(lines, position, follow)

    def describe(self) -> str:
        if self._follows_position:
            return f"line {self._position + 1}"
        return f"the line that starts with {self._line.label}" if self._line.label else "this line"

    def review(self, _finding: Finding, context: Context) -> Finding:
        new_lines = context.blank.page.derived(read_lines)
        if not self._follows_position:
            return self._find_by_words(new_lines) or self._find_by_place(new_lines)
        if self._position < len(new_lines):
            return Finding.at(new_lines[self._position].node)
        return Finding.absent("the document has fewer lines now")

    def _find_by_words(self, new_lines: list[Line]) -> Finding | None:
        """Find the one line that has its text, or its label and as many further words as told it from its namesakes."""
        line = self._line
        old = self._find_namesakes(self._lines)
        new = self._find_namesakes(new_lines)
        if len(old) > 1 or len(new) > 1:
            under_heading = [each for each in new if each.heading == line.heading]
            if under_heading or any(each.heading != line.heading for each in old):
                old = [each for each in old if each.heading == line.heading]
                new = under_heading
        tokens = TOKEN.findall(line.text)
        for length in range(len(tokens) + 1):
            if len(old) == 1 and len(new) <= 1:
                break
            old = [each for each in old if TOKEN.findall(each.text)[:length] == tokens[:length]]
            new = [each for each in new if TOKEN.findall(each.text)[:length] == tokens[:length]]
        return Finding.at(new[0].node) if len(old) == len(new) == 1 else None

    def _find_namesakes(self, lines: list[Line]) -> list[Line]:
        name = (self._line.parents, self._line.label or self._line.text)
        return [each for each in lines if (each.parents, each.label or each.text) == name]

    def _find_by_place(self, new_lines: list[Line]) -> Finding:
        """Find what the line has become, among those that stand between its old neighbours."""
        old, new = self._find_changed_block(new_lines)
        line = self._line
        similarities = {each: _similarity(line, each) for each in new}
        similar = [each for each in new if similarities[each] >= MIN_SIMILARITY]
        if len(old) == len(new):
            successor = new[old.index(line)]
        elif similar:
            successor = max(similar, key=similarities.__getitem__)
        else:
            return Finding.absent("the line has been removed")

        has_same_name = (successor.parents, successor.label) == (line.parents, line.label)
        is_unlabelled = not line.label and successor.parents == line.parents
        is_only_guess = len(old) == len(new) or (len(similar) == 1 and not line.label)
        if (has_same_name or is_unlabelled) and is_only_guess:
            return Finding.at(successor.node)
        return Finding.doubtful([successor.node], "another line stands in its place")

    def _find_changed_block(self, new_lines: list[Line]) -> tuple[list[Line], list[Line]]:
        """Return the run of old lines that it is in, and the new ones that a diff puts in their place."""
        old, new = _between_anchors(self._lines, self._position, new_lines)
        if max(len(old), len(new)) > MAX_COMPARED_LINES:
            return old, []
        position = old.index(self._line)
        diff = SequenceMatcher(None, [each.text for each in old], [each.text for each in new], autojunk=False)
        return next(
            (old[start:end], new[new_start:new_end])
            for _, start, end, new_start, new_end in diff.get_opcodes()
            if start <= position < end
        )


class ContainerMeaning:
    """The element that holds a whole converted document is that, however much of it has changed."""

    def __init__(self, tag: str) -> None:
        self._tag = tag

    @classmethod
    def of(cls, page: Page, node: int) -> "ContainerMeaning | None":
        is_container = page.converted_from and page.tree.elements[node].matches(CONTAINERS)
        return cls(page.tree.tags[node]) if is_container else None

    def review(self, finding: Finding, context: Context) -> Finding:
        tags = context.blank.page.tree.tags
        return Finding.at(tags.index(self._tag), chance=1.0) if self._tag in tags else finding


def read_lines(outline: Outline) -> list[Line]:
    """Return the lines of a converted document that are not blank."""
    tree = outline.tree
    lines = []
    heading = ""
    opening = ""
    outer: list[tuple[int, str]] = []  # the indentation and the text of each line that is still open
    for node in tree.query(LINES):
        written = tree.elements[node].text.rstrip()
        text = written.lstrip()
        if not text:
            opening = ""
            continue
        indentation = len(written) - len(text)
        if marker := LIST_MARKER.match(text):
            text = text[marker.end() :]
        while outer and outer[-1][0] >= indentation:
            outer.pop()
        parents = tuple(parent for _, parent in outer if not ENDS_IN_NUMBER.search(parent))
        lines.append(Line(node, text, _find_label(text), parents, heading or opening))
        if tree.tags[node] == "span":
            opening = opening or text
        outer.append((indentation, text))
        if tree.tags[node] == "h2" or TEXT_HEADING.match(text):
            heading = text
    return lines


def _find_label(text: str) -> str:
    if len(text.split()) > MAX_LABELLED_WORDS:
        return ""
    match = LABEL_BEFORE_SIGN.match(text) or LABEL_BEFORE_NUMBER.match(text)
    return match[1].strip() if match else ""


def _between_anchors(old: list[Line], position: int, new: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return the old and the new lines between the nearest on either side whose text each version has just once."""
    old_counts = Counter(line.text for line in old)
    new_counts = Counter(line.text for line in new)
    new_positions = {line.text: index for index, line in enumerate(new)}
    anchors = [index for index, line in enumerate(old) if old_counts[line.text] == new_counts[line.text] == 1]
    before = max((index for index in anchors if index < position), default=-1)
    after = min((index for index in anchors if index > position), default=len(old))
    new_before = new_positions[old[before].text] if before >= 0 else -1
    new_after = new_positions[old[after].text] if after < len(old) else len(new)
    return old[before + 1 : after], new[new_before + 1 : new_after]


def _similarity(one: Line, other: Line) -> float:
    """Return the share of their words that two lines have in common."""
    words = Counter(TOKEN.findall(one.text))
    other_words = Counter(TOKEN.findall(other.text))
    return 2 * (words & other_words).total() / max(words.total() + other_words.total(), 1)
