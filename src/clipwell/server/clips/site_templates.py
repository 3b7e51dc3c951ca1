"""A site's template, from the pages of it that an account has stored anyway. No other account's pages are read."""

from contextlib import suppress
from functools import lru_cache

from django.db.models.functions import Length

from clipwell.page import Page
from clipwell.recommend.template import ObservedPage, SiteTemplate, observe_page
from clipwell.server.accounts.models import Account
from clipwell.server.clips import blobs, pages
from clipwell.server.clips.models import Blob, StoredPage
from clipwell.server.text import storable

# Each page that is not cached must be parsed while the user waits.
MAX_PAGES = 5
MAX_COMPRESSED_BYTES = 300_000
# A watched page may be stored many times, so more rows are read than are used.
MAX_SCANNED_PAGES = 60


def load_template(account: Account, page: Page, site: str) -> SiteTemplate:
    """Return the template that the account's latest pages of the site have, but for those at the page's own URL."""
    if not page.address:
        return SiteTemplate()
    others = StoredPage.objects.filter(owner=account, site=site).exclude(
        address_key=pages.address_key(storable(page.address))
    )
    latest = others.order_by("-stored").values_list("address_key", "source_id", Length("source__data"))
    digests_by_address: dict[str, str] = {}
    for address_key, digest, byte_count in latest[:MAX_SCANNED_PAGES]:
        if byte_count <= MAX_COMPRESSED_BYTES and len(digests_by_address) < MAX_PAGES:
            digests_by_address.setdefault(address_key, digest)

    template = SiteTemplate()
    for digest in digests_by_address.values():
        with suppress(Blob.DoesNotExist):  # it was deleted just now
            template.add(_observe_source(digest))
    return template


@lru_cache(maxsize=512)
def _observe_source(digest: str) -> ObservedPage:
    return observe_page(Page(blobs.read(digest).decode()))
