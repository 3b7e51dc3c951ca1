"""Clips."""

from typing import Annotated, Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from ninja import Field, Query, Router, Status

from clipwell.errors import InputError
from clipwell.page.walls import find_obstacle
from clipwell.server import access
from clipwell.server.accounts.models import Account
from clipwell.server.api.pages import selection_on
from clipwell.server.api.schemas import (
    Changed,
    ClipChanges,
    ClipFilters,
    ClipIn,
    ClipOut,
    Clips,
    ClipsAction,
    ManyExport,
    Options,
    SavedClip,
    SiteCount,
)
from clipwell.server.clips import assets, downloads, highlighting, library, listing, pages
from clipwell.server.clips.models import Clip
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live import service

router = Router(tags=["Clips"])


class Listing(ClipFilters):
    deleted: bool = False
    limit: Annotated[int, Field(ge=1, le=500)] = 50
    offset: Annotated[int, Field(ge=0, le=10**9)] = 0


@router.get("/clips", response=Clips)
def list_clips(request: HttpRequest, query: Query[Listing]) -> Any:
    """Lists or searches your clips, newest first."""
    matches = listing.find(access.clips(request, deleted=query.deleted), query.filters())
    clips, total = listing.load_slice(matches, query.offset, query.limit)
    field_names = listing.load_field_names(clips)
    passages = highlighting.find_passages(clips, highlighting.Highlighter(query.q))
    for clip in clips:
        vars(clip).update(field_names=field_names[clip.pk], passage=passages.get(clip.pk))
    return {"items": clips, "count": total}


@router.post("/clips/actions", response=Changed)
def act_on_many(request: HttpRequest, body: ClipsAction) -> Any:
    """Tags, untags, deletes or restores the clips that you name, or all that match some filters."""
    clips = body.choose_from(access.clips(request, deleted=body.action == "restore"))
    if body.action == "tag":
        return {"count": library.add_tags(clips, body.tags)}
    if body.action == "untag":
        return {"count": library.remove_tags(clips, body.tags)}
    return {"count": library.delete(clips) if body.action == "delete" else library.restore(clips)}


@router.post("/clips", response={201: SavedClip}, exclude_defaults=True)
def add_clip(request: HttpRequest, body: ClipIn) -> Any:
    """Saves a clip from a URL, from HTML or from a stored page. The JSON of a marked page is a valid body.

    With no `keep`, the recommendation is saved, unless the URL gives a login or consent page or the like.
    """
    me = access.account(request)
    if body.page:
        stored = access.page(request, body.page)
        selection = selection_on(stored, body)
        obstacle = find_obstacle(selection)
        clip = library.add(stored, selection, body.details())
    else:
        clip, obstacle = _store_page_and_clip(me, body)
    assets.fetch_for_clip(clip)
    vars(clip)["warning"] = obstacle
    return Status(201, clip)


def _store_page_and_clip(account: Account, body: ClipIn) -> tuple[Clip, str | None]:
    """Clip the page that was sent, or else the one at the URL. Also return why it may not be the content."""
    opened = body.open_page(account) if body.html is None else None
    fetched_page = opened.page if opened else None
    provenance = opened.provenance if opened else Provenance(captured=body.captured)
    selection = body.selection(account, fetched_page)
    obstacle = find_obstacle(selection)  # it reads the text, which the transaction then need not wait for
    if obstacle and fetched_page and body.keep is None and body.fields is None:
        raise InputError(f"{obstacle}; to clip that all the same, give keep")
    with transaction.atomic():
        stored = pages.store(account, selection.page, selection.assets, provenance)
        return library.add(stored, selection, body.details()), obstacle


@router.get("/clips/{int:clip_id}", response=ClipOut)
def read_clip(request: HttpRequest, clip_id: int) -> Any:
    """Returns one of your clips. Export it to get its content."""
    return access.clip(request, clip_id)


@router.patch("/clips/{int:clip_id}", response=ClipOut)
def change_clip(request: HttpRequest, clip_id: int, body: ClipChanges) -> Any:
    """Changes the fields that you give, and leaves the others. `keep`, `drop` and `fields` together replace the selection."""
    clip = access.clip(request, clip_id)
    if body.keep is None and body.fields is None and not body.drop:
        return library.change(clip, body.details(), before=body.before.details())

    only_drops = body.keep is None and body.fields is None
    kept = {"keep": clip.keep, "fields": clip.fields} if only_drops else {}
    marks = body.model_copy(update=kept | {"width": body.width or clip.width})
    selection = selection_on(clip.page, marks)
    latest_selection = service.find_on_latest_page(clip, selection) if hasattr(clip, "live") else None
    library.change(clip, body.details(), selection, before=body.before.details())
    assets.fetch_for_clip(clip)
    if latest_selection:
        service.reselect(clip, pages.latest_page(clip), latest_selection)
        clip.refresh_from_db()
    return clip


@router.delete("/clips/{int:clip_id}", response={204: None})
def delete_clip(request: HttpRequest, clip_id: int) -> Any:
    """Deletes a clip. It can be restored for 30 days."""
    library.delete(access.clips(request).filter(pk=access.clip(request, clip_id).pk))
    return Status(204, None)


@router.post("/clips/{int:clip_id}/restore", response=ClipOut)
def restore_clip(request: HttpRequest, clip_id: int) -> Any:
    """Brings a deleted clip back into the library."""
    library.restore(access.clips(request, deleted=True).filter(pk=clip_id))
    return access.clip(request, clip_id)


@router.delete("/deleted", response={204: None})
def erase_deleted_clips(request: HttpRequest) -> Any:
    """Erases all your deleted clips for good."""
    library.erase(access.clips(request, deleted=True))
    return Status(204, None)


@router.get("/clips/{int:clip_id}/export")
def export_clip(request: HttpRequest, clip_id: int, options: Query[Options], original: bool = False) -> HttpResponse:
    """Exports a clip's latest version, or its `original`, as a file.

    The format `look` is HTML in the original look. `clip` is the marked page, which holds the whole page.
    """
    return downloads.download_clip(access.clip(request, clip_id), options.format, options.layout(), original=original)


@router.post("/clips/{int:clip_id}/pictures", response=ClipOut)
def retry_pictures(request: HttpRequest, clip_id: int) -> Any:
    """Tries again now to fetch a clip's `missing` pictures."""
    clip = access.clip(request, clip_id)
    assets.retry_missing(clip)
    return clip


@router.post("/exports")
def export_many(request: HttpRequest, body: ManyExport) -> HttpResponseBase:
    """Exports several clips as one file: in the order given, or all that match some filters, newest first."""
    clips = access.clips(request)
    chosen = body.choose_from(clips)
    ids = body.clips or list(chosen.values_list("pk", flat=True))
    return downloads.download_many(clips, ids, body.format, body.layout(), body.title)


@router.get("/sites", response=list[SiteCount])
def list_sites(request: HttpRequest) -> Any:
    """Lists the sites that you have clipped most, up to 500 of them."""
    return listing.count_sites(access.clips(request))


@router.get("/tags", response=list[str])
def list_tags(request: HttpRequest) -> Any:
    """Lists the tags of your clips."""
    return library.tags_of(access.account(request))
