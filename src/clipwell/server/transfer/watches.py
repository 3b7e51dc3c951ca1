"""Making a live clip of another tool's watch."""

import hashlib
import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from typing import Any

from django.utils import timezone

from clipwell.changes.phrases import has_phrase
from clipwell.convert import to_markup
from clipwell.dom import Marks
from clipwell.errors import InputError
from clipwell.extract.product_tracker import select_product_field
from clipwell.fetch import Request
from clipwell.page import Page, Selection
from clipwell.page.walls import describe_wall
from clipwell.server import fetching, vault
from clipwell.server.clips import library, loading, pages
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.models import Clip, Version
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live import service, validation
from clipwell.server.live.models import PRODUCT_METHOD
from clipwell.server.transfer.formats.entries import ParsedWatch, PastVersion
from clipwell.server.transfer.models import Bookmark, ImportedWatch

# A longer text is no single value, so it is not searched for one.
MAX_VALUE_LENGTH = 300


@dataclass
class PreparedWatch:
    """All that is needed to store a watch, with no more fetching."""

    watch: ParsedWatch
    selection: Selection
    provenance: Provenance
    history: list[Version]
    losses: list[str]


def find_imported(bookmark: Bookmark) -> Clip | None:
    """Return the clip that an earlier import has made of this watch."""
    key = _read(bookmark)[1].key
    return Clip.objects.filter(owner=bookmark.batch.owner, deleted=None, importedwatch__key=key).first()


def _read(bookmark: Bookmark) -> tuple[str, ParsedWatch]:
    """Return a row's URL with its password, and its watch."""
    stored = vault.decrypt(bookmark.watch)
    return stored["url"], ParsedWatch.model_validate(stored["watch"])


def prepare(bookmark: Bookmark) -> PreparedWatch:
    """Apply a watch's filters to the page that the other tool saw last, or else to the page as it is now.

    From the stored page, the first check reports what has changed since that tool was stopped.
    """
    url, watch = _read(bookmark)
    credentials = _credentials_of(url, watch)
    selection = None
    losses: list[str] = []
    is_rendered = bool(watch.settings.get("render"))
    if bookmark.copy:
        with suppress(InputError):
            selection = _select(_parse_copy(bookmark, watch), watch, losses)
    history = watch.history[:-1] if selection else watch.history  # the stored page is its last version
    if selection is None:
        language = watch.settings.get("language") or loading.language_of(bookmark.batch.owner)
        request = Request(bookmark.url, render=is_rendered or None, language=language)
        loaded = fetching.load(credentials.add_to(request) if credentials else request)
        is_rendered = loaded.rendered
        selection = _select(loaded.page, watch, losses)
    provenance = Provenance(rendered=is_rendered, private=credentials is not None, given_credentials=credentials)
    return PreparedWatch(watch, selection, provenance, _build_history(history, selection), losses)


def _credentials_of(url: str, watch: ParsedWatch) -> Credentials | None:
    """Return a watch's headers and password. They get a name of their own, so that they replace no other login."""
    credentials = Credentials.given(url, watch.headers, ())
    if credentials is None or not watch.headers:
        return credentials
    digest = hashlib.sha256(json.dumps(watch.headers, sort_keys=True).encode()).hexdigest()
    return replace(credentials, name=f"{credentials.name or 'imported headers'} ({digest[:4]})")


def _parse_copy(bookmark: Bookmark, watch: ParsedWatch) -> Page:
    markup = to_markup(zlib.decompress(bookmark.copy), bookmark.url, encoding="utf-8")
    time = watch.copy_time or timezone.now()
    return Page(markup, bookmark.url, encoding="utf-8", time=time, requested_url=bookmark.url)


def _select(page: Page, watch: ParsedWatch, losses: list[str]) -> Selection:
    """Return what a watch's filters select, and add a loss for each that is of no use on this page."""
    if wall := describe_wall(page):
        raise InputError(wall)
    if watch.product_field:
        return select_product_field(Selection(page, Marks(frozenset())), watch.product_field)[0]
    problems: list[str] = []
    kept = _find_nodes(page, watch.keep or ["body"], problems)
    if not kept:
        raise InputError(f"{problems[0]}; open the page and pick the part to watch")
    dropped = _find_nodes(page, watch.drop, problems)
    inside = {node for node in dropped if any(page.tree.holds(outer, node) for outer in kept)}
    selection = Selection(page, Marks(frozenset(kept - inside), frozenset(inside)))
    pages.require_content(selection)
    losses += [f"A filter is left out: {problem}." for problem in problems]
    return selection


def _find_nodes(page: Page, selectors: list[str], problems: list[str]) -> set[int]:
    nodes = set()
    for selector in selectors:
        try:
            nodes.update(page.find(selector))
        except InputError as error:
            problems.append(str(error))
    return nodes


def _build_history(history: list[PastVersion], selection: Selection) -> list[Version]:
    """Return unsaved versions with no page. If the selection shows a number, each gets the one in its text."""
    current = selection.number()
    versions: list[Version] = []
    for past in history:
        if versions and versions[-1].text == past.text:
            continue
        # Others never get these, since the other tool's filters decided what is in them.
        version = Version(
            keep=[], drop=[], picked=False, withheld=True, confidence=1, text=past.text, created=past.time
        )
        if current is not None and 0 < len(past.text) <= MAX_VALUE_LENGTH:
            version.number = _read_number(past.text, selection)
            version.snapshot = {"unit": current.unit, "values": {}}
        versions.append(version)
    return versions


def _read_number(text: str, selection: Selection) -> float | None:
    language = "en" if selection.fields else selection.page.language  # a product's history is written by a program
    return Page(f'<html lang="{escape(language)}"><p>{escape(text)}').select("p").number()


def store(bookmark: Bookmark, prepared: PreparedWatch) -> Clip:
    """Save a watch with its history, its login and its settings, within a transaction."""
    stored = pages.store(bookmark.batch.owner, prepared.selection.page, None, prepared.provenance)
    details = library.Details(title=bookmark.title, tags=bookmark.tags)
    clip = library.add(stored, prepared.selection, details, created=bookmark.added, teaches=False)
    for version in prepared.history:
        version.clip = clip
    Version.objects.bulk_create(prepared.history)
    service.configure(clip, _choose_settings(clip, prepared))
    ImportedWatch.objects.create(clip=clip, key=prepared.watch.key)
    return clip


def _choose_settings(clip: Clip, prepared: PreparedWatch) -> dict[str, Any]:
    settings = prepared.watch.settings | {"render": prepared.provenance.rendered}
    if prepared.watch.product_field:
        settings["method"] = PRODUCT_METHOD
    # The other tool alerted on every change while its trigger was met, and ours does only when that begins or ends.
    phrase = prepared.watch.settings.get("phrase", "")
    if phrase and has_phrase(prepared.selection.text(), phrase) != prepared.watch.waits_for_absence:
        settings["on_change"] = True
        prepared.losses.append(f"Its trigger “{phrase}” is met already, so every change alerts.")
    if settings.get("interval"):
        try:
            validation.check_quota(clip.owner_id)
        except InputError as error:
            settings["paused_interval"] = settings.pop("interval")
            prepared.losses.append(f"It is paused: {error}.")
    return settings
