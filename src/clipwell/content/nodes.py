"""What the parser lacks for working on mixed text and elements."""

import re
from collections.abc import Callable, Iterable

from turbohtml import Element, Node, Text


def first_element(nodes: Iterable[Node]) -> Element | None:
    return next((node for node in nodes if type(node) is Element), None)


def replace_matches(
    root: Element, pattern: re.Pattern[str], make_element: Callable[[str], Element], *, not_in: str
) -> None:
    """Replace each match in a text node with an element made from it, except inside the selector `not_in`."""
    texts = [node for node in root.descendants if type(node) is Text and pattern.search(node.data)]
    for text in texts:
        if not text.parent or text.parent.closest(not_in):
            continue
        data = text.data
        start = 0
        for match in pattern.finditer(data):
            text.insert_before(Text(data[start : match.start()]), make_element(match[0]))
            start = match.end()
        text.replace_with(Text(data[start:]))
