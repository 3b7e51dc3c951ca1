"""Generated pages on which one value stands among others like it, before and after a change."""

import re
from dataclasses import dataclass, replace
from random import Random

from benchmarks.updates import made_up_word
from clipwell import Page

ALPHABETS = ["абвгдеклмнопрстуя", "山川田中木本日月火水金土東西南北", "ابتجحدرسعفقكلمنهو", "αβγδεκλμνοπρστ"]
VALUES = [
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
    "state",
]
MARK = " data-target"


@dataclass(frozen=True)
class Sheet:
    """Named rows and columns, with the `target` cell."""

    rows: list[str]
    columns: list[str]
    target: tuple[str, str]
    style: str
    """The ending of class names, or nothing for a page without classes."""


class Writer:
    """Writes a sheet's parts. Values are new each time, unless `steady`."""

    def __init__(self, sheet, formats, states, random, steady):
        self.sheet, self.formats, self.states, self.random, self.steady = sheet, formats, states, random, steady
        # Some designs put the same word, or a second number, beside each value.
        word = made_up_word(Random(sheet.style))
        self.aside = Random(sheet.style + sheet.columns[0]).choice(
            [""] * 5 + [f"{word} {{}}", f"{{}} {word}", "{} <del>{}</del>"]
        )

    def tag(self, tag, name, content, mark=""):
        style = f' class="{name}-{self.sheet.style}"' if self.sheet.style and name else ""
        return f"<{tag}{style}{mark}>{content}</{tag}>"

    def each(self, write, items=None):
        return "".join(map(write, self.sheet.rows if items is None else items))

    def mark(self, row, column):
        return MARK * ((row, column) == self.sheet.target)

    def value(self, tag, row, column=None):
        column = column or self.sheet.columns[0]
        form = self.formats[column]
        new = (
            self.random.choice(self.states)
            if form == "state"
            else form.format(self.random.randrange(999), self.random.randrange(60))
        )
        value = self.tag(tag, "value", self.steady.setdefault((row, column), new), self.mark(row, column))
        if not self.aside or tag in ("td", "dd", "span", "h4"):
            return value
        return f"<span>{self.aside.format(value, form.format(self.random.randrange(999), 0))}</span>"

    def values(self, tag, row):
        return self.each(lambda column: self.value(tag, row, column), self.sheet.columns)

    def stories(self, row):
        def story(_):
            headline = " ".join(made_up_word(self.random) for _ in range(self.random.randint(4, 9)))
            return self.tag("li", "story", f"<a href=/{made_up_word(self.random)}>{headline}</a><button>Save</button>")

        return self.steady.setdefault(row, self.each(story, range(self.random.randint(2, 6))))


def cards(w):
    def card(row):
        return w.tag(
            "article", "card", f"<img src=a.png><h3><a href=#>{row}</a></h3>{w.value('p', row)}<a href=#>More</a>"
        )

    return w.tag("div", "cards", w.each(card))


def tiles(w):
    return w.tag(
        "div", "tiles", w.each(lambda row: w.tag("div", "tile", w.value("b", row) + w.tag("div", "name", row)))
    )


def definitions(w):
    return w.tag("dl", "list", w.each(lambda row: f"<dt>{row}</dt>{w.value('dd', row)}"))


def bullets(w):
    return w.tag("ul", "list", w.each(lambda row: f"<li>{row}: {w.value('strong', row)}</li>"))


def lines(w):
    return w.tag("p", "lines", w.each(lambda row: f"{row} {w.value('b', row)}<br>"))


def figures_first(w):
    return w.tag("div", "stats", w.each(lambda row: f"{w.value('h4', row)}<small>{row}</small>"))


def pairs(w):
    return w.tag("table", "pairs", w.each(lambda row: f"<tr><td>{row}</td>{w.value('td', row)}</tr>"))


def flat_grid(w):
    return w.tag("div", "grid", w.each(lambda row: w.tag("div", "name", row) + w.value("div", row)))


def table(w):
    head = w.each(lambda column: f"<th>{column}</th>", w.sheet.columns)
    body = w.each(
        lambda row: f"<tr><td>{w.sheet.rows.index(row) + 1}</td><td><a href=#>{row}</a></td>{w.values('td', row)}</tr>"
    )
    return w.tag("table", "table", f"<thead><tr><th>#</th><th>Name</th>{head}</tr></thead>{body}")


def old_table(w):
    head = w.each(lambda column: f"<td><b>{column}</b></td>", w.sheet.columns)
    return w.tag(
        "table",
        "table",
        f"<tr><td></td>{head}</tr>" + w.each(lambda row: f"<tr><td>{row}</td>{w.values('td', row)}</tr>"),
    )


def transposed(w):
    def line(column):
        return f"<tr><th>{column}</th>{w.each(lambda row: w.value('td', row, column))}</tr>"

    return w.tag(
        "table", "table", f"<tr><th></th>{w.each(lambda row: f'<th>{row}</th>')}</tr>{w.each(line, w.sheet.columns)}"
    )


def plain_grid(w):
    head = w.tag("div", "head", "<b>Name</b>" + w.each(lambda column: f"<b>{column}</b>", w.sheet.columns))
    body = w.each(lambda row: w.tag("div", "row", f"<span>{row}</span>{w.values('span', row)}"))
    return w.tag(
        "div", "grid", head + body if len(w.sheet.columns) % 2 else f"<header>{head}</header><div>{body}</div>"
    )


def captioned_cards(w):
    def card(row):
        facts = w.each(lambda column: f"<li><span>{column}</span>{w.value('em', row, column)}</li>", w.sheet.columns)
        return w.tag("section", "card", f"<h3>{row}</h3><ul>{facts}</ul>")

    return w.each(card)


def chapters(w):
    def chapter(row):
        return f"<h2>{row}</h2><dl>{w.each(lambda column: f'<dt>{column}</dt>' + w.value('dd', row, column), w.sheet.columns)}</dl>"

    return w.each(chapter)


def panels(w):
    def panel(row):
        heading = f"<h2>{row}</h2>" if len(w.sheet.columns[0]) % 2 else w.tag("div", "top", f"<a href=#>{row}</a>")
        return w.tag("section", "panel", f"{heading}<ul>{w.stories(row)}</ul>", w.mark(row, w.sheet.columns[0]))

    return w.each(panel)


def headed_lists(w):
    return w.each(
        lambda row: f"<h3>{row}</h3>" + w.tag("ul", "stories", w.stories(row), w.mark(row, w.sheet.columns[0]))
    )


# A page can change its layout within a family.
FAMILIES = [
    ([cards, tiles, definitions, bullets, lines, figures_first, pairs, flat_grid], False),
    ([table, old_table, transposed, plain_grid, captioned_cards, chapters], True),
    ([panels], False),
    ([headed_lists], False),
]


def generate(random):
    """A page and its target, and the changed page with the target there, or None if it is gone."""
    alphabet = random.choice([None] * 6 + ALPHABETS)

    def word():
        return "".join(random.choices(alphabet, k=random.randint(3, 6))) if alphabet else made_up_word(random).title()

    shared = [word() for _ in range(3)]
    names = list(
        dict.fromkeys(
            " ".join([word(), random.choice(shared)][:: random.choice([1, -1])][: random.randint(1, 2)])
            for _ in range(60)
        )
    )
    layouts, has_columns = random.choices(FAMILIES, [4, 4, 2, 0.5])[0]
    rows, columns = (
        [names.pop() for _ in range(random.choice([3, 4, 6, 9]))],
        [word() for _ in range(random.randint(2, 4) if has_columns else 1)],
    )
    spare_column, one_format = word(), random.random() < 0.6 and random.choice(VALUES)
    formats = {column: one_format or random.choice(VALUES) for column in [*columns, spare_column]}
    sheet = Sheet(rows, columns, (random.choice(rows), random.choice(columns)), random.choice(["", "a1", "x"]))
    changed, layout, states, values = (
        _changed(sheet, names, spare_column * has_columns, random),
        random.choice(layouts),
        [word() for _ in range(3)],
        {},
    )
    before = layout(Writer(sheet, formats, states, random, values))
    steady = {key: value for key, value in values.items() if random.random() < 0.8} if random.random() < 0.3 else {}
    after = (random.choice(layouts) if random.random() < 0.25 and changed.target == sheet.target else layout)(
        Writer(changed, formats, states, random, steady)
    )
    if random.random() < 0.3:
        after = f"<div class=offer>{word()} {word()} <b>$5.00</b></div><div><div>{after}</div></div>"
    menu = "".join(f"<a href=/{n}>{word()}</a>" for n in range(random.randrange(8)))
    title, heading, footer, lists_rows = word(), word(), word(), random.random() < 0.3

    def page(content, rows):
        contents = "".join(f"<li><a href=#>{row}</a></li>" for row in rows) * lists_rows
        head = f"<title>{title}</title><header>{menu}<span>$0.00</span></header><nav><ul>{contents}</ul></nav>"
        return unmarked(f"{head}<main><h1>{heading}</h1>{content}</main><footer>{footer}</footer>")

    if has_columns and layout in (table, old_table, plain_grid) and random.random() < 0.15 and "<table" in after:
        after = after.replace(f">{sheet.target[1]}<", f">{sheet.target[1]} ({word()})<")
    return (*page(before, sheet.rows), *page(after, random.choice([sheet, changed]).rows))


def _changed(sheet, names, spare_column, random):
    rows, columns, (row, column) = sheet.rows.copy(), sheet.columns.copy(), sheet.target
    style = made_up_word(random) if random.random() < 0.4 else sheet.style
    if random.random() < 0.08:  # every name is new, as in a list of top stories, so the slot is what counts
        rows = [names.pop() for _ in rows]
        return replace(sheet, rows=rows, target=(rows[sheet.rows.index(row)], column))
    if random.random() < 0.25:
        place = rows.index(row)
        rows[place : place + 1] = [names.pop()] * (random.random() < 0.3)
    elif spare_column and len(columns) > 2 and random.random() < 0.15:
        columns.remove(column)
    elif random.random() < 0.3:
        rows.remove(random.choice([each for each in rows if each != row]))
    for some, new in ((rows, names.pop()), (rows, names.pop()), (columns, spare_column)):
        if new and random.random() < 0.3:
            some.insert(random.randint(0, len(some)), new)
        if random.random() < 0.2:
            random.shuffle(some)
    return Sheet(rows, columns, sheet.target, style)


def unmarked(html):
    tree = Page(html).tree
    return re.sub(MARK, "", html), next(map(tree.path, tree.query(f"[{MARK.strip()}]")), None)
