"""What a person sees when something goes wrong."""

import sys
import time

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from clipwell.errors import ClipwellError
from clipwell.server import database


class ConflictError(ClipwellError):
    """Somebody else has changed the board."""


class TooOftenError(ClipwellError):
    """An account has made too many requests."""


class Explaining(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """A form that could not be carried out leads back to its page, with the cause."""
        if not isinstance(error, ClipwellError):
            return None
        if request.method != "POST" or isinstance(error, TooOftenError):
            return refused(request, error)
        messages.error(request, sentence(error))
        return back(request)


def refused(request: HttpRequest, error: ClipwellError) -> HttpResponse:
    status = {ConflictError: 409, TooOftenError: 429}.get(type(error), 422)
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse({"detail": sentence(error)}, status=status)
    else:
        response = _problem(request, status, "That did not work", sentence(error))
    if status == 429:
        response.headers["Retry-After"] = 60 - int(time.time() % 60)
    return response


def sentence(error: object) -> str:
    text = str(error)
    return f"{text[:1].upper() if text.partition(' ')[0].isalpha() else text[:1]}{text[1:]}".rstrip(".") + "."


def back(request: HttpRequest) -> HttpResponse:
    earlier = request.headers.get("Referer", "")
    return redirect(earlier if url_has_allowed_host_and_scheme(earlier, request.get_host()) else "library")


def _problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {advice}"}, status=status)
    # Showing who is logged in needs the database, which may be what has failed.
    return render(None if status >= 500 else request, "problem.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "It is malformed or too large, or this server does not go by that name. CLIPWELL_URL gives it another."
    return _problem(request, 400, "The request was refused", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem(request, 403, "You may not do that", "It is for an administrator, or for the owner.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem(request, 404, "Nothing is here", "It may have been deleted, or it belongs to somebody else.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _problem(request, 403, "That form had expired", "Go back, reload the page and try again.")


def failed(request: HttpRequest) -> HttpResponse:
    status, cause = database.trouble(sys.exception()) or (500, "try again; the server's log has the details")
    return _problem(request, status, "Something went wrong here", sentence(cause))
