"""Recommending, and working on a page before it is a clip."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status

from clipwell.page import Selection
from clipwell.page.walls import describe_wall
from clipwell.server import access, csp
from clipwell.server.api.schemas import Marked, PageExport, PageIn, PageOut, RecommendationOut
from clipwell.server.clips import downloads, learning, pages, recording, rendering, selections
from clipwell.server.clips.models import StoredPage

router = Router(tags=["Picking"])


def selection_on(stored: StoredPage, body: Marked) -> Selection:
    """Return the selection that a request's marks give on a stored page."""
    selection = selections.build_selection(
        stored.owner, pages.parse_stored(stored), body.keep, body.drop, body.fields, corrected=body.corrected
    )
    return replace(selection, width=body.width, assets=pages.Assets(stored))


@router.post("/recommendations", response=RecommendationOut)
def recommend(request: HttpRequest, body: PageIn) -> Any:
    """Recommends what to keep of a page. The page is not stored."""
    me = access.account(request)
    return selections.describe_recommendation(me, body.open_page(me).page)


@router.post("/pages", response={201: PageOut})
def store_page(request: HttpRequest, body: PageIn) -> Any:
    """Stores a page to pick from, and recommends what to keep. It is kept for a day, or while a clip needs it."""
    me = access.account(request)
    opened = body.open_page(me)
    return Status(201, describe_page(pages.store(me, opened.page, None, opened.provenance)))


def describe_page(stored: StoredPage) -> dict[str, Any]:
    page = pages.parse_stored(stored)  # the cached one, so that the picker finds it analysed
    return {
        "id": stored.pk,
        "url": stored.url,
        "rendered": stored.rendered,
        "login": stored.login_id,
        "steps": [step.describe() for step in recording.steps_of(stored)],
        "failed_step": stored.failed_step,
        "warning": stored.failure or describe_wall(page),
        "recommendation": selections.describe_recommendation(stored.owner, page),
    }


@router.post("/pages/{uuid:page_id}/preview")
def preview(request: HttpRequest, page_id: UUID, body: Marked) -> HttpResponse:
    """Returns a selection of a stored page as HTML, whose images are on this server."""
    stored = access.page(request, page_id)
    selection = selection_on(stored, body)
    response = csp.sandboxed_response(rendering.render_preview(stored, selection))
    if not stored.captured:
        response.headers["Clipwell-Missing-Stylesheets"] = len(selection.missing_stylesheets())
    return response


@router.post("/pages/{uuid:page_id}/export")
def export_selection(request: HttpRequest, page_id: UUID, body: PageExport) -> HttpResponse:
    """Exports a selection of a stored page as a file, without saving a clip. The selection teaches all the same."""
    stored = access.page(request, page_id)
    selection = selection_on(stored, body)
    pages.require_content(selection)
    title = access.clip(request, body.clip).title if body.clip else ""
    return downloads.download_and_teach(stored, selection, body.format, body.layout(), title)


@router.get("/learned")
def list_learned_sites(request: HttpRequest) -> Any:
    """Lists each `site` that you have taught, with its `lessons` and `corrections`, and the time of the `latest`."""
    return learning.count_by_site(learning.lessons_of(access.account(request)))


@router.delete("/learned/{site}", response={204: None})
def forget_site(request: HttpRequest, site: str) -> Any:
    """Forgets what you have taught for a site. Your clips of it stay, but no longer teach."""
    learning.forget(access.account(request), site)
    return Status(204, None)
