"""What a reader would call a change."""

import pytest

from clipwell import Page, compare
from clipwell.changes.diff import suggest_ignore


def change(before, after, **options):
    old, new = (Page(f"<div id=it>{html}</div>", "https://example.com/a").select("#it") for html in (before, after))
    return compare(old, new, **options)


@pytest.mark.parametrize(
    ("template", "before", "after"),
    [
        ("<a href='/get?file={}'>Get it</a>", "a.zip", "b.zip"),
        ("<a href='/agenda?session={}'>Agenda</a>", "41", "42"),
        ("Map <img src=/{}.png>", "monday", "tuesday"),
        ("Checksum {}", "9f2c41d07be35a6c18d0", "77a1c09e4bd2f3865e1a"),
        ("Next session: {}", "2026-03-10", "2026-04-14"),
        ("Ships in {} days", "3", "10"),
        ("{}日前までキャンセル無料", "3", "7"),
        ("<table><tr><th>Room<th>Sat<th>Sun<tr><td>Loft{}</table>", "<td>Free<td>", "<td><td>Free"),
        ("<p style='{}'>Matinee</p>", "", "text-decoration: line-through"),
        ("<input type=submit value=Buy {}>", "disabled", ""),
        ("<label><input type=radio {}> Size M</label>", "", "disabled"),
        ("<select><option>S<option {}>M</select>", "", "disabled"),
        ("API <svg><use href=#icon-{}></svg>", "check", "cross"),
        ("API <svg aria-label={}></svg>", "Operational", "Outage"),
        ("$5{}", "<sup>99</sup>", "99"),
    ],
)
def test_it_counts(template, before, after):
    assert change(template.format(before), template.format(after))


@pytest.mark.parametrize(
    ("template", "before", "after"),
    [
        ("<p>Tea</p>{}", "<p>and  cake</p>", "<div><b>and</b>\ncake</div>"),
        ("<a href='/tea?size=2&{}'>Tea</a>", "fbclid=1", "utm_medium=mail"),
        ("<a href='/tea?PHPSESSID={}'>Tea</a>", "abc", "def"),
        ("<a href='/t.pdf?X-Amz-Date={0}&X-Amz-Signature={0}'>Terms</a>", "1", "2"),
        (
            "Mug <img src='{}'>",
            "//a.cdn.test/mug-300x200.jpg?v=1767225600",
            "//b.cdn.test/mug-600x400.jpg?v=1767229200",
        ),
        ("Edited {}", "an hour ago", "3 days ago"),
        ("Aktualisiert {}", "vor 5 Minuten", "gestern"),
        ("更新 {}", "5分前", "2時間前"),
        ("Ray ID: {}", "8a1b2c3d4e5f6a7b", "9c8d7e6f5a4b3c2d"),
        ("{}", "caf\u00e9", "cafe\u0301"),
    ],
)
def test_it_is_noise(template, before, after):
    assert not change(template.format(before), template.format(after))


def test_rows_that_change_places_are_a_reorder():
    assert change("<ul><li>Tea $2<li>Cake $3</ul>", "<ul><li>Cake $3<li>Tea $2</ul>").is_reorder


@pytest.mark.parametrize(
    ("template", "values"),
    [
        ("<ul><li>Tea {}<li>Cake {}</ul>", ("$2", "$3")),
        ("<div>Tea</div><div>{}</div><div>Cake</div><div>{}</div>", ("$2", "$3")),
        ("<table><tr><th colspan=2>Open<tr><td>{}<td>-<tr><th colspan=2>Closed<tr><td>{}<td>-</table>", ("Ann", "Bob")),
    ],
)
def test_values_that_change_owners_are_more_than_a_reorder(template, values):
    swapped = change(template.format(*values), template.format(*values[::-1]))
    assert swapped
    assert not swapped.is_reorder


@pytest.mark.parametrize(
    "component",
    [
        "<div><div>{name}</div><div>{state}</div></div>",
        "<div><div>{state}</div><div>{name}</div></div>",
        "<div>{name}</div><div>{state}</div>",
    ],
)
def test_a_difference_names_the_component_that_changed(component):
    def page(broken):
        names = ["Website", "Search", "Payments", "Mail"]
        return "".join(
            component.format(name=name, state="Outage" if name == broken else "Operational") for name in names
        )

    assert sorted(str(change(page(None), page("Payments"))).splitlines()) == ["  Payments", "+ Outage", "- Operational"]


def test_a_difference_names_the_heading_the_header_and_the_link():
    table = "<table><tr><th>Day<th>Dish<tr><td>Mon<td>Soup<tr><td>Tue<td>Pie<tr><td>Wed<td>{}</table>"
    assert str(change(table.format("Stew"), table.format("Fish"))) == "  Day | Dish\n- Wed | Stew\n+ Wed | Fish"
    menu = "<h2>Lunch</h2><ul><li>Prices<li><a href=/{}.pdf>Menu</a></ul>"
    expected = "  Lunch\n- Menu (https://example.com/1.pdf)\n+ Menu (https://example.com/2.pdf)"
    assert str(change(menu.format(1), menu.format(2))) == expected


def test_a_difference_names_the_item_that_moved_under_another_heading():
    roads = "<h2>Open</h2><ul><li>A road{}</ul><h2>Closed</h2><ul>{}<li>C road</ul>"
    assert (
        str(change(roads.format("<li>B road", ""), roads.format("", "<li>B road")))
        == "  Open\n- B road\n  Closed\n+ B road"
    )


def test_values_that_swap_within_a_picked_column_are_more_than_a_reorder():
    table = "<table><tr><td>API<td>{}<tr><td>Web<td>{}</table>"
    old, new = (Page(table.format(*states)).select("td + td") for states in (("Up", "Down"), ("Down", "Up")))
    assert compare(old, new)
    assert not compare(old, new).is_reorder


def test_a_change_at_the_end_of_a_long_paragraph_is_shown():
    text = str(change(f"{'word ' * 3000}old", f"{'word ' * 3000}new"))
    assert text.endswith("new")
    assert len(text) < 600


def test_a_phrase_ignores_its_line():
    page = "<p>{}</p><p>Quote of the day: {}</p>"
    assert not change(page.format("Open", "Hello"), page.format("Open", "Goodbye"), ignore="quote of the day")
    assert change(page.format("Open", "Hello"), page.format("Shut", "Hello"), ignore="quote of the day")


def test_a_wildcard_ignores_only_its_phrase():
    ignore = ["* people are looking"]
    assert not change("$5, 12 people are looking", "$5, 7 people are looking", ignore=ignore)
    assert not change("<p>$5<p>12 people are looking", "<p>$5", ignore=ignore)
    assert change("$5, 12 people are looking", "$6, 12 people are looking", ignore=ignore)


@pytest.mark.parametrize(
    "values", [("Seen 12 times", "Seen 15 times", "Seen 90 times"), ("Tip: walk", "Tip: take a bus", "Tip: run")]
)
def test_the_suggested_phrase_ignores_the_next_such_change(values):
    first, second, third = (f"<p>Open<p>{value}" for value in values)
    phrase = suggest_ignore(change(first, second).lines[-1])
    assert not change(second, third, ignore=phrase)
    assert change(second, third.replace("Open", "Shut"), ignore=phrase)
