"""Reading RSS and Atom with feedparser. This runs in a process of its own."""

import html
import io
import time
from typing import Any, TypedDict

import feedparser  # type: ignore[import-untyped]

from clipwell.convert.isolation import serve_parser
from clipwell.errors import InputError

MAX_ENTRIES = 5000


class Entry(TypedDict):
    """The title, the summary and the content are HTML that is not yet cleaned."""

    title: str
    link: str
    date: str
    summary: str
    content: str


class Feed(TypedDict):
    title: str
    subtitle: str
    language: str
    entries: list[Entry]


def parse_feed(data: bytes, encoding: str) -> Feed:
    headers = {"content-type": f"application/xml; charset={encoding}" if encoding else "application/xml"}
    # Given bytes or a string, feedparser would try them as a file's name or a URL.
    parsed = feedparser.parse(io.BytesIO(data), response_headers=headers, sanitize_html=False)
    if len(parsed.entries) > MAX_ENTRIES:
        raise InputError(f"has more than the limit of {MAX_ENTRIES:,} entries")
    return Feed(
        title=_as_html(parsed.feed.get("title_detail")),
        subtitle=_as_html(parsed.feed.get("subtitle_detail")),
        language=parsed.feed.get("language") or "",
        entries=[_read_entry(entry) for entry in parsed.entries],
    )


def _read_entry(entry: Any) -> Entry:
    enclosures = [each.get("href", "") for each in entry.get("enclosures", [])]
    # A picture's caption counts as content too, so the longest is taken.
    contents = map(_as_html, entry.get("content", []))
    return Entry(
        title=_as_html(entry.get("title_detail")),
        link=entry.get("link") or next(iter(enclosures), ""),
        date=_read_date(entry),
        summary=_as_html(entry.get("summary_detail")),
        content=max(contents, key=len, default=""),
    )


def _read_date(entry: Any) -> str:
    """Return when an entry was published or else updated, in UTC. A date that cannot be read stays as it is."""
    name = "published" if entry.get("published") else "updated"
    if name not in entry:
        return ""
    parsed = entry.get(f"{name}_parsed")
    return time.strftime("%Y-%m-%d %H:%M UTC", parsed) if parsed else str(entry[name])


def _as_html(detail: Any) -> str:
    """Return a text of the feed as HTML, whichever type the feed gives it."""
    if not detail:
        return ""
    value: str = detail.get("value", "")
    return value if "html" in detail.get("type", "") else html.escape(value).replace("\n", "<br>")


if __name__ == "__main__":
    serve_parser(parse_feed)
