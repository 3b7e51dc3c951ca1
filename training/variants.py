"""Variants of labelled pages, which show the cold model what the corpus has too little of.

The corpus's articles are long, recent and in English. A variant may be cut short, have other sites' clutter around it,
be written in old markup without telling names, or be in a script of which the model knows no word.
"""

import html
import re
import string
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random
from zlib import crc32

import numpy as np
import turbohtml

from clipwell import Page
from clipwell.dom import metadata
from clipwell.dom.tags import BLOCKS, UNSEEN
from training.labelled_pages import LabelledPage

# The chance of each change.
SHORTEN = 0.6
ADD_CLUTTER = 0.5
AGE_MARKUP = 0.45
CHANGE_SCRIPT = 0.4
# A shortened article has between this many characters.
SHORT_LENGTHS = (250, 3000)
CLUTTER_LENGTHS = (150, 4000)
MAX_CLUTTER_ELEMENTS = 150

READ_ATTRIBUTES = frozenset("aria-hidden class data-testid hidden href id itemprop itemtype open role style".split())
SEMANTIC_ATTRIBUTES = frozenset("aria-hidden data-testid itemprop itemtype role".split())
SEMANTIC_TAGS = frozenset("article aside figcaption figure footer header main nav section".split())
VOID_TAGS = frozenset("area base br col embed hr img input link meta param source track wbr".split())
OTHER_ALPHABETS = [
    str.maketrans(string.ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ"),
    str.maketrans(string.ascii_letters, "ebcduwghojklmnapqrsziyfxvtEBCDUWGHOJKLMNAPQRSZIYFXVT"),
]
FULL_WIDTH_PUNCTUATION = str.maketrans(".,!?:", "。，！？：", " ")


@dataclass
class Run:
    text: str
    label: float
    is_repeated: bool


@dataclass
class Node:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    def runs(self):
        for child in self.children:
            yield from [child] if isinstance(child, Run) else child.runs()

    def nodes(self):
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.nodes()

    def copy(self):
        children = [replace(child) if isinstance(child, Run) else child.copy() for child in self.children]
        return Node(self.tag, dict(self.attributes), children)

    def size(self):
        return sum(len(run.text) for run in self.runs())

    def wanted_size(self):
        return sum(len(run.text) * run.label for run in self.runs())

    def write(self):
        attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in self.attributes.items())
        # A comment keeps two runs apart.
        inner = "".join(
            html.escape(each.text) + "<!---->" if isinstance(each, Run) else each.write() for each in self.children
        )
        return f"<{self.tag}{attributes}>" + ("" if self.tag in VOID_TAGS else f"{inner}</{self.tag}>")


def is_article(row):
    return row.get("type") in ("article", "documentation") or row.get("kind") == "article"


def read_body(labelled):
    """Return a page's body as a tree that can be changed, with only what the model reads of it."""
    is_repeated = np.zeros(len(labelled.run_labels), bool) if labelled.is_repeated is None else labelled.is_repeated
    facts = zip(labelled.run_labels.tolist(), is_repeated.tolist(), strict=True)

    def read(element):
        node = Node(element.tag, {name: element.attr(name) or "" for name in element.attrs if name in READ_ATTRIBUTES})
        for child in element.children:
            if isinstance(child, turbohtml.Element) and child.tag not in UNSEEN:
                node.children.append(read(child))
            elif isinstance(child, turbohtml.Text) and child.data.strip():
                node.children.append(Run(child.data.strip(), *next(facts)))
        return node

    tree = labelled.page.tree
    return read(tree.elements[tree.body])


def find_clutter(node):
    """Yield the outermost unwanted parts of a page that are small enough to put on another."""
    for child in node.children:
        if isinstance(child, Node) and child.size() >= CLUTTER_LENGTHS[0]:
            is_small = child.size() <= CLUTTER_LENGTHS[1] and len(list(child.nodes())) <= MAX_CLUTTER_ELEMENTS
            if is_small and child.tag in SEMANTIC_TAGS | {"div", "ul"} and not child.wanted_size():
                yield child
            else:
                yield from find_clutter(child)


def make_variant(labelled, body, clutter, random: Random):
    """Return a changed copy of a page, or None if its markup does not read back as it was written."""
    body = body.copy()
    if is_article(labelled.row) and random.random() < SHORTEN:
        shorten(body, random)
    if clutter and random.random() < ADD_CLUTTER:
        add_clutter(body, clutter, random)
    if random.random() < AGE_MARKUP:
        age_markup(body, random)
    if labelled.is_repeated is None:
        invent_template(body, random)
    repeat_some_content(body, random)

    translate = choose_translation(random) if random.random() < CHANGE_SCRIPT else str
    runs = list(body.runs())
    for run in runs:
        run.text = translate(run.text)
    tree = labelled.page.tree
    title = html.escape(translate(metadata.title(tree)))
    description = html.escape(translate(metadata.description(tree))) if random.random() < 0.7 else ""
    page = Page(f'<!doctype html><title>{title}</title><meta name=description content="{description}">{body.write()}')
    if page.outline.runs != [run.text for run in runs]:
        return None
    return LabelledPage(
        labelled.row, page, np.array([run.label for run in runs]), np.array([run.is_repeated for run in runs], bool)
    )


def shorten(body, random):
    """Cut the wanted text off at the end of a block, so that what is left is short."""
    low, high = SHORT_LENGTHS
    remaining = low * (high / low) ** random.random()

    def cut(node):
        nonlocal remaining
        kept = []
        for child in node.children:
            if isinstance(child, Run):
                is_wanted = child.label > 0.5
                if not (is_wanted and remaining <= 0 and node.tag != "p"):
                    remaining -= len(child.text) * is_wanted
                    kept.append(child)
            elif remaining > 0 or child.tag not in BLOCKS or child.wanted_size() <= child.size() / 2:
                cut(child)
                kept.append(child)
        node.children = kept

    cut(body)


def add_clutter(body, clutter, random):
    """Put some of other pages' clutter beside the elements that hold the content."""
    wanted_size = body.wanted_size()
    containers = [body]
    while inner := next(
        (each for each in containers[-1].children if isinstance(each, Node) and each.wanted_size() > 0.8 * wanted_size),
        None,
    ):
        containers.append(inner)
    places = [pair for pair in pairwise(containers) if pair[0].tag in SEMANTIC_TAGS | {"body", "div", "td"}]
    for _ in range(random.randint(1, 5) if places else 0):
        parent, content = random.choice(places)
        index = next(index for index, child in enumerate(parent.children) if child is content)
        piece = random.choice(clutter).copy()
        is_repeated = random.random() < 0.6
        for run in piece.runs():
            run.is_repeated = is_repeated
        parent.children.insert(index + (random.random() < 0.75), piece)


def age_markup(body, random):
    """Write the page as an older site might: in `div`s and line breaks, with names that say less or nothing."""
    nameless_share = random.choice([0, 0.5, 0.8, 1])
    salt = random.randrange(1 << 30)
    new_tags = dict.fromkeys(SEMANTIC_TAGS, "div") | {"time": "span"}
    if random.random() < 0.3:
        new_tags["h1"] = random.choice(["div", "h2", "h3"])
    if random.random() < 0.4:
        new_tags |= dict.fromkeys(["h2", "h3", "h4", "h5"], "div")
    if random.random() < 0.2:
        new_tags |= dict.fromkeys(["ul", "li", "p"], "div")
    has_line_breaks = random.random() < 0.3

    def rename(name):
        code = crc32(name.encode(errors="replace"), salt)
        return f"x{code % 97}" if code % 100 < 100 * nameless_share else name

    for node in list(body.nodes()):
        node.tag = new_tags.get(node.tag, node.tag)
        node.attributes = {name: value for name, value in node.attributes.items() if name not in SEMANTIC_ATTRIBUTES}
        for name in node.attributes.keys() & {"class", "id"}:
            node.attributes[name] = " ".join(map(rename, node.attributes[name].split()))
        if has_line_breaks:
            node.children = [part for child in node.children for part in unwrap_paragraph(child)]


def unwrap_paragraph(child):
    if isinstance(child, Node) and child.tag == "p":
        return [*child.children, Node("br", {}), Node("br", {})]
    return [child]


def invent_template(body, random):
    """Say which runs the other pages of the site would repeat, for a page whose site has no others in the corpus."""
    share = random.uniform(0.3, 0.95)

    def visit(node):
        if not node.wanted_size() and node.size() < CLUTTER_LENGTHS[1]:
            is_template = random.random() < share
            for run in node.runs():
                # Also in a part that differs from page to page, such as the comments, short labels are repeated.
                run.is_repeated = random.random() < (0.97 if is_template else 0.4 * (len(run.text) < 20))
            return
        for child in node.children:
            if isinstance(child, Node):
                visit(child)
            else:
                child.is_repeated = random.random() < (0.15 * (len(child.text) < 25) if child.label else share)

    visit(body)


def repeat_some_content(body, random):
    """Now and then let other pages repeat wanted text, as those of a manual do, and as a copy of the page does."""
    share = random.choices([0, 0.1, 0.4, 0.97], weights=[78, 10, 7, 5])[0]
    for run in body.runs():
        run.is_repeated |= run.label > 0.5 and random.random() < share


def choose_translation(random):
    """Return a function that writes a text in another script, with the same words wherever they were the same."""
    if random.random() < 0.35:
        return write_in_ideographs
    alphabet = random.choice(OTHER_ALPHABETS)
    return lambda text: text.translate(alphabet)


def write_in_ideographs(text):
    def write_word(match):
        word = match[0].lower().encode()
        return "".join(chr(0x4E00 + crc32(word, index) % 3000) for index in range(len(word) // 4 + 1))

    return re.sub(r"[A-Za-z]+", write_word, text).translate(FULL_WIDTH_PUNCTUATION)
