"""A folder that mirrors the addresses, in which the links between the pages are relative.

A page is written as soon as it is there. At the end, those that link to pages which came later are written again.
"""

import hashlib
import json
import pickle
import posixpath
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from clipwell.errors import InputError
from clipwell.files import delete_leftovers, replacing, write_atomically
from clipwell.lazy import regex
from clipwell.pipeline.journal import Journal
from clipwell.pipeline.linked_text import LinkedText
from clipwell.pipeline.messages import encode_text
from clipwell.pipeline.output import Output
from clipwell.pipeline.sources import Source

SCHEMA = (
    # `digests` are those of the last two contents that were written, since a run may be killed between noting and writing.
    "CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, anchors TEXT DEFAULT '{}', digests TEXT DEFAULT '')",
    "CREATE TABLE IF NOT EXISTS addresses (key TEXT PRIMARY KEY, path TEXT)",
    # Some file systems do not tell upper case from lower case.
    "CREATE TEMP TABLE taken (path TEXT PRIMARY KEY, folded TEXT UNIQUE, is_written INTEGER DEFAULT 0, linked BLOB)",
)
# It has a line for each file, with the digest of what clipwell wrote. So a folder that is moved still knows what was edited.
MANIFEST_FILE = ".clipwell-files"
# Of the pages of a run that claim one address, the first is linked to.
CLAIM_ADDRESS = """INSERT INTO addresses VALUES (?, ?) ON CONFLICT DO UPDATE SET path = excluded.path
    WHERE NOT EXISTS (SELECT * FROM taken WHERE taken.path = addresses.path)"""
COPY_ADDRESS = "INSERT OR IGNORE INTO addresses SELECT ?, path FROM addresses WHERE key = ?"
SET_ANCHORS = "INSERT INTO files (path, anchors) VALUES (?, ?) ON CONFLICT DO UPDATE SET anchors = excluded.anchors"
ADD_DIGEST = """INSERT INTO files (path, digests) VALUES (?, ?) ON CONFLICT DO UPDATE
    SET digests = digests || ' ' || excluded.digests WHERE NOT instr(digests, excluded.digests)"""
# The day on which a page was clipped is no change.
CLIPPED_LINE = regex(r"(?m)^clipped: \d{4}-\d\d-\d\d$")
FRONT_MATTER_BYTES = 4096
MAX_ALIAS_STEPS = 3
ROWS_AT_ONCE = 200


class Mirror:
    def __init__(self, folder: Path, suffix: str, journal: Journal) -> None:
        self._folder = folder
        self._suffix = suffix
        self._journal = journal
        for statement in SCHEMA:
            journal.execute(statement)
        folder.mkdir(parents=True, exist_ok=True)
        if journal.is_resumed:
            delete_leftovers(folder)
        self._read_manifest()

    def add(self, source: Source, output: Output, data: bytes | None = None) -> None:
        """Write a page: its `data`, or else its text. Raise InputError if that would replace somebody else's file."""
        path = self._take_path(source.place or "")
        for relative_path, image in output.images.items():
            image_path = self._folder / relative_path
            if not image_path.exists():  # its name is a digest of its content
                image_path.parent.mkdir(exist_ok=True)
                write_atomically(image_path, image, durable=False)
        self._journal.execute(SET_ANCHORS, path, json.dumps(output.anchors))
        for key in output.keys:
            self._journal.execute(CLAIM_ADDRESS, ascii(key), path)
        linked = LinkedText(output.text, output.links)
        self._write(path, data or self._resolve(linked, path, {}))
        if linked.links:
            self._journal.execute("UPDATE taken SET linked = ? WHERE path = ?", pickle.dumps(linked), path)

    def finish(self, aliases: Mapping[str, str]) -> Counter[str]:
        """Mend the links to the pages that came later. Return how many files were "written" and how many "unchanged"."""
        for path, linked in self._read_in_pieces("SELECT path, linked FROM taken WHERE linked NOTNULL AND"):
            self._write(path, self._resolve(pickle.loads(linked), path, aliases))
        for key, target in aliases.items():  # so that the next run has them from its start
            self._journal.execute(COPY_ADDRESS, ascii(key), ascii(_follow(target, aliases)))
        with replacing(self._folder / MANIFEST_FILE, only_if_changed=True) as manifest:
            for path, digests in self._read_in_pieces("SELECT path, digests FROM files WHERE digests != '' AND"):
                manifest.write(f"{digests.split()[0]} {path}\n".encode())
        [(total, written)] = self._journal.execute(
            "SELECT count(*), total(is_written) FROM taken WHERE is_written >= 0"
        )
        return Counter(written=int(written), unchanged=total - int(written))

    def _read_in_pieces(self, query: str) -> Iterator[Any]:
        """Yield the rows of a query that starts with the path and ends in "AND", without holding them all."""
        last_path = ""
        while rows := self._journal.execute(f"{query} path > ? ORDER BY path LIMIT {ROWS_AT_ONCE}", last_path):
            yield from rows
            last_path = rows[-1][0]

    def _read_manifest(self) -> None:
        with (
            suppress(FileNotFoundError),
            (self._folder / MANIFEST_FILE).open(encoding="utf-8", errors="replace") as lines,
        ):
            for digest, _, path in (line.rstrip("\n").partition(" ") for line in lines):
                self._journal.execute(ADD_DIGEST, path, digest)

    def _take_path(self, place: str) -> str:
        """Return the path for a place. A later page of this run that has the same place gets a number."""
        for number in count(1):
            path = f"{place}{f' {number}' if number > 1 else ''}{self._suffix}"
            if self._journal.execute(
                "INSERT OR IGNORE INTO taken (path, folded) VALUES (?, ?) RETURNING path", path, path.casefold()
            ):
                break
        return path

    def _resolve(self, linked: LinkedText, own_path: str, aliases: Mapping[str, str]) -> bytes:
        hrefs = []
        targets: dict[str, tuple[str, dict[str, str]] | None] = {}
        for link in linked.links:
            if link.key not in targets:
                targets[link.key] = self._find(link.key) or self._find(_follow(link.key, aliases))
            target = targets[link.key]
            hrefs.append(target and _make_href(own_path, target[0], target[1].get(link.fragment, "")))
        return encode_text(linked.resolve(hrefs))

    def _find(self, key: str) -> tuple[str, dict[str, str]] | None:
        """Return the path and the anchors of the page at an address, if the folder has it or is about to."""
        select = """SELECT files.path, anchors, is_written NOTNULL
            FROM addresses JOIN files ON files.path = addresses.path LEFT JOIN taken ON taken.path = files.path WHERE key = ?"""
        for path, anchors, is_of_this_run in self._journal.execute(select, ascii(key)):
            if is_of_this_run or (self._folder / path).exists():
                return path, json.loads(anchors)
        return None

    def _write(self, path: str, data: bytes) -> None:
        """Write a file, unless it has that content already."""
        file = self._folder / path
        [(digests,)] = self._journal.execute("SELECT digests FROM files WHERE path = ?", path)
        old = file.read_bytes() if file.exists() else b""  # a power cut, too, may leave a file empty
        digest = _digest(data)
        old_digest = _digest(old) if old else ""
        if old_digest not in ("", digest, *digests.split()):
            if digest in digests.split():  # the user has changed the file, and the page is as it was
                return
            self._journal.execute("UPDATE taken SET is_written = -1, linked = NULL WHERE path = ?", path)
            raise InputError(
                f"{file} was edited or is not clipwell's, so it was not replaced; delete it to get the page"
            )
        self._journal.execute("UPDATE files SET digests = ? WHERE path = ?", f"{digest} {old_digest}", path)
        if old_digest != digest:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, data, durable=False)
            self._journal.execute("UPDATE taken SET is_written = 1 WHERE path = ?", path)


def _digest(data: bytes) -> str:
    head = CLIPPED_LINE.sub("", data[:FRONT_MATTER_BYTES].decode("latin-1"), count=1).encode("latin-1")
    return hashlib.sha1(head + data[FRONT_MATTER_BYTES:], usedforsecurity=False).hexdigest()


def _follow(key: str, aliases: Mapping[str, str]) -> str:
    for _ in range(MAX_ALIAS_STEPS):
        key = aliases.get(key, key)
    return key


def _make_href(own_path: str, path: str, anchor: str) -> str:
    fragment = f"#{quote(anchor)}" if anchor else ""
    if path == own_path and fragment:
        return fragment
    return quote(posixpath.relpath(f"/{path}", posixpath.dirname(f"/{own_path}"))) + fragment
