"""The library, and one clip."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.http import urlencode

from clipwell.errors import InputError
from clipwell.export import Layout
from clipwell.server import access, csp
from clipwell.server.clips import downloads, highlighting, library, listing, pages, rendering
from clipwell.server.clips.models import Clip, Thumbnail
from clipwell.server.errors import post_only, redirect_back
from clipwell.server.forms.base import page_number, refuse_unseen_matches
from clipwell.server.forms.clips import ClipsActionForm, SearchForm
from clipwell.server.live import service, tiles

PER_PAGE = 30
FAILURE_LABELS = {"unsure": "Unsure", "gone": "Gone", "blocked": "Blocked", "unreachable": "Unreachable"}


@dataclass(frozen=True)
class ListedClip:
    """A clip as the library shows it. The title and the passage are HTML, with the words of a search marked."""

    clip: Clip
    title: str
    passage: str
    failure: str
    """Why a live clip is out of date, in a word or two. Empty if it is not."""


def library_page(request: HttpRequest, *, is_deleted: bool = False) -> HttpResponse:
    """Show one page of the clips that match some filters: in the library, or among the deleted ones."""
    filters = SearchForm(request.GET).filters()
    page = page_number(request)
    last_id = Clip.objects.order_by("-id").values_list("pk", flat=True).first()
    start = (page - 1) * PER_PAGE
    clips, total = listing.load_slice(listing.find(access.clips(request, deleted=is_deleted), filters), start, PER_PAGE)
    last_page = max(1, (total + PER_PAGE - 1) // PER_PAGE)
    if page > last_page:  # its clips have been deleted, for example
        return redirect(f"{request.path}?{urlencode(filters.given() | {'page': last_page})}")
    context = {
        "clips": clips,
        "rows": _describe_clips(clips, filters.q),
        "filters": filters,
        "given_filters": filters.given(),
        "site_link": _link_without(filters, "site"),
        "tag_link": _link_without(filters, "tag"),
        "kinds": listing.KIND_LABELS,
        "query": filters.q,
        "total": total,
        "total_text": _format_count(total),
        "last_id": last_id,
        "page": page,
        "last_page": last_page,
        "newer": page - 1,
        "older": page + 1 if page < last_page else None,
        "samples": settings.DEMO and settings.DEMO.samples,
        "now": timezone.now(),
        "undo": request.session.pop("last_deletion", None),
    }
    return render(request, "deleted.html" if is_deleted else "library.html", context)


def _describe_clips(clips: list[Clip], query: str) -> list[ListedClip]:
    highlighter = highlighting.Highlighter(query)
    passages = highlighting.find_passages(clips, highlighter)
    return [
        ListedClip(
            clip,
            title=highlighter.mark(clip.title),
            passage=highlighter.mark(passages.get(clip.pk, clip.excerpt)),
            failure=FAILURE_LABELS.get(clip.live.status, "") if hasattr(clip, "live") else "",
        )
        for clip in clips
    ]


def _link_without(filters: listing.Filters, name: str) -> str:
    """Return a link that keeps the other filters, and ends where a new value of this one goes."""
    others = {key: value for key, value in filters.given().items() if key != name}
    return "?" + urlencode(others | {name: ""})


def _format_count(count: int) -> str:
    return f"{count:,} clip{pluralize(count)}"


def deleted_page(request: HttpRequest) -> HttpResponse:
    return library_page(request, is_deleted=True)


@post_only(otherwise="library")
def act_on_many(request: HttpRequest) -> Any:
    """Tag, delete, restore or export the ticked clips or all that match, or erase the deleted ones."""
    form = ClipsActionForm(request.POST)
    data = form.require_valid()
    action = data["action"]
    if action == "erase-all":
        # Only those that the person saw. Another may have been deleted by mistake since the page was shown.
        library.erase(access.clips(request, deleted=True).filter(deleted__lte=data["shown"] or timezone.now()))
    elif action in ("restore", "undo"):
        deleted = access.clips(request, deleted=True)
        chosen = deleted.filter(deleted=data["deleted"]) if action == "undo" else _choose_clips(deleted, form)
        messages.success(request, f"Restored {_format_count(library.restore(chosen))}.")
    elif action == "tag":
        count = library.add_tags(_choose_clips(access.clips(request), form), [data["tags"]])
        messages.success(request, f"Tagged {_format_count(count)}.")
    elif action == "untag":
        count = library.remove_tags(_choose_clips(access.clips(request), form), [data["tags"]])
        messages.success(request, f"Untagged {_format_count(count)}.")
    elif action == "delete":
        return _delete(request, _choose_clips(access.clips(request), form))
    else:
        return _export(request, form)
    return redirect_back(request)


def _choose_clips(clips: QuerySet[Clip], form: ClipsActionForm) -> QuerySet[Clip]:
    data = form.cleaned_data
    if data["matching"]:
        matches = listing.find(clips, form.filters()).filter(pk__lte=data["last_id"] or 0)
        refuse_unseen_matches(matches, data["total"])
        return matches
    if not data["clips"]:
        raise InputError("tick some clips first")
    return clips.filter(pk__in=data["clips"])


def _delete(request: HttpRequest, clips: QuerySet[Clip]) -> HttpResponse:
    now = timezone.now()
    request.session["last_deletion"] = {"clips": _format_count(library.delete(clips, now)), "time": now.isoformat()}
    return redirect("library") if "/clips/" in request.headers.get("Referer", "") else redirect_back(request)


def _export(request: HttpRequest, form: ClipsActionForm) -> HttpResponseBase:
    data = form.cleaned_data
    clips = access.clips(request)
    chosen = _choose_clips(clips, form)
    ids = list(chosen.values_list("pk", flat=True)) if data["matching"] else data["clips"]
    return downloads.download_many(clips, ids, data["action"], Layout())


def thumbnail(request: HttpRequest, clip_id: int) -> HttpResponse:
    found = access.row(request, Thumbnail.objects.filter(clip__owner=access.account(request)), pk=clip_id)
    response = csp.sandboxed_response(bytes(found.data), "image/webp")
    response.headers["Cache-Control"] = "private, max-age=2592000"  # the library's link to it changes when it does
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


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
