"""The library, and one clip."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.export import Layout
from clipwell.server import access, csp
from clipwell.server.clips import downloads, library, pages, rendering
from clipwell.server.errors import post_only, redirect_back
from clipwell.server.forms.base import page_number
from clipwell.server.forms.clips import ClipsActionForm, SearchForm
from clipwell.server.live import service, tiles

PER_PAGE = 30
MAX_QUERY = 1000


def library_page(request: HttpRequest, *, is_deleted: bool = False) -> HttpResponse:
    """Show one page of the clips that match a search: in the library, or among the deleted ones."""
    search = SearchForm(request.GET).valid_data()
    query = search.get("q", "")[:MAX_QUERY]
    tag = search.get("tag", "")
    page = page_number(request)
    matches = library.find(access.clips(request, deleted=is_deleted), query, tag)
    clips = library.load_slice(matches, (page - 1) * PER_PAGE, PER_PAGE + 1)  # one more shows if there is a next page
    context = {
        "clips": clips[:PER_PAGE],
        "query": query,
        "tag": tag,
        "tags": library.tags_of(access.account(request)),
        "newer": page - 1,
        "older": page + 1 if len(clips) > PER_PAGE else None,
        "samples": settings.DEMO and settings.DEMO.samples,
        "now": timezone.now(),
        "undo": request.session.pop("undo", None),
    }
    return render(request, "deleted.html" if is_deleted else "library.html", context)


def deleted_page(request: HttpRequest) -> HttpResponse:
    return library_page(request, is_deleted=True)


@post_only(otherwise="library")
def act_on_many(request: HttpRequest) -> HttpResponse:
    """Delete, restore or export the ticked clips, or erase the deleted ones."""
    data = ClipsActionForm(request.POST).require_valid()
    action = data["action"]
    ids = data["clips"]
    if action == "erase-all":
        # Only those that the person saw. Another may have been deleted by mistake since the page was shown.
        library.erase(access.clips(request, deleted=True).filter(deleted__lte=data["shown"] or timezone.now()))
        return redirect_back(request)
    if not ids:
        raise InputError("tick some clips first")
    if action == "delete":
        library.delete(access.clips(request).filter(pk__in=ids))
        request.session["undo"] = ids
        return redirect("library") if "/clips/" in request.headers.get("Referer", "") else redirect_back(request)
    if action == "restore":
        count = library.restore(access.clips(request, deleted=True).filter(pk__in=ids))
        messages.success(request, f"Restored {count} clip{pluralize(count)}.")
        return redirect_back(request)
    return downloads.download(downloads.chapters_of(access.clips(request), ids), action, Layout())


def clip_page(request: HttpRequest, clip_id: int) -> HttpResponse:
    clip = access.clip(request, clip_id)
    context = {
        "clip": clip,
        "tags": ", ".join(tag.name for tag in clip.tags.all()),
        "address": clip.address,
        "page": pages.latest_page(clip),
        "can_refresh": service.can_refresh(clip),
        "state": service.state_of(clip.live) if hasattr(clip, "live") else None,
        "has_fields": bool(pages.field_names(clip)),
        "is_empty": pages.is_empty_now(clip),
    }
    return render(request, "clip.html", context)


def clip_view(request: HttpRequest, clip_id: int) -> HttpResponse:
    """Return a clip's content, for the frame on its page."""
    clip = access.clip(request, clip_id)
    html = tiles.render_for_owner(clip, "table") if pages.field_names(clip) else rendering.render_clip(clip)
    assets_url = request.build_absolute_uri(rendering.assets_path(pages.latest_page(clip)))
    return csp.sandboxed_response(html, assets=assets_url)
