"""The pages that bring clips in."""

from typing import Any, NamedTuple
from zipfile import is_zipfile

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from clipwell.server import access
from clipwell.server.api.imports import list_imports
from clipwell.server.errors import post_only
from clipwell.server.forms.base import page_number
from clipwell.server.forms.imports import INCOMPLETE, BookmarksForm, ClipFilesForm, OutcomeForm
from clipwell.server.transfer import archive_reader, batches
from clipwell.server.transfer.bookmark_formats import MAX_FILE_BYTES
from clipwell.server.transfer.models import Batch, Bookmark

PER_PAGE = 100
MAX_PROBLEMS_SHOWN = 10


class ListFilter(NamedTuple):
    name: str
    label: str
    total: int


@post_only(otherwise="account")
def import_files(request: HttpRequest) -> HttpResponse:
    """Import archives and `.clip` files. Another tool's zip is handed to the import of bookmarks."""
    files = ClipFilesForm(request.POST, request.FILES).require_valid()["files"]
    if len(files) == 1 and is_zipfile(files[0]) and not archive_reader.is_archive(files[0].name, files[0]):
        return imports(request)
    result = archive_reader.read(access.account(request), ((file.name, file) for file in files))
    if result.added or result.present or not result.failed:
        messages.success(request, _describe_result(result))
    problems = result.failed + result.warnings
    for problem in problems[:MAX_PROBLEMS_SHOWN]:
        messages.error(request, f"{problem}.")
    if len(problems) > MAX_PROBLEMS_SHOWN:
        messages.error(request, f"{len(problems) - MAX_PROBLEMS_SHOWN} more were not imported, or only in part.")
    return redirect("library")


def _describe_result(result: archive_reader.ImportResult) -> str:
    summary = f"Imported {result.added} clip{pluralize(result.added)}."
    if result.present:
        summary += f" {result.present} {pluralize(result.present, 'was,were')} here already, and left unchanged."
    if result.changed_boards:
        summary += (
            f" {result.changed_boards} {pluralize(result.changed_boards, 'board was,boards were')} added or extended."
        )
    return summary


def imports(request: HttpRequest) -> HttpResponse:
    """List the imports, or read a file or a pasted list and show what is in it."""
    form = BookmarksForm(request.POST, request.FILES) if request.method == "POST" else BookmarksForm()
    if form.is_valid():
        file = form.cleaned_data["files"]
        if file and archive_reader.is_archive(file.name, file):
            return import_files(request)
        name, data = (file.name, file.read(MAX_FILE_BYTES + 1)) if file else ("", form.cleaned_data["list"].encode())
        with form.catching_errors():
            return redirect("batch", batches.add(access.account(request), name, data, starts=False).pk)
    return render(request, "imports.html", {"batches": list_imports(request), "form": form}, status=form.status)


def batch_page(request: HttpRequest, batch_id: int) -> HttpResponse:
    """Show what an import has understood or how far it is, or start, retry or stop it."""
    batch = access.batch(request, batch_id)
    if "stop" in request.POST:
        batch.delete()
        return redirect("imports")
    if "start" in request.POST:
        batches.start(batch, adds_receivers="receivers" in request.POST)
    elif "retry" in request.POST:
        batches.retry(batch)
    elif "keep-links" in request.POST:
        batches.keep_as_links(batch)
    else:
        return render(request, "batch.html", _describe_batch(request, batch))
    return redirect("batch", batch_id)


def _describe_batch(request: HttpRequest, batch: Batch) -> dict[str, Any]:
    page = page_number(request)
    outcome = OutcomeForm(request.GET).valid_data().get("outcome", "")
    progress = batches.progress_of(batch)
    summary = batches.summarize(batch)
    rows = list(_filter_rows(batch, outcome)[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    retriable = batch.bookmarks.filter(outcome="failed").exclude(host="")
    return {
        "batch": progress,
        "done": progress["total"] - progress["waiting"],
        "summary": summary,
        "found": _label_counts(progress, summary),
        "receivers": batches.receiver_labels(batch),
        "can_retry": not progress["waiting"] and retriable.exists(),
        "can_keep_links": not progress["waiting"] and retriable.filter(watch="").exists(),
        "outcome": outcome,
        "filters": _list_filters(progress, summary),
        "bookmarks": rows[:PER_PAGE],
        "newer": page - 1,
        "older": page + 1 if len(rows) > PER_PAGE else None,
    }


def _filter_rows(batch: Batch, outcome: str) -> QuerySet[Bookmark]:
    rows = batch.bookmarks.defer("copy", "watch").order_by("position")
    if outcome == INCOMPLETE:
        return rows.exclude(losses=[])
    return rows.filter(outcome=outcome) if outcome else rows


def _label_counts(progress: dict[str, Any], summary: batches.Summary) -> list[tuple[str, int]]:
    counts = summary.counts
    labelled = [
        ("to watch" if counts["watches"] else "to import", progress["waiting"]),
        ("with a title", counts["titles"]),
        ("with tags", counts["tagged"]),
        ("with a date", counts["dates"]),
    ]
    optional = [("with notes", counts["with_notes"]), ("with a stored page", counts["copies"])]
    return labelled + [(label, count) for label, count in optional if count]


def _list_filters(progress: dict[str, Any], summary: batches.Summary) -> list[ListFilter]:
    filters = [
        ListFilter("", "All", progress["total"]),
        ListFilter("waiting", "Waiting", progress["waiting"] if progress["started"] else 0),
        ListFilter("clipped", "Imported", progress["clipped"]),
        ListFilter("present", "Here already", progress["present"]),
        ListFilter("failed", "Failed" if progress["started"] else "Cannot be imported", progress["failed"]),
        ListFilter(INCOMPLETE, "Incomplete", summary.counts["incomplete"]),
    ]
    return [each for each in filters if each.total]
