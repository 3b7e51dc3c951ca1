"""Reading changedetection.io's backup. `changedetection_settings` translates each watch's settings.

Newer backups have changedetection.json, UUID/watch.json and UUID/tag.json. Older ones have all of that in
url-watches.json. A watch's folder has its history as texts, and its last two pages.
"""

import posixpath
import re
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from pydantic import ValidationError

from clipwell.errors import InputError
from clipwell.server.transfer.formats.changedetection_settings import GlobalSettings, Watch, translate_watch
from clipwell.server.transfer.formats.dates import parse_date
from clipwell.server.transfer.formats.entries import ParsedBookmark, ParsedExport, PastVersion
from clipwell.server.transfer.formats.json_files import load_json
from clipwell.server.transfer.formats.zips import ZipReader

SETTINGS_FILES = ("changedetection.json", "url-watches.json")
# A live clip keeps 500 versions, and one of them is the page that it starts from.
MAX_HISTORY = 499
BULLET = re.compile(r"^\s*\* ", re.MULTILINE)
RESTOCK_TEXT = re.compile(r"In Stock: (\w*) - Price: ?(.*)")


def is_backup(files: ZipReader) -> bool:
    return any(posixpath.basename(name) in SETTINGS_FILES for name in files.names)


def parse_backup(files: ZipReader) -> ParsedExport:
    path = next(name for wanted in SETTINGS_FILES for name in files.names if posixpath.basename(name) == wanted)
    root = posixpath.dirname(path)
    try:
        store = _read_object(files, path)
        settings = GlobalSettings.model_validate(store.get("settings"))
        watches: dict[str, Any] = dict(store.get("watching") or {})
        for uuid, name in _find_files(files, "tag.json").items():
            settings.application.tags[uuid] = Watch.model_validate(_read_object(files, name))
    except (ValueError, TypeError):
        raise InputError(f"the backup's {posixpath.basename(path)} or one of its tags is damaged") from None

    export = ParsedExport("changedetection.io's backup", receivers=list(settings.application.notification_urls))
    for uuid in dict.fromkeys([*watches, *_find_files(files, "watch.json")]):
        folder = posixpath.join(root, uuid)
        try:
            watch = _read_watch(files, folder, watches.get(uuid))
        except (InputError, ValidationError):
            export.bookmarks.append(ParsedBookmark("", uuid, problem="its settings are damaged in the backup"))
            continue
        tags = settings.tags_of(watch)
        export.receivers += [url for each in (watch, *tags) for url in each.notification_urls]
        export.bookmarks += [
            _add_history(each, files, folder, watch) for each in translate_watch(uuid, watch, settings)
        ]
    if not export.bookmarks:
        raise InputError("there are no watches in this backup")
    export.receivers = list(dict.fromkeys(filter(None, map(str.strip, export.receivers))))
    if any(posixpath.basename(name).startswith("headers") for name in files.names):
        export.losses.append("The headers in headers.txt files are left out. Add them as logins, under Account.")
    return export


def _find_files(files: ZipReader, file_name: str) -> dict[str, str]:
    """Return the paths of the files with a name, by the name of the folder that each is in."""
    return {name.split("/")[-2]: name for name in files.names if name.endswith(f"/{file_name}")}


def _read_object(files: ZipReader, name: str) -> dict[str, Any]:
    value = load_json(files.read_text(name) or "")
    if not isinstance(value, dict):
        raise InputError(f"{name} is damaged")
    return value


def _read_watch(files: ZipReader, folder: str, older_form: Any) -> Watch:
    has_own_file = f"{folder}/watch.json" in files.names
    fields = _read_object(files, f"{folder}/watch.json") if has_own_file else older_form
    if isinstance(fields, dict) and f"{folder}/restock_diff.json" in files.names:
        fields["restock_settings"] = _read_object(files, f"{folder}/restock_diff.json").get("restock_diff")
    return Watch.model_validate(fields)


def _add_history(bookmark: ParsedBookmark, files: ZipReader, folder: str, source: Watch) -> ParsedBookmark:
    """Return a watch with its earlier texts, and with the page that the latest of them came from."""
    watch = bookmark.watch
    assert watch is not None
    index = files.read_text(f"{folder}/history-{source.processor}.txt") or files.read_text(f"{folder}/history.txt")
    entries = sorted(line.strip().split(",", 1) for line in (index or "").splitlines() if "," in line)
    if len(entries) > MAX_HISTORY:
        bookmark.losses.append(f"Only the latest {MAX_HISTORY} of its {len(entries):,} versions are kept.")
    for timestamp, path in entries[-MAX_HISTORY:]:
        name = f"{folder}/{PureWindowsPath(path).name}"  # older backups have a whole path, with either kind of slash
        text = files.read_text(name if name in files.names else f"{name}.br")
        time = parse_date(timestamp)
        if text is None or time is None:
            bookmark.losses.append("Some of its versions are missing from the backup.")
        else:
            watch.history.append(PastVersion(time=time, text=_clean_text(text, watch.product_field)))
    if not entries:
        return bookmark
    latest_timestamp = entries[-1][0]
    watch.copy_time = parse_date(latest_timestamp)
    return replace(bookmark, copy=files.read_text(f"{folder}/{latest_timestamp}.html.br") or "")


def _clean_text(text: str, product_field: str | None) -> str:
    """Return a version's text as ours are written, so that the two can be compared."""
    match = RESTOCK_TEXT.fullmatch(text.strip())
    if match and product_field == "price":
        return match[2]
    if match and product_field == "in_stock":
        return {"True": "In stock", "False": "Out of stock"}.get(match[1], "")
    return BULLET.sub("", text).strip()
