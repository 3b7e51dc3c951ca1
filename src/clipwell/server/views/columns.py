"""Picking columns."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from clipwell.dom import Marks
from clipwell.extract.drafts import carry_over, choose_examples
from clipwell.page import Selection
from clipwell.page.walls import describe_wall
from clipwell.server import access
from clipwell.server.clips import pages
from clipwell.server.forms.clips import EditedClipForm
from clipwell.server.live import service
from clipwell.server.text import storable
from clipwell.server.views.steps import page_url


def columns_page(request: HttpRequest, page_id: UUID) -> HttpResponse:
    """Show the table beside a stored page. With `?clip=`, it changes that clip's columns, or repairs them."""
    stored = access.page(request, page_id)
    page = pages.parse_stored(stored)
    clip_id = EditedClipForm(request.GET).valid_data().get("clip")
    clip = access.clip(request, clip_id) if clip_id else None
    if stored.failed_step is not None:
        return redirect(page_url("steps", stored, clip))
    live = getattr(clip, "live", None)
    is_repair = service.is_for_repair(clip, stored)

    examples = None
    if clip:
        latest_page, selection = pages.latest_page_and_selection(clip)
        if not is_repair and latest_page != stored:  # it has been checked since the link was made
            current_page_id = (live and live.latest_page_id) or latest_page.pk
            return redirect(f"{reverse('columns', args=[current_page_id])}?clip={clip.pk}")
        blank = Selection(page, Marks(frozenset()), clip.width, pages.Assets(stored))
        fields = carry_over(selection, blank) if is_repair else selection.fields
        examples = fields and choose_examples(blank, fields)

    context = {
        "page": stored,
        "title": clip.title if clip else storable(page.short_title),
        "editing": clip,
        "has_fields": examples is not None,
        "is_repair": is_repair,
        "is_converted": bool(page.converted_from),
        "warning": describe_wall(page),
        "state": {
            "page": stored.pk,
            "clip": clip and clip.pk,
            "is_live": bool(live),
            "start": examples and examples.as_nodes(),
        },
    }
    return render(request, "columns.html", context)
