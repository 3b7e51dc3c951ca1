"""Archives and imports in the API."""

from datetime import datetime
from typing import Any, Literal

from django.http import FileResponse, HttpRequest
from django.utils import timezone
from ninja import Field, File, Form, Router, Schema, Status, UploadedFile

from clipwell.server import access
from clipwell.server.transfer import archive_reader, archive_writer, batches
from clipwell.server.transfer.bookmark_formats import MAX_FILE_BYTES

router = Router(tags=["Moving in and out"])


@router.get("/archive")
def export_everything(request: HttpRequest) -> FileResponse:
    """Exports all your clips, with their titles, tags, notes, versions and schedules, and your boards, as a zip."""
    name = f"clipwell-{timezone.now():%Y-%m-%d}.zip"
    return FileResponse(archive_writer.write(access.account(request)), as_attachment=True, filename=name)


@router.post("/archive")
def import_files(request: HttpRequest, files: File[list[UploadedFile]]) -> Any:
    """Imports archives and `.clip` files. It returns how many clips were `added` or `present`, and which `failed`.

    If a clip was imported only in part, `warnings` says so.
    """
    result = archive_reader.read(access.account(request), ((file.name or "", file) for file in files))
    answer = {"added": result.added, "present": result.present, "failed": result.failed}
    return answer | {"warnings": result.warnings} if result.warnings else answer


class BookmarkOut(Schema):
    url: str
    title: str
    tags: list[str]
    notes: str
    added: datetime | None
    description: str = Field(description="What it watches, and how. Empty unless it is a watch.")
    losses: list[str] = Field(description="What of it is not carried over.")
    outcome: Literal["waiting", "clipped", "present", "failed"]
    reason: str
    clip: int | None = Field(alias="clip_id")


@router.post("/imports", response={202: dict[str, Any]})
def import_bookmarks(request: HttpRequest, file: File[UploadedFile], preview: Form[bool] = False) -> Any:
    """Imports a browser's or another tool's export, a list of URLs, or a backup of changedetection.io.

    Each page is clipped in the background. With `preview`, the file is only read, and the import waits to be started.
    """
    batch = batches.add(access.account(request), file.name or "", file.read(MAX_FILE_BYTES + 1), starts=not preview)
    return Status(202, batches.progress_of(batch))


@router.get("/imports")
def list_imports(request: HttpRequest) -> Any:
    """Lists your latest 20 imports of bookmarks.

    Each says how many of its `total` are `waiting`, `clipped`, `present` already, or `failed`. Its `losses` name what
    is not carried over from the file as a whole.
    """
    return list(map(batches.progress_of, access.batches(request).order_by("-id")[:20]))


@router.get("/imports/{int:batch_id}", response=list[BookmarkOut])
def list_imported_bookmarks(request: HttpRequest, batch_id: int) -> Any:
    """Lists an import's bookmarks, each with its outcome."""
    return access.batch(request, batch_id).bookmarks.defer("copy", "watch").order_by("position")


class StartIn(Schema):
    receivers: bool = Field(True, description="Whether the receivers in the file are added to your account.")


@router.post("/imports/{int:batch_id}/start", response={204: None})
def start_import(request: HttpRequest, batch_id: int, body: StartIn) -> Any:
    """Starts an import that was made with `preview`."""
    batches.start(access.batch(request, batch_id), adds_receivers=body.receivers)
    return Status(204, None)


@router.post("/imports/{int:batch_id}/retry", response={204: None})
def retry_failed_bookmarks(request: HttpRequest, batch_id: int) -> Any:
    """Tries an import's failed bookmarks again."""
    batches.retry(access.batch(request, batch_id))
    return Status(204, None)


@router.post("/imports/{int:batch_id}/keep-links", response={204: None})
def keep_failed_bookmarks(request: HttpRequest, batch_id: int) -> Any:
    """Tries an import's failed bookmarks again. Each that still fails becomes a clip of its link, tags and notes."""
    batches.keep_as_links(access.batch(request, batch_id))
    return Status(204, None)


@router.delete("/imports/{int:batch_id}", response={204: None})
def stop_import(request: HttpRequest, batch_id: int) -> Any:
    """Stops an import and deletes its list. The clips that it made stay."""
    access.batch(request, batch_id).delete()
    return Status(204, None)
