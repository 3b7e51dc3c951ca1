"""Rendering stored pages and clips for the web app's frames. Their assets are loaded through this server."""

from collections.abc import Callable
from urllib.parse import quote

from django.urls import reverse

from clipwell import export
from clipwell.dom import decode
from clipwell.export.chapters import Chapter
from clipwell.export.view import rewrite_css_urls, view
from clipwell.page import Asset, Selection
from clipwell.server.clips import assets, pages
from clipwell.server.clips.models import Clip, StoredPage


def assets_path(stored: StoredPage) -> str:
    return reverse("asset", args=[stored.pk])


def render_page(stored: StoredPage) -> str:
    """Return a whole page as the picker shows it."""
    return view(pages.parse_stored(stored), _make_url_rewriter(stored))


def load_asset(stored: StoredPage, url: str) -> Asset:
    """Return a page's asset. In a stylesheet, the URLs are rewritten to point to this server."""
    asset = assets.asset_of(stored, url)
    if asset.media_type != "text/css":
        return asset
    css = rewrite_css_urls(decode(asset.data), url, _make_url_rewriter(stored))
    return Asset("text/css; charset=utf-8", css.encode(errors="replace"))


def render_preview(stored: StoredPage, selection: Selection) -> str:
    """Return an unsaved selection as HTML. Its images are fetched as they are shown."""
    rewrite_url = _make_url_rewriter(stored)
    return export.html(selection, place=lambda _, url: url if url.startswith("data:") else rewrite_url(url))


def render_clip(clip: Clip) -> str:
    """Return a clip's latest version as HTML, with its stored images and a link for each of the others."""
    stored, selection = pages.latest_page_and_selection(clip)
    rewrite_url = _make_url_rewriter(stored)

    def image_url(_: Selection, url: str) -> str | None:
        if url.startswith("data:"):
            return url
        return rewrite_url(url) if url in selection.assets else None

    html = export.html(Chapter([selection], clip.title), place=image_url)
    return html.replace("<title>", '<base target="_blank"><title>', 1)


def _make_url_rewriter(stored: StoredPage) -> Callable[[str], str]:
    """Return a function from an asset's own URL to its path on this server."""
    path = assets_path(stored)
    return lambda url: f"{path}?url={quote(url, safe='', errors='replace')}"
