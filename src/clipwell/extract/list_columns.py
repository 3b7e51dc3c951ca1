"""Choosing and naming the columns of a list."""

from dataclasses import dataclass, replace
from functools import cached_property

from clipwell.content.cells import CellContent
from clipwell.dom import dates
from clipwell.dom.fields import MAX_FIELDS, Field
from clipwell.dom.tags import HEADINGS
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.naming import COMMON_LABELS, LABEL_CLASS, make_unique, name_by_text, suggest_field
from clipwell.extract.record_parts import Role, RoleFinder
from clipwell.lazy import regex
from clipwell.page.value import Value

# Outside a table, only this many columns are kept: those that most records have.
MAX_COLUMNS = 16
# A nameless text that this many records have alike is part of the template. In fewer, that may be chance.
MIN_CONSTANT_COUNT = 5
# A nameless text that fewer of the records have is an oddity of those.
MIN_SHARE_OF_NAMELESS = 0.1
MAX_TITLE_LENGTH = 200
# Of two links that are both this long, the first is the title.
FULL_TITLE_LENGTH = 15
MAX_ICON_SIZE = 32
ACTION = regex(
    r"""(?ix) \W* (?:
        (?:add\ to|read|learn|view|see|show|buy|shop|apply|order|book|quick|continue|select|choose|find\ out|click)
          (?:\ \w+){0,3}
      | more(?:\ \w+)? | details | share | save | reply | quote | report | like | edit | follow | compare | wishlist
      | permalink | download | in\ den\ warenkorb | weiterlesen | mehr(?:\ \w+)? | ajouter\ au\ panier | lire\ la\ suite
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


@dataclass
class Column:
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
    def urls(self) -> set[str]:
        return {content.url for content in self.contents.values() if content.url}

    @cached_property
    def has_text(self) -> bool:
        return any(self.scope.characters[node] for node in self.nodes)

    @cached_property
    def is_picture(self) -> bool:
        return not self.has_text and any(self.scope.outline.images[node] for node in self.nodes)

    @cached_property
    def field(self) -> Field:
        """The field that it would be, whatever the other columns are named."""
        if self.role.part:
            return Field(name_by_text(Value(self.texts[0], language=self.scope.blank.page.language)), self.role.part)
        return suggest_field(self.scope.blank, self.nodes[0], (), self.nodes[1:])


def choose_columns(scope: Scope, records: list[Siblings]) -> list[tuple[Field, dict[int, int]]]:
    """Return each field of some records, with its element in each record that has it, by the record's position."""
    columns = [Column(scope, role) for role in RoleFinder(scope, records).find()]
    columns = [column for column in columns if column.contents or column.role.is_cell]
    has_header = any(column.role.is_cell for column in columns)
    values = _without_repeats([column for column in columns if _is_value(column, len(records))])
    if not any(column.has_text for column in values):
        return []
    title = _choose_title(values, len(records))
    link = _choose_link(columns, values, title, len(records))
    picture = _choose_picture(columns)
    fullest = sorted(values, key=lambda column: (column is not title, -len(column.contents)))
    kept = [*fullest[: MAX_FIELDS - 2 if has_header else MAX_COLUMNS], link, picture]
    chosen = [column for column in columns if any(column is each for each in kept)]
    if not has_header:
        chosen.sort(key=lambda column: (column is not title, column is not link))

    fields = {}
    # A column that few records have is named last, so that it renames no other when it comes or goes.
    for column in sorted(chosen, key=lambda column: (column is not title, len(column.contents) < len(records))):
        name = column.field.name
        if column is link:
            name = "link"
        elif column is title and not has_header and name in ("text", "link", "description"):
            name = "title"
        elif name == "title" and title and column is not title:
            name = "text"
        taken = [field.name for field in fields.values()]
        fields[id(column)] = replace(column.field, name=make_unique(name, taken))
    return [(fields[id(column)], column.role.nodes) for column in chosen]


def _is_value(column: Column, record_count: int) -> bool:
    """Whether a column has data, and not just a label, a button or punctuation."""
    if column.role.is_cell:
        return not _is_action(column) or len(column.urls) > 1
    if not column.has_text or not any(
        character.isalnum() or character in "★✓✔" for text in column.texts for character in text
    ):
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
    if not column.texts or len(set(column.texts)) > max(2, len(column.texts) // 4):
        return False
    elements = [column.scope.tree.elements[node] for node in column.nodes]
    if not all(each.closest("a, button, label") or each.select_one("a, button") for each in elements):
        return False
    if all(map(ACTION.fullmatch, column.texts)):
        return True
    is_button = all(each.matches(BUTTONS) or each.select_one(BUTTONS) for each in elements)
    has_figures = any(character.isdigit() for text in column.texts for character in text)
    return is_button and not has_figures and len(set(column.texts)) < max(len(column.texts), 2)


def _is_label(column: Column) -> bool:
    tree = column.scope.tree
    if all(text.endswith((":", "：")) or LEAD_IN.fullmatch(text) for text in column.texts):
        return True
    node = column.nodes[0]
    is_term = tree.tags[node] in ("dt", "th", "label") or LABEL_CLASS.search(tree.elements[node].attr("class") or "")
    is_term = is_term or column.texts[0].casefold() in COMMON_LABELS
    has_value_after = tree.ends[node] < tree.ends[tree.parents[node]]
    return bool(is_term) and has_value_after and len(set(column.texts)) == 1


def _without_repeats(columns: list[Column]) -> list[Column]:
    """Leave out each column that only repeats another, as one for small screens does."""
    kept: list[Column] = []
    for column in sorted(columns, key=lambda each: (-len(each.contents), not _is_heading(each), not each.urls)):
        texts = {position: content.text for position, content in column.contents.items()}
        # Two short figures may agree by chance.
        may_repeat = not column.role.is_cell and any(len(text) > len("100") for text in texts.values())
        is_repeat = may_repeat and any(
            all(
                position in other.contents and other.contents[position].text == text for position, text in texts.items()
            )
            for other in kept
        )
        if not is_repeat:
            kept.append(column)
    return [column for column in columns if any(column is each for each in kept)]


def _choose_title(columns: list[Column], record_count: int) -> Column | None:
    """Return the column that names each record: a heading, or else its longest link, or else its first words."""

    def rank(column: Column) -> tuple[bool, bool, bool, float]:
        has_own_links = len(column.urls) >= 0.8 * len(column.contents) and not column.role.part
        is_named = _is_heading(column) or column.field.name in ("title", "name")
        length = min(sum(map(len, column.texts)) / len(column.texts), FULL_TITLE_LENGTH)
        is_distinct = 2 * len(set(column.texts)) > len(column.texts)
        return (
            is_distinct,
            _is_heading(column) and has_own_links,
            has_own_links + is_named,
            length if has_own_links else 0,
        )

    worded = [
        column
        for column in columns
        if 2 * len(column.contents) > record_count
        and any(character.isalpha() for character in column.texts[0])
        and sum(map(len, column.texts)) <= MAX_TITLE_LENGTH * len(column.texts)
        and (_is_heading(column) or not (dates.is_date(column.texts[0]) or column.field.name == "price"))
    ]
    return max(worded, key=rank, default=None)


def _choose_link(columns: list[Column], values: list[Column], title: Column | None, record_count: int) -> Column | None:
    """Return a link such as "Read more", if only that leads to each record's own page."""
    if (title and title.urls) or any(column.role.is_cell for column in columns):
        return None
    links = [
        column
        for column in columns
        if not column.is_picture and 2 * len(column.urls) > record_count and not any(column is each for each in values)
    ]
    return links[0] if links else None


def _choose_picture(columns: list[Column]) -> Column | None:
    """Return the picture that differs most from record to record. Icons do not count."""

    def is_icon(node: int) -> bool:
        width = column_tree.elements[node].attr("width") or ""
        return width.isdecimal() and len(width) < 5 and int(width) <= MAX_ICON_SIZE

    column_tree = columns[0].scope.tree
    pictures = [
        column
        for column in columns
        if column.is_picture and 2 * len(column.urls) > len(column.contents) and not all(map(is_icon, column.nodes))
    ]
    return max(pictures, key=lambda column: len(column.urls), default=None)


def _is_heading(column: Column) -> bool:
    tree = column.scope.tree
    node = column.nodes[0]
    nearby = [*tree.tags[node : min(tree.ends[node], node + 4)], tree.tags[tree.parents[node]]]
    return not HEADINGS.isdisjoint(nearby)
