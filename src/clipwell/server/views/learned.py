"""What was learned for each site."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from clipwell.server import access
from clipwell.server.clips import learning
from clipwell.server.forms.base import page_number
from clipwell.server.forms.clips import SiteForm

MAX_LESSONS = 100
PER_PAGE = 50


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
    lessons = learning.lessons_of(me)
    page = page_number(request)
    names = learning.list_site_names(lessons, (page - 1) * PER_PAGE, PER_PAGE + 1)
    if page > 1 and not names:
        return redirect("learned")
    context = {
        "sites": learning.count_by_site(lessons.filter(site__in=names[:PER_PAGE])),
        "site": site,
        "lessons": lessons.filter(site=site).select_related("page", "clip").order_by("-id")[:MAX_LESSONS],
        "newer": page - 1,
        "older": page + 1 if len(names) > PER_PAGE else None,
    }
    return render(request, "learned.html", context)
