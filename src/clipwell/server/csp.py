"""Content security policies, which say what a browser may do with each kind of response."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase

# Previews and tiles are written into frames, which inherit this, and narrow it with a policy of their own.
APP_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# A clipped page's HTML gets no scripts.
# It keeps our origin so that the picker can read it, and its assets get the cookie.
SANDBOX_POLICY = (
    "sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-modals; default-src 'none'; "
    "img-src data: {0}; font-src data: {0}; style-src 'unsafe-inline' {0}; form-action 'none'; frame-ancestors 'self'"
)
# A tile with its own scripts has no origin. It may load what it likes, but gets nothing of ours.
SCRIPTED_TILE_POLICY = "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'self'"


def security_headers_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Return middleware that checks the host name, adds the default headers, and gives the API's 405s as JSON."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request.get_host()  # refuses an unknown host name, which is how another site would reach a loopback server
        response = get_response(request)
        if response.status_code == 405 and request.path.startswith("/api/"):
            allowed = response.headers["Allow"]
            response = JsonResponse({"detail": f"This takes only {allowed}."}, status=405, headers={"Allow": allowed})
        response.headers.setdefault("Content-Security-Policy", APP_POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers.setdefault("X-DNS-Prefetch-Control", "off")
        return response

    return middleware


def sandboxed_response(
    content: str | bytes, media_type: str = "text/html; charset=utf-8", assets: str = "", policy: str = SANDBOX_POLICY
) -> HttpResponse:
    """Return a response with a clipped page's content. It may load from the URL `assets`, and from nowhere else."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return HttpResponse(data, media_type, headers={"Content-Security-Policy": policy.format(assets)})
