"""A clip as a tile shows it: a whole document with nothing of the page but the selection, which contacts nobody."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from clipwell import export
from clipwell.export.chapters import Chapter
from clipwell.export.sharing import SharedView
from clipwell.page import Selection
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Rendering, Version
from clipwell.server.live import sharing, versions
from clipwell.server.text import storable

Look = Literal["original", "clean"]
EMPTY_TILE = (
    "<!doctype html><p style='font: 15px system-ui, sans-serif; margin: .8rem; color: #666'>The list is empty.</p>"
)
TILE_STYLES = {
    "original": "<style>html { --clipwell-margin: 10px }</style>",
    "clean": "<base target=_blank><style>html { font-size: 15px } body { max-width: none; margin: .5rem 0; padding: 0 .8rem } "
    "h1 { font-size: 1.35em }</style>",
}


def render_for_owner(clip: Clip, look: str) -> str:
    """Return the latest version as a tile's HTML."""
    version = versions.newest_first(clip).defer("text", "snapshot").select_related("page").first()
    return _render(clip, version, look, "owner", export.original_look if look == "original" else _own_clean_look)


def render_for_others(clip: Clip, look: str, *, shows_address: bool) -> str | None:
    """Return the latest version that others may see, or None while stylesheets that may hide some of it are to come."""
    version = sharing.shared_version(clip)
    if clip.assets_due and pages.missing_stylesheets(_selection_of(clip, version)):
        return None
    write = SharedView.original_look if look == "original" else SharedView.clean_look
    view = partial(sharing.shared_view, clip, shows_address=shows_address)
    return _render(
        clip, version, look, "address" if shows_address else "site", lambda selection: write(view(), selection)
    )


def _render(clip: Clip, version: Version | None, look: str, audience: str, write: Callable[[Selection], str]) -> str:
    """Return a stored rendering, or else write and store one."""
    key = f"{look} {audience}"
    if version and (stored := version.renderings.filter(look=key).values_list("html", flat=True).first()):
        return stored
    selection = _selection_of(clip, version)
    html = storable(write(selection) + TILE_STYLES[look]) if selection.marks.keep else EMPTY_TILE
    if version and not clip.assets_due:
        versions.store_rendering(Rendering(version=version, look=key, html=html))
    return html


def _selection_of(clip: Clip, version: Version | None) -> Selection:
    return versions.selection_of(version) if version else pages.selection_of(clip)


def _own_clean_look(selection: Selection) -> str:
    return export.html(Chapter([selection], name="Clip"), export.Layout(source=False, heading=False))
