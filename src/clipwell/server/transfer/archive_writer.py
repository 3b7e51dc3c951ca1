"""Writing an archive."""

import tempfile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.boards.models import Board
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Lesson, Version
from clipwell.server.live.models import Live
from clipwell.server.transfer.archive_format import (
    INDEX,
    BoardEntry,
    Entry,
    Index,
    LiveEntry,
    LiveSettings,
    Teaches,
    TileEntry,
    VersionEntry,
)


def write(account: Account) -> IO[bytes]:
    clips = Clip.objects.filter(owner=account, deleted=None).select_related("page", "live").order_by("created")
    lessons = Lesson.objects.filter(owner=account, clip=None).select_related("page").order_by("id")
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    with ZipFile(file, "w") as archive:
        entries = [_clip(archive, clip) for clip in clips.prefetch_related("tags", "lessons").iterator(200)]
        for lesson in lessons.iterator(200):
            name = _added(archive, f"lessons/{lesson.pk}.clip", pages.selection_of(lesson))
            entries.append(Entry(file=name, saved=False, teaches=_teaching(lesson)))
        index = Index(clips=entries, boards=list(map(_board, Board.objects.filter(owner=account).order_by("id"))))
        archive.writestr(INDEX, index.model_dump_json(indent=1), ZIP_DEFLATED)
    file.seek(0)
    return file


def _clip(archive: ZipFile, clip: Clip) -> Entry:
    return Entry(
        file=_added(archive, _file_of(clip.pk), pages.selection_of(clip)),
        teaches=_teaching(next(iter(clip.lessons.all()), None)),
        title=clip.title,
        notes=clip.notes,
        tags=[tag.name for tag in clip.tags.all()],
        created=clip.created,
        rendered=clip.page.rendered,
        captured=clip.page.captured,
        has_assets=not (clip.assets_due or clip.missing),
        live=_live(archive, clip.live) if hasattr(clip, "live") else None,
    )


def _live(archive: ZipFile, live: Live) -> LiveEntry:
    def entry(version: Version) -> VersionEntry:
        selection = version.page and pages.selection_on(version.page, version.keep, version.drop, live.clip.width)
        file = selection and _added(archive, f"versions/{version.pk}.clip", selection)
        return VersionEntry.model_validate(vars(version) | {"file": file})

    versions = list(map(entry, live.clip.versions.select_related("page").order_by("id")))
    reference = live.reference_page and pages.selection_on(
        live.reference_page, live.reference_keep, live.reference_drop, live.clip.width
    )
    file = reference and _added(archive, f"references/{live.pk}.clip", reference)
    more = {
        "settings": LiveSettings.model_validate(live, from_attributes=True),
        "versions": versions,
        "reference": file,
        "latest_amount": live.alert_state.get("latest"),
        "peak_amount": live.alert_state.get("peak"),
    }
    return LiveEntry.model_validate(vars(live) | more)


def _board(board: Board) -> BoardEntry:
    """Other people's clips are theirs to take."""
    tiles = board.tiles.filter(clip__owner=board.owner_id, clip__deleted=None).order_by("id")
    entries = [TileEntry.model_validate(vars(tile) | {"file": _file_of(tile.clip_id)}) for tile in tiles]
    return BoardEntry(name=board.name, tiles=entries)


def _file_of(clip_id: int) -> str:
    return f"clips/{clip_id}.clip"


def _teaching(lesson: Lesson | None) -> Teaches:
    return None if lesson is None else "corrected" if lesson.corrected else "uncorrected"


def _added(archive: ZipFile, name: str, selection: Selection) -> str:
    archive.writestr(name, selection.to_bytes())
    return name
