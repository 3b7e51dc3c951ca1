"""What elements are called, and the parts of that which stay the same from page to page of a site."""

import re
from functools import lru_cache

from clipwell.dom.tree import Tree
from clipwell.lazy import regex

NAMING_ATTRIBUTES = ("id", "itemprop", "role", "data-testid")
NAME_WORD = regex(r"[A-Z]?[a-z]{3,}")

VOLATILE = regex(
    r"""
      \d{3}                                             # post-4711
    | \d[a-z]+\d | ^(?:css|sc|jsx|svelte|astro)-        # hashes made by a build: a1b2c, css-xkqp
                                                        # what a blog files the one page under:
    | ^(?:category|tag|author|topic|format|status|type|product_cat|product_tag|term|postid|page-id)-
    | ^(?:is|has|js|no|with)-                           # passing states
    | ^(?:active|current|selected|open|odd|even|first|last|loaded|lazyloaded)$
    """,
    re.VERBOSE | re.IGNORECASE,
)


@lru_cache(maxsize=1 << 14)
def stable_tokens(value: str | None) -> tuple[str, ...]:
    """The names in a class or id attribute that are likely to be on the site's other pages too, sorted."""
    return tuple(sorted({name for name in (value or "").split() if not VOLATILE.search(name.removeprefix("#"))}))


@lru_cache(maxsize=1 << 14)
def first_stable_class(value: str | None) -> str:
    """The first name in a class attribute that is likely to last, or "". It usually says what kind of thing this is."""
    return next((name for name in (value or "").split() if stable_tokens(name)), "")


def namings(tree: Tree) -> list[str]:
    """Each node's classes, followed by its other names with a # before each."""
    names = [value or "" for value in tree.attribute("class")]
    for attribute in NAMING_ATTRIBUTES:
        for node in tree.query(f"[{attribute}]"):
            names[node] += " #".join(["", *(tree.elements[node].attr(attribute) or "").split()])
    return names


def name_words(names: str) -> list[str]:
    """The words in some names, cut short so that their endings do not matter. They often outlive a redesign."""
    return [word[:8].lower() for word in NAME_WORD.findall(names)]
