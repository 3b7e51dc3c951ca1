"""The list of watches in the API."""

from datetime import datetime
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from clipwell.pipeline.watch_check import Status as CheckStatus
from clipwell.server import access
from clipwell.server.live import bulk, copies, overview

router = Router(tags=["Live clips"])


class WatchQuery(Schema):
    q: str = Field("", max_length=1000, description="Words to search for.")
    tag: str = ""
    show: overview.Show = "all"
    sort: overview.Sort = Field("attention", description="`attention` puts broken ones first, then unseen changes.")
    offset: int = Field(0, ge=0, le=10**9)
    limit: int = Field(50, ge=1, le=200)


class LastChangeOut(Schema):
    removed: str = Field(description="The first line that it has lost, if any.")
    added: str = Field(description="The first line that it has gained, if any.")


class WatchOut(Schema):
    id: int = Field(description="That of its clip.")
    title: str
    url: str
    tags: list[str]
    status: CheckStatus
    reason: str
    value: str | None = Field(description="The start of its text. Null unless the status is `found`.")
    last_good_value: str
    last_changed: datetime
    change: LastChangeOut | None
    unseen_changes: int
    trend: list[float] = Field(description="Its latest numbers, oldest first.")
    checked: datetime | None
    is_late: bool = Field(description="Whether its check has been due for over half an hour.")
    interval: int | None
    by_browser: bool


class WatchList(Schema):
    items: list[WatchOut]
    count: int


class WatchAction(Schema):
    action: bulk.Action
    clips: list[Annotated[int, Field(ge=0, le=2**53)]] = Field(max_length=10_000)
    interval: int | None = Field(None, description="In seconds, for `interval`.")
    tag: str = Field("", description="For `tag` and `untag`.")
    digest_time: str = Field("", description='For `digest`, as in "08:00". Empty sends alerts at once.')
    time_zone: str = Field("", description='For `digest`, as in "Europe/Berlin".')


class AddressesIn(Schema):
    urls: list[str]


class PendingWatchOut(Schema):
    url: str
    problem: str = Field(description="Why no watch could be made. Empty while it waits.")


@router.post("/clips/{int:clip_id}/more", response=list[PendingWatchOut])
def watch_more_like(request: HttpRequest, clip_id: int, body: AddressesIn) -> Any:
    """Watches the same part of other pages, with this watch's settings. They are made in the background."""
    clip = access.clip(request, clip_id)
    copies.enqueue(clip, body.urls)
    return clip.pending_watches.order_by("id")


@router.get("/clips/{int:clip_id}/more", response=list[PendingWatchOut])
def list_pending_watches(request: HttpRequest, clip_id: int) -> Any:
    """Lists the addresses that wait to be watched like this one, and those that could not be."""
    return access.clip(request, clip_id).pending_watches.order_by("id")


@router.get("/watches", response=WatchList)
def list_watches(request: HttpRequest, options: Query[WatchQuery]) -> Any:
    """Lists your watches, each with its value, last change, trend and status."""
    lives = overview.find(access.clips(request), options.q, options.tag)
    ids = overview.list_ids(lives, options.sort)[options.show]
    return {"items": overview.summarize(ids[options.offset : options.offset + options.limit]), "count": len(ids)}


@router.post("/watches/actions")
def act_on_watches(request: HttpRequest, body: WatchAction) -> Any:
    """Does one thing to many watches, and returns the `count` of those that it applied to."""
    lives = overview.find(access.clips(request)).filter(pk__in=body.clips)
    return {"count": bulk.apply(lives, body.action, **body.dict(exclude={"action", "clips"}))}
