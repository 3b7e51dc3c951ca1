"""The list of watches."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.pipeline.discovery.address_lists import split_addresses
from clipwell.server import access
from clipwell.server.forms.base import page_number, post_data, refuse_unseen_matches
from clipwell.server.forms.live import INTERVALS
from clipwell.server.forms.watching import SHOW_LABELS, SORT_LABELS, AddressesForm, WatchActionForm, WatchFilterForm
from clipwell.server.live import bulk, copies, overview
from clipwell.server.live.charts import sparkline
from clipwell.server.live.models import Live

PER_PAGE = 30
STATUS_LABELS = {"unsure": "Unsure", "gone": "Gone", "blocked": "Blocked", "unreachable": "Unreachable"}
ACTION_MESSAGES = {
    "pause": "Paused {}.",
    "resume": "Resumed {}.",
    "check": "Checking {}. Reload in a moment to see the results.",
    "seen": "Marked {} as seen.",
    "interval": "Changed the interval of {}. Those that are paused stay paused.",
    "tag": "Tagged {}.",
    "untag": "Removed the tag from {}.",
    "alert": "Turned on the alert on any change for {}.",
    "no-alert": "Turned off the alert on any change for {}. Other alerts stay as they were.",
    "digest": "The alerts of {} go into a daily digest.",
    "no-digest": "The alerts of {} are sent at once.",
}


def watching_page(request: HttpRequest) -> HttpResponse:
    """Show one page of the watches that match a filter, or act on some of them."""
    chosen = WatchFilterForm(request.GET).valid_data()
    show: overview.Show = chosen.get("show") or "all"
    sort: overview.Sort = chosen.get("sort") or "attention"
    matches = overview.find(access.clips(request), chosen.get("q", ""), chosen.get("tag", ""))
    if request.method == "POST":
        _act(request, matches.filter(overview.FILTERS[show]))
        return redirect(request.get_full_path())

    now = timezone.now()
    page = page_number(request)
    ids = overview.list_ids(matches, sort)
    counts: dict[str, int] = {name: len(each) for name, each in ids.items()}
    watches = overview.summarize(ids[show][(page - 1) * PER_PAGE : page * PER_PAGE])
    context = {
        "rows": [_describe_row(watch) for watch in watches],
        "total": counts[show],
        "shown": now.isoformat(),
        "filters": [(name, label, counts[name]) for name, label in SHOW_LABELS.items()],
        "show": show,
        "sort": sort,
        "sorts": SORT_LABELS,
        "query": chosen.get("q", ""),
        "tag": chosen.get("tag", ""),
        "tags": overview.tags_of(access.account(request)),
        "intervals": INTERVALS,
        "newer": page - 1,
        "older": page + 1 if counts[show] > page * PER_PAGE else None,
    }
    return render(request, "watching.html", context)


def more_like_page(request: HttpRequest, clip_id: int) -> HttpResponse:
    """Take addresses that are to be watched like a clip, and show how far that has come."""
    clip = access.clip(request, clip_id)
    form = AddressesForm(post_data(request))
    if form.is_valid():
        with form.catching_errors("urls"):
            entries = split_addresses(form.cleaned_data["urls"])
            count = copies.enqueue(clip, entries)
            message = f"Queued {count} address{pluralize(count, 'es')}."
            if count < len(entries):
                message += f" Left out {len(entries) - count}, as repeated or as this watch's own."
            messages.success(request, message)
            return redirect("more-like", clip_id)
    context = {
        "clip": clip,
        "form": form,
        "waiting": clip.pending_watches.filter(problem="").count(),
        "failures": clip.pending_watches.exclude(problem="").order_by("id"),
    }
    return render(request, "more_like.html", context, status=form.status)


def _act(request: HttpRequest, matches: QuerySet[Live]) -> None:
    data = WatchActionForm(request.POST).require_valid()
    action = data["action"]
    if not (data["clips"] or data["everything"]):
        raise InputError("tick some watches first")
    if action == "digest" and not data["digest_time"]:
        raise InputError("choose the time of the digest")
    if data["everything"]:
        refuse_unseen_matches(matches, data["total"])
        lives = matches
    else:
        lives = overview.find(access.clips(request)).filter(pk__in=data["clips"])
    if action == "seen" and data["shown"]:
        lives = lives.filter(changed__lte=data["shown"])
    count = bulk.apply(
        lives,
        "digest" if action == "no-digest" else action,
        interval=data["interval"],
        tag=data["tag"],
        digest_time=data["digest_time"] if action == "digest" else "",
        time_zone=data["time_zone"],
    )
    messages.success(request, ACTION_MESSAGES[action].format(f"{count:,} watch{pluralize(count, 'es')}"))


def _describe_row(watch: overview.WatchSummary) -> dict[str, Any]:
    """Return what the template shows of a watch. Templates are slow at formatting, so that is done here."""
    change = watch.change
    return vars(watch) | {
        "id": str(watch.id),
        "unseen_changes": str(watch.unseen_changes or ""),
        "problem": STATUS_LABELS.get(watch.status, ""),
        "is_short": len(watch.last_good_value) <= 24,
        "removed": change.removed if change else "",
        "added": change.added if change and change.added != watch.last_good_value else "",
        "sparkline": sparkline(watch.trend),
        "last_changed": watch.last_changed.isoformat(timespec="seconds"),
        "checked": watch.checked.isoformat(timespec="seconds") if watch.checked else "",
    }
