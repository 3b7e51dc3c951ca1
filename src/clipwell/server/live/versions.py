"""Storing what a live clip holds, and showing it."""

import re
from dataclasses import replace
from html import escape
from typing import Literal
from urllib.parse import urljoin

from django.db.models import QuerySet

from clipwell import export
from clipwell.dom.metadata import without_password
from clipwell.page import Page, Selection
from clipwell.server.clips import pages, search
from clipwell.server.clips.models import Clip, Rendering, StoredPage, Version
from clipwell.server.forms import storable
from clipwell.server.live.changes import content_of
from clipwell.server.live.numbers import number_in

Look = Literal["original", "clean"]
# Besides the original.
KEPT = 500
LINK = re.compile(r' href="(?!#)([^"]*)"')
MARGIN = "<style>html { --clipwell-margin: 10px }</style>"
CLEAN_TILE = "<base target=_blank><style>html { font-size: 15px } body { max-width: none; margin: .5rem 0; padding: 0 .8rem } h1 { font-size: 1.35em }</style>"


def newest_first(clip: Clip) -> QuerySet[Version]:
    return clip.versions.order_by("-id")


def draft(clip: Clip, selection: Selection, confidence: float = 1, *, picked: bool = False) -> Version:
    text, language = storable(selection.text()), selection.cleaned.attr("lang") or ""
    standing = text
    for struck in selection.cleaned.select("s, del, strike")[:3]:  # as the earlier price is
        standing = standing.replace(struck.text.strip(), " " * bool(struck.text.strip()), 1)
    return Version(
        clip=clip,
        keep=selection.keep,
        drop=selection.drop,
        picked=picked,
        confidence=confidence,
        text=text,
        number=number_in(standing, language),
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
        make_findable(version)


def make_findable(latest: Version) -> None:
    Clip.objects.filter(pk=latest.clip_id).update(excerpt=search.excerpt_of(latest.text, latest.clip.title))
    search.index(latest.clip, latest.text)


def rendering(clip: Clip, look: str, *, discreet: bool = False) -> str:
    """A whole document with nothing of the page but the selection, which contacts nobody.

    A `discreet` one is for those who are told the page's site, but not its address.
    """
    version, kind = newest_first(clip).defer("text").select_related("page").first(), look + "?" * discreet
    if version and (stored := version.renderings.filter(look=kind).values_list("html", flat=True).first()):
        return stored
    selection = pages.latest(clip)[1]
    if discreet:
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
