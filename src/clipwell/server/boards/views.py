"""Boards, for those with an account and for those with a link."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from clipwell.export.look import scripted_look
from clipwell.server import access, policies
from clipwell.server.accounts.models import Account
from clipwell.server.boards import boards
from clipwell.server.boards.api import described
from clipwell.server.boards.models import Board
from clipwell.server.clips import pages
from clipwell.server.forms import number
from clipwell.server.live import versions


def all_boards(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect("board", boards.rename(Board(owner=access.account(request)), request.POST.get("name", "")).pk)
    return render(
        request, "boards.html", {"boards": access.boards(request).select_related("owner", "group").order_by("name")}
    )


def board(request: HttpRequest, board_id: int) -> HttpResponse:
    if request.method == "POST":
        return _change(request, access.board(request, board_id, "own"))
    shown = access.board(request, board_id)
    context = {
        "board": shown,
        "state": described(request, shown),
        "is_owner": shown.owner_id == access.account(request).pk,
        "groups": access.account(request).groups.order_by("name"),
        "source": f"/api/v1/boards/{shown.pk}",
        "demo": settings.DEMO,
    }
    return render(request, "board.html", context)


def _change(request: HttpRequest, own: Board) -> HttpResponse:
    form = request.POST
    if "delete" in form:
        own.delete()
        messages.success(request, "The board is deleted. Its clips are still in the library.")
        return redirect("boards")
    if "redesign" in form and settings.DEMO:
        settings.DEMO.is_redesigned ^= True
        messages.success(request, "The sites have a new design. Watch the tiles follow.")
    else:
        boards.rename(own, form.get("name", ""))
        boards.share(own, number(form.get("group")) or None, edits="edits" in form, link="link" in form)
        messages.success(request, "Saved.")
        return redirect(reverse("board", args=[own.pk]) + "?sharing" * bool(own.link))
    return redirect("board", own.pk)


def tile(request: HttpRequest, board_id: int, tile_id: int) -> HttpResponse:
    return _tile(access.board(request, board_id), tile_id, access.account(request))


@login_not_required
def shared(request: HttpRequest, key: str) -> HttpResponse:
    state = boards.state_of(shown := access.linked_board(key), None)
    if "state" in request.GET:
        return JsonResponse(state)
    return render(request, "board.html", {"board": shown, "state": state, "source": f"{request.path}?state"})


@login_not_required
def shared_tile(request: HttpRequest, key: str, tile_id: int) -> HttpResponse:
    return _tile(access.linked_board(key), tile_id, None)


def _tile(shown: Board, tile_id: int, viewer: Account | None) -> HttpResponse:
    found = get_object_or_404(boards.tiles_of(shown), pk=tile_id)
    is_mine = viewer is not None and viewer.pk == found.clip.owner_id
    if found.scripts and is_mine:
        return policies.foreign(scripted_look(pages.latest(found.clip)[1]), policy=policies.SCRIPTED)
    return policies.foreign(versions.rendering(found.clip, found.look, discreet=not (is_mine or found.shows_url)))
