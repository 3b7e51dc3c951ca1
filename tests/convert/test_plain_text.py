import pytest

from clipwell import InputError, Page, Tracker, compare
from clipwell.convert import plain_text, read_page, to_markup

PROGRAM = "#include <stdio.h>\n\nint main() {\n\treturn a &amp; b;\n}"
SERVICES = "services:\n  web:\n    image: mill:1\n  db:\n    image: store:9\n"


def text_page(text):
    return read_page(text.encode(), name="notes.txt")


def follow(old, words, new, **options):
    """The text that a picked line has become, or else the match's status."""
    match = Tracker(text_page(old).select(f"text={words}"), **options).find(text_page(new))
    return match.selection.text().strip() if match.status == "found" else match.status


def test_text_keeps_its_lines_and_signs():
    assert read_page(PROGRAM.encode(), media_type="text/plain").select("main").text() == PROGRAM


def test_markdown_keeps_its_lines_and_signs():
    assert text_page(PROGRAM).select("main").markdown() == f"```\n{PROGRAM}\n```"


def test_tags_in_text_stay_text():
    assert not text_page("</pre><script>alert(1)</script>").tree.query("script")


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_other_line_ends(line_end):
    assert text_page(f"one{line_end}two{line_end}").select("main").text() == "one\ntwo"


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_is_detected(codec):
    assert read_page("Café crème à emporter".encode(codec)).select("main").text() == "Café crème à emporter"


def test_the_answers_charset_is_used():
    markup = to_markup("5 €".encode("iso-8859-15"), media_type="text/plain", encoding="iso-8859-15")
    assert Page(markup).select("main").text() == "5 €"


def test_a_terminals_colours_are_left_out():
    assert text_page("\x1b[32mpassed\x1b[0m").select("main").text() == "passed"


def test_a_stray_nul_does_not_make_it_binary():
    assert text_page(f"{SERVICES}\0").converted_from == "text"


def test_a_dropped_line_leaves_no_gap():
    assert text_page("one\ntwo\nthree").select("main", "text=two").text() == "one\nthree"


def test_a_change_is_only_its_line():
    change = compare(*(text_page(each).select("main") for each in (SERVICES, SERVICES.replace("mill:1", "mill:2"))))
    assert "mill:2" in str(change)
    assert "store" not in str(change).partition("+")[2]


def test_a_line_has_its_number():
    assert text_page("Wind: 12\nTemperature: -3.5\n").select("text=Temperature").number() == -3.5


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("Pump 2: 1.72", 1.72),
        ("Pump 2 1.72", 1.72),
        ("- Pump 2 = -4 °C", -4),
        ("Pump 2: $5.20", 5.2),
        ("Pump 2: about $5.20", 5.2),
        ("102,19.5", 19.5),
        ('http_errors{code="500",shard="2"} 60', 60),
        ("Pump 2: offline", None),
        ("Pump 2: 1.72 1.80", None),
        ("Level 12,5", 12.5),
        ("Total 1 299.00", 1299),
        ("Level 20  rising", 20),
    ],
)
def test_a_number_in_the_label_is_not_the_value(line, number):
    assert text_page(f"Readings\n{line}\n").select(".line:last-child").number() == number


def test_too_many_lines_are_refused(monkeypatch):
    monkeypatch.setattr(plain_text, "MAX_LINES", 2)
    with pytest.raises(InputError, match="more than the limit of 2 lines"):
        text_page("a\nb\nc")


class TestFollowingALine:
    @pytest.mark.parametrize("form", ["{}: {}", "{}=={}", "{} loaf {}", "{},{},EUR", "{}\t{}", "- {} costs {}"])
    def test_by_its_label_when_a_like_line_is_inserted_above(self, form):
        old = "\n".join([form.format("oat", "1.5"), form.format("rye", "2.5")])
        new = "\n".join([form.format("oat", "1.6"), form.format("spelt", "2.5"), form.format("rye", "2.9")])
        assert follow(old, "rye", new) == form.format("rye", "2.9")

    def test_another_label_in_its_place_is_not_taken(self):
        assert follow("oat: 1\nrye: 2\nbran: 3", "rye", "oat: 1\nspelt: 2\nbran: 3") == "unsure"

    def test_a_removed_line_is_gone(self):
        assert follow("oat: 1\nrye: 2\nbran: 3", "rye", "oat: 1\nbran: 3") == "gone"

    def test_by_the_lines_that_it_is_indented_under(self):
        new = "services:\n  cache:\n    image: store:9\n  db:\n    image: store:10\n  web:\n    image: mill:1\n"
        assert follow(SERVICES, "store:9", new) == "image: store:10"

    def test_a_namesake_under_another_line_is_not_taken(self):
        assert follow(SERVICES, "store:9", "services:\n  web:\n    image: mill:1\n") == "gone"

    def test_by_its_section(self):
        assert follow("[web]\nport=80\n[db]\nport=54", "54", "[db]\nport=55\n[web]\nport=54") == "port=55"

    def test_by_the_first_line_of_its_paragraph(self):
        old = "Name: oat\nPrice: 5\n\nName: rye\nPrice: 7"
        new = "Name: bran\nPrice: 7\n\nName: rye\nPrice: 8\n\nName: oat\nPrice: 5"
        assert follow(old, "Price: 7", new) == "Price: 8"

    def test_by_the_number_in_its_name(self):
        assert follow("Room 101 20.5\nRoom 102 19.0", "102", "Room 100 19.0\nRoom 102 18.5") == "Room 102 18.5"

    def test_one_without_a_label_by_its_neighbours(self):
        old = "Today\nThe shop is open\nCall us"
        assert follow(old, "shop", "Welcome\nToday\nClosed for repairs\nCall us") == "Closed for repairs"

    def test_the_only_line_of_a_file(self):
        assert follow("1.2.3\n", "1.2.3", "2.0.0\n") == "2.0.0"

    def test_by_its_position_on_request(self):
        assert follow("rye: 2\noat: 1", "rye", "spelt: 3\nrye: 2\noat: 1", follow="position") == "spelt: 3"

    def test_what_is_followed_is_said(self):
        assert Tracker(text_page("oat: 1\nrye: 2").select("text=rye")).follows == "the line that starts with rye"


def fill(form, *rows):
    return "\n".join(form.format(*row) for row in rows)


@pytest.mark.parametrize(
    "form",
    [
        'disk_free{{dev="sda{}"}} {}',
        "sda{} {}",
        "Pump {}: {}",
        "Pump {} {}",
        "Room {} is at {}.5 degrees",
        "{} months {}.10",
        "2026-05-0{} {}",
        "host=web{} load={}",
        "EUR,10{},{}.5",
        'got {{"id": {}, "level": {}}}',
        "- id: {}\n  level: {}",
        "Pump {}\n  level: {}",
        "[pump{}]\nlevel={}",
        "## Pump {}\nlevel: {}",
        "pump: {}\nstate: on\nlevel: {}",
        "pump: {}\nlevel: {}\n",
    ],
)
class TestLinesThatADigitTellsApart:
    def follow(self, form, *rows):
        old = text_page(fill(form, (1, 50), (2, 60), (3, 70)))
        node = next(node for node in old.tree.query(".line") if "60" in old.outline.text(node))
        match = Tracker(old.select(old.tree.path(node))).find(text_page(fill(form, *rows)))
        return match.selection.text() if match.status == "found" else None

    def test_the_line_is_found_when_another_takes_its_value(self, form):
        assert "65" in self.follow(form, (4, 60), (1, 51), (2, 65), (3, 71))

    def test_the_line_is_found_when_it_is_the_only_one_left(self, form):
        assert "65" in self.follow(form, (2, 65))

    @pytest.mark.parametrize("rows", [[(1, 51), (3, 71), (4, 5)], [(1, 50), (4, 60), (3, 70)], [(3, 71)]])
    def test_no_other_is_taken_when_it_is_removed(self, form, rows):
        assert self.follow(form, *rows) is None


@pytest.mark.parametrize(
    ("old", "other"),
    [
        (["$10 Pot", "$38 Kettle"], "$5 Wok"),
        (["Pot is open", "Kettle is open"], "Wok is shut"),
        (["1,Pot,10", "2,Kettle,38"], "2,Wok,5"),
        (["CHF,USD,0.9", "EUR,USD,1.1"], "EUR,GBP,0.8"),
        (["Pump 1 running", "Pump 2 running"], "Pump 4 off"),
        (["10\t./logs", "38\t./mail"], "38\t./cache"),
    ],
)
def test_another_row_in_its_place_is_unsure(old, other):
    tracker = Tracker(text_page("\n".join(old)).select(".line:last-child"))
    assert tracker.find(text_page(f"{old[0]}\n{other}")).status == "unsure"


def test_a_name_after_its_value_is_followed():
    assert follow("$10 Pot\n$38 Kettle\n$20 Pan", "Kettle", "$11 Pot\n$5 Wok\n$39 Kettle") == "$39 Kettle"


def test_the_only_metric_is_not_replaced_by_another():
    assert follow('free{dev="sda2"} 60', "free", 'free{dev="sda3"} 71') == "unsure"


def test_a_namesake_in_another_section_is_not_taken():
    assert follow("[web]\nhost=a\n[db]\nport=54", "54", "[web]\nhost=a\nport=80\n[db]\nuser=b") in ("gone", "unsure")


def test_a_value_in_the_line_above_may_change():
    assert (
        follow("oat: 5\n  stock: 3\nrye: 7\n  stock: 4", "stock: 4", "rye: 8\n  stock: 2\noat: 7\n  stock: 4")
        == "stock: 2"
    )


def test_the_number_that_names_a_line_is_said():
    picked = text_page("Room 101 20\nRoom 102 19").select("text=102")
    assert Tracker(picked).follows == "the line that starts with Room 102"


def test_a_dropped_line_stays_dropped():
    picked = text_page("Updated: 10:00\nrye: 2").select("main", "text=Updated")
    assert Tracker(picked).find(text_page("oat: 1\nUpdated: 11:30\nrye: 2")).selection.text() == "oat: 1\nrye: 2"


def test_the_whole_text_is_found_however_much_has_changed():
    match = Tracker(text_page(SERVICES).select("main")).find(text_page(PROGRAM))
    assert (match.status, match.selection.text()) == ("found", PROGRAM)
