"""Storing what a live clip holds, and showing it."""

import re
from dataclasses import replace
from html import escape
from typing import Literal, cast
from urllib.parse import urljoin

from django.db.models import QuerySet

from clipwell import export
from clipwell.changes import Change, Snapshot, compare
from clipwell.dom.metadata import without_password
from clipwell.page import Amount, Page, Selection
from clipwell.server.clips import pages, search
from clipwell.server.clips.models import Clip, Rendering, StoredPage, Version
from clipwell.server.forms import storable, storable_json
from clipwell.track import Tracker
from clipwell.track.intent import Follow

Look = Literal["original", "clean"]
# Besides the original.
KEPT = 500
LINK = re.compile(r' href="(?!#)([^"]*)"')
MARGIN = "<style>html { --clipwell-margin: 10px }</style>"
EMPTY_TILE = (
    "<!doctype html><p style='font: 15px system-ui, sans-serif; margin: .8rem; color: #666'>The list is empty.</p>"
)
CLEAN_TILE = "<base target=_blank><style>html { font-size: 15px } body { max-width: none; margin: .5rem 0; padding: 0 .8rem } h1 { font-size: 1.35em }</style>"


def newest_first(clip: Clip) -> QuerySet[Version]:
    return clip.versions.order_by("-id")


def draft(
    clip: Clip, selection: Selection, snapshot: Snapshot, confidence: float = 1, *, picked: bool = False
) -> Version:
    """Return an unsaved version."""
    return Version(
        clip=clip,
        keep=selection.keep,
        drop=selection.drop,
        picked=picked,
        confidence=confidence,
        text=storable(selection.text()),
        number=snapshot.amount,
        snapshot=storable_json(snapshot.to_json()),
    )


def latest_of(clip: Clip) -> Version:
    """Return the latest version of a live clip, without its text."""
    version = newest_first(clip).defer("text")[0]
    version.clip = clip
    return version


def latest_picked(clip: Clip) -> Version:
    """Return the latest version that a person picked. It always has its page."""
    version = (
        newest_first(clip).filter(picked=True, page__isnull=False).select_related("page").defer("text", "snapshot")[0]
    )
    version.clip = clip
    return version


def selection_of(version: Version) -> Selection:
    """Only for a version that still has its page."""
    return pages.selection_on(version.page or version.clip.page, version.keep, version.drop, version.clip.width)


def snapshot_of(version: Version) -> Snapshot:
    """Return a version's snapshot. One that it lacks is made from its page, and kept with the number that it gives."""
    if snapshot := Snapshot.from_json(version.snapshot):
        return snapshot
    selection = selection_of(version)
    if not version.picked:
        # An earlier release may have taken more or less of this page than would be taken now. That is no change.
        picked = selection_of(latest_picked(version.clip))
        live = version.clip.live
        match = Tracker(picked, live.method, follow=cast(Follow, live.follow)).find(selection.page, selection.assets)
        selection = match.selection if match.status == "found" and match.selection else selection
    snapshot = Snapshot.of(selection)
    if not version.clip.assets_due:  # stylesheets that are yet to come may hide some of it
        rewrite(version, selection, snapshot, version.page)
    return snapshot


def rewrite(version: Version, selection: Selection, snapshot: Snapshot, stored: StoredPage | None) -> None:
    """Store another reading of the same content in a version."""
    read = draft(version.clip, selection, snapshot)
    fields = {name: getattr(read, name) for name in ("keep", "drop", "text", "number", "snapshot")}
    Version.objects.filter(pk=version.pk).update(**fields, page=stored)
    Rendering.objects.filter(version=version).delete()
    vars(version).update(fields)


def last_amount(clip: Clip) -> Amount | None:
    """Return the last number that the present selection has shown."""
    version = newest_first(clip).filter(pk__gte=latest_picked(clip).pk, number__isnull=False).defer("text").first()
    if version is None or version.number is None:
        return None
    snapshot = Snapshot.from_json(version.snapshot)
    return snapshot.amount if snapshot else Amount(version.number)


def change_between(old: Version | None, new: Version) -> Change:
    """Compare two versions, by their plain text unless both have a snapshot."""
    before = Snapshot.from_json(old.snapshot) if old else Snapshot(())
    after = Snapshot.from_json(new.snapshot)
    if before is None or after is None:
        return compare(Snapshot.of_text(old.text if old else ""), Snapshot.of_text(new.text))
    return compare(before, after)


def add(version: Version, stored: StoredPage) -> None:
    """Within a transaction. Earlier versions keep their text, and let go of what only the latest needs."""
    clip, version.page = version.clip, stored
    version.save()
    earlier = list(newest_first(clip).exclude(pk=version.pk).values_list("pk", "picked"))
    if earlier:
        basis = None if version.picked else next(key for key, picked in earlier if picked)
        Version.objects.filter(clip=clip, page__isnull=False).exclude(pk__in=[version.pk, basis or 0]).update(page=None)
        Rendering.objects.filter(version__clip=clip).delete()
        if surplus := [key for key, _ in earlier[KEPT - 1 : -1] if key != basis]:
            Version.objects.filter(pk__in=surplus).delete()
        make_findable(version)


def make_findable(latest: Version) -> None:
    Clip.objects.filter(pk=latest.clip_id).update(excerpt=search.excerpt_of(latest.text, latest.clip.title))
    search.index(latest.clip, latest.text)


def rendering(clip: Clip, look: str, *, discreet: bool = False) -> str:
    """A whole document with nothing of the page but the selection, which contacts nobody.

    A `discreet` one is for those who are told the page's site, but not its address.
    """
    version, kind = newest_first(clip).defer("text", "snapshot").select_related("page").first(), look + "?" * discreet
    if version and (stored := version.renderings.filter(look=kind).values_list("html", flat=True).first()):
        return stored
    selection = pages.latest(clip)[1]
    if not selection.marks.keep:
        html = EMPTY_TILE
    elif discreet:
        safe = {escape(url, quote=False) for url in _telling_nothing(selection)}
        html = LINK.sub(lambda link: link[0] * (link[1] in safe), rendering(clip, look))
    elif look == "original":
        html = storable(export.original_look(selection) + MARGIN)
    else:
        html = storable(export.html(selection, export.Layout(source=False, heading=False)) + CLEAN_TILE)
    if version and not clip.assets_due:
        Rendering.objects.bulk_create([Rendering(version=version, look=kind, html=html)], ignore_conflicts=True)
    return html


def _telling_nothing(selection: Selection) -> set[str]:
    """The addresses in it that would be the same on any other page of the site, and are not the page's own."""
    address = without_password(selection.page.address or "").partition("#")[0]
    home = replace(selection, page=Page(selection.page.tree.source, urljoin(address, "/")))
    return {url for _, url in (*home.links(), *home.images()) if url.partition("#")[0] != address}
