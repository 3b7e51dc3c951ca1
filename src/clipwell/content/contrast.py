"""Detecting white text on a white background.

Light text may stand on a picture that belongs to another part of the page. Without it, the text cannot be seen.
"""

import re
from contextlib import suppress
from itertools import islice

from turbohtml import Document, Element, Text
from turbohtml.cssom import StyleSheet, computed_style

from clipwell.lazy import regex

# White or nearly so, as in #fff, #f0f0f0 and rgb(240, 240, 240).
WHITE = r"(?:white|#(?:[ef]{3}|(?:[ef][\da-f]){3})(?:[\da-f]{2})?|rgba?\((?:\s*2[2-5]\d[\s,]*){3}[^)]*\))"
WHITE_COLOR = regex(WHITE, re.IGNORECASE)
BLANK_BACKGROUND = regex(rf"(?:{WHITE}|transparent|none|inherit|initial|unset|0|rgba\([0,\s]*\)|\s)*", re.IGNORECASE)
BACKGROUND_PROPERTIES = ("background", "background-color", "background-image")
SAMPLED_TEXTS = 20


def is_white_on_white(document: Document, body: Element, css: str) -> bool:
    """Whether most of the first texts are white, and none of those has a background behind it."""
    texts = (node for node in body.descendants if type(node) is Text and node.data.strip())
    sample = [text.parent for text in islice(texts, SAMPLED_TEXTS) if isinstance(text.parent, Element)]
    white = _find_white_elements(sample, body, css)
    if 2 * len(white) <= len(sample):
        return False
    painted = _find_painted_elements(document, css)
    return not any(element in painted or not painted.isdisjoint(element.ancestors) for element in white)


def _find_white_elements(elements: list[Element], body: Element, css: str) -> list[Element]:
    """Return the elements whose text the CSS makes white."""
    style = Element("style", None, [Text(css)])
    body.append(style)
    white = []
    with suppress(ValueError, RecursionError):  # selectors that are too costly
        white = [
            element
            for element in elements
            if WHITE_COLOR.fullmatch(_resolve_variable(computed_style(element)["color"], css))
        ]
    style.extract()
    return white


def _find_painted_elements(document: Document, css: str) -> set[Element]:
    """Return the elements that may have a background other than white.

    A stylesheet's values are read. A background in a `style` or `bgcolor` attribute counts whatever its colour.
    """
    painted = set(document.select("[bgcolor]"))
    for rule in StyleSheet(css).rules:  # the last wins, as it mostly does
        values = [_resolve_variable(rule.style[name], css) for name in BACKGROUND_PROPERTIES if name in rule.style]
        if not values:
            continue
        with suppress(ValueError, RecursionError):
            elements = document.select(rule.selector_text)
            if all(map(BLANK_BACKGROUND.fullmatch, values)):
                painted.difference_update(elements)
            else:
                painted.update(elements)
    return painted.union(document.select("[style*=background]"))


def _resolve_variable(value: str, css: str) -> str:
    """Replace `var(--name)` with the last value that the CSS gives to that custom property."""
    variable = re.fullmatch(r"var\((--[\w-]+)\)", value)
    definitions = re.findall(rf"{variable[1]}\s*:\s*([^;}}]*)", css) if variable else []
    return definitions[-1].strip() if definitions else value
