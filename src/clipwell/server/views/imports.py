"""The pages that bring clips in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from clipwell.dom import MAX_BYTES
from clipwell.server import access
from clipwell.server.api.imports import list_imports
from clipwell.server.errors import post_only
from clipwell.server.forms.base import page_number
from clipwell.server.forms.imports import BookmarksForm, ClipFilesForm, OutcomeForm
from clipwell.server.transfer import archive_reader, bookmarks

PER_PAGE = 100
MAX_FAILURES_SHOWN = 10


@post_only(otherwise="account")
def import_files(request: HttpRequest) -> HttpResponse:
    """Import archives and `.clip` files."""
    files = ClipFilesForm(request.POST, request.FILES).require_valid()["files"]
    result = archive_reader.read(access.account(request), ((file.name, file) for file in files))
    summary = f"Imported {result.added} clip{pluralize(result.added)}."
    if result.present:
        summary += f" {result.present} {pluralize(result.present, 'was,were')} here already, and left unchanged."
    messages.success(request, summary)
    for failure in result.failed[:MAX_FAILURES_SHOWN]:
        messages.error(request, f"{failure}.")
    if len(result.failed) > MAX_FAILURES_SHOWN:
        messages.error(request, f"{len(result.failed) - MAX_FAILURES_SHOWN} more could not be read.")
    return redirect("library")


def imports(request: HttpRequest) -> HttpResponse:
    """List the imports of bookmarks, or start one from a file or a pasted list."""
    form = BookmarksForm(request.POST, request.FILES) if request.method == "POST" else BookmarksForm()
    if form.is_valid():
        file = form.cleaned_data["files"]
        if file and file.name.lower().endswith((".zip", ".clip")):
            return import_files(request)
        name, data = (file.name, file.read(MAX_BYTES + 1)) if file else ("", form.cleaned_data["list"].encode())
        with form.catching_errors():
            return redirect("batch", bookmarks.add(access.account(request), name, data).pk)
    return render(request, "imports.html", {"batches": list_imports(request), "form": form}, status=form.status)


def batch_page(request: HttpRequest, batch_id: int) -> HttpResponse:
    """Show an import's progress, or stop or retry it."""
    batch = access.batch(request, batch_id)
    if "stop" in request.POST:
        batch.delete()
        return redirect("imports")
    if "retry" in request.POST:
        bookmarks.retry(batch)
        return redirect("batch", batch_id)
    page = page_number(request)
    outcome = OutcomeForm(request.GET).valid_data().get("outcome")
    progress = bookmarks.progress_of(batch)
    rows = batch.bookmarks.filter(outcome=outcome) if outcome else batch.bookmarks.all()
    page_rows = list(rows.order_by("position")[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    context = {
        "batch": progress,
        "done": progress["total"] - progress["waiting"],
        "counts": {name: progress[name] for name in bookmarks.OUTCOMES},
        "bookmarks": page_rows[:PER_PAGE],
        "newer": page - 1,
        "older": page + 1 if len(page_rows) > PER_PAGE else None,
    }
    return render(request, "batch.html", context)
