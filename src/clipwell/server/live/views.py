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

from clipwell.errors import InputError
from clipwell.export.chapters import UNPRINTABLE
from clipwell.server import access
from clipwell.server.clips.models import Clip
from clipwell.server.forms import number, storable
from clipwell.server.live import alerts, changes, schedule, versions, watching
from clipwell.server.live.models import Feed
from clipwell.server.live.numbers import number_in

INTERVALS = {
    300: "Every 5 minutes",
    900: "Every 15 minutes",
    3600: "Every hour",
    21600: "Every 6 hours",
    86400: "Every day",
    604800: "Every week",
}
PER_PAGE, LINES = 20, 200
WIDTH, HEIGHT = 600, 120


def live(request: HttpRequest, clip_id: int) -> HttpResponse:
    clip = access.clip(request, clip_id)
    if request.method == "POST":
        _act(request, clip)
        return redirect("live", clip_id)
    state, page = watching.state_of(watching.live_of(clip)), max(number(request.GET.get("page")), 1)
    shown = list(versions.newest_first(clip)[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    context = {
        "clip": clip,
        "state": state,
        "intervals": {state["interval"]: f"Every {state['interval']} seconds"} | INTERVALS
        if state["interval"]
        else INTERVALS,
        "history": [
            (new, changes.difference(old.text, new.text)[:LINES] if old else None)
            for new, old in zip_longest(shown[:PER_PAGE], shown[1:])
        ],
        "chart": _chart(clip),
        "has_number": page > 1 or shown[0].number is not None,
        "threshold": "" if state["threshold"] is None else f"{state['threshold']:.12g}",
        "newer": page - 1,
        "older": page + 1 if len(shown) > PER_PAGE else None,
    }
    return render(request, "live.html", context)


def _act(request: HttpRequest, clip: Clip) -> None:
    form = request.POST
    if "refresh" in form:
        changed = schedule.refresh_now(watching.live_of(clip))
        if watching.live_of(clip).status == "found":
            messages.success(request, "It has changed." if changed else "It has not changed.")
    elif "start" in form:
        watching.keep_live(clip)
        messages.success(request, "It is live now. Choose below what is worth an alert.")
    elif "stop" in form:
        watching.configure(clip, {"interval": None})
        messages.success(request, "It is no longer checked. Its last good version is kept.")
    else:
        if (threshold := number_in(typed := form.get("threshold", ""))) is None and typed.strip():
            raise InputError("the threshold must be a number")
        settings = {
            "interval": number(form.get("interval")) or None,
            "method": form.get("method"),
            "url": form.get("url"),
            "phrase": form.get("phrase", ""),
        }
        watching.configure(
            clip,
            settings
            | {"threshold": threshold}
            | {name: name in form for name in ("render", "by_browser", "on_change", "on_reorder")},
        )
        messages.success(request, "Saved.")


def _chart(clip: Clip) -> dict[str, Any] | None:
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
    return {"path": path, "low": f"{low:,.10g}", "high": f"{high:,.10g}", "start": start, "end": end}


def alerts_page(request: HttpRequest) -> HttpResponse:
    me, form = access.account(request), request.POST
    if request.method != "POST":
        feed_url = request.build_absolute_uri(reverse("feed", args=[alerts.feed_key(me)]))
        return render(
            request,
            "alerts.html",
            {"alerts": alerts.alerts_of(me), "receivers": me.receivers.order_by("id"), "feed": feed_url},
        )
    if "test" in form:
        alerts.try_receiver(access.receiver(request, number(form["test"])))
    elif "remove" in form:
        access.receiver(request, number(form["remove"])).delete()
    elif "new-feed" in form:
        alerts.feed_key(me, anew=True)
    else:
        alerts.add_receiver(me, form.get("url", ""))
    messages.success(request, "A test was sent." if "test" in form else "Done.")
    return redirect("alerts")


@login_not_required
def feed(request: HttpRequest, key: str) -> HttpResponse:
    owner = get_object_or_404(Feed, key=storable(key), owner__is_active=True).owner
    atom = Atom1Feed("clipwell alerts", request.build_absolute_uri(reverse("alerts")), "", author_name="clipwell")
    for alert in alerts.alerts_of(owner):
        link = request.build_absolute_uri(reverse("live", args=[alert.clip_id]))
        title, body = (UNPRINTABLE.sub("", text) for text in (alert.title, alert.body))
        atom.add_item(
            title, link, f"<pre>{escape(body)}</pre>", unique_id=f"{link}#alert-{alert.pk}", updateddate=alert.created
        )
    return HttpResponse(atom.writeString("utf-8"), atom.content_type)
