"""One HTML file that holds its images, and that reads well on a screen and on paper."""

import re
from html import escape
from importlib.resources import files

from clipwell.content import Element
from clipwell.content.tables import rows_in
from clipwell.dom import tables as grids
from clipwell.dom.words import UNSPACED
from clipwell.export.chapters import Clips, Placer, chapters_of, title_of
from clipwell.export.layout import PAPERS, Layout
from clipwell.export.pictures import data_url, picture_of
from clipwell.lazy import regex
from clipwell.page import Selection

MARGIN = 15
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
# In ems of a table's text: a letter's width at most, and what a cell adds to its text.
LETTER, PADDING = 0.58, 1.1
# A table's text is this much smaller than the rest. The others are how far it may shrink to fit.
TABLE_TEXT, SMALLEST, SMALLEST_SIDEWAYS = 0.9, 0.7, 0.5
# Code of fewer lines stays on one sheet.
SHORT = 12
POINT = 25.4 / 72
# Icon fonts draw these, and no other font has them.
PRIVATE_USE = regex("[\ue000-\uf8ff]")


def html(clips: Clips, layout: Layout | None = None, place: Placer | None = None) -> str:
    """An image that is not among the assets becomes a link, so opening the file contacts nobody.

    With `place`, the images are not in the file, but at those addresses on the server that shows it.
    """
    layout, chapters, articles = layout or Layout(), chapters_of(clips), []
    for number, chapter in enumerate(chapters):
        bodies = chapter.bodies((place or _inside) if layout.images else None, number=number)
        turned = _fit_tables([table for body in bodies for table in body.select("table")], layout)
        for block in (block for body in bodies for block in body.select("pre") if block.text.count("\n") < SHORT):
            block.attrs["class"] = "short"
        content = PRIVATE_USE.sub("", "".join(body.inner_html for body in bodies))
        credit = chapter.credit() * layout.source
        articles.append(
            f"<article{' class=sideways' * turned}>{chapter.heading(bodies) * layout.heading}{content}{credit}</article>\n"
        )
    width, height = PAPERS[layout.paper]
    return f"""<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}{" 'self'" * bool(place)}">
<meta name="viewport" content="width=device-width">
<title>{escape(title_of(chapters))}</title>
<style>
{files(__package__).joinpath("document.css").read_text()}
@page {{ size: {width}mm {height}mm; margin: {MARGIN}mm }}
@page sideways {{ size: {height}mm {width}mm }}
@media print {{ html {{ font-size: {layout.text_size:g}pt }} }}
</style>
{"".join(articles)}"""


def _inside(selection: Selection, address: str) -> str | None:
    return data_url(picture) if (picture := picture_of(selection, address)) else None


def _fit_tables(tables: list[Element], layout: Layout) -> bool:
    """Shrinks those that are too wide for the paper. Returns whether their chapter must be printed sideways."""
    upright, sideways = ((side - 2 * MARGIN) / (layout.text_size * TABLE_TEXT * POINT) for side in PAPERS[layout.paper])
    widths = list(map(_least_width, tables))
    turned = max(widths, default=0) * SMALLEST > upright
    for table, needed in zip(tables, widths, strict=True):
        scale = min((sideways if turned else upright) / (needed or 1), 1)
        names = "table squeezed" if scale < SMALLEST_SIDEWAYS else "table"
        table.wrap(Element("div", {"class": names, "style": f"--scale: {max(scale, SMALLEST_SIDEWAYS):.2f}"}))
    return turned


def _least_width(table: Element) -> float:
    """In ems, with a break at every space."""
    widths: dict[int, int] = {}
    for cell, columns in grids.place(rows_in(table)).items():
        longest = max(map(len, re.split(rf"[ \t\r\n{UNSPACED}]", " ".join(cell.strings))))
        widths[columns.start] = max(widths.get(columns.start, 2), longest // len(columns))
    return sum(widths.values()) * LETTER + len(widths) * PADDING
