"""Opening a page, and the picker."""

import re
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from clipwell.dom import MAX_BYTES, Marks
from clipwell.errors import ClipwellError
from clipwell.page.walls import describe_wall
from clipwell.server import access, csp
from clipwell.server.accounts.models import Account
from clipwell.server.clips import library, pages, rendering, selections
from clipwell.server.errors import sentence
from clipwell.server.forms.clips import EditedClipForm, OpenPageForm, SharedLinkForm
from clipwell.server.text import storable
from clipwell.server.views.imports import import_files


def opening_key(account: Account) -> str:
    return salted_hmac("bookmarklet", str(account.pk)).hexdigest()[:24]


def new(request: HttpRequest) -> HttpResponse:
    """Open a page in the picker, by its address or from a file."""
    form = OpenPageForm(request.POST, request.FILES) if request.method == "POST" else _form_for_link(request)
    if form.is_valid():
        file = form.cleaned_data["files"]
        if file and file.name.lower().endswith((".clip", ".zip")):
            return import_files(request)
        with form.catching_errors():
            html = file.read(MAX_BYTES + 1) if file else None
            page, rendered, _ = pages.obtain(form.cleaned_data["url"], html, form.cleaned_data["render"] or None)
            stored = pages.store(access.account(request), page, rendered=rendered)
            if page.needs_scripts and file:
                messages.info(request, "This saved page is empty without its scripts. Try its address instead.")
            return redirect("picker", stored.pk)
    return render(request, "new.html", {"form": form}, status=form.status)


def _form_for_link(request: HttpRequest) -> OpenPageForm:
    """Another site's link only fills the form in. The user's own bookmarklet, or a phone's share sheet, also sends it."""
    link = SharedLinkForm(request.GET).valid_data()
    in_text = re.search(r"https?://\S+", link.get("text", ""))
    url = link.get("url") or (in_text[0] if in_text else "")
    has_key = constant_time_compare(link.get("key", ""), opening_key(access.account(request)))
    is_own = has_key or request.headers.get("Sec-Fetch-Site") == "none"
    return OpenPageForm({"url": url}) if url and is_own else OpenPageForm(initial={"url": url})


def picker(request: HttpRequest, page_id: UUID) -> HttpResponse:
    """With a clip, it changes that clip's selection, or repairs it."""
    stored, me = access.page(request, page_id), access.account(request)
    page = pages.parsed(stored)
    clip_id = EditedClipForm(request.GET).valid_data().get("clip")
    editing = access.clip(request, clip_id) if clip_id else None
    found, live = selections.recommendation(me, page), getattr(editing, "live", None)
    start, is_repair = found["nodes"], live is not None and live.latest_page_id == stored.pk
    if is_repair and live:
        start = live.guess or Marks(frozenset()).as_nodes()
    elif editing:
        shown, selection = pages.latest(editing)
        if shown != stored:  # it has been checked since the link was made
            present = (live and live.latest_page_id) or shown.pk
            return redirect(f"{reverse('picker', args=[present])}?clip={editing.pk}")
        start = selection.marks.as_nodes()
    context = {
        "page": stored,
        "title": editing.title if editing else storable(page.title),
        "editing": editing,
        "repairing": is_repair and live,
        "found": found,
        "warning": describe_wall(page),
        "earlier": None if editing else library.earlier(me, stored.address).first(),
        "state": {
            "page": stored.pk,
            "clip": editing and editing.pk,
            "is_live": bool(live),
            "start": start,
            "recommendation": found,
        },
    }
    return render(request, "picker.html", context)


def page_view(request: HttpRequest, page_id: UUID) -> HttpResponse:
    stored = access.page(request, page_id)
    return csp.foreign(rendering.whole_page(stored), assets=request.build_absolute_uri(rendering.assets_path(stored)))


def asset(request: HttpRequest, page_id: UUID) -> HttpResponse:
    stored = access.page(request, page_id)
    try:
        found = rendering.asset(stored, request.GET.get("url", ""))
    except ClipwellError as error:  # a page may have hundreds that fail, and nobody reads this
        return HttpResponse(sentence(error), "text/plain; charset=utf-8", status=422)
    response = csp.foreign(found.data, found.media_type)
    response.headers["Cache-Control"] = "private, max-age=86400"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
