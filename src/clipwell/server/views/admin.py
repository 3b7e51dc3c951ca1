"""The administrator's pages."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server import access
from clipwell.server.accounts import people, tuning
from clipwell.server.accounts.models import Account, Group, Invitation
from clipwell.server.forms.accounts import GroupForm, PeopleActionForm, SettingsForm
from clipwell.server.forms.base import posted
from clipwell.server.links import public_url

# For each button: the change to an account, and what is said afterwards.
ROLE_CHANGES = {
    "promote": ({"is_admin": True}, "is an administrator now"),
    "demote": ({"is_admin": False}, "is no longer an administrator"),
    "enable": ({"is_active": True}, "can log in again"),
    "disable": ({"is_active": False}, "is disabled, and is logged out everywhere"),
}


def people_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    accounts = list(Account.objects.order_by("name"))
    refused = None
    if request.method == "POST":
        button = PeopleActionForm(request.POST).require_valid()
        if button["action"] == "save-group":
            refused = _save_group(request, button["id"], accounts)
        else:
            _act(request, button["action"], button["id"])
        if refused is None:
            return redirect("people")

    groups = list(Group.objects.order_by("name").prefetch_related("members", "board_set__owner"))
    *group_forms, new_group_form = [
        refused if refused and refused.group == group else GroupForm(None, group, accounts) for group in (*groups, None)
    ]
    link = request.session.pop("link", None)
    context = {
        "link": link and public_url(request, link),
        "accounts": accounts,
        "groups": groups,
        "group_forms": group_forms,
        "new_group_form": new_group_form,
        "invitations": Invitation.objects.filter(expires__gt=timezone.now()).select_related("account", "group"),
    }
    return render(request, "people.html", context, status=422 if refused else 200)


def _save_group(request: HttpRequest, group_id: int | None, accounts: list[Account]) -> GroupForm | None:
    """Make or change a group. Return the form if it is refused."""
    group = Group.objects.filter(pk=group_id).first() if group_id else None
    if group_id and not group:
        raise InputError("that group has been deleted meanwhile, so nothing was saved")
    form = GroupForm(request.POST, group, accounts)
    if form.is_valid():
        with form.catching_errors("name"):
            added, removed = form.member_changes()
            if group:
                people.change_group(group, form.changes().get("name"), added, removed)
            else:
                people.save_group(Group(), form.cleaned_data["name"], added)
            messages.success(request, "The group is saved.")
    return form if form.errors else None


def _act(request: HttpRequest, action: str, key: int | None) -> None:
    """Do what any other button asks for."""
    me = access.administrator(request)
    if action == "invite":
        request.session["link"] = people.invite(group=access.group(request, key) if key else None, by=me)
    elif action == "reset":
        account = access.row(request, Account.objects.all(), pk=key)
        request.session["link"] = people.invite(Invitation.Kind.RESET, account, by=me)
    elif action == "withdraw":
        was_open = Invitation.objects.filter(pk=key or 0).delete()[0]
        messages.success(request, "The link no longer works." if was_open else "The link had been used or withdrawn.")
    elif action == "delete-group":
        Group.objects.filter(pk=key or 0).delete()
        messages.success(request, "The group is deleted.")
    else:
        account = access.row(request, Account.objects.all(), pk=key)
        changes, outcome = ROLE_CHANGES[action]
        people.change_account(me, account, **changes)
        messages.success(request, f"{account.name} {outcome}.")


def settings_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    if "reset" in request.POST:
        tuning.reset()
        messages.success(request, "The settings are back to their defaults.")
        return redirect("settings")
    form = SettingsForm(posted(request))
    if form.is_valid():
        form.save()
    if form.is_valid():
        messages.success(request, "The settings are saved.")
        return redirect("settings")
    return render(request, "settings.html", {"form": form}, status=form.status)
