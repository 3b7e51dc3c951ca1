"""Writing struck text with `s`, however the page strikes it, so that an old price does not read as the current one."""

from turbohtml import Element, Text

from clipwell.content.cutting import Cut
from clipwell.dom.cascade import Cascade
from clipwell.dom.tags import BLOCKS, PICTURE_SOURCES

LINE_THROUGH = ("text-decoration", "line-through")
# With the classes of Tailwind and Bootstrap, whose rules may be in a stylesheet that was not read.
ALWAYS_STRUCK = "s, del, strike, .line-through, .text-decoration-line-through"
BLOCK_SELECTOR = ", ".join(sorted(BLOCKS))
UNSTRIKABLE = ", ".join(sorted(PICTURE_SOURCES | {"pre", "code", "math"}))


def normalize_strikes(cut: Cut, cascade: Cascade) -> None:
    """Put the struck text in the copy of a selection into `s` elements, unless it is in an `s` or a `del`."""
    top = cut.tree.elements[cut.top]
    struck = [*top.select(ALWAYS_STRUCK), *cascade.descendants_with(top, *LINE_THROUGH, lambda _: True)]
    if top.closest(ALWAYS_STRUCK) or cascade.ancestors_with(top, *LINE_THROUGH):
        struck.insert(0, top)
    for element in struck:
        _strike(cut.copy_of(element))


def _strike(outermost: Element) -> None:
    """Strike an element's text. Each block in it gets its own `s`, since Markdown cannot strike across blocks."""
    stack = [outermost]
    while stack:
        element = stack.pop()
        if not element.text.strip() or element.closest(f"s, del, {UNSTRIKABLE}"):
            continue
        if not element.select_one(BLOCK_SELECTOR):
            element.wrap_children(Element("s"))
            continue
        for child in element.children:
            if type(child) is Element:
                stack.append(child)
            elif type(child) is Text and child.data.strip():
                child.wrap(Element("s"))
