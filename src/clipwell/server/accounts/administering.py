"""The administrator's pages."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server import access
from clipwell.server.accounts import people, tuning
from clipwell.server.accounts.models import Account, Group, Invitation
from clipwell.server.forms import number

CHANGES = {"promote": (True, None), "demote": (False, None), "enable": (None, True), "disable": (None, False)}
TITLES = {"mining": "Finding what people agree on", "awtm": "The AWTM matcher", "edtm": "The EDTM matcher"}
LABELS = {
    "min_support": "Least support (α)",
    "min_occupancy": "Least occupancy (β)",
    "occupancy_weight": "Weight of occupancy (λ)",
    "mfi_min_support": "Least support of the MFI baseline",
}


def people_page(request: HttpRequest) -> HttpResponse:
    me = access.administrator(request)
    if request.method == "POST":
        request.session["link"] = _act(request, me)
        return redirect("people")
    link = request.session.pop("link", None)
    context = {
        "link": link and request.build_absolute_uri(link),
        "accounts": Account.objects.order_by("name"),
        "groups": Group.objects.order_by("name").prefetch_related("members"),
        "invitations": Invitation.objects.filter(expires__gt=timezone.now()).select_related("account", "group"),
    }
    return render(request, "people.html", context)


def _act(request: HttpRequest, me: Account) -> str | None:
    """Returns the link that it made, if any."""
    action, key = request.POST.get("action"), number(request.POST.get("id"))
    if action == "invite":
        return people.invite(group=Group.objects.filter(pk=key).first())
    if action == "reset":
        return people.invite(Invitation.Kind.RESET, get_object_or_404(Account, pk=key))
    if action in CHANGES:
        is_admin, is_active = CHANGES[action]
        people.change_account(me, get_object_or_404(Account, pk=key), is_admin=is_admin, is_active=is_active)
    elif action == "withdraw":
        Invitation.objects.filter(pk=key).delete()
    elif action == "save-group":
        group = get_object_or_404(Group, pk=key) if key else Group()
        people.save_group(group, request.POST.get("name", ""), request.POST.getlist("members"))
    elif action == "delete-group":
        Group.objects.filter(pk=key).delete()
    if action:
        messages.success(request, "Done.")
    return None


def settings_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    values = asdict(tuning.current())
    if request.method != "POST":
        sections = [
            (
                TITLES[section],
                [
                    (f"{section}.{name}", LABELS.get(name, name.replace("_", " ").capitalize()), f"{value:g}")
                    for name, value in some.items()
                ],
            )
            for section, some in values.items()
        ]
        return render(request, "settings.html", {"sections": sections})
    if "reset" in request.POST:
        tuning.reset()
    else:
        try:
            changes = {
                section: {name: float(request.POST.get(f"{section}.{name}", "")) for name in some}
                for section, some in values.items()
            }
        except ValueError:
            raise InputError("each setting must be a number") from None
        tuning.change(changes)
    messages.success(request, "The settings are saved.")
    return redirect("settings")
