"""Boards in the API."""

from typing import Annotated, Any, Literal

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from ninja import Field, Router, Schema, Status

from clipwell.server import access
from clipwell.server.api.schemas import Id
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board
from clipwell.server.links import public_url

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
    w: Width = board_service.USUAL_SIZE[0]
    h: Height = board_service.USUAL_SIZE[1]
    once: bool = Field(False, description="Whether to add nothing if the clip is on the board already.")


class TileChanges(Schema):
    look: Literal["original", "clean"] = "original"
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


def described(request: HttpRequest, board: Board) -> dict[str, Any]:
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
    """Your own, and those that are shared with your groups."""
    me, seen = access.account(request), access.boards(request).order_by("name")
    return [{"id": board.pk, "name": board.name, "can_edit": access.can_edit(me, board)} for board in seen]


@router.post("/boards", response={201: dict[str, Any]})
def add_board(request: HttpRequest, body: BoardIn) -> Any:
    return Status(201, described(request, board_service.rename(Board(owner=access.account(request)), body.name)))


@router.get("/boards/{int:board_id}")
def read_board(request: HttpRequest, board_id: int) -> Any:
    """With its `revision` and `tiles`, as all that follow."""
    return described(request, access.board(request, board_id))


@router.patch("/boards/{int:board_id}")
def rename_board(request: HttpRequest, board_id: int, body: BoardIn) -> Any:
    return described(request, board_service.rename(access.board(request, board_id, "own"), body.name))


@router.put("/boards/{int:board_id}/sharing")
def share_board(request: HttpRequest, board_id: int, body: BoardSharing) -> Any:
    board = access.board(request, board_id, "own")
    board_service.share(board, {"group": body.group, "edits": body.group_edits, "link": body.link})
    return described(request, board)


@router.put("/boards/{int:board_id}/layout")
def arrange_board(request: HttpRequest, board_id: int, body: Arrangement) -> Any:
    """409 if the board is no longer at that revision."""
    board_service.arrange(
        board := access.board(request, board_id, "edit"), body.revision, (each.dict() for each in body.tiles)
    )
    return described(request, board)


@router.post("/boards/{int:board_id}/tiles", response={201: dict[str, Any]})
def add_tile(request: HttpRequest, board_id: int, body: TileIn) -> Any:
    """It takes the first free place, from the one given."""
    board = access.board(request, board_id, "edit")
    board_service.add_tile(
        board, access.clip(request, body.clip), body.dict(exclude_unset=True, exclude={"clip", "once"}), once=body.once
    )
    return Status(201, described(request, board))


@router.patch("/boards/{int:board_id}/tiles/{int:tile_id}")
def change_tile(request: HttpRequest, board_id: int, tile_id: int, body: TileChanges) -> Any:
    """Only for the owner of the tile's clip."""
    board = access.board(request, board_id, "edit")
    board_service.change_tile(
        access.account(request),
        get_object_or_404(board_service.tiles_of(board), pk=tile_id),
        body.dict(exclude_unset=True),
    )
    return described(request, board)


@router.delete("/boards/{int:board_id}/tiles/{int:tile_id}")
def remove_tile(request: HttpRequest, board_id: int, tile_id: int) -> Any:
    board = access.board(request, board_id, "edit")
    board_service.remove_tile(get_object_or_404(board.tiles, pk=tile_id))
    return described(request, board)


@router.delete("/boards/{int:board_id}", response={204: None})
def delete_board(request: HttpRequest, board_id: int) -> Any:
    """Its clips stay."""
    access.board(request, board_id, "own").delete()
    return Status(204, None)
