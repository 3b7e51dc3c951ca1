"""An RSS or Atom feed as a page: a list of entries, each with its linked title, its date and its description."""

import re
from typing import TYPE_CHECKING

from clipwell.convert.document import escape, write_document, write_link
from clipwell.convert.isolation import run_parser
from clipwell.dom import decode
from clipwell.dom.metadata import absolute, without_password
from clipwell.errors import InputError
from clipwell.lazy import regex
from clipwell.page import Page, Selection

if TYPE_CHECKING:
    from clipwell.convert.feed_parser import Entry, Feed

MAX_BYTES = 20_000_000
END_TAG = regex(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
# A summary whose first words the content has too is only an excerpt of that.
EXCERPT_WORDS = 8


def feed_to_html(data: bytes, name: str, url: str | None, encoding: str | None) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(f"this feed is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    # feedparser reads what there is of such a feed, whose other entries would then seem to be removed.
    if not END_TAG.search(decode(data)):
        raise InputError("this feed stops before its end")
    feed: Feed = run_parser("clipwell.convert.feed_parser", data, "feed", (encoding or "").replace("\0", ""))

    base = without_password(url or "")
    title = _as_text(feed["title"]) or name
    content = f"<h1>{escape(title)}</h1>\n"
    if subtitle := _as_text(feed["subtitle"]):
        content += f"<p>{escape(subtitle)}</p>\n"
    entries = "".join(_write_entry(entry, base) for entry in feed["entries"])
    return write_document("feed", title, f'{content}<div class="entries">{entries}</div>', feed["language"])


def _write_entry(entry: "Entry", base: str) -> str:
    link = absolute(base, entry["link"]).replace(" ", "%20") if entry["link"] else ""
    parts = []
    if title := _as_text(entry["title"]) or link:
        parts.append(f'<h2 class="title">{write_link(title, link)}</h2>')
    if entry["date"]:
        parts.append(f'<p class="date">{escape(entry["date"])}</p>')
    if description := _write_description(entry, base or link):
        parts.append(f'<div class="description">{description}</div>')
    return f'<article class="entry">{"".join(parts)}</article>\n'


def _write_description(entry: "Entry", base: str) -> str:
    """Return an entry's summary and content as safe HTML. A summary that the content repeats is left out."""
    summary = _select_all(entry["summary"], base)
    content = _select_all(entry["content"], base)
    opening = " ".join(_words_of(summary)[:EXCERPT_WORDS])
    is_excerpt = not content.is_empty and opening in " ".join(_words_of(content))
    parts = [content] if is_excerpt else [summary, content]
    return "".join(part.html() for part in parts if not part.is_empty)


def _words_of(selection: Selection) -> list[str]:
    return re.findall(r"\w+", selection.text())


def _as_text(html: str) -> str:
    return " ".join(_select_all(html).text().split())


def _select_all(html: str, base: str = "") -> Selection:
    return Page(f"<body>{html}", base or None).select("body")
