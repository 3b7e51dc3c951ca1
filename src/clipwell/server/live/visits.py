"""Clips of pages that only their owner can see. The owner's browser sends those pages."""

from collections.abc import Mapping
from typing import Any

from django.db.models import F, QuerySet

from clipwell.dom.metadata import without_password
from clipwell.page import Asset, Page, Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import pages
from clipwell.server.live.checks import FetchedPage
from clipwell.server.live.models import Live
from clipwell.server.text import storable


def _of(account: Account) -> QuerySet[Live]:
    return Live.objects.filter(by_browser=True, clip__owner=account, clip__deleted=None)


def listed(account: Account) -> list[dict[str, Any]]:
    rows = _of(account).order_by("url").values("clip", "url", "interval", "status", "checked", title=F("clip__title"))
    return [{**row, "url": without_password(row["url"])} for row in rows]


def awaiting(account: Account, url: str | None) -> list[Live]:
    key, lives = pages.address_key(storable(url or "")), _of(account)
    same = [clip for clip, address in lives.values_list("clip", "url") if pages.address_key(address) == key]
    return list(lives.filter(clip__in=same).select_related("clip__page", "clip__owner"))


def changed_on(account: Account, page: Page, assets: Mapping[str, Asset]) -> list[Selection]:
    visited = FetchedPage(page, captured_assets=assets)
    return [selection for live in awaiting(account, page.url) if (selection := visited.would_store(live))]


def refresh(account: Account, page: Page, assets: Mapping[str, Asset]) -> set[int]:
    return FetchedPage(page, captured_assets=assets).check_all(awaiting(account, page.url))
