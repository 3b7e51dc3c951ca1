"""The ways to write one sheet of named values as HTML: as cards, lists, tables and more."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from benchmarks.updates import made_up_word

NUMBER_FORMATS = [
    "${0}.{1:02}",
    "{0},{1:02} €",
    "{0}",
    "{1} %",
    "{1}°",
    "+{0}.{1}",
    "{1} min",
    "{0} kg",
    "{1}:{1:02}",
    "¥{0}",
]
# The format of a column that has one of a few words, such as "Open" or "Closed", and no number.
STATE_FORMAT = "state"
# The attribute that the target has until its path is known.
TARGET_MARK = " data-target"


class Cell(NamedTuple):
    row: str
    column: str


@dataclass(frozen=True)
class Sheet:
    """Named rows and columns, with the cell that is to be tracked."""

    rows: list[str]
    columns: list[str]
    target: Cell
    class_suffix: str
    """The ending of class names, or nothing for a page without classes."""


class Writer:
    """Writes a sheet's parts. Values are random, unless they are in `values` already; the new ones are added to it."""

    def __init__(self, sheet, formats, states, random, values):
        self.rows = sheet.rows
        self.columns = sheet.columns
        self._sheet = sheet
        self._formats = formats
        self._states = states
        self._random = random
        self._values = values
        # Some designs put the same word, or a second number, beside each value.
        word = made_up_word(Random(sheet.class_suffix))
        templates = ["", "", "", "", "", f"{word} {{}}", f"{{}} {word}", "{} <del>{}</del>"]
        self._value_template = Random(sheet.class_suffix + sheet.columns[0]).choice(templates)

    def element(self, tag, class_name, content, mark=""):
        suffix = self._sheet.class_suffix
        class_attribute = f' class="{class_name}-{suffix}"' if suffix else ""
        return f"<{tag}{class_attribute}{mark}>{content}</{tag}>"

    def for_rows(self, write):
        return "".join(map(write, self.rows))

    def for_columns(self, write):
        return "".join(map(write, self.columns))

    def mark(self, row, column):
        return TARGET_MARK if Cell(row, column) == self._sheet.target else ""

    def value(self, tag, row, column=None):
        """Write the value of one cell, by default that in the first column."""
        column = column or self.columns[0]
        value_format = self._formats[column]
        if value_format == STATE_FORMAT:
            new_text = self._random.choice(self._states)
        else:
            new_text = value_format.format(self._random.randrange(999), self._random.randrange(60))
        text = self._values.setdefault(Cell(row, column), new_text)

        element = self.element(tag, "value", text, self.mark(row, column))
        if not self._value_template or tag in ("td", "dd", "span", "h4"):
            return element
        second_number = value_format.format(self._random.randrange(999), 0)
        return f"<span>{self._value_template.format(element, second_number)}</span>"

    def row_values(self, tag, row):
        return self.for_columns(lambda column: self.value(tag, row, column))

    def stories(self, row):
        """Write the list items under one heading of a news page."""
        new_stories = "".join(self._story() for _ in range(self._random.randint(2, 6)))
        return self._values.setdefault(row, new_stories)

    def _story(self):
        headline = " ".join(made_up_word(self._random) for _ in range(self._random.randint(4, 9)))
        link = f"<a href=/{made_up_word(self._random)}>{headline}</a>"
        return self.element("li", "story", f"{link}<button>Save</button>")


def cards(writer):
    def card(row):
        content = f"<img src=a.png><h3><a href=#>{row}</a></h3>{writer.value('p', row)}<a href=#>More</a>"
        return writer.element("article", "card", content)

    return writer.element("div", "cards", writer.for_rows(card))


def tiles(writer):
    def tile(row):
        return writer.element("div", "tile", writer.value("b", row) + writer.element("div", "name", row))

    return writer.element("div", "tiles", writer.for_rows(tile))


def definitions(writer):
    content = writer.for_rows(lambda row: f"<dt>{row}</dt>{writer.value('dd', row)}")
    return writer.element("dl", "list", content)


def bullets(writer):
    content = writer.for_rows(lambda row: f"<li>{row}: {writer.value('strong', row)}</li>")
    return writer.element("ul", "list", content)


def lines(writer):
    content = writer.for_rows(lambda row: f"{row} {writer.value('b', row)}<br>")
    return writer.element("p", "lines", content)


def figures_first(writer):
    content = writer.for_rows(lambda row: f"{writer.value('h4', row)}<small>{row}</small>")
    return writer.element("div", "stats", content)


def pairs(writer):
    content = writer.for_rows(lambda row: f"<tr><td>{row}</td>{writer.value('td', row)}</tr>")
    return writer.element("table", "pairs", content)


def flat_grid(writer):
    content = writer.for_rows(lambda row: writer.element("div", "name", row) + writer.value("div", row))
    return writer.element("div", "grid", content)


def table(writer):
    def table_row(row):
        number = writer.rows.index(row) + 1
        return f"<tr><td>{number}</td><td><a href=#>{row}</a></td>{writer.row_values('td', row)}</tr>"

    headers = writer.for_columns(lambda column: f"<th>{column}</th>")
    head = f"<thead><tr><th>#</th><th>Name</th>{headers}</tr></thead>"
    return writer.element("table", "table", head + writer.for_rows(table_row))


def table_with_bold_headers(writer):
    headers = writer.for_columns(lambda column: f"<td><b>{column}</b></td>")
    body = writer.for_rows(lambda row: f"<tr><td>{row}</td>{writer.row_values('td', row)}</tr>")
    return writer.element("table", "table", f"<tr><td></td>{headers}</tr>{body}")


def transposed_table(writer):
    def table_row(column):
        cells = writer.for_rows(lambda row: writer.value("td", row, column))
        return f"<tr><th>{column}</th>{cells}</tr>"

    headers = writer.for_rows(lambda row: f"<th>{row}</th>")
    return writer.element("table", "table", f"<tr><th></th>{headers}</tr>{writer.for_columns(table_row)}")


def plain_grid(writer):
    def grid_row(row):
        return writer.element("div", "row", f"<span>{row}</span>{writer.row_values('span', row)}")

    headers = writer.for_columns(lambda column: f"<b>{column}</b>")
    head = writer.element("div", "head", f"<b>Name</b>{headers}")
    body = writer.for_rows(grid_row)
    is_flat = len(writer.columns) % 2 == 1
    return writer.element("div", "grid", head + body if is_flat else f"<header>{head}</header><div>{body}</div>")


def captioned_cards(writer):
    def card(row):
        facts = writer.for_columns(lambda column: f"<li><span>{column}</span>{writer.value('em', row, column)}</li>")
        return writer.element("section", "card", f"<h3>{row}</h3><ul>{facts}</ul>")

    return writer.for_rows(card)


def chapters(writer):
    def chapter(row):
        facts = writer.for_columns(lambda column: f"<dt>{column}</dt>{writer.value('dd', row, column)}")
        return f"<h2>{row}</h2><dl>{facts}</dl>"

    return writer.for_rows(chapter)


def panels(writer):
    column = writer.columns[0]
    uses_headings = len(column) % 2 == 1

    def panel(row):
        title = f"<h2>{row}</h2>" if uses_headings else writer.element("div", "top", f"<a href=#>{row}</a>")
        return writer.element("section", "panel", f"{title}<ul>{writer.stories(row)}</ul>", writer.mark(row, column))

    return writer.for_rows(panel)


def headed_lists(writer):
    def headed_list(row):
        stories = writer.element("ul", "stories", writer.stories(row), writer.mark(row, writer.columns[0]))
        return f"<h3>{row}</h3>{stories}"

    return writer.for_rows(headed_list)


class Family(NamedTuple):
    """Layouts that a page may change between."""

    layouts: list[Callable[[Writer], str]]
    has_columns: bool
    frequency: float


LAYOUTS_WITH_COLUMN_HEADERS = (table, table_with_bold_headers, plain_grid)
FAMILIES = [
    Family(
        [cards, tiles, definitions, bullets, lines, figures_first, pairs, flat_grid], has_columns=False, frequency=4
    ),
    Family(
        [table, table_with_bold_headers, transposed_table, plain_grid, captioned_cards, chapters],
        has_columns=True,
        frequency=4,
    ),
    Family([panels], has_columns=False, frequency=2),
    Family([headed_lists], has_columns=False, frequency=0.5),
]
