"""The rows of next.jsonl: the pages of a blog, each with links to the others."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.corpus import Row
from benchmarks.sample_corpus.clips import describe_page
from benchmarks.sample_corpus.markup import Element
from benchmarks.sample_corpus.page_spec import PageSpec, make_site_specs
from benchmarks.sample_corpus.pages import build_page

PAGED_SITES = 6
PAGE_NUMBERS = [1, 2, 3]
# What a site calls its links to the previous and the next page. Some have only numbers.
STEP_LABELS = [("Previous", "Next"), ("Newer posts", "Older posts"), ("«", "»"), None]


def generate_next(folder: Path, seed: int) -> Iterator[Row]:
    for first in make_site_specs(seed, "next", ["blog"], PAGED_SITES):
        urls = {number: replace(first, number=number).url for number in PAGE_NUMBERS}
        for number in PAGE_NUMBERS:
            spec = replace(first, number=number)
            page = build_page(spec)
            page.replace("posts", page.find("posts"), _build_pager(spec, urls))
            expected = [urls[number + 1]] if number + 1 in urls else []
            yield describe_page(spec, page, folder) | {"expected": expected}


def _build_pager(spec: PageSpec, urls: dict[int, str]) -> Element:
    links = []
    for number, url in urls.items():
        is_current = number == spec.number
        links.append(Element("span", str(number)) if is_current else Element("a", str(number), href=url))

    if labels := spec.design.choose("labels of the pager", STEP_LABELS):
        previous_label, next_label = labels
        if previous_url := urls.get(spec.number - 1):
            links.insert(0, Element("a", previous_label, href=previous_url))
        if next_url := urls.get(spec.number + 1):
            links.append(Element("a", next_label, href=next_url))
    return spec.design.element("pagination", "nav", Element("ul", *(Element("li", link) for link in links)))
