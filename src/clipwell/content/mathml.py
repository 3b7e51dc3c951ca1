"""MathML that browsers can draw, from the forms of it that they cannot."""

import re
import unicodedata

from turbohtml import Element, Text

# The elements that hold text.
TOKEN_TAGS = ("mi", "mn", "mo", "mtext")
REBUILT_TAGS = {
    *TOKEN_TAGS,
    *"math mfrac msqrt mroot msub msup msubsup munder mover munderover mtable mtr mtd mrow".split(),
}
SURROGATES = range(0xD800, 0xE000)


def rebuild_from_mathjax(rendering: Element) -> Element | None:
    """Return the MathML for what MathJax has drawn. It names the kind of each piece, and the code of each letter."""
    rebuilt: dict[Element, Element] = {}  # from a piece of the rendering to its MathML
    for piece in rendering.select("*"):
        parent = next((rebuilt[each] for each in piece.ancestors if type(each) is Element and each in rebuilt), None)
        code_point = _code_point_of(piece)
        if code_point is not None:
            if parent and parent.tag in TOKEN_TAGS and code_point not in SURROGATES:
                parent.append(Text(unicodedata.normalize("NFKC", chr(code_point))))
            continue
        tag = _mathml_tag_of(piece)
        if tag in REBUILT_TAGS and (parent or tag == "math"):
            rebuilt[piece] = Element(tag)
            if parent:
                parent.append(rebuilt[piece])

    for element in rebuilt.values():
        if element.tag == "msqrt":  # it draws its own sign
            for operator in element.select(":scope > mo"):
                if operator.text == "√":
                    operator.extract()
    return next(iter(rebuilt.values()), None)


def _mathml_tag_of(piece: Element) -> str:
    """Return "mi" for <g data-mml-node="mi"> and for <mjx-mi>."""
    name = piece.attr("data-mml-node") or piece.tag.removeprefix("mjx-")
    return name.replace("TeXAtom", "mrow").replace("texatom", "mrow")


def _code_point_of(piece: Element) -> int | None:
    """Return 0x3B1 for <use data-c="3B1"> and for <mjx-c class="mjx-c3B1">, or None if it is no letter."""
    code = piece.attr("data-c")
    if not code and piece.tag == "mjx-c":
        code = piece.attr("class")
    match = re.fullmatch(r"(?:mjx-c)?([0-9A-F]{2,5})(?: .*)?", code or "")
    return int(match[1], 16) if match else None


def expand_fences(math: Element) -> None:
    """Replace each `mfenced` with an `mrow` that has its brackets and separators written out."""
    for fenced in math.select("mfenced"):
        separators = _attribute_or(fenced, "separators", ",").strip()
        if separators:
            for child in fenced.select(":scope > * + *"):
                child.insert_before(_make_operator(separators[0]))
        fenced.tag = "mrow"
        fenced.insert(0, _make_operator(_attribute_or(fenced, "open", "(")))
        fenced.append(_make_operator(_attribute_or(fenced, "close", ")")))


def _attribute_or(element: Element, name: str, default: str) -> str:
    """Return an attribute's value, also if that is empty, or the default if it is absent."""
    value = element.attr(name)
    return default if value is None else value


def _make_operator(sign: str) -> Element:
    return Element("mo", None, [Text(sign)])
