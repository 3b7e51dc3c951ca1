"""The shortcut of a check must give the tracker's answer, or none."""

import json

import pytest

from clipwell import Page
from clipwell.track.fingerprint import Fingerprint

FILLER = "".join(f"<p>Line {word}</p>" for word in "one two three four five six seven".split())
SHOP = f"<title>Mug</title><p id=top>Hello</p>{FILLER}<h1>Mug</h1><div class=buy><b>$9.00</b></div>{FILLER}<p>Bye</p></html>"
URL = "https://example.com/mug"


def located(html, before=SHOP, selector=".buy b", url=URL):
    fingerprint = Fingerprint.of(Page(before, URL).select(selector), "auto")
    stored = Fingerprint.from_json(json.loads(json.dumps(fingerprint.to_json())))
    return stored.locate(Page(html, url).select([]))


def test_a_change_far_away_needs_no_comparison():
    found = located(SHOP.replace("<p id=top>Hello", "<div><b>Advertisement</b></div><p id=top>Welcome"))
    assert (found.selection.text(), found.is_identical) == ("$9.00", True)


def test_a_new_value_in_the_same_surroundings_needs_no_tracker():
    found = located(SHOP.replace("9.00", "7.50"))
    assert (found.selection.text(), found.is_identical) == ("$7.50", False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</b>", "</b> <i>$7.00</i>"),
        ("$9.00", "<s>$9.00</s>"),
        ("$9.00", "Loading…"),
        ("$9.00", "$0.00"),
        ("$9.00", ""),
        ("class=buy", "class=buy hidden"),
        ("<title>", "<style>.buy { text-decoration: line-through }</style><title>"),
        ("<title>", "<link rel=stylesheet href=/new.css><title>"),
        ("<h1>Mug", "<h1>Jug"),
        ("<p>Bye</p></html>", "<div>"),
    ],
)
def test_anything_else_is_left_to_the_tracker(old, new):
    assert located(SHOP.replace(old, new)) is None


def test_so_is_another_address():
    assert located(SHOP, url="https://example.com/jug") is None


def test_so_is_a_new_record_after_a_picked_column():
    row = "<tr><td class=name>{}" + "<td>-" * 9
    before = f"<table>{row.format('Ash')}{row.format('Elm')}</table>"
    assert located(before.replace("</table>", f"{row.format('Oak')}</table>"), before, ".name") is None


def test_so_is_another_item_in_the_picked_ones_place():
    before = "<ul><li><a href=/a>Ash</a><li><a href=/e>Elm</a><li><a href=/o>Oak</a></ul>"
    assert located(before.replace("/e>Elm", "/y>Yew"), before, "li:nth-child(2)") is None
