"""The pages that bring clips in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from clipwell.errors import InputError
from clipwell.server import access
from clipwell.server.transfer import importing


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
