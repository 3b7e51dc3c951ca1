"""Watching a product's price or stock from its address alone."""

from clipwell.dom import Marks
from clipwell.errors import InputError
from clipwell.extract.product_tracker import ProductField, select_product_field
from clipwell.page import Page, Selection
from clipwell.page.walls import describe_wall
from clipwell.server.clips import assets, library, pages
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.live import service, validation
from clipwell.server.live.models import PRODUCT_METHOD

ALERTS = {"price": {"on_change": True}, "in_stock": {"on_stock": True}}


def watch_product(stored: StoredPage, page: Page, name: ProductField) -> Clip:
    """Clip what shows a product's price or stock, and watch it. Raise an `InputError` if the page shows none.

    The same watch of the same page is not made twice.
    """
    if wall := describe_wall(page):
        raise InputError(f"{wall}, and not the product")
    for earlier in library.clips_of_url(stored.owner, stored.address).filter(live__method=PRODUCT_METHOD):
        if earlier.fields and earlier.fields["columns"][0]["name"] == name:
            service.keep_live(earlier)
            return earlier

    blank = assets.with_stylesheets(stored, Selection(page, Marks(frozenset()), assets=pages.Assets(stored)))
    selection, product = select_product_field(blank, name)
    validation.check_quota(stored.owner_id)
    title = product.row["name"]
    clip = library.add(stored, selection, library.Details(title=title.text[: library.MAX_TITLE] if title else None))
    assets.fetch_for_clip(clip)
    service.configure(clip, {"method": PRODUCT_METHOD, **ALERTS[name]})
    service.keep_live(clip)
    return clip
