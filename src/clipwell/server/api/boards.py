"""Boards in the API."""

from typing import Annotated, Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from ninja import Field, Router, Schema, Status

from clipwell.server import access
from clipwell.server.api.schemas import Id
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board
from clipwell.server.links import public_url
from clipwell.server.live.tiles import Look

router = Router(tags=["Boards"])

Column = Annotated[int, Field(ge=0, lt=board_service.COLUMNS)]
Row = Annotated[int, Field(ge=0, le=5000)]
Width = Annotated[int, Field(ge=1, le=board_service.COLUMNS)]
Height = Annotated[int, Field(ge=1, le=50)]


class BoardIn(Schema):
    name: str


class BoardSharing(Schema):
    group: Id | None = None
    group_edits: bool = False
    link: bool = Field(False, description="Whether it has a read-only link. False revokes the link for good.")


class TileIn(Schema):
    clip: Id
    x: Column = 0
    y: Row = 0
    w: Width = board_service.DEFAULT_TILE_WIDTH
    h: Height = board_service.DEFAULT_TILE_HEIGHT
    once: bool = Field(False, description="Whether to add nothing if the clip is on the board already.")


class TileChanges(Schema):
    look: Look = "original"
    scripts: bool = False
    shows_url: bool = False


class Place(Schema):
    id: Id
    x: Column
    y: Row
    w: Width
    h: Height


class Arrangement(Schema):
    revision: Annotated[int, Field(ge=0, lt=2**31)]
    tiles: Annotated[list[Place], Field(max_length=board_service.MAX_TILES)]


def describe_board(request: HttpRequest, board: Board) -> dict[str, Any]:
    """Return a board as the asking account may know it. Only its owner is given the link itself."""
    me = access.account(request)
    description: dict[str, Any] = {"id": board.pk, "can_edit": access.can_edit(me, board), "has_link": bool(board.link)}
    if board.owner_id == me.pk:
        group = board.sharing_group
        description |= {
            "group": group and group.pk,
            "group_edits": board.group_edits,
            "link": board.link and public_url(request, reverse("shared", args=[board.link])),
        }
    return description | board_service.state_of(board, me)


@router.get("/boards")
def list_boards(request: HttpRequest) -> Any:
    """Lists your own boards, and those that are shared with your groups."""
    me = access.account(request)
    boards = access.boards(request).order_by("name")
    return [{"id": board.pk, "name": board.name, "can_edit": access.can_edit(me, board)} for board in boards]


@router.post("/boards", response={201: dict[str, Any]})
def add_board(request: HttpRequest, body: BoardIn) -> Any:
    """Makes an empty board."""
    board = board_service.create(access.account(request), body.name)
    return Status(201, describe_board(request, board))


@router.get("/boards/{int:board_id}")
def read_board(request: HttpRequest, board_id: int) -> Any:
    """Returns a board, with its `revision` and `tiles`. The operations that change a board return the same."""
    return describe_board(request, access.board(request, board_id))


@router.patch("/boards/{int:board_id}")
def rename_board(request: HttpRequest, board_id: int, body: BoardIn) -> Any:
    """Renames a board that you own."""
    return describe_board(request, board_service.rename(access.board(request, board_id, "own"), body.name))


@router.put("/boards/{int:board_id}/sharing")
def share_board(request: HttpRequest, board_id: int, body: BoardSharing) -> Any:
    """Sets the group that a board of yours is shared with, whether it may edit, and whether there is a public link."""
    board = access.board(request, board_id, "own")
    board_service.share(board, {"group": body.group, "edits": body.group_edits, "link": body.link})
    return describe_board(request, board)


@router.put("/boards/{int:board_id}/layout")
def arrange_board(request: HttpRequest, board_id: int, body: Arrangement) -> Any:
    """Moves and resizes tiles. It answers 409 if the board is no longer at the `revision` that you give."""
    board = access.board(request, board_id, "edit")
    board_service.arrange(board, body.revision, [place.dict() for place in body.tiles])
    return describe_board(request, board)


@router.post("/boards/{int:board_id}/tiles", response={201: dict[str, Any]})
def add_tile(request: HttpRequest, board_id: int, body: TileIn) -> Any:
    """Puts one of your clips on a board, in the first free place from the one that you give."""
    board = access.board(request, board_id, "edit")
    clip = access.clip(request, body.clip)
    place = body.dict(exclude_unset=True, exclude={"clip", "once"})
    board_service.add_tile(board, clip, place, once=body.once)
    return Status(201, describe_board(request, board))


@router.patch("/boards/{int:board_id}/tiles/{int:tile_id}")
def change_tile(request: HttpRequest, board_id: int, tile_id: int, body: TileChanges) -> Any:
    """Changes how a tile shows its clip. Only the clip's owner may do that."""
    board = access.board(request, board_id, "edit")
    board_service.change_tile(
        access.account(request),
        get_object_or_404(board_service.tiles_of(board), pk=tile_id),
        body.dict(exclude_unset=True),
    )
    return describe_board(request, board)


@router.delete("/boards/{int:board_id}/tiles/{int:tile_id}")
def remove_tile(request: HttpRequest, board_id: int, tile_id: int) -> Any:
    """Takes a tile off a board. Its clip stays in the library."""
    board = access.board(request, board_id, "edit")
    board_service.remove_tile(get_object_or_404(board.tiles, pk=tile_id))
    return describe_board(request, board)


@router.delete("/boards/{int:board_id}", response={204: None})
def delete_board(request: HttpRequest, board_id: int) -> Any:
    """Deletes a board that you own. Its clips stay in the library."""
    access.board(request, board_id, "own").delete()
    return Status(204, None)
