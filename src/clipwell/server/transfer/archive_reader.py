"""Importing archives and `.clip` files. What cannot be read is reported, and the rest is imported."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import IO
from zipfile import ZipFile, is_zipfile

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
from clipwell.server.live import service, validation
from clipwell.server.live.models import Item, Live
from clipwell.server.live.versions import latest_picked, selection_of
from clipwell.server.text import one_line, storable_json
from clipwell.server.transfer.archive_format import (
    INDEX_FILE,
    ArchiveIndex,
    BoardEntry,
    ClipEntry,
    LiveEntry,
    RepairEntry,
    StepEntry,
    TileEntry,
    VersionEntry,
)
from clipwell.server.transfer.formats.zips import DAMAGE_ERRORS
from clipwell.server.transfer.models import ImportedWatch
from clipwell.track.tracker import CONFIDENT

MAX_INDEX_BYTES = 500_000_000
# Reads the `.clip` file that an entry names.
SelectionReader = Callable[[str], Selection]


@dataclass
class ImportResult:
    added_ids: set[int] = field(default_factory=set)
    present: int = 0
    """How many were there already."""
    failed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """What was imported only in part, and why."""
    changed_boards: int = 0
    """How many boards were made, or gained a tile."""

    @property
    def added(self) -> int:
        return len(self.added_ids)


def is_archive(name: str, file: IO[bytes]) -> bool:
    """Whether a file is a `.clip` file or a zip of them, and not another tool's export."""
    try:
        names = ZipFile(file).namelist()
    except DAMAGE_ERRORS:
        names = [name]
    file.seek(0)
    return any(each.lower().endswith(".clip") or each.rpartition("/")[2] == INDEX_FILE for each in names)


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
    count_by_time = Counter(entry.created for entry in index.clips if entry.saved)
    for entry in index.clips:
        try:
            has_own_time = entry.created is not None and count_by_time[entry.created] == 1
            clips_by_file[entry.file] = _import_clip(account, entry, read_selection, result, has_own_time=has_own_time)
        except InputError as error:
            result.failed.append(f"{_name_entry(entry)}: {error}")
    _import_boards(account, index.boards, clips_by_file, result)


def _name_entry(entry: ClipEntry) -> str:
    return f"“{one_line(entry.title)[:100]}” ({entry.file})" if entry.title else entry.file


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
    account: Account,
    entry: ClipEntry,
    read_selection: SelectionReader,
    result: ImportResult,
    *,
    has_own_time: bool = False,
) -> Clip | None:
    """Import an entry unless the account has it already. Return its clip, or None if it is only a lesson.

    If no other entry was created at its time, that time and its page identify it, whatever is selected there.
    """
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
    if has_own_time and (clip := _find_reselected(account, entry, selection)):
        result.present += 1
        result.warnings.append(f"{_name_entry(entry)}: the archive has another selection of it, and yours was kept")
        return clip
    entry, quota_problem = _pause_beyond_quota(account, entry)
    clip = _create_clip(account, entry, selection, read_selection)
    result.added_ids.add(clip.pk)
    if quota_problem:
        result.warnings.append(f"{_name_entry(entry)} was imported, but is paused: {quota_problem}")
    return clip


def _find_reselected(account: Account, entry: ClipEntry, selection: Selection) -> Clip | None:
    """Return the clip that was made of the same page at the same time as an entry."""
    assert entry.created is not None
    for clip in Clip.objects.filter(owner=account, created=entry.created, deleted=None).select_related("page"):
        page = pages.parse_stored(clip.page)
        if page.url == selection.page.url and page.tree.source == selection.page.tree.source:
            return clip
    return None


def _pause_beyond_quota(account: Account, entry: ClipEntry) -> tuple[ClipEntry, str]:
    """Return an entry, paused if the account may have no more clips checked, and why it was paused."""
    if not (entry.live and entry.live.settings.interval):
        return entry, ""
    try:
        validation.check_quota(account.pk)
    except InputError as error:
        interval = min(max(entry.live.settings.interval, validation.SHORTEST_INTERVAL), validation.LONGEST_INTERVAL)
        settings = entry.live.settings.model_copy(update={"interval": None})
        live = entry.live.model_copy(update={"settings": settings, "paused_interval": interval})
        return entry.model_copy(update={"live": live}), str(error)
    return entry, ""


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
    Clip.objects.filter(pk=clip.pk).update(missing=entry.missing)
    if entry.imported_as:
        ImportedWatch.objects.create(clip=clip, key=entry.imported_as)
    if entry.live:
        _import_live(clip, entry.live, read_selection)
        if entry.teaches:
            _teach_latest_pick(clip, is_corrected=entry.teaches == "corrected")
    return clip


def _teach_latest_pick(clip: Clip, *, is_corrected: bool) -> None:
    """A live clip that was picked anew teaches that selection, in place of its original one."""
    picked = latest_picked(clip)
    assert picked.page is not None
    learning.teach(picked.page, replace(selection_of(picked), recommended=not is_corrected), clip)


def _import_live(clip: Clip, entry: LiveEntry, read_selection: SelectionReader) -> None:
    """Give a new clip its settings, its versions, and the reference that the tracker learns redesigns from."""
    has_picked_page = any(version.picked and version.file for version in entry.versions)
    if not (entry.versions[-1].file and has_picked_page):
        raise InputError("its latest version, or the one that was picked, has no page")
    service.live_of(clip)
    row = Live.objects.filter(clip=clip)
    row.update(status=entry.status, reason=entry.reason, checked=entry.checked)
    row.update(paused_interval=entry.paused_interval, broken=entry.broken, told_broken=entry.told_broken)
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

    row.update(changed=latest.created)
    if entry.repair:
        _import_repair(clip, entry.repair, read_selection, provenance)

    if entry.reference:
        reference = read_selection(entry.reference)
        stored = _store_page(clip.owner, reference, provenance)
        row.update(**Live.reference_values(stored, reference))
    elif "reference" not in entry.model_fields_set and not latest.picked and latest.confidence >= CONFIDENT:
        # The archive was written without references, so a latest version that was surely found stands in.
        row.update(reference_page=latest.page, reference_keep=latest.keep, reference_drop=latest.drop)


def _import_repair(clip: Clip, entry: RepairEntry, read_selection: SelectionReader, provenance: Provenance) -> None:
    """Store the page on which a broken clip can be picked anew. It must be newer than those of its versions."""
    whole_page = read_selection(entry.file)
    provenance = replace(provenance, failed_step=entry.failed_step, failure=entry.failure)
    stored = _store_page(clip.owner, whole_page, provenance)
    guess = entry.guess or {}
    is_usable = len(guess) == 2 and all(node < len(whole_page.page.tree) for nodes in guess.values() for node in nodes)
    Live.objects.filter(clip=clip).update(latest_page=stored, guess=guess if is_usable else None)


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


def _import_boards(
    account: Account, entries: list[BoardEntry], clips_by_file: dict[str, Clip | None], result: ImportResult
) -> None:
    """Make each board that the account lacks. One that it has gains only the tiles of clips that are new."""
    own_boards = list(Board.objects.filter(owner=account).prefetch_related("tiles").order_by("id"))
    for entry in entries:
        tiles = [
            (clip, tile) for tile in entry.tiles[: board_service.MAX_TILES] if (clip := clips_by_file.get(tile.file))
        ]
        known_ids = {clip.pk for clip, _ in tiles} - result.added_ids
        new_tiles = [(clip, tile) for clip, tile in tiles if clip.pk in result.added_ids]
        namesakes = [board for board in own_boards if board.name == entry.name]
        try:
            # With none of its clips here before, a board of that name is another one.
            if not namesakes or (new_tiles and not known_ids):
                _import_board(account, entry.name, tiles)
                result.changed_boards += 1
            elif new_tiles:
                board = max(namesakes, key=lambda each: sum(tile.clip_id in known_ids for tile in each.tiles.all()))
                _extend_board(board, new_tiles)
                result.changed_boards += 1
        except InputError as error:
            result.warnings.append(f"the board “{entry.name}”: {error}")


@transaction.atomic
def _extend_board(board: Board, tiles: list[tuple[Clip, TileEntry]]) -> None:
    if board.link or board.group_id:
        raise InputError("it is shared, so the new clips were not put on it")
    for clip, entry in tiles:
        tile = board_service.add_tile(board, clip, entry.model_dump(include={"w", "h"}))
        Tile.objects.filter(pk=tile.pk).update(look=entry.look)


@transaction.atomic
def _import_board(account: Account, name: str, tiles: list[tuple[Clip, TileEntry]]) -> None:
    board = board_service.create(account, name)
    Tile.objects.bulk_create(Tile(board=board, clip=clip, **tile.model_dump(exclude={"file"})) for clip, tile in tiles)
