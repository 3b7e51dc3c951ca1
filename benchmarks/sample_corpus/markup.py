"""A small element tree, so that the generator knows each element's path and text without a parser.

Pages must be built as a parser would build them: a table has its `tbody`, and no paragraph holds a block.
"""

from collections import Counter
from collections.abc import Iterator
from html import escape

VOID_TAGS = {"img", "input", "meta"}
INLINE_TAGS = {"a", "b", "code", "del", "em", "img", "small", "span", "strong", "time"}

KEEP = "keep"
DROP = "drop"


class Element:
    """An HTML element. Its `mark` and its `key` are the generator's answers, and are never written into the page.

    The mark says whether a reader would keep or drop it. The key is the same on every version of the page.
    """

    def __init__(self, tag: str, *children: "Element | str", **attributes: str):
        self.tag = tag
        self.children = list(children)
        self.attributes = attributes
        self.mark = ""
        self.key = ""

    def html(self) -> str:
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in self.attributes.items())
        if self.tag in VOID_TAGS:
            return f"<{self.tag}{attributes}>"
        content = "".join(escape(child) if isinstance(child, str) else child.html() for child in self.children)
        return f"<{self.tag}{attributes}>{content}</{self.tag}>"

    def text(self, is_kept: bool = True) -> str:
        """Return the text that is kept, with a line for each block. With `is_kept` false, only marks keep any."""
        if self.mark:
            is_kept = self.mark == KEEP
        pieces = []
        for child in self.children:
            if isinstance(child, Element):
                pieces.append(child.text(is_kept))
            elif is_kept:
                pieces.append(child)
        text = "".join(pieces)
        return text if self.tag in INLINE_TAGS else f"\n{text}\n"

    def walk(self, path: str = "/html[1]") -> Iterator[tuple[str, "Element"]]:
        """Yield this element and all its descendants in document order, each with its path."""
        yield path, self
        positions = Counter()
        for child in self.children:
            if isinstance(child, Element):
                positions[child.tag] += 1
                yield from child.walk(f"{path}/{child.tag}[{positions[child.tag]}]")

    def marked_paths(self, mark: str) -> list[str]:
        return [path for path, element in self.walk() if element.mark == mark]

    def keyed_paths(self) -> dict[str, str]:
        """Return the path of each key."""
        return {element.key: path for path, element in self.walk() if element.key}

    def find(self, key: str) -> "Element":
        return next(element for _, element in self.walk() if element.key == key)

    def replace(self, key: str, *replacements: "Element | str") -> None:
        """Put the replacements where the element with this key is. With none, it is just removed."""
        old = self.find(key)
        parent = next(element for _, element in self.walk() if old in element.children)
        position = parent.children.index(old)
        parent.children[position : position + 1] = replacements


def keep(element: Element) -> Element:
    element.mark = KEEP
    return element


def drop(element: Element) -> Element:
    element.mark = DROP
    return element


def keyed(key: str, element: Element) -> Element:
    element.key = key
    return element
