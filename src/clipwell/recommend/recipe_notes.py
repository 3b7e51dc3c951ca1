"""Finding the notes and tips that follow a recipe's steps."""

from clipwell.dom.recipe_words import NOTES_HEADING
from clipwell.lazy import regex
from clipwell.recommend.page_lines import LOOKALIKE_RANK, PageLines

# How many lines, such as those of a table of nutrients, may come between the steps and a note.
MAX_GAP = 25
MAX_NOTE_LINES = 30
MAX_HEADING_WORDS = 4
# What readers write, and what leads to other pages.
ELSEWHERE = "form, nav, footer, [id*=comment i], [class*=comment-], [class*=review i], [class*=related i]"
NOT_THE_COOKS = regex(r"(?i)\b(?:my|your|private|personal|add|leave|more|related|reader|community)\b|\d\d|\(\d")


class NoteFinder:
    """Finds the notes of a recipe whose last step is in the line `last_step`."""

    def __init__(self, lines: PageLines, last_step: int) -> None:
        self._lines = lines
        self._tree = lines.outline.tree
        self._last_step = last_step
        self._is_link = lines.lie_in(lines.outline.in_link)
        step_block = lines.blocks[last_step]
        elsewhere = [node for node in self._tree.query(ELSEWHERE) if not self._tree.holds(node, step_block)]
        self._is_elsewhere = lines.lie_in(lines.outline.within(elsewhere))

    def find_notes(self) -> list[int]:
        """Return the lines of the sections such as "Notes", with their headings, and those that start with "Tip:"."""
        lines = self._lines
        notes: list[int] = []
        for line in range(self._last_step + 1, min(self._last_step + 1 + MAX_GAP, len(lines))):
            if line in notes or not self._is_content(line):
                continue
            label, _, rest = lines.texts[line].replace("：", ":").partition(":")
            if not _names_notes(label):
                continue
            if rest.strip():
                notes.append(line)
            elif lines.heading_ranks[line] is not None or NOTES_HEADING.fullmatch(label):
                body = self._lines_under(line)
                notes += [line, *body] if body else []
        return notes

    def _is_content(self, line: int) -> bool:
        lines = self._lines
        return not (lines.is_hidden[line] or lines.is_control[line] or self._is_link[line] or self._is_elsewhere[line])

    def _lines_under(self, heading: int) -> list[int]:
        """Return the lines up to the next section or to the end of the heading's element, without links and controls."""
        lines = self._lines
        block = lines.blocks[heading]
        spans = (lines.of(node) for node in (block, *self._tree.ancestors(block)))
        span = next((span for span in spans if span.stop > heading + 1), range(0))
        has_own_element = span.start == heading
        rank = lines.heading_ranks[heading] or LOOKALIKE_RANK
        body: list[int] = []
        for line in range(heading + 1, min(span.stop, heading + 1 + MAX_NOTE_LINES)):
            other_rank = lines.heading_ranks[line] or LOOKALIKE_RANK
            if other_rank < LOOKALIKE_RANK and other_rank <= rank:
                break
            if body and not has_own_element and not self._continues(body[0], line):
                break
            if self._is_content(line):
                body.append(line)
        return body

    def _continues(self, first: int, line: int) -> bool:
        """Whether a line is another paragraph or item of the text that starts at `first`, and not a box after it."""
        if self._lines.heading_ranks[line] is not None:
            return False
        return self._find_text_container(line) == self._find_text_container(first)

    def _find_text_container(self, line: int) -> int:
        """Return the nearest element around a line that is neither a paragraph nor a part of a list."""
        block = self._lines.blocks[line]
        lineage = (block, *self._tree.ancestors(block))
        return next(node for node in lineage if self._tree.tags[node] not in ("p", "li", "ul", "ol"))


def _names_notes(label: str) -> bool:
    is_short = len(label.split()) <= MAX_HEADING_WORDS
    return is_short and NOTES_HEADING.search(label) is not None and not NOT_THE_COOKS.search(label)
