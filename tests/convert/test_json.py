import json

import pytest

from clipwell import Extractor, InputError, Tracker
from clipwell.convert import json_data, read_page
from clipwell.extract.guessed_lists import guess_list
from clipwell.track.intent import describe_intent

OAT = {"id": 1, "name": "Oat flakes", "price": 1.5}
RYE = {"id": 2, "name": "Rye flour", "price": 2.5}
SPELT = {"id": 3, "name": "Spelt flour", "price": 4.5}


def json_page(value):
    return read_page(json.dumps(value).encode(), media_type="application/json")


def parse(text):
    return read_page(text.encode(), media_type="application/json")


def follow(old, words, new, **options):
    """The text that a picked value has become, or else the match's status."""
    match = Tracker(json_page(old).select(f"text={words}"), **options).find(json_page(new))
    return match.selection.text() if match.status == "found" else match.status


def values_of(rows):
    return [{name: value and value.value for name, value in row.items()} for row in rows]


def with_sizes(item):
    """An item that is too deeply nested for a table."""
    return item | {"sizes": [{"grams": 500}]}


def test_each_value_stands_beside_its_key():
    page = json_page({"name": "Rye", "seller": {"open": True, "fax": None}, "tags": [], "note": ""})
    assert page.select("main").text() == 'name: Rye\nseller:\nopen: true\nfax: null\ntags: []\nnote: ""'


def test_markdown_keeps_the_nesting():
    assert json_page({"seller": {"name": "Mill"}}).select("main").markdown() == "- **seller:**\n  - **name:** Mill"


def test_an_array_of_simple_objects_is_a_table():
    page = json_page([{"name": "Oat", "seller": {"town": "Ely"}}, {"tags": ["a", "b"], "name": "Rye"}])
    assert page.select("main").rows() == [["name", "seller.town", "tags"], ["Oat", "Ely", ""], ["Rye", "", "a, b"]]


def test_keys_and_strings_stay_text():
    page = json_page({'"><img src=x>': "<script>alert(1)</script>", "link": "javascript:alert(1)"})
    assert not page.tree.query("img, script, a")
    assert '"><img src=x>: <script>alert(1)</script>' in page.select("main").text()


def test_a_string_keeps_its_lines():
    assert json_page({"note": "one\ntwo"}).select("main").text() == "note: one\ntwo"


def test_characters_that_cannot_be_stored_are_replaced():
    assert parse(r'["a\u0000b\ud800"]').select("main").text() == "a\ufffdb\ufffd"


@pytest.mark.parametrize(
    "spelling", ["1.299", "1.50", "-0.001", "12.5e3", "1E-7", "20260503", "0.00012345678901234567", "0"]
)
def test_a_number_keeps_its_spelling_and_its_value(spelling):
    selection = parse(f'{{"was": {spelling}}}').select("li > span")
    assert (selection.text(), selection.number()) == (spelling, float(spelling))


def test_a_number_is_read_with_its_key():
    assert parse('{"2026": 1.299}').select("li").number() == 1.299


def test_a_number_too_large_to_hold_keeps_its_spelling():
    assert parse(f"[{'9' * 5000}]").select("li").text() == "9" * 5000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param('{"a": 1,\n "b": }', "this JSON is broken at line 2, column 7: expecting value", id="broken"),
        pytest.param('{"a": "cut', "broken at line 1, column 7: unterminated string$", id="cut"),
        pytest.param("[" * 60 + "]" * 60, "nested deeper than the limit of 50", id="deep"),
        pytest.param("[" * 100_000, "nested deeper than the limit of 50", id="very deep"),
        pytest.param(json.dumps([0] * (json_data.MAX_VALUES + 1)), "more than the limit of 100,000 values", id="long"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


class TestFollowingAValue:
    def test_when_keys_are_added_and_reordered(self):
        assert follow({"buy": 1.5, "sell": 2.5}, "2.5", {"sell": 2.6, "mid": 2.5, "buy": 1.5}) == "2.6"

    def test_the_same_key_in_another_object_is_not_taken(self):
        assert follow({"chf": {"rate": 1.5}, "usd": {"rate": 2.5}}, "2.5", {"chf": {"rate": 2.5}}) == "gone"

    def test_a_key_with_a_slash_is_not_two_keys(self):
        assert follow({"a/b": 1.5}, "1.5", {"a": {"b": 2.5}, "a/b": 3.5}) == "3.5"

    @pytest.mark.parametrize("shape", [dict, with_sizes])
    @pytest.mark.parametrize(("words", "expected"), [("1.5", "1.6"), ("2.5", "2.6")])
    def test_when_items_are_inserted(self, shape, words, expected):
        new = [SPELT, OAT | {"price": 1.6}, RYE | {"price": 2.6}]
        assert follow([shape(OAT), shape(RYE)], words, list(map(shape, new))) == expected

    def test_when_a_table_becomes_a_list(self):
        assert follow([OAT, RYE], "2.5", [with_sizes(RYE | {"price": 2.6}), OAT]) == "2.6"

    def test_a_removed_item_is_gone(self):
        assert follow([OAT, RYE], "2.5", [OAT, SPELT]) == "gone"

    def test_a_key_that_its_item_has_lost_is_gone(self):
        assert follow([OAT, RYE], "2.5", [OAT, {"id": 2, "name": "Rye flour"}]) == "gone"

    def test_an_item_that_is_there_twice_is_unsure(self):
        assert follow([OAT, RYE], "2.5", [OAT, RYE, RYE | {"price": 9}]) == "unsure"

    def test_a_renamed_item_by_its_id(self):
        assert follow([OAT, RYE], "Rye flour", [RYE | {"name": "Dark rye"}, OAT]) == "Dark rye"

    def test_an_item_that_takes_two_values_to_name(self):
        old = [["S", "red", 1.5], ["S", "blue", 2.5], ["L", "blue", 3.5]]
        assert follow(old, "2.5", [["L", "blue", 2.5], ["S", "red", 1.5], ["S", "blue", 2.6]]) == "2.6"

    def test_a_state_beside_a_name(self):
        old = [{"service": "web", "state": "up"}, {"service": "db", "state": "slow"}]
        assert follow(old, "up", [{"service": "db", "state": "up"}, {"service": "web", "state": "down"}]) == "down"

    def test_the_name_of_the_first_item_means_the_first(self):
        assert follow([OAT, RYE], "Oat flakes", [SPELT, OAT, RYE]) == "Spelt flour"

    def test_the_last_of_a_series_means_the_last(self):
        series = [{"date": f"2026-05-0{day}", "level": day + 0.5} for day in (1, 2, 3)]
        assert follow(series[:2], "2.5", series) == "3.5"

    def test_by_position_on_request(self):
        assert follow([OAT, RYE], "1.5", [SPELT, OAT], follow="position") == "4.5"

    def test_by_item_on_request(self):
        assert follow([OAT, RYE], "Oat flakes", [SPELT, OAT], follow="item") == "Oat flakes"

    def test_what_is_followed_is_said(self):
        assert (
            Tracker(json_page({"items": [RYE, OAT, SPELT]}).select("text=2.5")).follows
            == "the value at items[id=2].price"
        )


def records(keys, *rows):
    return [dict(zip(keys.split(), row, strict=True)) for row in rows]


def numbered(keys, *rows, start=1):
    """Records whose first key holds the row number."""
    return records(keys, *((number, *row) for number, row in enumerate(rows, start)))


class TestTellingItemsApart:
    POT, KETTLE, PAN = ("Pot", 10.5), ("Kettle", 38.5), ("Pan", 20.5)

    @pytest.mark.parametrize("key", ["ean", "artikelnummer", "artikel"])
    @pytest.mark.parametrize("code", [int, str, lambda number: number - 4700])
    def test_by_a_number_under_any_key(self, key, code):
        old = records(f"{key} price", (code(4711), 10.5), (code(4712), 38.5))
        new = records(f"{key} price", (code(4710), 1.5), (code(4711), 10.5), (code(4712), 38.9))
        assert follow(old, "38.5", new) == "38.9"
        assert follow(old, "38.5", new[:2]) == "gone"

    def test_by_a_code_rather_than_a_count(self):
        old = records("lager artikelnummer preis", (3, 4711, 10.5), (4, 4712, 38.5))
        new = records("lager artikelnummer preis", (2, 4712, 38.9), (4, 4711, 10.5))
        assert follow(old, "38.5", new) == "38.9"

    def test_by_a_code_rather_than_a_state(self):
        old = records("artikel state price", (4711, "ok", 10.5), (4712, "low", 38.5), (4713, "ok", 20.5))
        new = records("artikel state price", (4711, "low", 10.5), (4712, "ok", 38.9), (4713, "ok", 20.5))
        assert follow(old, "38.5", new) == "38.9"

    @pytest.mark.parametrize("start", [0, 1, 21])
    def test_by_its_name_if_the_id_is_a_row_number(self, start):
        old = numbered("id name price", self.POT, self.KETTLE, self.PAN, start=start)
        new = numbered("id name price", ("Cup", 1.5), self.POT, ("Kettle", 38.9), start=start)
        assert follow(old, "38.5", new) == "38.9"
        assert follow(old, "38.5", new[:2]) == "gone"

    @pytest.mark.parametrize("rows", [[("Cup", 1.5), POT, KETTLE], [POT, PAN], [POT, ("Wok", 7.5), PAN]])
    def test_a_row_number_that_has_passed_to_another_item_is_unsure(self, rows):
        old = numbered("id ware price", self.POT, self.KETTLE, self.PAN)
        assert follow(old, "38.5", numbered("id ware price", *rows)) == "unsure"

    def test_a_row_number_with_shifted_values_is_unsure(self):
        old = numbered("id price", [10.5], [38.5])
        assert follow(old, "38.5", numbered("id price", [1.5], [10.5], [38.9])) == "unsure"

    def test_a_small_id_is_trusted_while_nothing_speaks_against_it(self):
        old = numbered("id price", [10.5], [38.5])
        assert follow(old, "38.5", numbered("id price", [10.5], [10.5], [7.5])) == "10.5"

    def test_an_id_whose_name_has_passed_to_another_is_unsure(self):
        old = records("id name price", ("row-1", *self.POT), ("row-2", *self.KETTLE))
        new = records("id name price", ("row-1", *self.KETTLE), ("row-2", *self.POT))
        assert follow(old, "38.5", new) == "unsure"

    def test_a_numbered_key_that_has_passed_to_another_item_is_unsure(self):
        old = {"0": OAT, "1": RYE}
        assert follow(old, "2.5", {"0": OAT, "1": RYE | {"price": 2.6}}) == "2.6"
        assert follow(old, "2.5", {"0": SPELT, "1": OAT, "2": RYE}) == "unsure"

    def test_another_variant_is_unsure(self):
        old = records("name size price", ("Tee", "S", 1.5), ("Cap", "S", 3.5))
        assert follow(old, "3.5", records("name size price", ("Tee", "S", 1.5), ("Cap", "L", 9.5))) == "unsure"

    def test_the_only_item_is_known_by_its_code(self):
        assert follow([{"artikel": 4712, "price": 3.5}], "3.5", [{"artikel": 4711, "price": 1.5}]) == "gone"

    def test_a_cursor_is_no_name(self):
        old = records("cursor ware price", ("c0", *self.POT), ("c1", *self.KETTLE))
        new = records("cursor ware price", ("c0", "Kettle", 38.9), ("c1", *self.POT))
        assert follow(old, "38.5", new) == "38.9"

    def test_a_nameless_item_that_has_shifted_is_unsure(self):
        assert follow([10.5, 38.5, 20.5], "38.5", [1.5, 10.5, 38.5, 20.5]) == "unsure"

    def test_a_nameless_item_that_has_changed_is_found(self):
        assert follow([10.5, 38.5, 20.5], "38.5", [10.6, 38.9, 20.5]) == "38.9"

    def test_another_name_in_a_parallel_array_is_unsure(self):
        old = {"names": ["Pot", "Kettle"], "prices": [10.5, 38.5]}
        assert follow(old, "38.5", old | {"prices": [10.6, 38.9]}) == "38.9"
        assert follow(old, "38.5", {"names": ["Pot", "Pan"], "prices": [10.6, 20.5]}) == "unsure"

    def test_half_of_a_name_is_not_enough(self):
        old = records("base quote rate", ("EUR", "USD", 1.1), ("EUR", "GBP", 0.85))
        new = records("base quote rate", ("EUR", "USD", 1.1), ("USD", "GBP", 0.77))
        assert follow(old, "0.85", new) == "unsure"

    def test_the_time_of_an_edit_makes_no_series(self):
        old = records("id price updated", (17, 10.5, "2026-05-01"), (42, 38.5, "2026-05-02"))
        new = [*old, {"id": 50, "price": 1.5, "updated": "2026-05-03"}]
        assert follow(old, "38.5", new) == "38.5"

    def test_the_last_of_a_series_with_unix_times_means_the_last(self):
        series = [[1_780_000_000 + 60 * minute, minute + 0.5] for minute in range(3)]
        assert follow(series[:2], "1.5", series) == "2.5"

    def test_the_version_of_the_first_package_stays_with_it(self):
        old = records("name version", ("mill", "2.1"), ("oven", "3.4"))
        assert follow(old, "2.1", records("name version", ("bin", "0.3"), ("mill", "2.2"))) == "2.2"

    def test_what_is_said_is_what_is_followed(self):
        edges = [{"cursor": f"c{number}", "node": {"id": f"p{number + 1}", "price": number + 0.5}} for number in (0, 1)]
        assert describe_intent(json_page(edges).select("text=1.5"), "auto") == "the value at [id=p2].node.price"


def test_a_column_takes_new_items():
    tracker = Tracker(json_page([OAT, RYE]).select("td:nth-child(3)"))
    assert tracker.find(json_page([SPELT, OAT, RYE])).selection.text().split() == ["4.5", "1.5", "2.5"]


def test_a_column_with_an_empty_cell_takes_new_items():
    tracker = Tracker(json_page([OAT, {"id": 2, "name": "Rye flour"}]).select("td:nth-child(3)"))
    assert tracker.find(json_page([SPELT, OAT, RYE])).selection.text().split() == ["4.5", "1.5", "2.5"]


def test_a_column_of_an_emptied_array_is_found_and_empty():
    match = Tracker(json_page({"items": [OAT, RYE]}).select("td:nth-child(3)")).find(json_page({"items": []}))
    assert (match.status, match.selection.text()) == ("found", "")


def test_a_dropped_member_stays_dropped():
    tracker = Tracker(json_page({"time": 10, "level": 2}).select("main", "li:first-child"))
    assert tracker.find(json_page({"level": 3, "time": 11})).selection.text() == "level: 3"


def test_the_fields_of_one_item_stay_together():
    tracker = Tracker(json_page([OAT, RYE]).select(fields={"name": "text=Oat flakes", "price": "text=1.5"}))
    assert values_of(tracker.find(json_page([SPELT, OAT])).selection.values()) == [{"name": "Oat flakes", "price": 1.5}]


class TestRows:
    @pytest.mark.parametrize("shape", [dict, with_sizes])
    def test_an_array_of_objects_gives_rows(self, shape):
        page = json_page({"tags": ["flour"], "items": [shape(OAT), shape(RYE | {"price": None})]})
        assert values_of(Extractor().extract(page)) == [OAT, RYE | {"price": None}]

    def test_one_item_is_a_row(self):
        assert values_of(Extractor().extract(json_page([OAT]))) == [OAT]

    @pytest.mark.parametrize("shape", [dict, with_sizes])
    def test_rows_like_an_example_when_keys_are_reordered(self, shape):
        example = json_page([shape(OAT), shape(RYE)]).select(fields={"name": "text=Oat flakes", "cost": "text=1.5"})
        new = [dict(reversed(shape(each | {"weight": 0.5}).items())) for each in (SPELT, RYE)]
        rows = Extractor([example], many=True).extract(json_page(new))
        assert values_of(rows) == [{"name": "Spelt flour", "cost": 4.5}, {"name": "Rye flour", "cost": 2.5}]

    def test_the_rows_of_another_array_are_not_taken(self):
        example = json_page({"items": [OAT, RYE]}).select(fields={"name": "text=Oat flakes"})
        rows = Extractor([example], many=True).extract(json_page({"sold": [OAT, RYE], "items": [SPELT]}))
        assert values_of(rows) == [{"name": "Spelt flour"}]

    def test_the_rows_of_an_emptied_array_are_found_and_empty(self):
        blank = json_page({"items": [OAT, RYE]}).select()
        match = Tracker(guess_list(blank).select(blank)).find(json_page({"sold": [OAT, RYE], "items": []}))
        assert (match.status, match.selection.values()) == ("found", [])

    def test_fields_are_read_from_another_document(self):
        example = json_page({"results": [OAT]}).select(fields={"cost": "text=1.5"})
        assert values_of(Extractor([example]).extract(json_page({"results": [RYE]}))) == [{"cost": 2.5}]

    def test_a_field_that_a_document_lacks_is_empty(self):
        example = json_page({"oat": OAT, "rye": RYE}).select(fields={"cost": "text=2.5"})
        assert Extractor([example]).extract(json_page({"spelt": SPELT, "oat": OAT})) == [{"cost": None}]
