"""Markdown that GitHub and Obsidian both render: tables, maths between dollars, and footnotes."""

import re
from textwrap import indent

from turbohtml import Element, Markdown, Text

from clipwell.content import markdown_tidying as tidying
from clipwell.content.footnotes import NOTE_ID_PREFIX
from clipwell.content.markdown_syntax import guard, simplify
from clipwell.content.nodes import replace_matches
from clipwell.content.tables import expand_spans, rows_in
from clipwell.dom.tags import HEADINGS
from clipwell.lazy import regex

# An element whose text is written as it is.
RAW_TAG = "clipwell-raw"
# What GitHub or Obsidian read as $maths$, a %%comment%%, a ==highlight== or a #tag, although plain Markdown does not.
SPECIAL_SIGN = regex(r"\$(?=[^\s$][^$]*(?<!\s)\$(?!\d)|\$)|%(?=%)|=(?==[^\s=])|#(?<!\S#)(?=[^\W\d])")
# Quicker to rule out than SPECIAL_SIGN.
MIGHT_BE_SPECIAL = regex(r"\$(?!\d+[\s.,])|%%|==|#[^\W\d]")
BLOCK_FORMULAS = "math[display=block]:not(:is(td, th, a, b, strong, i, em, h1, h2, h3, h4, h5, h6) *)"
LINES_IN_CELLS = ":is(td, th) :is(p, div, li, dt, dd, figcaption, pre, blockquote, h1, h2, h3, h4, h5, h6)"
BLOCKS = ", ".join([*sorted(HEADINGS), "p", "div", "li", "pre", "table", "figcaption", "blockquote"])


def _write_as_html(element: Element, content: str) -> str:
    """Write an element that Markdown has no syntax for, such as `sup`, with its HTML tags."""
    is_one_line = content.strip() and "\n" not in content and not content.endswith("\\")
    return f"<{element.tag}>{content}</{element.tag}>" if is_one_line else content


def _write_formula(math: Element, _content: str) -> str:
    # The spaces mean nothing in TeX. Without them, a program that knows no maths would find tags and links in it.
    tex = re.sub(r"<(?=\S)|\](?=[(\[:])", r"\g<0> ", math.attr("alttext") or math.text)
    tex = re.sub(r"(?<!\\)\$", r"\\$", tex).strip()
    tex = guard(tex)
    if math.matches(BLOCK_FORMULAS):
        return f"$$\n{tex}\n$$"
    return f"${tex}$" if tex else ""


def _write_footnote(aside: Element, content: str) -> str:
    label = (aside.attr("id") or "").removeprefix(NOTE_ID_PREFIX)
    body = indent(content.strip(), "    ").lstrip()
    return f"[^{label}]: {body}"


CONVERTERS = {RAW_TAG: lambda element, _: guard(element.text), "math": _write_formula, "aside": _write_footnote}
WRITER = Markdown(converters=CONVERTERS | dict.fromkeys(("sub", "sup", "ruby", "rt", "mark"), _write_as_html))


def to_markdown(root: Element) -> str:
    """Return the Markdown for a copy that `safe_copy` made. The copy is changed."""
    tidying.tidy_spaces(root)
    _prepare_footnotes(root)
    # A block inside an inline element would bring blank lines, and two of those end a list.
    root.strip_tags(f"span, :is(sub, sup, mark, ruby, rt):has({BLOCKS})")
    for link in root.select(f"a:has({BLOCKS})"):
        _split_block_link(link)
    for ordered_list in root.select("ol:is([reversed], [type], :has(> [value]))"):
        _simplify_numbering(ordered_list)
    for term in root.select("dt:not(:has(b, strong, p, div))"):
        term.wrap_children(Element("b"))
    _remove_empty_links_and_paragraphs(root)
    tidying.tidy_emphasis(root)
    tidying.tidy_links_and_images(root)
    tidying.tidy_blocks(root)
    for formula in root.select(BLOCK_FORMULAS):
        formula.wrap(Element("div"))
    if root.select_one("table"):
        _flatten_cells(root)
        _simplify_tables(root)
    if MIGHT_BE_SPECIAL.search(root.text):
        replace_matches(
            root, SPECIAL_SIGN, lambda sign: _make_raw(f"\\{sign}"), not_in=f"pre, code, kbd, samp, math, {RAW_TAG}"
        )
    _guard_code(root)
    return _without_outer_rules(simplify(root.to_markdown(WRITER)))


def _without_outer_rules(markdown: str) -> str:
    """Remove a rule at either end, which divides nothing. At the start it would be taken for front matter."""
    return markdown.removeprefix("---\n\n").removesuffix("\n\n---")


def _guard_code(root: Element) -> None:
    for code in root.select(f":is({tidying.CODE}):not(:is({tidying.CODE}) *)"):
        if guard(code.text) != code.text:
            for node in code.descendants:
                if type(node) is Text:
                    node.data = guard(node.data)


def _make_raw(text: str) -> Element:
    return Element(RAW_TAG, None, [Text(text)])


def _prepare_footnotes(root: Element) -> None:
    """Write each reference as [^1], and take the label out of each note, since `_write_footnote` adds its own."""
    for link in root.select(f"sup > a[role=doc-noteref][href^='#{NOTE_ID_PREFIX}']"):
        label = (link.attr("href") or "").removeprefix(f"#{NOTE_ID_PREFIX}")
        reference = link.parent or link
        # At the start of a line, a colon after it would make it a definition.
        following = reference.next_sibling
        needs_escape = not reference.previous_sibling and following is not None and following.text.startswith(":")
        reference.replace_with(_make_raw(f"[^{label}]\\" if needs_escape else f"[^{label}]"))
    for note in root.select("aside"):
        if bold_label := note.select_one("b"):
            bold_label.extract()


def _remove_empty_links_and_paragraphs(root: Element) -> None:
    for element in reversed(root.select("a, p")):
        if element.text.strip() or element.select_one("img"):
            continue
        if element.tag == "a":
            element.replace_with(Text(" "))
        else:
            element.clear()


def _split_block_link(link: Element) -> None:
    """Link each text and image by itself. A link in Markdown cannot hold blocks, such as a card's heading and summary."""
    if "href" in link.attrs:
        texts = [each for each in link.descendants if type(each) is Text and each.data.strip()]
        for node in [*texts, *link.select("img")]:
            if node.parent and not node.parent.closest("pre, math"):
                node.wrap(Element("a", {"href": link.attr("href")}))
    link.tag = "div"


def _simplify_numbering(ordered_list: Element) -> None:
    """Keep a list ordered if it counts up from a start, as Markdown's do. Or else write its markers into its items."""
    items = ordered_list.select(":scope > li")
    numbers = _item_numbers(ordered_list, items)
    list_type = ordered_list.attr("type") or ""
    for element in (ordered_list, *items):
        element.attrs.clear()

    has_letters = list_type in ("a", "A") and all(0 < number <= 26 for number in numbers)
    counts_up = bool(numbers) and numbers[0] >= 0 and numbers == list(range(numbers[0], numbers[0] + len(items)))
    if counts_up and not has_letters:
        ordered_list.attrs["start"] = str(numbers[0])
        return
    ordered_list.tag = "ul"
    for item, number in zip(items, numbers, strict=True):
        marker = chr(ord(list_type) + number - 1) if has_letters else str(number)
        first_block = item.select_one(":scope > p:first-child") or item
        first_block.insert(0, Text(f"{marker}. "))


def _item_numbers(ordered_list: Element, items: list[Element]) -> list[int]:
    """Return the number that a browser shows for each item."""
    is_reversed = "reversed" in ordered_list.attrs
    step = -1 if is_reversed else 1
    default_start = len(items) if is_reversed else 1
    next_number = int(ordered_list.attr("start") or default_start)
    numbers = []
    for item in items:
        number = int(item.attr("value") or next_number)
        numbers.append(number)
        next_number = number + step
    return numbers


def _flatten_cells(root: Element) -> None:
    """Turn the blocks in each cell into lines with a `br` between them, since a row in Markdown is one line."""
    for code in root.select(":is(td, th) pre > code"):
        replacement: list[Element] = []
        for code_line in filter(str.strip, code.text.splitlines()):
            replacement += [Element("code", None, [Text(code_line)]), Element("br")]
        code.replace_with(Text(""), *replacement)
    root.remove(":is(td, th) :is(hr, pre > br:last-child), tr:not(:has(> *))")
    for line in root.select(LINES_IN_CELLS):
        if line.tag == "li":
            line.insert(0, Text("• "))
        if line.text.strip() and any(each.text.strip() for each in line.previous_siblings):
            line.insert_before(Element("br"))
    root.strip_tags(f"{LINES_IN_CELLS}, :is(td, th) :is(ul, ol, dl, figure)")


def _simplify_tables(root: Element) -> None:
    """Move captions out and expand spans, since a table in Markdown has neither."""
    for table in root.select("table"):
        for caption in table.select(":scope > caption"):
            caption.tag = "p"
            table.insert_before(caption)
        rows = rows_in(table)
        is_ragged = len({len(row) for row in rows}) > 1
        if is_ragged or table.select_one("[colspan], [rowspan]"):
            expand_spans(rows)
