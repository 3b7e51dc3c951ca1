"""What was learned for each site."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from clipwell.server import access
from clipwell.server.clips import learning
from clipwell.server.forms.clips import SiteForm

MAX_LESSONS = 100


def learned(request: HttpRequest) -> HttpResponse:
    me = access.account(request)
    if request.method == "POST":
        site = SiteForm(request.POST).require_valid()["site"]
        learning.forget(me, site)
        messages.success(
            request, f"Forgot what you taught for {site or 'saved pages'}. Your clips are still in the library."
        )
        return redirect("learned")
    site = SiteForm(request.GET).valid_data().get("site", "")
    lessons = learning.lessons_of(me).filter(site=site).select_related("page", "clip").order_by("-id")[:MAX_LESSONS]
    return render(request, "learned.html", {"sites": learning.sites_of(me), "site": site, "lessons": lessons})
