"""What a person sees when something goes wrong."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from clipwell.errors import ClipwellError


class Explaining(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """A form that could not be carried out leads back to its page, with the cause."""
        if not isinstance(error, ClipwellError):
            return None
        if request.method != "POST":
            return _problem(request, 422, "That did not work", sentence(error))
        messages.error(request, sentence(error))
        return back(request)


def sentence(error: Exception) -> str:
    text = str(error)
    return f"{text[:1].upper() if text.partition(' ')[0].isalpha() else text[:1]}{text[1:]}".rstrip(".") + "."


def back(request: HttpRequest) -> HttpResponse:
    earlier = request.headers.get("Referer", "")
    return redirect(earlier if url_has_allowed_host_and_scheme(earlier, request.get_host()) else "library")


def _problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {advice}"}, status=status)
    return render(request, "problem.html", {"title": title, "advice": advice}, status=status)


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
    return _problem(request, 500, "Something went wrong here", "Try again. The server's log has the details.")
