"""The other tools that clipwell is compared with. Each is imported only when it is used, since all are optional."""

# ruff: noqa: PLC0415

import logging
import math
import re
from collections import Counter
from fractions import Fraction

import turbohtml

from benchmarks.accuracy.records import Record, parse_html, read_record
from benchmarks.accuracy.report import run_timed

# A brace that may start an attribute's name, as in an unfilled template: <a {{attributes}}>.
LEADING_BRACE = re.compile(r"(?<=[\s\"'])\{")


def extract_with_trafilatura(html: str) -> str:
    import trafilatura

    return trafilatura.extract(html, include_comments=False) or ""


def relocate_with_scrapling(before: str, target: str, after: str) -> tuple[str | None, float]:
    """Return the path at which Scrapling finds the target again, or None, and its milliseconds to parse and find."""
    from scrapling.core.utils import _StorageTools
    from scrapling.parser import Selector

    logging.getLogger("scrapling").setLevel(logging.ERROR)
    old_page = Selector(_stamp_paths(before))
    new_page = Selector(_stamp_paths(after))
    old_paths = _pop_paths(old_page)
    new_paths = _pop_paths(new_page)
    _, parse_ms = run_timed(Selector, after)

    element = next((element for element, path in old_paths.items() if path == target), None)
    if element is None:
        return None, parse_ms
    matches, find_ms = run_timed(new_page.relocate, _StorageTools.element_to_dict(element))
    path = new_paths.get(matches[0], "/html[1]") if matches else None
    return path, parse_ms + find_ms


def _stamp_paths(html: str) -> str:
    """Return the page with each element's path in an attribute, to carry paths through Scrapling's own parser."""
    document = turbohtml.parse(html, scripting=True)
    stack = [(document.root, "/html[1]")]
    while stack:
        element, path = stack.pop()
        element.attrs["data-path"] = path
        positions = Counter()
        for child in element.children:
            if isinstance(child, turbohtml.Element):
                positions[child.tag] += 1
                stack.append((child, f"{path}/{child.tag}[{positions[child.tag]}]"))
    return document.serialize()


def _pop_paths(page) -> dict[object, str]:
    """Return each element's path, and remove the attribute so that Scrapling cannot match by it."""
    return {element: element.attrib.pop("data-path") for element in page._root.xpath("//*[@data-path]")}


def time_pyfim(transactions: list[list[int]], min_support: float) -> float:
    """Return the milliseconds that pyfim takes to list the closed itemsets.

    It scores no occupancy, so this is a lower bound on the straightforward method.
    """
    import fim

    min_count = math.ceil(Fraction(str(min_support)) * len(transactions))
    _, ms = run_timed(lambda: fim.fpgrowth(transactions, target="c", supp=-min_count, report="a"))
    return ms


def teach_autoscraper(html: str, paths: dict[str, str]):
    """Return an `AutoScraper` that has learnt the fields. It takes no paths, so it is shown their texts."""
    from autoscraper import AutoScraper

    example = read_record(parse_html(html), paths)
    scraper = AutoScraper()
    scraper.build(html=_clean_for_lxml(html), wanted_dict={name: [text or ""] for name, text in example.items()})
    return scraper


def read_fields_with_autoscraper(scraper, html: str) -> tuple[Record, float]:
    """Return the first text that a taught scraper finds for each field, and its milliseconds to parse and find."""
    cleaned = _clean_for_lxml(html)
    found, ms = run_timed(lambda: scraper.get_result_exact(html=cleaned, group_by_alias=True))
    return {name: next(iter(texts), None) for name, texts in found.items()}, ms


def read_rows_with_autoscraper(html: str, paths: dict[str, str]) -> list[Record]:
    """Return the records like the example. autoscraper finds only columns, so each field's longest are zipped."""
    scraper = teach_autoscraper(html, paths)
    texts_by_rule = scraper.get_result_similar(
        html=_clean_for_lxml(html), grouped=True, unique=False, keep_blank=True, contain_sibling_leaves=True
    )
    columns = {}
    for rule in scraper.stack_list:
        name = rule["alias"]
        columns[name] = max(columns.get(name, []), texts_by_rule.get(rule["stack_id"], []), key=len)
    return [dict(zip(columns, texts, strict=True)) for texts in zip(*columns.values(), strict=False)]


def _clean_for_lxml(html: str) -> str:
    """Remove the braces that autoscraper's parser fails on."""
    return LEADING_BRACE.sub("", html)
