"""Plain text, much as a browser copies it: a line for each block, and a tab between cells."""

import sys

from turbohtml import Element, Node, Text

from clipwell.dom.tags import BLOCKS, CELLS, HEADINGS, PICTURE_SOURCES
from clipwell.lazy import regex

# What must come between an element and the text on either side of it. Of several, the strongest wins.
SEPARATORS = ("", " ", "\n", "\n\n")
NOTHING, SPACE, LINE, PARAGRAPH = range(4)
SEPARATOR_BY_TAG = (
    dict.fromkeys(BLOCKS - CELLS, LINE)
    | dict.fromkeys(HEADINGS | {"p", "pre", "blockquote", "figure", "table", "hr"}, PARAGRAPH)
    | {"button": SPACE}
)
AUXILIARY = "clipwell-borrowed"
"""The attribute of a header that only came along with its column, and of the link that stands for a player.
Plain text has just the words that were picked."""
WHITESPACE = " \t\n\r\f"
WHITESPACE_RUN = regex(f"[{WHITESPACE}]+")


def to_text(root: Element, max_length: int = sys.maxsize) -> str:
    """Return the plain text of a clean element, or its first `max_length` characters."""
    pieces: list[str] = []  # a separator and a text, in turns
    pending = NOTHING  # the separator that is to come before the next text
    stack: list[Node | int] = [root]  # an int is the separator at the end of an element
    prose_length = 0  # the text is at least this long
    while stack and prose_length < max_length:
        node = stack.pop()
        if isinstance(node, int):
            pending = max(pending, node)
        elif type(node) is Text:
            data = node.data
            if words := data.strip(WHITESPACE):
                if not pending and data[0] in WHITESPACE:
                    pending = SPACE
                pieces += SEPARATORS[pending], _collapse_whitespace(words)
                prose_length += len(pieces[-1])
                pending = SPACE if data[-1] in WHITESPACE else NOTHING
            elif data:
                pending = pending or SPACE
        elif type(node) is Element:
            tag = node.tag
            if tag == "br":
                pending = LINE if pending < LINE else PARAGRAPH
            elif tag == "pre":
                pieces += SEPARATORS[PARAGRAPH], preformatted_text(node)
                pending = PARAGRAPH
            elif tag == "math":
                tex = node.attr("alttext") or node.text
                stack += [LINE, Text(f"$${tex}$$"), LINE] if node.attr("display") == "block" else [Text(f"${tex}$")]
            elif tag == "sup" and not pending and _is_exponent(node, pieces):
                stack += [*node.children[::-1], Text("^")]
            elif tag == "rt":
                stack += [Text(")"), *node.children[::-1], Text("(")]
            elif tag == "tr":
                # Data tables do not nest, so this goes one call deep.
                cells = [cell for cell in node.children if type(cell) is Element and AUXILIARY not in cell.attrs]
                if cells:
                    row = "\t".join(_collapse_whitespace(to_text(cell)) for cell in cells)
                    pieces += SEPARATORS[max(pending, LINE)], row
                pending = LINE
            elif tag == "div" and AUXILIARY in node.attrs:
                pending = max(pending, LINE)
            elif tag not in PICTURE_SOURCES:
                if separator := SEPARATOR_BY_TAG.get(tag):
                    pending = max(pending, separator)
                    stack.append(separator)
                stack += node.children[::-1]
    return "".join(pieces[1:]).strip("\n")[:max_length]


def _is_exponent(superscript: Element, pieces: list[str]) -> bool:
    """Whether a superscript is a number right after a digit, so that the two would read as one number."""
    follows_digit = bool(pieces) and pieces[-1][-1:].isdigit()
    return follows_digit and superscript.text.startswith(tuple("0123456789-−"))


def _collapse_whitespace(text: str) -> str:
    return WHITESPACE_RUN.sub(" ", text) if "  " in text or "\n" in text or "\t" in text else text


def preformatted_text(pre: Element) -> str:
    """Return the text of a `pre` with its whitespace, and with a line for each block, as some highlighters write."""
    pieces = ["\n"]
    stack: list[Node | None] = list(pre.children[::-1])  # None is the end of a block
    is_after_block = False
    while stack:
        node = stack.pop()
        if type(node) is Text:
            repeats_line_break = is_after_block and node.data.isspace() and "\n" in node.data
            if node.data and not repeats_line_break:
                pieces.append(node.data)
                is_after_block = False
        elif node is None:
            if not pieces[-1].endswith("\n"):
                pieces.append("\n")
            is_after_block = True
        elif type(node) is Element:
            if node.tag == "br":
                pieces.append("\n")
            elif node.tag in BLOCKS:
                if not pieces[-1].endswith("\n") or not node.children:  # an empty block is an empty line
                    pieces.append("\n")
                is_after_block = False
                stack += [None, *node.children[::-1]]
            elif node.tag not in PICTURE_SOURCES:
                stack += node.children[::-1]
    return "".join(pieces).strip("\n")
