"""Pages that were captured in a browser, which the server may not be able to see."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from clipwell import export
from clipwell.page import Asset
from clipwell.server import access
from clipwell.server.api.schemas import MarkedPage, Options, SentPage
from clipwell.server.clips import downloads, pages
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live import visits

router = Router(tags=["Captured pages"])


class CaptureExport(MarkedPage, Options):
    pass


class Address(Schema):
    url: str


class MoveIn(Schema):
    login: int = Field(description="One of your logins for the clip's site.")


class MoveOut(Schema):
    moved: bool
    reason: str = Field(description="Why your browser still refreshes it.")


@router.post("/captures/preview")
def preview_capture(request: HttpRequest, body: MarkedPage) -> Any:
    """Returns a selection's `html`, in which images keep their own URLs. Nothing is stored."""
    return {"html": export.html(body.selection(access.account(request)), place=lambda _, url: url)}


@router.post("/captures/wanted", response=list[str])
def list_wanted_assets(request: HttpRequest, body: MarkedPage) -> Any:
    """Lists the URLs of the images, styles and fonts that a selection lacks. Nothing is stored.

    With no `keep` or `fields`, it lists those that a refresh by a visit to this page would lack.
    """
    me = access.account(request)
    if body.keep is None and body.fields is None:
        page = body.parse_page()
        selections = visits.find_changed_selections(me, page, body.decode_assets())
    else:
        selections = [body.selection(me)]
    urls: list[str] = []
    for selection in selections:
        urls += export.gather(selection, _refuse_to_load, styles=True).missing
    return list(dict.fromkeys(urls))


def _refuse_to_load(_url: str) -> Asset:
    """Fail to load any asset, so that `gather` reports each one that it wants as missing."""
    raise OSError


@router.post("/captures/export")
def export_capture(request: HttpRequest, body: CaptureExport) -> HttpResponse:
    """Exports a selection as a file, without saving a clip. The page is stored, since the selection teaches."""
    selection = body.selection(access.account(request))
    pages.require_content(selection)
    stored = pages.store(access.account(request), selection.page, selection.assets, Provenance(captured=True))
    return downloads.download_and_teach(stored, selection, body.format, body.layout())


@router.get("/visits")
def list_visited_clips(request: HttpRequest) -> Any:
    """Lists the live clips that your browser refreshes.

    Each has its `clip`, `title`, `url`, `site`, `interval` and `status`, and when it was `checked`.
    """
    return visits.list_clips(access.account(request))


@router.get("/visits/signed-out")
def list_signed_out_clips(request: HttpRequest) -> Any:
    """Lists the live clips that wait for you to sign in to their sites, with the fields of `/visits`."""
    return visits.list_signed_out_clips(access.account(request))


@router.post("/clips/{int:clip_id}/move-to-server", response=MoveOut)
def move_to_server(request: HttpRequest, clip_id: int, body: MoveIn) -> Any:
    """Lets the server check a clip that your browser refreshes, if it finds the same words with one of your logins."""
    reason = visits.move_to_server(access.clip(request, clip_id), access.site_login(request, body.login))
    return {"moved": not reason, "reason": reason}


@router.post("/visits/awaited", response=bool)
def is_visit_awaited(request: HttpRequest, body: Address) -> Any:
    """Returns whether your browser refreshes any live clip of this URL."""
    return bool(visits.clips_of_url(access.account(request), body.url))


@router.post("/visits")
def refresh_by_visit(request: HttpRequest, body: SentPage) -> Any:
    """Refreshes your browser's live clips of a page from the copy that you send, and lists those that `changed`."""
    return {"changed": sorted(visits.refresh(access.account(request), body.parse_page(), body.decode_assets()))}
