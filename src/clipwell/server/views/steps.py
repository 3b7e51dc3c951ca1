"""Using a page before picking: the screen on which steps are recorded, and on which a failed one is repaired."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from clipwell.fetch import Step
from clipwell.fetch.controls import control_at, options_of
from clipwell.page import Page
from clipwell.server import access
from clipwell.server.clips import pages, recording, site_logins
from clipwell.server.clips.models import Clip, SiteLogin, StoredPage
from clipwell.server.forms.clips import EditedClipForm
from clipwell.server.forms.steps import StepForm, StepsCommandForm
from clipwell.server.live import service, watch_logins
from clipwell.server.text import storable

FIELDS = "input, textarea, select, label, [contenteditable=true]"


def page_url(route: str, stored: StoredPage, clip: Clip | None) -> str:
    """Return the URL of one of a stored page's screens, for a new clip or for one that is being changed."""
    return reverse(route, args=[stored.pk]) + (f"?clip={clip.pk}" if clip else "")


def steps_page(request: HttpRequest, page_id: UUID) -> HttpResponse:
    """Show a stored page with its steps, or do one more. With `?clip=`, the steps are for that watch."""
    stored = access.page(request, page_id)
    clip_id = EditedClipForm(request.GET).valid_data().get("clip")
    clip = access.clip(request, clip_id) if clip_id else None
    if request.method == "POST":
        recorded = _run_command(request, stored, clip)
        if recorded.new_login:
            return _after_signing_in(request, recorded.page, recorded.new_login, clip)
        return redirect(page_url("steps", recorded.page, clip))

    page = pages.parse_stored(stored)
    context = {
        "page": stored,
        "title": clip.title if clip else storable(page.short_title),
        "editing": clip,
        "login": stored.login and site_logins.describe(stored.login),
        "wanted_login": None if stored.login else _describe_wanted_login(clip),
        "steps": [step.describe() for step in recording.steps_of(stored)],
        "has_screenshot": stored.assets.filter(url=recording.SCREENSHOT_URL).exists(),
        "screenshot_url": recording.SCREENSHOT_URL,
        "state": {"address": stored.address_key, "fields": _describe_fields(page)},
    }
    return render(request, "steps.html", context)


def _run_command(request: HttpRequest, stored: StoredPage, clip: Clip | None) -> recording.Recorded:
    if "begin" in request.POST:
        return recording.Recorded(service.open_for_steps(clip) if clip else recording.render_again(stored))
    if "as-guest" in request.POST:
        return recording.Recorded(
            recording.begin(stored.owner, stored.requested_url or stored.address, stored.language)
        )
    if (index := StepsCommandForm(request.POST).require_valid()["remove"]) is not None:
        return recording.remove_step(stored, index)
    data = StepForm(request.POST).require_valid()
    steps: list[Step] = [recording.make_step(stored, data["action"], data["node"], data["value"])]
    if data["action"] == "type" and data["then_submit"]:
        steps.append(recording.make_step(stored, "submit", data["node"]))
    return recording.add_steps(stored, steps, keep_failed=data["keep_failed"])


def _after_signing_in(request: HttpRequest, stored: StoredPage, login: SiteLogin, clip: Clip | None) -> HttpResponse:
    watch_logins.resume_watches(login)
    messages.success(
        request, f"You are signed in to {login.site}. The login is kept until you forget it under Account."
    )
    if clip is None:
        return redirect("steps", stored.pk)
    service.check_now(service.configure(clip, {"login": login.pk}))
    return redirect("live", clip.pk)


def _describe_wanted_login(clip: Clip | None) -> str | None:
    live = getattr(clip, "live", None)
    if not (live and live.awaits_sign_in):
        return None
    return site_logins.describe(live.login) if live.login else site_logins.site_key(live.url)


def _describe_fields(page: Page) -> dict[int, dict[str, Any]]:
    """Return what to ask the user for, by the node of each field, menu and label."""
    controls = {node: control_at(page, node) for node in page.tree.query(FIELDS)}
    return {
        node: {"kind": each.kind, "label": each.label, "options": list(options_of(page, each.node).items())}
        for node, each in controls.items()
        if each.kind in ("field", "password", "menu")
    }
