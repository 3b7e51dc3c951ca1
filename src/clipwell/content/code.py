"""Code, however it is highlighted, becomes one `pre` of plain lines, with its language and without its gutter."""

import re
from itertools import islice, pairwise

from turbohtml import Element, Text

from clipwell.content.text import verbatim
from clipwell.dom.tags import PREFORMATTED
from clipwell.lazy import regex

# Editors, and highlighters that use no `pre`.
EDITORS = (
    ".CodeMirror-code, .cm-content, .monaco-editor .view-lines, .w3-code, .crayon-pre, .urvanov-syntax-highlighter-pre"
)
BLOCKS = ", ".join([*sorted(PREFORMATTED), EDITORS, "code[style*='white-space: pre'][style*=block]"])
CODE_CELLS = "td:is(.code, .blob-code, .hljs-ln-code, .rouge-code, .crayon-code, .lntd), td:has(pre)"
GUTTER = regex(r"gutter|line-?n(?:o|um)|line[-_]number|numbers|\b(?:ln|lnt|gl|lnr|num|nums)\b", re.IGNORECASE)
NUMBERS = regex(r"[\d\s.:|]*")
LINES = ".line, .code-line, .token-line, .hljs-line, .giallo-l, [data-line]"
LANGUAGE = regex(
    r"(?<!\S)(?=(?:highlight |language-|lang[-:]|highlight-(?:source-|text-)?|mw-highlight-lang-|brush:\s*|sourceCode |src-|hljs "
    r"|syntaxhighlighter +(?:nogutter +)?)([\w+#-]+))"
)
NO_LANGUAGE = {
    "default",
    "none",
    "plaintext",
    "nohighlight",
    "undefined",
    "container",
    "wrapper",
    "rouge",
    "sourcecode",
}
LANGUAGE_ATTRIBUTES = (
    "data-language",
    "data-lang",
    "data-code-language",
    "data-enlighter-language",
    "data-tagsearch-lang",
)
# How far out a highlighter names the language.
REACH = 7


def note_language(original: Element, copy: Element) -> None:
    """The language is often named on an ancestor, which may not be in the selection."""
    if language := _language(original):
        copy.attrs["data-language"] = language


def tidy_code(root: Element) -> None:
    if not root.select_one(f"{BLOCKS}, td[class*=code]"):
        return
    root.remove(".cm-gutters, .CodeMirror-gutters, .CodeMirror-gutter-wrapper")
    for table in root.select("table"):
        if table.select_one(CODE_CELLS):
            _from_table(table)
    for block in root.select(BLOCKS):
        if isinstance(block.parent, Element) and not block.parent.closest(BLOCKS):
            block.replace_with(_plain(_lines(block), _language(block)), *block.select("img:not(button *)"))


def _from_table(table: Element) -> None:
    """A table of nothing but line numbers and code."""
    rows = [row.select(":scope > *") for row in table.select(":scope > * > tr")]
    numbers = [int(each) for row in rows if len(row) > 1 for each in re.findall(r"\d{1,9}", " ".join(row[0].strings))]
    if any(later != earlier + 1 for earlier, later in pairwise(numbers)):
        return
    if all(row and len(row) <= 2 and row[-1].matches(CODE_CELLS) for row in rows) and all(
        _is_gutter(row[0]) if len(row) > 1 else row[0].select_one(BLOCKS) or table.closest(".syntaxhighlighter")
        for row in rows
    ):
        cells = [row[-1] for row in rows]
        blocks = [cell.select(BLOCKS) or [cell] for cell in cells]
        # A cell that has prose beside its code is part of a layout.
        if all(
            len(some) == 1 and some[0].text.strip() == cell.text.strip()
            for some, cell in zip(blocks, cells, strict=True)
        ):
            language = _language(blocks[0][0])
            table.replace_with(_plain("\n".join(_lines(some[0]) for some in blocks), language))


def _is_gutter(cell: Element) -> bool:
    return bool(NUMBERS.fullmatch(cell.text) and (GUTTER.search(cell.attr("class") or "") or cell.select_one("pre")))


def _lines(block: Element) -> str:
    block.remove("script, style, .copy-button, .copybtn")
    for button in block.select("button"):
        if re.fullmatch(r"\W*(?:cop\w+|run|edit|wrap|复制)?(?: code| to clipboard)?\W*", button.text, re.IGNORECASE):
            button.extract()
    if any(each.next_sibling for each in block.select(":scope > span > br")) and not block.select_one(":scope > br"):
        for paragraph in block.select(":scope > span"):  # as Medium writes them
            paragraph.tag = "div"
    for element in block.select(
        "[class*=ln i], [class*=num i], [class*=gutter i], [class*=lineno], .gl, [style*=user-select]"
    ):
        names = element.attr("class") or "gutter"  # without classes, a gutter is what cannot be selected
        if (
            element.tag != "code"
            and GUTTER.search(names)
            and NUMBERS.fullmatch(element.text)
            and "token" not in names
            and _starts_line(element)
        ):
            element.extract()
    if "\n" not in block.text.strip() and not block.select_one(f":is({LINES}) br, :is({LINES}) + br"):
        for line in block.select(LINES):  # a stylesheet puts each on a line of its own
            line.tag = "div"
    return re.sub("(?m)^\xa0$", "", verbatim(block)).replace("\xa0", " ")


def _starts_line(element: Element) -> bool:
    """Some highlighters give the numbers in the code the same name as those in the gutter."""
    before = element.previous_sibling
    if not re.search(r"\bnums?\b", element.attr("class") or "") or before is None:
        return True
    return type(before) is Text and before.data.endswith("\n")


def _language(block: Element) -> str | None:
    around = (each for each in islice(block.ancestors, REACH) if type(each) is Element)
    for element in (*block.select("code")[:1], block, *around):
        is_code = element.tag in ("pre", "code")
        named = [*map(element.attr, LANGUAGE_ATTRIBUTES), element.attr("lang") if element.tag == "pre" else None]
        named += LANGUAGE.findall(element.attr("class") or "")
        if element.tag in ("html", "body", "main", "article") or (not is_code and element.select_one("p")):
            break
        for name in filter(None, named):
            if (
                re.fullmatch(r"[\w+#.-]{1,30}", name)
                and name.lower() not in NO_LANGUAGE
                and not name.startswith(("language-", "highlight"))
            ):
                return name.lower()
    return None


def _plain(lines: str, language: str | None) -> Element:
    return Element(
        "pre", None, [Element("code", {"class": f"language-{language}"} if language else None, [Text(lines)])]
    )
