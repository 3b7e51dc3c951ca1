"""A folder that mirrors the addresses, in which the links between the pages are relative.

A page is written as soon as it is there. At the end, those that link to pages which came later are written again.
"""

import hashlib
import json
import pickle
import posixpath
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from clipwell.errors import InputError
from clipwell.files import delete_leftovers, write_atomically
from clipwell.lazy import regex
from clipwell.pipeline.journal import Journal
from clipwell.pipeline.linked_text import LinkedText
from clipwell.pipeline.messages import encode_text
from clipwell.pipeline.output import Output
from clipwell.pipeline.sources import Source

SCHEMA = (
    # `digests` are those of the last two contents that were written, since a run may be killed between noting and writing.
    """CREATE TABLE IF NOT EXISTS files (
        path TEXT PRIMARY KEY COLLATE NOCASE, identity TEXT UNIQUE, anchors TEXT DEFAULT '{}', digests TEXT DEFAULT '')""",
    "CREATE TABLE IF NOT EXISTS addresses (key TEXT PRIMARY KEY, path TEXT)",
    "CREATE TEMP TABLE taken (identity TEXT PRIMARY KEY, path TEXT UNIQUE, is_written INTEGER DEFAULT 0, linked BLOB)",
)
# Of the pages of a run that claim one address, the first is linked to.
CLAIM_ADDRESS = """INSERT INTO addresses VALUES (?, ?) ON CONFLICT DO UPDATE SET path = excluded.path
    WHERE NOT EXISTS (SELECT * FROM taken WHERE taken.path = addresses.path)"""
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

    def add(self, source: Source, output: Output, data: bytes | None = None) -> None:
        """Write a page: its `data`, or else its text. Raise InputError if that would replace somebody else's file."""
        identity, path = self._choose_path(source)
        for relative_path, image in output.images.items():
            image_path = self._folder / relative_path
            if not image_path.exists():  # its name is a digest of its content
                image_path.parent.mkdir(exist_ok=True)
                write_atomically(image_path, image, durable=False)
        linked = LinkedText(output.text, output.links)
        self._journal.execute("UPDATE files SET anchors = ? WHERE path = ?", json.dumps(output.anchors), path)
        for key in output.keys:
            self._journal.execute(CLAIM_ADDRESS, ascii(key), path)
        self._write(identity, path, data or self._resolve(linked, path, {}))
        if linked.links and data is None:
            self._journal.execute("UPDATE taken SET linked = ? WHERE identity = ?", pickle.dumps(linked), identity)

    def finish(self, aliases: Mapping[str, str]) -> Counter[str]:
        """Mend the links to the pages that came later. Return how many files were "written" and how many "unchanged"."""
        last_row = 0
        select = (
            "SELECT rowid, identity, path, linked FROM taken WHERE rowid > ? AND linked NOTNULL ORDER BY rowid LIMIT ?"
        )
        while rows := self._journal.execute(select, last_row, ROWS_AT_ONCE):
            for _, identity, path, linked in rows:
                self._write(identity, path, self._resolve(pickle.loads(linked), path, aliases))
            last_row = rows[-1][0]
        for key, target in aliases.items():  # so that the next run has them from its start
            self._journal.execute(
                "INSERT OR IGNORE INTO addresses SELECT ?, path FROM addresses WHERE key = ?",
                ascii(key),
                ascii(_follow(target, aliases)),
            )
        [(total, written)] = self._journal.execute(
            "SELECT count(*), total(is_written) FROM taken WHERE is_written >= 0"
        )
        return Counter(written=int(written), unchanged=total - int(written))

    def _choose_path(self, source: Source) -> tuple[str, str]:
        """Return a source's identity in the folder, and its path there. That stays the same from run to run."""
        name = ascii(source.label if source.is_fetched or source.is_archived else Path(source.name).absolute())
        [(earlier,)] = self._journal.execute(
            "SELECT count(*) FROM taken WHERE identity BETWEEN ? AND ?", f"{name} 0", f"{name} :"
        )
        identity = f"{name} {earlier + 1}"
        number = 1
        while not (rows := self._journal.execute("SELECT path FROM files WHERE identity = ?", identity)):
            path = f"{source.place}{f' {number}' if number > 1 else ''}{self._suffix}"
            self._journal.execute("INSERT OR IGNORE INTO files (path, identity) VALUES (?, ?)", path, identity)
            number += 1
        self._journal.execute("INSERT INTO taken (identity, path) VALUES (?, ?)", identity, rows[0][0])
        return identity, rows[0][0]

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
            FROM addresses JOIN files ON files.path = addresses.path LEFT JOIN taken USING (identity) WHERE key = ?"""
        for path, anchors, is_of_this_run in self._journal.execute(select, ascii(key)):
            if is_of_this_run or (self._folder / path).exists():
                return path, json.loads(anchors)
        return None

    def _write(self, identity: str, path: str, data: bytes) -> None:
        """Write a file, unless it has that content already."""
        file = self._folder / path
        [(digests,)] = self._journal.execute("SELECT digests FROM files WHERE path = ?", path)
        old = file.read_bytes() if file.exists() else None
        digest = _digest(data)
        old_digest = "" if old is None else _digest(old)
        if old is not None and old_digest != digest and not _is_ours(old, old_digest, digests):
            if digest in digests.split():  # the user has changed the file, and the page is as it was
                return
            self._journal.execute("UPDATE taken SET is_written = -1, linked = NULL WHERE identity = ?", identity)
            raise InputError(
                f"{file} was edited or is not clipwell's, so it was not replaced; delete it to get the page"
            )
        self._journal.execute("UPDATE files SET digests = ? WHERE path = ?", f"{digest} {old_digest}", path)
        if old_digest != digest:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, data, durable=False)
            self._journal.execute("UPDATE taken SET is_written = 1 WHERE identity = ?", identity)


def _is_ours(data: bytes, digest: str, known_digests: str) -> bool:
    """Whether a file is as clipwell wrote it. With no record of that, its front matter must say so."""
    if known_digests or not data:  # a power cut may leave a file empty
        return digest in known_digests.split() or not data
    return CLIPPED_LINE.search(data[:FRONT_MATTER_BYTES].decode(errors="replace")) is not None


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
