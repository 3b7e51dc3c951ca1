"""What the parser lacks for working on mixed text and elements."""

import re
from collections.abc import Callable, Iterable

from turbohtml import Element, Node, Text


def first_element(nodes: Iterable[Node]) -> Element | None:
    return next((node for node in nodes if type(node) is Element), None)


def replace_matches(root: Element, pattern: re.Pattern[str], make: Callable[[str], Element], *, not_in: str) -> None:
    for text in [node for node in root.descendants if type(node) is Text and pattern.search(node.data)]:
        if text.parent and not text.parent.closest(not_in):
            data, start = text.data, 0
            for found in pattern.finditer(data):
                text.insert_before(Text(data[start : found.start()]), make(found[0]))
                start = found.end()
            text.replace_with(Text(data[start:]))
