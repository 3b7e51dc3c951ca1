"""What elements are called, and the parts of that which stay the same from page to page of a site."""

import re
from functools import lru_cache

from clipwell.dom.tree import Tree
from clipwell.lazy import regex

NAMING_ATTRIBUTES = ("id", "itemprop", "role", "data-testid")
# A word in a name such as "productPrice" or "product-price".
NAME_WORD = regex(r"[A-Z]?[a-z]{3,}")

# The names that differ from page to page, or from one moment to the next, have a number or a hash in them, as
# "post-4711" and "a1b2c" do,
VOLATILE_PART = regex(r"\d(?:\d\d|[a-z]+\d)", re.IGNORECASE)
# or they start in one of these ways. One pattern for both would try these at every character.
VOLATILE_START = regex(
    r"""
      (?:css|sc|jsx|svelte|astro)-                      # hashes made by a build: css-xkqp
                                                        # what a blog files the one page under:
    | (?:category|tag|author|topic|format|status|type|product_cat|product_tag|term|postid|page-id)-
    | (?:is|has|js|no|with)-                            # passing states
    | (?:active|current|selected|open|odd|even|first|last|loaded|lazyloaded)$
    """,
    re.VERBOSE | re.IGNORECASE,
)
# The classes that a build makes up, such as "css-1d3bbye". Unlike "post-4711" or "row2", they number nothing.
GENERATED_CLASS = regex(r"^(?:css|sc|jsx)-|\d[a-zA-Z]+\d|[-_](?=[a-f]*\d+[a-f])[\da-f]{6,}$")


@lru_cache(maxsize=1 << 14)
def stable_tokens(value: str | None) -> tuple[str, ...]:
    """Return the names in a class or id attribute that are likely to be on the site's other pages too, sorted."""
    names = (value or "").split()
    return tuple(sorted({name for name in names if _is_stable(name)}))


@lru_cache(maxsize=1 << 14)
def _is_stable(name: str) -> bool:
    return not VOLATILE_START.match(name.removeprefix("#")) and not VOLATILE_PART.search(name)


@lru_cache(maxsize=1 << 14)
def first_stable_class(value: str | None) -> str:
    """Return the first class that is likely to last, or "". It usually says what kind of thing this is."""
    return next((name for name in (value or "").split() if stable_tokens(name)), "")


@lru_cache(maxsize=1 << 14)
def generated_classes(value: str | None) -> tuple[str, ...]:
    """Return the classes that a build has made up. They are the same on all of a site's pages until its next build."""
    return tuple(filter(GENERATED_CLASS.search, (value or "").split()))


def element_names(tree: Tree) -> list[str]:
    """Return each node's classes, and then its id and other names with a # before each: "price sale #total"."""
    names = [value or "" for value in tree.attribute("class")]
    for attribute in NAMING_ATTRIBUTES:
        for node in tree.query(f"[{attribute}]"):
            values = (tree.elements[node].attr(attribute) or "").split()
            if values:
                names[node] += " #" + " #".join(values)
    return names


def name_words(names: str) -> list[str]:
    """Return the words in some names, cut short so that their endings do not matter. They often outlive a redesign."""
    return [word[:8].lower() for word in NAME_WORD.findall(names)]
