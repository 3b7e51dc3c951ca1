"""Pages that were captured in a browser, which the server may not be able to see."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema

from clipwell import export
from clipwell.page import Asset
from clipwell.server import access
from clipwell.server.api.schemas import MarkedPage, Options, SentPage
from clipwell.server.clips import downloads, pages
from clipwell.server.live import visits

router = Router(tags=["Captured pages"])


class CaptureExport(MarkedPage, Options):
    pass


class Address(Schema):
    url: str


@router.post("/captures/preview")
def preview_capture(request: HttpRequest, body: MarkedPage) -> Any:
    """Its `html`, whose images have their own addresses. Nothing is stored."""
    return {"html": export.html(body.selection(access.account(request)), place=lambda _, url: url)}


@router.post("/captures/wanted", response=list[str])
def list_wanted_assets(request: HttpRequest, body: MarkedPage) -> Any:
    """The addresses of the images, styles and fonts that it lacks. With no `keep`, those that a visit would. Nothing is stored."""
    me = access.account(request)
    selections = visits.changed_on(me, body.parsed(), body.loaded()) if body.keep is None else [body.selection(me)]
    return list({url: None for each in selections for url in export.gather(each, _nothing, styles=True).missing})


def _nothing(_url: str) -> Asset:
    raise OSError


@router.post("/captures/export")
def export_capture(request: HttpRequest, body: CaptureExport) -> HttpResponse:
    """A file, with no clip saved. The page is stored, since the selection teaches."""
    pages.refuse_empty(selection := body.selection(access.account(request)))
    stored = pages.store(access.account(request), selection.page, selection.assets, captured=True)
    return downloads.teaching(stored, selection, body.format, body.layout())


@router.get("/visits")
def list_visited_clips(request: HttpRequest) -> Any:
    """The live clips that your browser refreshes: each `clip`, with its `title`, `url`, `interval`, `status` and when it was `checked`."""
    return visits.listed(access.account(request))


@router.post("/visits/awaited", response=bool)
def is_visit_awaited(request: HttpRequest, body: Address) -> Any:
    """Whether one of those is of this address."""
    return bool(visits.awaiting(access.account(request), body.url))


@router.post("/visits")
def refresh_by_visit(request: HttpRequest, body: SentPage) -> Any:
    """Refreshes those of this page from it, and gives the clips that have `changed`."""
    return {"changed": sorted(visits.refresh(access.account(request), body.parsed(), body.loaded()))}
