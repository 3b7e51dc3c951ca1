"""Clips of pages that only their owner can see. The owner's browser sends those pages."""

from collections.abc import Mapping
from typing import Any

from django.db.models import F, QuerySet

from clipwell.errors import InputError
from clipwell.page import Asset, Page, Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import pages, site_logins
from clipwell.server.clips.loading import Opened
from clipwell.server.clips.models import Clip, SiteLogin
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live import service, watch_logins
from clipwell.server.live.checks import FetchedPage, explain_mismatch
from clipwell.server.live.models import Live
from clipwell.server.text import storable


def _browser_clips_of(account: Account) -> QuerySet[Live]:
    return Live.objects.filter(by_browser=True, clip__owner=account, clip__deleted=None)


def list_clips(account: Account) -> list[dict[str, Any]]:
    """Describe the live clips that the account's browser refreshes."""
    return _describe(_browser_clips_of(account))


def list_signed_out_clips(account: Account) -> list[dict[str, Any]]:
    """Describe the live clips that the server cannot check until the account signs in to their sites."""
    return _describe(
        Live.objects.filter(watch_logins.IS_WAITING, by_browser=False, clip__owner=account, clip__deleted=None)
    )


def _describe(lives: QuerySet[Live]) -> list[dict[str, Any]]:
    rows = lives.order_by("url").values("clip", "url", "interval", "status", "checked", title=F("clip__title"))
    return [{**row, "site": site_logins.site_key(row["url"])} for row in rows]


def move_to_server(clip: Clip, login: SiteLogin) -> str:
    """Let the server check a clip from now on, if it finds the clip's words with a login. Otherwise return why not."""
    live = _browser_clips_of(clip.owner).filter(clip=clip).first()
    if live is None:
        raise InputError("your browser does not refresh this clip")
    if login.site != site_logins.site_key(live.url):
        raise InputError("that login is for another site")
    if reason := explain_mismatch(live, login):
        return reason
    # This also checks it, and so learns how its page looks when signed in, before the session can expire.
    service.apply_settings(clip, {"by_browser": False, "login": login.pk})
    return ""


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
