"""What a person means by a click on a value: which element, which others are like it, and whether they are a list."""

import re

from clipwell.dom import Tree
from clipwell.dom.fields import Field, FieldMarks
from clipwell.dom.locales import CURRENCY_SIGN
from clipwell.dom.numbers import Amount
from clipwell.dom.outline import Outline
from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.extract.line_choices import LEADING_LABEL
from clipwell.lazy import regex
from clipwell.page import Selection, Value
from clipwell.track.rows import FoundRows, RowFinder

# These stress some words of a title, as a search page does with those that were looked for.
EMPHASIS_TAGS = frozenset("b em i mark strong sub sup".split())
# The runs of a price whose sign or cents have elements of their own, as in "$ 15 99".
SPLIT_PRICE = regex(rf"(?:{CURRENCY_SIGN}) ?\d[\d.,]*(?: [.,]? ?\d\d)?|\d[\d.,]*(?: [.,]? ?\d\d)? ?(?:{CURRENCY_SIGN})")
MAX_PRICE_LENGTH = 20
# How many rows are looked at, to tell a list from the facts about one thing.
SAMPLE_SIZE = 30
# In a column of a list, at least this share of the values is of one kind.
MIN_SHARE_OF_KIND = 0.8


def find_whole_value(outline: Outline, node: int) -> int:
    """Return the element around a fragment, such as a price's cents or a title's bold word, or else the element itself."""
    outer = find_wider(outline, node)
    if outer is None or not outline.characters[node]:
        return node
    tags = outline.tree.tags
    is_in_price = outline.characters[outer] <= MAX_PRICE_LENGTH and SPLIT_PRICE.fullmatch(outline.text(outer))
    if is_in_price and tags[outer] != "tr" and not _is_price(outline.text(node)):
        return find_whole_value(outline, outer)
    is_in_title = tags[node] in EMPHASIS_TAGS and (tags[outer] == "a" or tags[outer] in HEADINGS)
    has_own_text = outer in outline.owners[outline.first_runs[outer] : outline.end_runs[outer]]
    return outer if is_in_title and has_own_text else node


def find_wider(outline: Outline, node: int) -> int | None:
    """Return the nearest ancestor that has more in it, unless that is the body."""
    outer = outline.tree.parents[outline.heads[node]]
    return outer if outer > outline.tree.body else None


def find_alike(blank: Selection, node: int) -> list[int]:
    """Return an element and all that are like it: the column that it would give."""
    example = blank.with_fields(FieldMarks((Field("value"),), ((node,),), many=True))
    return sorted(RowFinder([example]).find(blank).fields.nodes | {node})


def is_list(blank: Selection, found: FoundRows) -> bool:
    """Whether the rows of a first column are the items of a list, and not just the page's title or facts about it."""
    outline = blank.page.outline
    nodes = [node for node, *_ in found.fields.records[:SAMPLE_SIZE] if node is not None]
    if len(nodes) < 2:
        return False
    labels = [_read_label(outline, node) for node in nodes]
    if len(set(filter(None, labels))) < MIN_SHARE_OF_KIND * len(nodes):
        return True
    # Each has a label of its own. In a table of rates they name the rows, and then all values are of one kind.
    kinds = [_describe_kind(value) for row in found.rows[:SAMPLE_SIZE] for value in row.values() if value]
    commonest = max(kinds, key=kinds.count, default="text")
    return commonest != "text" and kinds.count(commonest) >= MIN_SHARE_OF_KIND * len(kinds)


def _is_price(text: str) -> bool:
    return SPLIT_PRICE.fullmatch(text) is not None and re.search(r"\d[., ]+\d\d(?!\d)", text) is not None


def _read_label(outline: Outline, node: int) -> str | None:
    """Return the label of a value that stands alone with it, as in "Weight: 2 kg" or a table of two columns."""
    tree = outline.tree
    if label := LEADING_LABEL.match(outline.text(node)):
        return label[0]
    run = int(outline.first_runs[node]) - 1
    if run < 0:
        return None
    holder = int(outline.heads[outline.owners[run]])
    head = int(outline.heads[node])
    is_beside = tree.holds(tree.parents[head], int(outline.owners[run]))
    is_label = (
        outline.runs[run].endswith((":", "：")) or tree.tags[holder] == "dt" or _is_first_of_two_cells(tree, holder)
    )
    return outline.runs[run] if is_beside and is_label else None


def _is_first_of_two_cells(tree: Tree, node: int) -> bool:
    return tree.tags[node] in CELLS and len(list(tree.children(tree.parents[node]))) == 2


def _describe_kind(value: Value) -> str:
    typed = value.value
    if isinstance(typed, Amount):
        return f"amount in {typed.unit}"
    return "text" if isinstance(typed, str) else type(typed).__name__
