"""Whether a page is still the one that was picked on."""

import re

from clipwell.dom.metadata import without_password
from clipwell.dom.urls import host_of, path_of, url_key
from clipwell.dom.words import words
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.page.walls import TITLE_SEPARATOR

# Words in a URL that stands for whichever page is current, such as /releases/latest.
ALIAS_WORDS = regex(r"(?<![a-z])(?:latest|today|current|newest|daily|weekly|heute|aktuell|random)")
# An `h1` that names the site and not the page, such as <h1><a href="/">Shop</a></h1>.
SITE_LOGO = "a[href='/'] h1, h1:has(a[href='/']), h1[class*=logo i], h1[class*=site i]"


def describe_other_page(picked: Page, old: Page, new: Page) -> str | None:
    """If the address of the last good page now leads to a different page, say where it leads."""
    if not old.url or not new.url or url_key(old.url) == url_key(new.url):
        return None
    old_requested_url = old.requested_url or old.url
    if new.requested_url and url_key(new.requested_url) not in (url_key(old_requested_url), url_key(old.url)):
        return None  # the user has given another address
    # A redirect that began after the pick is a move, and makes no alias.
    first = picked if url_key(picked.requested_url or picked.url or "") == url_key(old_requested_url) else old
    if _has_same_name(old, new) or (_is_alias(old_requested_url, first.url or "") and _is_sibling(old.url, new.url)):
        return None
    title = f"“{new.title[:100]}” at " if new.title else ""
    return f"its address now leads to another page: {title}{without_password(new.url)}"


def _is_alias(requested_url: str, final_url: str) -> bool:
    """Whether an address stands for whichever page is current, as /latest does.

    Any address that redirects does, unless it is a short link on another host, or its last segment or an id in it
    comes back in the final address. Those stand for one page.
    """
    if url_key(requested_url) == url_key(final_url):
        return False
    # A word that the final address still has may be part of a name, as in /daily-planner.
    if any(word not in final_url.lower() for word in ALIAS_WORDS.findall(url_key(requested_url).lower())):
        return True
    if host_of(requested_url) != host_of(final_url) and path_of(requested_url):
        return False
    last_segment = path_of(requested_url).rpartition("/")[2].lower()
    if last_segment and path_of(final_url).lower().endswith(f"/{last_segment}"):
        return False
    # An id is a word with three digits in a row, such as "p4711".
    query = url_key(requested_url).partition("?")[2]
    identifiers = re.findall(r"\w*\d{3}\w*", f"{last_segment} {query}".lower())
    return not any(identifier in final_url.lower() for identifier in identifiers)


def _is_sibling(old_url: str, new_url: str) -> bool:
    """Whether an alias leads to a page of the same sort as before, and not to the home page or an overview."""
    return path_of(new_url).count("/") >= path_of(old_url).count("/")


def _has_same_name(old: Page, new: Page) -> bool:
    """Whether the headlines and titles say that the page has only moved."""
    old_headline, new_headline = _headline(old), _headline(new)
    if old_headline and new_headline and old_headline != new_headline:
        return False
    old_title, new_title = _title_parts(old), _title_parts(new)
    if old_title == new_title:
        return True
    # The site's part of a title may change with a move. The headline says which part is the page's own.
    is_named_by_headline = all(any(old_headline in part for part in title) for title in (old_title, new_title))
    is_site_name = old_headline.replace(" ", "") in host_of(old.url or "").replace("-", "")
    return bool(old_headline and new_headline) and is_named_by_headline and not is_site_name


def _headline(page: Page) -> str:
    logos = set(page.tree.query(SITE_LOGO))
    texts = (page.outline.text(node) for node in page.tree.query("h1") if node not in logos)
    return " ".join(words(next(filter(None, texts), "")))


def _title_parts(page: Page) -> list[str]:
    return [" ".join(words(part)) for part in TITLE_SEPARATOR.split(page.title)]
