"""A clip as a tile shows it: a whole document with nothing of the page but the selection, which contacts nobody."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Literal

from clipwell import export
from clipwell.changes import Snapshot
from clipwell.export.chapters import Chapter
from clipwell.export.look import visible_part
from clipwell.export.sharing import SharedView
from clipwell.page import Selection
from clipwell.pipeline.snapshots import take_snapshot
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Rendering, Version
from clipwell.server.live import sharing, versions
from clipwell.server.live.data_tiles import DATA_LOOKS, MAX_TREND_POINTS, TileData, render_data
from clipwell.server.text import storable

Look = Literal["original", "clean", "table", "list", "number"]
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
    if look in DATA_LOOKS:
        return _render_data(clip, version, look, "owner", None)
    return _render(clip, version, look, "owner", export.original_look if look == "original" else _own_clean_look)


def render_original_look(version: Version) -> str:
    """Return a version that has its page, as that showed it. This is for the clip's owner."""
    stored = version.renderings.filter(look="original owner").values_list("html", flat=True).first()
    if stored or not version.keep:
        return stored or EMPTY_TILE
    return export.original_look(versions.selection_of(version)) + TILE_STYLES["original"]


def render_for_others(clip: Clip, look: str, *, shows_address: bool) -> str | None:
    """Return the latest version that others may see, or None while stylesheets that may hide some of it are to come."""
    version = sharing.shared_version(clip)
    if clip.assets_due and _selection_of(clip, version).missing_stylesheets():
        return None
    audience = "address" if shows_address else "site"
    if look in DATA_LOOKS:
        return _render_data(
            clip, version, look, audience, partial(sharing.shared_view, clip, shows_address=shows_address)
        )
    write = SharedView.original_look if look == "original" else SharedView.clean_look
    view = partial(sharing.shared_view, clip, shows_address=shows_address)
    return _render(clip, version, look, audience, lambda selection: write(view(), selection))


def _render(clip: Clip, version: Version | None, look: str, audience: str, write: Callable[[Selection], str]) -> str:
    """Return a tile with the selection itself."""

    def write_tile() -> str:
        selection = _selection_of(clip, version)
        return write(selection) + TILE_STYLES[look] if selection.marks.keep else EMPTY_TILE

    return _cached(clip, version, f"{look} {audience}", write_tile)


def _render_data(
    clip: Clip, version: Version | None, look: str, audience: str, make_view: Callable[[], SharedView] | None
) -> str:
    """Return a tile with the selection's values. Without `make_view`, it is for the clip's owner."""

    def write_tile() -> str:
        view = make_view() if make_view else None
        if version is None:
            selection = pages.selection_of(clip)
            history = [(clip.created, take_snapshot(visible_part(selection) if view else selection))]
        else:
            history = _load_history(clip, version, MAX_TREND_POINTS if look == "number" else 1, is_shared=bool(view))
        amounts = [(time, snapshot.amount) for time, snapshot in reversed(history)]
        may_link_to = view.may_link_to if view else lambda _url: True
        return render_data(look, TileData(history[0][1], amounts, may_link_to, view.message if view else str))

    return _cached(clip, version, f"{look} {audience}", write_tile)


def _load_history(clip: Clip, version: Version, count: int, *, is_shared: bool) -> list[tuple[datetime, Snapshot]]:
    """Return the time and snapshot of a version and of those before it, back to the last pick."""
    version.clip = clip
    if is_shared:
        return [(each.created, snapshot) for each, snapshot in sharing.shared_history(clip, version, count)]
    history = [(version.created, versions.snapshot_of(version))]
    earlier = versions.newest_first(clip).filter(pk__lt=version.pk, pk__gte=versions.latest_picked(clip).pk)
    for time, stored in earlier.values_list("created", "snapshot")[: count - 1]:
        if snapshot := Snapshot.from_json(stored):
            history.append((time, snapshot))
    return history


def _cached(clip: Clip, version: Version | None, key: str, write: Callable[[], str]) -> str:
    """Return a stored rendering, or else write and store one."""
    if version and (stored := version.renderings.filter(look=key).values_list("html", flat=True).first()):
        return stored
    html = storable(write())
    if version and not clip.assets_due:
        versions.store_rendering(Rendering(version=version, look=key, html=html))
    return html


def _selection_of(clip: Clip, version: Version | None) -> Selection:
    return versions.selection_of(version) if version else pages.selection_of(clip)


def _own_clean_look(selection: Selection) -> str:
    return export.html(Chapter([selection], name="Clip"), export.Layout(source=False, heading=False))
