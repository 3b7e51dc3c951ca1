"""A selection as the lines that a reader sees, each with its links, its pictures and its place among the others."""

from dataclasses import dataclass

from turbohtml import Element, Text

from clipwell.content.states import STATE, STRUCK, TEXTLESS
from clipwell.content.tables import expand_spans, rows_in
from clipwell.content.text import preformatted_text, to_text
from clipwell.dom.tags import BLOCKS, CELLS, HEADINGS
from clipwell.dom.tokens import first_stable_class

CELL_SEPARATOR = " | "
EMPTY_CELL = "∅"
IMAGE_CELL = "▣"
STRIKE = "~~"
SUBHEADING = "clipwell-subheading"
"""The attribute of a row whose one cell spans the table."""
TITLES = HEADINGS | {"caption", "dt", "legend"}


@dataclass(frozen=True)
class Line:
    """A block of text, or a row of a table. ~~Struck text~~ and [states] are spelled out in it."""

    text: str
    links: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    depth: int = 0
    """The depth of the outermost block that starts with this line. The deeper, the closer it is to the line before."""
    block: str = ""
    """That block's tag and first class, such as "li" or "div.card"."""
    is_title: bool = False
    """Whether it is a heading, a term or a table's header, which names the lines below it."""


def to_lines(root: Element) -> list[Line]:
    """Split a copy that `states.annotate` made, after `with_media`, into lines. The copy is changed."""
    _spell_out_states(root)
    _prepare_tables(root)
    writer = _LineWriter()
    stack: list[tuple[object, int]] = [(root, 0)]  # None is the end of a block
    while stack:
        node, depth = stack.pop()
        if node is None:
            writer.end_line(depth, "")
        elif type(node) is Text:
            writer.pieces.append(node.data)
        elif type(node) is Element:
            is_block = node.tag in BLOCKS or node.tag == "br"
            if is_block:
                writer.end_line(depth, _block_name(node))
                stack.append((None, depth))
            if not writer.write_element(node, depth):
                stack += [(child, depth + is_block) for child in node.children[::-1]]
    return writer.lines


class _LineWriter:
    """Gathers the text, links and pictures of the line that is being read."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.pieces: list[str] = []
        self._links: list[str] = []
        self._pictures: list[str] = []
        self._depth = 0
        self._block = ""
        self._is_title = False

    def end_line(self, depth: int, block: str) -> None:
        """Finish the line at the edge of a block. `block` is the name of the one that starts here, if any."""
        text = " ".join("".join(self.pieces).split())
        self.pieces.clear()
        has_content = bool(text or self._pictures)
        if has_content:
            line = Line(text, tuple(self._links), tuple(self._pictures), self._depth, self._block, self._is_title)
            self.lines.append(line)
            self._links.clear()
            self._pictures.clear()
            self._is_title = False
        if has_content or depth <= self._depth:
            self._depth = depth
            self._block = block
        if block.partition(".")[0] in TITLES:
            self._is_title = True

    def write_element(self, element: Element, depth: int) -> bool:
        """Write what an element itself adds. Return True if that includes everything inside it."""
        if element.tag not in ("tr", "pre", "math"):
            self._record_target(element)
            if element.tag == "button":
                self.pieces.append(" ")
            elif element.tag == "sup" and element.text[:1].isdigit():  # or $5 and 99 would read as $599
                last_piece = self.pieces[-1] if self.pieces else ""
                self.pieces.append("^" if last_piece[-1:].isdigit() else "")
            return False
        for target in element.select("a[href], img"):
            self._record_target(target)
        if element.tag == "tr":
            self._write_row(element)
        elif element.tag == "pre":
            for line in preformatted_text(element).split("\n"):
                self.pieces.append(line)
                self.end_line(depth + 1, "")
        else:
            self.pieces.append(to_text(element))
        return True

    def _write_row(self, row: Element) -> None:
        if SUBHEADING in row.attrs:
            self.pieces.append(to_text(row))
            self._is_title = True
            return
        cells = [cell for cell in row.children if type(cell) is Element and cell.tag in CELLS]
        if any(cell.text.strip() for cell in cells):
            self.pieces.append(CELL_SEPARATOR.join(map(_cell_text, cells)))
        self._is_title = len(cells) > 1 and all(cell.tag == "th" for cell in cells[1:])

    def _record_target(self, element: Element) -> None:
        """Add the URL of a picture or a link to the line."""
        if element.tag == "img":
            self._pictures.append(element.attr("src") or "")
        elif element.tag == "a" and (url := element.attr("href")) and element.attr("role") != "doc-noteref":
            self._links.append(url)


def _spell_out_states(root: Element) -> None:
    """Write each state and strike into the text, as in "Buy [disabled]" and "~~$20~~"."""
    for element in root.select(f"[{STATE}]"):
        state = element.attr(STATE) or ""
        if element.text.strip() or TEXTLESS in element.attrs:
            element.append(Text(f" [{state}] "))
    if STRUCK in root.attrs or root.select_one(f"[{STRUCK}]"):
        for text in [node for node in root.descendants if type(node) is Text and node.data.strip()]:
            if text.parent and text.parent.closest(f"[{STRUCK}]"):
                text.replace_with(Text(f"{STRIKE}{text.data}{STRIKE}"))


def _prepare_tables(root: Element) -> None:
    """Mark the subheadings, and then give each row a cell for each column."""
    for row in root.select("tr:has(> [colspan]:only-child)"):
        row.attrs[SUBHEADING] = ""
    for table in root.select("table"):
        expand_spans(rows_in(table))


def _cell_text(cell: Element) -> str:
    text = to_text(cell)
    if text.strip():
        return text
    return IMAGE_CELL if cell.select_one("img") else EMPTY_CELL


def _block_name(element: Element) -> str:
    css_class = "" if element.tag in ("li", "tr") else first_stable_class(element.attr("class"))
    return f"{element.tag}.{css_class}" if css_class else element.tag
