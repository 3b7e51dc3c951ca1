"""One's own account."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from clipwell.server import access
from clipwell.server.accounts import logins, people
from clipwell.server.clips import quota, site_logins
from clipwell.server.errors import post_only, redirect_back
from clipwell.server.forms.accounts import PasswordForm, SharingForm, TokenForm
from clipwell.server.forms.base import post_data


def account(request: HttpRequest) -> HttpResponse:
    return _account_page(request, PasswordForm())


def _account_page(request: HttpRequest, password_form: PasswordForm) -> HttpResponse:
    me = access.account(request)
    context = {
        "tokens": me.tokens.order_by("id"),
        "site_logins": [(each, site_logins.describe(each)) for each in site_logins.logins_of(me)],
        "groups": me.groups.all(),
        "secret": request.session.pop("secret", ""),
        "used": quota.used_bytes(me.pk) / 1e6,
        "room": settings.QUOTA_MB,
        "password_form": password_form,
        "token_form": TokenForm(),
    }
    return render(request, "account.html", context, status=password_form.status)


@post_only(otherwise="account")
def sharing(request: HttpRequest) -> HttpResponse:
    """Store whether the account's picks teach other people's recommendations."""
    shares = SharingForm(request.POST).require_valid()["shares"]
    people.set_sharing(access.account(request), shares)
    messages.success(
        request, "Your picks now help other people here." if shares else "Your picks teach only your own suggestions."
    )
    return redirect_back(request)


@post_only(otherwise="account")
def password(request: HttpRequest) -> HttpResponse:
    me = access.account(request)
    form = PasswordForm(post_data(request))
    if form.is_valid():
        with form.catching_errors("old"):
            logins.confirm_password(me, form.cleaned_data["old"], request.META["REMOTE_ADDR"])
    if form.is_valid():
        with form.catching_errors("new"):
            logins.set_password(me, form.cleaned_data["new"])
            update_session_auth_hash(request, me)
            messages.success(request, "Your password is changed, and you are logged out everywhere else.")
            return redirect("account")
    return _account_page(request, form)


@post_only(otherwise="account")
def tokens(request: HttpRequest) -> HttpResponse:
    """Make an API token, or revoke one."""
    me = access.account(request)
    data = TokenForm(request.POST).require_valid()
    if data["revoke"] is None:
        _, secret = logins.add_token(me, data["name"])
        request.session["secret"] = secret
    else:
        me.tokens.filter(pk=data["revoke"]).delete()
        messages.success(request, "The token no longer works.")
    return redirect("account")
