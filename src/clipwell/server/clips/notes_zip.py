"""A zip of Markdown notes with their pictures, which can be unpacked into an Obsidian vault."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from clipwell import export
from clipwell.errors import ClipwellError
from clipwell.export.chapters import Chapter
from clipwell.export.names import safe_file_name

PICTURES_FOLDER = "attachments"
PROBLEMS_FILE = "Not exported.txt"
# The years that a zip file can record.
ZIP_YEARS = range(1980, 2108)


@dataclass(frozen=True)
class Note:
    title: str
    created: datetime
    load_chapter: Callable[[], Chapter]


class _Pipe(io.RawIOBase):
    """A file that cannot seek, and holds only what has been written since it was last drained."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []

    def write(self, data: Any) -> int:
        self._chunks.append(bytes(data))
        return len(data)

    def drain(self) -> bytes:
        data = b"".join(self._chunks)
        self._chunks.clear()
        return data


def write(notes: Iterable[Note], layout: export.Layout) -> Iterator[bytes]:
    """Yield the zip file piece by piece, one for each note. The notes that cannot be written are named in a text file."""
    pipe = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        writer = _NoteWriter(archive, layout)
        problems = []
        for note in notes:
            try:
                writer.add(note)
            except ClipwellError as error:
                problems.append(f"{note.title}: {error}\n")
            yield pipe.drain()
        if problems:
            archive.writestr(PROBLEMS_FILE, "".join(problems))
    yield pipe.drain()


class _NoteWriter:
    def __init__(self, archive: ZipFile, layout: export.Layout) -> None:
        self._archive = archive
        self._layout = layout
        self._picture_paths: set[str] = set()
        self._name_keys: set[str] = set()

    def add(self, note: Note) -> None:
        text = export.markdown(
            note.load_chapter(),
            front_matter=self._layout.source,
            images=self._layout.images,
            save_image=self._add_picture,
        )
        entry = ZipInfo(f"{self._choose_name(note.title)}.md")
        if note.created.year in ZIP_YEARS:
            entry.date_time = note.created.timetuple()[:6]
        entry.external_attr = 0o644 << 16
        self._archive.writestr(entry, f"{text}\n".encode(errors="replace"), ZIP_DEFLATED)

    def _add_picture(self, file_name: str, data: bytes) -> str:
        path = f"{PICTURES_FOLDER}/{file_name}"
        if path not in self._picture_paths:
            self._picture_paths.add(path)
            self._archive.writestr(path, data, compresslevel=1)
        return path

    def _choose_name(self, title: str) -> str:
        """Return a name such as "Soup" or "Soup 2" that no other note has, also where a file system ignores case."""
        name = stem = unicodedata.normalize("NFC", safe_file_name(title))
        number = 1
        while name.casefold() in self._name_keys:
            number += 1
            name = f"{stem} {number}"
        self._name_keys.add(name.casefold())
        return name
