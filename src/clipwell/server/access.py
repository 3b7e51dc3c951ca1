"""Who may reach what. Every view and operation gets its rows from here."""

from typing import Literal
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from clipwell.server.accounts import limits
from clipwell.server.accounts.models import Account, Token
from clipwell.server.boards.models import Board
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.forms import storable
from clipwell.server.live.models import Receiver
from clipwell.server.transfer.models import Batch


def account(request: HttpRequest) -> Account:
    found = getattr(request, "auth", request.user)
    if not isinstance(found, Account):
        raise PermissionDenied
    if not hasattr(request, "is_counted"):  # here, since only now is a token's account known
        vars(request)["is_counted"] = True
        limits.count_request(found)
    return found


def administrator(request: HttpRequest) -> Account:
    if not (found := account(request)).is_admin:
        raise PermissionDenied
    return found


def clips(request: HttpRequest, *, deleted: bool = False) -> QuerySet[Clip]:
    return Clip.objects.filter(owner=account(request), deleted__isnull=not deleted)


def clip(request: HttpRequest, clip_id: int) -> Clip:
    found = get_object_or_404(clips(request).select_related("page", "live"), pk=clip_id)
    found.owner = account(request)  # which spares a query
    return found


def page(request: HttpRequest, page_id: UUID) -> StoredPage:
    return get_object_or_404(StoredPage, owner=account(request), pk=page_id)


def token(request: HttpRequest, token_id: int) -> Token:
    return get_object_or_404(Token, account=account(request), pk=token_id)


def receiver(request: HttpRequest, receiver_id: int) -> Receiver:
    return get_object_or_404(Receiver, owner=account(request), pk=receiver_id)


def batches(request: HttpRequest) -> QuerySet[Batch]:
    return Batch.objects.filter(owner=account(request))


def batch(request: HttpRequest, batch_id: int) -> Batch:
    return get_object_or_404(batches(request), pk=batch_id)


def boards(request: HttpRequest) -> QuerySet[Board]:
    me = account(request)
    return Board.objects.filter(Q(owner=me) | Q(group__in=me.groups.all()), owner__is_active=True)


def board(request: HttpRequest, board_id: int, to: Literal["see", "edit", "own"] = "see") -> Board:
    found, me = get_object_or_404(boards(request), pk=board_id), account(request)
    if not {"see": True, "edit": can_edit(me, found), "own": found.owner_id == me.pk}[to]:
        raise PermissionDenied
    return found


def can_edit(me: Account, seen: Board) -> bool:
    """Of a board that the account can see."""
    return seen.owner_id == me.pk or seen.group_edits


def linked_board(key: str) -> Board:
    return get_object_or_404(Board, link=storable(key), owner__is_active=True)
