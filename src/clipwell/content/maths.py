"""Formulas, however a site writes them, become one `math` element with its TeX in `alttext`."""

import re
from contextlib import suppress
from copy import deepcopy

from turbohtml import Element, Text, parse_fragment

from clipwell.content.mathml import expand_fences, rebuild_from_mathjax
from clipwell.content.nodes import replace_matches
from clipwell.content.tex import to_tex
from clipwell.lazy import regex

# What KaTeX, MathJax and MediaWiki draw a formula in, beside its source.
RENDERED_FORMULAS = ".katex, mjx-container, .mwe-math-element, .MathJax, .MathJax_SVG, .MathJax_CHTML, math"
BLOCK_FORMULAS = (
    "[class*=display i]:not([class*=inline]), [display=block], [display=true], [data-display=true], div.math"
)
TEX_CONTAINERS = "span.math, div.math, .arithmatex, .math-container, math-renderer, .wp-katex-eq, .katex-eq, .math-tex"
TEX_ATTRIBUTES = ("data-latex", "data-tex", "data-math")
# Pictures of formulas, whose alternative text is their TeX.
TEX_IMAGES = (
    "img[alt]:is(.latex, .tex, .ql-img-inline-formula, [src*='latex.codecogs.'], [src*='latex.php'], "
    r".math:is([src*='math/'], [alt*='\\'], [alt*='^'], [alt*='=']))"
)
FORMULAS = ", ".join(
    [RENDERED_FORMULAS, TEX_CONTAINERS, TEX_IMAGES, "script[type^='math/']", *(f"[{name}]" for name in TEX_ATTRIBUTES)]
)
# Quicker to rule out than FORMULAS.
POSSIBLE_FORMULAS = (
    "math, mjx-container, math-renderer, script, [class*=ath], [class*=atex], img:is(.tex, [src*=latex], [class^=ql-]), "
    "[data-latex], [data-tex], [data-math]"
)

ENVIRONMENT = r"\{(?:equation|align|gather|multline|eqnarray)\*?\}"
# $$…$$, \[…\], \(…\) and \begin{equation}…\end{equation}.
# Their length is bounded, so that a page full of openings costs no more than one with none.
DELIMITED = (
    r"\$\$[^$]{1,5000}\$\$|\\\[(?:(?!\\[][]).){1,5000}\\\]|\\\((?:(?!\\[()]).){1,5000}\\\)"
    rf"|\\begin{ENVIRONMENT}(?:(?!\\begin{ENVIRONMENT}).){{1,5000}}?\\end{ENVIRONMENT}"
)
# $x + y$, but not "from $5 to $10".
IN_DOLLARS = r"\$(?<![\w$\\]\$)(?:[^\s$](?:[^$\n]{0,500}[^\s$\\])?)\$(?![\w$])"
DELIMITED_TEX = regex(DELIMITED, re.DOTALL)
DELIMITED_OR_IN_DOLLARS = regex(f"{DELIMITED}|{IN_DOLLARS}", re.DOTALL)
# A command such as \frac, though not in a path such as C:\Users, or an index or a power such as x_1, x^2 or e^{x}.
TEX_SYNTAX = regex(r"(?<![:A-Z%])\\[a-zA-Z]{2}|[_^]\{|[\w)]\^\w|\b[a-zA-Z]_[a-zA-Z\d]\b")
NOT_PROSE = "pre, code, kbd, samp, math, script, style, textarea, svg"
MATH_LIBRARY_NAMES = ("MathJax", "mathjax", "katex")
TEX_ONLY = "clipwell-tex"
"""The attribute of a `math` element that has TeX, and no MathML yet."""


def normalize_formulas(root: Element, page_source: str) -> None:
    """Replace each formula with a `math` element, also those that a script would have found in the text."""
    if root.select_one(POSSIBLE_FORMULAS):
        _convert_formula_elements(root)
    candidates = set(DELIMITED_OR_IN_DOLLARS.findall(root.text))
    if not candidates:
        return
    # Delimiters count if the page names a library that reads them, or if some of them hold what can only be TeX.
    evident = _find_evident_formulas(root, candidates)
    has_library = any(name in page_source for name in MATH_LIBRARY_NAMES)
    is_dollar_configured = has_library and re.search(r"""["']\$["']""", page_source)
    if is_dollar_configured or any(not DELIMITED_TEX.fullmatch(formula) for formula in evident):
        _convert_formulas_in_text(root, DELIMITED_OR_IN_DOLLARS)
    elif has_library or evident:
        _convert_formulas_in_text(root, DELIMITED_TEX)


def _find_evident_formulas(root: Element, candidates: set[str]) -> set[str]:
    """Return those of some delimited texts that have TeX's syntax in them, and are not in code."""
    evident = {text for text in candidates if TEX_SYNTAX.search(text)}
    if evident:
        for element in root.select(NOT_PROSE):
            evident.difference_update(DELIMITED_OR_IN_DOLLARS.findall(element.text))
    return evident


def _convert_formula_elements(root: Element) -> None:
    replaced: set[Element] = set()
    for element in root.select(FORMULAS):
        math = None if element in replaced else _to_math(element)
        if math is None:
            continue
        replaced.update(element.iter_elements())
        if element.tag == "script":
            replaced.update(_remove_renderings_before(element))
        element.replace_with(math)


def _to_math(element: Element) -> Element | None:
    """Return a new `math` element for a formula, or None if the element holds none."""
    if element.tag == "script":
        script_type = element.attr("type") or ""
        if "mml" not in script_type:
            return _math_from_tex(element.text, is_block="display" in script_type)
        content = parse_fragment(element.text)
    else:
        content = parse_fragment(element.attr("data-mathml") or element.html)
    if script := content.select_one("script[type^='math/tex']"):
        return _to_math(script)

    is_block = _is_block_formula(element, content)
    tex = _tex_in_attributes(element, content)
    math = content.select_one("math")
    if not math and not tex and element.tag == "mjx-container":
        math = rebuild_from_mathjax(content)
    if math:
        _normalize_mathml(math, tex, is_block=is_block)
        return math

    if image := content.select_one(f"{TEX_IMAGES}, :is(.math, .mwe-math-element) img[alt]"):
        tex = image.attr("alt")
    elif not tex and element.matches(TEX_CONTAINERS):
        content.remove(".eqno")
        if re.match(r"\s*(?:\$|\\)", content.text) or (element.tag == "span" and "\\" in content.text):
            tex = content.text
    return _math_from_tex(tex, is_block=is_block) if tex and tex.strip() else None


def _is_block_formula(element: Element, content: Element) -> bool:
    if element.matches(BLOCK_FORMULAS) or content.select_one(".katex-display, [display=block]"):
        return True
    return isinstance(element.parent, Element) and element.parent.matches(".katex-display, .MathJax_Display")


def _tex_in_attributes(element: Element, content: Element) -> str | None:
    values = (each.attr(name) for each in (element, *content.select("mjx-math")) for name in TEX_ATTRIBUTES)
    tex = next(filter(None, values), None)
    if tex in ("true", "false") or content.select_one("p"):  # it only says that there is maths inside
        return None
    return tex


def _normalize_mathml(math: Element, tex: str | None, *, is_block: bool) -> None:
    """Make MathML drawable, and give it its TeX: the one given, its own annotation, or else a conversion."""
    expand_fences(math)
    if not tex:
        annotation = math.select_one("annotation[encoding*=tex i]")
        tex = annotation.text if annotation else math.attr("data-latex") or math.attr("alttext")
    math.remove("annotation, annotation-xml")
    math.strip_tags("semantics")
    math.attrs["alttext"] = _clean_tex(tex or to_tex(math))
    math.attrs["display"] = "block" if is_block else "inline"


def _math_from_tex(tex: str, *, is_block: bool = False) -> Element:
    """Return a `math` element for TeX, with or without its delimiters. `typeset` gives it MathML later."""
    tex = tex.strip()
    if match := re.fullmatch(r"(\$\$|\\\[|\\\(|\$)(.*?)(?:\$\$|\\\]|\\\)|\$)", tex, re.DOTALL):
        opening, tex = match.groups()
        is_block = is_block or opening in ("$$", "\\[")
    if re.match(rf"\\begin{ENVIRONMENT}", tex):
        is_block = True
    attributes = {"alttext": _clean_tex(tex), "display": "block" if is_block else "inline", TEX_ONLY: ""}
    return Element("math", attributes, [Element("mtext", None, [Text(tex)])])


def _clean_tex(tex: str) -> str:
    """Return TeX on one line, without its comments and without the wrapping that MediaWiki and kramdown add."""
    without_comments = re.sub(r"(?<!\\)%.*", "", tex)
    tex = " ".join(without_comments.split())
    wrapped = re.fullmatch(r"\{\\(?:display|text)style (.*)\}", tex)
    return wrapped[1].strip() if wrapped else tex


def _remove_renderings_before(script: Element) -> list[Element]:
    """Remove and return the preview and the rendering that MathJax 2 puts before the script with the source."""
    removed = []
    while isinstance(before := script.previous_sibling, Element) and before.matches("[class^=MathJax], math[alttext]"):
        if before.tag == "math" and TEX_ONLY in before.attrs:
            break
        removed.append(before.extract())
    return removed


def _convert_formulas_in_text(root: Element, pattern: re.Pattern[str]) -> None:
    for paragraph in root.select("p:has(> br):not(:has(> :not(br)))"):  # an editor has broken a formula's lines
        text = " ".join(paragraph.strings).strip()
        if pattern.fullmatch(text):
            paragraph.set_text(text)
    replace_matches(root, pattern, _math_from_tex, not_in=NOT_PROSE)


def typeset(root: Element) -> Element:
    """Return the element, or a copy of it with MathML for the formulas that came as TeX alone.

    One that cannot be converted stays as it was written.
    """
    if not root.select_one(f"math[{TEX_ONLY}]"):
        return root
    from latex2mathml.converter import convert  # noqa: PLC0415 - slow to import

    root = deepcopy(root)
    for math in root.select(f"math[{TEX_ONLY}]"):
        original_tex = math.attr("alttext") or ""
        tex = re.sub(r"\{(aligned|split|eqnarray\*?)\}", "{align*}", original_tex)
        # The converter does not escape the text of a formula, so "<" passes through it as a full-width one.
        tex = re.sub(r"\\(?:text|mbox)\w*\{[^{}]*", lambda match: match[0].replace("<", "＜"), tex)
        with suppress(Exception):  # its errors have no base of their own
            markup = convert(tex, display=math.attr("display") or "inline").replace("＜", "&lt;")
            if converted := parse_fragment(markup).select_one("math"):
                converted.attrs["alttext"] = original_tex
                math.replace_with(converted)
    return root
