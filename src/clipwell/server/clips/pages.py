"""Getting pages, storing them with their assets, and reading them back."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from django.db import transaction

from clipwell.dom import Marks
from clipwell.dom.fields import FieldMarks
from clipwell.dom.metadata import without_password
from clipwell.dom.urls import TRACKING_PARAMETER
from clipwell.errors import InputError
from clipwell.fetch.request import LANGUAGE_LIST
from clipwell.page import Asset, Page, Selection
from clipwell.recommend import site_of
from clipwell.server.accounts.models import Account
from clipwell.server.clips import blobs, quota, site_logins, stored_steps
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.models import Clip, Lesson, SiteLogin, StoredAsset, StoredPage, Version
from clipwell.server.clips.provenance import Provenance
from clipwell.server.text import storable


class StoredMarks(NamedTuple):
    """A selection's marks and fields by path, as clips and versions have them."""

    keep: list[str]
    drop: list[str]
    fields: dict[str, Any] | None = None


def store(
    owner: Account, page: Page, assets: Mapping[str, Asset] | None = None, provenance: Provenance | None = None
) -> StoredPage:
    """Store a page and its assets for an account, within that account's quota. A password in its URL becomes a login."""
    provenance = provenance or Provenance()
    source = blobs.compress(page.tree.source.encode(errors="replace"))
    new_blobs = [source, provenance.steps] if provenance.steps else [source]
    address = _storable_url(page.address or "")
    credentials = provenance.given_credentials or Credentials.given(page.requested_url or page.url or "", {}, ())
    with transaction.atomic():
        quota.reserve_space(owner.pk, sum(len(blob.data) for blob in new_blobs))
        blobs.save(new_blobs)
        stored = StoredPage.objects.create(
            owner=owner,
            source=source,
            url=page.url and _storable_url(page.url),
            requested_url=page.requested_url and _storable_url(page.requested_url),
            address=address,
            address_key=address_key(address) if address else source.digest,
            site=site_of(address)[:255],
            time=page.time.astimezone(UTC) if 1970 < page.time.year < 9000 else datetime.now(UTC),
            status=page.status if page.status in range(1000) else None,
            language=page.requested_language if LANGUAGE_LIST.fullmatch(page.requested_language or "") else None,
            rendered=provenance.rendered,
            captured=provenance.captured,
            private=provenance.private or credentials is not None,
            login=site_logins.save(owner.pk, credentials) if credentials else _unless_forgotten(provenance.login),
            cookies=provenance.encrypt_cookies(),
            steps=provenance.steps,
            failed_step=provenance.failed_step,
            failure=storable(provenance.failure),
            recorded=provenance.recorded,
        )
        add_assets(stored, assets or {})
    return stored


def _storable_url(url: str) -> str:
    return storable(without_password(url))


def _unless_forgotten(login: SiteLogin | None) -> SiteLogin | None:
    return login if login and SiteLogin.objects.filter(pk=login.pk).exists() else None


def require_usable(stored: StoredPage) -> None:
    """Refuse a page whose steps have stopped halfway. A watch could never get back to it."""
    if stored.failed_step is not None:
        raise InputError("one of this page's steps has failed; repair or remove that first")
    if any(step.is_password for step in stored_steps.from_blob(stored.steps)):
        raise InputError("a password has been typed on this page; finish signing in first")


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
            blob=blobs.compress(asset.data),
        )
        for url, asset in assets.items()
    ]
    with transaction.atomic():
        quota.reserve_space(stored.owner_id, sum(len(row.blob.data) for row in rows))
        blobs.save([row.blob for row in rows])
        StoredAsset.objects.bulk_create(rows, ignore_conflicts=True)


def address_key(address: str) -> str:
    """Return a digest of a URL that ignores its scheme, "www.", a final slash, tracking parameters and an anchor."""
    parts = urlsplit(without_password(address))
    host = parts.netloc.lower().removeprefix("www.")
    parameters = parse_qsl(parts.query, keep_blank_values=True)
    query = sorted((name, value) for name, value in parameters if not TRACKING_PARAMETER.fullmatch(name))
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""  # of a single-page application
    return blobs.digest_of(host, parts.path.rstrip("/"), query, route)


def parse_stored(stored: StoredPage) -> Page:
    """Parse a stored page. The last few are cached."""
    return _parse_source(
        stored.source_id, stored.url, stored.requested_url, stored.time, stored.status, stored.language
    )


@lru_cache(maxsize=4)  # the picker asks again at each click
def _parse_source(
    digest: str, url: str | None, requested_url: str | None, time: datetime, status: int | None, language: str | None
) -> Page:
    html = blobs.read(digest).decode()
    return Page(html, url, time=time, status=status, requested_url=requested_url, requested_language=language)


class Assets(Mapping[str, Asset]):
    """A stored page's assets by URL, each read only when it is asked for.

    A function may stand for the page. It is called when the first asset is needed.
    """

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
    """Resolve marks that are given as selectors or, as the picker has them, as nodes. A drop outranks a keep."""
    kept = _resolve_nodes(page, list(keep))
    dropped = _resolve_nodes(page, list(drop))
    return Marks(kept - dropped, dropped)


def _resolve_nodes(page: Page, marks: list[str | int]) -> frozenset[int]:
    nodes = {mark for mark in marks if isinstance(mark, int)}
    if not all(0 <= node < len(page.tree) for node in nodes):
        raise InputError("the page has no such element")
    selectors = [mark for mark in marks if isinstance(mark, str)]
    return page.select(selectors).marks.keep | nodes


def selection_on(stored: StoredPage, marks: Clip | Version | StoredMarks, width: int | None) -> Selection:
    return _load_selection(parse_stored(stored), stored, marks, width)


def selection_of(row: Clip | Lesson) -> Selection:
    """Return a clip's or a lesson's selection, on the page that it was saved from."""
    if isinstance(row, Lesson):
        return selection_on(row.page, StoredMarks(row.keep, row.drop), width=None)
    return selection_on(row.page, row, row.width)


def selection_for_tracking(stored: StoredPage, marks: Version | StoredMarks, width: int | None) -> Selection:
    """Return a selection without its page's time, so that clips of one source share what is derived from it."""
    page = _parse_source(
        stored.source_id, stored.url, stored.requested_url, datetime.min, stored.status, stored.language
    )
    return _load_selection(page, stored, marks, width)


def _load_selection(
    page: Page, stored: StoredPage, marks: Clip | Version | StoredMarks, width: int | None
) -> Selection:
    fields = FieldMarks.from_json(marks.fields, page.tree) if marks.fields else None
    return Selection(page, marks_of(page, marks.keep, marks.drop), width, Assets(stored), fields=fields)


def latest_page_and_selection(clip: Clip) -> tuple[StoredPage, Selection]:
    """Return the page and the selection of a clip's latest version."""
    stored, row = _latest_page_and_marks(clip)
    return stored, selection_on(stored, row, clip.width)


def current_selection(clip: Clip) -> Selection:
    """Return what a clip holds now: its latest version, or the original if it was never live."""
    _, selection = latest_page_and_selection(clip)
    return selection


def latest_page(clip: Clip) -> StoredPage:
    """Return the stored page of a clip's latest version, without parsing it."""
    return _latest_page_and_marks(clip)[0]


def field_names(clip: Clip) -> list[str]:
    """Return the names that a clip's parts have now, if they have any."""
    row: Clip | Version = clip
    if hasattr(clip, "live"):
        _, row = _latest_page_and_marks(clip)
    return [column["name"] for column in row.fields["columns"]] if row.fields else []


def is_empty_now(clip: Clip) -> bool:
    """Whether a live clip's list has no records at present."""
    _, row = _latest_page_and_marks(clip)
    return not row.keep


def _latest_page_and_marks(clip: Clip) -> tuple[StoredPage, Clip | Version]:
    """Return a clip's latest page, and the row that has the marks on it: a version, or else the clip."""
    version = clip.versions.select_related("page").defer("text", "snapshot").order_by("-id").first()
    return (version.page, version) if version and version.page else (clip.page, clip)


def require_content(selection: Selection) -> None:
    if selection.is_empty:
        raise InputError("nothing is selected; pick a part that has words or pictures")


def digest_of(selection: Selection) -> str:
    """Return a digest of a selection's source, URL and marks, by which duplicates are found."""
    page = selection.page
    source = hashlib.sha256(page.tree.source.encode(errors="replace")).hexdigest()
    named = [selection.field_paths()] if selection.fields else []
    return blobs.digest_of(source, page.url and _storable_url(page.url), selection.keep, selection.drop, *named)
