"""For the operator and the load balancer."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from ninja import Router

from clipwell.server import access
from clipwell.server.operating import status

router = Router(tags=["Operating"])


@login_not_required
def health(_request: HttpRequest) -> JsonResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})


@router.get("/status")
def read_status(request: HttpRequest) -> Any:
    """For administrators: `problems`, `workers`, `queues` with their lag in seconds, and the outcomes of the last day's `refreshes`."""
    access.administrator(request)
    return status.report()


def status_page(request: HttpRequest) -> HttpResponse:
    return render(request, "status.html", read_status(request))
