"""An import of bookmarks or watches: reading its file into rows, describing it, and starting it."""

import zlib
from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Count, Q, Sum
from django.db.models.functions import Length

from clipwell.dom.metadata import without_password
from clipwell.errors import InputError
from clipwell.fetch import notifications
from clipwell.server import vault
from clipwell.server.accounts.models import Account
from clipwell.server.clips import library, site_logins
from clipwell.server.fetching import MAX_URL, normalize_url
from clipwell.server.live import delivery, hosts
from clipwell.server.live.models import Receiver
from clipwell.server.text import one_line, storable, storable_json
from clipwell.server.transfer.bookmark_formats import MAX_BOOKMARKS, parse_export
from clipwell.server.transfer.formats.entries import ParsedBookmark, ParsedWatch
from clipwell.server.transfer.formats.text_files import URL_PATTERN
from clipwell.server.transfer.models import Batch, Bookmark
from clipwell.server.transfer.tags import fit_notes, fit_tags

OUTCOMES = ("waiting", "clipped", "present", "failed")
# The queue of the notes, which have no address.
NO_HOST = "-"
# What one account's imports may hold of pages and histories that are not yet clips, compressed.
MAX_HELD_BYTES = 500_000_000
MAX_LOSSES = 100


@dataclass
class Summary:
    """What was understood of a file."""

    counts: dict[str, int]
    """How many entries have a title, a date and so on, by what they have."""
    tags: list[tuple[str, int]]
    """The most common first."""
    losses: list[tuple[str, int]]
    """Each with the number of entries that it concerns."""


def add(account: Account, name: str, data: bytes, *, starts: bool = True) -> Batch:
    """Parse a file into a batch. Until that is started, nothing is fetched and the account gains nothing."""
    export = parse_export(data)
    batch = Batch(owner=account, name=one_line(name)[:200] or "A list", source=export.source, started=False)
    rows = [_build_row(batch, position, parsed) for position, parsed in enumerate(export.bookmarks)]
    _check_room(account, rows)
    receivers = _choose_receivers(account, export.receivers, export.losses)
    password_urls = [row.url for row in rows if row.host and not row.watch and without_password(row.url) != row.url]
    if receivers or password_urls:
        batch.secrets = vault.encrypt({"receivers": receivers, "password_urls": password_urls})
    batch.losses = storable_json(export.losses[:MAX_LOSSES])
    if len(export.losses) > MAX_LOSSES:
        batch.losses.append(f"{len(export.losses) - MAX_LOSSES:,} more files or parts are left out.")
    for row in rows:
        row.url = without_password(row.url)
    with transaction.atomic():
        batch.save()
        Bookmark.objects.bulk_create(rows, batch_size=500)
        if starts:
            start(batch)
    return batch


def _check_room(account: Account, rows: list[Bookmark]) -> None:
    own_rows = Bookmark.objects.filter(batch__owner=account)
    if own_rows.filter(outcome="waiting").count() + len(rows) > MAX_BOOKMARKS:
        raise InputError(f"you may have {MAX_BOOKMARKS:,} bookmarks waiting; let the earlier ones finish")
    held = own_rows.aggregate(size=Sum(Length("copy") + Length("watch") + Length("notes"), default=0))["size"]
    if held + sum(len(row.copy) + len(row.watch) + len(row.notes) for row in rows) > MAX_HELD_BYTES:
        raise InputError("your imports hold too many stored pages; let the earlier ones finish, or delete them")


def _build_row(batch: Batch, position: int, parsed: ParsedBookmark) -> Bookmark:
    """Return an unsaved row. One that cannot be imported has failed from the start."""
    losses = list(parsed.losses)
    title = one_line(without_password(parsed.title[:2000]))
    if len(title) > library.MAX_TITLE:
        losses.append(f"Its title is cut at {library.MAX_TITLE} characters.")
    bookmark = Bookmark(
        batch=batch,
        position=position,
        url=storable(parsed.url[: MAX_URL + 1]),
        title=title[: library.MAX_TITLE],
        tags=fit_tags(parsed.tags, losses),
        notes=fit_notes(storable(parsed.notes), losses),
        added=parsed.added,
        copy=zlib.compress(storable(parsed.copy).encode(), 1) if parsed.copy else b"",
    )
    bookmark.losses = storable_json(list(dict.fromkeys(losses)))
    try:
        _set_host(bookmark, parsed)
    except InputError as error:
        bookmark.outcome = "failed"
        bookmark.reason = storable(str(error))
        return bookmark
    if parsed.watch:
        bookmark.watch = vault.encrypt({"url": bookmark.url, "watch": storable_json(_to_json(parsed.watch))})
        bookmark.description = storable(_describe_watch(parsed.watch, bookmark.url))
    return bookmark


def _to_json(watch: ParsedWatch) -> dict[str, Any]:
    history = [{"time": each.time.isoformat(), "text": each.text} for each in watch.history]
    return watch.model_dump() | {"history": history, "copy_time": watch.copy_time and watch.copy_time.isoformat()}


def _set_host(bookmark: Bookmark, parsed: ParsedBookmark) -> None:
    if parsed.problem:
        raise InputError(parsed.problem)
    if parsed.copy and not (parsed.url or parsed.watch):
        bookmark.host = NO_HOST
        return
    if not URL_PATTERN.match(bookmark.url):
        raise InputError("that is not the address of a web page")
    bookmark.url = normalize_url(bookmark.url)
    bookmark.host = hosts.host_of(bookmark.url)


def _describe_watch(watch: ParsedWatch, url: str) -> str:
    """Say what a watch will do, without any secret."""
    settings = watch.settings
    subject = {"price": "the product's price", "in_stock": "whether the product is in stock"}.get(
        watch.product_field or ""
    )
    parts = [f"Watches {subject or _quote_all(watch.keep) or 'the whole page'}"]
    if watch.drop:
        parts.append(f"without {_quote_all(watch.drop)}")
    if ignored := settings.get("ignore"):
        parts.append(f"ignores {_quote_all(ignored)}")
    parts.append(_describe_interval(settings["interval"]) if settings.get("interval") else "paused")
    parts.append(_describe_alerts(settings))
    if watch.history:
        parts.append(f"{len(watch.history)} earlier version{'s' if len(watch.history) > 1 else ''}")
    if watch.headers or without_password(url) != url:
        parts.append("its headers or password become an encrypted login")
    return " · ".join(parts)


def _quote_all(texts: list[str]) -> str:
    return ", ".join(f"“{text}”" for text in texts)


def _describe_interval(seconds: int) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
    unit, count = next((unit, seconds // length) for unit, length in units if seconds % length == 0)
    return f"every {unit}" if count == 1 else f"every {count} {unit}s"


def _describe_alerts(settings: dict[str, Any]) -> str:
    causes = []
    if settings.get("on_change"):
        causes.append("on any change")
    if settings.get("phrase"):
        causes.append(f"on “{settings['phrase']}”")
    if settings.get("on_stock"):
        causes.append("when it is back")
    if settings.get("threshold"):
        causes.append(f"{settings['threshold_direction']} {settings['threshold']:g}")
    if settings.get("drop_percent"):
        causes.append(f"on a drop of {settings['drop_percent']:g}%")
    return f"alerts {' and '.join(causes)}" if causes else "no alerts"


def _choose_receivers(account: Account, urls: list[str], losses: list[str]) -> list[str]:
    """Return the new receivers that can be added, and add a loss for each that cannot."""
    known = set(account.receivers.values_list("url", flat=True))
    chosen: list[str] = []
    for url in (url for url in urls if url not in known):
        try:
            if len(known) + len(chosen) >= delivery.MAX_RECEIVERS:
                raise InputError(f"you may have {delivery.MAX_RECEIVERS} receivers")
            notifications.check_receiver(url)
            chosen.append(url)
        except InputError as error:
            losses.append(_describe_lost_receiver(url, error))
    return chosen


def _describe_lost_receiver(url: str, error: InputError) -> str:
    label = Receiver(url=url).label if "://" in url else "with a malformed address"
    return storable(f"The receiver {label} is left out: {error}.")


def receiver_labels(batch: Batch) -> list[str]:
    """Name the receivers that starting a batch would add."""
    return [Receiver(url=url).label for url in _read_secrets(batch)["receivers"]]


def _read_secrets(batch: Batch) -> dict[str, list[str]]:
    return vault.decrypt(batch.secrets) if batch.secrets else {"receivers": [], "password_urls": []}


@transaction.atomic
def start(batch: Batch, *, adds_receivers: bool = True) -> None:
    """Store a batch's logins and receivers, and hand its rows to the worker. A second call does nothing."""
    batch.refresh_from_db(from_queryset=Batch.objects.select_for_update())
    secrets = _read_secrets(batch)
    site_logins.take_passwords(batch.owner_id, secrets["password_urls"])
    for url in secrets["receivers"] if adds_receivers else ():
        try:
            delivery.add_receiver(batch.owner, url)
        except InputError as error:
            batch.losses.append(_describe_lost_receiver(url, error))
    batch.started = True
    batch.secrets = ""
    batch.save()


def progress_of(batch: Batch) -> dict[str, Any]:
    """Describe a batch, with the number of its bookmarks that have each outcome."""
    counts = dict.fromkeys(OUTCOMES, 0) | dict(batch.bookmarks.values_list("outcome").annotate(Count("pk")))
    facts = {name: getattr(batch, name) for name in ("id", "name", "created", "source", "started", "losses")}
    return {**facts, "total": sum(counts.values()), **counts}


def summarize(batch: Batch) -> Summary:
    counts = batch.bookmarks.aggregate(
        watches=Count("pk", filter=~Q(description="")),
        titles=Count("pk", filter=~Q(title="")),
        dates=Count("added"),
        with_notes=Count("pk", filter=~Q(notes="")),
        copies=Count("pk", filter=~Q(copy=b"")),
    )
    tags: Counter[str] = Counter()
    losses: Counter[str] = Counter()
    counts |= {"tagged": 0, "incomplete": 0}
    for row_tags, row_losses in batch.bookmarks.values_list("tags", "losses"):
        tags.update(row_tags)
        losses.update(row_losses)
        counts["tagged"] += bool(row_tags)
        counts["incomplete"] += bool(row_losses)
    return Summary(counts, tags.most_common(), losses.most_common())


def retry(batch: Batch) -> None:
    """Queue a batch's failed bookmarks again, except those that have no usable URL."""
    batch.bookmarks.filter(outcome="failed").exclude(host="").update(outcome="waiting", reason="", attempts=0)


@transaction.atomic
def keep_as_links(batch: Batch) -> None:
    """Queue the failed bookmarks again. Each whose page is still not to be had becomes a clip of its link alone."""
    failed = batch.bookmarks.filter(outcome="failed", watch="").exclude(host__in=["", NO_HOST])
    failed.update(outcome="waiting", reason="", attempts=0, keeps_link=True)
