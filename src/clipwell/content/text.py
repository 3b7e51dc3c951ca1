"""Plain text, much as a browser copies it: a line for each block, and a tab between cells."""

import re

from turbohtml import Element, Node, Text

from clipwell.dom.tags import BLOCKS, CELLS, HEADINGS

# What must come between an element and the text on either side of it. Of several, the strongest wins.
SEPARATORS = ("", " ", "\n", "\n\n")
NOTHING, SPACE, LINE, PARAGRAPH = range(4)
AROUND = (
    dict.fromkeys(BLOCKS - CELLS, LINE)
    | dict.fromkeys(HEADINGS | {"p", "pre", "blockquote", "figure", "table", "hr"}, PARAGRAPH)
    | {"button": SPACE, "select": SPACE}
)
BLANKS = " \t\n\r\f"
BLANK_RUN = re.compile(f"[{BLANKS}]+")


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
                pieces += SEPARATORS[PARAGRAPH], _verbatim(node)
                owed = PARAGRAPH
            elif tag == "tr":
                # Data tables do not nest, so this goes one call deep.
                cells = [_collapse(to_text(cell)) for cell in node.children if type(cell) is Element]
                pieces += SEPARATORS[max(owed, LINE)], "\t".join(cells)
                owed = LINE
            else:
                if around := AROUND.get(tag):
                    owed = max(owed, around)
                    stack.append(around)
                stack += node.children[::-1]
    return "".join(pieces[1:]).strip("\n")


def _collapse(text: str) -> str:
    return BLANK_RUN.sub(" ", text) if "  " in text or "\n" in text or "\t" in text else text


def _verbatim(pre: Element) -> str:
    pieces: list[str] = []
    for node in pre.descendants:
        if type(node) is Text:
            pieces.append(node.data)
        elif type(node) is Element and (
            node.tag == "br" or (node.tag in BLOCKS and pieces and pieces[-1][-1:] != "\n")
        ):
            pieces.append("\n")
    return "".join(pieces).strip("\n")
