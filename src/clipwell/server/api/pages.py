"""Recommending, and working on a page before it is a clip."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status

from clipwell.dom.metadata import without_password
from clipwell.page import Selection
from clipwell.page.walls import describe_wall
from clipwell.server import access, csp
from clipwell.server.api.schemas import Marked, PageExport, PageIn, PageOut, RecommendationOut
from clipwell.server.clips import downloads, learning, pages, rendering, selections
from clipwell.server.clips.models import StoredPage

router = Router(tags=["Picking"])


def selection_on(stored: StoredPage, body: Marked) -> Selection:
    selection = selections.chosen(stored.owner, pages.parsed(stored), body.keep, body.drop, corrected=body.corrected)
    return replace(selection, width=body.width, assets=pages.Assets(stored))


@router.post("/recommendations", response=RecommendationOut)
def recommend(request: HttpRequest, body: PageIn) -> Any:
    """The page is not stored."""
    return selections.recommendation(access.account(request), pages.obtain(body.url, body.html, body.render).page)


@router.post("/pages", response={201: PageOut})
def store_page(request: HttpRequest, body: PageIn) -> Any:
    """It is kept for a day, or for as long as a clip needs it."""
    page, rendered, _ = pages.obtain(body.url, body.html, body.render)
    stored = pages.store(me := access.account(request), page, rendered=rendered)
    return Status(
        201,
        vars(stored)
        | {
            "url": stored.url and without_password(stored.url),
            "warning": describe_wall(page),
            "recommendation": selections.recommendation(me, page),
        },
    )


@router.post("/pages/{uuid:page_id}/preview")
def preview(request: HttpRequest, page_id: UUID, body: Marked) -> HttpResponse:
    """HTML whose images are on this server."""
    stored = access.page(request, page_id)
    selection = selection_on(stored, body)
    response = csp.foreign(rendering.preview(stored, selection))
    if not stored.captured:
        response.headers["Clipwell-Missing-Stylesheets"] = len(pages.missing_stylesheets(selection))
    return response


@router.post("/pages/{uuid:page_id}/export")
def export_selection(request: HttpRequest, page_id: UUID, body: PageExport) -> HttpResponse:
    """A file, with no clip saved. The selection teaches all the same."""
    stored = access.page(request, page_id)
    selection = selection_on(stored, body)
    pages.refuse_empty(selection)
    title = access.clip(request, body.clip).title if body.clip else ""
    return downloads.teaching(stored, selection, body.format, body.layout(), title)


@router.get("/learned")
def list_learned_sites(request: HttpRequest) -> Any:
    """Each `site`, with its number of `lessons` and `corrections`, and the time of the `latest`."""
    return learning.sites_of(access.account(request))


@router.delete("/learned/{site}", response={204: None})
def forget_site(request: HttpRequest, site: str) -> Any:
    """Your clips of the site stay, but no longer teach."""
    learning.forget(access.account(request), site)
    return Status(204, None)
