"""The server's health in the API."""

from typing import Any

from django.http import HttpRequest
from ninja import Router

from clipwell.server import access
from clipwell.server.operating import status

router = Router(tags=["Operating"])


@router.get("/status")
def read_status(request: HttpRequest) -> Any:
    """Reports the server's health. It is for administrators.

    It gives `problems`, `workers`, `queues` with their lag in seconds, and the outcomes of the last day's `refreshes`.
    """
    access.administrator(request)
    return status.report()
