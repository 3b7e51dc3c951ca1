"""Arranging and sharing boards."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from clipwell.dom.metadata import without_password
from clipwell.errors import InputError
from clipwell.server.accounts.models import Account
from clipwell.server.boards.models import Board, Tile
from clipwell.server.clips import keeping, pages
from clipwell.server.clips.models import Clip, Rendering, Version
from clipwell.server.errors import ConflictError
from clipwell.server.forms import one_line
from clipwell.server.live import service

COLUMNS, MAX_TILES, USUAL_SIZE = 12, 100, (4, 5)
PLACE = ("x", "y", "w", "h")
# What others are told. The owner's reason may name the address.
REASONS = {
    "unsure": "it may have moved on its page",
    "gone": "it is no longer on its page",
    "blocked": "the site did not give the page",
    "unreachable": "the site could not be reached",
}


def rename(board: Board, name: str) -> Board:
    board.name = one_line(name)[:100] or "Board"
    board.save(update_fields=["name"] if board.pk else None)
    return board


def share(board: Board, group: int | None, *, edits: bool, link: bool) -> None:
    if group is not None and not board.owner.groups.filter(pk=group).exists():
        raise InputError("you can share a board only with a group that you are in")
    board.group_id, board.group_edits = group, edits
    board.link = (board.link or secrets.token_urlsafe(24)) if link else None
    board.save(update_fields=["group", "group_edits", "link"])


def tiles_of(board: Board) -> QuerySet[Tile]:
    """A clip shows only while its owner could still take it off the board."""
    editors = Q(clip__owner=board.owner_id)
    if board.group and board.group_edits:
        editors |= Q(clip__owner__in=board.group.members.all())
    return board.tiles.filter(editors, clip__deleted=None).select_related("clip__page", "clip__live")


def add_tile(board: Board, clip: Clip, place: dict[str, int]) -> Tile:
    if service.can_refresh(clip):
        service.keep_live(clip)
    stored = pages.latest_page(clip)
    if stored != clip.page and not clip.tiles.exists():  # only for a tile does a refresh fetch fonts and backgrounds
        keeping.with_assets(stored, pages.latest(clip)[1], styles=True)
        Rendering.objects.filter(version__clip=clip).delete()
    with transaction.atomic():
        _advance(board)
        taken = list(tiles_of(board).values(*PLACE))
        if len(taken) >= MAX_TILES:
            raise InputError(f"a board may have {MAX_TILES} tiles")
        wanted = {"w": USUAL_SIZE[0], "h": USUAL_SIZE[1]} | place
        rows = range(wanted.get("y", 0), 10**6)
        columns = [min(wanted["x"], COLUMNS - wanted["w"])] if "x" in wanted else range(COLUMNS - wanted["w"] + 1)
        options = (wanted | {"x": x, "y": y} for y in rows for x in columns)
        free = next(each for each in options if not any(_overlap(each, other) for other in taken))
        return Tile.objects.create(board=board, clip=clip, **free)


def _overlap(one: Any, other: Any) -> bool:
    return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in ("xw", "yh"))


@transaction.atomic
def arrange(board: Board, revision: int, places: Iterable[dict[str, int]]) -> None:
    _advance(board, revision)
    for place in places:
        if place["x"] + place["w"] > COLUMNS:
            raise InputError(f"a board has {COLUMNS} columns")
        board.tiles.filter(pk=place["id"]).update(**{name: place[name] for name in PLACE})


def change_tile(by: Account, tile: Tile, changes: dict[str, Any]) -> None:
    if changes.keys() - {"look"} and tile.clip.owner_id != by.pk:
        raise PermissionDenied
    Tile.objects.filter(pk=tile.pk).update(**changes)


@transaction.atomic
def remove_tile(tile: Tile) -> None:
    _advance(tile.board)
    tile.delete()


def _advance(board: Board, expected: int | None = None) -> None:
    ours = Board.objects.filter(pk=board.pk, **({} if expected is None else {"revision": expected}))
    if not ours.update(revision=F("revision") + 1):
        raise ConflictError(
            "somebody else has just changed this board, so your change was not saved; it now shows theirs"
        )
    board.refresh_from_db(fields=["revision"])


def state_of(board: Board, viewer: Account | None) -> dict[str, Any]:
    latest = Version.objects.filter(clip=OuterRef("clip")).order_by("-id")
    tiles = tiles_of(board).annotate(
        version=Subquery(latest.values("id")[:1]), changed=Subquery(latest.values("created")[:1])
    )
    shown = [_tile(tile, tile.version, tile.changed, viewer) for tile in tiles.order_by("y", "x")]
    return {"name": board.name, "revision": board.revision, "tiles": shown}


def _tile(tile: Tile, version: int | None, changed: object, viewer: Account | None) -> dict[str, Any]:
    clip, live = tile.clip, getattr(tile.clip, "live", None)
    is_mine, status = viewer is not None and viewer.pk == clip.owner_id, live.status if live else "found"
    has_url = (is_mine or tile.shows_url) and service.can_refresh(clip)
    return {name: getattr(tile, name) for name in ("id", *PLACE, "look", "shows_url")} | {
        "title": clip.title,
        "site": clip.site,
        "url": without_password(clip.address) if has_url else None,
        "clip": clip.pk if is_mine else None,
        "scripts": tile.scripts and is_mine,
        "version": version or 0,
        "status": status,
        "reason": live.reason if live and is_mine else REASONS.get(status, ""),
        "is_checked": bool(live and live.interval),
        "by_browser": bool(live and live.by_browser),
        "checked": (live and live.checked) or clip.page.time,
        "changed": changed or clip.page.time,
    }
