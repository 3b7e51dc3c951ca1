"""Formulas, however a site writes them, become one `math` element with its TeX in `alttext`."""

import re
from contextlib import suppress
from copy import deepcopy

from turbohtml import Element, Text, parse_fragment

from clipwell.content.mathml import from_drawing, without_fences
from clipwell.content.nodes import replace_matches
from clipwell.content.tex import to_tex
from clipwell.lazy import regex

# What KaTeX, MathJax and MediaWiki draw a formula in, beside its source.
DRAWN = ".katex, mjx-container, .mwe-math-element, .MathJax, .MathJax_SVG, .MathJax_CHTML, math"
DISPLAYED = "[class*=display i]:not([class*=inline]), [display=block], [display=true], [data-display=true], div.math"
HOLDS_TEX = "span.math, div.math, .arithmatex, .math-container, math-renderer, .wp-katex-eq, .katex-eq, .math-tex"
TEX_ATTRIBUTES = ("data-latex", "data-tex", "data-math")
TEX_IMAGES = (
    "img[alt]:is(.latex, .tex, .ql-img-inline-formula, [src*='latex.codecogs.'], [src*='latex.php'], "
    r".math:is([src*='math/'], [alt*='\\'], [alt*='^'], [alt*='=']))"
)
FORMULAS = ", ".join([DRAWN, HOLDS_TEX, TEX_IMAGES, "script[type^='math/']", *(f"[{name}]" for name in TEX_ATTRIBUTES)])
# Quicker to rule out than FORMULAS.
MIGHT_BE = (
    "math, mjx-container, math-renderer, script, [class*=ath], [class*=atex], img:is(.tex, [src*=latex], [class^=ql-]), "
    "[data-latex], [data-tex], [data-math]"
)

# Bounded, so that a page full of openings costs no more than one with none.
ENVIRONMENT = r"\{(?:equation|align|gather|multline|eqnarray)\*?\}"
DELIMITED = (
    r"\$\$[^$]{1,5000}\$\$|\\\[(?:(?!\\[][]).){1,5000}\\\]|\\\((?:(?!\\[()]).){1,5000}\\\)"
    rf"|\\begin{ENVIRONMENT}(?:(?!\\begin{ENVIRONMENT}).){{1,5000}}?\\end{ENVIRONMENT}"
)
IN_DOLLARS = r"\$(?<![\w$\\]\$)(?:[^\s$](?:[^$\n]{0,500}[^\s$\\])?)\$(?![\w$])"
ANY_DELIMITED = regex(f"{DELIMITED}|{IN_DOLLARS}", re.DOTALL)
LIBRARIES = ("MathJax", "mathjax", "katex")
TEX_ONLY = "clipwell-tex"


def gather_formulas(root: Element, source: str) -> None:
    done: set[Element] = set()
    for element in root.select(FORMULAS) if root.select_one(MIGHT_BE) else ():
        if element not in done and (formula := _formula(element)) is not None:
            done.update(element.iter_elements())
            if element.tag == "script":
                _remove_drawings_before(element, done)
            element.replace_with(formula)
    if ANY_DELIMITED.search(root.text) and any(name in source for name in LIBRARIES):
        # A single dollar counts only if the page tells its library so.
        _find_in_text(root, ANY_DELIMITED if re.search(r"""["']\$["']""", source) else re.compile(DELIMITED, re.DOTALL))


def _formula(element: Element) -> Element | None:
    if element.tag == "script" and "mml" not in (element.attr("type") or ""):
        return _written(element.text, "display" in (element.attr("type") or ""))
    markup = element.text if element.tag == "script" else element.attr("data-mathml") or element.html
    drawn = parse_fragment(markup)
    block = element.matches(DISPLAYED) or drawn.select_one(".katex-display, [display=block]") is not None
    block |= isinstance(element.parent, Element) and element.parent.matches(".katex-display, .MathJax_Display")
    sources = (element, *drawn.select("mjx-math"))
    given = next(filter(None, (each.attr(name) for each in sources for name in TEX_ATTRIBUTES)), None)
    if given in ("true", "false") or drawn.select_one("p"):  # it only says that there is maths inside
        given = None
    if script := drawn.select_one("script[type^='math/tex']"):
        return _formula(script)
    if math := drawn.select_one("math") or (
        from_drawing(drawn) if element.tag == "mjx-container" and not given else None
    ):
        without_fences(math)
        annotation = math.select_one("annotation[encoding*=tex i]")
        tex = given or (annotation.text if annotation else math.attr("data-latex") or math.attr("alttext"))
        math.remove("annotation, annotation-xml").strip_tags("semantics")
        math.attrs["alttext"] = _bare(tex or to_tex(math))
        math.attrs["display"] = "block" if block else "inline"
        return math
    if image := drawn.select_one(f"{TEX_IMAGES}, :is(.math, .mwe-math-element) img[alt]"):
        given = image.attr("alt")
    elif element.matches(HOLDS_TEX):
        drawn.remove(".eqno")
        if re.match(r"\s*(?:\$|\\)", drawn.text) or (element.tag == "span" and "\\" in drawn.text):
            given = given or drawn.text
    return _written(given, block) if given and given.strip() else None


def _written(tex: str, block: bool) -> Element:
    tex = tex.strip()
    if found := re.fullmatch(r"(\$\$|\\\[|\\\(|\$)(.*?)(?:\$\$|\\\]|\\\)|\$)", tex, re.DOTALL):
        tex, block = found[2], block or found[1] in ("$$", "\\[")
    block |= bool(re.match(rf"\\begin{ENVIRONMENT}", tex))
    attributes = {"alttext": _bare(tex), "display": "block" if block else "inline", TEX_ONLY: ""}
    return Element("math", attributes, [Element("mtext", None, [Text(tex)])])


def _bare(tex: str) -> str:
    """On one line, and without the wrapping that MediaWiki and kramdown add."""
    tex = " ".join(re.sub(r"(?<!\\)%.*", "", tex).split())
    wrapped = re.fullmatch(r"\{\\(?:display|text)style (.*)\}", tex)
    return wrapped[1].strip() if wrapped else tex


def _remove_drawings_before(script: Element, done: set[Element]) -> None:
    """MathJax 2 puts a preview and a drawing before the script that holds the source."""
    while isinstance(before := script.previous_sibling, Element) and before.matches("[class^=MathJax], math[alttext]"):
        if before.tag == "math" and TEX_ONLY in before.attrs:
            break
        done.add(before.extract())


def _find_in_text(root: Element, delimited: re.Pattern[str]) -> None:
    """Formulas that a script would have drawn."""
    for line in root.select("p:has(> br):not(:has(> :not(br)))"):  # an editor has broken its lines
        if delimited.fullmatch(whole := " ".join(line.strings).strip()):
            line.set_text(whole)
    replace_matches(
        root, delimited, lambda tex: _written(tex, block=False), not_in="pre, code, math, script, style, textarea, svg"
    )


def typeset(root: Element) -> Element:
    """With MathML for the formulas that came as TeX alone. One that cannot be converted stays as it was written."""
    if not root.select_one(f"math[{TEX_ONLY}]"):
        return root
    from latex2mathml.converter import convert  # noqa: PLC0415 - slow to import

    root = deepcopy(root)
    for math in root.select(f"math[{TEX_ONLY}]"):
        tex = re.sub(r"\{(aligned|split|eqnarray\*?)\}", "{align*}", math.attr("alttext") or "")
        with suppress(Exception):  # its errors have no base of their own
            # It writes the text of a formula into its markup as it is.
            tex = re.sub(r"\\(?:text|mbox)\w*\{[^{}]*", lambda found: found[0].replace("<", "＜"), tex)
            markup = convert(tex, display=math.attr("display") or "inline").replace("＜", "&lt;")
            if made := parse_fragment(markup).select_one("math"):
                made.attrs["alttext"] = math.attr("alttext") or ""
                math.replace_with(made)
    return root
