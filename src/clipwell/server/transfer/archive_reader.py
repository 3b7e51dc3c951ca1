"""Importing archives and `.clip` files. What cannot be read is reported, and the rest is imported."""

import json
import lzma
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import IO
from zipfile import BadZipFile, ZipFile, is_zipfile

from django.db import transaction
from django.db.models import Q

from clipwell.errors import InputError
from clipwell.fetch.steps import MAX_STEPS, Step
from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board, Tile
from clipwell.server.clips import learning, library, pages, search, stored_steps
from clipwell.server.clips.models import Blob, Clip, Lesson, StoredPage, Version
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live import service
from clipwell.server.live.models import Item, Live
from clipwell.server.text import storable_json
from clipwell.server.transfer.archive_format import (
    INDEX_FILE,
    ArchiveIndex,
    BoardEntry,
    ClipEntry,
    LiveEntry,
    StepEntry,
    TileEntry,
    VersionEntry,
)
from clipwell.track.tracker import CONFIDENT

MAX_INDEX_BYTES = 500_000_000
# What a damaged zip file raises, by where the damage is.
DAMAGE_ERRORS = (BadZipFile, KeyError, ValueError, RuntimeError, EOFError, OSError, zlib.error, lzma.LZMAError)
# Reads the `.clip` file that an entry names.
SelectionReader = Callable[[str], Selection]


@dataclass
class ImportResult:
    added: int = 0
    present: int = 0
    """How many were there already."""
    failed: list[str] = field(default_factory=list)


def read(account: Account, files: Iterable[tuple[str, IO[bytes]]]) -> ImportResult:
    """Import archives and `.clip` files, each given with its name."""
    result = ImportResult()
    for name, file in files:
        try:
            if is_zipfile(file) or name.lower().endswith(".zip"):
                _import_archive(account, file, result)
            else:
                _import_clip_file(account, name, file, result)
        except InputError as error:
            result.failed.append(f"{name}: {error}")
    return result


def _import_clip_file(account: Account, name: str, file: IO[bytes], result: ImportResult) -> None:
    file.seek(0)
    selection = Selection.read(file)
    _import_clip(account, ClipEntry(file=name), lambda _name: selection, result)


def _import_archive(account: Account, file: IO[bytes], result: ImportResult) -> None:
    try:
        archive = ZipFile(file)
    except DAMAGE_ERRORS:
        raise InputError("the archive is incomplete or damaged") from None
    folder, index = _read_index(archive)
    read_selection = partial(_read_member, archive, folder)
    clips_by_file = {}
    for entry in index.clips:
        try:
            clips_by_file[entry.file] = _import_clip(account, entry, read_selection, result)
        except InputError as error:
            result.failed.append(f"{entry.file}: {error}")
    _import_boards(account, index.boards, clips_by_file)


def _read_member(archive: ZipFile, folder: str, name: str) -> Selection:
    try:
        with archive.open(folder + name) as member:
            return Selection.read(member)
    except InputError:
        raise
    except DAMAGE_ERRORS:
        raise InputError("it is missing from the archive, or damaged") from None


def _read_index(archive: ZipFile) -> tuple[str, ArchiveIndex]:
    """Return the folder that an archive's files are in, and its index.

    There is a folder if it was unpacked and zipped again. For a zip of bare `.clip` files, an index is made up.
    """
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    index_path = next((name for name in names if name.rpartition("/")[2] == INDEX_FILE), None)
    if index_path is None:
        entries = [ClipEntry(file=name) for name in names if name.lower().endswith(".clip")]
        if not entries:
            raise InputError("there are no clips in it")
        return "", ArchiveIndex(clips=entries)
    try:
        with archive.open(index_path) as file:
            index = ArchiveIndex.model_validate(json.loads(file.read(MAX_INDEX_BYTES)))
    except DAMAGE_ERRORS:
        raise InputError(f"its {INDEX_FILE} is damaged, or needs a newer clipwell than this one") from None
    return index_path.removesuffix(INDEX_FILE), index


def _import_clip(
    account: Account, entry: ClipEntry, read_selection: SelectionReader, result: ImportResult
) -> Clip | None:
    """Import an entry unless the account has it already. Return its clip, or None if it is only a lesson."""
    selection = read_selection(entry.file)
    is_duplicate = Q(owner=account, digest=pages.digest_of(selection))
    if entry.created:
        # Two clips of one selection are two if they were made at different times, as each has its own notes.
        is_duplicate &= Q(created=entry.created)
    width = selection.width if selection.width in range(1, 100_000) else None
    selection = replace(selection, width=width, recommended=entry.teaches == "uncorrected")

    if not entry.saved:
        if not Lesson.objects.filter(is_duplicate).exists():
            learning.teach(_store_page(account, selection, Provenance(private=entry.private)), selection)
        return None
    if clip := Clip.objects.filter(is_duplicate, deleted=None).first():
        result.present += 1
        return clip
    clip = _create_clip(account, entry, selection, read_selection)
    result.added += 1
    return clip


@transaction.atomic
def _create_clip(account: Account, entry: ClipEntry, selection: Selection, read_selection: SelectionReader) -> Clip:
    steps = _import_steps(entry.steps)
    provenance = Provenance(rendered=entry.rendered, captured=entry.captured, private=entry.private, steps=steps)
    stored = _store_page(account, selection, provenance)
    details = library.Details(entry.title, entry.notes, entry.tags)
    created = entry.created or min(stored.time, datetime.now(UTC))
    clip = library.add(stored, selection, details, created=created, teaches=entry.teaches is not None)
    if entry.has_assets:
        Clip.objects.filter(pk=clip.pk).update(assets_due=None)
    if entry.live:
        _import_live(clip, entry.live, read_selection)
    return clip


def _import_live(clip: Clip, entry: LiveEntry, read_selection: SelectionReader) -> None:
    """Give a new clip its settings, its versions, and the reference that the tracker learns redesigns from."""
    has_picked_page = any(version.picked and version.file for version in entry.versions)
    if not (entry.versions[-1].file and has_picked_page):
        raise InputError("its latest version, or the one that was picked, has no page")
    service.live_of(clip)
    row = Live.objects.filter(clip=clip)
    row.update(status=entry.status, reason=entry.reason, checked=entry.checked)
    service.configure(clip, entry.settings.model_dump())

    clip.versions.all().delete()
    provenance = Provenance(private=entry.needs_login, steps=_import_steps(entry.steps))
    versions = [_import_version(clip, version, read_selection, provenance) for version in entry.versions]
    row.update(steps=provenance.steps)
    if "needs_login" in entry.model_fields_set:
        row.update(needs_login=entry.needs_login, session_signs=entry.session_signs)
    latest = versions[-1]
    Item.objects.bulk_create((Item(clip=clip, **item.model_dump()) for item in entry.items), 500, ignore_conflicts=True)
    search.update(clip, latest.text)
    row.update(fingerprint=None, follows="", alert_state={"latest": entry.latest_amount, "peak": entry.peak_amount})

    if entry.reference:
        reference = read_selection(entry.reference)
        stored = _store_page(clip.owner, reference, provenance)
        row.update(**Live.reference_values(stored, reference))
    elif "reference" not in entry.model_fields_set and not latest.picked and latest.confidence >= CONFIDENT:
        # The archive was written without references, so a latest version that was surely found stands in.
        row.update(reference_page=latest.page, reference_keep=latest.keep, reference_drop=latest.drop)


def _import_version(
    clip: Clip, entry: VersionEntry, read_selection: SelectionReader, provenance: Provenance
) -> Version:
    version = Version(clip=clip, keep=[], drop=[], **entry.model_dump(exclude={"file", "unit", "values"}))
    if not entry.file:
        version.snapshot = {"unit": entry.unit, "values": entry.values}
    else:
        selection = read_selection(entry.file)
        version.keep = selection.keep
        version.drop = selection.drop
        version.fields = storable_json(selection.field_paths())
        version.page = _store_page(clip.owner, selection, provenance)
    version.save()
    return version


def _import_steps(entries: list[StepEntry]) -> Blob | None:
    return stored_steps.to_blob([Step.from_json(entry.model_dump()) for entry in entries[:MAX_STEPS]])


def _store_page(account: Account, selection: Selection, provenance: Provenance) -> StoredPage:
    return pages.store(account, selection.page, selection.assets, provenance)


def _import_boards(account: Account, entries: list[BoardEntry], clips_by_file: dict[str, Clip | None]) -> None:
    """Make each board, unless the account has one of that name with all of its clips."""
    own_boards = Board.objects.filter(owner=account)
    existing = [(board.name, {tile.clip_id for tile in board.tiles.all()}) for board in own_boards]
    for entry in entries:
        tiles = [
            (clip, tile) for tile in entry.tiles[: board_service.MAX_TILES] if (clip := clips_by_file.get(tile.file))
        ]
        clip_ids = {clip.pk for clip, _ in tiles}
        if not any(name == entry.name and existing_ids >= clip_ids for name, existing_ids in existing):
            _import_board(account, entry.name, tiles)


@transaction.atomic
def _import_board(account: Account, name: str, tiles: list[tuple[Clip, TileEntry]]) -> None:
    board = board_service.create(account, name)
    Tile.objects.bulk_create(Tile(board=board, clip=clip, **tile.model_dump(exclude={"file"})) for clip, tile in tiles)
