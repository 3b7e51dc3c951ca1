"""Finding a step's target on a page that has changed."""

import pytest

from clipwell import Page
from clipwell.fetch import Step
from clipwell.fetch.controls import control_at
from clipwell.fetch.step_targets import are_steps_needed, find_target


def page_with(markup):
    return Page(f"<title>Kettle</title><h1>Copper kettle</h1><p>It whistles in the key of G.</p><div>{markup}</div>")


def buttons(*labels):
    return "".join(f"<button>{label}</button>" for label in labels)


def menu(*labels, name="country"):
    return f"<select name={name}>{''.join(f'<option>{label}</option>' for label in labels)}</select>"


def label_found(old, words, new):
    page = page_with(new)
    target = find_target(Step.click(page_with(old).select(f"text={words}")), page)
    return target and control_at(page, target.node).label


@pytest.mark.parametrize(
    ("old", "words", "new", "expected"),
    [
        (
            buttons("France", "Germany"),
            "Germany",
            "<ul><li><a href=#>GERMANY</a><li><a href=#>France</a></ul>",
            "GERMANY",
        ),
        (buttons("France", "Germany"), "Germany", buttons("Germany (EUR)", "France (EUR)"), "Germany (EUR)"),
        ("<a href=/fr>France</a><a href=/de>Germany</a>", "Germany", "<a href=/de>Deutschland</a>", "Deutschland"),
        (buttons("Details", "Reviews (12)"), "Reviews (12)", buttons("Details", "Reviews (13)"), "Reviews (13)"),
        (buttons("Show 20 more"), "Show 20 more", buttons("Show 7 more"), "Show 7 more"),
        ("<button id=open>Prices</button>", "Prices", "<button id=open>See the cost</button>", "See the cost"),
        ("<span class=pick>Germany</span>", "Germany", "<section><i>France</i> <i>Germany</i></section>", "Germany"),
    ],
)
def test_a_target_is_found_after_a_change(old, words, new, expected):
    assert label_found(old, words, new) == expected


@pytest.mark.parametrize(
    ("old", "words", "new"),
    [
        (buttons("France", "Germany"), "Germany", buttons("France", "Spain")),
        (buttons("France", "Germany"), "Germany", buttons("France")),
        (buttons("Size 42", "Size 43"), "Size 42", buttons("Size 43")),
        ("<li role=option>10115 Berlin</li>", "10115 Berlin", "<li role=option>10117 Berlin</li>"),
        (buttons("Basic", "Pro"), "Pro", buttons("Basic", "Pro Max")),
        (buttons("France", "Germany"), "Germany", "<button hidden>Germany</button>"),
        ("<span class=pick>Germany</span>", "Germany", "<span class=pick>Spain</span>"),
    ],
)
def test_another_choice_in_its_place_is_not_taken(old, words, new):
    assert label_found(old, words, new) is None


def test_one_of_several_alike_follows_its_row():
    def rows(*names):
        return page_with("".join(f"<div class=row><b>{name}</b><button>Details</button></div>" for name in names))

    step = Step.click(rows("Oak barrel", "Tin bucket", "Clay jug").select(".row:nth-child(2) button"))
    moved = rows("Glass vase", "Oak barrel", "Clay jug", "Tin bucket")
    assert find_target(step, moved).node == moved.find(".row:nth-child(4) button")[0]
    assert find_target(step, rows("Oak barrel", "Glass vase", "Clay jug")) is None


def test_an_option_is_not_chosen_in_another_menu_that_has_it_too():
    old = page_with(menu("Oslo", "Rome", name="from") + menu("Oslo", "Rome", name="to"))
    step = Step("choose", old.select("[name=to]"), "Rome")
    assert find_target(step, page_with(menu("Oslo", "Rome", name="from"))) is None


def test_a_box_that_is_ticked_already_needs_no_click():
    def box(state):
        return page_with(f"<label><input type=checkbox {state}> With tax</label>")

    step = Step.click(box("").select("label"))
    assert are_steps_needed([step], box(""))
    assert not are_steps_needed([step], box("checked"))


@pytest.mark.parametrize(
    ("markup", "is_optional"),
    [
        ("<p>We use cookies.</p><button>Accept</button>", True),
        ("<p>Our newsletter</p><button>No thanks</button>", True),
        ("<p>Ship to Germany?</p><button>OK</button>", False),
        ("<p>We use cookies to remember your shop.</p><button>Berlin</button>", False),
    ],
)
def test_only_a_click_that_sends_a_notice_away_may_be_left_out(markup, is_optional):
    assert Step.click(page_with(markup).select("button")).is_optional == is_optional
