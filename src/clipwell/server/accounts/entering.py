"""The pages that let people in and out."""

from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from clipwell.errors import InputError
from clipwell.server.accounts import logins, people
from clipwell.server.accounts.models import Account, Invitation
from clipwell.server.errors import sentence


@login_not_required
def log_in(request: HttpRequest) -> HttpResponse:
    name, problem = request.POST.get("name", ""), ""
    if request.method == "POST":
        try:
            auth.login(request, logins.by_password(name, request.POST.get("password", ""), request.META["REMOTE_ADDR"]))
        except InputError as error:
            problem = sentence(error)
        else:
            after = request.GET.get("next", "")
            return redirect(
                after if after.startswith("/") and url_has_allowed_host_and_scheme(after, None) else "library"
            )
    context = {"name": name, "problem": problem, "is_new": not Account.objects.exists()}
    return render(request, "login.html", context, status=422 if problem else 200)


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("login")


@login_not_required
def join(request: HttpRequest, key: str) -> HttpResponse:
    if not (invitation := people.invitation_for(key)):
        context = {"title": "This link has been used, or has expired", "advice": "Log in, or ask for a new one."}
        return render(request, "problem.html", context, status=404)
    name, problem = request.POST.get("name", ""), ""
    if request.method == "POST" or invitation.kind == Invitation.Kind.ENTER:
        try:
            auth.login(request, people.accept(invitation, name, request.POST.get("password", "")))
            return redirect("library")
        except InputError as error:
            problem = sentence(error)
    return render(
        request,
        "join.html",
        {"invitation": invitation, "name": name, "problem": problem},
        status=422 if problem else 200,
    )
