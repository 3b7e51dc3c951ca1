"""Watching a list of addresses like an example. The worker makes each watch, under the same host leases as checks."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import cast
from urllib.parse import unquote_plus

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from clipwell.dom import Marks
from clipwell.dom.fields import Field, FieldMarks
from clipwell.dom.metadata import without_password
from clipwell.dom.page_keys import IDLE_PARAMETER, page_key
from clipwell.dom.urls import TRACKING_PARAMETER, split_url
from clipwell.errors import ClipwellError, InputError
from clipwell.extract.page_fields.examples import Example
from clipwell.extract.page_fields.search import PageSearch
from clipwell.extract.page_fields.values import read_value
from clipwell.extract.page_fields.view import PageView
from clipwell.extract.product_tracker import ProductField, select_product_field
from clipwell.fetch import Request
from clipwell.page import Selection
from clipwell.page.walls import describe_wall
from clipwell.pipeline.discovery.address_lists import ADDRESS_START
from clipwell.server.clips import assets, library, loading, pages, site_logins, stored_steps
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.database import classify_outage
from clipwell.server.fetching import normalize_url
from clipwell.server.live import hosts, schedule, service, validation, versions
from clipwell.server.live.models import PRODUCT_METHOD, Live, PendingWatch
from clipwell.server.text import storable
from clipwell.track import Tracker
from clipwell.track.intent import Follow

logger = logging.getLogger(__name__)

MAX_ADDRESSES = 1000
HOSTS_AT_ONCE = 4
COPIED_SETTINGS = """method follow check_days check_from check_until time_zone digest_time on_change on_reorder phrase
    threshold threshold_direction drop_percent on_stock on_new_item on_item_change changed_field item_words item_field
    item_min item_max ignore""".split()
NOT_FOUND = "no part of this page is surely like the example; open it and pick the part yourself"
EMPTY_LIST = "its list is empty now; add the address again when it has an item"


def enqueue(example: Clip, entries: list[str]) -> int:
    """Queue the addresses, each page once, and return how many. Earlier failures are forgotten."""
    if service.live_of(example).by_browser:
        raise InputError("only your browser can see this watch's page, so the server cannot make others like it")
    if not 0 < len(entries) <= MAX_ADDRESSES:
        raise InputError(f"give from 1 to {MAX_ADDRESSES:,} addresses")
    urls = [_check_address(entry) for entry in entries]
    with transaction.atomic():
        example.live.lock()  # a repeated request waits here for the first
        forget_failures(example)
        known = {
            _address_key(url) for url in [example.live.url, *example.pending_watches.values_list("url", flat=True)]
        }
        added = []
        for url in urls:
            if _address_key(url) not in known:
                known.add(_address_key(url))
                added.append(PendingWatch(example=example, url=url, host=hosts.host_of(url)))
        validation.check_quota(
            example.owner_id, len(added) + pending_watches().filter(example__owner=example.owner_id).count()
        )
        PendingWatch.objects.bulk_create(added)
    return len(added)


def forget_failures(example: Clip) -> None:
    example.pending_watches.exclude(problem="").delete()


def _check_address(entry: str) -> str:
    entry = storable(entry).strip()
    if not ADDRESS_START.match(entry):
        raise InputError(f"“{entry[:80]}” is not a web address; it should look like https://example.com/page")
    return without_password(normalize_url(entry))


def _address_key(url: str) -> tuple[str, frozenset[str]]:
    """Return what two spellings of one address share. A list in another order is another page to a watch."""
    pairs = map(unquote_plus, split_url(url).query.split("&"))
    idle_pairs = (pair for pair in pairs if IDLE_PARAMETER.fullmatch(pair))
    return page_key(url), frozenset(pair for pair in idle_pairs if not TRACKING_PARAMETER.fullmatch(pair.split("=")[0]))


def pending_watches() -> QuerySet[PendingWatch]:
    """Return the addresses that wait for the worker."""
    return PendingWatch.objects.filter(problem="", example__deleted=None, example__owner__is_active=True)


def start_due() -> bool:
    """Start on the free hosts that have addresses waiting."""
    _host_pool.start(
        pending_watches().exclude(host__in=hosts.busy_hosts()).values_list("host", flat=True).distinct()[:200]
    )
    return False


def work_on_host(host: str, wait_for_turn: Callable[[], bool]) -> datetime | None:
    """Make a host's watches until none is left, or one of its checks is due. This is a `hosts.HostJob`."""
    queue = pending_watches().filter(host=host).select_related("example__live", "example__owner").order_by("id")
    live_clips = schedule.active_live_clips().filter(host=host)
    while not live_clips.filter(due__lte=timezone.now()).exists() and (pending := queue.first()):
        try:
            _make_watch(pending)
        except ClipwellError as error:
            _record_problem(pending, str(error))
            if retry_at := getattr(error, "retry_at", None):
                return cast(datetime, retry_at)
        except Exception as error:  # one address must not hold up the others
            if classify_outage(error):
                raise
            logger.exception("no watch could be made like clip %s", pending.example_id)
            _record_problem(pending, "something went wrong on this server")
        if not wait_for_turn():
            break
    return None


def _record_problem(pending: PendingWatch, problem: str) -> None:
    PendingWatch.objects.filter(pk=pending.pk).update(problem=storable(problem))


def _make_watch(pending: PendingWatch) -> None:
    example = pending.example
    live = example.live
    picked = versions.selection_of(versions.latest_picked(example))
    stored = _fetch_like(live, pending.url)
    blank = Selection(pages.parse_stored(stored), Marks(frozenset()), example.width, pages.Assets(stored))
    if wall := describe_wall(blank.page):
        raise InputError(wall)
    selection = _find_counterpart(picked, assets.with_stylesheets(stored, blank), live.method)
    if selection.is_empty:
        raise InputError(EMPTY_LIST)
    _refuse_duplicate(pending, selection)
    details = library.Details(tags=[tag.name for tag in example.tags.all()])
    settings = {name: getattr(live, name) for name in COPIED_SETTINGS}
    settings["interval"] = live.interval or live.paused_interval or service.DEFAULT_INTERVAL
    with transaction.atomic():
        was_waiting, _ = PendingWatch.objects.filter(pk=pending.pk).delete()
        if was_waiting:
            service.configure(library.add(stored, selection, details, teaches=False), settings)


def _refuse_duplicate(pending: PendingWatch, selection: Selection) -> None:
    """Raise an `InputError` if the account has a watch of the same part of this page. One of another part is no bar."""
    own_watches = Live.objects.filter(clip__owner=pending.example.owner_id, clip__deleted=None)
    candidates = own_watches.filter(url__contains=split_url(pending.url).path.rstrip("/")).values_list("pk", "url")
    key = _address_key(pending.url)
    ids = [pk for pk, url in candidates if _address_key(url) == key]
    for live in own_watches.filter(pk__in=ids).select_related("clip"):
        if _is_following(live, selection):
            state = "" if live.interval else ", which is paused"
            raise InputError(f"you watch this part of it already, as “{live.clip.title}”{state}")


def _is_following(live: Live, selection: Selection) -> bool:
    """Whether a watch would find this selection on its page, or just the same words in an element around or inside it."""
    picked = versions.selection_of(versions.latest_picked(live.clip))
    if live.method == PRODUCT_METHOD and picked.fields and selection.fields:
        return picked.fields.names == selection.fields.names
    match = Tracker(picked, follow=cast(Follow, live.follow)).find(selection.page, selection.assets)
    if match.status != "found" or match.selection is None or match.selection.is_empty:
        return False
    outer, inner = sorted([min(match.selection.marks.keep), min(selection.marks.keep)])
    is_same_place = outer == inner or selection.page.tree.holds(outer, inner)
    return is_same_place and match.selection.text() == selection.text()


def _fetch_like(live: Live, url: str) -> StoredPage:
    """Fetch and store a page as the example's is. Its steps and its login are used on its own site only."""
    is_same_site = site_logins.site_key(url) == site_logins.site_key(live.url)
    if is_same_site and live.needs_login and live.login is None:
        raise InputError("the example needs a login that is no longer stored")
    steps = live.steps if is_same_site else None
    login = live.login if is_same_site else None
    request = Request(url, steps=stored_steps.from_blob(steps), render=live.render or None, language=live.language)
    opened = loading.load(request, login)
    return pages.store(live.clip.owner, opened.page, None, replace(opened.provenance, steps=steps, login=login))


def _find_counterpart(picked: Selection, blank: Selection, method: str) -> Selection:
    """Select on another page what the example has on its own. Raise an `InputError` unless that is surely there."""
    fields = picked.fields
    if method == PRODUCT_METHOD and fields:
        return select_product_field(blank, cast(ProductField, fields.names[0]))[0]
    if picked.page.converted_from != "json":
        if fields and not fields.many:
            return blank.with_fields(_find_values(picked, blank))
        if not fields and len(picked.marks.keep) == 1 and not picked.marks.drop and picked.number() is not None:
            as_field = picked.with_fields(FieldMarks((Field("value"),), (tuple(picked.marks.keep),)))
            selection = blank.with_marks(Marks(_find_values(as_field, blank).nodes))
            if selection.number() is not None:
                return selection
    match = Tracker(picked).find(blank.page, blank.assets)
    if match.status != "found" or match.selection is None:
        raise InputError(NOT_FOUND)
    return match.selection


def _find_values(picked: Selection, blank: Selection) -> FieldMarks:
    """Find the elements of an example's named values. The page must have them all, with nothing to leave out."""
    assert picked.fields is not None
    view = PageView(blank)
    answers = PageSearch([Example(picked)], view).find(picked.fields.names)
    if any(name not in answers for name in picked.fields.names):
        raise InputError(NOT_FOUND)
    found = FieldMarks(picked.fields.columns, (tuple(answers[name].node for name in picked.fields.names),))
    for name, value in blank.with_fields(found).values()[0].items():
        expected = read_value(answers[name], view)
        if value is None or expected is None or value.value != expected.value:
            raise InputError(NOT_FOUND)
    return found


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, work_on_host)
