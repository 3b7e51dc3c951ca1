"""Boards, for those with an account and for those with a link."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from clipwell.export.look import scripted_look
from clipwell.server import access, csp
from clipwell.server.accounts.models import Account
from clipwell.server.api.boards import describe_board
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip
from clipwell.server.errors import note_rows_in_use
from clipwell.server.forms.base import post_data
from clipwell.server.forms.boards import BoardForm, NewBoardForm
from clipwell.server.live import tiles


def all_boards(request: HttpRequest) -> HttpResponse:
    """List the boards, or make one."""
    form = NewBoardForm(post_data(request))
    if form.is_valid():
        board = board_service.create(access.account(request), form.cleaned_data["name"])
        return redirect("board", board.pk)
    boards = access.boards(request).select_related("owner", "group").order_by("name")
    return render(request, "boards.html", {"boards": boards, "form": form}, status=form.status)


def board_page(request: HttpRequest, board_id: int) -> HttpResponse:
    """Show a board, or let its owner rename, share or delete it."""
    board = access.board(request, board_id, "own" if request.method == "POST" else "see")
    if "delete" in request.POST:
        board.delete()
        messages.success(request, "The board is deleted. Its clips are still in the library.")
        return redirect("boards")
    if "redesign" in request.POST and settings.DEMO:
        settings.DEMO.is_redesigned ^= True
        messages.success(request, "The sites have a new design. Watch the tiles follow.")
        return redirect("board", board_id)

    form = BoardForm(post_data(request), board) if board.owner_id == access.account(request).pk else None
    if form and form.is_valid():
        with form.catching_errors("group"):
            _save(board, form)
            messages.success(request, "Saved.")
            return redirect(reverse("board", args=[board_id]) + ("?sharing" if board.link else ""))
    context = {
        "board": board,
        "state": describe_board(request, board),
        "form": form,
        "source": f"/api/v1/boards/{board.pk}",
        "demo": settings.DEMO,
    }
    return render(request, "board.html", context, status=form.status if form else 200)


@transaction.atomic
def _save(board: Board, form: BoardForm) -> None:
    changes = form.changes()
    name = changes.pop("name", None)
    board_service.share(board, changes)
    if name is not None:
        board_service.rename(board, name)


def tile_view(request: HttpRequest, board_id: int, tile_id: int) -> HttpResponse:
    return _render_tile(request, access.board(request, board_id), tile_id, access.account(request))


@login_not_required
def shared_board(request: HttpRequest, key: str) -> HttpResponse:
    """Show a board to anybody who has its link. With `?state`, return its tiles as JSON."""
    board = access.linked_board(request, key)
    state = board_service.state_of(board, None)
    if "state" in request.GET:
        return JsonResponse(state)
    return render(request, "board.html", {"board": board, "state": state, "source": f"{request.path}?state"})


@login_not_required
def shared_tile(request: HttpRequest, key: str, tile_id: int) -> HttpResponse:
    return _render_tile(request, access.linked_board(request, key), tile_id, None)


def _render_tile(request: HttpRequest, board: Board, tile_id: int, viewer: Account | None) -> HttpResponse:
    tile = access.row(request, board_service.tiles_of(board), pk=tile_id)
    note_rows_in_use(request, Clip, [tile.clip_id])
    if viewer is None or viewer.pk != tile.clip.owner_id:
        html = tiles.render_for_others(tile.clip, tile.look, shows_address=tile.shows_url)
        # The board asks again for a tile that is not ready.
        return HttpResponse(status=202) if html is None else csp.sandboxed_response(html)
    if tile.scripts:
        return csp.sandboxed_response(
            scripted_look(pages.current_selection(tile.clip)), policy=csp.SCRIPTED_TILE_POLICY
        )
    return csp.sandboxed_response(tiles.render_for_owner(tile.clip, tile.look))
