"""Following a line of plain text or a paragraph of a PDF. All have the same markup, so only their words tell them apart."""

from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from clipwell.content.line_labels import split_label, strip_list_marker
from clipwell.dom.outline import Outline
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.track.context import Context
from clipwell.track.finding import Finding
from clipwell.track.intent import Follow

LINES = "main.text > pre > .line, main.pdf > :is(p, h2)"
CONTAINERS = "html, body, body > main, main.text > pre"
# As in Markdown's "## Prices" and an INI file's "[server]".
TEXT_HEADING = regex(r"#+ \S|\[[^\]]+\]$")
ENDS_IN_NUMBER = regex(r"\d[^\w:]*$")
DIGITS = regex(r"\d+")
WORD = regex(r"[^\W\d]\w*")
STARTS_WITH_NUMBER = regex(r"\W*\d")
STARTS_WITH_TIME = regex(r"\d+(?:[:/-]\d+)+")
# A number with a decimal comma or with thousands, or else a word.
TOKEN = regex(r"\d+(?:\.\d{3})*,\d{1,3}(?![\d.,])|\d{1,3}(?:,\d{3})+\.\d+|\w+(?:[.:-]\d+)*")
# The first line of a record is looked for this far above the picked one.
MAX_RECORD_LINES = 30
OTHER_LINE = "another line stands in its place"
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
        self._label_counts = Counter(line.label for line in lines)

    @classmethod
    def of(cls, page: Page, node: int, follow: Follow) -> "LineMeaning | None":
        """Return the meaning of a node, or None if it is no line of a text or a PDF."""
        lines = page.derived(read_lines) if page.converted_from else []
        position = next((position for position, line in enumerate(lines) if line.node == node), None)
        return None if position is None else cls(lines, position, follow)

    def describe(self) -> str:
        if self._follows_position:
            return f"line {self._position + 1}"
        line = self._line
        namesakes = self._find_namesakes(self._lines)
        name = _find_name(line, [each for each in namesakes if each.heading == line.heading])
        start = line.text[: list(TOKEN.finditer(line.text))[len(name) - 1].end()] if name else line.label
        return f"the line that starts with {start}" if start else "this line"

    def review(self, _finding: Finding, context: Context) -> Finding:
        new_lines = context.blank.page.derived(read_lines)
        if not self._follows_position:
            return self._find_by_words(new_lines) or self._find_by_place(new_lines)
        if self._position < len(new_lines):
            return Finding.at(new_lines[self._position].node)
        return Finding.absent("the document has fewer lines now")

    def _find_by_words(self, new_lines: list[Line]) -> Finding | None:
        """Find the one line that has its label, and whatever told it from its namesakes. None leaves it to a diff."""
        line = self._line
        old = self._find_namesakes(self._lines)
        namesakes = self._find_namesakes(new_lines)
        new = namesakes
        if self._does_heading_count(old, new, new_lines):
            old = self._under_its_heading(old)
            new = self._under_its_heading(new)
        if name := _find_name(line, old):
            old = [line]
            new = [each for each in new if _starts_with(each, name)]
        elif not line.label:
            if len(old) > 1 or len(new) > 1 or not WORD.search(line.text):
                old = [each for each in old if each.text == line.text]
                new = [each for each in new if each.text == line.text]
            return Finding.at(new[0].node) if len(old) == len(new) == 1 else None
        elif len(old) > 1 or len(new) > 1:
            candidates = self._tell_apart(old, new, new_lines)
            if candidates is None:
                return None if len(old) == len(new) else self._refuse(new_lines)
            new = candidates
        if len(new) == 1:
            return Finding.at(new[0].node)
        return self._refuse(new_lines) if namesakes or name else None

    def _refuse(self, new_lines: list[Line]) -> Finding:
        """Return the finding for a line that is not there by its name. What stands in its place is only a guess."""
        finding = self._find_by_place(new_lines)
        return finding if finding.node is None else Finding.doubtful([finding.node], OTHER_LINE)

    def _find_namesakes(self, lines: list[Line]) -> list[Line]:
        """Return the lines with its parents and its label. Without a label, they differ from it only in digits."""
        line = self._line
        if line.label:
            alike = [each for each in lines if each.label == line.label]
        else:
            shape = DIGITS.sub("0", line.text)
            alike = [each for each in lines if DIGITS.sub("0", each.text) == shape]
        return [each for each in alike if self._has_its_parents(each)]

    def _has_its_parents(self, other: Line) -> bool:
        return list(map(self._drop_value, other.parents)) == list(map(self._drop_value, self._line.parents))

    def _drop_value(self, text: str) -> str:
        """Return what names the lines under a text. A number at its end is a value, unless it tells lines apart."""
        if not ENDS_IN_NUMBER.search(text):
            return text
        label = split_label(text).label
        return label if self._label_counts[label] <= 1 and (label or not TEXT_HEADING.match(text)) else text

    def _under_its_heading(self, lines: list[Line]) -> list[Line]:
        heading = self._drop_value(self._line.heading)
        return [each for each in lines if self._drop_value(each.heading) == heading]

    def _does_heading_count(self, old: list[Line], new: list[Line], new_lines: list[Line]) -> bool:
        """Whether only the namesakes under its heading may be it. Otherwise the heading may have been reworded."""
        if self._under_its_heading(new) or len(self._under_its_heading(old)) < len(old):
            return True
        if not TEXT_HEADING.match(self._line.heading):
            return False
        old_headings = {each.heading for each in self._lines} - {""}
        return bool(self._under_its_heading(new_lines)) or any(each.heading in old_headings for each in new)

    def _tell_apart(self, old: list[Line], new: list[Line], new_lines: list[Line]) -> list[Line] | None:
        """Return the new namesakes that are in its record, or None if the lines show no records."""
        line = self._line
        above = self._lines[max(self._position - MAX_RECORD_LINES, 0) : self._position]
        near_labels = {each.label for each in above} - {line.label}
        # The label that comes first in the document is the one that starts a record.
        for label in (label for label in self._label_counts if label in near_labels):
            old_starts = _find_record_starts(self._lines, old, label)
            start = old_starts[line.node]
            if not start or len(set(old_starts.values())) < len(old):
                continue
            new_starts = _find_record_starts(new_lines, new, label)
            if len(old) > 1 or len(set(new_starts.values())) == len(new):
                return [each for each in new if new_starts[each.node] == start]
        if len(old) > 1:
            return None
        # It was the only one, so its first further word may be the name, as in "EUR,USD,1.10".
        start_tokens = _name_tokens(line)[: len(TOKEN.findall(line.label)) + 1]
        return [each for each in new if _starts_with(each, start_tokens)]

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

        has_same_name = self._has_its_parents(successor) and line.label in ("", successor.label)
        is_only_guess = len(old) == len(new) or (len(similar) == 1 and not line.label)
        if has_same_name and is_only_guess and not self._is_other_row(successor):
            return Finding.at(successor.node)
        return Finding.doubtful([successor.node], OTHER_LINE)

    def _is_other_row(self, successor: Line) -> bool:
        """Whether it has no label but is a row of a list, as "$38 Kettle" is, and a successor names something else."""
        line = self._line
        around = self._lines[max(self._position - 1, 0) : self._position + 2]
        if line.label or not any(_has_same_form(line, each) for each in around if each is not line):
            return False
        words = WORD.findall(line.text)
        length = len(words) if STARTS_WITH_NUMBER.match(line.text) else 1
        has_same_words = WORD.findall(successor.text)[:length] == words[:length]
        time = STARTS_WITH_TIME.match(line.text)
        has_same_time = time is not None and successor.text.startswith(time[0])
        return not has_same_words and not has_same_time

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
    opening: Line | None = None
    outer: list[tuple[int, str]] = []  # the indentation and the text of each line that is still open
    for node in tree.query(LINES):
        written = tree.elements[node].text.rstrip()
        text = written.lstrip()
        if not text:
            opening = None
            continue
        indentation = len(written) - len(text)
        text = strip_list_marker(text)
        while outer and outer[-1][0] >= indentation:
            outer.pop()
        parents = tuple(parent for _, parent in outer)
        label = split_label(text).label
        # The first line of a paragraph is no heading for the lines that are like it.
        opening_text = opening.text if opening and opening.label != label else ""
        lines.append(Line(node, text, label, parents, heading or opening_text))
        if tree.tags[node] == "span":
            opening = opening or lines[-1]
        outer.append((indentation, text))
        if tree.tags[node] == "h2" or TEXT_HEADING.match(text):
            heading = text
    return lines


def _name_tokens(line: Line) -> list[str]:
    """Return the words that may name a line: those before its last number, or else all but the last."""
    tokens: list[str] = TOKEN.findall(line.text)
    numbers = [position for position, token in enumerate(tokens) if token[0].isdigit()]
    return tokens[: numbers[-1] if numbers and numbers[-1] else -1]


def _has_same_form(one: Line, other: Line) -> bool:
    """Whether two lines both start with a number, or have their second word in common."""
    if STARTS_WITH_NUMBER.match(one.text) and STARTS_WITH_NUMBER.match(other.text):
        return True
    second_word = one.text.split()[1:2]
    return bool(second_word) and second_word == other.text.split()[1:2]


def _starts_with(line: Line, tokens: list[str]) -> bool:
    return bool(TOKEN.findall(line.text)[: len(tokens)] == tokens)


def _find_name(line: Line, namesakes: list[Line]) -> list[str]:
    """Return the fewest first words that tell a line from its namesakes. There are none if only its value does."""
    rivals = [each for each in namesakes if each is not line]
    tokens = _name_tokens(line)
    if not rivals:
        return []
    is_in_table = any(abs(each.node - line.node) == 1 for each in rivals)
    if is_in_table and line.label and split_label(line.text).separator == " ":
        tokens = TOKEN.findall(line.text)[:-1]  # its last number may be its name, as in "Pump 2 running"
    for length in range(1, len(tokens) + 1):
        rivals = [each for each in rivals if _starts_with(each, tokens[:length])]
        if not rivals:
            return tokens[:length]
    return []


def _find_record_starts(lines: list[Line], members: list[Line], label: str) -> dict[int, str]:
    """Return, for the node of each member, the text of the nearest line above it that has a label."""
    nodes = {each.node for each in members}
    starts = {}
    start = ""
    for line in lines:
        if line.node in nodes:
            starts[line.node] = start
        if line.label == label:
            start = line.text
    return starts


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
