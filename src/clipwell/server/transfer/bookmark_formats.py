"""Parsing bookmarks from a browser's export, a spreadsheet or a plain list. This needs no Django.

To add a format, write two functions of the file's text: one that says whether it is in that format, and one that
yields a `ParsedBookmark` for each entry, or raises an InputError if the file is damaged. Then list them in `FORMATS`,
at the end of this file, before any format whose test could match the same file. The text comes decoded, with no
whitespace at its ends and no file name, and the limits are checked for every format. A parser need not check its URLs:
an entry with a bad one is shown to the user as failed. Name the format for users
in `server/templates/imports.html` and `docs/web-app.md`.

If a CSV or JSON export only has other names for its columns, add those to `URL_KEYS` and its neighbours instead.
"""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from clipwell.dom import MAX_BYTES, Tree, decode
from clipwell.errors import InputError

MAX_BOOKMARKS = 50_000
# Folders become tags, down to this depth.
MAX_FOLDER_DEPTH = 20

# The names of CSV columns and JSON keys, in order of preference. JSON is read only for URLs and titles.
URL_KEYS = ("url", "link", "address", "href", "uri")
TITLE_KEYS = ("title", "name")
TAGS_KEYS = ("tags", "folder")
TIME_KEYS = ("time_added", "timestamp")

DELIMITERS = "\t;,"
# A table's header is looked for in this many lines.
HEADER_SEARCH_LINES = 20

# Matches "https://example.com/a" anywhere, and "example.com/a" or "192.0.2.1:8000" if it stands alone.
URL_PATTERN = re.compile(
    r"https?://[^\s<>\"]+"
    r"|(?<![^\s\"])"  # after a space, a quotation mark or nothing
    r"(?:(?:[\w-]{1,63}\.){1,9}[a-z]{2,20}|(?:\d{1,3}\.){3}\d{1,3})"  # a domain or an IPv4 address
    r"(?::\d+)?(?:/[^\s\"]*)?"  # a port and a path
    r"(?![^\s\"])",
    re.IGNORECASE,
)
# Folders that every browser has, such as "Bookmarks bar", say nothing of a bookmark. Nor does an empty name.
BUILT_IN_FOLDER = re.compile(
    r"(other |mobile )?(bookmarks?|favou?rites)( ?(bar|menu|toolbar))?|menu|toolbar|unfiled|mobile|unread|",
    re.IGNORECASE,
)
# A comment, Excel's "sep=;" or a Markdown code fence.
IGNORED_LINE = re.compile(r'\s*"?(#|sep=|```)')


class ParsedBookmark(NamedTuple):
    url: str
    """The URL, or whatever stood in the place of one."""
    title: str = ""
    tags: tuple[str, ...] = ()
    """Its tags, and the names of the folders that it is in."""
    added: datetime | None = None


class BookmarkFormat(NamedTuple):
    matches: Callable[[str], bool]
    parse: Callable[[str], Iterable[ParsedBookmark]]


def parse_bookmarks(data: bytes) -> list[ParsedBookmark]:
    """Parse a file in the first of `FORMATS` that matches it. Raise an InputError if it cannot be imported."""
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = decode(data).strip()
    if "\0" in text:
        raise InputError("this is not a text file; export the bookmarks as HTML, or save a spreadsheet as CSV")

    file_format = next(each for each in FORMATS if each.matches(text))
    bookmarks = []
    for bookmark in file_format.parse(text):
        tags = tuple(tag for tag in bookmark.tags if not BUILT_IN_FOLDER.fullmatch(tag.strip()))
        bookmarks.append(bookmark._replace(tags=tags))
        if len(bookmarks) > MAX_BOOKMARKS:
            raise InputError(f"one import may have {MAX_BOOKMARKS:,} bookmarks; split the file")
    if not any(URL_PATTERN.match(bookmark.url) for bookmark in bookmarks):
        raise InputError("there are no web addresses in it")
    return bookmarks


def _is_json(text: str) -> bool:
    """Whether it starts like an object, or like a list of objects or strings. A Markdown link does not."""
    return re.match(r'\{|\[\s*["{]', text) is not None


def _parse_json(text: str) -> Iterator[ParsedBookmark]:
    """Parse JSON of any shape, such as Chrome's or Firefox's."""
    try:
        yield from _walk_json(json.loads(text), ())
    except json.JSONDecodeError as error:
        raise InputError(f"the file is damaged: its JSON cannot be read past line {error.lineno}") from None
    except RecursionError:
        raise InputError("the file is damaged: its folders are nested too deeply") from None


def _walk_json(value: Any, folders: tuple[str, ...]) -> Iterator[ParsedBookmark]:
    """Yield each object that has a URL, and each URL in a list. Any other object is taken for a folder."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, str) and URL_PATTERN.match(item):
                yield ParsedBookmark(item)
            else:
                yield from _walk_json(item, folders)
    elif isinstance(value, dict):
        url = _first_string(value, URL_KEYS)
        title = _first_string(value, TITLE_KEYS)
        if url:
            yield ParsedBookmark(url, title, folders)
        else:
            children = [child for child in value.values() if not isinstance(child, str)]
            yield from _walk_json(children, (*folders[:MAX_FOLDER_DEPTH], title))


def _is_html(text: str) -> bool:
    """Whether it has a link in markup. A title that only mentions the `<a href>` tag is none."""
    return re.search(r"<a\s[^<>]*?href\s*=", text, re.IGNORECASE) is not None


class _Folder(NamedTuple):
    node: int
    name: str


def _parse_html(text: str) -> Iterator[ParsedBookmark]:
    """Parse the links of any HTML. In a browser's export, a folder is an <h3> with its name, followed by a <dl>."""
    tree = Tree(text)
    open_folders: list[_Folder] = []
    heading = ""
    for node in tree.query("a[href], h3, dl"):
        element = tree.elements[node]
        while open_folders and not tree.holds(open_folders[-1].node, node):
            open_folders.pop()
        if element.tag == "a":
            folder_names = [folder.name for folder in open_folders[:MAX_FOLDER_DEPTH]]
            yield ParsedBookmark(
                url=(element.attr("href") or "").strip(),
                title=element.text.strip(),
                tags=(*folder_names, *(element.attr("tags") or "").split(",")),
                added=_parse_timestamp(element.attr("add_date") or element.attr("time_added") or ""),
            )
        elif element.tag == "dl":
            open_folders.append(_Folder(node, heading))
        is_folder_name = element.tag == "h3" and "personal_toolbar_folder" not in element.attrs
        heading = element.text[:200] if is_folder_name else ""


class _Header(NamedTuple):
    line_index: int
    delimiter: str
    columns: list[str]


def _find_header(lines: list[str]) -> _Header | None:
    """Return the first line that names a column of URLs. A line that has a URL is data, even if its title is "Link"."""
    for line_index, line in enumerate(lines[:HEADER_SEARCH_LINES]):
        if "://" in line:
            continue
        delimiter = next((each for each in DELIMITERS if each in line), "\t")
        columns = [name.strip().strip('"').lower() for name in line.split(delimiter)]
        if any(column in URL_KEYS for column in columns):
            return _Header(line_index, delimiter, columns)
    return None


def _is_table(text: str) -> bool:
    return _find_header(text.splitlines(keepends=True)) is not None


def _parse_table(text: str) -> Iterator[ParsedBookmark]:
    """Parse CSV that has a header, such as Pocket's or Instapaper's."""
    lines = text.splitlines(keepends=True)
    header = _find_header(lines)
    assert header is not None
    for cells in _read_csv(lines[header.line_index + 1 :], header.delimiter):
        padded = cells + [""] * (len(header.columns) - len(cells))
        row = {column: cell.strip() for column, cell in zip(header.columns, padded, strict=False)}
        url = _first_string(row, URL_KEYS)
        title = _first_string(row, TITLE_KEYS)
        if re.search(r"\w", url + title):
            tags = tuple(_first_string(row, TAGS_KEYS).split("|"))
            yield ParsedBookmark(url, title, tags, _parse_timestamp(_first_string(row, TIME_KEYS)))


def _parse_list(text: str) -> Iterator[ParsedBookmark]:
    """Parse the URLs in plain text, or in CSV with no header. A line without one is yielded as it is."""
    lines = [line.strip() for line in text.splitlines() if re.search(r"\w", line) and not IGNORED_LINE.match(line)]
    for cells in _read_csv(lines, _guess_delimiter(lines)):
        line = " ".join(cells)
        for url in _find_urls(line) or [line]:
            yield ParsedBookmark(url)


def _guess_delimiter(lines: list[str]) -> str:
    """Return a delimiter that most lines have, or else a tab. A comma on only a few may be part of their URLs."""
    for delimiter in DELIMITERS:
        if sum(delimiter in line for line in lines) > max(1, 0.6 * len(lines)):
            return delimiter
    return "\t"


def _find_urls(line: str) -> list[str]:
    """Return a line's URLs, without a bracket or a comma after them. Bare domains count only if there is no other."""
    matches = URL_PATTERN.findall(line)
    full_urls = [match.rstrip(",;") for match in matches if "://" in match]
    return [_strip_unmatched_bracket(url) for url in full_urls or matches]


def _strip_unmatched_bracket(url: str) -> str:
    return url.removesuffix(")") if url.count(")") > url.count("(") else url


def _read_csv(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        raise InputError(
            "the file is damaged: it cannot be read as CSV, perhaps for a quotation mark that is not closed"
        ) from None


def _first_string(record: dict[str, Any], keys: tuple[str, ...]) -> str:
    """Return the value of the first of these keys that has a string, or else ""."""
    return next((record[key] for key in keys if isinstance(record.get(key), str)), "")


def _parse_timestamp(text: str) -> datetime | None:
    """Parse seconds since 1970. Return None unless they give a time in the past."""
    try:
        seconds = int(text)
        return datetime.fromtimestamp(seconds, UTC) if 0 < seconds < datetime.now(UTC).timestamp() else None
    except (ValueError, OverflowError, OSError):
        return None


# The first that matches is used. The last takes any text, so a new format goes above it.
FORMATS = (
    BookmarkFormat(_is_json, _parse_json),
    BookmarkFormat(_is_html, _parse_html),
    BookmarkFormat(_is_table, _parse_table),
    BookmarkFormat(lambda _text: True, _parse_list),
)
