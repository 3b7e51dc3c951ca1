"""The rows of events.jsonl: what happens to a watched element, and what its watcher wants to be told."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.corpus import Row
from benchmarks.sample_corpus.changes import describe_change
from benchmarks.sample_corpus.contents import RECORD_PREFIX, list_item_names
from benchmarks.sample_corpus.markup import Element
from benchmarks.sample_corpus.page_spec import PageSpec, make_site_specs
from benchmarks.sample_corpus.pages import build_page

EVENT_SITES = 24
# An answer may have this many characters more than what is wanted, such as a label or a struck price.
SLACK = 20


@dataclass(frozen=True)
class Event:
    kind: str
    key: str
    """The element that is picked on the earlier page."""
    after: Element
    want: str | None = None
    number: float | None = None
    after_url: str | None = None


def generate_events(folder: Path, seed: int) -> Iterator[Row]:
    event_makers = {"product": _make_product_events, "listing": _make_listing_events, "blog": _make_blog_events}
    for spec in make_site_specs(seed, "event", list(event_makers), EVENT_SITES):
        before = build_page(spec)
        for event in event_makers[spec.type](spec.revised()):
            row = describe_change(spec, event.kind, before, event.after, folder)
            row["keep"] = [before.keyed_paths()[event.key]]
            row["after_url"] = event.after_url or spec.url
            row["want"] = event.want
            if event.want is not None:
                row["longest"] = len(event.want) + SLACK
            if event.number is not None:
                row["number"] = event.number
            yield row


def _make_product_events(later: PageSpec) -> Iterator[Event]:
    price = later.price("product")
    yield Event("price", "price", build_page(later), later.write_price(price), price)

    sale_price = round(0.8 * price, 2)
    on_sale = build_page(later)
    struck = Element("del", on_sale.find("price"))
    on_sale.replace("price", struck, " ", later.design.element("sale", "span", later.write_price(sale_price)))
    yield Event("sale", "price", on_sale, later.write_price(sale_price), sale_price)

    other_product = replace(later, number=later.number + 1)
    yield Event("other page", "price", build_page(other_product), after_url=other_product.url)


def _make_listing_events(later: PageSpec) -> Iterator[Event]:
    name = list_item_names(later)[0]
    key = f"price of {name}"
    price = later.price(name)
    yield Event("named item", key, build_page(later), later.write_price(price), price)

    without_item = build_page(later)
    without_item.replace(RECORD_PREFIX + key)
    yield Event("removed", key, without_item)


def _make_blog_events(later: PageSpec) -> Iterator[Event]:
    page = build_page(later)
    yield Event("newest", "newest", page, page.find("newest").text().strip())
