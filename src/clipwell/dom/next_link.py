"""Finding the link to an article's next page."""

import re
from urllib.parse import urlsplit

from turbohtml import Element

from clipwell.dom.metadata import absolute
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

NEXT_WORD = regex(
    r"\bnext\b|weiter|nächste|suivant|siguiente|successiv|próxim|volgende|następn|nästa|další|далее|следующ|次へ|次のページ"
    r"|下一[页頁]|다음|التالي|^[›»>→]$",
    re.IGNORECASE,
)
# In the names of a link that pages through something else, jumps to the last page, or is switched off.
OTHER_CONTROL = regex(r"comment|carousel|slider|\blast\b(?!.*next)|disabled", re.IGNORECASE)
# What differs between two pages of one article, as in "/story/2/", "/story-2.html" or "/story?page=2".
PAGE_NUMBER = regex(
    r"(?:[/_,?&-]|[/_,?&-]?(?:page|paged|pg|p|seite|start|offset)[/=_-]?)(\d{1,4})(?=/?(?:\.\w+)?(?:$|[?&]))",
    re.IGNORECASE,
)
# A longer text with "next" in it is a sentence or a headline.
MAX_LINK_TEXT = 30


def next_page(tree: Tree, url: str) -> str | None:
    """Return the URL of the next page on the same host, or None.

    A link that only raises the page number beats one to the next article, if there are both.
    """
    base = tree.document.base_url(url) or url
    page_url = url.partition("#")[0]
    best_url = None
    best_score = 0.0
    for link in tree.document.select("a[href], link[rel~=next i][href]"):
        link_url = absolute(base, link.attr("href") or "").partition("#")[0]
        if link_url == page_url:
            continue
        score = _score_link(link, link_url, page_url)
        if score > best_score and _host(link_url) == _host(page_url):
            best_url = link_url
            best_score = score
    return best_url


def _score_link(link: Element, link_url: str, page_url: str) -> float:
    """Rate how surely a link leads to the next page. 0 means that it does not."""
    text = " ".join(link.text.split())
    names = _names_of(link)
    has_rel_next = link.matches("[rel~=next i]")
    says_next = has_rel_next or (len(text) < MAX_LINK_TEXT and bool(NEXT_WORD.search(text)))
    is_named_next = bool(NEXT_WORD.search(names))
    if not (says_next or is_named_next or text.isdecimal()):
        return 0
    if "comment-page" in link_url or (OTHER_CONTROL.search(names) and not has_rel_next):
        return 0

    page_stem, page_number = _split_page_number(page_url)
    link_stem, link_number = _split_page_number(link_url)
    is_later_page = link_stem == page_stem and link_number > page_number
    is_next_number = link_number == page_number + 1
    if not (says_next or is_named_next):  # a bare number, as in "1 2 3"
        return 2.5 if is_later_page and is_next_number and text == str(link_number) else 0
    weighted_signs = [(1, says_next), (0.5, is_named_next), (2, is_later_page), (0.2, is_next_number)]
    return sum(weight for weight, is_present in weighted_signs if is_present)


def _names_of(link: Element) -> str:
    """Return a link's classes, id and labels, and its parent's classes, as words with spaces between them."""
    names = [link.attr(attribute) or "" for attribute in ("class", "id", "aria-label", "title")]
    parent = link.parent
    if isinstance(parent, Element):
        names.append(parent.attr("class") or "")
    return re.sub(r"[-_]", " ", " ".join(names))


def _split_page_number(url: str) -> tuple[str, int]:
    """Return a URL without its page number, extension and separators; and that number, which is 1 if it has none."""
    number = 1
    if matches := list(PAGE_NUMBER.finditer(url)):
        last = matches[-1]
        number = int(last[1])
        url = url[: last.start()] + url[last.end() :]
    return re.sub(r"\.\w+$|[/?&]", "", url), number


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).netloc.lower().removeprefix("www.")
    except ValueError:
        return None
