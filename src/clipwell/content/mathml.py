"""MathML that browsers can draw, from the forms of it that they cannot."""

import re
import unicodedata

from turbohtml import Element, Text

TOKENS = ("mi", "mn", "mo", "mtext")
KINDS = {*TOKENS, *"math mfrac msqrt mroot msub msup msubsup munder mover munderover mtable mtr mtd mrow".split()}


def from_drawing(drawing: Element) -> Element | None:
    """MathJax names the kind of each piece that it draws, and the code of each letter."""
    made: dict[Element, Element] = {}
    for piece in drawing.select("*"):
        kind = (
            (piece.attr("data-mml-node") or piece.tag.removeprefix("mjx-"))
            .replace("TeXAtom", "mrow")
            .replace("texatom", "mrow")
        )
        around = next((made[each] for each in piece.ancestors if type(each) is Element and each in made), None)
        if code := re.fullmatch(
            r"(?:mjx-c)?([0-9A-F]{2,5})(?: .*)?",
            piece.attr("data-c") or (piece.attr("class") or "") * (piece.tag == "mjx-c"),
        ):
            if around and around.tag in TOKENS and not 0xD800 <= int(code[1], 16) <= 0xDFFF:
                around.append(Text(unicodedata.normalize("NFKC", chr(int(code[1], 16)))))
        elif kind in KINDS and (around or kind == "math"):
            made[piece] = Element(kind)
            if around:
                around.append(made[piece])
    for root in (each for each in made.values() if each.tag == "msqrt"):
        for sign in root.select(":scope > mo"):
            if sign.text == "√":
                sign.extract()
    return next(iter(made.values()), None)


def without_fences(math: Element) -> None:
    for fenced in math.select("mfenced"):
        opening, closing, between = (
            default if (given := fenced.attr(name)) is None else given
            for name, default in (("open", "("), ("close", ")"), ("separators", ","))
        )
        for child in fenced.select(":scope > * + *") if between.strip() else ():
            child.insert_before(_operator(between.strip()[0]))
        fenced.tag = "mrow"
        fenced.insert(0, _operator(opening))
        fenced.append(_operator(closing))


def _operator(sign: str) -> Element:
    return Element("mo", None, [Text(sign)])
