"""For the operator and the load balancer."""

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from clipwell.server import access
from clipwell.server.operating import status


@login_not_required
def health(_request: HttpRequest) -> JsonResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})


def status_page(request: HttpRequest) -> HttpResponse:
    access.administrator(request)
    return render(request, "status.html", status.report())
