"""An account's logins for other sites."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from clipwell.server import access
from clipwell.server.clips import loading, recording, site_logins
from clipwell.server.errors import post_only
from clipwell.server.forms.base import post_data
from clipwell.server.forms.steps import ForgetLoginForm, SiteLoginForm
from clipwell.server.live import watch_logins


def add_login(request: HttpRequest) -> HttpResponse:
    """Store cookies or headers for a site, or open its page for a login to be recorded on."""
    me = access.account(request)
    form = SiteLoginForm(post_data(request), request.FILES or None, initial={"url": request.GET.get("url", "")})
    if form.is_valid():
        data = form.cleaned_data
        with form.catching_errors():
            if "record" in request.POST:
                return redirect("steps", recording.begin(me, data["url"], loading.language_of(me)).pk)
            login = watch_logins.add_login(me.pk, data["url"], data["headers"], data["cookies"])
            messages.success(request, f"Your pages of {login.site} are fetched with this login from now on.")
            return redirect("account")
    return render(request, "site_login.html", {"form": form}, status=form.status)


@post_only(otherwise="account")
def forget_login(request: HttpRequest) -> HttpResponse:
    login_id = ForgetLoginForm(request.POST).require_valid()["login"]
    if login := access.account(request).site_logins.filter(pk=login_id).first():
        site_logins.forget(login)
    messages.success(request, "The login is forgotten.")
    return redirect("account")
