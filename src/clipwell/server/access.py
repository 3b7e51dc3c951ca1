"""Who may reach what. Every view and operation gets its rows from here, so access is worked out when it is used."""

from typing import Any, Literal, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from clipwell.fetch.request import LANGUAGE_LIST
from clipwell.server.accounts import rate_limit
from clipwell.server.accounts.models import Account, Group, Token
from clipwell.server.boards.models import Board
from clipwell.server.clips.models import Clip, SiteLogin, StoredPage
from clipwell.server.errors import note_rows_in_use
from clipwell.server.live.models import Receiver
from clipwell.server.text import storable
from clipwell.server.transfer.models import Batch, Extraction

Row = TypeVar("Row", bound=Model)


def account(request: HttpRequest) -> Account:
    """Return the account that makes a request, and count the request against its rate limit."""
    user = getattr(request, "auth", request.user)
    if not isinstance(user, Account):
        raise PermissionDenied
    if not hasattr(request, "is_counted"):  # here, since only now is a token's account known
        vars(request)["is_counted"] = True
        rate_limit.count_request(user)
        _note_language(user, request.headers.get("Accept-Language", ""))
    return user


def _note_language(user: Account, language: str) -> None:
    """Remember the language of a person's browser, to ask for their pages in it."""
    if language != user.language and LANGUAGE_LIST.fullmatch(language):
        user.language = language
        Account.objects.filter(pk=user.pk).update(language=language)


def administrator(request: HttpRequest) -> Account:
    """Return the account that makes a request, or answer 403 unless it is an administrator."""
    if not (user := account(request)).is_admin:
        raise PermissionDenied
    return user


def row(request: HttpRequest, allowed: QuerySet[Row], **lookup: Any) -> Row:
    """Return one of some rows, or answer 404. If it is deleted while the request runs, that is a 404 too."""
    found = get_object_or_404(allowed, **lookup)
    note_rows_in_use(request, type(found), [found.pk])
    return found


def clips(request: HttpRequest, *, deleted: bool = False) -> QuerySet[Clip]:
    return Clip.objects.filter(owner=account(request), deleted__isnull=not deleted)


def clip(request: HttpRequest, clip_id: int) -> Clip:
    found = row(request, clips(request).select_related("page", "live"), pk=clip_id)
    found.owner = account(request)  # which spares a query
    return found


def page(request: HttpRequest, page_id: UUID) -> StoredPage:
    return row(request, StoredPage.objects.filter(owner=account(request)), pk=page_id)


def site_login(request: HttpRequest, login_id: int) -> SiteLogin:
    return row(request, account(request).site_logins.all(), pk=login_id)


def token(request: HttpRequest, token_id: int) -> Token:
    return row(request, account(request).tokens.all(), pk=token_id)


def receiver(request: HttpRequest, receiver_id: int) -> Receiver:
    return row(request, account(request).receivers.all(), pk=receiver_id)


def group(request: HttpRequest, group_id: int) -> Group:
    administrator(request)
    return row(request, Group.objects.all(), pk=group_id)


def batches(request: HttpRequest) -> QuerySet[Batch]:
    return Batch.objects.filter(owner=account(request))


def batch(request: HttpRequest, batch_id: int) -> Batch:
    return row(request, batches(request), pk=batch_id)


def extraction(request: HttpRequest, extraction_id: int) -> Extraction:
    return row(request, Extraction.objects.filter(clip__in=clips(request)).select_related("clip"), pk=extraction_id)


def boards(request: HttpRequest) -> QuerySet[Board]:
    """Return the account's own boards, and those of others that are shared with a group that both are in."""
    me = account(request)
    has_owner = Exists(Group.objects.filter(pk=OuterRef("group"), members=OuterRef("owner")))
    return Board.objects.filter(Q(owner=me) | (Q(group__in=me.groups.all()) & has_owner), owner__is_active=True)


def board(request: HttpRequest, board_id: int, to: Literal["see", "edit", "own"] = "see") -> Board:
    """Return a board. Answer 404 if the account cannot see it, and 403 if it lacks the right that `to` names."""
    found = row(request, boards(request), pk=board_id)
    me = account(request)
    if to == "edit" and not can_edit(me, found):
        raise PermissionDenied
    if to == "own" and found.owner_id != me.pk:
        raise PermissionDenied
    return found


def can_edit(me: Account, visible_board: Board) -> bool:
    """Whether an account may edit a board that it can see."""
    return visible_board.owner_id == me.pk or visible_board.group_edits


def linked_board(request: HttpRequest, key: str) -> Board:
    """Return the board whose public link has this key."""
    return row(request, Board.objects.filter(owner__is_active=True), link=storable(key))
