"""Foreign HTML for our frames."""

from collections.abc import Callable
from urllib.parse import quote

from django.urls import reverse

from clipwell import export
from clipwell.dom import decode
from clipwell.export.chapters import Chapter
from clipwell.export.view import moved_css, view
from clipwell.page import Asset, Selection
from clipwell.server.clips import assets, pages
from clipwell.server.clips.models import Clip, StoredPage


def assets_path(stored: StoredPage) -> str:
    return reverse("asset", args=[stored.pk])


def whole_page(stored: StoredPage) -> str:
    return view(pages.parsed(stored), _place(stored))


def asset(stored: StoredPage, url: str) -> Asset:
    found = assets.asset_of(stored, url)
    if found.media_type != "text/css":
        return found
    return Asset("text/css; charset=utf-8", moved_css(decode(found.data), url, _place(stored)).encode(errors="replace"))


def preview(stored: StoredPage, selection: Selection) -> str:
    """Its images are fetched as they are shown."""
    place = _place(stored)
    return export.html(selection, place=lambda _, url: url if url.startswith("data:") else place(url))


def clip(shown: Clip) -> str:
    """With the images that were kept, and a link for each of the others."""
    stored, selection = pages.latest(shown)
    place = _place(stored)

    def kept(_: Selection, url: str) -> str | None:
        return url if url.startswith("data:") else place(url) if url in selection.assets else None

    return export.html(Chapter([selection], shown.title), place=kept).replace(
        "<title>", '<base target="_blank"><title>', 1
    )


def _place(stored: StoredPage) -> Callable[[str], str]:
    path = assets_path(stored)
    return lambda url: f"{path}?url={quote(url, safe='', errors='replace')}"
