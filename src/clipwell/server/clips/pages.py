"""Getting pages, storing them with their assets, and reading them back."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from urllib.parse import parse_qsl, urlsplit

from django.db import transaction

from clipwell.dom import Marks
from clipwell.dom.urls import TRACKING_PARAMETER
from clipwell.errors import InputError
from clipwell.export.assets import stylesheet_urls
from clipwell.fetch.browser import Loaded
from clipwell.page import Asset, Page, Selection
from clipwell.recommend import site_of
from clipwell.server import fetching
from clipwell.server.accounts.models import Account
from clipwell.server.clips import blobs, quota
from clipwell.server.clips.models import Clip, Marked, StoredAsset, StoredPage, Version
from clipwell.server.text import storable


def obtain(url: str | None, html: str | bytes | None, render: bool | None = None) -> Loaded:
    """The page that was sent, or else the one at the URL."""
    url = fetching.full_url(url) if url else None
    if html is not None:
        return Loaded(Page(html, url), False, {})
    if not url:
        raise InputError("give the address of a page, or the page itself")
    return fetching.load(url, render=render)


def store(
    owner: Account,
    page: Page,
    assets: Mapping[str, Asset] | None = None,
    *,
    rendered: bool = False,
    captured: bool = False,
) -> StoredPage:
    source, address = blobs.packed(page.tree.source.encode(errors="replace")), storable(page.address or "")
    with transaction.atomic():
        quota.take_room(owner.pk, len(source.data))
        blobs.save([source])
        stored = StoredPage.objects.create(
            owner=owner,
            source=source,
            url=page.url and storable(page.url),
            requested_url=page.requested_url and storable(page.requested_url),
            address=address,
            address_key=address_key(address) if address else source.digest,
            site=site_of(address)[:255],
            time=page.time.astimezone(UTC) if 1970 < page.time.year < 9000 else datetime.now(UTC),
            status=page.status if page.status in range(1000) else None,
            rendered=rendered,
            captured=captured,
        )
        add_assets(stored, assets or {})
    return stored


def add_assets(stored: StoredPage, assets: Mapping[str, Asset]) -> None:
    if not assets:
        return
    rows = [
        StoredAsset(
            page=stored,
            url=storable(url),
            url_digest=blobs.digest_of(url),
            media_type=storable(asset.media_type)[:100],
            size=len(asset.data),
            blob=blobs.packed(asset.data),
        )
        for url, asset in assets.items()
    ]
    with transaction.atomic():
        quota.take_room(stored.owner_id, sum(len(row.blob.data) for row in rows))
        blobs.save([row.blob for row in rows])
        StoredAsset.objects.bulk_create(rows, ignore_conflicts=True)


def address_key(address: str) -> str:
    parts = urlsplit(address)
    query = sorted(
        pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not TRACKING_PARAMETER.fullmatch(pair[0])
    )
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""  # of an application in one page
    return blobs.digest_of(parts.netloc.lower().removeprefix("www."), parts.path.rstrip("/"), query, route)


def parsed(stored: StoredPage) -> Page:
    return _parsed(stored.source_id, stored.url, stored.requested_url, stored.time, stored.status)


@lru_cache(maxsize=4)  # the picker asks again at each click
def _parsed(digest: str, url: str | None, requested_url: str | None, time: datetime, status: int | None) -> Page:
    return Page(blobs.read(digest).decode(), url, time=time, status=status, requested_url=requested_url)


class Assets(Mapping[str, Asset]):
    """Those of a stored page, each read only when it is asked for. So is the page, if a function gives it."""

    def __init__(self, stored: StoredPage | Callable[[], StoredPage]) -> None:
        self._stored = stored

    @cached_property
    def _rows(self) -> dict[str, tuple[str, str]]:
        stored = self._stored() if callable(self._stored) else self._stored
        return {url: (kind, blob) for url, kind, blob in stored.assets.values_list("url", "media_type", "blob")}

    def __getitem__(self, url: str) -> Asset:
        media_type, digest = self._rows[url]
        return Asset(media_type, blobs.read(digest))

    def __contains__(self, url: object) -> bool:
        return url in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


def marks_of(page: Page, keep: Iterable[str | int], drop: Iterable[str | int]) -> Marks:
    """From selectors, and from nodes, which is what the picker has."""

    def nodes(marks: list[str | int]) -> frozenset[int]:
        numbers = {mark for mark in marks if isinstance(mark, int)}
        if not all(0 <= number < len(page.tree) for number in numbers):
            raise InputError("the page has no such element")
        return page.select([mark for mark in marks if isinstance(mark, str)]).marks.keep | numbers

    kept, dropped = nodes(list(keep)), nodes(list(drop))
    return Marks(kept - dropped, dropped)


def selection_on(
    stored: StoredPage, keep: Iterable[str | int], drop: Iterable[str | int], width: int | None
) -> Selection:
    page = parsed(stored)
    return Selection(page, marks_of(page, keep, drop), width, Assets(stored))


def selection_of(marked: Marked) -> Selection:
    return selection_on(marked.page, marked.keep, marked.drop, getattr(marked, "width", None))


def for_tracking(
    stored: StoredPage, keep: Iterable[str | int], drop: Iterable[str | int], width: int | None
) -> Selection:
    """Without the page's time, so that clips of one source share what is derived from it."""
    page = _parsed(stored.source_id, stored.url, stored.requested_url, datetime.min, stored.status)
    return Selection(page, marks_of(page, keep, drop), width, Assets(stored))


def latest(clip: Clip) -> tuple[StoredPage, Selection]:
    """What the clip holds now."""
    stored, marked = _latest(clip)
    return stored, selection_on(stored, marked.keep, marked.drop, clip.width)


def latest_page(clip: Clip) -> StoredPage:
    """Without parsing it."""
    return _latest(clip)[0]


def is_empty_now(clip: Clip) -> bool:
    """Whether a live clip's list has no records at present."""
    return not _latest(clip)[1].keep


def _latest(clip: Clip) -> tuple[StoredPage, Clip | Version]:
    version = clip.versions.select_related("page").defer("text", "snapshot").order_by("-id").first()
    return (version.page, version) if version and version.page else (clip.page, clip)


def missing_stylesheets(selection: Selection) -> list[str]:
    """Return the addresses of its page's stylesheets that are not among its assets."""
    return [url for url in stylesheet_urls(selection) if url not in selection.assets]


def refuse_empty(selection: Selection) -> None:
    if selection.is_empty:
        raise InputError("nothing is selected; pick a part that has words or pictures")


def digest_of(selection: Selection) -> str:
    page = selection.page
    source = hashlib.sha256(page.tree.source.encode(errors="replace")).hexdigest()
    return blobs.digest_of(source, page.url and storable(page.url), selection.keep, selection.drop)
