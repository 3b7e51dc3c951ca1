"""The cases that the tracker's ranker is fitted on and scored by. Those not in the corpus are labelled by script."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from benchmarks import updates
from benchmarks.corpus import may_fit
from clipwell import Page
from training import details, lookalikes


@dataclass(frozen=True)
class Case:
    before: str
    target: str
    after: str
    accepted: list[str]
    """Empty where the target is gone."""
    origin: str
    site: str
    source: str
    name: str = ""


def jobs(corpus):
    """Calls that each yield some cases, so that processes can share the work."""
    changes = corpus.rows("changes")
    pairs = {
        (row["before"], row["after"]): row
        for row in changes
        if may_fit(row) and row["expected"] and row["source"] != "lookalikes"
    }
    for rows in corpus.by_site("sites").values():
        pairs |= {(one["page"], other["page"]): one for one, other in pairwise(rows[:3]) if may_fit(one)}
    pages = [row for row in corpus.rows("cold") if may_fit(row)]
    return [
        *((recorded, corpus, row) for row in changes),
        *((keyed, corpus, pair, row) for pair, row in pairs.items()),
        *((updated, corpus, row) for row in pages),
        *((generated, seed) for seed in range(500)),
    ]


def recorded(corpus, row):
    """The row itself; and if it may be fitted on, the row backwards, and with its target deleted."""
    before, after, where = corpus.html(row["before"]), corpus.html(row["after"]), (row["site"], row["source"])
    accepted = [row["expected"], *row["accept"]] if row["expected"] else []
    yield Case(before, row["target"], after, accepted, "recorded", *where, row["id"])
    if accepted and may_fit(row) and row["source"] != "lookalikes":
        yield Case(after, row["expected"], before, _about_the_same(before, row["target"]), "reversed", *where)
        for old, target, new, path in (
            (before, row["target"], after, row["expected"]),
            (after, row["expected"], before, row["target"]),
        ):
            if without := _deleted(new, path):
                yield Case(old, target, without, [], "deleted", *where)


def keyed(corpus, pair, row):
    """Elements that two real pages give the same unique attribute or text. The attribute is usually removed."""
    random = Random(str(pair))
    htmls = [corpus.html(name) for name in random.sample(pair, 2)]
    keys = [_unique_keys(Page(html)) for html in htmls]
    shared = sorted(keys[0].keys() & keys[1].keys())
    by_text, by_attribute = [key for key in shared if not key[0]], [key for key in shared if key[0]]
    for key in random.sample(by_text, min(2, len(by_text))) + random.sample(by_attribute, min(6, len(by_attribute))):
        hide, sides = key[0] and random.random() < 0.7, []
        for html, found in zip(htmls, keys, strict=True):
            tree = updates.editable(html)
            element = tree.elements[found[key]]
            if hide:
                del element.attrs[key[0]]
            sides.append(updates.written(tree, element))
        (before, target), (after, expected) = sides
        if target and expected and random.random() < 0.65:
            yield Case(before, target, after, _about_the_same(after, expected), "keyed", row["site"], row["source"])
        elif target and expected and (without := _deleted(after, expected)):
            yield Case(before, target, without, [], "keyed", row["site"], row["source"])


def updated(corpus, row):
    random, html = Random(row["id"]), corpus.html(row["page"])
    page = Page(html)
    clips = updates.clips_of(page) if len(page.tree) < 4000 else []
    for node in random.sample(clips, min(3, len(clips))):
        target, where = page.tree.path(node), random.choice(["anywhere", "anywhere", "outside", "inside"])
        after, expected = updates.update(html, target, random.uniform(0.05, 0.95), where, random)
        if expected and random.random() < 0.8:
            yield Case(html, target, after, [expected], "updated", row["site"], row["source"])
        elif expected and (without := _deleted(after, expected)):
            yield Case(html, target, without, [], "updated", row["site"], row["source"])


def generated(seed):
    random = Random(seed)
    for generator in [lookalikes, details] * 8:
        before, target, after, expected = generator.generate(random)
        yield Case(
            before,
            target,
            after,
            [expected] if expected else [],
            "generated",
            f"generated {seed}",
            "generated",
            generator.__name__,
        )


def _unique_keys(page):
    """The node of each attribute, and of each short text, that only one element with text has."""
    outline, tree, found = page.outline, page.tree, []
    for node in range(tree.body + 1, len(tree)):
        if 0 < outline.characters[node] < 0.7 * outline.characters[0]:
            attributes = tree.attributes(node).items()
            found += [(pair, node) for pair in attributes if pair[0] in ("id", "class") or pair[0].startswith("data-")]
    found += [
        (("", run), int(owner))
        for run, owner in zip(outline.runs, outline.owners, strict=True)
        if 8 < len(run) < 80 and outline.characters[owner] == len(run)
    ]
    counts = Counter(key for key, _ in found)
    return {key: node for key, node in found if counts[key] == 1}


def _about_the_same(html, path):
    """The element, and those around and in it that differ by no more than a heading would."""
    page = Page(html)
    node, sizes, tree = page.tree.at(path), page.outline.characters, page.tree
    related = [*tree.ancestors(node), *range(node, tree.ends[node])]
    return [tree.path(each) for each in related if each == node or abs(sizes[each] - sizes[node]) < 0.08 * sizes[node]]


def _deleted(html, path):
    """The page without an element, or None if its text also stands elsewhere."""
    page = Page(html)
    node = page.tree.at(path)
    text = page.outline.text(node)
    if len(text) > 15 and page.outline.text(0).count(text[:200]) > 1:
        return None
    element = page.tree.elements[node]
    (element.parent if element.tag == "td" else element).extract()
    return updates.written(page.tree)[0]
