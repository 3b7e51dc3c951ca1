"""Making each of a recipe's ingredients one list item. The declared ingredients say only where one starts and ends."""

from collections import Counter

from turbohtml import Element, Text

from clipwell.content.ingredient_matching import MAX_LENGTH, MAX_LINES, IngredientMatcher, find_ingredients
from clipwell.content.recipe_spacing import mend_spaces
from clipwell.content.text_lines import UNJOINABLE, TextLines, join_lines
from clipwell.dom.passages import tokenize
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.lazy import regex

# How many lines, such as a group's heading, may stand between two ingredients of one list.
MAX_GAP = 3
# How much undeclared text, such as "(contains nuts)", an ingredient's own element may add to it.
MAX_NOTE_LENGTH = 80
ITEM_TAGS = frozenset("div p dd dt".split())
AMOUNT_THEN_NAME = regex(r"[\d¼-¾⅐-⅞][^(]*?[^\W\d]+ [^\W\d]{3}")
BARE_AMOUNT = regex(r"[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/⁄ –-]*")
# So many ingredients that are laid out alike show how the others are.
MIN_PATTERN_COUNT = 2
INLINE_ITEMS = "span, label"
HEADING_SELECTOR = ", ".join(sorted(HEADINGS))


def tidy_ingredients(root: Element, matcher: IngredientMatcher) -> None:
    """Make each ingredient one line with the right spaces, and a list item unless it is a table's row."""
    _split_runs_of_ingredients(root, matcher)
    lines = TextLines(root)
    spans = [ingredient.span for ingredient in find_ingredients(lines, matcher)]
    for group in _group(_with_stray_amounts(lines, spans)):
        if len(group) == 1:  # in other text, or picked by itself
            if len(group[0]) == 1:
                mend_spaces(lines.lines[group[0].start].nodes, matcher.text)
            continue
        rows = _find_rows(lines, group)
        for row in rows:
            if row.tag != "tr" and not row.select_one(UNJOINABLE):
                if not _has_several_ingredients(row):
                    join_lines(row)
                _make_list_item(row)
            for line in TextLines(row).lines:
                mend_spaces(line.nodes, matcher.text)


def _split_runs_of_ingredients(root: Element, matcher: IngredientMatcher) -> None:
    """Turn inline elements into blocks where each is an ingredient, as the page's stylesheet does."""
    for parent in dict.fromkeys(each.parent for each in root.select(f":is({INLINE_ITEMS}) + :is({INLINE_ITEMS})")):
        children = [child for child in parent.children if _has_content(child)] if parent else []
        items = [child for child in children if type(child) is Element and child.tag not in BLOCKS]
        if type(parent) is not Element or any(type(child) is Text for child in children):
            continue
        texts = (" ".join(node.data for node in item.descendants if type(node) is Text) for item in items)
        exact_count = sum(map(matcher.is_declared, tokenize(texts)))
        if exact_count > max(1, len(items) / 2):
            for item in items:
                item.tag = "div"
            if parent.tag == "p":
                parent.tag = "div"


def _group(spans: list[range]) -> list[list[range]]:
    """Split the lines of ingredients into the lists that they form."""
    groups: list[list[range]] = []
    for span in spans:
        if groups and span.start - groups[-1][-1].stop <= MAX_GAP:
            groups[-1].append(span)
        else:
            groups.append([span])
    return groups


def _with_stray_amounts(lines: TextLines, spans: list[range]) -> list[range]:
    """In a list that gives each amount a line before its name, join those amounts too that were not matched."""

    def is_amount(index: int) -> bool:
        return BARE_AMOUNT.fullmatch(lines.lines[index].text) is not None

    amount_blocks = [lines.lines[span.start].block for span in spans if len(span) > 1 and is_amount(span.start)]
    if len(amount_blocks) < MIN_PATTERN_COUNT:
        return spans
    kinds = {_kind_of(block) for block in amount_blocks}
    taken = {index for span in spans for index in span}
    spans_by_start = {span.start: span for span in spans}
    nearby = {index for span in spans for index in range(span.start - MAX_GAP, span.stop + 1)}
    for index in sorted(nearby.intersection(range(len(lines.lines) - 1))):
        block = lines.lines[index].block
        name = lines.lines[index + 1].text
        is_stray = index not in taken and is_amount(index) and _kind_of(block) in kinds
        if is_stray and not name[0].isnumeric() and len(name) <= MAX_LENGTH:
            name_span = spans_by_start.pop(index + 1, range(index + 1, index + 2))
            spans_by_start[index] = range(index, name_span.stop)
    return [spans_by_start[start] for start in sorted(spans_by_start)]


def _kind_of(block: Element) -> tuple[str, str | None]:
    return block.tag, block.attr("class")


def _find_rows(lines: TextLines, spans: list[range]) -> list[Element]:
    """Return an element for each ingredient of a list, and for each unmatched one that is built just like them."""
    rows: dict[Element, None] = {}
    for position, span in enumerate(spans):
        start = spans[position - 1].stop if position else 0
        stop = spans[position + 1].start if position + 1 < len(spans) else len(lines.lines)
        row = _find_own_element(lines, span, range(start, stop)) or lines.enclose(span)
        if row is not None and not row.closest(HEADING_SELECTOR):
            rows[row] = None

    kinds = Counter((row.parent, row.tag, row.attr("class")) for row in rows if row.attr("class") or row.tag == "li")
    for (parent, tag, classes), count in kinds.items():
        if count > 1 and parent is not None:
            siblings = (each for each in parent.children if type(each) is Element and each.tag == tag)
            for sibling in siblings:
                own = lines.spans.get(sibling)
                if sibling.attr("class") == classes and own and _can_be_row(lines, sibling, own, MAX_NOTE_LENGTH):
                    rows.setdefault(sibling)
    return list(rows)


def _find_own_element(lines: TextLines, span: range, free: range) -> Element | None:
    """Return the item, the row or else the largest block that has an ingredient, little else, and only `free` lines."""
    max_length = len(lines.text_of(span)) + MAX_NOTE_LENGTH
    innermost = lines.lines[span.start].block
    own = None
    for block in (innermost, *innermost.ancestors):
        if type(block) is not Element or (block_span := lines.spans.get(block)) is None:
            continue
        if block_span.stop < span.stop:
            continue
        is_free = free.start <= block_span.start and block_span.stop <= free.stop
        if not is_free or (block_span != span and not _can_be_row(lines, block, block_span, max_length)):
            break
        if block.tag in ("li", "tr"):
            return block
        if block.tag in ITEM_TAGS:
            own = block
    return own


def _can_be_row(lines: TextLines, block: Element, span: range, max_length: int) -> bool:
    if len(span) > MAX_LINES or len(lines.text_of(span)) > max_length:
        return False
    starts_with_heading = lines.lines[span.start].text.endswith(":") or block.select_one(HEADING_SELECTOR) is not None
    return not starts_with_heading


def _has_several_ingredients(row: Element) -> bool:
    """Whether more than one line starts with an amount and goes on to a name. Some pages declare such lines as one."""
    return sum(AMOUNT_THEN_NAME.match(line.text) is not None for line in TextLines(row).lines) > 1


def _make_list_item(row: Element) -> None:
    """Put a block in the list that ends just before it, or else in a new one."""
    parent = row.parent
    if row.tag not in ITEM_TAGS or type(parent) is not Element:
        return
    row.tag = "li"
    if parent.tag in ("ul", "ol"):
        return
    if parent.tag == "dl":
        parent.tag = "div"
    previous = next((node for node in row.previous_siblings if _has_content(node)), None)
    if type(previous) is Element and previous.tag == "ul":
        previous.append(row)
    else:
        row.wrap(Element("ul"))


def _has_content(node: object) -> bool:
    if type(node) is Element:
        return bool(node.text.strip()) or node.tag == "img" or node.select_one("img") is not None
    return type(node) is Text and bool(node.data.strip())
