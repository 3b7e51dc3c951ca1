"""A live clip's page, and the alerts."""

from datetime import datetime
from itertools import zip_longest
from typing import Any

from django.contrib import messages
from django.db.models.fields.json import KeyTransform
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from clipwell.changes.alerts import AlertState
from clipwell.changes.diff import suggest_ignore
from clipwell.changes.rules import stock_of
from clipwell.dom.numbers import format_number
from clipwell.page import Amount
from clipwell.server import access, csp
from clipwell.server.api.live import private_addresses
from clipwell.server.clips import pages, site_logins
from clipwell.server.clips.models import Version
from clipwell.server.forms.base import page_number, post_data
from clipwell.server.forms.live import CommandForm, LiveSettingsForm, ReceiverCommandForm, ReceiverForm
from clipwell.server.links import public_url
from clipwell.server.live import alerts, delivery, looks, overview, publishing, service, sharing, versions
from clipwell.server.live.alert_choices import describe_alerts
from clipwell.server.live.charts import step_path
from clipwell.server.live.models import Live
from clipwell.server.views.steps import page_url

PER_PAGE = 20
MAX_DIFF_LINES = 200
CHART_WIDTH = 600
CHART_HEIGHT = 120
MAX_FIGURE = 24


def live_page(request: HttpRequest, clip_id: int) -> HttpResponse:
    """Show a live clip's settings and history, or change them."""
    clip = access.clip(request, clip_id)
    if request.method != "POST" and not hasattr(clip, "live"):
        return redirect("clip", clip_id)
    live = service.live_of(clip)
    if "sign-in" in request.POST:
        return redirect(page_url("steps", service.open_to_sign_in(clip), clip))
    if request.method == "POST" and _run_command(request, live):
        return redirect("live", clip_id)

    state = service.state_of(live)
    snapshot = versions.snapshot_of(versions.latest_of(clip))
    form = LiveSettingsForm(post_data(request), state, snapshot, list(site_logins.logins_for(clip.owner_id, live.url)))
    if form.is_valid():
        with form.catching_errors():
            service.apply_settings(clip, form.settings())
            messages.success(request, "Saved.")
            return redirect("live", clip_id)

    page = page_number(request)
    history = list(versions.newest_first(clip)[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    baseline = AlertState.from_json(live.alert_state).baseline.latest
    amount = snapshot.amount
    is_table = snapshot.is_list and bool(pages.field_names(clip))
    context = {
        "clip": clip,
        "state": state,
        "form": form,
        "is_list": snapshot.is_list or live.rules.items.is_any_on,
        "is_table": is_table,
        "has_number_rules": live.rules.needs_number or not is_table,
        "suits_number_rules": live.rules.needs_number or (amount is not None and not is_table),
        "suits_reorder": live.on_reorder or len(snapshot.lines) != 1,
        "has_changed": page > 1 or len(history) > 1,
        "first_pick_id": clip.versions.filter(picked=True).order_by("id").values_list("pk", flat=True).first(),
        "is_about_stock": live.on_stock or stock_of(snapshot) is not None,
        "is_in_stock": stock_of(snapshot),
        "addresses": private_addresses(request, live),
        "latest_page": pages.latest_page(clip),
        "history": [_history_entry(old, new) for new, old in zip_longest(history[:PER_PAGE], history[1:])],
        "value": snapshot.text,
        "is_figure": len(snapshot.text) <= MAX_FIGURE,
        "is_late": overview.is_late(live.due),
        "hours": live.hours.describe(),
        "alerts": describe_alerts(live, snapshot.language),
        "has_receivers": clip.owner.receivers.exists(),
        "ids_with_look": looks.ids_with_look(history),
        "unseen_ids": [version.pk for version in history[: max(live.unseen_changes - (page - 1) * PER_PAGE, 0)]],
        "chart": _build_chart(live, amount, snapshot.language),
        "lacks_number": live.rules.needs_number and amount is None,
        "units": _mismatched_units(baseline, amount),
        "newer": page - 1,
        "older": page + 1 if len(history) > PER_PAGE else None,
    }
    overview.mark_seen(live)
    return render(request, "live.html", context, status=form.status)


def version_view(request: HttpRequest, clip_id: int, version_id: int) -> HttpResponse:
    """Return a version as it looked on its page."""
    html = looks.load(access.row(request, access.clip(request, clip_id).versions.all(), pk=version_id))
    if html is None:
        raise Http404
    return csp.sandboxed_response(html)


def _run_command(request: HttpRequest, live: Live) -> bool:
    """Do what a button asks for. Return False if the request is the settings form instead."""
    clip = live.clip
    data = CommandForm(request.POST).require_valid()
    if "refresh" in request.POST:
        # After a double click, it is the first request that has found the change.
        has_changed = service.check_now(live) or 0 < (data["refresh"] or 0) < service.state_of(live)["version"]
        if live.status == "found":
            messages.success(request, "It has changed." if has_changed else "It has not changed.")
    elif "start" in request.POST:
        service.start_watching(clip)
        messages.success(request, "It is being watched now, with the alerts that are shown below.")
    elif "stop" in request.POST:
        service.configure(clip, {"interval": None})
        messages.success(request, "It is no longer checked. Its last good version is kept.")
    elif "new-addresses" in request.POST:
        publishing.revoke_key(live)
        messages.success(request, "Its feed and its values have new addresses. The old ones no longer work.")
    elif data["approve"]:
        sharing.approve(clip, data["approve"])
        if not service.state_of(live)["is_withheld"]:
            messages.success(request, "Others can see this version now.")
        else:
            messages.error(request, "It has changed again meanwhile. Look at the newest version first.")
    elif data["add_ignore"]:
        service.add_ignored(clip, data["add_ignore"])
        messages.success(request, f"“{data['add_ignore']}” is ignored from now on.")
    else:
        return False
    return True


def _mismatched_units(baseline: Amount | None, amount: Amount | None) -> tuple[str | None, str | None] | None:
    """Return the units of the alerts' baseline and of the present number, if the two cannot be compared."""
    if baseline is None or amount is None or amount.is_comparable_to(baseline):
        return None
    return baseline.unit, amount.unit


def _history_entry(old: Version | None, new: Version) -> dict[str, Any]:
    """Return a version with its changed lines, and for each line the phrase that would ignore such changes."""
    if old is None:
        return {"version": new, "is_original": True}
    lines = versions.change_between(old, new).lines[:MAX_DIFF_LINES]
    has_more_lines = "\n" in new.text
    return {"version": new, "lines": [(line, has_more_lines and suggest_ignore(line)) for line in lines]}


def _build_chart(live: Live, amount: Amount | None, language: str) -> dict[str, Any] | None:
    """Return an SVG path of a clip's number up to its last good check, and its axes' labels.

    It needs two numbers or more. Those from before a change of unit are left out.
    """
    rows = live.clip.versions.filter(number__isnull=False).order_by("-id")
    points: list[tuple[datetime, float]] = []
    for time, number, stored in rows.values_list("created", "number", KeyTransform("amount", "snapshot")):
        if amount is not None and stored and not amount.is_comparable_to(Amount(*stored)):
            break
        points.insert(0, (time, number or 0))
    if len(points) < 2:
        return None
    if amount is not None and live.status == "found" and live.checked and live.checked > points[-1][0]:
        points.append((live.checked, points[-1][1]))
    times, values = zip(*points, strict=True)
    return {
        "path": step_path(points, CHART_WIDTH, CHART_HEIGHT),
        "low": format_number(min(values), language),
        "middle": format_number(float(f"{(min(values) + max(values)) / 2:.10g}"), language),
        "high": format_number(max(values), language),
        "start": times[0],
        "end": times[-1],
    }


def alerts_page(request: HttpRequest) -> HttpResponse:
    me = access.account(request)
    if request.method == "POST" and _run_alerts_command(request):
        return redirect("alerts")
    form = ReceiverForm(post_data(request))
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
    data = ReceiverCommandForm(request.POST).require_valid()
    if data["test"]:
        delivery.try_receiver(access.receiver(request, data["test"]))
        messages.success(request, "A test was sent.")
    elif data["remove"]:
        me.receivers.filter(pk=data["remove"]).delete()
        messages.success(request, "No more alerts are sent there.")
    elif "new-feed" in request.POST:
        alerts.replace_feed_key(me)
        messages.success(request, "The feed has a new address. The old one no longer works.")
    else:
        return False
    return True
