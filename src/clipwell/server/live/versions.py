"""Storing what a live clip holds, and showing it."""

import re
from html import escape
from typing import Literal

from django.db.models import QuerySet

from clipwell import export
from clipwell.dom.metadata import without_password
from clipwell.page import Selection
from clipwell.server.clips import pages, search
from clipwell.server.clips.models import Clip, Rendering, StoredPage, Version
from clipwell.server.forms import storable
from clipwell.server.live.changes import content_of
from clipwell.server.live.numbers import number_in

Look = Literal["original", "clean"]
# Besides the original.
KEPT = 500
MARGIN = "<style>html { --clipwell-margin: 10px }</style>"
CLEAN_TILE = "<base target=_blank><style>html { font-size: 15px } body { max-width: none; margin: .5rem 0; padding: 0 .8rem } h1 { font-size: 1.35em }</style>"


def newest_first(clip: Clip) -> QuerySet[Version]:
    return clip.versions.order_by("-id")


def draft(clip: Clip, selection: Selection, confidence: float = 1, *, picked: bool = False) -> Version:
    text, language = storable(selection.text()), selection.cleaned.attr("lang") or ""
    return Version(
        clip=clip,
        keep=selection.keep,
        drop=selection.drop,
        picked=picked,
        confidence=confidence,
        text=text,
        number=number_in(text, language),
        digests=list(content_of(selection)),
    )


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
        Clip.objects.filter(pk=clip.pk).update(excerpt=search.excerpt_of(version.text, clip.title))
        search.index(clip, version.text)


def rendering(clip: Clip, look: str) -> str:
    """A whole document with nothing of the page but the selection, which contacts nobody."""
    version = newest_first(clip).defer("text").select_related("page").first()
    if version and (stored := version.renderings.filter(look=look).values_list("html", flat=True).first()):
        return stored
    selection = pages.latest(clip)[1]
    bare = export.Layout(source=False, heading=False)
    html = export.original_look(selection) + MARGIN if look == "original" else export.html(selection, bare) + CLEAN_TILE
    html = storable(_without_own_address(html, selection.page.address or ""))
    if version and not clip.assets_due:
        Rendering.objects.bulk_create([Rendering(version=version, look=look, html=html)], ignore_conflicts=True)
    return html


def _without_own_address(html: str, address: str) -> str:
    """A link to a place on the page would give its address away."""
    own = re.escape(escape(without_password(address).partition("#")[0], quote=False))
    return re.sub(rf' href="{own}(?:#[^"]*)?"', "", html) if address else html
