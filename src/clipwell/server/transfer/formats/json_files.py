"""Parsing JSON: the trees of Chrome and Firefox, karakeep's export, and any list of records."""

import json
import re
from collections.abc import Iterator
from html import escape
from typing import Any

from clipwell.errors import InputError
from clipwell.server.transfer.formats.entries import ParsedExport
from clipwell.server.transfer.formats.html_files import MAX_FOLDER_DEPTH
from clipwell.server.transfer.formats.records import TITLE_KEYS, URL_KEYS, Record, normalize_key, read_records
from clipwell.server.transfer.formats.text_files import URL_PATTERN


def is_json(text: str) -> bool:
    """Whether it starts like an object, or like a list of objects or strings. A Markdown link does not."""
    return re.match(r'\{|\[\s*["{]', text) is not None


def load_json(text: str) -> Any:
    """Parse JSON, or JSON Lines as a list."""
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data" or not text.partition("\n")[0].rstrip().endswith("}"):
                raise
            return [json.loads(line) for line in text.split("\n") if line.strip()]
    except json.JSONDecodeError as error:
        raise InputError(f"the file is damaged: its JSON cannot be read past line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise InputError("the file is damaged: its JSON is nested too deeply, or has an endless number") from None


def parse_json(text: str) -> ParsedExport:
    value = load_json(text)
    top = value if isinstance(value, dict) else {}
    if "history" in top and "metadata" in top:
        raise InputError("this is a browser's history, and not its bookmarks")
    if "watching" in top or "app_guid" in top:
        raise InputError("this is one file of changedetection.io; give its whole backup, which is a zip")
    if any("content" in entry and "createdAt" in entry for entry in _objects_in(top.get("bookmarks"))):
        return _parse_karakeep(top)
    source = "Firefox's bookmarks" if "root" in top else "Addresses as JSON"
    if isinstance(top.get("roots"), dict):
        source = "Chrome's bookmarks"
        value = [root.get("children") for root in _objects_in(list(top["roots"].values()))]
    try:
        return read_records(list(find_records(value)), source)
    except RecursionError:
        raise InputError("the file is damaged: its folders are nested too deeply") from None


def find_records(value: Any, folders: tuple[str, ...] = ()) -> Iterator[Record]:
    """Yield each object that has a URL, and each URL in a list. Any other object is taken for a folder."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, str) and URL_PATTERN.match(item):
                yield Record({"url": item}, folders)
            else:
                yield from find_records(item, folders)
    elif isinstance(value, dict):
        texts = {normalize_key(key): each for key, each in value.items() if isinstance(each, str)}
        if any(texts.get(key) for key in URL_KEYS):
            yield Record(value, folders)
            return
        is_firefox_root = "root" in texts
        name = "" if is_firefox_root else next((texts[key] for key in TITLE_KEYS if key in texts), "")
        children = [child for child in value.values() if not isinstance(child, str)]
        yield from find_records(children, (*folders[:MAX_FOLDER_DEPTH], name))


def _parse_karakeep(top: dict[str, Any]) -> ParsedExport:
    """An entry is a link or a text. One of an uploaded file has no content in the export."""
    lists = {str(each.get("id")): each for each in _objects_in(top.get("lists"))}
    entries = _objects_in(top["bookmarks"])
    records = []
    for entry in entries:
        fields = dict(entry)
        content = fields.pop("content", None)
        list_ids = fields.pop("lists", None)
        if isinstance(content, dict):
            fields["url"] = content.get("url")
            fields["content"] = _text_to_html(str(content.get("text") or ""))
        folders = [name for each in list_ids for name in _list_path(lists, each)] if isinstance(list_ids, list) else []
        records.append(Record(fields, tuple(folders)))

    export = read_records(records, "karakeep's export")
    for bookmark in export.bookmarks:
        if not (bookmark.url or bookmark.copy):
            bookmark.problem = "it is an uploaded file, which karakeep leaves out of its export"
    smart_lists = [each.get("name") for each in lists.values() if each.get("type") == "smart"]
    export.losses += [f"The smart list “{name}” is a saved search, and is left out." for name in smart_lists]
    return export


def _list_path(lists: dict[str, dict[str, Any]], list_id: Any) -> list[str]:
    """Return the names of one of karakeep's lists, and of those that it is in."""
    names: list[str] = []
    while (found := lists.get(str(list_id))) and len(names) < MAX_FOLDER_DEPTH:
        names.append(str(found.get("name") or ""))
        list_id = found.get("parentId")
    return names


def _text_to_html(text: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line.strip())


def _objects_in(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
