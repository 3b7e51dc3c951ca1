"""The administrator's pages."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server import access
from clipwell.server.accounts import people, tuning
from clipwell.server.accounts.models import Account, Group, Invitation
from clipwell.server.forms.accounts import GroupForm, PeopleActionForm, TuningForm
from clipwell.server.forms.base import post_data
from clipwell.server.links import public_url

# For each button: the change to an account, and the message that confirms it.
ROLE_CHANGES = {
    "promote": ({"is_admin": True}, "is an administrator now"),
    "demote": ({"is_admin": False}, "is no longer an administrator"),
    "enable": ({"is_active": True}, "can log in again"),
    "disable": ({"is_active": False}, "is disabled, and is logged out everywhere"),
}


def people_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    accounts = list(Account.objects.order_by("name"))
    invalid_form = None
    if request.method == "POST":
        button = PeopleActionForm(request.POST).require_valid()
        if button["action"] == "save-group":
            invalid_form = _save_group(request, button["id"], accounts)
        else:
            _run_action(request, button["action"], button["id"])
        if invalid_form is None:
            return redirect("people")

    groups = list(Group.objects.order_by("name").prefetch_related("members", "board_set__owner"))

    def form_for(group: Group | None) -> GroupForm:
        return invalid_form if invalid_form and invalid_form.group == group else GroupForm(None, group, accounts)

    link = request.session.pop("link", None)
    context = {
        "link": link and public_url(request, link),
        "accounts": accounts,
        "groups": groups,
        "group_forms": [form_for(group) for group in groups],
        "new_group_form": form_for(None),
        "invitations": Invitation.objects.filter(expires__gt=timezone.now()).select_related("account", "group"),
    }
    return render(request, "people.html", context, status=422 if invalid_form else 200)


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


def _run_action(request: HttpRequest, action: str, row_id: int | None) -> None:
    """Do what a button asks for, with the account, invitation or group that has this id."""
    me = access.administrator(request)
    if action == "invite":
        request.session["link"] = people.invite(group=access.group(request, row_id) if row_id else None, by=me)
    elif action == "reset":
        account = access.row(request, Account.objects.all(), pk=row_id)
        request.session["link"] = people.invite(Invitation.Kind.RESET, account, by=me)
    elif action == "withdraw":
        was_open, _ = Invitation.objects.filter(pk=row_id or 0).delete()
        messages.success(request, "The link no longer works." if was_open else "The link had been used or withdrawn.")
    elif action == "delete-group":
        Group.objects.filter(pk=row_id or 0).delete()
        messages.success(request, "The group is deleted.")
    else:
        account = access.row(request, Account.objects.all(), pk=row_id)
        changes, outcome = ROLE_CHANGES[action]
        people.change_account(me, account, **changes)
        messages.success(request, f"{account.name} {outcome}.")


def settings_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    if "reset" in request.POST:
        tuning.reset()
        messages.success(request, "The settings are back to their defaults.")
        return redirect("settings")
    form = TuningForm(post_data(request))
    if form.is_valid():
        form.save()  # which may add errors
    if form.is_valid():
        messages.success(request, "The settings are saved.")
        return redirect("settings")
    return render(request, "settings.html", {"form": form}, status=form.status)
