"""Turning what a page expresses with styles, roles and widgets into plain elements."""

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
    "columnheader": "th",
    "rowheader": "th",
}
# The few elements that `_convert_element` and `_convert_style` look at, one by one.
CANDIDATES = (
    "summary, button, label, input[disabled], td > svg, td > * > svg, div[role=table], div[role=grid], "
    ":is(h1, h2, h3, h4, h5, h6, dt, caption) a[href^='#'], img:is(.emoji, .wp-smiley, [src*='/emoji/']), "
    "[style*=white-space], span[style*=block], [style*=direction]"
)
MAX_ICON_LABEL = 30


def normalize_structure(root: Element) -> None:
    """Replace widgets, ARIA tables and meaningful styles with plain elements, and make each plain block a `div`."""
    for element in root.select(CANDIDATES):
        if element.parent:
            _convert_element(element)
            if style := element.attr("style"):
                _convert_style(element, style)
    for element in root.select(PLAIN_BLOCKS):
        element.tag = "div"


def _convert_element(element: Element) -> None:
    match element.tag:
        case "summary":
            element.wrap_children(Element("b"))
        case "button" if element.select_one("div, p, ul, table"):
            element.tag = "div"
        case "button":
            _set_apart(element)
        case "label":
            element.insert_after(Text(" "))
        case "a" if _is_permalink(element):
            element.extract()
        case "input" if element.matches("li [type=checkbox]"):  # a list of tasks
            element.replace_with(Text("☑" if "checked" in element.attrs else "☐"))
        case "img" if element.matches(".emoji, .wp-smiley, [src*='/emoji/']"):
            alt = element.attr("alt") or ""
            if re.fullmatch(r"\S+", alt):
                element.replace_with(Text(alt))
        case "svg":  # such as a tick that is a cell's whole answer
            label = element.attr("aria-label")
            if label and len(label) < MAX_ICON_LABEL:
                element.replace_with(Text(label))
        case "div" if element.attr("role") in ("table", "grid"):
            _convert_aria_table(element)


def _set_apart(button: Element) -> None:
    """Keep a button's text from running into the words on either side."""
    if (previous := button.previous_sibling) and previous.text[-1:].isalnum():
        button.insert_before(Text(" "))
    if (following := button.next_sibling) and following.text[:1].isalnum():
        button.insert_after(Text(" "))


def _is_permalink(link: Element) -> bool:
    """Whether a link is the sign that documentation puts beside each heading."""
    return link.matches("[href^='#']:not(:has(img))") and bool(re.fullmatch(r"[\s¶#§🔗\u200b]*", link.text))


def _convert_style(element: Element, style: str) -> None:
    if re.search(r"direction\s*:\s*rtl", style) and "dir" not in element.attrs:
        element.attrs["dir"] = "rtl"
    if element.tag == "span" and re.search(r"display\s*:\s*block", style):
        element.tag = "div"
    if re.search(r"white-space\s*:\s*(?:pre|break)", style) and element.tag != "pre":
        _convert_newlines_to_breaks(element)


def _convert_newlines_to_breaks(element: Element) -> None:
    texts = [each for each in element.descendants if type(each) is Text and "\n" in each.data.strip()]
    for text in texts:
        if text.parent and not text.parent.closest("pre, math"):
            first_line, *other_lines = text.data.strip("\n").split("\n")
            following: list[Element | Text] = []
            for line in other_lines:
                following += [Element("br"), Text(line)]
            text.replace_with(Text(first_line), *following)


def _convert_aria_table(table: Element) -> None:
    """Turn a `div` with a table's role into a real table, if it is built of nothing but groups, rows and cells."""
    rows = table.select(":scope > [role=row], :scope > [role=rowgroup] > [role=row]")
    cells = [cell for row in rows for cell in row.select(":scope > *")]
    parts = [table, *table.select(":scope > *, :scope > [role=rowgroup] > *"), *cells]
    if rows and all(part.attr("role") in TABLE_ROLES for part in parts):
        for part in parts:
            part.tag = TABLE_ROLES[part.attr("role") or ""]
