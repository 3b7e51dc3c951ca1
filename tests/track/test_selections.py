"""Whole selections: several parts, dropped parts, columns and lists."""

import pytest

from clipwell import Page, Tracker

SHIPS = ["Albatross", "Bittern", "Cormorant", "Dunlin", "Eider", "Fulmar", "Gannet"]


def recipe(title="Leek soup", ads=1, steps=True, redesigned=False):
    ad = "<div class=ad>Buy our pans today</div>" * ads
    needs = (
        f"<div class=ingredients><h2>Ingredients</h2><ul><li>2 leeks<li>1 l stock<li>{len(title)} g salt</ul>{ad}</div>"
    )
    method = (
        "<div class=method><h2>Method</h2><ol><li>Chop everything finely.<li>Simmer for an hour.</ol></div>" * steps
    )
    story = "<p>A long story about the garden, which nobody has asked for.</p>"
    body = (
        f"<section><aside>{story}</aside><h1>{title}</h1>{method}<div>{needs}</div></section>"
        if redesigned
        else f"<h1>{title}</h1>{story}{needs}{method}"
    )
    return Page(
        f"<title>{title}</title><nav><a href=/>Home</a><a href=/all>Recipes</a></nav>{body}<footer>About us</footer>"
    )


def arrivals(ships, columns=("Ship", "Due", "Berth"), day=1):
    def cell(ship, column):
        return {"Ship": ship, "Due": f"{day}:{len(ship)}0", "Left": f"{day}:{len(ship)}5", "Berth": f"B{len(ship)}"}[
            column
        ]

    rows = "".join(f"<tr>{''.join(f'<td>{cell(ship, column)}' for column in columns)}" for ship in ships)
    return Page(
        f"<h1>Port</h1><p>Arrivals today</p><table><tr>{''.join(f'<th>{each}' for each in columns)}{rows}</table>"
    )


def found(selection, page):
    match = Tracker(selection).find(page)
    assert match.status == "found", match
    return match.selection


@pytest.mark.parametrize("ads", [0, 1, 3])
def test_several_parts_with_their_drops(ads):
    later = recipe("Onion broth", ads, redesigned=True)
    expected = later.select(["h1", ".ingredients", ".method"], [".ad"] * bool(ads))
    assert found(recipe().select(["h1", ".ingredients", ".method"], ".ad"), later).text() == expected.text()


def test_a_missing_part_is_reported():
    selection = recipe().select(["h1", ".ingredients", ".method"])
    match = Tracker(selection).find(recipe(steps=False))
    assert (match.status, match.missing) == ("unsure", (selection.keep[2],))
    assert "2 leeks" in match.selection.text()
    assert match.candidates[0] == match.selection


@pytest.mark.parametrize("columns", [("Ship", "Due", "Berth"), ("Berth", "Left", "Ship", "Due")])
@pytest.mark.parametrize("ships", [SHIPS[2:], SHIPS[5:], SHIPS[:1]])
def test_a_whole_column_follows_its_content(ships, columns):
    column = found(arrivals(SHIPS[:4]).select("td:nth-child(2)"), arrivals(ships, columns, day=2))
    assert column.text().split() == [f"2:{len(ship)}0" for ship in ships]


def test_a_column_with_its_header():
    column = found(arrivals(SHIPS[:4]).select("tr > :nth-child(3)"), arrivals(SHIPS[4:], ("Berth", "Ship", "Due")))
    assert column.text().split() == ["Berth", "B5", "B6", "B6"]


def test_a_column_that_was_removed_is_not_its_neighbour():
    tracker = Tracker(arrivals(SHIPS, ("Ship", "Due", "Left", "Berth")).select("td:nth-child(2)"))
    assert tracker.find(arrivals(SHIPS, ("Ship", "Left", "Berth"), day=2)).status == "gone"


def test_a_dropped_column_is_dropped_again():
    table = found(arrivals(SHIPS[:4]).select("table", "td:nth-child(2)"), arrivals(SHIPS[3:], day=2))
    assert "Gannet" in table.text()
    assert "2:" not in table.text()


def test_a_whole_list_and_one_field_of_every_card():
    def shop(names):
        cards = "".join(
            f"<div class=card><h3>{name}</h3><s>${len(name)}9</s><b class=price>${len(name)}</b></div>"
            for name in names
        )
        return Page(f"<ul><li>Home<li>Help</ul><h1>Birds</h1><div class=cards>{cards}</div>")

    assert found(shop(SHIPS[:3]).select(".price"), shop(SHIPS[2:])).text().split() == ["$9", "$6", "$5", "$6", "$6"]
    assert found(shop(SHIPS[:3]).select(".card"), shop(SHIPS[2:])).keep == shop(SHIPS[2:]).select(".card").keep


def test_three_chosen_rows_stay_those_three():
    rows = found(
        arrivals(SHIPS[:5]).select(["tr:nth-child(2)", "tr:nth-child(3)", "tr:nth-child(5)"]),
        arrivals(SHIPS[::-1], day=2),
    )
    assert [line.split()[0] for line in rows.text().splitlines()] == ["Dunlin", "Bittern", "Albatross"]


def test_many_chosen_rows_are_found_by_name():
    fleet = [f"{one} {other}" for one in SHIPS for other in SHIPS]
    tracker = Tracker(arrivals(fleet).select("tr:nth-child(even)"))
    match = tracker.find(arrivals(fleet[::-1][1:] + fleet[-1:], day=2))
    assert sorted(line.split("\t")[0] for line in match.selection.text().splitlines()) == sorted(fleet[::2])
    assert match.status == "found"
    assert len(tracker.find(arrivals(fleet[1:], day=2)).missing) == 1


def test_an_element_is_not_confused_with_a_parent_that_has_more_text():
    before, after = (Page(f"<h1>Kettle</h1><p>Now only <b>${price}</b></p>") for price in (38, 29))
    assert found(before.select("b"), after).text() == "$29"
    assert found(before.select("p"), after).text() == "Now only $29"
