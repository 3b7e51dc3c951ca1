"""Plain text, much as a browser copies it: a line for each block, and a tab between cells."""

from turbohtml import Element, Node, Text

from clipwell.dom.tags import BLOCKS, CELLS, HEADINGS, PICTURE_SOURCES
from clipwell.lazy import regex

# What must come between an element and the text on either side of it. Of several, the strongest wins.
SEPARATORS = ("", " ", "\n", "\n\n")
NOTHING, SPACE, LINE, PARAGRAPH = range(4)
AROUND = (
    dict.fromkeys(BLOCKS - CELLS, LINE)
    | dict.fromkeys(HEADINGS | {"p", "pre", "blockquote", "figure", "table", "hr"}, PARAGRAPH)
    | {"button": SPACE}
)
BORROWED = "clipwell-borrowed"
"""The attribute of a header that only came along with its column, and of the link that stands for a player.
Plain text has just the words that were picked."""
BLANKS = " \t\n\r\f"
BLANK_RUN = regex(f"[{BLANKS}]+")


def to_text(root: Element) -> str:
    pieces: list[str] = []
    owed = NOTHING
    stack: list[Node | int] = [root]  # an int is the separator owed at the end of an element
    while stack:
        node = stack.pop()
        piece = ""
        if isinstance(node, int):
            owed = max(owed, node)
        elif type(node) is Text:
            data = node.data
            if piece := data.strip(BLANKS):
                pieces += SEPARATORS[owed or data[0] in BLANKS], _collapse(piece)
                owed = data[-1] in BLANKS
            elif data:
                owed = owed or SPACE
        elif type(node) is Element:
            tag = node.tag
            if tag == "br":
                owed = LINE if owed < LINE else PARAGRAPH
            elif tag == "pre":
                pieces += SEPARATORS[PARAGRAPH], verbatim(node)
                owed = PARAGRAPH
            elif tag == "math":
                fence = "$$" if node.attr("display") == "block" else "$"
                stack += [
                    LINE * (fence == "$$"),
                    Text(f"{fence}{node.attr('alttext') or node.text}{fence}"),
                    LINE * (fence == "$$"),
                ]
            elif tag == "sup" and pieces and pieces[-1][-1:].isdigit() and not owed and node.text[:1] in "0123456789-−":
                stack += [*node.children[::-1], Text("^" * bool(node.text))]  # or it would read as one number
            elif tag == "rt":
                stack += [Text(")"), *node.children[::-1], Text("(")]
            elif tag == "tr":
                # Data tables do not nest, so this goes one call deep.
                cells = [cell for cell in node.children if type(cell) is Element and BORROWED not in cell.attrs]
                if cells:
                    pieces += SEPARATORS[max(owed, LINE)], "\t".join(_collapse(to_text(cell)) for cell in cells)
                owed = LINE
            elif tag == "div" and BORROWED in node.attrs:
                owed = max(owed, LINE)
            elif tag not in PICTURE_SOURCES:
                if around := AROUND.get(tag):
                    owed = max(owed, around)
                    stack.append(around)
                stack += node.children[::-1]
    return "".join(pieces[1:]).strip("\n")


def _collapse(text: str) -> str:
    return BLANK_RUN.sub(" ", text) if "  " in text or "\n" in text or "\t" in text else text


def verbatim(pre: Element) -> str:
    """With a line for each block in it, as some highlighters write them."""
    pieces, stack = ["\n"], list[Node | None](pre.children[::-1])  # None is the end of a block
    ended = False
    while stack:
        node = stack.pop()
        if type(node) is Text:
            if node.data and not (ended and node.data.isspace() and "\n" in node.data):
                pieces.append(node.data)
                ended = False
        elif type(node) is Element and node.tag == "br":
            pieces.append("\n")
        elif node is None or (type(node) is Element and node.tag in BLOCKS):
            if not pieces[-1].endswith("\n") or (node is not None and not node.children):
                pieces.append("\n")
            ended = node is None
            stack += [None, *node.children[::-1]] if node is not None else []
        elif type(node) is Element and node.tag not in PICTURE_SOURCES:
            stack += node.children[::-1]
    return "".join(pieces).strip("\n")
