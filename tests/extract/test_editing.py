"""From clicks to a table."""

import pytest
from support.listings import JOBS, PRODUCT, write_listing

from clipwell import Page
from clipwell.dom import Marks
from clipwell.errors import InputError
from clipwell.extract import editing
from clipwell.extract.drafts import carry_over, choose_examples, find_rows
from clipwell.extract.line_choices import list_part_choices
from clipwell.extract.pointing import find_alike
from clipwell.page import Selection

TITLES = [title for title, *_ in JOBS]
SALARIES = [salary for *_, salary in JOBS]


class Editor:
    """Holds the examples between actions, as a picker does."""

    def __init__(self, html, *clicks):
        self.blank = Selection(Page(html, "https://example.com/"), Marks(frozenset()))
        self.examples = None
        for selector in clicks:
            self.click(selector)

    def node(self, selector):
        return self.blank.page.find(selector)[0]

    def do(self, action, *arguments, **options):
        edit = action(self.blank, self.examples, *arguments, **options)
        self.examples = edit.examples
        return edit

    def click(self, selector, **options):
        return self.do(editing.add_column, self.node(selector), **options)

    @property
    def found(self):
        return find_rows(self.blank, self.examples)

    @property
    def rows(self):
        return [[value and value.text for value in row.values()] for row in self.found.rows]

    def column(self, index):
        return [row[index] for row in self.rows]


@pytest.fixture
def jobs():
    return Editor(write_listing(), "#job1 a", "#job1 .salary")


def test_a_click_in_a_list_gives_a_row_for_each_record():
    assert Editor(write_listing(), "#job2 a").column(0) == TITLES


def test_columns_get_suggested_names(jobs):
    assert jobs.examples.names == ["title", "salary"]


def test_a_column_may_be_clicked_in_another_row_than_the_first():
    assert Editor(write_listing(), "#job1 a", "#job4 .salary").column(1) == SALARIES


def test_a_column_may_be_one_that_the_first_clicked_row_lacks():
    assert Editor(write_listing(), "#job3 a", "#job4 .salary").column(1) == SALARIES


def test_a_value_that_is_in_the_table_adds_no_column(jobs):
    assert "“title” already" in jobs.click("#job2 h3").message
    assert len(jobs.examples.names) == 2


def test_a_click_on_the_second_sibling_of_a_record_joins_the_row_before_it():
    entries = "".join(f"<h3>Walk {name}</h3><p class=length>{name} is long</p>" for name in "ABCD")
    editor = Editor(f"<main>{entries}</main>", "h3", "text=C is long")
    assert editor.rows == [[f"Walk {name}", f"{name} is long"] for name in "ABCD"]


@pytest.mark.parametrize("group", ["<section><h2>{}</h2><ul>{}</ul></section>", "<h2>{}</h2><ul>{}</ul>"])
def test_a_click_on_a_heading_gives_it_to_the_rows_under_it(group):
    dishes = {"Soups": ["Leek", "Pea", "Miso"], "Cakes": ["Plum", "Lemon"], "Teas": ["Mint", "Green"]}
    groups = (group.format(kind, "".join(f"<li class=dish>{each}" for each in dishes[kind])) for kind in dishes)
    editor = Editor(f"<main>{''.join(groups)}</main>", "text=Leek", "text=Cakes")
    assert editor.rows == [[name, kind] for kind, names in dishes.items() for name in names]


def test_a_products_values_are_one_row():
    assert Editor(PRODUCT, "h1", ".price", "text=14 cm").rows == [["Blue teapot", "€38.00", "14 cm"]]


def test_labelled_facts_about_one_thing_are_no_list():
    editor = Editor(PRODUCT, "text=900 g", "text=Stoneware")
    assert editor.rows == [["900 g", "Stoneware"]]
    assert editor.examples.names == ["Weight", "Material"]


def test_labelled_amounts_of_one_kind_are_a_list():
    editor = Editor("<table><tr><th>Tea<td>€3.00<tr><th>Coffee<td>€3.50<tr><th>Cocoa<td>€4.00</table>", "td")
    assert editor.column(0) == ["€3.00", "€3.50", "€4.00"]


def test_a_recipes_times_are_no_list():
    time = "<div class=time><span class=name>{}</span> <span><b>{}</b> <i>mins</i></span></div>"
    editor = Editor("".join(map(time.format, ("Prep", "Cook", "Total"), (5, 10, 15))), "b")
    assert editor.rows == [["5"]]


RECIPE = "<h1>Pea soup</h1><ul><li>Peas<li>Mint<li>Cream</ul>"


def test_the_pages_title_as_a_second_value_makes_it_one_row():
    assert Editor(RECIPE, "li", "h1").rows == [["Peas", "Pea soup"]]


def test_a_list_that_was_chosen_stays_one():
    editor = Editor(RECIPE, "li")
    editor.click("h1", automatic=False)
    assert editor.column(0) == ["Peas", "Mint", "Cream"]


def test_two_labelled_lines_of_each_record_are_two_columns():
    record = "<table><tr><td>Case<td>A-{0}<tr><td>Judge<td>Judge {0}<tr><td>Room<td>Room {0}</table>"
    editor = Editor("".join(map(record.format, "123")), "text=A-1", "text=Judge 1")
    assert editor.rows == [[f"A-{number}", f"Judge {number}"] for number in "123"]


def test_a_list_can_be_switched_to_one_row_and_back(jobs):
    jobs.examples = editing.set_many(jobs.examples, many=False).examples
    assert jobs.rows == [[TITLES[0], SALARIES[0]]]
    jobs.examples = editing.set_many(jobs.examples, many=True).examples
    assert jobs.column(0) == TITLES


def test_a_cell_can_be_corrected(jobs):
    jobs.do(editing.set_cell, jobs.node("#job3"), 1, jobs.node("#job3 .meta"))
    assert jobs.column(1) == [*SALARIES[:2], "Hive & Co · Leipzig", *SALARIES[3:]]


def test_correcting_the_only_example_corrects_the_column(jobs):
    jobs.do(editing.set_cell, jobs.node("#job1"), 1, jobs.node("#job1 .level"))
    assert jobs.column(1) == ["Grade 1", "Grade 2", None, "Grade 4", "Grade 5"]


@pytest.mark.parametrize("row", [0, 3])
def test_a_cell_can_be_emptied_without_emptying_its_column(jobs, row):
    jobs.do(editing.set_cell, jobs.node(f"#job{row + 1}"), 1, None)
    assert jobs.column(1) == [None if index == row else salary for index, salary in enumerate(SALARIES)]


def test_a_cell_takes_no_value_of_another_row(jobs):
    with pytest.raises(InputError, match="another row"):
        jobs.do(editing.set_cell, jobs.node("#job3"), 1, jobs.node("#job4 .salary"))


def test_a_new_column_leaves_no_hole_in_a_corrected_row(jobs):
    jobs.do(editing.set_cell, jobs.node("#job4"), 1, None)
    jobs.click("#job2 .meta")
    assert None not in jobs.column(2)
    assert jobs.column(1)[3] is None


@pytest.mark.parametrize("row", [0, 1])
def test_any_row_can_be_removed_even_the_example(jobs, row):
    jobs.do(editing.remove_row, jobs.node(f"#job{row + 1}"))
    assert jobs.column(0) == TITLES[:row] + TITLES[row + 1 :]


def test_removing_a_row_says_when_others_of_its_kind_go_too():
    html = write_listing([*JOBS, ("Lamplighter", "Glow", "Kiel", None)])
    for number in (2, 4):
        html = html.replace(f"class=job id=job{number}", f"class='job partner' id=job{number}")
    editor = Editor(html, "#job1 a")
    assert editor.do(editing.remove_row, editor.node("#job2")).message == "Removed 2 rows of that kind."
    assert editor.column(0) == [*TITLES[::2], "Lamplighter"]


def test_a_removed_row_stays_out_when_a_column_is_added(jobs):
    jobs.do(editing.remove_row, jobs.node("#job2"))
    jobs.click("#job4 .meta")
    assert TITLES[1] not in jobs.column(0)


def test_a_removed_row_can_be_added_again_with_all_its_values(jobs):
    before = jobs.rows
    jobs.do(editing.remove_row, jobs.node("#job2"))
    jobs.do(editing.add_row, jobs.node("#job2 .salary"))
    assert jobs.rows == before


def test_a_row_that_was_not_found_can_be_added():
    featured = "<aside><div class=pick><b>Lamplighter</b></div></aside>"
    editor = Editor(write_listing(after=featured), "#job1 a")
    editor.do(editing.add_row, editor.node(".pick b"))
    assert editor.column(0) == [*TITLES, "Lamplighter"]


def test_a_column_can_be_removed(jobs):
    jobs.examples = editing.remove_column(jobs.examples, 1).examples
    assert jobs.rows == [[title] for title in TITLES]
    assert editing.remove_column(jobs.examples, 0).examples is None


@pytest.mark.parametrize("name", ["title", " ", "x" * 61])
def test_a_name_that_is_taken_empty_or_too_long_is_refused(jobs, name):
    with pytest.raises(InputError):
        editing.rename_column(jobs.examples, 1, name)


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("Acme · Berlin", ["Acme", "Berlin"]),
        ("Acme (Berlin) | 3 May", ["Acme", "Berlin", "3 May"]),
        ("Height: 6-10 Weight: 200", ["6-10", "200"]),
        ("Just some words", []),
    ],
)
def test_the_parts_of_a_line_are_offered(line, parts):
    editor = Editor(f"<p>{line}")
    assert [choice.text for choice in list_part_choices(editor.blank, editor.node("p"))] == [line, *parts]


def test_a_column_can_take_a_part_of_its_line():
    editor = Editor(write_listing(), "#job1 .meta")
    editor.do(editing.set_part, 0, 2)
    assert editor.column(0) == [town for _, _, town, _ in JOBS]


def test_a_second_click_on_a_line_takes_its_next_part():
    editor = Editor(write_listing(), "#job1 .meta")
    editor.do(editing.set_part, 0, 1)
    editor.click("#job2 .meta")
    assert editor.rows == [[company, town] for _, company, town, _ in JOBS]


def test_a_line_splits_into_columns_that_are_named_by_its_labels():
    editor = Editor(
        "<ul><li>Height: 6-10 Weight: 200<li>Height: 5-11 Weight: 170<li>Height: 6-2 Weight: 185</ul>", "li"
    )
    editor.do(editing.split_column, 0)
    assert editor.examples.names == ["Height", "Weight"]
    assert editor.rows[1] == ["5-11", "170"]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<span><i>$</i><span>15</span><sup id=clicked>99</sup></span>", "$15.99"),
        ("<a href=/a>Senior <b id=clicked>Python</b> tutor</a>", "Senior Python tutor"),
        ("<p><span id=clicked>$15</span> <span>$20</span></p>", "$15"),
    ],
)
def test_a_fragment_stands_for_its_whole_value(html, text):
    assert Editor(f"<h1>Title</h1>{html}", "#clicked").rows[0] == [text]


def test_a_column_can_be_widened(jobs):
    jobs.do(editing.widen_column, 1)
    assert jobs.column(1)[:3] == ["€31,000 Grade 1", "€74,000 Grade 2", None]


def test_a_part_that_shows_nothing_is_refused():
    with pytest.raises(InputError, match="shows no text"):
        Editor("<h1>Title</h1><hr>", "hr")


def test_a_product_fills_the_table_with_no_example():
    editor = Editor(PRODUCT)
    editor.examples = editing.guess_columns(editor.blank).examples
    assert editor.rows == [["Blue teapot", "€38.00", "In stock"]]


def test_a_list_fills_the_table_with_no_example():
    editor = Editor(write_listing())
    editor.examples = editing.guess_columns(editor.blank).examples
    assert editor.column(0) == TITLES


def test_a_page_with_neither_product_nor_list_says_so():
    with pytest.raises(InputError, match="click a value instead"):
        editing.guess_columns(Editor("<p>Closed today.").blank)


def test_a_few_stored_rows_give_the_table_again_with_its_corrections(jobs):
    jobs.do(editing.set_cell, jobs.node("#job4"), 1, None)
    jobs.do(editing.remove_row, jobs.node("#job2"))
    stored = jobs.found
    jobs.examples = choose_examples(jobs.blank, stored.fields)
    assert len(jobs.examples.records) == 2
    assert jobs.found.rows == stored.rows


def test_columns_that_a_later_page_lacks_keep_their_names_and_are_filled_in_turn():
    before = Editor(PRODUCT, "h1", ".price")
    after = Editor("<div><i>Gone</i> <u>fishing</u></div>")
    fields = carry_over(before.blank.with_fields(before.examples), after.blank)
    after.examples = choose_examples(after.blank, fields)
    after.click("i")
    after.click("u")
    assert after.examples.names == before.examples.names
    assert after.rows == [["Gone", "fishing"]]


def test_all_like_an_element_is_the_column_that_it_gives():
    editor = Editor(write_listing(), "#job2 .salary")
    assert find_alike(editor.blank, editor.node("#job2 .salary")) == sorted(editor.found.fields.nodes)
    assert editor.column(0) == list(filter(None, SALARIES))
