"""Documents that list pages: a sitemap, a feed, or a file of addresses."""

from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal

from clipwell.convert.compression import decompress
from clipwell.convert.sniffing import FEED_START, PROLOG, decode_head
from clipwell.dom import decode
from clipwell.dom.metadata import absolute
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.pipeline.sources import URL_WITHOUT_SCHEME, Document, is_url

SITEMAP_START = regex(rf"(?s){PROLOG}<(?P<prefix>(?:\w+:)?)(?P<root>urlset|sitemapindex)[\s>]")
# Real sitemaps often have a bare "&", which an XML parser would refuse.
LOCATION = r"(?s)<!--.*?-->|<{0}loc\s*>\s*(?:<!\[CDATA\[(?P<literal>.*?)\]\]>|(?P<escaped>[^<]*))"
# Only those with a semicolon count, unlike in HTML, where "&copy=1" would have one.
ENTITY = regex(r"&#?\w+;")
LIST_SUFFIXES = ("", ".txt", ".csv", ".tsv", ".lst", ".list", ".urls")
# An address that is a whole line or a whole cell.
LISTED_ADDRESS = regex(r"""(?i)(?:^|[\t,;])[\s"'<*-]*(?:https?://|www\.|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/)""")
# A comment or a title after an address.
TRAILING_WORDS = regex(r"\s.*")
MIN_ADDRESS_SHARE = 0.6
MAX_TITLE_LINES = 3


@dataclass(frozen=True)
class Listing:
    kind: Literal["sitemap", "sitemap index", "feed", "list"]
    urls: list[str]
    problems: list[str] = field(default_factory=list)


def read_listing(document: Document, *, of_feeds: bool) -> Listing | None:
    """Return what a document lists, or None if it is a page. A feed is one, unless `of_feeds` says otherwise."""
    content = document.content
    if isinstance(content, Page):
        if content.converted_from == "feed":
            return _read_feed(content) if of_feeds else None
        return _read_sitemap(content.tree.source, content.url or "")
    data = decompress(content.data)
    head = decode_head(data).lstrip("\ufeff")
    if SITEMAP_START.match(head):
        return _read_sitemap(decode(data), content.url or "")
    if FEED_START.match(head):
        return _read_feed(content.parse()) if of_feeds else None
    suffix = PurePath(content.file_name.lower().removesuffix(".gz")).suffix
    may_be_list = (
        suffix in LIST_SUFFIXES
        and not head.lstrip().startswith(("{", "[", "<!", "<html"))
        and (suffix or "</" not in head)
    )
    return (
        _read_address_list(decode(data), has_table_name=suffix == ".csv")
        if may_be_list and _is_address_list(head)
        else None
    )


def _read_sitemap(source: str, base: str) -> Listing | None:
    start = SITEMAP_START.match(source)
    if start is None:
        return None
    from html import unescape  # noqa: PLC0415 - few runs need it

    matches = regex(LOCATION.format(start["prefix"])).finditer(source)
    locations = (
        (each["literal"] or ENTITY.sub(lambda entity: unescape(entity[0]), each["escaped"] or "")).strip()
        for each in matches
    )
    urls = [absolute(base, each) for each in locations if each]
    is_whole = f"</{start['prefix']}{start['root']}" in source
    kind: Literal["sitemap", "sitemap index"] = "sitemap" if start["root"] == "urlset" else "sitemap index"
    return Listing(kind, urls) if is_whole else Listing(kind, urls[:-1], ["the sitemap stops before its end"])


def _read_feed(page: Page) -> Listing:
    links = page.tree.document.select(".entry > .title > a[href]")
    return Listing("feed", [link.attr("href") or "" for link in links])


def _content_lines(text: str) -> list[str]:
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if line.strip(',;"') and not line.startswith(("#", "```"))]


def _is_address_list(head: str) -> bool:
    has_address = [LISTED_ADDRESS.search(line) is not None for line in _content_lines(head)]
    if True not in has_address[: MAX_TITLE_LINES + 1]:
        return False
    below_title = has_address[has_address.index(True) :]
    return sum(below_title) >= MIN_ADDRESS_SHARE * len(below_title) and 2 * sum(has_address) >= len(has_address) - 1


def _read_address_list(text: str, *, has_table_name: bool) -> Listing:
    """The lines before the first address are its title. A later one with no address is a mistake."""
    from clipwell.pipeline.discovery.address_lists import split_addresses  # noqa: PLC0415 - few runs need it

    urls: list[str] = []
    problems = []
    for cells in _split_cells(_content_lines(text), has_table_name=has_table_name):
        entries = [TRAILING_WORDS.sub("", each) for cell in cells for each in split_addresses(cell)]
        bare_addresses = filter(URL_WITHOUT_SCHEME.match, entries)
        addresses = list(filter(is_url, entries)) or [f"https://{each}" for each in bare_addresses]
        if urls and not addresses:
            problems.append(f"{' '.join(cells).strip()[:80]!r} is not a web address")
        urls += addresses
    return Listing("list", urls, problems)


def _split_cells(lines: list[str], *, has_table_name: bool) -> list[list[str]]:
    """A comma may be a part of an address, unless most lines have one, and the file is named or headed as a table."""
    import csv  # noqa: PLC0415

    delimiter = max(";,", key=lambda sign: sum(sign in line for line in lines))
    is_table = 2 * sum(delimiter in line for line in lines) > len(lines) and (has_table_name or not is_url(lines[0]))
    return list(csv.reader(lines, delimiter=delimiter)) if is_table else [[line.lstrip("*- ")] for line in lines]
