"""One's own account."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from clipwell.server import access
from clipwell.server.accounts import limits, logins, people
from clipwell.server.errors import back
from clipwell.server.forms import number


def account(request: HttpRequest) -> HttpResponse:
    me, secret = access.account(request), request.session.pop("secret", "")
    context = {"tokens": me.tokens.order_by("id"), "groups": me.groups.all(), "secret": secret}
    return render(request, "account.html", context | {"used": limits.room_used(me.pk) / 1e6, "room": settings.QUOTA_MB})


@require_POST
def sharing(request: HttpRequest) -> HttpResponse:
    people.set_sharing(access.account(request), shares := request.POST.get("shares") == "yes")
    messages.success(
        request, "Your picks now help other people here." if shares else "Your picks teach only your own suggestions."
    )
    return back(request)


@require_POST
def password(request: HttpRequest) -> HttpResponse:
    me = access.account(request)
    logins.change_password(me, request.POST.get("old", ""), request.POST.get("new", ""), request.META["REMOTE_ADDR"])
    update_session_auth_hash(request, me)
    messages.success(request, "Your password is changed, and you are logged out everywhere else.")
    return redirect("account")


def tokens(request: HttpRequest) -> HttpResponse:
    if "revoke" in request.POST:
        access.token(request, number(request.POST["revoke"])).delete()
        messages.success(request, "The token no longer works.")
    elif request.method == "POST":
        request.session["secret"] = logins.add_token(access.account(request), request.POST.get("name", ""))[1]
    return redirect("account")
