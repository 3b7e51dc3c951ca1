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
from clipwell.server.api.boards import described
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip
from clipwell.server.errors import note_rows_in_use
from clipwell.server.forms.base import posted
from clipwell.server.forms.boards import BoardForm, NewBoardForm
from clipwell.server.live import tiles


def all_boards(request: HttpRequest) -> HttpResponse:
    form = NewBoardForm(posted(request))
    if form.is_valid():
        return redirect(
            "board", board_service.rename(Board(owner=access.account(request)), form.cleaned_data["name"]).pk
        )
    listed = access.boards(request).select_related("owner", "group").order_by("name")
    return render(request, "boards.html", {"boards": listed, "form": form}, status=form.status)


def board(request: HttpRequest, board_id: int) -> HttpResponse:
    shown = access.board(request, board_id, "own" if request.method == "POST" else "see")
    if "delete" in request.POST:
        shown.delete()
        messages.success(request, "The board is deleted. Its clips are still in the library.")
        return redirect("boards")
    if "redesign" in request.POST and settings.DEMO:
        settings.DEMO.is_redesigned ^= True
        messages.success(request, "The sites have a new design. Watch the tiles follow.")
        return redirect("board", board_id)

    form = BoardForm(posted(request), shown) if shown.owner_id == access.account(request).pk else None
    if form and form.is_valid():
        with form.catching_errors("group"):
            _save(shown, form)
            messages.success(request, "Saved.")
            return redirect(reverse("board", args=[board_id]) + ("?sharing" if shown.link else ""))
    context = {
        "board": shown,
        "state": described(request, shown),
        "form": form,
        "source": f"/api/v1/boards/{shown.pk}",
        "demo": settings.DEMO,
    }
    return render(request, "board.html", context, status=form.status if form else 200)


@transaction.atomic
def _save(own: Board, form: BoardForm) -> None:
    changes = form.changes()
    name = changes.pop("name", None)
    board_service.share(own, changes)
    if name is not None:
        board_service.rename(own, name)


def tile(request: HttpRequest, board_id: int, tile_id: int) -> HttpResponse:
    return _tile(request, access.board(request, board_id), tile_id, access.account(request))


@login_not_required
def shared(request: HttpRequest, key: str) -> HttpResponse:
    shown = access.linked_board(request, key)
    state = board_service.state_of(shown, None)
    if "state" in request.GET:
        return JsonResponse(state)
    return render(request, "board.html", {"board": shown, "state": state, "source": f"{request.path}?state"})


@login_not_required
def shared_tile(request: HttpRequest, key: str, tile_id: int) -> HttpResponse:
    return _tile(request, access.linked_board(request, key), tile_id, None)


def _tile(request: HttpRequest, shown: Board, tile_id: int, viewer: Account | None) -> HttpResponse:
    found = access.row(request, board_service.tiles_of(shown), pk=tile_id)
    note_rows_in_use(request, Clip, [found.clip_id])
    if viewer is None or viewer.pk != found.clip.owner_id:
        html = tiles.render_for_others(found.clip, found.look, shows_address=found.shows_url)
        # The board asks again for a tile that is not ready.
        return HttpResponse(status=202) if html is None else csp.foreign(html)
    if found.scripts:
        return csp.foreign(scripted_look(pages.latest(found.clip)[1]), policy=csp.SCRIPTED)
    return csp.foreign(tiles.render_for_owner(found.clip, found.look))
