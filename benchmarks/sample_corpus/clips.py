"""The rows that recommending is trained and scored on: sites.jsonl and cold.jsonl."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.corpus import SAMPLE_SOURCE, Row
from benchmarks.sample_corpus.contents import BUILDERS
from benchmarks.sample_corpus.markup import DROP, KEEP, Element
from benchmarks.sample_corpus.page_spec import PageSpec, make_site_specs
from benchmarks.sample_corpus.pages import build_page, store_page

CORE_SITES = 7
FEW_SITES = 35
PAGES_BY_TIER = {"core": 8, "few": 3}
COLD_SITES = 140
KINDS_BY_TYPE = {"article": "article", "documentation": "article", "recipe": "recipe", "product": "fields"}


def generate_sites(folder: Path, seed: int) -> Iterator[Row]:
    for position, first in enumerate(make_site_specs(seed, "site", list(BUILDERS), CORE_SITES + FEW_SITES)):
        tier = "core" if position < CORE_SITES else "few"
        for number in range(PAGES_BY_TIER[tier]):
            spec = replace(first, number=number)
            # Some sites have a page in another template, which their other clips do not explain.
            if number == 2 and position % 4 == 0:
                spec = spec.redesigned()
            page = build_page(spec)
            yield describe_page(spec, page, folder) | {
                "keep": page.marked_paths(KEEP),
                "drop": page.marked_paths(DROP),
                "tier": tier,
                "kind": KINDS_BY_TYPE.get(spec.type, "mixed"),
            }


def generate_cold(folder: Path, seed: int) -> Iterator[Row]:
    for spec in make_site_specs(seed, "cold", list(BUILDERS), COLD_SITES):
        page = build_page(spec)
        lines = page.text(is_kept=False).splitlines()
        yield describe_page(spec, page, folder) | {"text": "\n".join(filter(None, lines))}


def describe_page(spec: PageSpec, page: Element, folder: Path) -> Row:
    """Store the page, and return the fields that every row about one page has."""
    return {
        "id": f"{spec.site}/{spec.number}",
        "source": SAMPLE_SOURCE,
        "site": spec.site,
        "type": spec.type,
        "url": spec.url,
        "page": store_page(page, folder),
    }
