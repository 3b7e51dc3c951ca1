"""One example's fields on the other pages of its site: labels, names, parts of lines, drops and several examples."""

import pytest

from clipwell import Extractor, Page
from clipwell.dom.fields import Field, FieldMarks
from clipwell.track.page_index import PageIndex

FRAME = """<html lang="en"><title>{title} | Trail Supply</title>
<header><nav><a href="/">Home</a> <a href="/tents">Tents</a> <a href="/help">Help</a></nav></header>
<main><h1>{title}</h1>{content}</main>
<footer><p>Trail Supply, since 1998</p><a href="/terms">Terms</a></footer>"""

# Each writes a list of labels and values as sites do: the box, and one entry.
LAYOUTS = {
    "table": ("<table>{}</table>", "<tr><th>{}</th><td>{}</td></tr>"),
    "table without headers": ("<table>{}</table>", "<tr><td>{}</td><td>{}</td></tr>"),
    "definition list": ("<dl>{}</dl>", "<dt>{}</dt><dd>{}</dd>"),
    "list": ("<ul>{}</ul>", "<li><b>{}:</b> <span>{}</span></li>"),
    "lines": ("<p>{}</p>", "<b>{}</b>: <span>{}</span><br>"),
    "boxes": ("<div>{}</div>", "<div><div>{}</div><div>{}</div></div>"),
    "grid": ('<div class="specs">{}</div>', '<div class="a">{}</div><div class="b">{}</div>'),
    "figures": ("<div>{}</div>", "<div><strong>{1}</strong><small>{0}</small></div>"),
}
SPECS = {"Width": "140 cm", "Length": "220 cm", "Height": "105 cm", "Packed size": "45 cm"}
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def page(content, title="Ridge Tent"):
    return Page(FRAME.format(title=title, content=content), "https://trail.test/p")


def other(content):
    return page(content, "Summit Shelter")


def specs(layout, entries):
    box, entry = LAYOUTS[layout]
    return box.format("".join(entry.format(label, value) for label, value in entries.items()))


def texts(examples, new_page):
    (row,) = Extractor(examples).extract(new_page)
    return {name: value and value.text for name, value in row.items()}


def read(example_content, selector, new_content):
    """Return what one field, picked beside the name, is on another page."""
    example = page(example_content).select(fields={"name": "h1", "field": selector})
    return texts([example], other(new_content))["field"]


def without_value(selection, name):
    """Return an example that says that its page lacks one more field."""
    marked = selection.fields
    return selection.with_fields(FieldMarks((*marked.columns, Field(name)), ((*marked.records[0], None),)))


@each_layout
def test_a_value_follows_its_label_into_another_order(layout):
    reordered = {"Height": "90 cm", "Packed size": "38 cm", "Width": "80 cm", "Length": "210 cm"}
    assert read(specs(layout, SPECS), "text=220 cm", specs(layout, reordered)) == "210 cm"


@each_layout
def test_a_missing_entry_is_empty_and_not_the_next_one(layout):
    rest = {"Width": "80 cm", "Height": "90 cm", "Packed size": "38 cm"}
    assert read(specs(layout, SPECS), "text=220 cm", specs(layout, rest)) is None


@each_layout
def test_an_unknown_entry_in_its_place_is_not_the_value(layout):
    replaced = {"Width": "80 cm", "Pole length": "330 cm", "Height": "90 cm", "Packed size": "38 cm"}
    assert read(specs(layout, SPECS), "text=220 cm", specs(layout, replaced)) is None


@each_layout
def test_a_label_with_nothing_after_it_gives_no_value(layout):
    emptied = {"Width": "80 cm", "Length": "", "Height": "90 cm", "Packed size": "38 cm"}
    assert read(specs(layout, SPECS), "text=220 cm", specs(layout, emptied)) is None


@each_layout
def test_a_label_is_followed_into_another_layout(layout):
    changed = {"Width": "80 cm", "Length": "210 cm", "Height": "90 cm", "Packed size": "38 cm"}
    assert read(specs("table", SPECS), "text=220 cm", f"<section>{specs(layout, changed)}</section>") == "210 cm"


@pytest.mark.parametrize("layout", ["table", "table without headers", "definition list", "list"])
def test_the_only_entry_is_not_taken_for_another_only_entry(layout):
    assert read(specs(layout, {"Length": "220 cm"}), "text=220 cm", specs(layout, {"Width": "80 cm"})) is None


def test_a_label_may_turn_plural():
    old = specs("table", {"Colour": "Green", "Fabric": "Nylon"})
    assert read(old, "text=Green", specs("table", {"Fabric": "Canvas", "Colours": "Red, Blue"})) == "Red, Blue"


def test_a_label_that_stands_twice_is_told_apart_by_its_section():
    def sections(*entries):
        return "".join(f"<h2>{name}</h2>{specs('table', {'Weight': weight, 'Size': 'M'})}" for name, weight in entries)

    old = sections(("Tent", "2.1 kg"), ("Parcel", "2.9 kg"))
    assert read(old, "text=2.9 kg", sections(("Parcel", "1.8 kg"), ("Tent", "1.2 kg"))) == "1.8 kg"
    assert read(old, "text=2.9 kg", sections(("Tent", "1.2 kg"))) is None


def test_a_value_follows_the_header_of_its_column():
    def table(entries):
        headers = "".join(f"<th>{label}</th>" for label in entries)
        return f"<table><tr>{headers}</tr><tr>{''.join(f'<td>{value}</td>' for value in entries.values())}</tr></table>"

    assert read(table(SPECS), "text=220 cm", table({"Length": "210 cm", "Height": "90 cm"})) == "210 cm"
    assert read(table(SPECS), "text=220 cm", table({"Width": "80 cm", "Height": "90 cm"})) is None


def test_a_figure_is_known_by_the_words_around_it():
    old = "<ul><li>3 doors</li><li>2 vents</li><li>12 pegs</li></ul>"
    assert read(old, "text=2 vents", "<ul><li>1 vent</li><li>8 pegs</li></ul>") == "1 vent"
    assert read(old, "text=2 vents", "<ul><li>2 doors</li><li>8 pegs</li></ul>") is None
    assert read(old, "text=2 vents", "<ul><li>2 doors</li><li>4 poles</li><li>8 pegs</li></ul>") is None


def test_an_unlabelled_value_is_empty_once_its_siblings_have_shifted():
    old = "<ul><li>Alpina</li><li>Norway</li><li>Nylon</li><li>Green</li></ul>"
    assert read(old, "text=Norway", "<ul><li>Borea</li><li>Sweden</li><li>Canvas</li><li>Red</li></ul>") == "Sweden"
    assert read(old, "text=Norway", "<ul><li>Borea</li><li>Canvas</li><li>Red</li></ul>") is None


def test_a_missing_class_is_not_replaced_by_its_neighbour():
    old = '<p><span class="maker">Alpina</span> <span class="origin">Norway</span></p>'
    assert read(old, ".maker", '<p><span class="origin">Sweden</span></p>') is None


def test_a_hidden_copy_is_passed_over():
    old = '<p class="sku">RT-100</p>'
    assert read(old, ".sku", '<p class="sku" hidden>XX-000</p><p class="sku">SS-200</p>') == "SS-200"
    assert read(old, ".sku", '<p class="sku" style="display:none">XX-000</p>') is None


def test_a_placeholder_is_no_value():
    assert read('<p class="sku">RT-100</p>', ".sku", '<p class="sku">{{ sku }}</p>') is None


def test_a_label_and_its_value_may_be_one_text():
    old = "<ul><li>Width: 140 cm</li><li>Length: 220 cm</li></ul>"
    assert read(old, "text=220 cm", "<ul><li>Length: 210 cm</li><li>Width: 80 cm</li></ul>") == "210 cm"
    assert read(old, "text=220 cm", "<ul><li>Width: 80 cm</li><li>Height: 90 cm</li></ul>") is None


def test_two_fields_may_be_parts_of_one_line():
    example = page("<p>Width: 140 cm | Length: 220 cm</p>").select(fields={"w": "text=140 cm", "l": "text=220 cm"})
    assert texts([example], other("<p>Length: 210 cm | Width: 80 cm</p>")) == {"w": "80 cm", "l": "210 cm"}
    assert texts([example], other("<p>Length: 210 cm</p>")) == {"w": None, "l": "210 cm"}


def test_a_part_of_a_line_survives_its_label_moving_out():
    old = "<ul><li>Width: 140 cm</li><li>Length: 220 cm</li><li>Height: 105 cm</li></ul>"
    new = specs("definition list", {"Width": "80 cm", "Length": "210 cm", "Height": "90 cm"})
    assert read(old, "text=220 cm", new) == "210 cm"


def test_a_label_that_moves_into_the_element_is_cut_off():
    old = '<ul><li>Fabric: Nylon</li><li>Maker: <a href="/alpina">Alpina</a></li></ul>'
    assert read(old, "li a", "<ul><li>Fabric: Canvas</li><li>Maker: Borea</li></ul>") == "Borea"


def test_a_piece_of_a_duration_is_widened_to_all_of_it():
    old = '<p><b>Set-up:</b> <span><span class="time">20 min</span></span></p>'
    new = '<p><b>Set-up:</b> <span><span class="time">1 h</span> <span class="time">5 min</span></span></p>'
    assert read(old, ".time", new) == "1 h 5 min"


def test_a_paragraph_that_filled_its_box_stands_for_the_whole_box():
    long = "A light tent for two that stands without pegs, keeps the rain out, and packs as small as a loaf of bread."
    new = f'<div class="about"><p>{long}</p><p>It comes with a bag.</p></div>'
    assert read(f'<div class="about"><p>{long}</p></div>', ".about p", new) == f"{long}\nIt comes with a bag."


def test_a_picture_gives_its_address():
    example = page('<div class="photo"><img src="/a.jpg" alt="Ridge"></div>').select(fields={"photo": ".photo img"})
    (row,) = Extractor([example]).extract(other('<div class="photo"><img src="/b.jpg" alt=""></div>'))
    assert row["photo"].url == "https://trail.test/b.jpg"


def test_what_the_example_drops_is_dropped_again():
    example = page('<p class="maker">Alpina <a class="more">All by Alpina</a></p>').select(
        drop=".more", fields={"maker": ".maker"}
    )
    assert texts([example], other('<p class="maker">Borea <a class="more">All by Borea</a></p>')) == {"maker": "Borea"}


def test_of_several_alike_only_the_dropped_one_is_dropped():
    example = page('<p class="maker"><span>Made by</span> <span>Alpina</span></p>').select(
        drop=".maker span:first-child", fields={"maker": ".maker"}
    )
    new = other('<p class="maker"><span>Made by</span> <span>Borea</span> <span>Ltd</span></p>')
    assert texts([example], new) == {"maker": "Borea Ltd"}


def test_two_fields_do_not_take_one_element():
    example = page("<div><p>Alpina</p><p>Norway</p></div>").select(fields={"a": "text=Alpina", "b": "text=Norway"})
    values = list(texts([example], other("<div><p>Borea</p></div>")).values())
    assert values.count("Borea") <= 1


def test_two_fields_share_an_element_if_they_did_on_the_example():
    example = page('<p class="sku">RT-100</p>').select(fields={"code": ".sku", "key": ".sku"})
    assert texts([example], other('<p class="sku">SS-200</p>')) == {"code": "SS-200", "key": "SS-200"}


def test_the_example_page_gives_the_example_values():
    content = "<ul><li>Tent</li><li>Tent</li><li>Pole</li></ul>"
    example = page(content).select(fields={"name": "h1", "last": "li:last-child", "second": "li:nth-child(2)"})
    assert Extractor([example]).extract(page(content)) == example.values()


def test_examples_may_name_different_fields():
    first = page(specs("table", {"Width": "140 cm"})).select(fields={"name": "h1", "width": "td"})
    second = page(specs("table", {"Length": "200 cm"}), "Bivy").select(fields={"length": "td", "name": "h1"})
    row = texts([first, second], other(specs("table", {"Length": "210 cm", "Width": "80 cm"})))
    assert list(row.items()) == [("name", "Summit Shelter"), ("width", "80 cm"), ("length", "210 cm")]


def test_a_second_example_teaches_another_label():
    first = page(specs("table", {"Maker": "Alpina", "Fabric": "Nylon"})).select(fields={"maker": "text=Alpina"})
    second = page(specs("table", {"Brand": "Fjell", "Fabric": "Silk"}), "Bivy").select(fields={"maker": "text=Fjell"})
    new = other(specs("table", {"Fabric": "Canvas", "Brand": "Borea"}))
    assert texts([first], new) == {"maker": None}
    assert texts([first, second], new) == {"maker": "Borea"}


def test_an_example_that_lacks_a_value_rules_out_what_stands_in_its_place():
    first = page('<p class="note">Two people</p>').select(fields={"name": "h1", "sleeps": ".note"})
    second = without_value(page('<p class="note">Ask us</p>', "Bivy").select(fields={"name": "h1"}), "sleeps")
    assert texts([first], other('<p class="note">Ask us</p>'))["sleeps"] == "Ask us"
    assert texts([first, second], other('<p class="note">Ask us</p>'))["sleeps"] is None
    assert texts([first, second], other('<p class="note">Four people</p>'))["sleeps"] == "Four people"


def test_a_field_that_no_example_has_is_empty():
    example = without_value(page("").select(fields={"name": "h1"}), "sleeps")
    assert texts([example], other("")) == {"name": "Summit Shelter", "sleeps": None}


PRODUCT = f"""<p class="sku">RT-100</p><p>A light tent for two, which stands without pegs and keeps out the heaviest rain
that we could find.</p>{specs("table", SPECS)}<ul class="reviews"><li><b>Ann</b> <q>Dry all week</q></li></ul>"""
PRODUCT_FIELDS = {"name": "h1", "sku": ".sku", "about": "main > p:nth-of-type(2)", "length": "text=220 cm"}


@pytest.mark.parametrize(
    "new_page",
    [
        page(
            "<p>We are four people in a barn, and we have been sewing tents for longer than we care to say.</p>", "Us"
        ),
        page('<ul><li><a href="/1">Bivy</a> <p class="sku">BV-1</p></li><li><a href="/2">Tarp</a></li></ul>', "Tents"),
        Page("<h1>Sign in</h1><form><input type=password></form>"),
        Page("<body>"),
    ],
    ids=["about", "category", "login", "empty"],
)
def test_a_page_of_another_kind_has_no_values(new_page):
    example = page(PRODUCT).select(fields=PRODUCT_FIELDS)
    assert texts([example], new_page) == dict.fromkeys(PRODUCT_FIELDS)


def test_fields_keep_coming_after_a_redesign():
    example = page(PRODUCT).select(fields={"name": "h1", "sku": ".sku", "length": "text=220 cm"})
    entries = specs("definition list", {"Width": "80 cm", "Length": "210 cm", "Height": "90 cm"})
    redesigned = Page(
        f"""<title>Summit Shelter | Trail Supply</title><div class="bar"><a href="/">Home</a><a href="/help">Help</a></div>
        <article><div class="top"><h1 class="title">Summit Shelter</h1><span class="product-sku">SS-200</span></div>
        <section>{entries}</section></article>"""
    )
    assert texts([example], redesigned) == {"name": "Summit Shelter", "sku": "SS-200", "length": "210 cm"}


def test_a_page_in_the_same_template_is_not_indexed(monkeypatch):
    extractor = Extractor([page(specs("table", SPECS)).select(fields={"name": "h1", "length": "text=220 cm"})])
    monkeypatch.setattr(PageIndex, "__init__", lambda *_: pytest.fail("the page was indexed"))
    (row,) = extractor.extract(other(specs("table", {"Length": "210 cm"})))
    assert row["length"].text == "210 cm"


def test_examples_that_disagree_lower_the_confidence():
    content = '<p class="a">{}</p><p class="b">{}</p>'
    first = page(content.format("Alpina", "Norway")).select(fields={"maker": ".a"})
    second = page(content.format("Fjell", "Finland"), "Bivy").select(fields={"maker": ".b"})
    new = other(content.format("Borea", "Sweden"))
    assert Extractor([first]).extract(new)[0]["maker"].confidence > 0.9
    assert Extractor([first, second]).extract(new)[0]["maker"].confidence <= 0.5


def test_the_first_entry_under_a_heading_is_empty_if_the_second_has_moved_up():
    def facts(*entries):
        return f"<h3>Facts</h3><ul>{''.join(f'<li>{entry}</li>' for entry in entries)}</ul>"

    old = facts("Dome", "Three seasons", "Two doors")
    assert read(old, "text=Dome", facts("Tunnel", "Four seasons")) == "Tunnel"
    assert read(old, "text=Dome", facts("Four seasons", "One door", "Green")) is None


def test_a_number_comes_with_its_unit_if_that_differs_from_the_example():
    line = '<p><b>Set-up:</b> <span><span class="number">{}</span> <span>{}</span></span></p>'
    assert read(line.format(20, "mins"), ".number", line.format(1, "min")) == "1"
    assert read(line.format(20, "mins"), ".number", line.format(2, "hours")) == "2 hours"


def test_a_unit_that_only_screen_readers_get_stays_with_its_number():
    line = '<p><span class="time">{}<span class="sr-only"> {}</span></span> <i aria-hidden="true">{}</i></p>'
    assert read(line.format(20, "minutes", "m"), ".time", line.format(35, "minutes", "m")) == "35 minutes"


def test_a_label_that_another_value_has_too_does_not_stand_in():
    address = '<div class="address"><b>Shop:</b> <span>{}</span></div>'
    phone = '<div class="phone"><b>Shop:</b> <span>{}</span></div>'
    old = address.format("12 Mill Lane") + phone.format("555 0100")
    assert read(old, ".phone span", address.format("4 Quay")) is None


def test_a_colon_in_a_title_makes_no_label():
    def film(title):
        return Page(f'<title>{title} | Films</title><div class="name">{title}</div><p>Directed by someone</p>')

    example = film("Harbour: The Return").select(fields={"name": ".name"})
    assert texts([example], film("Tides: Part Two")) == {"name": "Tides: Part Two"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('<p class="stock yes">In stock</p>', '<p class="stock no">Sold out</p>'),
        ('<p class="in-stock">In stock</p>', '<p class="out-of-stock">Sold out</p>'),
        (
            '<p class="yes">In stock</p><p class="no" hidden>Sold out</p>',
            '<p class="yes" hidden>In stock</p><p class="no">Sold out</p>',
        ),
    ],
    ids=["modifier", "other class", "both in the markup"],
)
def test_a_stock_notice_is_found_in_its_other_state(old, new):
    rest = specs("table", SPECS)
    assert read(old + rest, "text=In stock", new + rest) == "Sold out"


def test_the_headline_is_found_under_classes_that_differ_from_page_to_page():
    def article(title, topic):
        return Page(f'<main class="{topic}"><h1 class="title">{title}</h1></main><p class="by">By Ann</p>')

    example = article("Pitching in wind", "weather").select(fields={"name": "h1", "author": ".by"})
    assert texts([example], article("Mending a zip", "repairs"))["name"] == "Mending a zip"
