"""From pieces of text at their places on a PDF's page to headings, paragraphs and table rows, in reading order."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from operator import or_
from typing import Literal, NamedTuple

# Distances are in multiples of the font's size.
MAX_WORD_GAP = 0.8
MAX_LINE_STEP = 1.7
MAX_GUTTER = 8
MIN_HEADING_SIZE = 1.15
MAX_HEADING_LENGTH = 150
# A shorter line was not wrapped, and is no line of a column of prose.
MIN_PROSE_LENGTH = 28
MIN_COLUMN_LINES = 4
# The lines of a page with one column are taken to wrap no sooner than at this share of its width.
MIN_WRAP_SHARE = 0.8
# As in "•", "3." or "(b)". The private characters are the bullets of Word's symbol fonts.
LIST_MARKER = r"(?:[•◦▪■●‣·*–\ufffd\uf0a7\uf0b7-]|\(?(?:\d{1,2}|[a-z])[.)])"
# Chinese and Japanese, which have no spaces between words.
UNSPACED_END = re.compile(r"[\u3000-\u9fff\uff00-\uffef]$")


@dataclass(frozen=True)
class Fragment:
    """Some words on one line, with no wide gap between them. Heights count from the bottom of the page."""

    text: str
    left: float
    right: float
    bottom: float
    size: float
    is_bold: bool = False

    @property
    def width(self) -> float:
        return self.right - self.left


Line = list[Fragment]
"""The fragments at one height, from left to right."""


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "header", "row"]
    texts: list[str]
    """The cells of a table's header or row. A heading or a paragraph has one text."""


def arrange_page(fragments: list[Fragment], page_width: float) -> list[Block]:
    if not fragments:
        return []
    sizes = Counter[int]()
    for fragment in fragments:
        sizes[round(fragment.size)] += len(fragment.text)
    body_size = sizes.most_common(1)[0][0]

    blocks: list[Block] = []
    for region, wrap_at in _split_columns(_group_lines(fragments), MIN_WRAP_SHARE * page_width):
        for is_table, lines in groupby(region, key=lambda line: len(line) > 1):
            if is_table:
                blocks += _arrange_table(list(lines))
            else:
                blocks += _arrange_prose([line[0] for line in lines], wrap_at, body_size)
    return blocks


def _group_lines(fragments: list[Fragment]) -> list[Line]:
    """Return the lines of some fragments, from the top down."""
    lines: list[Line] = []
    for fragment in sorted(fragments, key=lambda each: -each.bottom):
        if lines and lines[-1][0].bottom - fragment.bottom < min(fragment.size, lines[-1][0].size) / 2:
            lines[-1].append(fragment)
        else:
            lines.append([fragment])
    return [_join_neighbours(line) for line in lines]


def _join_neighbours(fragments: list[Fragment]) -> Line:
    """Join the fragments of a line that only a space parts, and a list's marker with its item."""
    first, *others = sorted(fragments, key=lambda each: each.left)
    line = [first]
    for fragment in others:
        previous = line[-1]
        is_near = fragment.left - previous.right < MAX_WORD_GAP * fragment.size
        if is_near or (len(fragments) == 2 and re.fullmatch(LIST_MARKER, previous.text)):
            line[-1] = replace(previous, text=f"{previous.text} {fragment.text}", right=fragment.right)
        else:
            line.append(fragment)
    return line


def _split_columns(lines: list[Line], min_wrap_at: float = 0) -> Iterator[tuple[list[Line], float]]:
    """Yield the lines of each column in reading order, with the edge at which they wrap.

    Lines that span the gutter, such as a title, part the columns above them from those below.
    """
    wrap_at = max([min_wrap_at, *(line[-1].right for line in lines)])
    gutter = _find_gutter(lines)
    if gutter is None:
        yield lines, wrap_at
        return
    flagged_lines = zip(_flag_column_lines(lines, gutter), lines, strict=True)
    for is_in_columns, group in groupby(flagged_lines, key=lambda pair: pair[0]):
        band = [line for _, line in group]
        if not is_in_columns:
            yield band, wrap_at
            continue
        fragments = [fragment for line in band for fragment in line]
        yield from _split_columns(_group_lines([each for each in fragments if each.left < gutter]))
        yield from _split_columns(_group_lines([each for each in fragments if each.left >= gutter]))


def _flag_column_lines(lines: list[Line], gutter: float) -> list[bool]:
    """Say for each line whether it belongs to the columns. They start where the right one does."""
    flags: list[bool] = []
    for is_spanning, group in groupby(lines, key=lambda line: _spans_gutter(line, gutter)):
        band = list(group)
        has_columns = not is_spanning and any(map(_prose_pairs, band))
        flags += accumulate((has_columns and _may_start_columns(line, gutter) for line in band), or_)
    return flags


def _may_start_columns(line: Line, gutter: float) -> bool:
    """Whether a line has prose or a heading right of the gutter, and not several cells of a table."""
    return bool(_prose_pairs(line)) or sum(each.left >= gutter for each in line) == 1


def _spans_gutter(line: Line, gutter: float) -> bool:
    """Whether a line has text across the gutter, or is a table's row with short cells on both sides of it."""
    if any(each.left < gutter < each.right for each in line):
        return True
    is_on_both_sides = line[0].left < gutter <= line[-1].left
    is_prose = any(len(each.text) >= MIN_PROSE_LENGTH or 0 <= each.left - gutter < each.size for each in line)
    return is_on_both_sides and not is_prose


def _find_gutter(lines: list[Line]) -> float | None:
    """Return a place just left of a column of prose that stands beside another, or None if there is none."""
    starts = Counter(round(right.left) for line in lines for _, right in _prose_pairs(line))
    start, count = next(iter(starts.most_common(1)), (0, 0))
    return start - 2 if count >= MIN_COLUMN_LINES else None


def _prose_pairs(line: Line) -> list[tuple[Fragment, Fragment]]:
    """Return the neighbours in a line that are long, about as wide as each other and close, as lines of columns are."""
    return [
        (left, right)
        for left, right in pairwise(line)
        if min(len(left.text), len(right.text)) >= MIN_PROSE_LENGTH
        and min(left.width, right.width) > 0.75 * max(left.width, right.width)
        and right.left - left.right < MAX_GUTTER * left.size
    ]


def _arrange_prose(lines: list[Fragment], wrap_at: float, body_size: int) -> Iterator[Block]:
    paragraphs = [[lines[0]]]
    for previous, line in pairwise(lines):
        if _is_wrapped(previous, line, wrap_at):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    for paragraph in paragraphs:
        text = _join_lines(paragraph)
        is_heading = paragraph[0].size >= MIN_HEADING_SIZE * body_size and len(text) <= MAX_HEADING_LENGTH
        yield Block("heading" if is_heading else "paragraph", [text])


def _is_wrapped(previous: Fragment, line: Fragment, wrap_at: float) -> bool:
    """Whether a line goes on with the paragraph of the one above it."""
    is_close = previous.bottom - line.bottom < MAX_LINE_STEP * line.size
    is_alike = abs(previous.size - line.size) < 0.1 * line.size and previous.is_bold == line.is_bold
    if not is_close or not is_alike or len(previous.text) < MIN_PROSE_LENGTH or re.match(f"{LIST_MARKER} ", line.text):
        return False
    if previous.text[-1].isdigit() and line.text[-1].isdigit():  # the lines of a price list, or of a table of contents
        return False
    if line.text[0].islower() and previous.text[-1] not in ".!?":
        return True
    first_word = line.text.partition(" ")[0]
    first_word_width = line.width * (len(first_word) + 1) / len(line.text)
    return previous.right + first_word_width + line.size > wrap_at


def _join_lines(lines: list[Fragment]) -> str:
    """Join wrapped lines. A hyphen at a line's end stays, since it may belong to the word."""
    pieces = [lines[0].text]
    for previous, line in pairwise(lines):
        is_within_word = re.search(r"\w-$", previous.text) or UNSPACED_END.search(previous.text)
        pieces.append(line.text if is_within_word else f" {line.text}")
    return "".join(pieces)


def _arrange_table(lines: list[Line]) -> Iterator[Block]:
    columns = max(lines, key=len)
    has_header = _is_header(lines[0], lines[1:])
    for number, line in enumerate(lines):
        yield Block("header" if has_header and number == 0 else "row", _place_in_columns(line, columns))


def _is_header(first: Line, others: list[Line]) -> bool:
    """Whether the first line names the columns: it alone is bold, or it alone has no digits."""

    def has_digits(line: Line) -> bool:
        return any(re.search(r"\d", each.text) for each in line)

    def is_bold(line: Line) -> bool:
        return all(each.is_bold for each in line)

    if not others:
        return False
    return (is_bold(first) and not is_bold(others[0])) or (not has_digits(first) and all(map(has_digits, others)))


def _place_in_columns(line: Line, columns: Line) -> list[str]:
    """Return a line's cells, with an empty one under each fragment of the fullest line that it has nothing for."""

    def find_column(fragment: Fragment) -> int:
        overlaps = [min(fragment.right, each.right) - max(fragment.left, each.left) for each in columns]
        return overlaps.index(max(overlaps))

    texts = {find_column(fragment): fragment.text for fragment in line}
    if len(texts) < len(line):  # it does not line up with the others
        return [fragment.text for fragment in line]
    return [texts.get(column, "") for column in range(len(columns))]
