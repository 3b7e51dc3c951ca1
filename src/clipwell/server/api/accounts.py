"""Accounts, groups and settings in the API."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from ninja import Router, Schema, Status

from clipwell.server import access
from clipwell.server.accounts import logins, people, tuning
from clipwell.server.accounts.models import Account, Group, Invitation
from clipwell.server.links import public_url

router = Router(tags=["Accounts"])


class AccountOut(Schema):
    id: int
    name: str
    is_admin: bool
    is_active: bool
    shares: bool | None


class Sharing(Schema):
    shares: bool


class Passwords(Schema):
    old: str
    new: str


class RoleChanges(Schema):
    is_admin: bool | None = None
    is_active: bool | None = None


class Named(Schema):
    name: str = ""


class TokenOut(Schema):
    id: int
    name: str
    created: datetime
    last_used: datetime | None


class NewToken(TokenOut):
    token: str


class GroupIn(Schema):
    name: str
    members: list[str] = []


class InvitationIn(Schema):
    group: int | None = None
    account: int | None = None


@router.get("/account", response=AccountOut)
def read_account(request: HttpRequest) -> Any:
    """Returns your account."""
    return access.account(request)


@router.patch("/account", response=AccountOut)
def change_sharing(request: HttpRequest, body: Sharing) -> Any:
    """Sets whether your clips teach other people's recommendations."""
    me = access.account(request)
    people.set_sharing(me, body.shares)
    return me


@router.put("/account/password", response={204: None})
def change_password(request: HttpRequest, body: Passwords) -> Any:
    """Changes your password, and logs you out of every browser."""
    logins.change_password(access.account(request), body.old, body.new, request.META["REMOTE_ADDR"])
    return Status(204, None)


@router.get("/tokens", response=list[TokenOut])
def list_tokens(request: HttpRequest) -> Any:
    """Lists the names of your API tokens, and when each was last used."""
    return access.account(request).tokens.order_by("id")


@router.post("/tokens", response={201: NewToken})
def add_token(request: HttpRequest, body: Named) -> Any:
    """Makes an API token. The `token` itself is returned only this once."""
    token, secret = logins.add_token(access.account(request), body.name)
    return Status(201, vars(token) | {"token": secret})


@router.delete("/tokens/{int:token_id}", response={204: None})
def revoke_token(request: HttpRequest, token_id: int) -> Any:
    """Deletes one of your API tokens, so that it no longer works."""
    access.token(request, token_id).delete()
    return Status(204, None)


@router.get("/accounts", response=list[AccountOut])
def list_accounts(request: HttpRequest) -> Any:
    """Lists all accounts. It is for administrators."""
    access.administrator(request)
    return Account.objects.order_by("name")


@router.patch("/accounts/{int:account_id}", response=AccountOut)
def change_role(request: HttpRequest, account_id: int, body: RoleChanges) -> Any:
    """Enables or disables another account, or changes whether it is an administrator. It is for administrators."""
    me = access.administrator(request)
    account = get_object_or_404(Account, pk=account_id)
    people.change_account(me, account, **body.dict())
    return account


@router.get("/invitations")
def list_invitations(request: HttpRequest) -> Any:
    """Lists the invitations that are unused and have not expired. It is for administrators."""
    access.administrator(request)
    return list(
        Invitation.objects.filter(expires__gt=timezone.now()).values("id", "kind", "account", "group", "expires")
    )


@router.post("/invitations", response={201: dict[str, str]})
def invite(request: HttpRequest, body: InvitationIn) -> Any:
    """Returns a `url` that works once: to join or, with an `account`, to set its password. It is for administrators."""
    me = access.administrator(request)
    account = None if body.account is None else get_object_or_404(Account, pk=body.account)
    group = None if body.group is None else access.group(request, body.group)
    path = people.invite(Invitation.Kind.RESET if account else Invitation.Kind.JOIN, account, group, by=me)
    return Status(201, {"url": public_url(request, path)})


@router.delete("/invitations/{int:invitation_id}", response={204: None})
def withdraw_invitation(request: HttpRequest, invitation_id: int) -> Any:
    """Withdraws an invitation, so that its link no longer works. It is for administrators."""
    access.administrator(request)
    get_object_or_404(Invitation, pk=invitation_id).delete()
    return Status(204, None)


def _describe_group(group: Group) -> dict[str, object]:
    return {"id": group.pk, "name": group.name, "members": sorted(each.name for each in group.members.all())}


@router.get("/groups")
def list_groups(request: HttpRequest) -> Any:
    """Lists all groups, with their members. It is for administrators."""
    access.administrator(request)
    return list(map(_describe_group, Group.objects.order_by("name").prefetch_related("members")))


@router.post("/groups", response={201: dict[str, Any]})
def add_group(request: HttpRequest, body: GroupIn) -> Any:
    """Makes a group of the accounts that `members` names. It is for administrators."""
    access.administrator(request)
    return Status(201, _describe_group(people.save_group(Group(), body.name, body.members)))


@router.put("/groups/{int:group_id}")
def change_group(request: HttpRequest, group_id: int, body: GroupIn) -> Any:
    """Replaces a group's name and members. It is for administrators."""
    return _describe_group(people.save_group(access.group(request, group_id), body.name, body.members))


@router.delete("/groups/{int:group_id}", response={204: None})
def delete_group(request: HttpRequest, group_id: int) -> Any:
    """Deletes a group. Its members' accounts stay. It is for administrators."""
    access.group(request, group_id).delete()
    return Status(204, None)


class SettingsIn(Schema):
    mining: dict[str, float] = {}
    awtm: dict[str, float] = {}
    edtm: dict[str, float] = {}


@router.get("/settings", response=SettingsIn)
def read_settings(request: HttpRequest) -> Any:
    """Returns the parameters of mining and of the AWTM and EDTM matchers. It is for administrators."""
    access.administrator(request)
    return asdict(tuning.current())


@router.patch("/settings", response=SettingsIn)
def change_settings(request: HttpRequest, body: SettingsIn) -> Any:
    """Changes the parameters that you give, and leaves the others. It is for administrators."""
    access.administrator(request)
    return asdict(tuning.change(body.dict()))
