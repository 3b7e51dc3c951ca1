"""A live clip's page, the alerts, and their feed."""

from html import escape
from itertools import zip_longest
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed

from clipwell.changes.alerts import AlertState
from clipwell.changes.diff import suggest_ignore
from clipwell.dom.numbers import format_number
from clipwell.export.chapters import UNPRINTABLE
from clipwell.server import access
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Version
from clipwell.server.forms.base import page_number, posted
from clipwell.server.forms.live import CommandForm, ReceiverCommandForm, ReceiverForm, SettingsForm
from clipwell.server.links import public_url
from clipwell.server.live import alerts, delivery, service, sharing, versions
from clipwell.server.live.models import Feed, Live
from clipwell.server.text import storable

PER_PAGE, LINES = 20, 200
WIDTH, HEIGHT = 600, 120


def live(request: HttpRequest, clip_id: int) -> HttpResponse:
    """A live clip's settings and history."""
    clip = access.clip(request, clip_id)
    watch = service.live_of(clip)
    if request.method == "POST" and _run_command(request, watch):
        return redirect("live", clip_id)

    state = service.state_of(watch)
    snapshot = versions.snapshot_of(versions.latest_of(clip))
    form = SettingsForm(posted(request), state, snapshot.language)
    if form.is_valid():
        with form.catching_errors():
            service.apply_settings(clip, form.settings())
            messages.success(request, "Saved.")
            return redirect("live", clip_id)

    page = page_number(request)
    shown = list(versions.newest_first(clip)[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    baseline = AlertState.from_json(watch.alert_state).baseline.latest
    amount = snapshot.amount
    context = {
        "clip": clip,
        "state": state,
        "form": form,
        "latest_page": pages.latest_page(clip),
        "history": [_history_entry(old, new) for new, old in zip_longest(shown[:PER_PAGE], shown[1:])],
        "chart": _chart(clip, snapshot.language),
        "lacks_number": watch.rules.needs_number and amount is None,
        "units": baseline is not None
        and amount is not None
        and not amount.is_comparable_to(baseline)
        and (baseline.unit, amount.unit),
        "newer": page - 1,
        "older": page + 1 if len(shown) > PER_PAGE else None,
    }
    return render(request, "live.html", context, status=form.status)


def _run_command(request: HttpRequest, watch: Live) -> bool:
    """Do what a button asks for. Return False if the request is the settings form instead."""
    clip = watch.clip
    sent = CommandForm(request.POST).require_valid()
    if "refresh" in request.POST:
        # After a double click, it is the first request that has found the change.
        has_changed = service.check_now(watch) or 0 < (sent["refresh"] or 0) < service.state_of(watch)["version"]
        if watch.status == "found":
            messages.success(request, "It has changed." if has_changed else "It has not changed.")
    elif "start" in request.POST:
        service.start_watching(clip)
        messages.success(request, "It is live now, with the alerts that are set below.")
    elif "stop" in request.POST:
        service.configure(clip, {"interval": None})
        messages.success(request, "It is no longer checked. Its last good version is kept.")
    elif sent["approve"]:
        sharing.approve(clip, sent["approve"])
        if not service.state_of(watch)["is_withheld"]:
            messages.success(request, "Others can see this version now.")
        else:
            messages.error(request, "It has changed again meanwhile. Look at the newest version first.")
    elif sent["add_ignore"]:
        service.add_ignored(clip, sent["add_ignore"])
        messages.success(request, f"“{sent['add_ignore']}” is ignored from now on.")
    else:
        return False
    return True


def _history_entry(old: Version | None, new: Version) -> dict[str, Any]:
    """A version, its changed lines, and for each the phrase that would ignore such changes."""
    if old is None:
        return {"version": new, "is_original": True}
    lines = versions.change_between(old, new).lines[:LINES]
    has_more_lines = "\n" in new.text
    return {"version": new, "lines": [(line, has_more_lines and suggest_ignore(line)) for line in lines]}


def _chart(clip: Clip, language: str) -> dict[str, Any] | None:
    """A line of steps, since a value holds until the next."""
    points = [
        (time, value)
        for time, value in clip.versions.order_by("id").values_list("created", "number")
        if value is not None
    ]
    if len(points) < 2:
        return None
    (low, *_, high), start, end = sorted(value for _, value in points), points[0][0], points[-1][0]
    places = [
        (
            WIDTH * 0.97 * (time - start).total_seconds() / ((end - start).total_seconds() or 1),
            HEIGHT * (high - value) / (high - low or 1),
        )
        for time, value in points
    ]
    path = f"M0 {places[0][1]:.1f}" + "".join(f"H{x:.1f}V{y:.1f}" for x, y in places) + f"H{WIDTH}"
    return {
        "path": path,
        "low": format_number(low, language),
        "high": format_number(high, language),
        "start": start,
        "end": end,
    }


def alerts_page(request: HttpRequest) -> HttpResponse:
    me = access.account(request)
    if request.method == "POST" and _run_alerts_command(request):
        return redirect("alerts")
    form = ReceiverForm(posted(request))
    if form.is_valid():
        with form.catching_errors("url"):
            delivery.add_receiver(me, form.cleaned_data["url"])
            messages.success(request, "It is added. Send a test to see that alerts arrive.")
            return redirect("alerts")
    context = {
        "alerts": alerts.alerts_of(me),
        "receivers": me.receivers.order_by("id"),
        "feed": public_url(request, reverse("feed", args=[alerts.feed_key(me)])),
        "form": form,
    }
    return render(request, "alerts.html", context, status=form.status)


def _run_alerts_command(request: HttpRequest) -> bool:
    """Do what a button asks for. Return False if the request is the form for a new receiver instead."""
    me = access.account(request)
    sent = ReceiverCommandForm(request.POST).require_valid()
    if sent["test"]:
        delivery.try_receiver(access.receiver(request, sent["test"]))
        messages.success(request, "A test was sent.")
    elif sent["remove"]:
        me.receivers.filter(pk=sent["remove"]).delete()
        messages.success(request, "No more alerts are sent there.")
    elif "new-feed" in request.POST:
        alerts.feed_key(me, anew=True)
        messages.success(request, "The feed has a new address. The old one no longer works.")
    else:
        return False
    return True


@login_not_required
def feed(request: HttpRequest, key: str) -> HttpResponse:
    owner = get_object_or_404(Feed, key=storable(key), owner__is_active=True).owner
    atom = Atom1Feed("clipwell alerts", public_url(request, reverse("alerts")), "", author_name="clipwell")
    for alert in alerts.alerts_of(owner):
        link = public_url(request, reverse("live", args=[alert.clip_id]))
        title, body = (UNPRINTABLE.sub("", text) for text in (alert.title, alert.body))
        atom.add_item(
            title, link, f"<pre>{escape(body)}</pre>", unique_id=f"{link}#alert-{alert.pk}", updateddate=alert.created
        )
    return HttpResponse(atom.writeString("utf-8"), atom.content_type)
