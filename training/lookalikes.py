"""Generated pages on which one value stands among others like it, before and after a change.

The shipped weights depend on the order in which random numbers are drawn, here and in `lookalike_layouts`.
"""

from dataclasses import dataclass, replace
from functools import partial

from benchmarks.updates import made_up_word
from clipwell import Page
from training.lookalike_layouts import (
    FAMILIES,
    LAYOUTS_WITH_COLUMN_HEADERS,
    NUMBER_FORMATS,
    STATE_FORMAT,
    TARGET_MARK,
    Cell,
    Sheet,
    Writer,
)

# None stands for made-up words in Latin letters, which most pages have.
ALPHABETS = [
    *[None] * 6,
    "абвгдеклмнопрстуя",
    "山川田中木本日月火水金土東西南北",
    "ابتجحدرسعفقكلمنهو",
    "αβγδεκλμνοπρστ",
]
VALUE_FORMATS = [*NUMBER_FORMATS, STATE_FORMAT]


@dataclass(frozen=True)
class Frame:
    """What a page has around its content."""

    menu: str
    title: str
    heading: str
    footer: str
    has_contents: bool
    """Whether a table of contents repeats the rows' names."""

    def write(self, content, rows):
        contents = "".join(f"<li><a href=#>{row}</a></li>" for row in rows) if self.has_contents else ""
        return (
            f"<title>{self.title}</title><header>{self.menu}<span>$0.00</span></header><nav><ul>{contents}</ul></nav>"
            f"<main><h1>{self.heading}</h1>{content}</main><footer>{self.footer}</footer>"
        )


def generate(random):
    """Return a page, its target's path, the changed page, and the target's path there or None if it is gone."""
    word = partial(_random_word, random, random.choice(ALPHABETS))
    unused_names = _random_names(random, word)
    (family,) = random.choices(FAMILIES, [each.frequency for each in FAMILIES])

    rows = [unused_names.pop() for _ in range(random.choice([3, 4, 6, 9]))]
    column_count = random.randint(2, 4) if family.has_columns else 1
    columns = [word() for _ in range(column_count)]
    spare_column = word()
    shared_format = random.choice(VALUE_FORMATS) if random.random() < 0.6 else None
    formats = {column: shared_format or random.choice(VALUE_FORMATS) for column in [*columns, spare_column]}
    target = Cell(random.choice(rows), random.choice(columns))
    sheet = Sheet(rows, columns, target, class_suffix=random.choice(["", "a1", "x"]))
    new_sheet = _change_sheet(random, sheet, unused_names, spare_column if family.has_columns else None)

    layout = random.choice(family.layouts)
    states = [word() for _ in range(3)]
    values = {}
    old_content = layout(Writer(sheet, formats, states, random, values))

    # On most pages every value changes.
    kept_values = {}
    if random.random() < 0.3:
        kept_values = {key: value for key, value in values.items() if random.random() < 0.8}
    is_redesigned = random.random() < 0.25 and new_sheet.target == target
    new_layout = random.choice(family.layouts) if is_redesigned else layout
    new_content = new_layout(Writer(new_sheet, formats, states, random, kept_values))
    if random.random() < 0.3:
        new_content = f"<div class=offer>{word()} {word()} <b>$5.00</b></div><div><div>{new_content}</div></div>"

    menu = "".join(f"<a href=/{number}>{word()}</a>" for number in range(random.randrange(8)))
    frame = Frame(menu, title=word(), heading=word(), footer=word(), has_contents=random.random() < 0.3)

    if layout in LAYOUTS_WITH_COLUMN_HEADERS and random.random() < 0.15 and "<table" in new_content:
        # The header of the target's column is reworded.
        new_content = new_content.replace(f">{target.column}<", f">{target.column} ({word()})<")

    # The table of contents may be out of date.
    listed_rows = random.choice([sheet, new_sheet]).rows
    return (*take_mark(frame.write(old_content, rows)), *take_mark(frame.write(new_content, listed_rows)))


def take_mark(html):
    """Return a page without the target's mark, and the path of the element that had it, or None."""
    tree = Page(html).tree
    marked = tree.query(f"[{TARGET_MARK.strip()}]")
    return html.replace(TARGET_MARK, ""), tree.path(marked[0]) if marked else None


def _random_word(random, alphabet):
    if alphabet is None:
        return made_up_word(random).title()
    return "".join(random.choices(alphabet, k=random.randint(3, 6)))


def _random_names(random, word):
    """Return distinct names of one or two words. Many have a word in common, as "North Road" and "Mill Road" do."""
    common_words = [word() for _ in range(3)]
    names = []
    for _ in range(60):
        words = [word(), random.choice(common_words)]
        if random.choice([False, True]):
            words.reverse()
        names.append(" ".join(words[: random.randint(1, 2)]))
    return list(dict.fromkeys(names))


def _change_sheet(random, sheet, unused_names, spare_column):
    """Return the sheet with rows and columns removed, added and shuffled. The target's may be among those removed."""
    target = sheet.target
    target_position = sheet.rows.index(target.row)
    class_suffix = made_up_word(random) if random.random() < 0.4 else sheet.class_suffix
    if random.random() < 0.08:
        # Every name is new, as in a list of top stories, so the slot is what counts.
        rows = [unused_names.pop() for _ in sheet.rows]
        return replace(sheet, rows=rows, target=Cell(rows[target_position], target.column))

    rows = sheet.rows.copy()
    columns = sheet.columns.copy()
    if random.random() < 0.25:
        replacement = unused_names.pop()
        if random.random() < 0.3:
            rows[target_position] = replacement
        else:
            del rows[target_position]
    elif spare_column and len(columns) > 2 and random.random() < 0.15:
        columns.remove(target.column)
    elif random.random() < 0.3:
        rows.remove(random.choice([row for row in rows if row != target.row]))

    _insert_and_shuffle(random, rows, unused_names.pop())
    _insert_and_shuffle(random, rows, unused_names.pop())
    _insert_and_shuffle(random, columns, spare_column)
    return Sheet(rows, columns, target, class_suffix)


def _insert_and_shuffle(random, names, new_name):
    """Perhaps insert a new name into a list, and perhaps shuffle it."""
    if new_name and random.random() < 0.3:
        names.insert(random.randint(0, len(names)), new_name)
    if random.random() < 0.2:
        random.shuffle(names)
