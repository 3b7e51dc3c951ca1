"""Opening a page, and the picker."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from clipwell.dom import MAX_BYTES
from clipwell.errors import ClipwellError
from clipwell.server import access, policies
from clipwell.server.clips import library, pages, picking, showing
from clipwell.server.clips.views.library import import_files
from clipwell.server.errors import sentence
from clipwell.server.forms import number


def new(request: HttpRequest) -> HttpResponse:
    """A link may fill the form in, but only the user sends it."""
    url, file, problem = request.POST.get("url") or request.GET.get("url", ""), request.FILES.get("files"), ""
    if file and (file.name or "").lower().endswith((".clip", ".zip")):
        return import_files(request)
    if request.method == "POST":
        try:
            page, rendered = pages.obtain(
                url, file.read(MAX_BYTES + 1) if file else None, "render" in request.POST or None
            )
            stored = pages.store(access.account(request), page, rendered=rendered)
        except ClipwellError as error:
            problem = sentence(error)
        else:
            if page.needs_scripts and file:
                messages.info(request, "This saved page is empty without its scripts. Try its address instead.")
            return redirect("picker", stored.pk)
    return render(request, "new.html", {"url": url, "problem": problem}, status=422 if problem else 200)


def picker(request: HttpRequest, page_id: UUID) -> HttpResponse:
    stored, me = access.page(request, page_id), access.account(request)
    page, editing = (
        pages.parsed(stored),
        access.clips(request).filter(page=stored, pk=number(request.GET.get("clip"))).first(),
    )
    found = picking.recommendation(me, page)
    start = picking.described(pages.selection_of(editing)) if editing else found
    context = {
        "page": stored,
        "title": editing.title if editing else pages.storable(page.title),
        "editing": editing,
        "found": found,
        "earlier": None if editing else library.earlier(me, stored.address).first(),
        "state": {"page": stored.pk, "clip": editing and editing.pk, "start": start["nodes"], "recommendation": found},
    }
    return render(request, "picker.html", context)


def page_view(request: HttpRequest, page_id: UUID) -> HttpResponse:
    stored = access.page(request, page_id)
    return policies.foreign(showing.whole_page(stored), assets=request.build_absolute_uri(showing.assets_path(stored)))


def asset(request: HttpRequest, page_id: UUID) -> HttpResponse:
    found = showing.asset(access.page(request, page_id), request.GET.get("url", ""))
    response = policies.foreign(found.data, found.media_type)
    response.headers["Cache-Control"] = "private, max-age=86400"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
