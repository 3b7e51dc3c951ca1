"""TeX for a formula that came as MathML alone, since Markdown has no other way to write one."""

import re

from turbohtml import Element

from clipwell.content.mathml import TOKEN_TAGS

# How each element lays out its children.
TEMPLATES = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "msub": "{0}_{{{1}}}",
    "msup": "{0}^{{{1}}}",
    "msubsup": "{0}_{{{1}}}^{{{2}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
}
TEX_ESCAPES = str.maketrans(
    {letter: f"\\{letter}" for letter in "{}%&#$_"}
    | {"\\": r"\backslash ", "−": "-", "∑": r"\sum ", "∏": r"\prod ", "∫": r"\int ", "^": r"\wedge "}
    | dict.fromkeys("\u2061\u2062\u2063", "")  # invisible operators
)
MAX_DEPTH = 100


def to_tex(element: Element, depth: int = 0) -> str:
    """Return the TeX for a MathML element. What is nested deeper than MAX_DEPTH becomes plain text."""
    tag = element.tag
    if tag in TOKEN_TAGS or depth > MAX_DEPTH:
        return _token_to_tex(element)
    parts = [to_tex(child, depth + 1) for child in element.children if type(child) is Element]
    if tag in TEMPLATES:
        return _fill_template(tag, parts)
    if tag == "mtable":
        return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
    if tag == "mtr":
        return " & ".join(parts)
    content = "".join(parts)
    return rf"\sqrt{{{content}}}" if tag == "msqrt" else content


def _token_to_tex(token: Element) -> str:
    if token.tag == "mtext":
        return rf"\text{{{token.text.translate(TEX_ESCAPES)}}}"
    text = token.text.strip().translate(TEX_ESCAPES)
    is_word = token.tag == "mi" and re.fullmatch("[a-zA-Z]{2,}", text)
    return rf"\mathrm{{{text}}}" if is_word else text


def _fill_template(tag: str, parts: list[str]) -> str:
    base = parts[0] if parts else ""
    is_single_term = re.fullmatch(r"\w+|.|\\\w+ ", base)
    if tag in ("msub", "msup", "msubsup") and not is_single_term:
        base = f"{{{base}}}"
    return TEMPLATES[tag].format(base, *parts[1:], "", "")  # a missing child is empty
