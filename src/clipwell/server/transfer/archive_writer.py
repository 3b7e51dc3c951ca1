"""Writing an archive."""

import tempfile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.boards.models import Board
from clipwell.server.clips import pages, stored_steps
from clipwell.server.clips.models import Blob, Clip, Lesson, Version
from clipwell.server.live.models import Live
from clipwell.server.live.versions import describe_values
from clipwell.server.transfer.archive_format import (
    INDEX_FILE,
    ArchiveIndex,
    BoardEntry,
    ClipEntry,
    ItemEntry,
    LessonKind,
    LiveEntry,
    LiveSettings,
    RepairEntry,
    StepEntry,
    TileEntry,
    VersionEntry,
)


def write(account: Account) -> IO[bytes]:
    """Write an account's clips, lessons and boards as a zip. Return the temporary file, open at its start."""
    clips = (
        Clip.objects.filter(owner=account, deleted=None)
        .select_related("page", "live", "importedwatch")
        .order_by("created")
    )
    lessons = Lesson.objects.filter(owner=account, clip=None).select_related("page").order_by("id")
    boards = Board.objects.filter(owner=account).order_by("id")
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    with ZipFile(file, "w") as archive:
        entries = [_write_clip(archive, clip) for clip in clips.prefetch_related("tags", "lessons").iterator(200)]
        entries += [_write_lesson(archive, lesson) for lesson in lessons.iterator(200)]
        index = ArchiveIndex(clips=entries, boards=[_describe_board(board) for board in boards])
        archive.writestr(INDEX_FILE, index.model_dump_json(indent=1), ZIP_DEFLATED)
    file.seek(0)
    return file


def _write_lesson(archive: ZipFile, lesson: Lesson) -> ClipEntry:
    file = _write_selection(archive, f"lessons/{lesson.pk}.clip", pages.selection_of(lesson))
    return ClipEntry(file=file, saved=False, teaches=_lesson_kind(lesson), private=lesson.page.private)


def _write_clip(archive: ZipFile, clip: Clip) -> ClipEntry:
    return ClipEntry(
        file=_write_selection(archive, _file_of(clip.pk), pages.selection_of(clip)),
        teaches=_lesson_kind(next(iter(clip.lessons.all()), None)),
        title=clip.title,
        notes=clip.notes,
        tags=[tag.name for tag in clip.tags.all()],
        created=clip.created,
        rendered=clip.page.rendered,
        captured=clip.page.captured,
        private=clip.page.private,
        steps=_describe_steps(clip.page.steps),
        has_assets=not (clip.assets_due or clip.missing),
        missing=clip.missing,
        imported_as=clip.importedwatch.key if hasattr(clip, "importedwatch") else None,
        live=_write_live(archive, clip.live) if hasattr(clip, "live") else None,
    )


def _write_live(archive: ZipFile, live: Live) -> LiveEntry:
    width = live.clip.width
    versions = live.clip.versions.select_related("page").order_by("id")
    version_entries = [_write_version(archive, version, width) for version in versions]
    reference_file = None
    if live.reference_page:
        reference = pages.selection_on(live.reference_page, live.reference_marks, width)
        reference_file = _write_selection(archive, f"references/{live.pk}.clip", reference)
    fields = {
        "settings": LiveSettings.model_validate(live, from_attributes=True),
        "versions": version_entries,
        "reference": reference_file,
        "repair": _write_repair(archive, live),
        "steps": _describe_steps(live.steps),
        "items": list(live.clip.items.order_by("id").values(*ItemEntry.model_fields)),
        "latest_amount": live.alert_state.get("latest"),
        "peak_amount": live.alert_state.get("peak"),
    }
    return LiveEntry.model_validate(vars(live) | fields)


def _write_repair(archive: ZipFile, live: Live) -> RepairEntry | None:
    stored = live.latest_page
    if stored is None:
        return None
    whole_page = pages.selection_on(stored, pages.StoredMarks(["html"], []), live.clip.width)
    file = _write_selection(archive, f"repairs/{live.pk}.clip", whole_page)
    return RepairEntry(file=file, guess=live.guess, failed_step=stored.failed_step, failure=stored.failure)


def _write_version(archive: ZipFile, version: Version, width: int | None) -> VersionEntry:
    file = None
    if version.page:
        selection = pages.selection_on(version.page, version, width)
        file = _write_selection(archive, f"versions/{version.pk}.clip", selection)
    return VersionEntry.model_validate(vars(version) | {"file": file, **describe_values(version)})


def _describe_steps(blob: Blob | None) -> list[StepEntry]:
    """The steps of a clip never have a password. Those that do belong to a login."""
    return [StepEntry(**step.to_json()) for step in stored_steps.from_blob(blob)]


def _describe_board(board: Board) -> BoardEntry:
    """Return a board's entry, without the tiles of other people's clips, which are theirs to export."""
    tiles = board.tiles.filter(clip__owner=board.owner_id, clip__deleted=None).order_by("id")
    entries = [TileEntry.model_validate(vars(tile) | {"file": _file_of(tile.clip_id)}) for tile in tiles]
    return BoardEntry(name=board.name, tiles=entries)


def _file_of(clip_id: int) -> str:
    return f"clips/{clip_id}.clip"


def _lesson_kind(lesson: Lesson | None) -> LessonKind:
    if lesson is None:
        return None
    return "corrected" if lesson.corrected else "uncorrected"


def _write_selection(archive: ZipFile, name: str, selection: Selection) -> str:
    """Add a `.clip` file to the archive, and return its name."""
    archive.writestr(name, selection.to_bytes())
    return name
