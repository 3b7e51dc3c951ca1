"""The link to an article's next page."""

import re
from urllib.parse import urlsplit

from turbohtml import Element

from clipwell.dom.metadata import absolute
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

NEXT = regex(
    r"\bnext\b|weiter|nächste|suivant|siguiente|successiv|próxim|volgende|następn|nästa|další|далее|следующ|次へ|次のページ"
    r"|下一[页頁]|다음|التالي|^[›»>→]$",
    re.IGNORECASE,
)
ELSEWHERE = regex(r"comment|carousel|slider|\blast\b(?!.*next)|disabled", re.IGNORECASE)
# What differs between two pages of one article.
PAGE_NUMBER = regex(
    r"(?:[/_,?&-]|[/_,?&-]?(?:page|paged|pg|p|seite|start|offset)[/=_-]?)(\d{1,4})(?=/?(?:\.\w+)?(?:$|[?&]))",
    re.IGNORECASE,
)


def next_page(tree: Tree, url: str) -> str | None:
    """On the same host. One that only counts the address up beats one to the next article, if there are both."""
    base, here = tree.document.base_url(url) or url, url.partition("#")[0]
    best, chosen = 0.0, None
    for link in tree.document.select("a[href], link[rel~=next i][href]"):
        address = absolute(base, link.attr("href") or "").partition("#")[0]
        if address != here and (score := _score(link, here, address)) > best and _host(address) == _host(here):
            best, chosen = score, address
    return chosen


def _score(link: Element, here: str, address: str) -> float:
    text, parent = " ".join(link.text.split()), link.parent
    labels = " ".join(link.attr(name) or "" for name in ("class", "id", "aria-label", "title"))
    labels = re.sub(r"[-_]", " ", f"{labels} {parent.attr('class') or '' if isinstance(parent, Element) else ''}")
    says_next = link.matches("[rel~=next i]") or (len(text) < 30 and bool(NEXT.search(text)))
    is_named = bool(NEXT.search(labels))
    is_elsewhere = "comment-page" in address or (ELSEWHERE.search(labels) and not link.matches("[rel~=next i]"))
    if not (says_next or is_named or text.isdecimal()) or is_elsewhere:
        return 0
    (stem, number), (next_stem, next_number) = _split(here), _split(address)
    counts_up = stem == next_stem and next_number > number
    if not (says_next or is_named):
        return 2.5 * (counts_up and text == str(next_number) and next_number == number + 1)
    return says_next + 0.5 * is_named + 2 * counts_up + 0.2 * (next_number == number + 1)


def _split(url: str) -> tuple[str, int]:
    """The address without its page number, and that number."""
    found = [*PAGE_NUMBER.finditer(url)][-1:]
    stem = url[: found[0].start()] + url[found[0].end() :] if found else url
    return re.sub(r"\.\w+$|[/?&]", "", stem), int(found[0][1]) if found else 1


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).netloc.lower().removeprefix("www.")
    except ValueError:
        return None
