"""Parsing what a browser, a spreadsheet or another tool has exported, zipped or not. This needs no Django.

If a CSV or JSON export only has other names for its fields, add those in `formats/records.py`.

For any other format, write two functions of the file's text in `formats/`: one that says whether it is in that format,
and one that returns a `ParsedExport`, or raises an InputError if the file is damaged. Then list them in `FORMATS`,
before any format whose test could match the same file. The text comes decoded, with no whitespace at its ends and no
file name. A parser need not check its URLs: an entry with a bad one is shown to the user as failed. It must name
whatever it leaves out, in `losses`. Name the format for users in `templates/imports.html` and `docs/moving-in.md`.
"""

from collections.abc import Callable
from typing import NamedTuple

from clipwell.dom import decode
from clipwell.errors import InputError
from clipwell.server.transfer.formats import changedetection, html_files, json_files, omnivore, text_files
from clipwell.server.transfer.formats.entries import ParsedBookmark, ParsedExport, join_notes
from clipwell.server.transfer.formats.zips import UnpackedSizeError, ZipReader

MAX_BOOKMARKS = 50_000
MAX_FILE_BYTES = 200_000_000
NOT_TEXT = "this is not a text file; export the bookmarks as HTML, or save a spreadsheet as CSV"
# The zips of Excel and of LibreOffice have one of these.
SPREADSHEET_FILES = ("[Content_Types].xml", "META-INF/manifest.xml")


class BookmarkFormat(NamedTuple):
    matches: Callable[[str], bool]
    parse: Callable[[str], ParsedExport]


# The first that matches is used. The last takes any text, so a new format goes above it.
FORMATS = (
    BookmarkFormat(json_files.is_json, json_files.parse_json),
    BookmarkFormat(html_files.is_pinboard_xml, html_files.parse_pinboard_xml),
    BookmarkFormat(html_files.is_html, html_files.parse_html),
    BookmarkFormat(text_files.is_table, text_files.parse_table),
    BookmarkFormat(html_files.has_links, html_files.parse_html),
    BookmarkFormat(lambda _text: True, text_files.parse_list),
)


def parse_export(data: bytes) -> ParsedExport:
    """Parse a file, and merge the bookmarks that have one URL. Raise an InputError if it cannot be imported."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    export = _parse_zip(ZipReader(data)) if data.startswith(b"PK\3\4") else _parse_file(data)
    if len(export.bookmarks) > MAX_BOOKMARKS:
        raise InputError(f"one import may have {MAX_BOOKMARKS:,} bookmarks; split the file")
    export.bookmarks = _merge_repeats(export.bookmarks)
    export.losses = list(dict.fromkeys(export.losses))
    return export


def parse_bookmarks(data: bytes) -> list[ParsedBookmark]:
    return parse_export(data).bookmarks


def _parse_file(data: bytes) -> ParsedExport:
    text = decode(data).strip()
    if "\0" in text:
        raise InputError(NOT_TEXT)
    export = next(each for each in FORMATS if each.matches(text)).parse(text)
    if not any(bookmark.copy or text_files.URL_PATTERN.match(bookmark.url) for bookmark in export.bookmarks):
        raise InputError("there are no web addresses in it")
    return export


def _parse_zip(files: ZipReader) -> ParsedExport:
    """Parse a backup that we know, or else each file in a zip. Those that have no bookmarks are named."""
    if changedetection.is_backup(files):
        return changedetection.parse_backup(files)
    if omnivore.is_export(files):
        return omnivore.parse_export(files)
    if any(name in files.names for name in SPREADSHEET_FILES):
        raise InputError(NOT_TEXT)

    exports = []
    losses = []
    for name in files.names:
        try:
            exports.append(_parse_file(files.read(name, MAX_FILE_BYTES)))
        except UnpackedSizeError:
            raise
        except InputError as error:
            losses.append(f"{name} is left out: {error}.")
    if not exports:
        raise InputError(" ".join(["there are no bookmarks or clips in this zip.", *losses[:3]]).rstrip("."))
    exports.sort(key=lambda export: len(export.bookmarks), reverse=True)
    return ParsedExport(
        source=exports[0].source,
        bookmarks=[bookmark for export in exports for bookmark in export.bookmarks],
        losses=[loss for export in exports for loss in export.losses] + losses,
    )


def _merge_repeats(bookmarks: list[ParsedBookmark]) -> list[ParsedBookmark]:
    """Return one bookmark for each URL, with all of its tags and notes, and its earliest date."""
    merged: dict[object, ParsedBookmark] = {}
    for position, bookmark in enumerate(bookmarks):
        is_mergeable = bookmark.url and not bookmark.watch
        first = merged.setdefault(bookmark.url if is_mergeable else position, bookmark)
        if first is not bookmark:
            first.title = first.title or bookmark.title
            first.tags = tuple(dict.fromkeys([*first.tags, *bookmark.tags]))
            first.added = min(filter(None, [first.added, bookmark.added]), default=None)
            first.notes = join_notes(first.notes, bookmark.notes)
            first.copy = first.copy or bookmark.copy
            first.losses += bookmark.losses
    return list(merged.values())
