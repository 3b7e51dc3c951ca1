"""Clips of pages that only their owner can see. The owner's browser sends those pages."""

from collections.abc import Mapping
from typing import Any

from django.db.models import F, QuerySet

from clipwell.page import Asset, Page, Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import pages
from clipwell.server.clips.loading import Opened
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live.checks import FetchedPage
from clipwell.server.live.models import Live
from clipwell.server.text import storable


def _browser_clips_of(account: Account) -> QuerySet[Live]:
    return Live.objects.filter(by_browser=True, clip__owner=account, clip__deleted=None)


def list_clips(account: Account) -> list[dict[str, Any]]:
    """Describe the live clips that the account's browser refreshes."""
    rows = (
        _browser_clips_of(account)
        .order_by("url")
        .values("clip", "url", "interval", "status", "checked", title=F("clip__title"))
    )
    return list(map(dict, rows))


def clips_of_url(account: Account, url: str | None) -> list[Live]:
    """Return the live clips that a visit to this URL refreshes."""
    key = pages.address_key(storable(url or ""))
    lives = _browser_clips_of(account)
    ids = [clip_id for clip_id, clip_url in lives.values_list("clip", "url") if pages.address_key(clip_url) == key]
    return list(lives.filter(clip__in=ids).select_related("clip__page", "clip__owner"))


def find_changed_selections(account: Account, page: Page, assets: Mapping[str, Asset]) -> list[Selection]:
    """Return the selections that a refresh from this page would store, and store nothing."""
    visited = _as_fetched(page, assets)
    return [selection for live in clips_of_url(account, page.url) if (selection := visited.selection_to_store(live))]


def refresh(account: Account, page: Page, assets: Mapping[str, Asset]) -> set[int]:
    """Check a visited page's clips against it, and return the ids of those that have changed."""
    return _as_fetched(page, assets).check_all(clips_of_url(account, page.url))


def _as_fetched(page: Page, assets: Mapping[str, Asset]) -> FetchedPage:
    return FetchedPage(Opened(page, Provenance(captured=True)), assets)
