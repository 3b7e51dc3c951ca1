"""Choosing and naming the columns of a list."""

from dataclasses import dataclass, replace
from functools import cached_property

from clipwell.content.cells import CellContent
from clipwell.dom.fields import MAX_FIELDS, Field, find_unused_name
from clipwell.dom.table_headers import Tables
from clipwell.dom.tags import HEADINGS
from clipwell.extract.list_grids import cells_of
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.naming import COMMON_LABELS, LABEL_CLASS, PAYMENT_WORDS, name_by_text, suggest_field, tidy_name
from clipwell.extract.record_parts import RoleFinder
from clipwell.extract.sibling_roles import Role
from clipwell.lazy import regex
from clipwell.page.value import Value

# Outside a table, only this many columns are kept: those that most records have.
MAX_COLUMNS = 16
# A nameless text that this many records have alike is part of the template. In fewer, that may be chance.
MIN_CONSTANT_COUNT = 5
# A nameless text that fewer of the records have is an oddity of those.
MIN_SHARE_OF_NAMELESS = 0.1
# This share of all the values is in columns that most records have.
MIN_SHARE_IN_COMMON = 0.3
MAX_TITLE_LENGTH = 200
# A title is in this share of the records, and so many of its links differ.
MIN_SHARE_OF_TITLE = 0.8
NEVER_TITLES = PAYMENT_WORDS | frozenset(("date", "time", "price", "old price", "number", "availability"))
MEANINGFUL = regex(r"[^\W_]|[★✓✔]")
# Of two links that are both this long, the first is the title.
FULL_TITLE_LENGTH = 15
MAX_ICON_SIZE = 32
ACTION = regex(
    r"""(?ix) \W* (?:
        (?:add\ to|read|learn|view|see|show|buy|shop|apply|order|book|quick|continue|select|choose|find\ out|click)
          (?:\ \w+){0,3}
      | more(?:\ \w+)? | details | share | save | reply | quote | report | like | edit | follow | compare | wishlist
      | hide | flag | permalink | download | in\ den\ warenkorb | weiterlesen | mehr(?:\ \w+)? | ajouter\ au\ panier | lire\ la\ suite
      | añadir\ al\ carrito | leer\ más | подробнее | читать\ далее | в\ корзину | купить
    ) \W*"""
)
# What introduces a value without a colon.
LEAD_IN = regex(
    r"(?i)\W*(?:(?:posted|published|written|updated|filed|tagged)(?: \w+)?|by|in|on|at|from|von|par|por|de)\W*"
)
BUTTONS = "button, [role=button], a:is([class*=btn i], [class*=button i], [href='#'], [href^=javascript i])"
# The names that say no more than what kind of thing a value is.
VAGUE_NAMES = frozenset("text link title description name number".split())


@dataclass(eq=False)
class Column:
    """A role, with what it shows."""

    scope: Scope
    role: Role

    @cached_property
    def contents(self) -> dict[int, CellContent]:
        """What it shows in each record that has it, by the record's position."""
        part = self.role.part
        contents = {}
        for position, node in sorted(self.role.nodes.items()):
            if content := self.scope.cells.read(node):
                contents[position] = content._replace(text=part.cut(content.text) or "") if part else content
        return contents

    @cached_property
    def nodes(self) -> list[int]:
        return [self.role.nodes[position] for position in self.contents] or list(self.role.nodes.values())

    @cached_property
    def texts(self) -> list[str]:
        return [content.text for content in self.contents.values()]

    @cached_property
    def texts_by_record(self) -> set[tuple[int, str]]:
        return {(position, content.text) for position, content in self.contents.items()}

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.texts)) / max(len(self.texts), 1)

    @cached_property
    def is_heading(self) -> bool:
        tree = self.scope.tree
        node = self.nodes[0]
        nearby = [*tree.tags[node : tree.ends[node]], tree.tags[tree.parents[node]]]
        return not HEADINGS.isdisjoint(nearby) and self.mean_length <= MAX_TITLE_LENGTH and not self.role.part

    @cached_property
    def urls(self) -> set[str]:
        return {content.url for content in self.contents.values() if content.url}

    @cached_property
    def has_text(self) -> bool:
        return any(self.scope.characters[node] for node in self.nodes)

    @cached_property
    def has_header(self) -> bool:
        return self.role.is_cell and self.scope.blank.page.derived(Tables).header_of(self.nodes[0]) is not None

    @cached_property
    def is_picture(self) -> bool:
        return not self.has_text and any(self.scope.outline.images[node] for node in self.nodes)

    @cached_property
    def field(self) -> Field:
        """The field that it would be, whatever the other columns are named."""
        if self.role.part:
            return Field(name_by_text(Value(self.texts[0], language=self.scope.blank.page.language)), self.role.part)
        typical = sorted(self.nodes, key=lambda node: self.scope.characters[node])[len(self.nodes) // 2]
        return suggest_field(self.scope.blank, typical, (), self.nodes)


def choose_columns(
    scope: Scope, records: list[Siblings], header: list[str] | None = None
) -> list[tuple[Field, dict[int, int]]]:
    """Return each field of some records, with its element in each record that has it, by the record's position.

    A `header` names the cells of records that are no rows of a `table`.
    """
    columns = [Column(scope, role) for role in RoleFinder(scope, records).find()]
    columns = [column for column in columns if column.contents or column.has_header]
    is_table = any(column.role.is_cell for column in columns)
    values = _without_repeats([column for column in columns if _is_value(column, len(records))])
    if not _are_shared(values, len(records)):
        return []
    title = _choose_title(values, len(records))
    if title is None and len(values) == 1 and values[0].field.name in NEVER_TITLES and not is_table:
        return []  # one price with the earlier one, or the two dates of a period
    link = _choose_link(columns, values, title, len(records))
    picture = _choose_picture(columns)
    fullest = sorted(values, key=lambda column: (column is not title, -len(column.contents)))
    kept = {*fullest[: MAX_FIELDS - 1 if is_table else MAX_COLUMNS], link, picture}
    chosen = [column for column in columns if column in kept]
    if not is_table:
        chosen.sort(key=lambda column: (column is not title, column is not link))

    names: dict[Column, str] = {}
    # A column that few records have is named last, so that it renames no other when it comes or goes.
    for column in sorted(chosen, key=lambda column: (column is not title, len(column.contents) < len(records))):
        name = column.field.name
        if column is link:
            name = "link"
        elif header and (header_name := _name_by_header(column, records, header)):
            name = header_name
        elif column is title and not column.has_header and name in ("text", "link", "description"):
            name = "title"
        elif name == "title" and title and column is not title and not column.has_header:
            name = "text"
        names[column] = find_unused_name(name, names.values())
    return [(replace(column.field, name=names[column]), column.role.nodes) for column in chosen]


def _name_by_header(column: Column, records: list[Siblings], header: list[str]) -> str:
    """Return the name over the cell that a column's first value is in, or ""."""
    position, node = min(column.role.nodes.items())
    cells = cells_of(column.scope, records[position])
    if len(cells) != len(header):
        return ""
    return next(
        (tidy_name(name) for cell, name in zip(cells, header, strict=True) if column.scope.tree.holds(cell, node)), ""
    )


def _are_shared(columns: list[Column], record_count: int) -> bool:
    """Whether the records have enough texts in the same columns. The blocks of a layout each have their own."""
    counts = [len(column.contents) for column in columns if column.has_text]
    shared = [count for count in counts if 2 * count > record_count]
    return bool(shared) and sum(shared) >= MIN_SHARE_IN_COMMON * sum(counts)


def _is_value(column: Column, record_count: int) -> bool:
    """Whether a column has data, and not just a label, a button or punctuation."""
    if column.has_header:
        return not _is_action(column) or len(column.urls) > 1
    if not column.has_text or not any(map(MEANINGFUL.search, column.texts)):
        return False
    if _is_action(column) or _is_label(column):
        return False
    if "avatar" in (column.scope.tree.elements[column.nodes[0]].attr("class") or ""):  # an initial, for a picture
        return False
    if not column.scope.is_whole_page:  # a watched list must keep its columns as its records come and go
        return True
    is_rare = len(column.texts) < MIN_SHARE_OF_NAMELESS * record_count
    is_constant = len(set(column.texts)) == 1 and len(column.texts) == record_count >= MIN_CONSTANT_COUNT
    return not (is_constant or is_rare) or column.field.name not in VAGUE_NAMES


def _is_action(column: Column) -> bool:
    """Whether a column is a control, such as "Add to cart" or "Read more"."""
    # Its text repeats. That of a title such as "Learn Python" does not.
    if not column.texts or len(set(column.texts)) > max(1, len(column.texts) // 3):
        return False
    elements = [column.scope.tree.elements[node] for node in column.nodes]
    if not all(each.closest("a, button, label") or each.select_one("a, button") for each in elements):
        return False
    if all(map(ACTION.fullmatch, column.texts)):
        return True
    is_button = all(each.matches(BUTTONS) or each.select_one(BUTTONS) for each in elements)
    has_figures = any(character.isdigit() for text in column.texts for character in text)
    return is_button and not has_figures


def _is_label(column: Column) -> bool:
    tree = column.scope.tree
    if all(text.endswith((":", "：")) or LEAD_IN.fullmatch(text) for text in column.texts):
        return True
    node = column.nodes[0]
    has_label_class = LABEL_CLASS.search(tree.elements[node].attr("class") or "") is not None
    is_term = tree.tags[node] in ("dt", "th", "label") or has_label_class or column.texts[0].casefold() in COMMON_LABELS
    has_value_after = tree.ends[node] < tree.ends[tree.parents[node]]
    return is_term and has_value_after and len(set(column.texts)) == 1


def _without_repeats(columns: list[Column]) -> list[Column]:
    """Leave out each column that only repeats another, as one for small screens does."""
    kept: list[Column] = []
    for column in sorted(columns, key=lambda each: (-len(each.contents), not each.is_heading, not each.urls)):
        texts = column.texts_by_record
        # Two short figures may agree by chance.
        may_repeat = not column.role.is_cell and any(len(text) > len("100") for text in column.texts)
        if not (may_repeat and any(texts <= other.texts_by_record for other in kept)):
            kept.append(column)
    return [column for column in columns if column in kept]


def _choose_title(columns: list[Column], record_count: int) -> Column | None:
    """Return the column that names each record: a heading, or else a link, or else its first words."""

    def rank(column: Column) -> tuple[float, ...]:
        is_everywhere = len(column.contents) >= MIN_SHARE_OF_TITLE * record_count
        is_distinct = 2 * len(set(column.texts)) > len(column.texts)
        has_own_links = len(column.urls) >= MIN_SHARE_OF_TITLE * len(column.contents) and not column.role.part
        is_named = column.is_heading or column.field.name in ("title", "name")
        link_length = min(column.mean_length, FULL_TITLE_LENGTH) if has_own_links else 0
        return is_everywhere, is_distinct, column.is_heading and has_own_links, has_own_links + is_named, link_length

    def may_be_title(column: Column) -> bool:
        if 2 * len(column.contents) <= record_count or column.mean_length > MAX_TITLE_LENGTH:
            return False
        has_words = any(character.isalpha() for text in column.texts for character in text)
        return column.is_heading or (has_words and column.field.name not in NEVER_TITLES)

    return max(filter(may_be_title, columns), key=rank, default=None)


def _choose_link(columns: list[Column], values: list[Column], title: Column | None, record_count: int) -> Column | None:
    """Return a link such as "Read more", if only that leads to each record's own page."""
    if (title and title.urls) or any(column.role.is_cell for column in columns):
        return None
    links = [
        column
        for column in columns
        if not column.is_picture and 2 * len(column.urls) > record_count and column not in values
    ]
    return links[0] if links else None


def _choose_picture(columns: list[Column]) -> Column | None:
    """Return the picture that differs most from record to record."""
    pictures = [
        column
        for column in columns
        if column.is_picture and 2 * len(column.urls) > len(column.contents) and not _is_icon(column)
    ]
    return max(pictures, key=lambda column: len(column.urls), default=None)


def _is_icon(column: Column) -> bool:
    widths = (column.scope.tree.elements[node].attr("width") or "" for node in column.nodes)
    return all(width.isdecimal() and float(width) <= MAX_ICON_SIZE for width in widths)
