"""The cases that the tracker's ranker is fitted on and scored by. Those not in the corpus are labelled by script."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from benchmarks import updates
from benchmarks.corpus import may_fit
from clipwell import Page
from training import details, lookalikes

SEED_COUNT = 500
# For each seed, and for each generator of pages.
CASES_PER_GENERATOR = 8
# Larger pages are not updated by script.
MAX_UPDATED_NODES = 4000


@dataclass(frozen=True)
class Case:
    before: str
    """The HTML of the old page."""
    target: str
    """The path of an element on it."""
    after: str
    accepted: list[str]
    """The paths of the right answers on the new page. Empty where the target is gone."""
    origin: str
    """How the case was made: "recorded", "reversed", "deleted", "keyed", "updated" or "generated"."""
    site: str
    source: str
    name: str = ""


class Key(NamedTuple):
    """What identifies an element on two pages: an attribute and its value or, with no attribute, its text."""

    attribute: str
    value: str


def list_jobs(corpus, seed_count=SEED_COUNT):
    """Return functions that each yield some cases, so that processes can share the work."""
    changes = corpus.rows("changes")
    page_pairs = {(row["before"], row["after"]): row for row in changes if _may_derive_from(row)}
    for site_rows in corpus.by_site("sites").values():
        for row, next_row in pairwise(site_rows[:3]):
            if may_fit(row):
                page_pairs[row["page"], next_row["page"]] = row
    return [
        *(partial(recorded_cases, corpus, row) for row in changes),
        *(partial(keyed_cases, corpus, pair, row) for pair, row in page_pairs.items()),
        *(partial(updated_cases, corpus, row) for row in corpus.rows("cold") if may_fit(row)),
        *(partial(generated_cases, seed) for seed in range(seed_count)),
    ]


def _may_derive_from(change):
    """Whether a row of changes.jsonl is a real change that may be fitted on, and whose target survives."""
    return may_fit(change) and change["expected"] and change["source"] != "lookalikes"


def recorded_cases(corpus, row):
    """Yield the row itself. If it may be fitted on, also yield it backwards, and both ways with its target deleted."""
    make_case = partial(Case, site=row["site"], source=row["source"])
    before, after = corpus.html(row["before"]), corpus.html(row["after"])
    target, expected = row["target"], row["expected"]
    accepted = [expected, *row["accept"]] if expected else []
    yield make_case(before, target, after, accepted, "recorded", name=row["id"])
    if not _may_derive_from(row):
        return
    yield make_case(after, expected, before, _equivalent_paths(before, target), "reversed")
    if after_deletion := _delete_element(after, expected):
        yield make_case(before, target, after_deletion, [], "deleted")
    if after_deletion := _delete_element(before, target):
        yield make_case(after, expected, after_deletion, [], "deleted")


def keyed_cases(corpus, page_pair, row):
    """Yield elements that two real pages give the same unique attribute or text. The attribute is usually removed."""
    make_case = partial(Case, origin="keyed", site=row["site"], source=row["source"])
    random = Random(str(page_pair))
    old_html, new_html = (corpus.html(name) for name in random.sample(page_pair, 2))
    old_nodes, new_nodes = _nodes_by_unique_key(Page(old_html)), _nodes_by_unique_key(Page(new_html))

    shared_keys = sorted(old_nodes.keys() & new_nodes.keys())
    text_keys = _sample_up_to(random, [key for key in shared_keys if not key.attribute], 2)
    attribute_keys = _sample_up_to(random, [key for key in shared_keys if key.attribute], 6)
    for key in text_keys + attribute_keys:
        removed_attribute = key.attribute if key.attribute and random.random() < 0.7 else None
        before, target = _rewrite(old_html, old_nodes[key], removed_attribute)
        after, expected = _rewrite(new_html, new_nodes[key], removed_attribute)
        if not target or not expected:
            continue
        if random.random() < 0.65:
            yield make_case(before, target, after, _equivalent_paths(after, expected))
        elif after_deletion := _delete_element(after, expected):
            yield make_case(before, target, after_deletion, [])


def updated_cases(corpus, row):
    """Yield elements of a real page, and that page after random edits."""
    make_case = partial(Case, origin="updated", site=row["site"], source=row["source"])
    random = Random(row["id"])
    html = corpus.html(row["page"])
    page = Page(html)
    if len(page.tree) >= MAX_UPDATED_NODES:
        return
    for node in _sample_up_to(random, updates.clips_of(page), 3):
        target = page.tree.path(node)
        where = random.choice(["anywhere", "anywhere", "outside", "inside"])
        after, expected = updates.update(html, target, random.uniform(0.05, 0.95), where, random)
        if not expected:
            continue
        if random.random() < 0.8:
            yield make_case(html, target, after, [expected])
        elif after_deletion := _delete_element(after, expected):
            yield make_case(html, target, after_deletion, [])


def generated_cases(seed):
    make_case = partial(Case, origin="generated", site=f"generated {seed}", source="generated")
    random = Random(seed)
    for _ in range(CASES_PER_GENERATOR):
        for generator in (lookalikes, details):
            before, target, after, expected = generator.generate(random)
            yield make_case(before, target, after, [expected] if expected else [], name=generator.__name__)


def _sample_up_to(random, items, count):
    return random.sample(items, min(count, len(items)))


def _rewrite(html, node, removed_attribute):
    """Write a page anew, perhaps without one attribute of a node. Return the HTML, and the node's path in it."""
    tree = updates.editable(html)
    element = tree.elements[node]
    if removed_attribute:
        del element.attrs[removed_attribute]
    return updates.written(tree, element)


def _nodes_by_unique_key(page):
    """Return the node of each attribute, and of each short text, that only one element with text has."""
    outline, tree = page.outline, page.tree
    keyed_nodes = []
    for node in range(tree.body + 1, len(tree)):
        if 0 < outline.characters[node] < 0.7 * outline.characters[0]:
            for name, value in tree.attributes(node).items():
                if name in ("id", "class") or name.startswith("data-"):
                    keyed_nodes.append((Key(name, value), node))
    for text, owner in zip(outline.runs, outline.owners, strict=True):
        if 8 < len(text) < 80 and outline.characters[owner] == len(text):
            keyed_nodes.append((Key("", text), int(owner)))
    counts = Counter(key for key, _ in keyed_nodes)
    return {key: node for key, node in keyed_nodes if counts[key] == 1}


def _equivalent_paths(html, path):
    """Return the path of an element, and of those around and in it that differ by no more than a heading would."""
    page = Page(html)
    tree = page.tree
    sizes = page.outline.characters
    node = tree.at(path)
    related = [*tree.ancestors(node), *range(node, tree.ends[node])]
    return [tree.path(each) for each in related if each == node or abs(sizes[each] - sizes[node]) < 0.08 * sizes[node]]


def _delete_element(html, path):
    """Return the page without an element, or None if its text also stands elsewhere. A cell takes its row along."""
    page = Page(html)
    node = page.tree.at(path)
    text = page.outline.text(node)
    if len(text) > 15 and page.outline.text(0).count(text[:200]) > 1:
        return None
    element = page.tree.elements[node]
    if element.tag == "td":
        element = element.parent
    element.extract()
    new_html, _ = updates.written(page.tree)
    return new_html
