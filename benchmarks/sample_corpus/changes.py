"""The rows that tracking is trained and scored on: changes.jsonl and columns.jsonl."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpus import SAMPLE_SOURCE, Row
from benchmarks.sample_corpus.contents import BUILDERS, RECORD_PREFIX
from benchmarks.sample_corpus.markup import Element
from benchmarks.sample_corpus.page_spec import PageSpec, make_site_specs
from benchmarks.sample_corpus.pages import build_page, store_page

CHANGE_SITES = 42
COLUMN_SITES = 16


def generate_changes(folder: Path, seed: int) -> Iterator[Row]:
    """Yield three changes for each site: its content drifts, it is redesigned, and the target is removed."""
    for spec in make_site_specs(seed, "change", list(BUILDERS), CHANGE_SITES):
        before = build_page(spec)
        for kind in ("drift", "redesign", "gone"):
            later = spec.revised()
            after = build_page(later.redesigned() if kind == "redesign" else later)
            key = spec.page_random(kind).choice(_list_trackable_keys(before, after))
            if kind == "gone":
                _remove_target(after, key)
            yield describe_change(spec, kind, before, after, folder) | {
                "level": "block" if len(before.find(key).text()) > 80 else "value",
                "target": before.keyed_paths()[key],
                "expected": after.keyed_paths().get(key),
                "accept": [],
            }


def generate_columns(folder: Path, seed: int) -> Iterator[Row]:
    """Yield the prices of each list that is a table. About half of them are redesigned, some into cards."""
    for spec in make_site_specs(seed, "column", ["listing"], COLUMN_SITES):
        if not spec.design.has("table of prices"):
            continue
        later = spec.revised()
        if spec.page_random("redesign").random() < 0.5:
            later = later.redesigned()
        before = build_page(spec)
        after = build_page(later)
        yield describe_change(spec, "column", before, after, folder) | {
            "target_cells": _list_price_paths(before),
            "expected_cells": _list_price_paths(after),
        }


def describe_change(spec: PageSpec, kind: str, before: Element, after: Element, folder: Path) -> Row:
    """Store both pages, and return the fields that every row about a changed page has."""
    return {
        "id": f"{spec.site}/{kind}",
        "source": SAMPLE_SOURCE,
        "site": spec.site,
        "kind": kind,
        "url": spec.url,
        "before": store_page(before, folder),
        "after": store_page(after, folder),
    }


def _list_trackable_keys(before: Element, after: Element) -> list[str]:
    # "The newest post" is another element on the later page, which is a matter for events.jsonl.
    shared = before.keyed_paths().keys() & after.keyed_paths().keys()
    return sorted(key for key in shared if key != "newest" and not key.startswith(RECORD_PREFIX))


def _remove_target(page: Element, key: str) -> None:
    """Remove the element. An item's price takes its whole record with it, so that the next one moves up."""
    record_key = RECORD_PREFIX + key
    page.replace(record_key if record_key in page.keyed_paths() else key)


def _list_price_paths(page: Element) -> list[str]:
    return [path for key, path in page.keyed_paths().items() if key.startswith("price of ")]
