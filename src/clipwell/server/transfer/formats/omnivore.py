"""Parsing Omnivore's zip: metadata_0_to_20.json and so on, content/SLUG.html, and highlights/SLUG.md."""

import posixpath
import re

from clipwell.server.transfer.formats.entries import ParsedExport
from clipwell.server.transfer.formats.json_files import find_records, load_json
from clipwell.server.transfer.formats.records import read_records
from clipwell.server.transfer.formats.zips import ZipReader

METADATA_FILE = re.compile(r"(.*/)?metadata_\d+_to_\d+\.json")


def is_export(files: ZipReader) -> bool:
    return any(map(METADATA_FILE.fullmatch, files.names))


def parse_export(files: ZipReader) -> ParsedExport:
    records = []
    losses = []
    for name in filter(METADATA_FILE.fullmatch, files.names):
        for record in find_records(load_json(files.read(name).decode("utf-8-sig", errors="replace"))):
            slug = record.fields.get("slug")
            for key, file_name in (("content", f"content/{slug}.html"), ("notes", f"highlights/{slug}.md")):
                path = posixpath.join(posixpath.dirname(name), file_name)
                record.fields[key] = files.read_text(path) if path in files.names else ""
                if record.fields[key] is None:
                    losses.append(f"{path} is damaged or too large, and is left out.")
            records.append(record)
    export = read_records(records, "Omnivore's export")
    export.losses += losses
    return export
