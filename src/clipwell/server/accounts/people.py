"""Accounts, groups, and the links that let people in."""

import secrets
import unicodedata
from collections.abc import Iterable
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.accounts.logins import digest_of, normalize_name, set_password
from clipwell.server.accounts.models import Account, Group, Invitation
from clipwell.server.text import one_line

INVITATION_LIFETIME = timedelta(days=7)
# What a name may have besides letters, their marks and digits.
# The last two are joiners, which Persian and Sinhala are written with.
NAME_SIGNS = " .@+-_'·・\u200c\u200d"


def add_account(typed_name: str, password: str | None = None, *, is_admin: bool = False) -> Account:
    name = normalize_name(typed_name)
    has_valid_characters = all(unicodedata.category(each)[0] in "LMN" or each in NAME_SIGNS for each in name)
    if not (has_valid_characters and 0 < len(name) <= 60):
        raise InputError("a name has from 1 to 60 letters, digits, spaces and . ' @ + - _")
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


def find_account(name: str) -> Account:
    """Return the account with a name, or raise an InputError."""
    account = Account.objects.filter(name=normalize_name(name)).first()
    if account is None:
        raise InputError(f"there is no account named {name}")
    return account


@transaction.atomic
def change_account(
    by: Account, account: Account, *, is_admin: bool | None = None, is_active: bool | None = None
) -> None:
    """Change an account's role. Disabling it ends its sessions, and the links that are for it or from it, for good."""
    if account == by:
        raise InputError("you cannot change your own role; ask another administrator")
    # Two administrators must not demote each other at once, which would leave none.
    administrators = Account.objects.select_for_update().filter(is_admin=True, is_active=True).order_by("pk")
    if by not in administrators:
        raise InputError("you are no longer an administrator")
    row = Account.objects.filter(pk=account.pk)
    if is_admin is not None:
        row.update(is_admin=is_admin)
    if is_active is not None:
        row.exclude(is_active=is_active).update(is_active=is_active, session_epoch=F("session_epoch") + 1)
    if is_active is False:
        Invitation.objects.filter(account=account).delete()
    if is_active is False or is_admin is False:
        Invitation.objects.filter(made_by=account).delete()
    account.refresh_from_db()


def set_sharing(account: Account, shares: bool) -> None:
    account.shares = shares
    account.save(update_fields=["shares"])


@transaction.atomic
def save_group(group: Group, name: str, members: Iterable[str]) -> Group:
    """Store a group with just these members."""
    _name_group(group, name)
    group.members.set([find_account(member) for member in members])
    return group


@transaction.atomic
def change_group(group: Group, name: str | None, added: Iterable[str], removed: Iterable[str]) -> None:
    """Add and remove some members, and leave the others as they are. A name of None stays too."""
    if name is not None:
        _name_group(group, name)
    group.members.add(*map(find_account, added))
    group.members.remove(*map(find_account, removed))


def _name_group(group: Group, name: str) -> None:
    """Rename a group, or create it if it is unsaved."""
    name = one_line(name)
    if not 0 < len(name) <= 60:
        raise InputError("a group needs a name of up to 60 characters")
    try:
        with transaction.atomic():
            if group.pk:
                Group.objects.filter(pk=group.pk).update(name=name)
            else:
                group.pk = Group.objects.create(name=name).pk
    except IntegrityError:
        raise InputError(f"there is a group named {name} already") from None
    group.refresh_from_db()


def invite(
    kind: str = Invitation.Kind.JOIN,
    account: Account | None = None,
    group: Group | None = None,
    *,
    by: Account | None = None,
) -> str:
    """Make a link that works once, and return its path."""
    if account and not account.is_active:
        raise InputError("this account is disabled; enable it first")
    key = secrets.token_urlsafe(24)
    Invitation.objects.create(
        kind=kind,
        digest=digest_of(key),
        account=account,
        group=group,
        made_by=by,
        expires=timezone.now() + INVITATION_LIFETIME,
    )
    return reverse("join", args=[key])


def invite_administrator() -> str | None:
    """Make the link that creates the first administrator, and return its path, or None if there is one already."""
    Invitation.objects.filter(kind=Invitation.Kind.FIRST).delete()
    return None if _has_administrator() else invite(Invitation.Kind.FIRST)


def invitation_for(key: str) -> Invitation | None:
    """Return the invitation that a link's key stands for, if it can still be used."""
    invitation = Invitation.objects.filter(digest=digest_of(key), expires__gt=timezone.now()).first()
    if invitation and invitation.kind == Invitation.Kind.FIRST and _has_administrator():
        return None
    return invitation


def _has_administrator() -> bool:
    return Account.objects.filter(is_admin=True).exists()


@transaction.atomic
def accept(invitation: Invitation, name: str, password: str) -> Account:
    """Use an invitation up, and return the account that it makes, resets or lets in."""
    deleted_count, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted_count:
        raise InputError("this link has been used")
    if invitation.account and not invitation.account.is_active:
        raise InputError("this account is disabled; an administrator can enable it again")
    account = invitation.account or add_account(name, password, is_admin=invitation.kind == Invitation.Kind.FIRST)
    if invitation.kind == Invitation.Kind.RESET:
        set_password(account, password)
    if invitation.group:
        invitation.group.members.add(account)
    return account
