"""Archives and imports in the API."""

from typing import Any, Literal

from django.http import FileResponse, HttpRequest
from django.utils import timezone
from ninja import Field, File, Router, Schema, Status, UploadedFile

from clipwell.dom import MAX_BYTES
from clipwell.server import access
from clipwell.server.transfer import archive_reader, archive_writer, bookmarks

router = Router(tags=["Moving in and out"])


@router.get("/archive")
def export_everything(request: HttpRequest) -> FileResponse:
    """Exports all your clips, with their titles, tags, notes, versions and schedules, and your boards, as a zip."""
    name = f"clipwell-{timezone.now():%Y-%m-%d}.zip"
    return FileResponse(archive_writer.write(access.account(request)), as_attachment=True, filename=name)


@router.post("/archive")
def import_files(request: HttpRequest, files: File[list[UploadedFile]]) -> Any:
    """Imports archives and `.clip` files. It returns how many clips were `added` or `present`, and which `failed`."""
    return vars(archive_reader.read(access.account(request), ((file.name or "", file) for file in files)))


class BookmarkOut(Schema):
    url: str
    title: str
    outcome: Literal["waiting", "clipped", "present", "failed"]
    reason: str
    clip: int | None = Field(alias="clip_id")


@router.post("/imports", response={202: dict[str, Any]})
def import_bookmarks(request: HttpRequest, file: File[UploadedFile]) -> Any:
    """Imports a browser's bookmarks, or a list of URLs. Each page is clipped in the background, as recommended."""
    batch = bookmarks.add(access.account(request), file.name or "", file.read(MAX_BYTES + 1))
    return Status(202, bookmarks.progress_of(batch))


@router.get("/imports")
def list_imports(request: HttpRequest) -> Any:
    """Lists your latest 20 imports of bookmarks.

    Each says how many of its `total` are `waiting`, `clipped`, `present` already, or `failed`.
    """
    return list(map(bookmarks.progress_of, access.batches(request).order_by("-id")[:20]))


@router.get("/imports/{int:batch_id}", response=list[BookmarkOut])
def list_imported_bookmarks(request: HttpRequest, batch_id: int) -> Any:
    """Lists an import's bookmarks, each with its outcome."""
    return access.batch(request, batch_id).bookmarks.order_by("position")


@router.post("/imports/{int:batch_id}/retry", response={204: None})
def retry_failed_bookmarks(request: HttpRequest, batch_id: int) -> Any:
    """Tries an import's failed bookmarks again."""
    bookmarks.retry(access.batch(request, batch_id))
    return Status(204, None)


@router.delete("/imports/{int:batch_id}", response={204: None})
def stop_import(request: HttpRequest, batch_id: int) -> Any:
    """Stops an import and deletes its list. The clips that it made stay."""
    access.batch(request, batch_id).delete()
    return Status(204, None)
