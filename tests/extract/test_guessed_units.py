"""With no example, what becomes a row: not a section, a cell, half of a record or an advertisement."""

import pytest

from clipwell import Extractor, Page

WALKS = [
    ("Cliff path", "Dover", "£12"),
    ("Old canal", "Bath", "£8"),
    ("Beech wood", "Tring", "£15"),
    ("Salt marsh", "Wells", "£9"),
    ("High moor", "Ilkley", "£21"),
    ("River bank", "Ely", "£7"),
]
CARD = "<div class=walk><h3><a href='/w/{0}'>{0}</a></h3><ul><li>{1}<li>{2}</ul></div>"
CELLS = "<div><a href='/w/{0}'>{0}</a></div><div>{1}</div><div>{2}</div>"
HEADER = "<div class=name>Walk</div><div class=name>Start</div><div class=name>Fee</div>"


def fill(template, walks=WALKS):
    return "".join(template.format(*walk) for walk in walks)


def guess(html):
    return Extractor(many=True).extract(Page(f"<main><h1>Guided walks</h1>{html}</main>", "https://example.com/"))


def texts(html):
    return [tuple(value and value.text for value in row.values()) for row in guess(html)]


def test_a_record_of_two_table_rows_keeps_its_title_and_loses_its_controls():
    record = """<tr><td><span class=name><a href='/w/{0}'>{0}</a></span>
    <tr><td><span class=town>{1}</span> <span class=fee>{2}</span> <a href='/hide/{0}'>hide</a>"""
    assert texts(f"<table>{fill(record, WALKS[:4])}</table>") == WALKS[:4]


def test_striped_table_rows_are_not_joined():
    row = "<tr><td class={3}><a href='/w/{0}'>{0}</a><td class={3}>{1}<td class={3}>{2}"
    striped = [(*walk, ("light", "dark")[position % 2]) for position, walk in enumerate(WALKS)]
    assert [row[0] for row in texts(f"<table>{fill(row, striped)}</table>")] == [walk[0] for walk in WALKS]


def test_the_cards_in_sections_are_the_rows():
    groups = {"Easy": WALKS[:2], "Fair": WALKS[2:4], "Hard": WALKS[4:]}
    html = "".join(
        f"<section><h2>{name}</h2><div>{fill(CARD, walks)}</div></section>" for name, walks in groups.items()
    )
    assert texts(html) == WALKS


def test_the_priced_options_of_a_card_are_no_rows():
    card = "<article><h3>{0}</h3><ul><li><b>Adult ticket</b> <i>{2}</i><li><b>Child ticket</b> <i>{2}.50</i></ul></article>"
    assert [row[0] for row in texts(fill(card))] == [walk[0] for walk in WALKS]


def test_the_cells_of_a_flat_grid_are_joined_into_rows():
    assert texts(f"<div class=grid>{fill(CELLS)}</div>") == WALKS


def test_an_empty_cell_of_a_flat_grid_shifts_nothing():
    walks = [*WALKS[:2], ("Beech wood", "", "£15"), *WALKS[3:]]
    assert texts(f"<div class=grid>{fill(CELLS, walks)}</div>")[2:4] == [("Beech wood", None, "£15"), WALKS[3]]


def test_plain_entries_that_look_alike_are_no_grid():
    assert texts(fill("<div class=walk><a href='/w/{0}'>{0}</a></div>")) == [walk[:1] for walk in WALKS]


@pytest.mark.parametrize(
    "html",
    [
        f"<div class=grid>{HEADER}{fill(CELLS)}</div>",
        f"<div><div class=row>{HEADER}</div>{fill(f'<div class=row>{CELLS}</div>')}</div>",
    ],
    ids=["flat", "in rows"],
)
def test_the_header_of_a_grid_names_its_columns(html):
    assert list(guess(html)[0]) == ["Walk", "Start", "Fee"]
    assert texts(html) == WALKS


def test_an_advertisement_gives_no_row_and_no_column():
    item = "<li><h3><a href='/w/{0}'>{0}</a></h3><p class=town>{1}</p><p class=fee>{2}</p>"
    advertisement = "<li><small>Advertisement</small><h3><a href=/boots>Dry boots</a></h3><p>Order today.</p>"
    assert texts(f"<ul>{fill(item, WALKS[:2])}{advertisement}{fill(item, WALKS[2:])}</ul>") == WALKS


def test_classified_advertisements_are_rows():
    assert texts(fill(CARD.replace("class=walk", "class=ad"))) == WALKS


def test_a_record_without_the_date_above_its_title_is_a_row_of_its_own():
    entries = [
        f"{'' if day == 3 else f'<div class=date>{day} May 2026</div>'}<h3><a href=/w/{day}>{name}</a></h3><p>{town}</p>"
        for day, (name, town, _) in enumerate(WALKS, 1)
    ]
    rows = texts(f"<div>{''.join(entries)}</div>")
    assert rows[1:3] == [("Old canal", "2 May 2026", "Bath"), ("Beech wood", None, "Tring")]
