"""Seeded changes to a real page, of the kinds that the 2011 paper simulates."""

import re

from turbohtml import Element, Text

from clipwell import Page
from clipwell.dom.tags import BLOCKS, TABLE_PARTS

SIMILAR = ["div section article aside", "p div", "ul ol", "h2 h3 h4 h5", "b strong", "i em", "td th"]
SYLLABLES = "ba re lo mi ta ven dor sil ka nu pe tro ga is om ul fa zen".split()
STAMP = " data-followed"


def made_up_word(random):
    return "".join(random.choices(SYLLABLES, k=random.randint(2, 4)))


def editable(html):
    """A tree of one's own, which may be changed."""
    return Page(html).tree


def written(tree, followed=None):
    """The changed tree as HTML, and the path there of one of its elements."""
    if followed is not None:
        followed.attrs[STAMP.strip()] = ""
    html = tree.document.serialize()
    stamped = Page(html).tree
    nodes = stamped.query(f"[{STAMP.strip()}]")
    return html.replace(f'{STAMP}=""', ""), stamped.path(nodes[0]) if nodes else None


def update(html, path, share, where, random):
    """Give `share` of the page's segments one change each, and follow the element at `path`.

    A segment is a block element. `where` is anywhere, outside or inside: the element is inside itself.
    """
    tree = editable(html)
    target = tree.at(path)
    segments = [
        tree.elements[node]
        for node in range(tree.body + 1, tree.ends[tree.body])
        if (tree.tags[node] in BLOCKS or node == target)
        and (where == "anywhere" or (where == "inside") == tree.holds(target, node))
    ]
    for segment in random.sample(segments, round(share * len(segments))):
        change = random.choice([add_tag, replace_tag, move, change_attributes, change_text])
        change(segment, tree.elements[target], random)
    return written(tree, tree.elements[target])


def add_tag(element, _target, random):
    if element.tag in TABLE_PARTS - {"td", "th", "table"}:
        return
    new = Element("div", {"class": made_up_word(random)})
    if random.random() < 0.5 and element.tag not in ("td", "th", "li", "option"):
        element.wrap(new)
        return
    new.append(Text(" ".join(made_up_word(random) for _ in range(random.randint(1, 6)))))
    if element.tag in ("td", "th", "li"):
        element.append(new)
    else:
        element.insert_before(new)


def replace_tag(element, _target, random):
    for each in (element, *element.select(":scope > :is(b, strong, i, em)")):
        options = [tag for group in SIMILAR if each.tag in group.split() for tag in group.split() if tag != each.tag]
        if options := [tag for tag in options if tag != "p"]:  # a paragraph could not hold the same children
            each.tag = random.choice(options)


def move(element, target, random):
    """To another place among its siblings or its parent's, but never into or out of the target."""
    neighbour = element
    if element.tag in ("div", "section", "p", "ul") and element.parent != target and element.parent.tag == "div":
        neighbour = random.choice([element, element.parent])
    if places := [each for each in neighbour.parent.children if isinstance(each, Element) and each != element]:
        place = random.choice(places)
        (place.insert_before if random.random() < 0.5 else place.insert_after)(element.extract())


def change_attributes(element, _target, random):
    for name in [name for name in ("class", "id") if name in element.attrs] or ["class"]:
        element.attrs[name] = made_up_word(random)


def change_text(element, _target, random):
    """New words and numbers in the segment's own lines, and not in the blocks inside it."""
    nodes = list(element.children)
    while nodes:
        node = nodes.pop()
        if isinstance(node, Text):
            node.data = re.sub(r"[^\W\d]+", lambda _: made_up_word(random), node.data)
            node.data = re.sub(r"\d", lambda _: str(random.randrange(10)), node.data)
        elif isinstance(node, Element) and node.tag not in BLOCKS | {"script", "style"}:
            nodes += node.children


def clips_of(page):
    """The elements that are like the paper's five clips: blocks of a few lines, and a small part of their page."""
    outline, tree = page.outline, page.tree
    return [
        node
        for node in range(tree.body + 1, tree.ends[tree.body])
        if tree.tags[node] in ("div", "section", "td", "ul", "article")
        and 5 <= tree.ends[node] - node <= 150
        and outline.end_runs[node] - outline.first_runs[node] >= 3
        and not outline.hidden[node]
    ]
