"""What a person means by a click on a value: which element, which others are like it, and whether they are a list."""

from collections import Counter

from clipwell.dom.fields import Field, FieldMarks
from clipwell.dom.locales import CURRENCY_SIGN
from clipwell.dom.numbers import Amount
from clipwell.dom.outline import Outline
from clipwell.dom.tags import HEADINGS
from clipwell.extract.line_choices import LEADING_LABEL
from clipwell.lazy import regex
from clipwell.page import Selection, Value
from clipwell.track.rows import FoundRows, RowFinder

# These stress some words of a title, as a search page does with those that were looked for.
EMPHASIS_TAGS = frozenset("b em i mark strong sub sup".split())
# The runs of a price whose sign or cents have elements of their own, as in "$ 15 99".
SPLIT_PRICE = regex(rf"(?:{CURRENCY_SIGN}) ?\d[\d.,]*(?: [.,]? ?\d\d)?|\d[\d.,]*(?: [.,]? ?\d\d)? ?(?:{CURRENCY_SIGN})")
CENTS = regex(r"\d[., ]+\d\d(?!\d)")
# As in "5 mins", where the unit may have an element of its own.
FIGURE_WITH_UNIT = regex(r"\d[\d.,]*(?: ?[^\W\d]{1,8}){1,2}")
MAX_PRICE_LENGTH = 20
MAX_LABEL_LENGTH = 40
# How many rows are looked at, to tell a list from the facts about one thing.
SAMPLE_SIZE = 30
# What holds for this share of the rows counts for all.
MIN_SHARE = 0.8
# One thing may have this many facts of one kind, as a recipe has its times.
MAX_FACTS_OF_KIND = 5
# Two values that come together this often are in a list.
MIN_PAIRS = 3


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
    labels = {_read_label(outline, node) for node in nodes} - {None}
    if len(labels) < MIN_SHARE * len(nodes):
        return True
    # Each has a label of its own. In a table of rates they name the rows, and then all values are of one kind.
    kinds = Counter(_describe_kind(value) for row in found.rows[:SAMPLE_SIZE] for value in row.values() if value)
    [(commonest, count)] = kinds.most_common(1)
    is_in_table = outline.tree.elements[nodes[0]].closest("td") is not None
    return commonest != "text" and count >= MIN_SHARE * len(nodes) and (is_in_table or count > MAX_FACTS_OF_KIND)


def reconsider_many(blank: Selection, examples: FieldMarks, found: FoundRows, second: int) -> bool | None:
    """Return whether there are many rows, if a second value shows that the first one was misread. Otherwise None.

    `examples` has the first value alone, and `found` is its table.
    """
    outline = blank.page.outline
    first = min(examples.nodes)
    if not examples.many:
        pair = FieldMarks((Field("first"), Field("second")), ((first, second),), many=True)
        records = RowFinder([blank.with_fields(pair)]).find(blank).fields.records
        firsts = {node for node, other in records if node is not None and other is not None}
        return True if len(firsts) >= MIN_PAIRS and len(find_alike(blank, first)) == 1 else None

    if second not in found.fields.nodes or second == first:
        return None
    if outline.tree.tags[outline.tree.common_ancestor(first, second)] == "tr":
        return True  # two cells of one row were taken for two rows
    first_label = _read_label(outline, first)
    if first_label is None or _read_label(outline, second) in (None, first_label):
        return None
    # They are two facts. If their labels come again, each record has those.
    return sum(_read_label(outline, node) == first_label for node in found.fields.nodes) > 1


def _is_price(text: str) -> bool:
    return SPLIT_PRICE.fullmatch(text) is not None and CENTS.search(text) is not None


def _read_label(outline: Outline, node: int) -> str | None:
    """Return the label of a value that stands alone with it, as in "Weight: 2 kg" or a table of two columns."""
    tree = outline.tree
    first_run = int(outline.first_runs[node])
    if not outline.characters[node] or _is_title(outline, first_run):
        return None
    if label := LEADING_LABEL.match(outline.text(node)):
        return label[0]
    outer = find_wider(outline, node)
    if outer is not None and outline.first_runs[outer] == first_run and FIGURE_WITH_UNIT.fullmatch(outline.text(outer)):
        node = outer
    line = tree.parents[outline.heads[node]]
    run = first_run - 1
    if line < 0 or run < outline.first_runs[line] or _is_title(outline, run):
        return None
    text = outline.runs[run]
    is_pair = outline.first_runs[line] == run and outline.end_runs[line] == outline.end_runs[node]
    is_term = tree.tags[outline.heads[outline.owners[run]]] == "dt"
    is_label = (
        text.endswith((":", "：")) or is_term or (is_pair and len(text) <= MAX_LABEL_LENGTH and text[0].isalpha())
    )
    return text if is_label else None


def _is_title(outline: Outline, run: int) -> bool:
    owner = int(outline.owners[run])
    return bool(outline.in_link[owner]) or outline.tree.tags[outline.heads[owner]] in HEADINGS


def _describe_kind(value: Value) -> str:
    typed = value.value
    if isinstance(typed, Amount):
        return f"amount in {typed.unit}"
    return "text" if isinstance(typed, str) else type(typed).__name__
