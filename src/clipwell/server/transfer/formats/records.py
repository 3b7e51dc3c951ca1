"""Reading bookmarks from flat records, such as the rows of a table or the objects of a JSON file.

Tools differ mostly in what they call each field, so a new one may need no more than another name here.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from clipwell.errors import InputError
from clipwell.server.transfer.formats.dates import find_date_order, parse_date
from clipwell.server.transfer.formats.entries import ARCHIVED, STARRED, UNREAD, ParsedBookmark, ParsedExport, join_notes

# The names of the fields as `normalize_key` gives them, in order of preference.
URL_KEYS = ("url", "link", "address", "href", "uri", "website", "webaddress", "pageurl")
TITLE_KEYS = ("title", "name", "pagetitle", "titel", "titre", "título", "titolo")
TAG_KEYS = ("tags", "tag", "labels", "tagnames")
FOLDER_KEYS = ("folder", "collection", "category")
TIME_KEYS = "timeadded timestamp dateadded adddate added savedat createdat created creationdate time date".split()
TIME_KEYS += ["datum", "fecha"]
NOTE_KEYS = ("note", "notes", "comment", "extended", "description", "excerpt", "notiz", "notizen", "notas")
QUOTE_KEYS = ("selection", "highlights", "annotations")
COPY_KEYS = ("content",)
STATE_KEYS = ("status", "state")
FLAG_TAGS = {
    "archived": ARCHIVED,
    "isarchived": ARCHIVED,
    "isstarred": STARRED,
    "favorite": STARRED,
    "toread": UNREAD,
}
READ_KEYS = {*URL_KEYS, *TITLE_KEYS, *TAG_KEYS, *FOLDER_KEYS, *TIME_KEYS, *NOTE_KEYS, *QUOTE_KEYS, *COPY_KEYS}
READ_KEYS |= {*STATE_KEYS, *FLAG_TAGS}
# These are a tool's own bookkeeping, or are read from the page again.
BOOKKEEPING_KEYS = set(
    """id uid guid hash meta slug index type typecode mimetype language domainname readingtime updatedat lastmodified
    datemodified datelastused metainfo iconuri charset headers httpstatus links userid username useremail""".split()
)
# Read-later tools keep a bookmark's state as its folder. Each has the tag that stands for it.
STATE_TAGS = {
    "unread": "",
    "unsorted": "",
    "active": "",
    "succeeded": "",
    "archive": ARCHIVED,
    "read archive": ARCHIVED,
}
# The fields that give a tool away.
SOURCES = {
    "Pocket": {"url", "timeadded", "status"},
    "Instapaper": {"url", "selection", "folder"},
    "Raindrop": {"url", "excerpt", "cover"},
    "Pinboard": {"href", "extended"},
    "Omnivore": {"url", "slug", "savedat"},
    "wallabag": {"url", "content", "mimetype"},
}


@dataclass
class Record:
    fields: dict[str, Any]
    """By their names in the file."""
    folders: tuple[str, ...] = ()


def normalize_key(name: str) -> str:
    """Return the same for "Time Added", "time_added" and "timeAdded"."""
    return re.sub(r"[\W_]", "", name.lower())


def read_records(records: Sequence[Record], default_source: str) -> ParsedExport:
    """Return a bookmark for each record, and name the fields that have no place in one."""
    names = {name: normalize_key(name) for name in {name for record in records for name in record.fields}}
    keys = set(names.values())
    if "password" in keys:
        raise InputError("this is a list of passwords, and not of bookmarks")
    source = next((tool for tool, signs in SOURCES.items() if signs <= keys), "")
    rows = [{names[name]: value for name, value in record.fields.items()} for record in records]
    is_day_first = source == "wallabag" or find_date_order(_first_text(row, TIME_KEYS) for row in rows)

    export = ParsedExport(f"{source}'s export" if source else default_source)
    for record, row in zip(records, rows, strict=True):
        fields = _rename_pinboard_fields(row) if source == "Pinboard" else row
        export.bookmarks.append(_read_record(fields, record.folders, is_day_first))
    filled = {name for record in records for name, value in record.fields.items() if value and value != "no"}
    if unread := sorted(name for name in filled if names[name] not in READ_KEYS | BOOKKEEPING_KEYS):
        export.losses.append(f"These fields have no place in a clip: {', '.join(unread[:30])}.")
    return export


def _rename_pinboard_fields(row: dict[str, Any]) -> dict[str, Any]:
    """Pinboard calls the title a description, and puts spaces between tags."""
    tags = _first_text(row, TAG_KEYS).split()
    return row | {"title": row.get("description"), "description": "", "tags": tags, "tag": ""}


def _read_record(row: dict[str, Any], folders: tuple[str, ...], is_day_first: bool | None) -> ParsedBookmark:
    tags = [*folders, *(tag for key in TAG_KEYS for tag in split_tags(row.get(key)))]
    tags += [name for key in FOLDER_KEYS for name in _split_folder_path(_text(row.get(key)))]
    tags += [tag_for_state(_text(row.get(key))) for key in STATE_KEYS]
    tags += [tag for key, tag in FLAG_TAGS.items() if str(row.get(key)).lower() in ("1", "true", "yes")]
    notes = [_text(row.get(key)) for key in NOTE_KEYS]
    notes += [quote for key in QUOTE_KEYS for quote in _format_highlights(row.get(key))]
    bookmark = ParsedBookmark(
        url=_first_text(row, URL_KEYS),
        title=_first_text(row, TITLE_KEYS),
        tags=tuple(filter(None, tags)),
        notes=join_notes(*notes),
        copy=_first_text(row, COPY_KEYS),
    )
    set_date(bookmark, _first_text(row, TIME_KEYS), is_day_first=is_day_first)
    return bookmark


def set_date(bookmark: ParsedBookmark, text: str, *, is_day_first: bool | None = None) -> None:
    """Give a bookmark its date, or else a loss that quotes it."""
    bookmark.added = parse_date(text, is_day_first=is_day_first)
    if bookmark.added is None and text not in ("", "0"):
        bookmark.losses.append(f"The date “{text[:40]}” is unclear, so today's is used. Write it as 2024-12-31.")


def tag_for_state(name: str) -> str:
    return STATE_TAGS.get(name.lower(), name)


def split_tags(value: Any) -> list[str]:
    """Return the names in a list of tags, or in a text such as `a|b`, `a, b`, `#a #b` or `["a","b"]`."""
    if isinstance(value, list):
        return [_first_text(tag, ("name", "label")) if isinstance(tag, dict) else _text(tag) for tag in value]
    text = _text(value)
    if text.startswith("[") and text.endswith("]"):
        return [name.strip(" \"'") for name in text[1:-1].split(",")]
    return [name.strip() for name in re.split(r"[,;|]|\s(?=#[^\W\d])", text)]


def _split_folder_path(path: str) -> list[str]:
    names = [name.strip() for name in path.split("/")]
    return names if len(names) > 1 else [tag_for_state(path)]


def _format_highlights(value: Any) -> Iterable[str]:
    """Yield each highlight as a quotation, followed by what was noted on it."""
    for highlight in value if isinstance(value, list) else [value]:
        fields = highlight if isinstance(highlight, dict) else {"quote": highlight}
        yield "\n".join(f"> {line}" for line in _text(fields.get("quote")).splitlines())
        yield _first_text(fields, ("text", "note"))


def _first_text(row: dict[str, Any], keys: Iterable[str]) -> str:
    return next(filter(None, (_text(row.get(key)) for key in keys)), "")


def _text(value: Any) -> str:
    return str(value).strip() if type(value) in (str, int, float) else ""
