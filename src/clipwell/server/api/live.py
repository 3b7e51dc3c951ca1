"""Live clips and alerts in the API."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from ninja import Field, Router, Schema, Status

from clipwell.changes.rules import Direction
from clipwell.pipeline.watch_check import Status as CheckStatus
from clipwell.server import access
from clipwell.server.api.pages import selection_on
from clipwell.server.api.schemas import Marked, Nodes
from clipwell.server.links import public_url
from clipwell.server.live import alerts, delivery, service, sharing, versions
from clipwell.track.intent import Follow

router = Router(tags=["Live clips"])


class LiveIn(Schema):
    url: str | None = Field(None, description="For a page that has moved. A new address is checked at once.")
    interval: int | None = Field(None, description="The seconds between checks. Null stops checking.")
    method: Literal["auto", "awtm", "edtm"] = "auto"
    follow: Follow = Field("auto", description="Whether a pick in a list means that item, or its position.")
    render: bool = False
    by_browser: bool = Field(False, description="Whether your browser refreshes it, when you visit its page.")
    on_change: bool = False
    on_reorder: bool = False
    phrase: str = Field("", description="An alert when it appears or vanishes, as whole words.")
    threshold: float | None = Field(None, description="An alert when the clip's number crosses it.")
    threshold_direction: Direction = Field("either", description="Which crossings count.")
    drop_percent: float | None = Field(None, description="An alert when its number is this far below its peak.")
    ignore: list[str] = Field(
        [], description="A line with one of these phrases is no change. A * is any word or number."
    )


class LiveOut(LiveIn):
    status: CheckStatus
    reason: str
    follows: str = Field(description='In words, such as "the first item" or "the row named CHF".')
    is_damped: bool = Field(description="Whether alerts are held back, since the page keeps alternating.")
    is_withheld: bool = Field(description="Whether others see an earlier version, since a dropped part may be back.")
    checked: datetime | None
    last_changed: datetime
    due: datetime | None
    version: int
    latest_page: UUID | None = Field(description="The stored page on which it was not found.")
    guess: Nodes | None


class Refreshed(LiveOut):
    changed: bool


class Repair(Marked):
    page: UUID


class VersionOut(Schema):
    id: int
    created: datetime
    text: str
    number: float | None
    picked: bool
    confidence: float


class ReceiverIn(Schema):
    url: str = Field(description="An apprise address.")


class ReceiverOut(Schema):
    id: int
    label: str
    problem: str


class AlertOut(Schema):
    id: int
    clip: int = Field(alias="clip_id")
    title: str
    body: str
    created: datetime


@router.post("/clips/{int:clip_id}/refresh", response=Refreshed)
def refresh(request: HttpRequest, clip_id: int) -> Any:
    """Checks a clip's page now. Unless the status is `found`, the clip keeps its last good version."""
    live = service.live_of(access.clip(request, clip_id))
    changed = service.check_now(live)
    return service.state_of(live) | {"changed": changed}


@router.get("/clips/{int:clip_id}/live", response=LiveOut)
def read_state(request: HttpRequest, clip_id: int) -> Any:
    """Returns a live clip's settings, and how its last check went."""
    return service.state_of(service.live_of(access.clip(request, clip_id)))


@router.patch("/clips/{int:clip_id}/live", response=LiveOut)
def configure(request: HttpRequest, clip_id: int, body: LiveIn) -> Any:
    """Changes the schedule and alert settings that you give, and leaves the others."""
    return service.state_of(service.apply_settings(access.clip(request, clip_id), body.dict(exclude_unset=True)))


@router.post("/clips/{int:clip_id}/repair", response=LiveOut)
def repair(request: HttpRequest, clip_id: int, body: Repair) -> Any:
    """Replaces a live clip's selection with one on a stored page, such as its `latest_page`."""
    clip = access.clip(request, clip_id)
    stored = access.page(request, body.page)
    return service.state_of(service.reselect(clip, stored, selection_on(stored, body)))


@router.get("/clips/{int:clip_id}/versions", response=list[VersionOut])
def list_versions(request: HttpRequest, clip_id: int) -> Any:
    """Lists a live clip's versions, newest first."""
    return versions.newest_first(access.clip(request, clip_id)).defer("snapshot")


@router.get("/clips/{int:clip_id}/versions/{int:version_id}/diff")
def read_difference(request: HttpRequest, clip_id: int, version_id: int) -> Any:
    """Compares a version with the one before. It returns lines of pieces, each marked `same`, `del` or `ins`."""
    history = versions.newest_first(access.clip(request, clip_id))
    new = get_object_or_404(history, pk=version_id)
    old = history.filter(pk__lt=version_id).first()
    return [list(map(list, line)) for line in versions.change_between(old, new).lines]


@router.post("/clips/{int:clip_id}/versions/{int:version_id}/approve", response=LiveOut)
def approve_version(request: HttpRequest, clip_id: int, version_id: int) -> Any:
    """Lets others see a version that was withheld from them."""
    live = service.live_of(access.clip(request, clip_id))
    sharing.approve(live.clip, get_object_or_404(live.clip.versions, pk=version_id).pk)
    return service.state_of(live)


@router.get("/alerts", response=list[AlertOut])
def list_alerts(request: HttpRequest) -> Any:
    """Lists your latest 100 alerts, newest first."""
    return alerts.alerts_of(access.account(request))


@router.get("/feed")
def read_feed_address(request: HttpRequest) -> Any:
    """Returns the private `url` of the Atom feed of your alerts."""
    return {"url": public_url(request, reverse("feed", args=[alerts.feed_key(access.account(request))]))}


@router.delete("/feed", response={204: None})
def revoke_feed_address(request: HttpRequest) -> Any:
    """Gives your feed a new URL, so that the old one no longer works."""
    alerts.replace_feed_key(access.account(request))
    return Status(204, None)


@router.get("/receivers", response=list[ReceiverOut])
def list_receivers(request: HttpRequest) -> Any:
    """Lists the receivers that your alerts are sent to, each with the `problem` of its last delivery, if any."""
    return access.account(request).receivers.order_by("id")


@router.post("/receivers", response={201: ReceiverOut})
def add_receiver(request: HttpRequest, body: ReceiverIn) -> Any:
    """Adds a receiver, to which all your alerts are sent from now on."""
    return Status(201, delivery.add_receiver(access.account(request), body.url))


@router.post("/receivers/{int:receiver_id}/test", response={204: None})
def try_receiver(request: HttpRequest, receiver_id: int) -> Any:
    """Sends a test message to a receiver."""
    delivery.try_receiver(access.receiver(request, receiver_id))
    return Status(204, None)


@router.delete("/receivers/{int:receiver_id}", response={204: None})
def delete_receiver(request: HttpRequest, receiver_id: int) -> Any:
    """Deletes a receiver, so that no more alerts are sent to it."""
    access.receiver(request, receiver_id).delete()
    return Status(204, None)
