"""Parsing CSV and plain lists of addresses."""

import csv
import io
import re
from itertools import islice
from typing import NamedTuple

from clipwell.dom import MAX_BYTES
from clipwell.errors import InputError
from clipwell.server.transfer.formats.entries import ParsedBookmark, ParsedExport
from clipwell.server.transfer.formats.records import URL_KEYS, Record, normalize_key, read_records

DELIMITERS = "\t;,|"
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
# A comment, Excel's "sep=;" or a Markdown code fence.
IGNORED_LINE = re.compile(r'\s*"?(#|sep=|```)')
MARKDOWN_LINK = re.compile(r"\[([^][]{1,500})\]\(https?://")

csv.field_size_limit(MAX_BYTES)  # wallabag puts a whole article in a cell


class _Header(NamedTuple):
    line_index: int
    delimiter: str
    columns: list[str]


def is_table(text: str) -> bool:
    return _find_header(text) is not None


def _find_header(text: str) -> _Header | None:
    """Return the first line that names a column of URLs. A line that has a URL is data, even if its title is "Link"."""
    for line_index, line in enumerate(islice(io.StringIO(text, newline=""), HEADER_SEARCH_LINES)):
        if "://" in line:
            continue
        delimiter = max(DELIMITERS, key=line.count)
        columns = [name.strip().strip('"') for name in line.split(delimiter)]
        if any(normalize_key(column) in URL_KEYS for column in columns):
            return _Header(line_index, delimiter, columns)
    return None


def parse_table(text: str) -> ParsedExport:
    """Parse CSV that has a header, such as Pocket's or Instapaper's."""
    header = _find_header(text)
    assert header is not None
    lines = islice(io.StringIO(text, newline=""), header.line_index + 1, None)
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    records = []
    lines_read = 0
    try:
        for cells in reader:
            lines_read = reader.line_num
            if re.search(r"\w", "".join(cells)) and cells != header.columns:
                records.append(Record(_name_cells(cells, header.columns)))
    except csv.Error:
        line_number = header.line_index + lines_read + 2
        raise InputError(
            f"the file is damaged: the quotation marks in line {line_number} do not enclose a whole cell"
        ) from None
    return read_records(records, "A table of addresses")


def _name_cells(cells: list[str], columns: list[str]) -> dict[str, str]:
    """Return a row's cells by their columns' names. One with no name of its own gets its number."""
    fields: dict[str, str] = {}
    for index, cell in enumerate(cells):
        name = columns[index] if index < len(columns) else ""
        fields[name if name and name not in fields else f"column {index + 1}"] = cell.strip()
    return fields


def parse_list(text: str) -> ParsedExport:
    """Parse the URLs in plain text, or in CSV with no header. A line without one is returned as it is."""
    lines = [line.strip() for line in text.splitlines() if re.search(r"\w", line) and not IGNORED_LINE.match(line)]
    delimiter = _guess_delimiter(lines)
    export = ParsedExport("A list of addresses")
    has_unread_words = False
    for line in lines:
        words = " ".join(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        urls = _find_urls(words)
        titles = MARKDOWN_LINK.findall(line)
        if len(titles) != len(urls):
            titles = [""] * len(urls)
            has_unread_words |= bool(urls and re.search(r"[^\W\d]", URL_PATTERN.sub("", words)))
        export.bookmarks += list(map(ParsedBookmark, urls, titles)) or [ParsedBookmark(words)]
    if has_unread_words:
        export.losses.append("The words beside the addresses are left out. To keep them, add a header: url,title,tags.")
    return export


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
