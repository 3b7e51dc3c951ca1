"""Arranging and sharing boards."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account
from clipwell.server.boards.models import Board, Tile
from clipwell.server.clips import assets, pages
from clipwell.server.clips.models import Clip, Rendering, Version
from clipwell.server.errors import ConflictError
from clipwell.server.live import alerts, service, sharing
from clipwell.server.text import one_line

COLUMNS = 12
MAX_TILES = 100
DEFAULT_TILE_WIDTH = 4
DEFAULT_TILE_HEIGHT = 5
POSITION_FIELDS = ("x", "y", "w", "h")


def create(owner: Account, name: str) -> Board:
    return rename(Board(owner=owner), name)


def rename(board: Board, name: str) -> Board:
    board.name = one_line(name)[:100] or "Board"
    board.save(update_fields=["name"] if board.pk else None)
    return board


@transaction.atomic
def share(board: Board, changes: dict[str, Any]) -> None:
    """Change who may see a board. Of `group`, `edits` and `link`, what is not given stays."""
    group = changes.get("group")
    if group is not None and not board.owner.groups.filter(pk=group).exists():
        raise InputError("you can share a board only with a group that you are in")
    board.refresh_from_db(from_queryset=Board.objects.select_for_update())
    audiences_before = _audiences_of_editors_clips(board)
    board.group_id = changes.get("group", board.group_id)
    board.group_edits = changes.get("edits", board.group_edits)
    if not changes.get("link", board.link):
        board.link = None
    elif not board.link:
        board.link = secrets.token_urlsafe(24)
    board.save(update_fields=["group", "group_edits", "link"])
    for clip, audiences in _audiences_of_editors_clips(board).items():
        if added := sorted(audiences - audiences_before.get(clip, set())):
            details = f"It is on the board “{board.name}”, from which you can take it off."
            alerts.add(clip, f"it can now be seen by {' and by '.join(added)}", details)


def _audiences_of_editors_clips(board: Board) -> dict[Clip, set[str]]:
    """Return who can see each clip that somebody other than the board's owner has added."""
    audiences = {f"the group {board.group.name}"} if board.group else set()
    if board.link:
        audiences.add("anybody with a public link")
    return {tile.clip: audiences for tile in tiles_of(board).exclude(clip__owner=board.owner_id)}


def tiles_of(board: Board) -> QuerySet[Tile]:
    """Return the tiles that show. A clip does so only while its owner could still take it off the board."""
    editors = Q(clip__owner=board.owner_id)
    if board.group_edits and (group := board.sharing_group):
        editors |= Q(clip__owner__in=group.members.filter(is_active=True))
    return board.tiles.filter(editors, clip__deleted=None).select_related("clip__page", "clip__live")


def add_tile(board: Board, clip: Clip, place: dict[str, int], *, once: bool = False) -> Tile:
    """Put a clip in the first free place. With `once`, a tile that the clip has there already is returned instead.

    A clip that was never live is checked from now on. Any other keeps the schedule that its owner has given it.
    """
    if service.can_refresh(clip) and not hasattr(clip, "live"):
        service.keep_live(clip)
    stored = pages.latest_page(clip)
    if stored != clip.page and not clip.tiles.exists():  # only for a tile does a refresh fetch fonts and backgrounds
        assets.with_assets(stored, pages.current_selection(clip), styles=True)
        Rendering.objects.filter(version__clip=clip).delete()
    with transaction.atomic():
        _increment_revision(board)
        if once and (present := board.tiles.filter(clip=clip).first()):
            return present
        taken = list(tiles_of(board).values(*POSITION_FIELDS))
        if len(taken) >= MAX_TILES:
            raise InputError(f"a board may have {MAX_TILES} tiles")
        return Tile.objects.create(board=board, clip=clip, look=_choose_look(clip), **_find_free_place(place, taken))


def _choose_look(clip: Clip) -> str:
    """Named values are shown as data, since their elements look lost without the rest of their records."""
    if not clip.fields:
        return "original"
    if len(clip.fields["columns"]) == 1 and not clip.fields["many"]:
        return "number"
    return "table"


def _find_free_place(wanted: dict[str, int], taken: list[Any]) -> dict[str, int]:
    """Return the first free place, row by row from the wanted `y`. A wanted `x` is kept if the tile fits there."""
    width = wanted.get("w", DEFAULT_TILE_WIDTH)
    height = wanted.get("h", DEFAULT_TILE_HEIGHT)
    last_column = COLUMNS - width
    columns = [min(wanted["x"], last_column)] if "x" in wanted else range(last_column + 1)
    rows = range(wanted.get("y", 0), 10**6)
    candidates = ({"x": x, "y": y, "w": width, "h": height} for y in rows for x in columns)
    return next(place for place in candidates if not any(_overlaps(place, other) for other in taken))


def _overlaps(one: dict[str, int], other: dict[str, int]) -> bool:
    shares_columns = one["x"] < other["x"] + other["w"] and other["x"] < one["x"] + one["w"]
    shares_rows = one["y"] < other["y"] + other["h"] and other["y"] < one["y"] + one["h"]
    return shares_columns and shares_rows


@transaction.atomic
def arrange(board: Board, revision: int, places: Iterable[dict[str, int]]) -> None:
    """Move and resize tiles. Raise a ConflictError if the board is no longer at that revision."""
    _increment_revision(board, revision)
    for place in places:
        if place["x"] + place["w"] > COLUMNS:
            raise InputError(f"a board has {COLUMNS} columns")
        board.tiles.filter(pk=place["id"]).update(**{name: place[name] for name in POSITION_FIELDS})


def change_tile(by: Account, tile: Tile, changes: dict[str, Any]) -> None:
    """Change how a tile shows its clip, which only the clip's owner may."""
    if changes and tile.clip.owner_id != by.pk:
        raise PermissionDenied
    Tile.objects.filter(pk=tile.pk).update(**changes)


@transaction.atomic
def remove_tile(tile: Tile) -> None:
    _increment_revision(tile.board)
    tile.delete()


def _increment_revision(board: Board, expected: int | None = None) -> None:
    """Count a change, which also locks the board's row. Raise a ConflictError unless it is at the expected revision."""
    row = Board.objects.filter(pk=board.pk)
    if expected is not None:
        row = row.filter(revision=expected)
    if not row.update(revision=F("revision") + 1):
        board.refresh_from_db()  # which fails if it has been deleted
        raise ConflictError(
            "somebody else has just changed this board, so your change was not saved; it now shows theirs"
        )
    board.refresh_from_db(fields=["revision"])


def state_of(board: Board, viewer: Account | None) -> dict[str, Any]:
    """Return a board's tiles as one person may know them. A viewer of None has only the link."""
    latest = Version.objects.filter(clip=OuterRef("clip")).order_by("-id")
    tiles = tiles_of(board).annotate(
        version=Subquery(latest.values("id")[:1]),
        changed=Subquery(latest.values("created")[:1]),
        picked=Subquery(latest.values("picked")[:1]),
        withheld=Subquery(latest.values("withheld")[:1]),
    )
    tile_states = []
    for tile in tiles.order_by("y", "x"):
        state = _tile_state(tile, is_mine=viewer is not None and viewer.pk == tile.clip.owner_id)
        state["version"] = tile.version or 0
        state["changed"] = tile.changed or tile.clip.page.time
        state["is_as_picked"] = tile.picked is not False
        if tile.version and tile.withheld is not False:
            state |= _withheld_state(tile.clip, state)
        tile_states.append(state)
    return {"name": board.name, "revision": board.revision, "tiles": tile_states}


def _tile_state(tile: Tile, *, is_mine: bool) -> dict[str, Any]:
    clip = tile.clip
    live = getattr(clip, "live", None)
    status = live.status if live else "found"
    has_url = (is_mine or tile.shows_url) and service.can_refresh(clip)
    return {name: getattr(tile, name) for name in ("id", *POSITION_FIELDS, "look", "shows_url")} | {
        "title": clip.title,
        "site": clip.site,
        "url": clip.address if has_url else None,
        "clip": clip.pk if is_mine else None,
        "scripts": tile.scripts and is_mine,
        "status": status,
        "reason": live.reason if live and is_mine else sharing.shared_reason(status),
        "can_repair": bool(is_mine and live and live.latest_page_id),
        "is_withheld": False,
        "is_checked": bool(live and live.interval),
        "by_browser": bool(live and live.by_browser),
        "checked": (live and live.checked) or clip.page.time,
    }


def _withheld_state(clip: Clip, state: dict[str, Any]) -> dict[str, Any]:
    """Return the changes to a tile's state if others may not see its latest version."""
    shared = sharing.shared_version(clip)
    if shared is None or shared.pk >= state["version"]:
        return {}
    if state["clip"]:
        return {"is_withheld": True}
    return {
        "version": shared.pk,
        "changed": shared.created,
        "is_as_picked": shared.picked,
        "checked": shared.created,
        "status": "withheld",
        "reason": sharing.shared_reason("withheld"),
    }
