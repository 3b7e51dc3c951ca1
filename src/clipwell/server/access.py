"""Who may reach what. Every view and operation gets its rows from here."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from clipwell.server.accounts.models import Account, Token
from clipwell.server.clips.models import Clip, StoredPage


def account(request: HttpRequest) -> Account:
    found = getattr(request, "auth", request.user)
    if not isinstance(found, Account):
        raise PermissionDenied
    return found


def administrator(request: HttpRequest) -> Account:
    if not (found := account(request)).is_admin:
        raise PermissionDenied
    return found


def clips(request: HttpRequest, *, deleted: bool = False) -> QuerySet[Clip]:
    return Clip.objects.filter(owner=account(request), deleted__isnull=not deleted)


def clip(request: HttpRequest, clip_id: int, *, deleted: bool = False) -> Clip:
    return get_object_or_404(clips(request, deleted=deleted).select_related("page"), pk=clip_id)


def page(request: HttpRequest, page_id: UUID) -> StoredPage:
    return get_object_or_404(StoredPage, owner=account(request), pk=page_id)


def token(request: HttpRequest, token_id: int) -> Token:
    return get_object_or_404(Token, account=account(request), pk=token_id)
