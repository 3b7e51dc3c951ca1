"""Code, however it is highlighted, becomes one `pre` of plain lines, with its language and without its gutter."""

import re
from itertools import islice, pairwise

from turbohtml import Element, Text

from clipwell.content.text import preformatted_text
from clipwell.dom.tags import PREFORMATTED
from clipwell.lazy import regex

# Editors, and highlighters that use no `pre`.
EDITORS = (
    ".CodeMirror-code, .cm-content, .monaco-editor .view-lines, .w3-code, .crayon-pre, .urvanov-syntax-highlighter-pre"
)
CODE_BLOCKS = ", ".join([*sorted(PREFORMATTED), EDITORS, "code[style*='white-space: pre'][style*=block]"])
CODE_CELLS = "td:is(.code, .blob-code, .hljs-ln-code, .rouge-code, .crayon-code, .lntd), td:has(pre)"
# The class of a line number, such as "lineno" or "hljs-ln-numbers".
GUTTER_CLASS = regex(r"gutter|line-?n(?:o|um)|line[-_]number|numbers|\b(?:ln|lnt|gl|lnr|num|nums)\b", re.IGNORECASE)
GUTTER_CANDIDATES = "[class*=ln i], [class*=num i], [class*=gutter i], [class*=lineno], .gl, [style*=user-select]"
LINE_NUMBERS = regex(r"[\d\s.:|]*")
# Such as "Copy code" or "Run", or an icon.
TOOL_BUTTON_TEXT = regex(r"\W*(?:cop\w+|run|edit|wrap|复制)?(?: code| to clipboard)?\W*", re.IGNORECASE)
LINES = ".line, .code-line, .token-line, .hljs-line, .giallo-l, [data-line]"
# Such as "highlight-line". Some highlighters wrap only the lines that they highlight.
WRAPPED_LINES = "span:is([class$=-line], [class*='-line '], [class*=line-highlight])"
# Finds "python" in "language-python", "highlight-source-python" and "brush: python".
LANGUAGE_CLASS = regex(
    r"(?<!\S)(?=(?:highlight |language-|lang[-:]|highlight-(?:source-|text-)?|mw-highlight-lang-|brush:\s*|sourceCode |src-|hljs "
    r"|syntaxhighlighter +(?:nogutter +)?)([\w+#-]+))"
)
NOT_LANGUAGES = set("default none plaintext nohighlight undefined container wrapper rouge sourcecode".split())
LANGUAGE_ATTRIBUTES = (
    "data-language",
    "data-lang",
    "data-code-language",
    "data-enlighter-language",
    "data-tagsearch-lang",
)
# A highlighter may name the language this many ancestors up.
MAX_LANGUAGE_DISTANCE = 7


def record_language(original: Element, copy: Element) -> None:
    """Write a code block's language on its copy. It is often named on an ancestor that is not in the selection."""
    if language := _find_language(original):
        copy.attrs["data-language"] = language


def normalize_code(root: Element) -> None:
    """Replace each block of code with `<pre><code class="language-…">` around its plain text."""
    if not root.select_one(f"{CODE_BLOCKS}, td[class*=code]"):
        return
    root.remove(".cm-gutters, .CodeMirror-gutters, .CodeMirror-gutter-wrapper")
    for table in root.select("table"):
        if table.select_one(CODE_CELLS):
            _replace_code_table(table)
    for block in root.select(CODE_BLOCKS):
        is_outermost = isinstance(block.parent, Element) and not block.parent.closest(CODE_BLOCKS)
        if block.tag == "textarea" and not block.text.strip():  # a field to write in
            block.extract()
        elif is_outermost:
            pre = _make_pre(_extract_code(block), _find_language(block))
            block.replace_with(pre, *block.select("img:not(button *)"))


def _replace_code_table(table: Element) -> None:
    """Replace a table with one `pre`, if it has nothing but line numbers and code."""
    rows = [row.select(":scope > *") for row in table.select(":scope > * > tr")]
    if not _are_numbered_in_sequence(rows) or not all(_is_code_row(row, table) for row in rows):
        return
    blocks = []
    for row in rows:
        cell = row[-1]
        block, *others = cell.select(CODE_BLOCKS) or [cell]
        if others or block.text.strip() != cell.text.strip():
            return  # a cell that has prose beside its code is part of a layout
        blocks.append(block)
    language = _find_language(blocks[0])
    table.replace_with(_make_pre("\n".join(map(_extract_code, blocks)), language))


def _are_numbered_in_sequence(rows: list[list[Element]]) -> bool:
    gutter_texts = [" ".join(row[0].strings) for row in rows if len(row) > 1]
    numbers = [int(digits) for text in gutter_texts for digits in re.findall(r"\d{1,9}", text)]
    return all(later == earlier + 1 for earlier, later in pairwise(numbers))


def _is_code_row(cells: list[Element], table: Element) -> bool:
    """Whether a row is one cell of code, with or without a cell of line numbers before it."""
    if len(cells) not in (1, 2) or not cells[-1].matches(CODE_CELLS):
        return False
    first = cells[0]
    if len(cells) == 1:
        return bool(first.select_one(CODE_BLOCKS) or table.closest(".syntaxhighlighter"))
    looks_like_gutter = GUTTER_CLASS.search(first.attr("class") or "") or first.select_one("pre")
    return bool(looks_like_gutter and LINE_NUMBERS.fullmatch(first.text))


def _extract_code(block: Element) -> str:
    """Return a block's code without its buttons and line numbers. The block is changed."""
    block.remove("script, style, .copy-button, .copybtn")
    for button in block.select("button"):
        if TOOL_BUTTON_TEXT.fullmatch(button.text):
            button.extract()

    has_breaks_in_spans = any(br.next_sibling for br in block.select(":scope > span > br"))
    if has_breaks_in_spans and not block.select_one(":scope > br"):
        for paragraph in block.select(":scope > span"):  # as Medium writes them
            paragraph.tag = "div"

    for element in block.select(GUTTER_CANDIDATES):
        if _is_line_number(element):
            element.extract()

    if "\n" not in block.text.strip() and not block.select_one(f":is({LINES}) br, :is({LINES}) + br"):
        for line in block.select(LINES):  # a stylesheet puts each on a line of its own
            line.tag = "div"
    else:
        _end_highlighted_lines(block)

    text = re.sub("(?m)^\xa0$", "", preformatted_text(block))
    return text.replace("\xa0", " ")


def _end_highlighted_lines(block: Element) -> None:
    """Add a line break to each wrapped line, if one of them shows that the highlighter leaves that to a stylesheet."""
    lines = [
        line
        for line in block.select(WRAPPED_LINES)
        if line.text and "\n" not in line.text and not line.select_one(f"br, {WRAPPED_LINES}")
    ]
    if any(_starts_line(line) and _runs_into_next(line) for line in lines):
        for line in lines:
            line.append(Text("\n"))


def _runs_into_next(line: Element) -> bool:
    following = line.next_sibling
    return following is not None and following.text[:1] not in ("", "\n")


def _is_line_number(element: Element) -> bool:
    classes = element.attr("class") or "gutter"  # without classes, a gutter is what cannot be selected
    if element.tag == "code" or "token" in classes:
        return False
    if not GUTTER_CLASS.search(classes) or not LINE_NUMBERS.fullmatch(element.text):
        return False
    # Some highlighters give the numbers in the code the same class as those in the gutter.
    return not re.search(r"\bnums?\b", classes) or _starts_line(element)


def _starts_line(element: Element) -> bool:
    before = element.previous_sibling
    return before is None or before.text.endswith("\n")


def _find_language(block: Element) -> str | None:
    """Return the language that is named on a block's `code`, on the block or on one of its wrappers."""
    ancestors = (each for each in islice(block.ancestors, MAX_LANGUAGE_DISTANCE) if type(each) is Element)
    for element in (*block.select("code")[:1], block, *ancestors):
        holds_prose = element.tag not in ("pre", "code") and element.select_one("p")
        if holds_prose or element.tag in ("html", "body", "main", "article"):
            break
        names = [element.attr(attribute) for attribute in LANGUAGE_ATTRIBUTES]
        if element.tag == "pre":
            names.append(element.attr("lang"))
        names += LANGUAGE_CLASS.findall(element.attr("class") or "")
        for name in names:
            if name and _is_language_name(name):
                return name.lower()
    return None


def _is_language_name(name: str) -> bool:
    if name.lower() in NOT_LANGUAGES or name.startswith(("language-", "highlight")):
        return False
    return bool(re.fullmatch(r"[\w+#.-]{1,30}", name))


def _make_pre(code: str, language: str | None) -> Element:
    attributes = {"class": f"language-{language}"} if language else None
    return Element("pre", None, [Element("code", attributes, [Text(code)])])
