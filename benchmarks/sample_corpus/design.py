"""A site's design, which decides how a page is marked up and nothing of what it says."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar
from zlib import crc32

from benchmarks.sample_corpus.markup import Element

Option = TypeVar("Option")

# What sites call each role. A role that is not here is called by its own name.
CLASS_NAMES = {
    "header": ["header", "masthead", "top-bar"],
    "menu": ["menu", "nav", "navigation"],
    "main": ["main", "content", "primary"],
    "body": ["entry-content", "article-body", "text", "post-content"],
    "title": ["title", "headline", "heading"],
    "byline": ["byline", "meta", "author"],
    "sidebar": ["sidebar", "rail", "secondary"],
    "related": ["related", "more", "recommended"],
    "comments": ["comments", "responses", "discussion"],
    "promotion": ["promo", "ad", "sponsor", "newsletter"],
    "share": ["share", "social", "tools"],
    "footer": ["footer", "colophon", "bottom"],
    "price": ["price", "amount", "cost"],
    "steps": ["instructions", "method", "directions"],
    "record": ["item", "card", "entry"],
}
UTILITY_CLASSES = "flex grid row col p-2 p-4 mt-1 mb-3 w-full small bold muted rounded".split()
NAMING_SCHEMES = ["plain", "plain", "prefixed", "prefixed", "hashed", "utility", "none"]
LANDMARK_TAGS = {"article", "aside", "footer", "header", "main", "nav", "section"}


class Design:
    """Answers each question about the markup the same way every time, so that a site's pages share a template."""

    def __init__(self, seed: str):
        self.seed = seed
        self._answers = {}

    def choose(self, question: str, options: Sequence[Option]) -> Option:
        if question not in self._answers:
            self._answers[question] = Random(f"{self.seed}/{question}").choice(options)
        return self._answers[question]

    def has(self, feature: str) -> bool:
        return self.choose(feature, [True, False])

    def element(self, role: str, tag: str, *children: Element | str) -> Element:
        """Return an element with the class that this design gives the role. Some designs have no landmark tags."""
        if tag in LANDMARK_TAGS and not self.has("landmarks"):
            tag = "div"
        if self._has_inner_wrapper(role, tag):
            children = (Element("div", *children),)
        element = Element(tag, *children)
        if name := self._class_name(role):
            element.attributes["class"] = name
        return element

    def _has_inner_wrapper(self, role: str, tag: str) -> bool:
        is_container = tag == "div" or tag in LANDMARK_TAGS
        return is_container and self.choose(f"wrapper in {role}", [True, False, False])

    def _class_name(self, role: str) -> str:
        name = self.choose(f"name of {role}", CLASS_NAMES.get(role, [role]))
        match self.choose("naming scheme", NAMING_SCHEMES):
            case "plain":
                return name
            case "prefixed":
                return f"{self.choose('prefix', ['site', 'page', 'ui', 'c'])}__{name}"
            case "hashed":
                return f"css-{crc32(f'{self.seed}/{role}'.encode()):x}"
            case "utility":
                return " ".join(self.choose(f"utility {number} of {role}", UTILITY_CLASSES) for number in range(2))
        return ""
