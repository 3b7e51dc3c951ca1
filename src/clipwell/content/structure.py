"""What a page says with styles, roles and widgets, said with plain elements."""

import re

from turbohtml import Element, Text

# The clean element has one kind of plain block. `aside` is kept for footnotes.
PLAIN_BLOCKS = (
    "address, article, aside:not([id^=note-][role=doc-footnote]), body, center, details, dialog, dir, fieldset, footer, "
    "form, header, hgroup, html, legend, main, marquee, select, nav, option, search, section, summary, title:not(svg *), :is(td, th, div) > li"
)
TABLE_ROLES = {
    "table": "table",
    "grid": "table",
    "rowgroup": "tbody",
    "row": "tr",
    "cell": "td",
    "gridcell": "td",
} | dict.fromkeys(("columnheader", "rowheader"), "th")
# Looked at one by one. Few elements are among these.
SPECIAL = (
    "summary, button:has(div, p, ul, table), label, input[disabled], td > svg, td > * > svg, div[role=table], div[role=grid], "
    ":is(h1, h2, h3, h4, h5, h6, dt, caption) a[href^='#'], img:is(.emoji, .wp-smiley, [src*='/emoji/']), "
    "[style*=white-space], span[style*=block], [style*=direction]"
)


def restate(root: Element) -> None:
    for element in root.select(SPECIAL):
        if element.parent:
            _restate(element)
            if style := element.attr("style"):
                _restyle(element, style)
    for element in root.select(PLAIN_BLOCKS):
        element.tag = "div"


def _restate(element: Element) -> None:
    match element.tag:
        case "summary":
            element.wrap_children(Element("b"))
        case "button" if element.select_one("div, p, ul, table"):
            element.tag = "div"
        case "label":
            element.insert_after(Text(" "))
        case "a" if element.matches("[href^='#']:not(:has(img))") and re.fullmatch(r"[\s¶#§🔗\u200b]*", element.text):
            element.extract()  # what documentation puts beside each heading
        case "input" if element.matches("li [type=checkbox]"):  # a list of tasks
            element.replace_with(Text("☑" if "checked" in element.attrs else "☐"))
        case "img" if element.matches(".emoji, .wp-smiley, [src*='/emoji/']") and re.fullmatch(
            r"\S+", alt := element.attr("alt") or ""
        ):
            element.replace_with(Text(alt))
        case "svg" if (label := element.attr("aria-label")) and len(label) < 30:  # a tick that is a cell's whole answer
            element.replace_with(Text(label))
        case "div" if element.attr("role") in ("table", "grid"):
            _as_table(element)


def _restyle(element: Element, style: str) -> None:
    if re.search(r"direction\s*:\s*rtl", style) and "dir" not in element.attrs:
        element.attrs["dir"] = "rtl"
    if element.tag == "span" and re.search(r"display\s*:\s*block", style):
        element.tag = "div"
    if re.search(r"white-space\s*:\s*(?:pre|break)", style) and element.tag != "pre":
        for text in [each for each in element.descendants if type(each) is Text and "\n" in each.data.strip()]:
            if text.parent and not text.parent.closest("pre, math"):
                first, *rest = text.data.strip("\n").split("\n")
                text.replace_with(Text(first), *(node for line in rest for node in (Element("br"), Text(line))))


def _as_table(table: Element) -> None:
    """Only if it is built of nothing but groups, rows and cells."""
    rows = table.select(":scope > [role=row], :scope > [role=rowgroup] > [role=row]")
    parts = [
        table,
        *table.select(":scope > *, :scope > [role=rowgroup] > *"),
        *(cell for row in rows for cell in row.select(":scope > *")),
    ]
    if rows and all(part.attr("role") in TABLE_ROLES for part in parts):
        for part in parts:
            part.tag = TABLE_ROLES[part.attr("role") or ""]
