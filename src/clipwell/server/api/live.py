"""Live clips and alerts in the API."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.http import content_disposition_header
from ninja import Field, Router, Schema, Status

from clipwell.changes.rules import Direction
from clipwell.export.names import safe_file_name
from clipwell.export.tables import TABLE_FORMATS
from clipwell.extract.product_tracker import ProductField
from clipwell.pipeline.watch_check import Status as CheckStatus
from clipwell.server import access, csp
from clipwell.server.api.pages import selection_on
from clipwell.server.api.schemas import ClipOut, Marked, Nodes
from clipwell.server.clips import loading, pages
from clipwell.server.links import public_url
from clipwell.server.live import alert_choices, alerts, delivery, products, publishing, service, sharing, versions
from clipwell.server.live.alert_choices import Choice
from clipwell.server.live.models import Live
from clipwell.track.intent import Follow

router = Router(tags=["Live clips"])


class LiveIn(Schema):
    url: str | None = Field(None, description="For a page that has moved. A new address is checked at once.")
    interval: int | None = Field(None, description="The seconds between checks. Null stops checking.")
    check_days: list[int] = Field([], description="The only days to check on, from 0 for Monday. Empty is every day.")
    check_from: str = Field("", description='The time of day from which it is checked, as in "09:00".')
    check_until: str = Field("", description="The time of day until which it is checked. It may be past midnight.")
    digest_time: str = Field("", description="The time of day until which its alerts are gathered into one message.")
    time_zone: str = Field("UTC", description='That of those days and times, as in "Europe/Berlin".')
    method: Literal["auto", "awtm", "edtm", "product"] = "auto"
    follow: Follow = Field("auto", description="Whether a pick in a list means that item, or its position.")
    render: bool = False
    language: str | None = Field(None, description="The `Accept-Language` that its page is asked for in.")
    login: int | None = Field(None, description="One of your logins for its site. With null it is fetched as a guest.")
    by_browser: bool = Field(False, description="Whether your browser refreshes it, when you visit its page.")
    on_change: bool = False
    on_reorder: bool = False
    phrase: str = Field("", description="An alert when it appears or vanishes, as whole words.")
    threshold: float | None = Field(None, description="An alert when the clip's number crosses it.")
    threshold_direction: Direction = Field("either", description="Which crossings count.")
    drop_percent: float | None = Field(None, description="An alert when its number is this far below its peak.")
    on_stock: bool = Field(False, description="An alert when it is in stock again.")
    on_new_item: bool = Field(False, description="An alert when its list has an item that it has not had before.")
    on_item_change: bool = Field(False, description="An alert when a value of a known item changes.")
    changed_field: str = Field("", description="The only column whose changes count.")
    item_words: str = Field("", description='Count only the items with one of these phrases, as in "data, -senior".')
    item_field: str = Field("", description="Count only the items whose number in this column is within the limits.")
    item_min: float | None = None
    item_max: float | None = None
    ignore: list[str] = Field(
        [], description="A line with one of these phrases is no change. A * is any word or number."
    )


class LiveOut(LiveIn):
    status: CheckStatus
    reason: str
    steps: list[str] = Field(description="What is done on its page before each check, in words.")
    awaits_sign_in: bool = Field(description="Whether it is `blocked` until you sign in to its site again.")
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


class AlertChoiceIn(Schema):
    alert: Choice | None = Field(None, description="One of `alert_choices`, in place of its alerts.")
    value: str = Field("", description="The threshold as the page writes its numbers, the percentage, or the phrase.")


class WatchStarted(LiveOut):
    alerts: list[str] = Field(description="Those that are on, in words.")
    alert_choices: list[Choice] = Field(description="Those that suit what was picked.")


class ProductIn(Schema):
    url: str
    watch: ProductField
    render: bool | None = None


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


@router.post("/clips/{int:clip_id}/watch", response=WatchStarted)
def watch(request: HttpRequest, clip_id: int, body: AlertChoiceIn | None = None) -> Any:
    """Checks a clip every hour from now on, unless it has a schedule, and turns on the alerts that suit it."""
    clip = access.clip(request, clip_id)
    snapshot = versions.snapshot_of(versions.latest_of(service.live_of(clip).clip))
    if body and body.alert:
        service.configure(clip, alert_choices.build_settings(snapshot, body.alert, body.value))
    service.start_watching(clip)
    return service.state_of(clip.live) | {
        "alerts": alert_choices.describe_alerts(clip.live, snapshot.language),
        "alert_choices": alert_choices.list_choices(snapshot),
    }


@router.post("/products", response={201: ClipOut})
def watch_product(request: HttpRequest, body: ProductIn) -> Any:
    """Watches a product's price, or for it to be back in stock, with no picking."""
    me = access.account(request)
    opened = loading.open_page(me, body.url, render=body.render)
    stored = pages.store(me, opened.page, None, opened.provenance)
    return Status(201, products.watch_product(stored, opened.page, body.watch))


@router.get("/clips/{int:clip_id}/values")
def read_values(request: HttpRequest, clip_id: int) -> Any:
    """Returns a watch's `status`, `text`, `number`, `unit`, and its named `values` or `rows`.

    Unless the status is `found`, those are null, and `last_good` has them.
    """
    with service.viewing(access.clip(request, clip_id)) as live:
        return publishing.present_values(live)


@router.get("/clips/{int:clip_id}/history.csv")
def download_history(request: HttpRequest, clip_id: int) -> HttpResponse:
    """Returns the time, text and number of each of a watch's versions, and its named values, as CSV."""
    clip = access.clip(request, clip_id)
    with service.viewing(clip):
        table = publishing.history_table(clip)
    table_format = TABLE_FORMATS["csv"]
    response = csp.sandboxed_response(table_format.write(*table), table_format.media_type)
    name = f"{safe_file_name(clip.title)} history{table_format.suffix}"
    response.headers["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@router.get("/clips/{int:clip_id}/addresses")
def read_private_addresses(request: HttpRequest, clip_id: int) -> Any:
    """Returns the private URLs of a watch's Atom `feed` and of its `values`. They need no login."""
    return private_addresses(request, service.live_of(access.clip(request, clip_id)))


@router.delete("/clips/{int:clip_id}/addresses", response={204: None})
def revoke_private_addresses(request: HttpRequest, clip_id: int) -> Any:
    """Gives a watch new private URLs, so that the old ones no longer work."""
    publishing.revoke_key(service.live_of(access.clip(request, clip_id)))
    return Status(204, None)


def private_addresses(request: HttpRequest, live: Live) -> dict[str, str]:
    key = publishing.key_of(live)
    return {name: public_url(request, reverse(f"watch-{name}", args=[key])) for name in ("feed", "values")}


@router.get("/clips/{int:clip_id}/live", response=LiveOut)
def read_state(request: HttpRequest, clip_id: int) -> Any:
    """Returns a live clip's settings, and how its last check went."""
    with service.viewing(access.clip(request, clip_id)) as live:
        return service.state_of(live)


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
