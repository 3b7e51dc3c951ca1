"""What a page says about itself."""

import re
from contextlib import suppress
from datetime import date
from typing import Any
from urllib.parse import urljoin

from clipwell.dom.tree import Tree
from clipwell.lazy import regex

# Chromium and Internet Explorer put this comment at the top of a page that they save.
SAVED_FROM = regex(r"<!-- saved from url=\(\d+\)(\S+) -->")
AUTHORS = (
    "meta[name=author i], meta[name=citation_author], meta[name='dc.creator' i]",
    "meta[property='article:author']:not([content*='://'])",
    "a[rel=author]",
    "[itemprop=author] [itemprop=name]:not([itemprop=review] *, [itemprop=comment] *)",
)
DATES = (
    "meta[property='article:published_time'], meta[name=date i], meta[name='dc.date' i], meta[name=citation_date]",
    "[itemprop=datePublished]:not([itemprop=review] *, [itemprop=comment] *)",
    "time[pubdate], time.published, article header time[datetime]",
)


def title(tree: Tree) -> str:
    element = tree.document.select_one("head > title, body > title") or tree.document.select_one("h1")
    return " ".join(element.text.split()) if element else ""


def language(tree: Tree) -> str:
    """Return the page's language tag, such as "es-MX", or "" if it names none."""
    root = tree.elements[0]
    said = (root.attr("lang") or root.attr("xml:lang") or "").strip()
    if "-" in said:
        return said
    # The region decides how numbers are written, and often only these give it.
    meta = tree.document.select_one("head > meta:is([property='og:locale'], [http-equiv=content-language i])")
    fuller = (meta.attr("content") or "").strip().replace("_", "-") if meta else ""
    return fuller if fuller.lower().startswith(said.lower()) else said


def author(tree: Tree) -> str | None:
    people = [person for item in _json_ld_items(tree) for person in _listed(item.get("author"))]
    given = [person.get("name") if isinstance(person, dict) else person for person in people]
    names = list(dict.fromkeys(name for name in given if isinstance(name, str))) or _said(tree, AUTHORS)[:1]
    return ", ".join(" ".join(name.split()) for name in names if len(name) < 100 and "://" not in name) or None


def published(tree: Tree) -> date | None:
    claims = [str(item.get("datePublished")) for item in _json_ld_items(tree)] + _said(tree, DATES)
    for found in filter(None, (re.match(r"\s*(\d{4})[-/](\d\d?)[-/](\d\d?)", claim) for claim in claims)):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def _said(tree: Tree, selectors: tuple[str, ...]) -> list[str]:
    found = filter(None, map(tree.document.select_one, selectors))
    return [value for each in found if (value := (each.attr("content") or each.attr("datetime") or each.text).strip())]


def _json_ld_items(tree: Tree) -> list[dict[str, Any]]:
    """What the page is about. Reviews and comments, which have authors too, are further down."""
    outer = [item for each in tree.document.json_ld() for item in _listed(each) if isinstance(item, dict)]
    items = [item for each in outer for item in [each, *_listed(each.get("@graph"))] if isinstance(item, dict)]
    return [item for item in items if item.get("@type") not in ("Review", "Comment")]


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def without_password(text: str) -> str:
    """Take the user's name and password out of a URL, or out of each URL in a message."""
    return re.sub(r"(?<=://)[^/?#\s]*@", "", text) if "@" in text else text


def absolute(base: str, address: str) -> str:
    """A malformed address stays as it is."""
    with suppress(ValueError):
        return urljoin(base, address.strip())
    return address


def picture_stem(address: str) -> str:
    """What the addresses of one picture in several sizes have in common."""
    return re.sub(r"(-\d+x\d+)?\.\w+$", "", address.partition("?")[0].rpartition("/")[2])


def declared_url(tree: Tree) -> str | None:
    """The address that the page gives as its own."""
    claims = SAVED_FROM.findall(tree.source, 0, 4096)
    claims += [link.attr("href") for link in tree.document.select('link[rel~="canonical" i][href]')]
    claims += [meta.attr("content") for meta in tree.document.select('meta[property="og:url"][content]')]
    return next((url.strip() for url in claims if re.match(r"\s*https?://[^/\s\[\]]+(/|\s*$)", url or "")), None)
