"""The rows that extracting data is scored on: fields.jsonl, rows.jsonl and products.jsonl."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.corpus import Row
from benchmarks.sample_corpus.clips import describe_page
from benchmarks.sample_corpus.contents import RECORD_PREFIX
from benchmarks.sample_corpus.markup import Element
from benchmarks.sample_corpus.page_spec import make_site_specs
from benchmarks.sample_corpus.pages import build_page

FIELD_SITES = 4
# With the copy that lacks a value, these are enough for a site to be scored after three examples too.
PAGES_PER_FIELD_SITE = 6
LIST_SITES = 6
PAGES_PER_LIST_SITE = 2
PRODUCT_SITES = 12
SOLD_OUT_EVERY = 3
# The keys of the elements that are a page's fields. The last is the one that is cut from a copy.
FIELD_KEYS = {"product": ["title", "Weight", "Maker", "price"], "recipe": ["title", "Cooking", "Preparation"]}


def generate_fields(folder: Path, seed: int) -> Iterator[Row]:
    """Yield several pages of each site, and a copy of the last with one value cut out."""
    for first in make_site_specs(seed, "fields", list(FIELD_KEYS), FIELD_SITES):
        keys = FIELD_KEYS[first.type]
        for number in range(PAGES_PER_FIELD_SITE):
            spec = replace(first, number=number)
            page = build_page(spec)
            row = describe_page(spec, page, folder) | {"fields": _describe_fields(page, keys)}
            yield row

        page.replace(keys[-1])
        yield describe_page(spec, page, folder) | {
            "id": f"{row['id']}/cut",
            "cut_from": row["id"],
            "fields": _describe_fields(page, keys),
        }


def generate_rows(folder: Path, seed: int) -> Iterator[Row]:
    """Yield price lists, as tables or as cards, each with one of its records as the example."""
    for first in make_site_specs(seed, "rows", ["listing"], LIST_SITES):
        for number in range(PAGES_PER_LIST_SITE):
            spec = replace(first, number=number)
            page = build_page(spec)
            paths = {element: path for path, element in page.walk()}
            records = [_find_record_fields(element) for element in paths if element.key.startswith(RECORD_PREFIX)]
            example = spec.page_random("example").choice(records)
            yield describe_page(spec, page, folder) | {
                "example": {name: paths[element] for name, element in example.items()},
                "expected": [{name: element.text().strip() for name, element in record.items()} for record in records],
            }


def generate_products(folder: Path, seed: int) -> Iterator[Row]:
    for position, spec in enumerate(make_site_specs(seed, "product", ["product"], PRODUCT_SITES)):
        page = build_page(spec)
        is_sold_out = position % SOLD_OUT_EVERY == 0
        if is_sold_out:
            _mark_sold_out(page)
        yield describe_page(spec, page, folder) | {
            "price": [f"{spec.price('product'):.2f}"],
            "in_stock": not is_sold_out,
            "published": {},
        }


def _describe_fields(page: Element, keys: list[str]) -> dict[str, Row | None]:
    """Return the path and the text of each key's element, or None where the page lacks it."""
    paths = page.keyed_paths()
    fields = {}
    for key in keys:
        if key in paths:
            fields[key.lower()] = {"path": paths[key], "accept": [page.find(key).text().strip()]}
        else:
            fields[key.lower()] = None
    return fields


def _find_record_fields(record: Element) -> dict[str, Element]:
    return {"name": _find_tag(record, "a"), "price": record.find(record.key.removeprefix(RECORD_PREFIX))}


def _mark_sold_out(page: Element) -> None:
    page.find("stock").children = ["Out of stock"]
    _find_tag(page, "button").attributes["disabled"] = ""


def _find_tag(root: Element, tag: str) -> Element:
    return next(element for _, element in root.walk() if element.tag == tag)
