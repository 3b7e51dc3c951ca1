"""Noticing that an old address no longer gives its page, although the site answers with "200 OK"."""

import re

from clipwell.dom.urls import host_of, path_of, url_key
from clipwell.fetch.sign_in import SIGN_IN_URL
from clipwell.page import Page, Selection
from clipwell.page.wall_kinds import ERROR, LOGIN
from clipwell.page.walls import MAX_WALL_LENGTH, TITLE_SEPARATOR, find_obstacle

# As in "", "/en", "/en-us/home".
HOME_PATH = re.compile(r"(/[a-z]{2}([-_][a-z]{2})?)?(/(home(page)?|index|start|welcome))?", re.IGNORECASE)
# As in "bit.ly/3xYz". It may well have been made for a home page.
SHORT_LINK = re.compile(r"(\w{1,5}\.\w{2}|tinyurl\.com)/\w{1,12}")
NOT_FOUND = re.compile(
    r"(?i)^404\b|not found|(n.t|not) (be )?(find|found|exist)|no longer (exists?|available)"
    r"|nicht gefunden|introuvable|no encontrad|non trovat|niet gevonden"
)
SIGN_IN_FIELD = "input:is([type=email i], [autocomplete*=username], [name*=email i], [name*=user i], [name*=login i])"


def describe_dead_link(selection: Selection, url: str, title: str) -> str | None:
    """Say why the page that a bookmark's URL gave is not the one that was bookmarked, or return None."""
    page = selection.page
    if obstacle := find_obstacle(selection):
        return f"{obstacle}; clip it with the extension"
    final_url = page.url or url
    if _is_home(final_url) and not _is_home(url) and not SHORT_LINK.fullmatch(host_of(url) + path_of(url)):
        return "its address now leads to a home page"
    if page.converted_from:
        return None
    # A headline that the bookmark has too is the page's own, as in an article on "404 Not Found".
    headlines = [line for line in _headlines(page) if line.casefold() not in title.casefold()]
    is_short = len(selection.excerpt(MAX_WALL_LENGTH + 1)) < MAX_WALL_LENGTH
    was_sent_to_sign_in = SIGN_IN_URL.search(path_of(final_url)) and not SIGN_IN_URL.search(path_of(url))
    asks_for_name = is_short and LOGIN.matches_headline(headlines) and page.tree.query(SIGN_IN_FIELD)
    if was_sent_to_sign_in or asks_for_name:
        return "the site showed a login page; clip it with the extension"
    if ERROR.matches_headline(headlines) or (is_short and any(map(NOT_FOUND.search, headlines))):
        return "the site showed an error page, such as “Page not found”"
    return None


def _is_home(url: str) -> bool:
    """Whether a URL names a site's front page. One such as /?p=12 names an article."""
    has_article_query = re.search(r"[?&](p|id|page_id|post|article|story)=|#.", url_key(url))
    return HOME_PATH.fullmatch(path_of(url)) is not None and not has_article_query


def _headlines(page: Page) -> list[str]:
    first_heading = page.tree.query("h1")[:1] or page.tree.query("h2")[:1]
    return [*TITLE_SEPARATOR.split(page.title), *map(page.outline.text, first_heading)]
