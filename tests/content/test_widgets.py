import pytest
from support.markup import select

import clipwell


def encode_as_cloudflare(text, key=0x3C):
    return bytes([key, *(byte ^ key for byte in text.encode())]).hex()


@pytest.mark.parametrize(
    "icon",
    [
        "<span class='material-icons-outlined'>schedule</span>",
        "<i class=shop-icons>difficulty_level</i>",
        "<mat-icon>home</mat-icon>",
        "<span class=icon>arrow_forward</span>",
        "<span class=icon>\ue904</span>",
    ],
)
def test_the_name_of_an_icon_is_left_out(icon):
    assert select(f"<p>{icon}Easy").text() == "Easy"


@pytest.mark.parametrize(
    "markup", ["<i>my_variable</i>", "<span class=icon-label>easy</span>", "<i class=icon>In stock</i>"]
)
def test_words_beside_icons_stay(markup):
    assert len(select(f"<p>See {markup}").text()) > len("See ")


def test_an_icon_that_is_a_cells_whole_answer_stays():
    table = "<table><tr><th>Plan<th>Backups<tr><td>Basic<td><i class=material-icons>remove</i></table>"
    assert select(table).rows()[1] == ["Basic", "remove"]


def test_ticks_and_crosses_become_signs():
    features = "<ul><li><i class=material-icons>check</i>Backups<li><i class=material-icons>close</i>Support</ul>"
    assert select(features).text() == "✓ Backups\n✗ Support"


def test_an_icon_that_was_picked_stays():
    page = "<p>Status: <b><i class=material-icons>sunny</i></b>"
    assert select(page, "i").text() == select(page, "b").text() == "sunny"


@pytest.mark.parametrize(
    "note",
    [
        "<span style='position:absolute;clip:rect(0 0 0 0)'>, opens new tab</span>",
        "<span class=css-x81k>(opens in a new window)</span>",
        "<span class=sr-only>(öffnet in neuem Fenster)</span>",
    ],
)
def test_a_note_on_where_a_link_opens_is_left_out(note):
    assert select(f"<p>Ask <a href=/x target=_blank>the bank{note}</a> first.").text() == "Ask the bank first."


def test_a_unit_that_is_given_for_the_eye_and_for_screen_readers_comes_once():
    time = "<span>5<span class=sr-only> minutes</span></span> <span aria-hidden=true>mins</span>"
    assert select(f"<p>Wait {time}").text() == "Wait 5 mins"


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Rating: <span class=sr-only>4 of 5</span>", "Rating: 4 of 5"),
        ("<span class=sr-only>Old price </span>€12", "Old price €12"),
        ("Go to <a href=/x target=_blank><span class=sr-only>Mastodon</span></a>", "Go to Mastodon"),
    ],
)
def test_what_only_screen_readers_get_in_words_stays(markup, text):
    assert select(f"<p>{markup}").text() == text


def test_boxes_to_tick_are_left_out():
    box = "<input type=checkbox id=a><label for=a><span class=sr-only>▢ </span></label>"
    assert select(f"<ul><li>{box}2 eggs</ul>").markdown().strip() == "- 2 eggs"


def test_buttons_that_scale_a_recipe_are_left_out():
    assert (
        select("<h2>Ingredients</h2><div><button>½x</button><button>1x</button><button>2x</button></div>").text()
        == "Ingredients"
    )


@pytest.mark.parametrize(
    "control",
    [
        "<div><button>2</button><button aria-pressed=true>4</button><button>6</button></div>",
        "<button>−</button><input type=number value=4><button>+</button>",
        "<select><option>4<option>6</select>",
        "<input value=' 4'>",
        "<select><option>2<option selected>4<option>6</select>",
    ],
)
def test_a_control_for_servings_gives_its_value(control):
    assert select(f"<div><span>Servings</span>{control}</div>").text().split() == ["Servings", "4"]


def test_other_fields_give_no_value():
    assert select("<p>Serves <input type=hidden value=7>4</p><p>PIN <input value=1234>").text() == "Serves 4\n\nPIN"


def test_other_buttons_stay_and_do_not_run_together():
    buttons = "<p>Size</p><p><button>38</button><button>39</button></p><p><button>Sold out</button>"
    assert select(buttons).markdown().split() == ["Size", "38", "39", "Sold", "out"]


def test_a_watcher_still_sees_an_icon_change():
    old, new = (select(f"<p>Backups <i class=material-icons>{name}</i>") for name in ("check", "close"))
    assert clipwell.compare(old, new)


def test_empty_bullets_are_left_out():
    assert (
        select("<ul><li>One<li> <li><i class=material-icons>star</i><li><img src=a.png></ul>").html().count("<li") == 2
    )


def test_text_that_cloudflare_encoded_is_decoded():
    placeholder = f"<a class=__cf_email__ data-cfemail={encode_as_cloudflare('kettle@1.4')}>[email&#160;protected]</a>"
    assert select(f"<pre>npm i {placeholder}</pre>").text() == "npm i kettle@1.4"


def test_a_link_that_cloudflare_encoded_is_decoded():
    link = f"<a href='/cdn-cgi/l/email-protection#{encode_as_cloudflare('zoë@example.com')}'>Write</a>"
    assert select(link).links()[0].url.startswith("mailto:zo")


@pytest.mark.parametrize("encoded", ["", "5", "zz", "00ff", "0000"])
def test_a_malformed_cloudflare_code_keeps_its_placeholder(encoded):
    assert select(f"<span data-cfemail='{encoded}'>[email protected]</span>").text() == "[email protected]"


@pytest.mark.parametrize("svg", ["<svg aria-label=Share width=16></svg>", "<svg width=16><title>Share</title></svg>"])
def test_a_labelled_icon_in_a_sentence_becomes_its_label(svg):
    assert select(f"<p>Tap {svg} to send it.").text() == "Tap Share to send it."
    assert select(f"<p>{svg} Send it").text() == "Send it"


@pytest.mark.parametrize(("amount", "name"), [("250", "g butter"), ("0,5", "l milk"), ("2", "eggs")])
def test_an_ingredients_amount_is_read_from_its_field(amount, name):
    assert select(f"<ul><li><input value={amount}> {name}</ul>").markdown() == f"- {amount} {name}"


def test_the_quantity_to_buy_is_left_out():
    assert select("<ul><li><input value=1><button>Add to cart</button></ul>").text() == "Add to cart"
