"""All that an account has, as one zip file, and reading that or a `.clip` file in. docs/clip-files.md has the format."""

import hashlib
import json
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import IO, Literal

from django.db import transaction
from pydantic import AwareDatetime, BaseModel

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import blobs, learning, library, pages
from clipwell.server.clips.models import Clip, Lesson
from clipwell.server.forms import storable

INDEX, MAX_INDEX = "library.json", 500_000_000


class Entry(BaseModel):
    file: str
    saved: bool = True
    """Otherwise it only teaches."""
    teaches: Literal["corrected", "uncorrected"] | None = "corrected"
    title: str | None = None
    notes: str | None = None
    tags: list[str] | None = None
    created: AwareDatetime | None = None


class Index(BaseModel):
    format: Literal["clipwell library"]
    version: Literal[1]
    clips: list[Entry]


@dataclass
class Outcome:
    added: int = 0
    present: int = 0
    """How many were there already."""
    failed: list[str] = field(default_factory=list)


def write(account: Account) -> IO[bytes]:
    entries, file = [], tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    with zipfile.ZipFile(file, "w") as archive:
        for selection, entry in _everything(account):
            archive.writestr(entry.file, selection.to_bytes())
            entries.append(entry)
        index = Index(format="clipwell library", version=1, clips=entries)
        archive.writestr(INDEX, json.dumps(index.model_dump(mode="json"), indent=1), zipfile.ZIP_DEFLATED)
    file.seek(0)
    return file


def _everything(account: Account) -> Iterator[tuple[Selection, Entry]]:
    def teaching(lesson: Lesson | None) -> Literal["corrected", "uncorrected"] | None:
        return None if lesson is None else "corrected" if lesson.corrected else "uncorrected"

    clips = Clip.objects.filter(owner=account, deleted=None).select_related("page").prefetch_related("tags", "lessons")
    for clip in clips.order_by("created").iterator(200):
        tags, teaches = [tag.name for tag in clip.tags.all()], teaching(next(iter(clip.lessons.all()), None))
        entry = Entry(
            file=f"clips/{clip.pk}.clip",
            teaches=teaches,
            title=clip.title,
            notes=clip.notes,
            tags=tags,
            created=clip.created,
        )
        yield pages.selection_of(clip), entry
    for lesson in Lesson.objects.filter(owner=account, clip=None).select_related("page").order_by("id").iterator(200):
        yield pages.selection_of(lesson), Entry(file=f"lessons/{lesson.pk}.clip", saved=False, teaches=teaching(lesson))


def read(account: Account, files: Iterable[tuple[str, IO[bytes]]]) -> Outcome:
    """What cannot be read is named, and the rest goes on."""
    outcome = Outcome()
    for name, file in files:
        try:
            if not zipfile.is_zipfile(file):
                if name.lower().endswith(".zip"):
                    raise InputError("the archive is incomplete or damaged")
                file.seek(0)
                _take(account, Selection.read(file), Entry(file=name), outcome, fetches=True)
                continue
            with zipfile.ZipFile(file) as archive:
                for entry in _entries(archive):
                    _take_entry(account, archive, entry, outcome)
        except (InputError, zipfile.BadZipFile) as error:
            outcome.failed.append(f"{name}: {error}")
    return outcome


def _entries(archive: zipfile.ZipFile) -> list[Entry]:
    """An archive that was unpacked and zipped again has its files in a folder. One of bare clips has no index."""
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    if not (index := next((name for name in names if name.rpartition("/")[2] == INDEX), None)):
        if not (clips := [Entry(file=name) for name in names if name.lower().endswith(".clip")]):
            raise InputError("there are no clips in it")
        return clips
    try:
        with archive.open(index) as file:
            entries = Index.model_validate(json.loads(file.read(MAX_INDEX))).clips
    except (ValueError, RuntimeError, zlib.error, EOFError):
        raise InputError(f"its {INDEX} is damaged, or needs a newer clipwell than this one") from None
    return [entry.model_copy(update={"file": index.removesuffix(INDEX) + entry.file}) for entry in entries]


def _take_entry(account: Account, archive: zipfile.ZipFile, entry: Entry, outcome: Outcome) -> None:
    try:
        with archive.open(entry.file) as file:
            _take(account, Selection.read(file), entry, outcome, fetches=entry.created is None)
    except InputError as error:
        outcome.failed.append(f"{entry.file}: {error}")
    except (KeyError, RuntimeError, zipfile.BadZipFile):
        outcome.failed.append(f"{entry.file}: it is missing from the archive, or damaged")


@transaction.atomic
def _take(account: Account, selection: Selection, entry: Entry, outcome: Outcome, *, fetches: bool) -> None:
    """`fetches` is for a clip that comes without its images."""
    page = selection.page
    source = hashlib.sha256(page.tree.source.encode(errors="replace")).hexdigest()
    digest = blobs.digest_of(source, page.url and storable(page.url), selection.keep, selection.drop)
    held = Clip.objects.filter(deleted=None) if entry.saved else Lesson.objects.all()
    # Two clips of one selection are two if they were made at different times, as each has its own notes.
    if held.filter(owner=account, digest=digest, **({"created": entry.created} if entry.created else {})).exists():
        outcome.present += entry.saved
        return
    stored = pages.store(account, page, selection.assets)
    width = selection.width if selection.width in range(1, 100_000) else None
    selection = replace(selection, width=width, recommended=entry.teaches == "uncorrected")
    if not entry.saved:
        learning.teach(stored, selection)
        return
    details = library.Details(entry.title, entry.notes, entry.tags)
    created = entry.created or min(stored.time, datetime.now(UTC))
    clip = library.add(stored, selection, details, created=created, teaches=entry.teaches is not None)
    if not fetches:
        Clip.objects.filter(pk=clip.pk).update(assets_due=None)
    outcome.added += 1
