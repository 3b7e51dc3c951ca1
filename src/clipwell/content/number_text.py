"""Joining a selection's text nodes so that each number reads as it does on the screen.

Shops split a price over elements, as in `19<sup>99</sup>`, and put separate numbers side by side with no space.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from turbohtml import Element, Text

from clipwell.dom import numbers
from clipwell.dom.numbers import CENTS_MARK
from clipwell.dom.tags import BLOCKS, PICTURE_SOURCES
from clipwell.lazy import regex

CENTS_CLASS = regex(r"(?i)cents?\b|fraction|decimal|pence")
# Such as "1,299" or "19." at the end of a text.
TRAILING_NUMBER = regex(r"(?:\d+[., '’])*\d+[.,]?$")


class JoinedText(NamedTuple):
    text: str
    starts: list[int]
    """For each text node, its offset in the text."""
    parents: list[Element]
    """For each text node, its element."""


def join_text(root: Element) -> JoinedText:
    """Join the text nodes, keeping apart the digits that a reader sees as two numbers."""
    text = ""
    starts = []
    parents = []
    for node in _texts_and_breaks(root):
        if node is None:
            text += "\n"
            continue
        parent = node.parent
        addition = numbers.normalize(node.data.replace("\n", " "))
        is_extra_space = not addition.strip() and text[-1:] in (" ", "\n", "")
        if is_extra_space or not isinstance(parent, Element):
            continue
        text, addition = _adjust_seam(text, addition, parent)
        starts.append(len(text))
        parents.append(parent)
        text += addition
    return JoinedText(text, starts, parents)


def _adjust_seam(text: str, addition: str, parent: Element) -> tuple[str, str]:
    """Return the text so far and the next node's, changed as they must be to be put end to end."""
    before = text.rstrip(" ")
    after = addition.strip()
    is_touching = text == before and not addition.startswith(" ")
    if is_touching and before[-1:].isalpha() and after[:1].isalnum():
        return text + " ", addition

    trailing_number = TRAILING_NUMBER.search(before[-40:])
    if trailing_number and re.fullmatch(r"€ ?\d\d", after):  # 12 and €99
        return before + CENTS_MARK, f"{after[-2:]}€"
    if trailing_number and re.match(r"[.,]?\d", after):
        return _adjust_between_digits(text, addition, parent, trailing_number[0], is_touching=is_touching)
    is_footnote = parent.closest("sup") and after.isdecimal() and re.search(r"\d ?\W$", before)
    return text, "" if is_footnote else addition


def _adjust_between_digits(
    text: str, addition: str, parent: Element, number: str, *, is_touching: bool
) -> tuple[str, str]:
    """Adjust a seam where the text ends in `number`, and the next node starts with more digits."""
    before = text.rstrip(" ")
    after = addition.strip()
    if number[-1] in ".," or after[0] in ".,":  # 19. and 99, or 19 and .99
        return before, addition.lstrip()

    has_decimals = re.search(r"[.,]\d\d?$", number)
    is_two_digits = re.match(r"\d\d(?![\d.,])", after)
    is_raised = parent.closest("sup") is not None
    is_set_apart = is_raised or parent.closest("small") or CENTS_CLASS.search(parent.attr("class") or "")
    if is_two_digits and not has_decimals and (is_set_apart or (is_touching and len(after) <= 5)):  # 19 and 99
        return before + CENTS_MARK, addition.lstrip()

    if is_raised:
        if after == "9" and re.fullmatch(r"\d[.,]\d\d", number):  # the tenth of a cent in the price of fuel
            return before, "90"  # with a fourth decimal, the three cannot be taken for thousands
        return text, ""  # a footnote's mark

    is_thousands_group = not has_decimals and re.match(r"\d{3}(?!\d)", after) and not re.search(r"[^\W\d] \d+$", before)
    if is_thousands_group or (is_touching and len(after) == 1):
        return text, addition
    return text + "| ", addition  # two numbers


def _texts_and_breaks(root: Element) -> Iterator[Text | None]:
    """Yield the text nodes in order, and None wherever a line ends."""
    stack: list[object] = [root]
    while stack:
        node = stack.pop()
        if node is None or type(node) is Text:
            yield node
        elif type(node) is Element and node.tag not in PICTURE_SOURCES:
            if node.tag in BLOCKS or node.tag == "br":
                yield None
                stack.append(None)
            stack += node.children[::-1]
