"""What a person sees when something goes wrong."""

import logging
import sys
import time
from collections.abc import Callable, Collection
from functools import wraps

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db import IntegrityError
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from clipwell.errors import ClipwellError
from clipwell.server import database

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]


class ConflictError(ClipwellError):
    """What a request was made from has been changed since."""


class RateLimitError(ClipwellError):
    """An account has made too many requests."""


class ErrorMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Explain a ClipwellError, or any error that came of a deletion while the request ran."""
        if not isinstance(error, ClipwellError):
            return _explain_concurrent_deletion(request, error)
        if request.method != "POST" or isinstance(error, RateLimitError):
            return error_response(request, error)
        messages.error(request, format_sentence(error))
        return redirect_back(request)


def note_rows_in_use(request: HttpRequest, model: type[Model], keys: Collection[object]) -> None:
    """Remember rows that a request works on. If it fails and one of them is gone, the answer is a 404."""
    vars(request).setdefault("rows_in_use", []).append((model, set(keys)))


def _explain_concurrent_deletion(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """Return a 404 or a 409 if an error came of a row being deleted while the request ran."""
    if isinstance(error, Http404 | PermissionDenied) or database.classify_outage(error):
        return None
    for model, keys in vars(request).get("rows_in_use", ()):
        if model._default_manager.filter(pk__in=keys).count() < len(keys):
            return not_found(request, error)
    is_foreign_key_error = isinstance(error, IntegrityError) and "foreign key" in str(error).lower()
    if isinstance(error, ObjectDoesNotExist) or is_foreign_key_error:
        logger.warning("a row was deleted while a request used it", exc_info=error)
        return _problem_response(
            request, 409, "That did not work", "Something that it needed has just been deleted. Try again."
        )
    return None


def post_only(*, otherwise: str) -> Callable[[View], View]:
    """Decorate a view that only takes a form. A visit to its address leads to the page named `otherwise`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest) -> HttpResponse:
            return view(request) if request.method == "POST" else redirect(otherwise)

        return checked

    return decorate


def error_response(request: HttpRequest, error: ClipwellError) -> HttpResponse:
    """Return the 4xx response for a ClipwellError: JSON for the API, and otherwise a page."""
    status = {ConflictError: 409, RateLimitError: 429}.get(type(error), 422)
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse({"detail": format_sentence(error)}, status=status)
    else:
        response = _problem_response(request, status, "That did not work", format_sentence(error))
    if status == 429:
        response.headers["Retry-After"] = 60 - int(time.time() % 60)
    return response


def format_sentence(error: object) -> str:
    """Return a message with a full stop, and with a capital unless it starts with something like a URL."""
    text = str(error)
    first_word = text.partition(" ")[0]
    if first_word.isalpha():
        text = text[0].upper() + text[1:]
    return text.rstrip(".") + "."


def redirect_back(request: HttpRequest) -> HttpResponse:
    return redirect(previous_page(request))


def previous_page(request: HttpRequest) -> str:
    """Return the address of our page that a request came from, or else the library's."""
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, request.get_host()) else reverse("library")


def _problem_response(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {advice}"}, status=status)
    # Showing who is logged in needs the database, which may be what has failed.
    return render(None if status >= 500 else request, "problem.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "It is malformed or too large, or this server does not go by that name. CLIPWELL_URL gives it another."
    return _problem_response(request, 400, "The request was refused", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem_response(request, 403, "You may not do that", "It is for an administrator, or for the owner.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem_response(
        request, 404, "Nothing is here", "It may have been deleted, or it belongs to somebody else."
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _problem_response(request, 403, "That form had expired", "Go back, reload the page and try again.")


def server_error(request: HttpRequest) -> HttpResponse:
    status, cause = database.classify_outage(sys.exception()) or (500, "try again; the server's log has the details")
    return _problem_response(request, status, "Something went wrong here", format_sentence(cause))
