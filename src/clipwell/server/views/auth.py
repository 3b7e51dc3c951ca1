"""The pages that let people in and out."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from clipwell.errors import InputError
from clipwell.server.accounts import logins, people
from clipwell.server.accounts.models import Account, Invitation
from clipwell.server.errors import previous_page
from clipwell.server.forms.accounts import JoinForm, LoginForm
from clipwell.server.forms.base import post_data


class LoginRequired(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> HttpResponseRedirect:
        """Ask for a login. If the request was a form, say that it had no effect, and lead back to the form's page."""
        if request.method != "POST":
            return super().handle_no_permission(request, view_func)
        messages.error(request, "You had been logged out, so that was not done. Log in, and try again.")
        return redirect_to_login(urlsplit(previous_page(request))._replace(scheme="", netloc="").geturl())


@login_not_required
def log_in(request: HttpRequest) -> HttpResponse:
    form = LoginForm(post_data(request))
    if form.is_valid():
        with form.catching_errors():
            _log_in_with(request, form)
            next_url = request.GET.get("next", "")
            is_local = next_url.startswith("/") and url_has_allowed_host_and_scheme(next_url, None)
            return redirect(next_url if is_local else "library")
    return render(request, "login.html", {"form": form, "is_new": not Account.objects.exists()}, status=form.status)


@login_not_required
def log_out(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account" if request.user.is_authenticated else "login")
    auth.logout(request)
    return redirect("login")


@login_not_required
def join(request: HttpRequest, key: str) -> HttpResponse:
    """Make an account, set its password or let it in, as a link that works once allows."""
    invitation = people.invitation_for(key)
    if invitation and invitation.kind == Invitation.Kind.ENTER:
        auth.login(request, people.accept(invitation, "", ""))
        return redirect("library")

    account = invitation and invitation.account
    form = JoinForm(post_data(request), initial={"name": account.name if account else ""})
    if invitation and form.is_valid():
        with form.catching_errors():
            auth.login(request, people.accept(invitation, form.cleaned_data["name"], form.cleaned_data["password"]))
            return redirect("library")
    if invitation and people.invitation_for(key):
        return render(request, "join.html", {"invitation": invitation, "form": form}, status=form.status)

    # After a double click, the first request has used the link, and the browser has dropped its answer.
    login_form = LoginForm(post_data(request))
    if login_form.is_valid():
        with suppress(InputError):
            _log_in_with(request, login_form)
            return redirect("library")
    context = {"title": "This link has been used, or has expired", "advice": "Log in, or ask for a new one."}
    return render(request, "problem.html", context, status=404)


def _log_in_with(request: HttpRequest, form: LoginForm) -> None:
    data = form.cleaned_data
    auth.login(request, logins.authenticate_password(data["name"], data["password"], request.META["REMOTE_ADDR"]))
