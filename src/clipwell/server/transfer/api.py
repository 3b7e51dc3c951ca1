"""Archives and imports in the API."""

from typing import Any

from django.http import FileResponse, HttpRequest
from django.utils import timezone
from ninja import File, Router, UploadedFile

from clipwell.server import access
from clipwell.server.transfer import exporting, importing

router = Router(tags=["Moving in and out"])


@router.get("/archive")
def export_everything(request: HttpRequest) -> FileResponse:
    """A zip file of all your clips, with their titles, tags, notes, versions and schedules, and of your boards."""
    name = f"clipwell-{timezone.now():%Y-%m-%d}.zip"
    return FileResponse(exporting.write(access.account(request)), as_attachment=True, filename=name)


@router.post("/archive")
def import_files(request: HttpRequest, files: File[list[UploadedFile]]) -> Any:
    """Archives and `.clip` files. It gives how many were `added` and `present`, and which `failed`."""
    return vars(importing.read(access.account(request), ((file.name or "", file) for file in files)))
