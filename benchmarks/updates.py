"""Seeded changes to a real page, of the kinds that the 2011 paper simulates."""

import re

from turbohtml import Element, Text

from clipwell import Page
from clipwell.dom.tags import BLOCKS, TABLE_PARTS

# A redesign may swap a tag for another of its group.
SIMILAR_TAGS = [
    ["div", "section", "article", "aside"],
    ["p", "div"],
    ["ul", "ol"],
    ["h2", "h3", "h4", "h5"],
    ["b", "strong"],
    ["i", "em"],
    ["td", "th"],
]
SYLLABLES = "ba re lo mi ta ven dor sil ka nu pe tro ga is om ul fa zen".split()
FOLLOWED_ATTRIBUTE = "data-followed"


def made_up_word(random):
    return "".join(random.choices(SYLLABLES, k=random.randint(2, 4)))


def editable(html):
    """Parse the HTML into a tree that nothing else uses, so that it may be changed."""
    return Page(html).tree


def written(tree, followed=None):
    """Return the changed tree as HTML, and the path that the `followed` element has when that is parsed, or None."""
    if followed is not None:
        followed.attrs[FOLLOWED_ATTRIBUTE] = ""
    html = tree.document.serialize()
    reparsed = Page(html).tree
    nodes = reparsed.query(f"[{FOLLOWED_ATTRIBUTE}]")
    path = reparsed.path(nodes[0]) if nodes else None
    return html.replace(f' {FOLLOWED_ATTRIBUTE}=""', ""), path


def update(html, path, share, where, random):
    """Give `share` of the page's segments one change each. Return the HTML, and the new path of the element at `path`.

    A segment is a block element. `where` is "anywhere", "outside" or "inside": the element is inside itself.
    """
    tree = editable(html)
    target = tree.at(path)
    segments = []
    for node in range(tree.body + 1, tree.ends[tree.body]):
        is_segment = tree.tags[node] in BLOCKS or node == target
        side = "inside" if tree.holds(target, node) else "outside"
        if is_segment and where in ("anywhere", side):
            segments.append(tree.elements[node])
    for segment in random.sample(segments, round(share * len(segments))):
        change = random.choice([add_element, replace_tag, move_element, change_attributes, change_text])
        change(segment, tree.elements[target], random)
    return written(tree, tree.elements[target])


def add_element(element, _target, random):
    """Add a wrapper around the element, or a line of text before it or in it."""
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
    """Give similar tags to the element, and to its bold and italic children."""
    for renamed in (element, *element.select(":scope > :is(b, strong, i, em)")):
        similar = [tag for group in SIMILAR_TAGS if renamed.tag in group for tag in group]
        # A paragraph could not hold the same children.
        options = [tag for tag in similar if tag not in (renamed.tag, "p")]
        if options:
            renamed.tag = random.choice(options)


def move_element(element, target, random):
    """Move the element to another place among its siblings or its parent's, but never into or out of the target."""
    anchor = element
    if element.tag in ("div", "section", "p", "ul") and element.parent != target and element.parent.tag == "div":
        anchor = random.choice([element, element.parent])
    siblings = [child for child in anchor.parent.children if isinstance(child, Element) and child != element]
    if not siblings:
        return
    sibling = random.choice(siblings)
    if random.random() < 0.5:
        sibling.insert_before(element.extract())
    else:
        sibling.insert_after(element.extract())


def change_attributes(element, _target, random):
    names = [name for name in ("class", "id") if name in element.attrs]
    for name in names or ["class"]:
        element.attrs[name] = made_up_word(random)


def change_text(element, _target, random):
    """Put new words and numbers in the segment's own lines, and not in the blocks inside it."""
    nodes = list(element.children)
    while nodes:
        node = nodes.pop()
        if isinstance(node, Text):
            node.data = re.sub(r"[^\W\d]+", lambda _: made_up_word(random), node.data)
            node.data = re.sub(r"\d", lambda _: str(random.randrange(10)), node.data)
        elif isinstance(node, Element) and node.tag not in BLOCKS | {"script", "style"}:
            nodes += node.children


def clips_of(page):
    """Return the nodes that are like the paper's five clips: blocks of a few lines, and a small part of their page."""
    outline = page.outline
    tree = page.tree
    return [
        node
        for node in range(tree.body + 1, tree.ends[tree.body])
        if tree.tags[node] in ("div", "section", "td", "ul", "article")
        and 5 <= tree.ends[node] - node <= 150
        and outline.end_runs[node] - outline.first_runs[node] >= 3
        and not outline.hidden[node]
    ]
