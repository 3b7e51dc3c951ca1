"""One HTML file that holds its images, and that reads well on a screen and on paper."""

import re
from html import escape
from importlib.resources import files

from clipwell.content import Element
from clipwell.content.tables import rows_in
from clipwell.dom import tables as grids
from clipwell.dom.words import UNSPACED
from clipwell.export.chapters import Chapter, Clips, ImageLocator, chapters_of, title_of
from clipwell.export.layout import PAPERS, Layout
from clipwell.export.pictures import data_url, find_picture
from clipwell.lazy import regex
from clipwell.page import Selection

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
MARGIN_MM = 15
MM_PER_POINT = 25.4 / 72
# In ems of a table's text: a letter's width at most, and what a cell adds to its text.
LETTER_WIDTH = 0.58
CELL_PADDING = 1.1
# A table's text is this much smaller than the rest.
TABLE_TEXT_SCALE = 0.9
# How far a table may shrink to fit the paper.
MIN_SCALE_UPRIGHT = 0.7
MIN_SCALE_SIDEWAYS = 0.5
# Code of fewer lines stays on one sheet.
SHORT_CODE_LINES = 12
# Icon fonts draw these, and no other font has them.
PRIVATE_USE = regex("[\ue000-\uf8ff]")


def html(clips: Clips, layout: Layout | None = None, place: ImageLocator | None = None) -> str:
    """Return one HTML document with an article for each clip, and with its images embedded.

    An image that is not among the assets becomes a link, so opening the file contacts nobody.
    With `place`, the images are not in the file, but at the URLs that it gives, on the server that shows the file.
    """
    layout = layout or Layout()
    chapters = chapters_of(clips)
    locate_image = (place or _embed_image) if layout.images else None
    articles = [_write_article(chapter, index, layout, locate_image) for index, chapter in enumerate(chapters)]
    policy = f"{CONTENT_SECURITY_POLICY} 'self'" if place else CONTENT_SECURITY_POLICY
    width, height = PAPERS[layout.paper]
    return f"""<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width">
<title>{escape(title_of(chapters))}</title>
<style>
{files(__package__).joinpath("document.css").read_text()}
@page {{ size: {width}mm {height}mm; margin: {MARGIN_MM}mm }}
@page sideways {{ size: {height}mm {width}mm }}
@media print {{ html {{ font-size: {layout.text_size:g}pt }} }}
</style>
{"".join(articles)}"""


def _write_article(chapter: Chapter, index: int, layout: Layout, locate_image: ImageLocator | None) -> str:
    bodies = chapter.bodies(locate_image, index=index)
    tables = [table for body in bodies for table in body.select("table")]
    is_sideways = _fit_tables(tables, layout)
    for body in bodies:
        for block in body.select("pre"):
            if block.text.count("\n") < SHORT_CODE_LINES:
                block.attrs["class"] = "short"

    start_tag = "<article class=sideways>" if is_sideways else "<article>"
    heading = chapter.heading(bodies) if layout.heading else ""
    content = PRIVATE_USE.sub("", "".join(body.inner_html for body in bodies))
    source_line = chapter.source_line() if layout.source else ""
    return f"{start_tag}{heading}{content}{source_line}</article>\n"


def _embed_image(selection: Selection, url: str) -> str | None:
    picture = find_picture(selection, url)
    return data_url(picture) if picture else None


def _fit_tables(tables: list[Element], layout: Layout) -> bool:
    """Shrink the tables that are too wide for the paper. Return whether their chapter must be printed sideways."""
    mm_per_em = layout.text_size * TABLE_TEXT_SCALE * MM_PER_POINT
    upright_width, sideways_width = ((side - 2 * MARGIN_MM) / mm_per_em for side in PAPERS[layout.paper])
    table_widths = [_min_width(table) for table in tables]
    is_sideways = max(table_widths, default=0) * MIN_SCALE_UPRIGHT > upright_width
    available_width = sideways_width if is_sideways else upright_width
    for table, width in zip(tables, table_widths, strict=True):
        scale = min(available_width / (width or 1), 1)
        classes = "table squeezed" if scale < MIN_SCALE_SIDEWAYS else "table"
        table.wrap(Element("div", {"class": classes, "style": f"--scale: {max(scale, MIN_SCALE_SIDEWAYS):.2f}"}))
    return is_sideways


def _min_width(table: Element) -> float:
    """Return a table's width in ems, with a line break at every space."""
    letters_by_column: dict[int, int] = {}
    for cell, columns in grids.place_cells(rows_in(table)).items():
        words = re.split(rf"[ \t\r\n{UNSPACED}]", " ".join(cell.strings))
        letters = max(map(len, words)) // len(columns)
        letters_by_column[columns.start] = max(letters_by_column.get(columns.start, 2), letters)
    return sum(letters_by_column.values()) * LETTER_WIDTH + len(letters_by_column) * CELL_PADDING
