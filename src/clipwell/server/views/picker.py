"""Opening a page, and the picker."""

import re
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from clipwell.convert import to_markup
from clipwell.dom import MAX_BYTES, Marks
from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError, StatusError
from clipwell.extract.product_tracker import ProductField
from clipwell.fetch.tab import DENIED_STATUSES
from clipwell.page import Page
from clipwell.page.walls import describe_wall
from clipwell.server import access, csp
from clipwell.server.accounts.models import Account
from clipwell.server.clips import library, loading, pages, rendering, selections
from clipwell.server.clips.models import StoredPage
from clipwell.server.clips.site_logins import SignInError
from clipwell.server.errors import format_sentence
from clipwell.server.forms.clips import EditedClipForm, OpenPageForm, SharedLinkForm
from clipwell.server.live import products, service, versions
from clipwell.server.text import storable
from clipwell.server.views.imports import import_files
from clipwell.server.views.steps import page_url


def bookmarklet_key(account: Account) -> str:
    """Return the key that shows a link to be from this account's own bookmarklet."""
    return salted_hmac("bookmarklet", str(account.pk)).hexdigest()[:24]


def open_page(request: HttpRequest) -> HttpResponse:
    """Open a page in the picker, by its address or from a file."""
    form = OpenPageForm(request.POST, request.FILES) if request.method == "POST" else _form_for_link(request)
    me = access.account(request)
    may_need_login = ""
    if form.is_valid():
        url = form.cleaned_data["url"]
        file = form.cleaned_data["files"]
        if file and file.name.lower().endswith((".clip", ".zip")):
            return import_files(request)
        with form.catching_errors():
            html = to_markup(file.read(MAX_BYTES + 1), name=file.name) if file else None
            try:
                opened = loading.open_page(me, url, html, render=form.cleaned_data["render"] or None)
            except ClipwellError as error:
                may_need_login = without_password(url) if _is_denial(error) else ""
                raise
            page = opened.page
            stored = pages.store(me, page, None, opened.provenance)
            if page.needs_scripts and file:
                messages.info(request, "This saved page is empty without its scripts. Try its address instead.")
            if form.cleaned_data["watch"] and not file:
                return _watch_product(request, stored, page, form.cleaned_data["watch"])
            return redirect("picker", stored.pk)
    return render(request, "new.html", {"form": form, "may_need_login": may_need_login}, status=form.status)


def _is_denial(error: ClipwellError) -> bool:
    return isinstance(error, SignInError) or (isinstance(error, StatusError) and error.status in DENIED_STATUSES)


def _watch_product(request: HttpRequest, stored: StoredPage, page: Page, name: ProductField) -> HttpResponse:
    """Watch a product's price or stock. If the page does not show that clearly, the user can point at it."""
    try:
        clip = products.watch_product(stored, page, name)
    except InputError as error:
        messages.error(request, f"Nothing is watched yet: {error}. You can point at the part to watch.")
        return redirect("picker", stored.pk)
    messages.success(request, f"It is being watched now. It shows “{versions.latest_of(clip).text}”.")
    return redirect("live", clip.pk)


def _form_for_link(request: HttpRequest) -> OpenPageForm:
    """Return the form for a URL in the query string.

    Another site's link only fills it in. The user's own bookmarklet, or a phone's share sheet, also submits it.
    """
    link = SharedLinkForm(request.GET).valid_data()
    in_text = re.search(r"https?://\S+", link.get("text", ""))
    url = link.get("url") or (in_text[0] if in_text else "")
    has_key = constant_time_compare(link.get("key", ""), bookmarklet_key(access.account(request)))
    is_own = has_key or request.headers.get("Sec-Fetch-Site") == "none"
    return OpenPageForm({"url": url}) if url and is_own else OpenPageForm(initial={"url": url})


def picker(request: HttpRequest, page_id: UUID) -> HttpResponse:
    """Show the picker on a stored page. With `?clip=`, it changes that clip's selection, or repairs it."""
    stored = access.page(request, page_id)
    me = access.account(request)
    page = pages.parse_stored(stored)
    clip_id = EditedClipForm(request.GET).valid_data().get("clip")
    clip = access.clip(request, clip_id) if clip_id else None
    if stored.failed_step is not None:
        return redirect(page_url("steps", stored, clip))
    if clip and clip.fields:  # saving it here would lose its columns
        return redirect(page_url("columns", stored, clip))
    live = getattr(clip, "live", None)
    is_repair = service.is_for_repair(clip, stored)
    guess = service.guess_on(live, stored) if is_repair and live else None
    recommendation = selections.describe_recommendation(me, page)

    initial_marks = recommendation["nodes"]
    if is_repair:
        initial_marks = guess or Marks(frozenset()).as_nodes()
    elif clip:
        latest_page, selection = pages.latest_page_and_selection(clip)
        if latest_page != stored:  # it has been checked since the link was made
            current_page_id = (live and live.latest_page_id) or latest_page.pk
            return redirect(f"{reverse('picker', args=[current_page_id])}?clip={clip.pk}")
        initial_marks = selection.marks.as_nodes()

    context = {
        "page": stored,
        "title": clip.title if clip else storable(page.short_title),
        "editing": clip,
        "repairing": is_repair,
        "guess": guess,
        "is_converted": bool(page.converted_from),
        "found": recommendation,
        "warning": describe_wall(page),
        "earlier": None if clip else library.clips_of_url(me, stored.address).first(),
        "state": {
            "page": stored.pk,
            "clip": clip and clip.pk,
            "is_live": bool(live),
            "start": initial_marks,
            "recommendation": recommendation,
        },
    }
    return render(request, "picker.html", context)


def page_view(request: HttpRequest, page_id: UUID) -> HttpResponse:
    """Return a stored page, for the picker's frame."""
    stored = access.page(request, page_id)
    assets_url = request.build_absolute_uri(rendering.assets_path(stored))
    return csp.sandboxed_response(rendering.render_page(stored), assets=assets_url)


def asset_view(request: HttpRequest, page_id: UUID) -> HttpResponse:
    """Return the image, font or stylesheet of a stored page that `?url=` names."""
    stored = access.page(request, page_id)
    try:
        asset = rendering.load_asset(stored, request.GET.get("url", ""))
    except ClipwellError as error:  # a page may have hundreds that fail, and nobody reads this
        return HttpResponse(format_sentence(error), "text/plain; charset=utf-8", status=422)
    response = csp.sandboxed_response(asset.data, asset.media_type)
    response.headers["Cache-Control"] = "private, max-age=86400"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
