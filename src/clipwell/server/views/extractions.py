"""The pages that apply a clip's columns to a list of addresses."""

from django.contrib import messages
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from clipwell.pipeline.discovery.address_lists import split_addresses
from clipwell.server import access
from clipwell.server.clips import pages
from clipwell.server.forms.base import page_number, post_data
from clipwell.server.forms.extractions import ExtractionForm, OutcomeForm
from clipwell.server.transfer import extractions

PER_PAGE = 100
SAMPLE_SIZE = 10
FAILURES_FIRST = Case(When(outcome="failed", then=0), default=1)


def extract_page(request: HttpRequest, clip_id: int) -> HttpResponse:
    """List a clip's extractions, or start one from a pasted list. `?pages=N` fills in the number of pages."""
    clip = access.clip(request, clip_id)
    examples = extractions.examples_of(clip)
    is_list = any(example.fields and example.fields.many for example in examples)
    initial = {
        # The usual wish for a list is to get the rest of it.
        "addresses": clip.address if is_list else "",
        "pages": ExtractionForm(request.GET).valid_data().get("pages") or 1,
    }
    form = ExtractionForm(post_data(request), initial=initial)
    if form.is_valid():
        entries = split_addresses(form.cleaned_data["addresses"])
        with form.catching_errors():
            extraction = extractions.add(clip, entries, form.cleaned_data["pages"] or 1)
            if repeats := len(entries) - extraction.sources.count():
                messages.info(request, f"Left out {repeats} repeated address{pluralize(repeats, 'es')}.")
            return redirect("extraction", extraction.pk)
    context = {
        "clip": clip,
        "form": form,
        "names": extractions.names_of(examples),
        "is_list": is_list,
        "latest_page": pages.latest_page(clip),
        "extractions": extractions.list_progress(clip),
        "max_addresses": extractions.MAX_ADDRESSES,
        "max_pages": extractions.MAX_PAGES,
        "max_rows": extractions.MAX_ROWS,
        "max_extractions": extractions.MAX_EXTRACTIONS,
        "max_megabytes": extractions.MAX_MEGABYTES,
        "retention_days": extractions.RETENTION.days,
    }
    return render(request, "extract.html", context, status=form.status)


def extraction_page(request: HttpRequest, extraction_id: int) -> HttpResponse:
    """Show an extraction's progress, its failures and its first rows, or stop, retry or delete it."""
    extraction = access.extraction(request, extraction_id)
    if "delete" in request.POST:
        extraction.delete()
        return redirect("extract", extraction.clip_id)
    if "stop" in request.POST:
        extractions.stop(extraction)
    elif "retry" in request.POST:
        extractions.retry(extraction)
    if request.method == "POST":
        return redirect("extraction", extraction_id)

    page = page_number(request)
    outcome = OutcomeForm(request.GET).valid_data().get("outcome")
    sources = extractions.sources_of(extraction)
    sources = sources.filter(outcome=outcome) if outcome else sources.order_by(FAILURES_FIRST, "position")
    page_sources = list(sources[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    progress = extractions.progress_of(extraction)
    names, sample = extractions.read_sample(extraction, SAMPLE_SIZE)
    context = {
        "clip": extraction.clip,
        "progress": progress,
        "finished": progress.done + progress.failed,
        "counts": {name: getattr(progress, name) for name in extractions.OUTCOMES},
        "outcome": outcome,
        "cut_short": extraction.sources.filter(has_more_pages=True).count(),
        "can_retry": extractions.retryable_sources(extraction).exists(),
        "names": names,
        "sample": [[row[name] for name in names] for row in sample],
        "sources": page_sources[:PER_PAGE],
        "newer": page - 1,
        "older": page + 1 if len(page_sources) > PER_PAGE else None,
    }
    return render(request, "extraction.html", context)
