"""Accounts, groups, and the links that let people in."""

import re
import secrets
from collections.abc import Iterable
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.accounts.logins import digest_of, plain_name, set_password
from clipwell.server.accounts.models import Account, Group, Invitation
from clipwell.server.forms import one_line

LINK_LIFE = timedelta(days=7)


def add_account(typed: str, password: str | None = None, *, is_admin: bool = False) -> Account:
    if not re.fullmatch(r"[\w.@+ -]{1,60}", name := plain_name(typed)):
        raise InputError("a name has up to 60 letters, digits, spaces and . @ + - _")
    try:
        with transaction.atomic():
            account = Account(name=name, is_admin=is_admin)
            account.set_unusable_password()
            account.save()
            if password is not None:
                set_password(account, password)
    except IntegrityError:
        raise InputError(f"the name {name} is taken") from None
    return account


def named(typed: str) -> Account:
    if not (account := Account.objects.filter(name=plain_name(typed)).first()):
        raise InputError(f"there is no account named {typed}")
    return account


def change_account(by: Account, account: Account, *, is_admin: bool | None, is_active: bool | None) -> None:
    if account == by:
        raise InputError("you cannot change your own role; ask another administrator")
    changes = {name: value for name, value in (("is_admin", is_admin), ("is_active", is_active)) if value is not None}
    Account.objects.filter(pk=account.pk).update(**changes)
    account.refresh_from_db()


def set_sharing(account: Account, shares: bool) -> None:
    account.shares = shares
    account.save(update_fields=["shares"])


def save_group(group: Group, name: str, members: Iterable[str]) -> Group:
    group.name = one_line(name)
    if not 0 < len(group.name) <= 60:
        raise InputError("a group needs a name of up to 60 characters")
    try:
        with transaction.atomic():
            group.save()
            group.members.set([named(member) for member in members])
    except IntegrityError:
        raise InputError(f"there is a group named {group.name} already") from None
    return group


def invite(kind: str = Invitation.Kind.JOIN, account: Account | None = None, group: Group | None = None) -> str:
    """The link's path."""
    key = secrets.token_urlsafe(24)
    Invitation.objects.create(
        kind=kind, digest=digest_of(key), account=account, group=group, expires=timezone.now() + LINK_LIFE
    )
    return reverse("join", args=[key])


def invite_administrator() -> str | None:
    """None if there is one."""
    Invitation.objects.filter(kind=Invitation.Kind.FIRST).delete()
    return None if Account.objects.filter(is_admin=True).exists() else invite(Invitation.Kind.FIRST)


def invitation_for(key: str) -> Invitation | None:
    found = Invitation.objects.filter(digest=digest_of(key), expires__gt=timezone.now()).first()
    is_late = found and found.kind == Invitation.Kind.FIRST and Account.objects.filter(is_admin=True).exists()
    return None if is_late else found


@transaction.atomic
def accept(invitation: Invitation, name: str, password: str) -> Account:
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise InputError("this link has been used")
    account = invitation.account or add_account(name, password, is_admin=invitation.kind == Invitation.Kind.FIRST)
    if invitation.kind == Invitation.Kind.RESET:
        set_password(account, password)
    if invitation.group:
        invitation.group.members.add(account)
    return account
