"""What a page that was made from JSON or a feed says for certain about its rows."""

from collections.abc import Iterable
from itertools import takewhile

from clipwell.dom.fields import Record
from clipwell.dom.json_index import VALUE, JsonIndex, Place
from clipwell.page import Page, Selection


def flag_rows_with_example_keys(examples: list[Selection], page: Page, records: Iterable[Record]) -> list[bool]:
    """Say for each record of a JSON page whether its values have keys that the examples' have.

    All arrays have the same markup, so the rows of another look just like them.
    """
    known_keys = {
        example.page.derived(JsonIndex).keys_of(node)
        for example in examples
        if example.fields
        for node in example.fields.nodes
    }
    index = page.derived(JsonIndex)
    return [all(node is None or index.keys_of(node) in known_keys for node in record) for record in records]


def is_list_emptied(picked: Selection, page: Page) -> bool:
    """Whether the feed or the JSON array whose rows were picked is still there, and has nothing in it."""
    if page.converted_from == "feed":
        return not page.tree.query("main > .entries > *")
    if page.converted_from != "json":
        return False
    path = picked.page.derived(JsonIndex).places[min(picked.marks.keep)].path
    index = page.derived(JsonIndex)
    array = index.nodes.get(Place(tuple(takewhile(lambda step: isinstance(step, str), path)), VALUE))
    return array is not None and index.is_empty_array(array)
