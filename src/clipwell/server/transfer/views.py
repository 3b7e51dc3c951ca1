"""The pages that bring clips in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from clipwell.dom import MAX_BYTES
from clipwell.errors import InputError
from clipwell.server import access
from clipwell.server.errors import sentence
from clipwell.server.forms import number
from clipwell.server.transfer import bookmarks, importing
from clipwell.server.transfer.api import list_imports

PER_PAGE = 100


@require_POST
def import_files(request: HttpRequest) -> HttpResponse:
    if not (files := request.FILES.getlist("files")):
        raise InputError("choose an archive, or some .clip files")
    outcome = importing.read(access.account(request), ((file.name or "", file) for file in files))
    present = f" {outcome.present} {pluralize(outcome.present, 'was,were')} here already, and left unchanged." * bool(
        outcome.present
    )
    messages.success(request, f"Imported {outcome.added} clip{pluralize(outcome.added)}.{present}")
    for failure in outcome.failed[:10]:
        messages.error(request, f"{failure}.")
    if len(outcome.failed) > 10:
        messages.error(request, f"{len(outcome.failed) - 10} more could not be read.")
    return redirect("library")


def imports(request: HttpRequest) -> HttpResponse:
    problem, typed = "", request.POST.get("list", "")
    if request.method == "POST":
        file = request.FILES.get("files")
        name, data = (file.name or "", file.read(MAX_BYTES + 1)) if file else ("", typed.encode(errors="replace"))
        if name.lower().endswith((".zip", ".clip")):
            return import_files(request)
        try:
            return redirect("batch", bookmarks.add(access.account(request), name, data).pk)
        except InputError as error:
            problem = sentence(error)
    context = {"batches": list_imports(request), "problem": problem, "typed": typed}
    return render(request, "imports.html", context, status=422 if problem else 200)


def batch(request: HttpRequest, batch_id: int) -> HttpResponse:
    shown = access.batch(request, batch_id)
    if "stop" in request.POST:
        shown.delete()
        return redirect("imports")
    if "retry" in request.POST:
        bookmarks.retry(shown)
        return redirect("batch", batch_id)
    page, outcome, progress = (
        max(number(request.GET.get("page")), 1),
        request.GET.get("outcome"),
        bookmarks.progress_of(shown),
    )
    rows = shown.bookmarks.filter(outcome__in=[outcome] if outcome in bookmarks.OUTCOMES else bookmarks.OUTCOMES)
    listed = list(rows.order_by("position")[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    context = {
        "batch": progress,
        "done": progress["total"] - progress["waiting"],
        "counts": {name: progress[name] for name in bookmarks.OUTCOMES},
        "bookmarks": listed[:PER_PAGE],
        "newer": page - 1,
        "older": page + 1 if len(listed) > PER_PAGE else None,
    }
    return render(request, "batch.html", context)
