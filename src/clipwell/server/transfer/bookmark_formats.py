"""Bookmarks from a browser's file, a spreadsheet's, or a plain list. This needs no Django."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from clipwell.dom import MAX_BYTES, Tree, decode
from clipwell.errors import InputError

MAX_BOOKMARKS = 50_000
ADDRESS = re.compile(
    r"https?://[^\s<>\"]+|(?<![^\s\"])(?:(?:[\w-]{1,63}\.){1,9}[a-z]{2,20}|(?:\d{1,3}\.){3}\d{1,3})(?::\d+)?(?:/[^\s\"]*)?(?![^\s\"])",
    re.IGNORECASE,
)
COLUMNS = {
    "url": ("url", "link", "address", "href", "uri"),
    "title": ("title", "name"),
    "tags": ("tags", "folder"),
    "added": ("time_added", "timestamp"),
}
# Every browser has these, so they say nothing of a bookmark.
ROOTS = re.compile(
    r"(other |mobile )?(bookmarks?|favou?rites)( ?(bar|menu|toolbar))?|menu|toolbar|unfiled|mobile|unread|",
    re.IGNORECASE,
)


class Found(NamedTuple):
    url: str
    """Or what stood in the place of one."""
    title: str = ""
    tags: tuple[str, ...] = ()
    added: datetime | None = None


def bookmarks_in(data: bytes) -> list[Found]:
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if "\0" in (text := decode(data).strip()):
        raise InputError("this is not a text file; export the bookmarks as HTML, or save a spreadsheet as CSV")
    is_html, is_json = re.search(r"<a\s", text, re.IGNORECASE), re.match(r'\{|\[\s*["{]', text)
    found = []
    try:
        for each in _in_json(json.loads(text), ()) if is_json else _in_html(Tree(text)) if is_html else _in_lines(text):
            found.append(each._replace(tags=tuple(tag for tag in each.tags if not ROOTS.fullmatch(tag.strip()))))
            if len(found) > MAX_BOOKMARKS:
                raise InputError(f"one import may have {MAX_BOOKMARKS:,} bookmarks; split the file")
    except json.JSONDecodeError as error:
        raise InputError(f"the file is damaged: its JSON cannot be read past line {error.lineno}") from None
    except RecursionError:
        raise InputError("the file is damaged: its folders are nested too deeply") from None
    except csv.Error:
        raise InputError(
            "the file is damaged: it cannot be read as CSV, perhaps for a quotation mark that is not closed"
        ) from None
    if not any(ADDRESS.match(each.url) for each in found):
        raise InputError("there are no web addresses in it")
    return found


def _in_html(tree: Tree) -> Iterator[Found]:
    """Each list of links follows the name of its folder."""
    folders, name = list[tuple[int, str]](), ""
    for node in tree.query("a[href], h3, dl"):
        element = tree.elements[node]
        while folders and not tree.holds(folders[-1][0], node):
            folders.pop()
        if element.tag == "a":
            tags = (*(folder for _, folder in folders[:20]), *(element.attr("tags") or "").split(","))
            added = _time(element.attr("add_date") or element.attr("time_added"))
            yield Found((element.attr("href") or "").strip(), element.text.strip(), tags, added)
        elif element.tag == "dl":
            folders.append((node, name))
        name = element.text[:200] * ("personal_toolbar_folder" not in element.attrs) if element.tag == "h3" else ""


def _in_json(value: Any, folders: tuple[str, ...]) -> Iterator[Found]:
    if isinstance(value, list):
        for each in value:
            yield from [Found(each)] if isinstance(each, str) and ADDRESS.match(each) else _in_json(each, folders)
    elif isinstance(value, dict):
        url, title = (
            next((value[key] for key in COLUMNS[name] if isinstance(value.get(key), str)), "")
            for name in ("url", "title")
        )
        if url:
            yield Found(url, title, folders)
        else:
            yield from _in_json([each for each in value.values() if not isinstance(each, str)], (*folders[:20], title))


def _in_lines(text: str) -> Iterator[Found]:
    every = text.splitlines(keepends=True)
    for start, line in enumerate(every[:20]):
        delimiter = next((each for each in "\t;," if each in line), "\t")
        names = [name.strip().strip('"').lower() for name in line.split(delimiter)]
        if set(names) & set(COLUMNS["url"]):
            rows = csv.DictReader(every[start + 1 :], names, restval="", delimiter=delimiter, skipinitialspace=True)
            return (found for found in map(_from_row, rows) if re.search(r"\w", found.url + found.title))
    lines = [line.strip() for line in every if re.search(r"\w", line) and not re.match(r'\s*"?(#|sep=|```)', line)]
    # A comma may be part of an address, unless nearly every line has one.
    delimiter = next((each for each in "\t;," if sum(each in line for line in lines) > max(1, 0.6 * len(lines))), "\t")
    return (each for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True) for each in _addresses(row))


def _from_row(row: dict[str, str]) -> Found:
    url, title, tags, added = (
        next((row[name].strip() for name in names if name in row), "") for names in COLUMNS.values()
    )
    return Found(url, title, tuple(tags.split("|")), _time(added))


def _addresses(cells: list[str]) -> list[Found]:
    """Of a line, or else the line itself. A bracket or a comma after an address is not part of it."""
    found = ADDRESS.findall(line := " ".join(cells))
    whole = [each.rstrip(",;") for each in found if "://" in each] or found
    return [
        Found(each[:-1] if each.endswith(")") and each.count(")") > each.count("(") else each) for each in whole
    ] or [Found(line)]


def _time(seconds: str | None) -> datetime | None:
    with suppress(ValueError, OverflowError, OSError):
        if 0 < int(seconds or "") < datetime.now(UTC).timestamp():
            return datetime.fromtimestamp(int(seconds or ""), UTC)
    return None
