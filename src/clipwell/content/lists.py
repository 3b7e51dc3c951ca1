"""Tidying lists whose markers a stylesheet hides or replaces, so that no bullet stands alone."""

from turbohtml import Element, Text

from clipwell.content.nodes import first_element
from clipwell.content.text_lines import TextLine, TextLines
from clipwell.lazy import regex

ITEM_NUMBER = regex(r"(\d{1,3})[.)]?")
# After a number, a shorter text may be what the number counts, as in "2" and "Eggs".
MIN_MEAN_STEP_LENGTH = 20


def tidy_lists(root: Element) -> None:
    """Remove empty bullets, and let a list number its items if each starts with its number on a line of its own."""
    for item in root.select("ul > li:not(:has(img, math, a[href]))"):
        if not item.text.strip():
            item.extract()
    for sublist in root.select("li > :is(ul, ol)"):
        _remove_item_around(sublist)
    for list_element in root.select("ul, ol"):
        _use_own_numbers(list_element)


def _remove_item_around(sublist: Element) -> None:
    """If a list is all that its item has, put it under the item before, or else in the place of its item."""
    item = sublist.parent
    if type(item) is not Element or type(outer := item.parent) is not Element or outer.tag not in ("ul", "ol"):
        return
    if item.text.strip() != sublist.text.strip() or len(item.select("img")) > len(sublist.select("img")):
        return
    previous = first_element(item.previous_siblings)
    if previous is None and first_element(item.next_siblings) is None:
        outer.replace_with(sublist)
    elif outer.tag == "ol":  # the items after it must keep their numbers
        return
    elif previous is not None and previous.tag == "li":
        previous.append(sublist)
        item.extract()
    elif previous is None:
        outer.insert_before(sublist)
        item.extract()


def _use_own_numbers(list_element: Element) -> None:
    """Make a list an ordered one, without the numbers in its text, if those count its items from 1."""
    items = list_element.select(":scope > li")
    if len(items) < 2:
        return
    number_lines = []
    step_length = 0
    for number, item in enumerate(items, 1):
        lines = TextLines(item).lines if item.text.lstrip()[:1].isdecimal() else []
        if len(lines) < 2 or _read_number(lines[0]) != number or lines[1].text[0].islower():
            return
        number_lines.append(lines[0])
        step_length += sum(len(line.text) for line in lines[1:])
    if step_length < MIN_MEAN_STEP_LENGTH * len(items):
        return
    list_element.tag = "ol"
    for name in ("start", "reversed", "type"):
        list_element.attrs.pop(name, None)
    for line in number_lines:
        for node in line.nodes:
            node.replace_with(Text(""))


def _read_number(line: TextLine) -> int | None:
    number = ITEM_NUMBER.fullmatch(line.text.replace(" .", "."))
    return int(number[1]) if number else None
