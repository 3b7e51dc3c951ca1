"""The other tools that clipwell is compared with. Each is imported only when it is used, since all are optional."""

# ruff: noqa: PLC0415

import logging
import math
from collections import Counter
from fractions import Fraction

import turbohtml

from benchmarks.accuracy.report import run_timed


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
