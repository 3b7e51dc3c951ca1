"""For the operator and the load balancer."""

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from clipwell.server import access
from clipwell.server.clips import listing
from clipwell.server.operating import status

MAX_FAILING_CLIPS = 20


@login_not_required
def health(_request: HttpRequest) -> JsonResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})


def status_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    # Only the administrator's own are named. Other people's clips are private.
    failing = listing.find(access.clips(request), listing.Filters(kind="failing"))
    clips, total = listing.load_slice(failing, 0, MAX_FAILING_CLIPS)
    return render(request, "status.html", status.report() | {"failing": clips, "failing_total": total})
