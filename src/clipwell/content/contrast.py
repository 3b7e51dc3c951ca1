"""Light text may stand on a picture that belongs to another part of the page. Without it, the text cannot be seen."""

import re
from contextlib import suppress
from itertools import islice

from turbohtml import Document, Element, Text
from turbohtml.cssom import StyleSheet, computed_style

from clipwell.lazy import regex

WHITE = r"(?:white|#(?:[ef]{3}|(?:[ef][\da-f]){3})(?:[\da-f]{2})?|rgba?\((?:\s*2[2-5]\d[\s,]*){3}[^)]*\))"
IS_WHITE = regex(WHITE, re.IGNORECASE)
IS_UNPAINTED = regex(rf"(?:{WHITE}|transparent|none|inherit|initial|unset|0|rgba\([0,\s]*\)|\s)*", re.IGNORECASE)
BACKGROUNDS = ("background", "background-color", "background-image")
SAMPLE = 20


def is_white_on_white(document: Document, body: Element, css: str) -> bool:
    """Whether that goes for most of the first texts."""
    texts = (node for node in body.descendants if type(node) is Text and node.data.strip())
    owners = [text.parent for text in islice(texts, SAMPLE) if isinstance(text.parent, Element)]
    body.append(style := Element("style", None, [Text(css)]))
    light = []
    with suppress(ValueError, RecursionError):  # selectors that are too costly
        light = [each for each in owners if IS_WHITE.fullmatch(_resolved(computed_style(each)["color"], css))]
    style.extract()
    if 2 * len(light) <= len(owners):
        return False
    is_painted = dict.fromkeys(document.select("[bgcolor]"), True)
    for rule in StyleSheet(css).rules:  # the last wins, as it mostly does
        if values := [_resolved(rule.style[name], css) for name in BACKGROUNDS if name in rule.style]:
            with suppress(ValueError, RecursionError):
                is_painted |= dict.fromkeys(
                    document.select(rule.selector_text), not all(map(IS_UNPAINTED.fullmatch, values))
                )
    is_painted |= dict.fromkeys(document.select("[style*=background]"), True)
    painted = {element for element, is_so in is_painted.items() if is_so}
    return not any(each in painted or not painted.isdisjoint(each.ancestors) for each in light)


def _resolved(value: str, css: str) -> str:
    """A custom property is taken to have the last value that is given to it."""
    name = re.fullmatch(r"var\((--[\w-]+)\)", value)
    given = re.findall(rf"{name[1]}\s*:\s*([^;}}]*)", css) if name else []
    return given[-1].strip() if given else value
