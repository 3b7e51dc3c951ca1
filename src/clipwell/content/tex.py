"""TeX for a formula that came as MathML alone, since Markdown has no other way to write one."""

import re

from turbohtml import Element

from clipwell.content.mathml import TOKENS

# How each element lays out its children.
LAYOUTS = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "msub": "{0}_{{{1}}}",
    "msup": "{0}^{{{1}}}",
    "msubsup": "{0}_{{{1}}}^{{{2}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
}
SYMBOLS = str.maketrans(
    {letter: f"\\{letter}" for letter in "{}%&#$_"}
    | {"\\": r"\backslash ", "−": "-", "∑": r"\sum ", "∏": r"\prod ", "∫": r"\int ", "^": r"\wedge "}
    | dict.fromkeys("\u2061\u2062\u2063", "")  # invisible operators
)
MAX_DEPTH = 100


def to_tex(element: Element, depth: int = 0) -> str:
    tag = element.tag
    if tag in TOKENS or depth > MAX_DEPTH:
        text = (element.text if tag == "mtext" else element.text.strip()).translate(SYMBOLS)
        if tag == "mtext":
            return rf"\text{{{text}}}"
        return rf"\mathrm{{{text}}}" if tag == "mi" and re.fullmatch("[a-zA-Z]{2,}", text) else text
    parts = [to_tex(child, depth + 1) for child in element.children if type(child) is Element]
    if tag in LAYOUTS:
        base = parts[0] if parts else ""
        is_one = tag not in ("msub", "msup", "msubsup") or re.fullmatch(r"\w+|.|\\\w+ ", base)
        return LAYOUTS[tag].format(base if is_one else f"{{{base}}}", *parts[1:], "", "")
    if tag == "mtable":
        return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
    joined = (" & " if tag == "mtr" else "").join(parts)
    return rf"\sqrt{{{joined}}}" if tag == "msqrt" else joined
