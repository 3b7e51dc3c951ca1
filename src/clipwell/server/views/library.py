"""The library, and one clip."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone

from clipwell.dom.metadata import without_password
from clipwell.errors import InputError
from clipwell.export import Layout
from clipwell.server import access, csp
from clipwell.server.clips import downloads, pages, rendering
from clipwell.server.clips import library as clips
from clipwell.server.errors import back, only_posted
from clipwell.server.forms.base import page_number
from clipwell.server.forms.clips import ClipsActionForm, SearchForm
from clipwell.server.live import service

PER_PAGE = 30
MAX_QUERY = 1000


def library(request: HttpRequest, *, is_deleted: bool = False) -> HttpResponse:
    asked = SearchForm(request.GET).valid_data()
    query = asked.get("q", "")[:MAX_QUERY]
    tag = asked.get("tag", "")
    page = page_number(request)
    found = clips.listed(
        clips.find(access.clips(request, deleted=is_deleted), query, tag), (page - 1) * PER_PAGE, PER_PAGE + 1
    )
    context = {
        "clips": found[:PER_PAGE],
        "query": query,
        "tag": tag,
        "tags": clips.tags_of(access.account(request)),
        "newer": page - 1,
        "older": page + 1 if len(found) > PER_PAGE else None,
        "samples": settings.DEMO and settings.DEMO.samples,
        "now": timezone.now(),
        "undo": request.session.pop("undo", None),
    }
    return render(request, "deleted.html" if is_deleted else "library.html", context)


def deleted(request: HttpRequest) -> HttpResponse:
    return library(request, is_deleted=True)


@only_posted(otherwise="library")
def act_on_many(request: HttpRequest) -> HttpResponse:
    sent = ClipsActionForm(request.POST).require_valid()
    action = sent["action"]
    ids = sent["clips"]
    if action == "erase-all":
        # Only those that the person saw. Another may have been deleted by mistake since the page was shown.
        clips.erase(access.clips(request, deleted=True).filter(deleted__lte=sent["shown"] or timezone.now()))
        return back(request)
    if not ids:
        raise InputError("tick some clips first")
    if action == "delete":
        clips.delete(access.clips(request).filter(pk__in=ids))
        request.session["undo"] = ids
        return redirect("library") if "/clips/" in request.headers.get("Referer", "") else back(request)
    if action == "restore":
        count = clips.restore(access.clips(request, deleted=True).filter(pk__in=ids))
        messages.success(request, f"Restored {count} clip{pluralize(count)}.")
        return back(request)
    return downloads.download(downloads.chapters_of(access.clips(request), ids), action, Layout())


def clip(request: HttpRequest, clip_id: int) -> HttpResponse:
    shown = access.clip(request, clip_id)
    context = {
        "clip": shown,
        "tags": ", ".join(tag.name for tag in shown.tags.all()),
        "address": without_password(shown.address),
        "page": pages.latest_page(shown),
        "can_refresh": service.can_refresh(shown),
        "state": service.state_of(shown.live) if hasattr(shown, "live") else None,
        "is_empty": pages.is_empty_now(shown),
    }
    return render(request, "clip.html", context)


def clip_view(request: HttpRequest, clip_id: int) -> HttpResponse:
    shown = access.clip(request, clip_id)
    return csp.foreign(
        rendering.clip(shown), assets=request.build_absolute_uri(rendering.assets_path(pages.latest_page(shown)))
    )
