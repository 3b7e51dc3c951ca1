"""What a page says about itself: its title, language, author, date and URL."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from html import unescape
from typing import Any
from urllib.parse import urljoin

from clipwell.dom.tree import Tree
from clipwell.lazy import cached_per_object, regex

# Chromium and Internet Explorer put this comment at the top of a page that they save.
SAVED_FROM = regex(r"<!-- saved from url=\(\d+\)(\S+) -->")
# All are in order of trust. The authors and dates of reviews and comments are not the page's.
AUTHOR_META_NAMES = (
    "author citation_author dc.creator dcterms.creator article:author og:article:author og:author parsely-author "
    "sailthru.author byl"
).split()
AUTHOR_SELECTORS = (
    "a[rel~=author]",
    "[itemprop~=author] [itemprop=name]:not([itemprop=review] *, [itemprop=comment] *)",
    "[itemprop~=author]:not(:has([itemprop]), [itemprop=review] *, [itemprop=comment] *)",
)
DATE_META_NAMES = (
    "article:published_time og:article:published_time date dc.date dc.date.issued dcterms.issued dcterms.date "
    "citation_date citation_publication_date parsely-pub-date sailthru.date pubdate"
).split()
DATE_SELECTORS = (
    "[itemprop~=datePublished]:not([itemprop=review] *, [itemprop=comment] *)",
    "time[pubdate], time.published, article header time[datetime]",
)
BYLINE_START = regex(r"^(?:written |posted )?by:? ", re.IGNORECASE)
MAX_AUTHOR_LENGTH = 100
# As in "2026-05-03T10:00" or "2026/5/3".
YEAR_MONTH_DAY = regex(r"\s*(\d{4})[-/](\d\d?)[-/](\d\d?)")
ABSOLUTE_URL = regex(r"\s*https?://[^/\s\[\]]+(/|\s*$)")


@cached_per_object
def title(tree: Tree) -> str:
    """Return the page's title, or else its first `h1`, or else ""."""
    element = tree.document.select_one("head > title, body > title") or tree.document.select_one("h1")
    return " ".join(element.text.split()) if element else ""


def language(tree: Tree) -> str:
    """Return the page's language tag, such as "es-MX", or "" if it names none."""
    root = tree.elements[0]
    root_language = (root.attr("lang") or root.attr("xml:lang") or "").strip()
    if "-" in root_language:
        return root_language
    # The region decides how numbers are written, and often only these give it.
    meta = tree.document.select_one("head > meta:is([property='og:locale'], [http-equiv=content-language i])")
    if not meta:
        return root_language
    locale = (meta.attr("content") or "").strip().replace("_", "-")
    return locale if locale.lower().startswith(root_language.lower()) else root_language


def author(tree: Tree) -> str | None:
    """Return the authors that the most trusted source names, with commas between them."""
    for values in _find_authors(tree):
        names = [BYLINE_START.sub("", " ".join(value.split())) for value in values]
        if plausible := [name for name in names if 0 < len(name) < MAX_AUTHOR_LENGTH and "://" not in name]:
            return ", ".join(dict.fromkeys(plausible))
    return None


def _find_authors(tree: Tree) -> Iterator[list[str]]:
    """Yield the authors that each source names, from the most trusted on."""
    yield _json_ld_names(_json_ld_items(tree), "author")
    yield from _meta_contents(tree, AUTHOR_META_NAMES)
    for value in _values_of(tree, AUTHOR_SELECTORS):
        yield [value]


def publishers(tree: Tree) -> list[str]:
    """Return the names that JSON-LD gives the page's publisher and its website."""
    items = _json_ld_items(tree)
    websites = [item.get("name") for item in items if item.get("@type") == "WebSite"]
    return _json_ld_names(items, "publisher") + [unescape(name) for name in websites if isinstance(name, str)]


def published(tree: Tree) -> date | None:
    """Return the first valid date of publication in the page's JSON-LD or markup."""
    for value in _find_dates(tree):
        if match := YEAR_MONTH_DAY.match(value):
            with suppress(ValueError):
                return date(*map(int, match.groups()))
    return None


def _find_dates(tree: Tree) -> Iterator[str]:
    """Yield what may be the date of publication, from the most trusted source on."""
    for item in _json_ld_items(tree):
        yield str(item.get("datePublished"))
    for contents in _meta_contents(tree, DATE_META_NAMES):
        yield from contents
    yield from _values_of(tree, DATE_SELECTORS)


def declared_url(tree: Tree) -> str | None:
    """Return the absolute URL that the page gives as its own."""
    urls = SAVED_FROM.findall(tree.source, 0, 4096)
    urls += [link.attr("href") for link in tree.document.select('link[rel~="canonical" i][href]')]
    urls += [meta.attr("content") for meta in tree.document.select('meta[property="og:url"][content]')]
    return next((url.strip() for url in urls if ABSOLUTE_URL.match(url or "")), None)


def description(tree: Tree) -> str:
    """Return the summary that the page gives of itself, or ""."""
    meta = tree.document.select_one('head > meta:is([name=description i], [property="og:description"])')
    return (meta.attr("content") or "") if meta else ""


@cached_per_object
def json_ld(tree: Tree) -> list[Any]:
    """Return the value of each well-formed JSON-LD script."""
    return tree.document.json_ld()


def without_password(text: str) -> str:
    """Take the user's name and password out of a URL, or out of each URL in a message."""
    return re.sub(r"(?<=://)[^/?#\s]*@", "", text) if "@" in text else text


def absolute(base: str, url: str) -> str:
    """Resolve a URL against a base. A malformed one is returned as it is."""
    with suppress(ValueError):
        return urljoin(base, url.strip())
    return url


def picture_stem(url: str) -> str:
    """Return what the URLs of one picture in several sizes have in common: "cat" for "/img/cat-300x200.jpg?v=2"."""
    file_name = url.partition("?")[0].rpartition("/")[2]
    return re.sub(r"(-\d+x\d+)?\.\w+$", "", file_name)


def _values_of(tree: Tree, selectors: tuple[str, ...]) -> Iterator[str]:
    """Yield the value of each selector's first match, unless that is blank."""
    for selector in selectors:
        if element := tree.document.select_one(selector):
            value = element.attr("content") or element.attr("datetime") or element.text
            if value := value.strip():
                yield value


def _meta_contents(tree: Tree, names: list[str]) -> list[list[str]]:
    """Return, for each name, the contents of the `meta` elements that have it as their `name` or `property`."""
    contents: dict[str, list[str]] = {name: [] for name in names}
    for meta in tree.document.select("meta[content]"):
        for name in {(meta.attr(key) or "").lower() for key in ("name", "property")} & contents.keys():
            contents[name].append(meta.attr("content") or "")
    return list(contents.values())


def _json_ld_names(items: list[dict[str, Any]], role: str) -> list[str]:
    """Return the names of those who have a role such as "author". They may be given by another item's `@id`."""
    names_by_id = {str(item["@id"]): item["name"] for item in items if "@id" in item and "name" in item}
    people = [person for item in items for person in _as_list(item.get(role))]
    names = [
        person.get("name") or names_by_id.get(str(person.get("@id"))) if isinstance(person, dict) else person
        for person in people
    ]
    return [unescape(name) for name in names if isinstance(name, str)]


def _json_ld_items(tree: Tree) -> list[dict[str, Any]]:
    """Return the outermost JSON-LD items and those in their `@graph`, which say what the page is about.

    Reviews and comments have authors too, so they are left out, as is everything nested deeper.
    """
    items = []
    for script in json_ld(tree):
        for item in _objects_in(script):
            items.append(item)
            items += _objects_in(item.get("@graph"))
    return [item for item in items if item.get("@type") not in ("Review", "Comment")]


def _objects_in(value: object) -> list[dict[str, Any]]:
    return [item for item in _as_list(value) if isinstance(item, dict)]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
