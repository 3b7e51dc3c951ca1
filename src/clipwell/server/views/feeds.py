"""The private addresses that need no login: an account's alerts, and a watch's items and values."""

from html import escape

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed

from clipwell.export.chapters import UNPRINTABLE
from clipwell.server.links import public_url
from clipwell.server.live import alerts, publishing
from clipwell.server.live.models import Feed, Live
from clipwell.server.text import storable


@login_not_required
def alerts_feed(request: HttpRequest, key: str) -> HttpResponse:
    """Return an account's alerts as an Atom feed, to anybody who has its key."""
    owner = get_object_or_404(Feed, key=storable(key), owner__is_active=True).owner
    atom = Atom1Feed("clipwell alerts", public_url(request, reverse("alerts")), "", author_name="clipwell")
    for alert in alerts.alerts_of(owner):
        link = public_url(request, reverse("live", args=[alert.clip_id]))
        body = f"<pre>{escape(_printable(alert.body))}</pre>"
        atom.add_item(
            _printable(alert.title), link, body, unique_id=f"{link}#alert-{alert.pk}", updateddate=alert.created
        )
    return HttpResponse(atom.writeString("utf-8"), atom.content_type)


@login_not_required
def watch_feed(request: HttpRequest, key: str) -> HttpResponse:
    """Return the items of a watched list, or else the watch's versions, as an Atom feed."""
    clip = _find_watch(key).clip
    own_link = public_url(request, reverse("live", args=[clip.pk]))
    atom = Atom1Feed(_printable(clip.title), own_link, "", author_name="clipwell")
    for entry in publishing.feed_entries(clip):
        atom.add_item(
            _printable(entry.title) or "Untitled",
            _printable(entry.url or own_link),
            "<br>".join(map(escape, _printable(entry.text).splitlines())),
            unique_id=f"{own_link}#{entry.key}",
            pubdate=entry.created,
            updateddate=entry.created,
        )
    return HttpResponse(atom.writeString("utf-8"), atom.content_type)


@login_not_required
def watch_values(_request: HttpRequest, key: str) -> HttpResponse:
    """Return a watch's present values as JSON."""
    return JsonResponse(publishing.present_values(_find_watch(key)))


def _find_watch(key: str) -> Live:
    watches = Live.objects.select_related("clip__page").filter(clip__deleted=None, clip__owner__is_active=True)
    return get_object_or_404(watches, feed_key=storable(key))


def _printable(text: str) -> str:
    return UNPRINTABLE.sub("", text)
