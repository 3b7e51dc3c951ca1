"""Markdown that GitHub and Obsidian both render: tables, maths between dollars, and footnotes."""

import re
from textwrap import indent

from turbohtml import Element, Markdown, Text

from clipwell.content.footnotes import PREFIX
from clipwell.content.nodes import replace_matches
from clipwell.content.tables import rows_in, spread
from clipwell.dom.tags import HEADINGS
from clipwell.lazy import regex

# An element whose text is written as it is.
RAW = "clipwell-raw"
# What those two read as maths, a comment, a highlight or a tag, although plain Markdown does not.
SPECIAL = regex(r"\$(?=[^\s$][^$]*(?<!\s)\$(?!\d)|\$)|%(?=%)|=(?==[^\s=])|(?<!\S)#(?=[^\W\d])")
MIGHT_BE_SPECIAL = regex(r"\$(?!\d+[\s.,])|%%|==|#[^\W\d]")
DISPLAYED = "math[display=block]:not(:is(td, th, a, b, strong, i, em, h1, h2, h3, h4, h5, h6) *)"
LINES_IN_CELLS = ":is(td, th) :is(p, div, li, dt, dd, figcaption, pre, blockquote, h1, h2, h3, h4, h5, h6)"
BLOCKS_IN_LINKS = ", ".join([*sorted(HEADINGS), "p", "div", "li", "pre", "table", "figcaption"])


def _as_html(element: Element, content: str) -> str:
    is_one_line = content.strip() and "\n" not in content and not content.endswith("\\")
    return f"<{element.tag}>{content}</{element.tag}>" if is_one_line else content


def _formula(math: Element, _content: str) -> str:
    # The spaces mean nothing in TeX. Without them, a program that knows no maths would find tags and links in it.
    tex = re.sub(r"<(?=\S)|\](?=[(\[:])", r"\g<0> ", math.attr("alttext") or math.text)
    tex = re.sub(r"(?<!\\)\$", r"\\$", tex).strip()
    if math.matches(DISPLAYED):
        return f"$$\n{tex}\n$$"
    return f"${tex}$" if tex else ""


def _note(aside: Element, content: str) -> str:
    return f"[^{(aside.attr('id') or '').removeprefix(PREFIX)}]: {indent(content.strip(), '    ').lstrip()}"


CONVERTERS = {RAW: lambda element, _: element.text, "math": _formula, "aside": _note}
WRITER = Markdown(converters=CONVERTERS | dict.fromkeys(("sub", "sup", "ruby", "rt", "mark"), _as_html))


def to_markdown(root: Element) -> str:
    """From a safe copy, which this uses up."""
    for link in root.select(f"sup > a[role=doc-noteref][href^='#{PREFIX}']"):
        mark, label = link.parent or link, (link.attr("href") or "").removeprefix(f"#{PREFIX}")
        # At the start of a line, a colon after it would make it a definition.
        is_misleading = (
            not mark.previous_sibling and mark.next_sibling is not None and mark.next_sibling.text.startswith(":")
        )
        mark.replace_with(_raw(f"[^{label}]" + "\\" * is_misleading))
    for note in root.select("aside"):
        for number in note.select("b")[:1]:
            number.extract()
    # A block inside an inline element would bring blank lines, and two of those end a list.
    root.strip_tags("span, :is(sub, sup, mark, ruby, rt):has(pre, table)")
    for link in root.select(f"a:has({BLOCKS_IN_LINKS})"):
        _link_each_line(link)
    for numbered in root.select("ol:is([reversed], [type], :has(> [value]))"):
        _plain_numbers(numbered)
    for term in root.select("dt:not(:has(b, strong, p, div))"):
        term.wrap_children(Element("b"))
    for element in reversed(root.select("a, p")):
        if not element.text.strip() and not element.select_one("img"):
            element.replace_with(Text(" ")) if element.tag == "a" else element.clear()
    for formula in root.select(DISPLAYED):
        formula.wrap(Element("div"))
    if root.select_one("table"):
        _flatten_tables(root)
    if MIGHT_BE_SPECIAL.search(root.text):
        replace_matches(root, SPECIAL, lambda sign: _raw(f"\\{sign}"), not_in=f"pre, code, kbd, samp, math, {RAW}")
    return root.to_markdown(WRITER)


def _raw(text: str) -> Element:
    return Element(RAW, None, [Text(text)])


def _link_each_line(link: Element) -> None:
    """A link in Markdown cannot hold blocks, such as a card's heading and summary."""
    texts = [each for each in link.descendants if type(each) is Text and each.data.strip()]
    for node in [*texts, *link.select("img")] if "href" in link.attrs else ():
        if node.parent and not node.parent.closest("pre, math"):
            node.wrap(Element("a", {"href": link.attr("href")}))
    link.tag = "div"


def _plain_numbers(numbered: Element) -> None:
    """Markdown can only count up from a start. Any other numbers are written out."""
    items, step = numbered.select(":scope > li"), -1 if "reversed" in numbered.attrs else 1
    number, numbers = int(numbered.attr("start") or (len(items) if step < 0 else 1)) - step, []
    for item in items:
        number = int(item.attr("value") or number + step)
        numbers.append(number)
        item.attrs.clear()
    letter = {"a": "a", "A": "A"}.get(numbered.attr("type") or "") if all(0 < each <= 26 for each in numbers) else None
    numbered.attrs.clear()
    if not letter and numbers and numbers[0] >= 0 and numbers == list(range(numbers[0], numbers[0] + len(items))):
        numbered.attrs["start"] = str(numbers[0])
    else:
        numbered.tag = "ul"
        for item, number in zip(items, numbers, strict=True):
            (item.select_one(":scope > p:first-child") or item).insert(
                0, Text(f"{chr(ord(letter) + number - 1) if letter else number}. ")
            )


def _flatten_tables(root: Element) -> None:
    """A table in Markdown has no caption, no spans, and one line for each row."""
    for code in root.select(":is(td, th) pre > code"):
        lines = [Element("code", None, [Text(line)]) for line in code.text.splitlines() if line.strip()]
        code.replace_with(Text(""), *(node for line in lines for node in (line, Element("br"))))
    root.remove(":is(td, th) :is(hr, pre > br:last-child), tr:not(:has(> *))")
    for line in root.select(LINES_IN_CELLS):
        if line.tag == "li":
            line.insert(0, Text("• "))
        if line.text.strip() and any(each.text.strip() for each in line.previous_siblings):
            line.insert_before(Element("br"))
    root.strip_tags(f"{LINES_IN_CELLS}, :is(td, th) :is(ul, ol, dl, figure)")
    for table in root.select("table"):
        for caption in table.select(":scope > caption"):
            caption.tag = "p"
            table.insert_before(caption)
        rows = rows_in(table)
        if len(set(map(len, rows))) > 1 or table.select_one("[colspan], [rowspan]"):
            spread(rows)
