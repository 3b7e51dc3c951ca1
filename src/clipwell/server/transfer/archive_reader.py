"""Reading archives and `.clip` files in. What cannot be read is named, and the rest goes on."""

import json
import lzma
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import IO
from zipfile import BadZipFile, ZipFile, is_zipfile

from django.db import transaction

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board, Tile
from clipwell.server.clips import learning, library, pages, search
from clipwell.server.clips.models import Clip, Lesson, Version
from clipwell.server.live import service
from clipwell.server.live.models import Live
from clipwell.server.transfer.archive_format import INDEX, Entry, Index, LiveEntry, TileEntry
from clipwell.track.tracker import CONFIDENT

MAX_INDEX = 500_000_000
# What a damaged zip file raises, by where the damage is.
DAMAGE = (BadZipFile, KeyError, ValueError, RuntimeError, EOFError, OSError, zlib.error, lzma.LZMAError)
Read = Callable[[str], Selection]


@dataclass
class Outcome:
    added: int = 0
    present: int = 0
    """How many were there already."""
    failed: list[str] = field(default_factory=list)


def read(account: Account, files: Iterable[tuple[str, IO[bytes]]]) -> Outcome:
    outcome = Outcome()
    for name, file in files:
        try:
            if is_zipfile(file) or name.lower().endswith(".zip"):
                _read_archive(account, file, outcome)
            else:
                file.seek(0)
                _take(account, Entry(file=name), {name: Selection.read(file)}.__getitem__, outcome)
        except InputError as error:
            outcome.failed.append(f"{name}: {error}")
    return outcome


def _read_archive(account: Account, file: IO[bytes], outcome: Outcome) -> None:
    try:
        archive = ZipFile(file)
    except DAMAGE:
        raise InputError("the archive is incomplete or damaged") from None
    folder, index = _index(archive)

    def selection_in(name: str) -> Selection:
        try:
            with archive.open(folder + name) as member:
                return Selection.read(member)
        except InputError:
            raise
        except DAMAGE:
            raise InputError("it is missing from the archive, or damaged") from None

    clips = {}
    for entry in index.clips:
        try:
            clips[entry.file] = _take(account, entry, selection_in, outcome)
        except InputError as error:
            outcome.failed.append(f"{entry.file}: {error}")
    held = [(board.name, {tile.clip_id for tile in board.tiles.all()}) for board in Board.objects.filter(owner=account)]
    for board in index.boards:
        tiles = [(clip, tile) for tile in board.tiles[: board_service.MAX_TILES] if (clip := clips.get(tile.file))]
        if not any(name == board.name and shown >= {clip.pk for clip, _ in tiles} for name, shown in held):
            _take_board(account, board.name, tiles)


def _index(archive: ZipFile) -> tuple[str, Index]:
    """An archive that was unpacked and zipped again has its files in a folder. One of bare clips has no index."""
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    if not (index := next((name for name in names if name.rpartition("/")[2] == INDEX), None)):
        if not (clips := [Entry(file=name) for name in names if name.lower().endswith(".clip")]):
            raise InputError("there are no clips in it")
        return "", Index(clips=clips)
    try:
        with archive.open(index) as file:
            return index.removesuffix(INDEX), Index.model_validate(json.loads(file.read(MAX_INDEX)))
    except DAMAGE:
        raise InputError(f"its {INDEX} is damaged, or needs a newer clipwell than this one") from None


def _take(account: Account, entry: Entry, read: Read, outcome: Outcome) -> Clip | None:
    selection = read(entry.file)
    # Two clips of one selection are two if they were made at different times, as each has its own notes.
    same = {"owner": account, "digest": pages.digest_of(selection)} | (
        {"created": entry.created} if entry.created else {}
    )
    width = selection.width if selection.width in range(1, 100_000) else None
    selection = replace(selection, width=width, recommended=entry.teaches == "uncorrected")
    if not entry.saved:
        if not Lesson.objects.filter(**same).exists():
            learning.teach(pages.store(account, selection.page, selection.assets), selection)
        return None
    if clip := Clip.objects.filter(**same, deleted=None).first():
        outcome.present += 1
        return clip
    with transaction.atomic():
        stored = pages.store(
            account, selection.page, selection.assets, rendered=entry.rendered, captured=entry.captured
        )
        details, created = library.Details(entry.title, entry.notes, entry.tags), entry.created
        created = created or min(stored.time, datetime.now(UTC))
        clip = library.add(stored, selection, details, created=created, teaches=entry.teaches is not None)
        if entry.has_assets:
            Clip.objects.filter(pk=clip.pk).update(assets_due=None)
        if entry.live:
            _take_live(clip, entry.live, read)
    outcome.added += 1
    return clip


def _take_live(clip: Clip, entry: LiveEntry, read: Read) -> None:
    if not (entry.versions[-1].file and any(each.picked and each.file for each in entry.versions)):
        raise InputError("its latest version, or the one that was picked, has no page")
    service.live_of(clip)
    ours = Live.objects.filter(clip=clip)
    ours.update(status=entry.status, reason=entry.reason, checked=entry.checked)
    service.configure(clip, entry.settings.model_dump())
    clip.versions.all().delete()
    for each in entry.versions:
        version = Version(clip=clip, keep=[], drop=[], **each.model_dump(exclude={"file"}))
        if each.file:
            selection = read(each.file)
            version.keep, version.drop = selection.keep, selection.drop
            version.page = pages.store(clip.owner, selection.page, selection.assets)
        version.save()
    search.update(clip, version.text)
    ours.update(fingerprint=None, follows="", alert_state={"latest": entry.latest_amount, "peak": entry.peak_amount})
    if entry.reference:
        reference = read(entry.reference)
        stored = pages.store(clip.owner, reference.page, reference.assets)
        ours.update(reference_page=stored, reference_keep=reference.keep, reference_drop=reference.drop)
    elif "reference" not in entry.model_fields_set and not version.picked and version.confidence >= CONFIDENT:
        ours.update(reference_page=version.page, reference_keep=version.keep, reference_drop=version.drop)


@transaction.atomic
def _take_board(account: Account, name: str, tiles: list[tuple[Clip, TileEntry]]) -> None:
    board = board_service.rename(Board(owner=account), name)
    Tile.objects.bulk_create(Tile(board=board, clip=clip, **tile.model_dump(exclude={"file"})) for clip, tile in tiles)
