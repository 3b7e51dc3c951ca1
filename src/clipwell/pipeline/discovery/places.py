"""Where a page belongs in a folder that mirrors the addresses."""

from pathlib import PurePath
from urllib.parse import unquote, unquote_plus

from clipwell.dom.page_keys import clean_url
from clipwell.dom.urls import split_url
from clipwell.export.names import safe_file_name
from clipwell.lazy import regex

PAGE_SUFFIX = regex(r"(?i)(?:\.(?:[sx]?html?|php|aspx?|jsp|cfm))?(?:\.gz)?$")
# Deeper folders are joined, so that no path is too long for a file system.
MAX_DEPTH = 12


def place_of_url(url: str) -> str:
    """Return "example.com/docs/intro" for https://example.com/docs/intro.html."""
    parts = split_url(clean_url(url))
    *folders, name = map(unquote, parts.path.split("/"))
    name = PAGE_SUFFIX.sub("", name, count=1) or "index"
    if parts.query:
        name += f" {unquote_plus(parts.query)}"
    if parts.fragment:
        name += f" {unquote(parts.fragment)}"
    host = parts.netloc.rpartition("@")[2].lower().replace(":", "_")
    return _join([host, *folders, name])


def place_of_file(relative_path: PurePath) -> str:
    return _join([*relative_path.parts[:-1], PAGE_SUFFIX.sub("", relative_path.name, count=1)])


def _join(names: list[str]) -> str:
    names = [name for name in names if name]
    if len(names) > MAX_DEPTH:
        names[MAX_DEPTH - 1 :] = [" ".join(names[MAX_DEPTH - 1 :])]
    return "/".join(map(safe_file_name, names))
