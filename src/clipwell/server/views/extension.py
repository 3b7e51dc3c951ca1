"""Downloading and connecting the extension; the bookmarklet; and the manifest for a phone's share sheet."""

import json

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.http import content_disposition_header

from clipwell.server import access
from clipwell.server.accounts import logins
from clipwell.server.extension.package import package_for
from clipwell.server.views.picker import bookmarklet_key

# Which token this browser's extension has. Browsers keep no cookie for longer.
TOKEN_COOKIE = "clipwell_extension"
TOKEN_COOKIE_AGE = 400 * 86400


def instructions(request: HttpRequest) -> HttpResponse:
    start = request.build_absolute_uri(f"{reverse('new')}?key={bookmarklet_key(access.account(request))}&url=")
    bookmarklet = f"javascript:void open({json.dumps(start)}+encodeURIComponent(location.href),'_blank','noopener')"
    return render(request, "extension.html", {"bookmarklet": bookmarklet})


def package(request: HttpRequest) -> HttpResponse:
    disposition = content_disposition_header(True, "clipwell-extension.zip") or ""
    return HttpResponse(
        package_for(request.build_absolute_uri("/")), "application/zip", headers={"Content-Disposition": disposition}
    )


def connect(request: HttpRequest) -> HttpResponse:
    """Make a token for the extension, which reads it from this page.

    It is sent nowhere else, so a link from somebody else gains them nothing.
    """
    if request.method != "POST":
        return render(request, "connect.html")
    me = access.account(request)
    # A browser has one extension, so the token that this one was given before is of no more use.
    me.tokens.filter(pk=request.get_signed_cookie(TOKEN_COOKIE, default=None) or 0).delete()
    browser = "Firefox" if "Firefox" in request.headers.get("User-Agent", "") else "Chrome"
    token, secret = logins.add_token(me, f"Extension in {browser}")
    response = render(request, "connect.html", {"secret": secret})
    response.set_signed_cookie(
        TOKEN_COOKIE, str(token.pk), max_age=TOKEN_COOKIE_AGE, path=request.path, httponly=True, samesite="Lax"
    )
    return response


@login_not_required
def web_manifest(_request: HttpRequest) -> JsonResponse:
    """Return the manifest with which a phone installs the web app, and offers it in its share sheet."""
    manifest = {
        "name": "clipwell",
        "start_url": reverse("library"),
        "display": "standalone",
        "theme_color": "#0b6e66",
        "icons": [{"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}"} for size in (192, 512)],
        "share_target": {
            "action": reverse("new"),
            "method": "GET",
            "enctype": "application/x-www-form-urlencoded",
            "params": {"url": "url", "text": "text"},
        },
    }
    return JsonResponse(manifest, content_type="application/manifest+json")
