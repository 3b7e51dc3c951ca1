"""The parts of classes and ids that stay the same from page to page of a site."""

import re
from functools import lru_cache

VOLATILE = re.compile(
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
    return tuple(sorted({name for name in (value or "").split() if not VOLATILE.search(name)}))
