"""The values in one line, such as "Acme" and "Berlin" in "Acme · Berlin", for a person to choose from."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from clipwell.dom.fields import Field
from clipwell.dom.line_parts import NEXT_LABEL, SEPARATOR, LinePart
from clipwell.extract.naming import suggest_field
from clipwell.lazy import regex
from clipwell.page import Selection
from clipwell.page.cells import ValueReader

# A longer text is prose, and not a line of values.
MAX_LINE_LENGTH = 200
MAX_PARTS = 8
# As "Weight:" in "Weight: 2 kg".
LEADING_LABEL = regex(r"[^\W\d][^:：]{0,40}[:：](?=\s|$)")


class PartChoice(NamedTuple):
    text: str
    part: LinePart | None
    """None for the whole text."""


def list_part_choices(blank: Selection, node: int) -> list[PartChoice]:
    """Return an element's whole text, and then each value in it."""
    value = ValueReader(blank.page, blank.cascade, [node]).read(node, Field("value"))
    text = value.text if value else ""
    choices = [PartChoice(text, None)]
    if len(text) > MAX_LINE_LENGTH:
        return choices
    for start, end in islice(_split_line(text), MAX_PARTS):
        part = LinePart.around(text, start, end)
        if part and part.cut(text) == text[start:end]:
            choices.append(PartChoice(text[start:end], part))
    return choices


def suggest_part_field(blank: Selection, node: int, part: LinePart | None, taken: Collection[str]) -> Field:
    """Return the column for a part of an element's text. It is named by the part's label, or else as the element is."""
    label = part.before.rstrip(":： ") if part and LEADING_LABEL.fullmatch(part.before) else None
    return Field(label if label and label not in taken else suggest_field(blank, node, taken).name, part)


def _split_line(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each value of a line starts and ends, without its label."""
    gaps = [match.span() for match in re.finditer(SEPARATOR, text)]
    start = 0
    for gap_start, gap_end in (*gaps, (len(text), len(text))):
        yield from _split_at_labels(text, start, gap_start)
        start = gap_end


def _split_at_labels(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    start = end - len(text[start:end].lstrip())
    if label := LEADING_LABEL.match(text, start, end):
        start = label.end()
    for gap_start, gap_end in (*(match.span() for match in NEXT_LABEL.finditer(text, start, end)), (end, end)):
        if value := text[start:gap_start].strip():
            value_start = text.index(value, start)
            yield value_start, value_start + len(value)
        start = gap_end
