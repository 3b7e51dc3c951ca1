"""Applying a clip's columns to a list of addresses, in the API."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Field, Query, Router, Schema, Status

from clipwell.export.tables import TABLE_FORMATS
from clipwell.pipeline.discovery.address_lists import split_addresses
from clipwell.server import access
from clipwell.server.transfer import extractions

if TYPE_CHECKING:
    TableFormatName = str
else:
    TableFormatName = Literal[tuple(TABLE_FORMATS)]

router = Router(tags=["Extracting from many pages"])


class ExtractionIn(Schema):
    urls: list[str] | Annotated[str, Field(max_length=extractions.MAX_LIST_LENGTH)] = Field(
        description=f"Up to {extractions.MAX_ADDRESSES:,} addresses: a list, or a text as a person would paste it."
    )
    pages: int = Field(
        1, ge=1, le=extractions.MAX_PAGES, description="Follow 'next' from each address, for up to this many pages."
    )


class ExtractionOut(Schema):
    id: int
    clip: int
    names: list[str] = Field(description="Of its columns.")
    pages: int
    created: datetime
    expires: datetime = Field(description="When it is deleted.")
    total: int = Field(description="The number of its addresses. It has finished when none is `waiting`.")
    waiting: int
    done: int
    failed: int
    stopped: int
    rows: int


class SourceOut(Schema):
    url: str
    outcome: Literal["waiting", "done", "failed", "stopped"]
    reason: str = Field(description="Why it failed. If a later page did, the rows of the earlier ones are kept.")
    rows: int = Field(alias="row_count")
    pages: int = Field(alias="page_count")
    has_more_pages: bool = Field(description="Whether the limit of pages was reached before the last one.")


class TableOptions(Schema):
    format: TableFormatName = "csv"


@router.post("/clips/{int:clip_id}/extractions", response={202: ExtractionOut})
def start_extraction(request: HttpRequest, clip_id: int, body: ExtractionIn) -> Any:
    """Applies a clip's fields to each of some addresses, in the background. A repeated address is read once."""
    entries = split_addresses(body.urls) if isinstance(body.urls, str) else body.urls
    extraction = extractions.add(access.clip(request, clip_id), entries, body.pages)
    return Status(202, extractions.progress_of(extraction))


@router.get("/clips/{int:clip_id}/extractions", response=list[ExtractionOut])
def list_extractions(request: HttpRequest, clip_id: int) -> Any:
    """Lists a clip's extractions, the latest first."""
    return extractions.list_progress(access.clip(request, clip_id))


@router.get("/extractions/{int:extraction_id}", response=ExtractionOut)
def read_extraction(request: HttpRequest, extraction_id: int) -> Any:
    """Returns an extraction's progress."""
    return extractions.progress_of(access.extraction(request, extraction_id))


@router.get("/extractions/{int:extraction_id}/sources", response=list[SourceOut])
def list_extraction_sources(request: HttpRequest, extraction_id: int) -> Any:
    """Lists an extraction's addresses, each with its outcome."""
    return extractions.sources_of(access.extraction(request, extraction_id))


@router.get("/extractions/{int:extraction_id}/export")
def export_extraction(request: HttpRequest, extraction_id: int, options: Query[TableOptions]) -> HttpResponse:
    """Downloads the rows that an extraction has so far, with a `source` column."""
    return extractions.download(access.extraction(request, extraction_id), options.format)


@router.post("/extractions/{int:extraction_id}/retry", response={204: None})
def retry_extraction(request: HttpRequest, extraction_id: int) -> Any:
    """Tries the addresses again that have failed or were stopped."""
    extractions.retry(access.extraction(request, extraction_id))
    return Status(204, None)


@router.post("/extractions/{int:extraction_id}/stop", response={204: None})
def stop_extraction(request: HttpRequest, extraction_id: int) -> Any:
    """Stops an extraction. The rows that it has stay."""
    extractions.stop(access.extraction(request, extraction_id))
    return Status(204, None)


@router.delete("/extractions/{int:extraction_id}", response={204: None})
def delete_extraction(request: HttpRequest, extraction_id: int) -> Any:
    """Deletes an extraction with its rows."""
    access.extraction(request, extraction_id).delete()
    return Status(204, None)
