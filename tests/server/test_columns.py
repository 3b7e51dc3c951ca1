"""Picking columns in the web app, with a real browser."""

import csv
import io
import json

import feedparser
import pytest
import requests
from playwright.sync_api import expect
from support.accessibility import find_problems
from support.files import unzipped
from support.listings import JOBS, PRODUCT, write_listing

from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip
from clipwell.server.live.models import Alert, Live

TITLES = [title for title, *_ in JOBS]
NEXT_LINK = "<nav><a rel=next href=/jobs?page=2>Next</a></nav>"
PHONE = {"color_scheme": "dark", "viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
IS_LIT = """([x, y]) => {
    const canvas = document.querySelector("#stage canvas");
    const corner = canvas.getBoundingClientRect();
    return !canvas.getContext("2d").getImageData(x - corner.x, y - corner.y, 1, 1).data[3];
}"""


def await_table(tab):
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.page.wait_for_selector("#rows[aria-busy=false]")


def open_columns(tab, url, *clicks):
    tab.open(url)
    tab.page.get_by_role("link", name="Columns").click()
    tab.page.wait_for_url("**/columns")
    await_table(tab)
    for selector in clicks:
        tab.click(selector)
    await_table(tab)
    return tab


def cells(tab, column):
    """Return the cells of a column, counted from 1."""
    return tab.page.locator(f"#grid tbody td:nth-child({column + 1})")


def download(tab, label):
    tab.page.get_by_text("Download", exact=True).click()
    with tab.page.expect_download() as started:
        tab.press(label)
    return started.value.path().read_bytes()


def download_csv(tab):
    return list(csv.DictReader(io.StringIO(download(tab, "CSV").decode("utf-8-sig"))))


def read_saved_rows():
    rows = pages.current_selection(Clip.objects.get()).values()
    return [{name: value and value.text for name, value in row.items()} for row in rows]


def await_light(tab, selector, is_lit):
    box = tab.box(selector)
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    tab.page.wait_for_function(f"(point) => ({IS_LIT})(point) === {json.dumps(is_lit)}", arg=middle)


@pytest.fixture
def listing(ann, tab_of, web):
    """Ann's tab, with the titles and the salaries of a listing as columns."""
    return open_columns(tab_of(ann), web.put("/jobs", write_listing(after=NEXT_LINK)), "#job1 a", "#job2 .salary")


def test_from_a_listing_to_a_csv_without_a_selector(listing, web):
    listing.click("#job4 .meta")
    listing.press("Berlin")
    listing.page.get_by_label("Name of column 3").fill("town")
    rows = download_csv(listing)
    assert [(row["title"], row["town"], row["salary"] or None) for row in rows] == [
        (title, town, salary) for title, _, town, salary in JOBS
    ]
    assert rows[1]["title link"] == f"{web.origin}/jobs/2"
    assert not Clip.objects.exists()


def test_the_table_downloads_as_xlsx_and_json(listing):
    assert TITLES[4].encode() in b"".join(unzipped(download(listing, "XLSX")).values())
    assert [row["title"]["text"] for row in json.loads(download(listing, "JSON"))] == TITLES


def test_a_cell_is_corrected_by_one_more_click(listing):
    cells(listing, 2).nth(2).click()
    listing.click("#job3 .meta")
    assert download_csv(listing)[2]["salary"] == "Hive & Co · Leipzig"


def test_a_cell_that_is_said_to_be_empty_is_neither_lit_nor_saved(listing):
    await_light(listing, "#job4 .salary", True)
    cells(listing, 2).nth(3).click()
    listing.press("It is empty")
    await_light(listing, "#job4 .salary", False)
    listing.save()
    assert [row["salary"] for row in read_saved_rows()] == ["€31,000", "€74,000", None, None, "€28,000"]


def test_a_removed_row_is_neither_lit_nor_saved(listing):
    await_light(listing, "#job2 a", True)
    listing.press("Remove row 2")
    await_light(listing, "#job2 a", False)
    listing.save()
    assert [row["title"] for row in read_saved_rows()] == [TITLES[0], *TITLES[2:]]


def test_undo_takes_back_one_action_at_a_time(listing):
    listing.press("Remove row 2")
    listing.press("Remove column title")
    expect(listing.page.locator("#grid th")).to_have_count(1)
    listing.keys("Control+z")
    expect(cells(listing, 1)).to_have_text([TITLES[0], *TITLES[2:]])
    listing.press("Undo")
    expect(cells(listing, 1)).to_have_text(TITLES)


def test_a_name_that_is_taken_is_refused_and_put_back(listing):
    name = listing.page.get_by_label("Name of column 2")
    name.fill("title")
    name.press("Enter")
    expect(listing.page.locator("#table-message")).to_contain_text("Two fields are named")
    expect(name).to_have_value("salary")


def test_the_click_that_ends_a_renaming_still_counts(listing):
    name = listing.page.get_by_label("Name of column 2")
    name.fill("pay")
    cells(listing, 2).first.hover()
    listing.page.mouse.down()
    expect(listing.page.get_by_role("button", name="Remove column pay")).to_be_visible()
    listing.page.mouse.up()
    expect(listing.page.locator("#target")).to_contain_text("Click the right “pay”")


def test_a_product_is_one_row(ann, tab_of, web):
    tab = open_columns(tab_of(ann), web.put("/", PRODUCT), "h1", ".price", "text=14 cm")
    expect(tab.page.get_by_role("button", name="One row")).to_have_attribute("aria-pressed", "true")
    tab.save()
    assert read_saved_rows() == [{"title": "Blue teapot", "price": "€38.00", "Height": "14 cm"}]


def test_a_list_can_be_switched_to_one_row(listing):
    listing.press("One row")
    expect(cells(listing, 1)).to_have_text(TITLES[:1])


def test_one_button_fills_the_table(ann, tab_of, web):
    tab = open_columns(tab_of(ann), web.put("/", write_listing()))
    tab.press("Suggest columns")
    expect(cells(tab, 1)).to_have_text(TITLES)


def test_suggested_rows_are_scrolled_into_view(ann, tab_of, web):
    tab = open_columns(tab_of(ann), web.put("/", write_listing().replace("<ul>", "<ul style='margin-top: 3000px'>")))
    tab.press("Suggest columns")
    expect(tab.page.frame_locator("#page").locator("#job1")).to_be_in_viewport()


def test_a_column_and_a_removed_row_by_touch(ann, tab_of, web):
    tab = open_columns(tab_of(ann, **PHONE), web.put("/", write_listing()))
    box = tab.box("#job1 a")
    tab.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    tab.page.get_by_role("button", name="Remove row 1").tap()
    expect(cells(tab, 1)).to_have_text(TITLES[1:])


def test_columns_and_a_correction_by_keyboard_alone(ann, tab_of, web):
    tab = open_columns(tab_of(ann), web.put("/", write_listing()))
    tab.keys("ArrowDown ArrowDown Space ArrowDown ArrowDown Space")
    expect(cells(tab, 2).first).to_have_text("€31,000")
    while not tab.page.locator("#grid td:focus").count():
        tab.keys("Tab")
    tab.keys("ArrowRight Enter")
    tab.keys("ArrowDown Space")
    expect(cells(tab, 2).first).to_have_text("Grade 1")


def test_a_failed_request_marks_the_table_and_loses_no_click(listing):
    listing.page.route("**/api/v1/pages/*/columns", lambda route: route.abort())
    listing.click("#job1 .meta")
    expect(listing.page.locator("#table-problem")).to_contain_text("out of date")
    listing.press("Save")
    expect(listing.page.locator("#toast")).to_contain_text("cannot be reached")
    assert not Clip.objects.exists()
    listing.page.unroute_all()
    listing.press("Try again")
    expect(cells(listing, 3).first).to_have_text("Acme · Berlin")
    expect(listing.page.locator("#table-problem")).to_be_hidden()


def test_saving_waits_for_a_late_answer(listing):
    held = []
    listing.page.route("**/api/v1/pages/*/columns", lambda route: held.append(route), times=1)  # noqa: PLW0108
    listing.press("Remove row 1")
    expect(listing.page.locator("#rows")).to_have_attribute("aria-busy", "true")
    listing.press("Save")
    held[0].continue_()
    listing.page.wait_for_url("**/clips/*")
    assert [row["title"] for row in read_saved_rows()] == TITLES[1:]


def test_markup_in_a_value_stays_text(ann, tab_of, web):
    tab = open_columns(tab_of(ann), web.put("/", "<h1>&lt;b&gt;Bold&lt;/b&gt; · &lt;i&gt;x</h1>"), "h1")
    expect(cells(tab, 1)).to_have_text(["<b>Bold</b> · <i>x"])
    assert not tab.page.locator("#grid, #parts").locator("b, i").count()


def test_a_long_list_shows_its_first_rows_and_downloads_all(ann, tab_of, web):
    jobs = [(f"Job number {number}", "Acme", "Berlin", None) for number in range(2000)]
    tab = open_columns(tab_of(ann), web.put("/", write_listing(jobs)), "#job1 a")
    expect(tab.page.locator("#row-count")).to_have_text("First 300 of 2,000 rows")
    await_light(tab, "#job1900 a", True)
    tab.press("Show more")
    expect(cells(tab, 1)).to_have_count(600)
    assert len(download_csv(tab)) == 2000


def test_a_saved_clip_opens_with_its_columns_and_its_removed_rows(listing):
    listing.press("Remove row 2")
    clip_id = listing.save()
    listing.page.goto(f"{listing.origin}/pages/{Clip.objects.get().page_id}?clip={clip_id}")
    expect(cells(listing, 1)).to_have_text([TITLES[0], *TITLES[2:]])
    listing.page.get_by_label("Name of column 2").fill("pay")
    assert listing.save() == clip_id
    assert read_saved_rows()[0] == {"title": TITLES[0], "pay": "€31,000"}


def test_use_on_other_pages_saves_and_opens_the_list_of_addresses(listing):
    listing.press("Use on other pages")
    listing.page.wait_for_url("**/clips/*/extract")
    assert len(read_saved_rows()) == len(JOBS)


def test_a_list_that_goes_on_offers_its_next_pages(listing, web):
    listing.page.get_by_text("Download", exact=True).click()
    listing.press("Get the next pages too")
    expect(listing.page.get_by_label("Pages for each address")).to_have_value("10")
    expect(listing.page.get_by_role("textbox", name="Addresses")).to_have_value(f"{web.origin}/jobs")


def test_watch_saves_and_makes_the_clip_live(listing):
    listing.press("Watch")
    listing.page.wait_for_url("**/clips/*/live")
    assert Live.objects.get().clip.fields["many"]


def test_from_a_listing_to_a_feed_of_its_items_without_a_selector(listing, web):
    listing.press("Watch")
    feed_url = listing.page.get_by_label("Feed of its items").input_value()
    listing.page.get_by_label("Only items with one of these words").fill("cooper")
    listing.press("Save")
    expect(listing.page.get_by_text("Saved.")).to_be_visible()
    web.put("/jobs", write_listing([*JOBS, ("Cooper", "Oak & Hoop", "Mainz", "€39,000")]))
    listing.press("Check now")
    expect(listing.page.get_by_text("It has changed.")).to_be_visible()

    entries = feedparser.parse(requests.get(feed_url, timeout=10).content).entries
    assert [entry.title for entry in entries] == ["Cooper", *TITLES]
    assert entries[0].link == f"{web.origin}/jobs/6"
    assert [alert.title for alert in Alert.objects.all()] == ["Open jobs: “Cooper” is new"]


def test_a_broken_watch_is_repaired_under_its_old_names(ann, listing, web):
    clip_id = listing.save()
    ann.call("POST", f"/clips/{clip_id}/watch", {})
    rows = "".join(f"<tr><td>{number} weeks<td>Crew {number}" for number in range(2, 6))
    web.put("/jobs", f"<title>Open jobs</title><table>{rows}</table>")
    latest_page = ann.call("POST", f"/clips/{clip_id}/refresh").json()["latest_page"]
    listing.page.goto(f"{listing.origin}/pages/{latest_page}?clip={clip_id}")
    expect(listing.page.locator("#hint")).to_contain_text("the value for “title”")
    listing.click("text=Crew 2")
    listing.click("text=3 weeks")
    listing.save()
    assert read_saved_rows()[3] == {"title": "Crew 5", "salary": "5 weeks"}


@pytest.mark.parametrize("look", [{}, PHONE], ids=["light desktop", "dark phone"])
def test_the_table_is_accessible_and_not_too_wide(ann, tab_of, web, look):
    tab = open_columns(tab_of(ann, **look), web.put("/", write_listing()))
    assert find_problems(tab.page) == []
    for selector in ("#job1 a", "#job1 .salary", "#job1 .meta"):
        tab.click(selector)
    await_table(tab)
    assert find_problems(tab.page) == []
    cells(tab, 1).first.click()
    assert find_problems(tab.page) == []


@pytest.mark.parametrize(
    "body",
    [
        {"edit": {"type": "add_column", "element": 10**6}},
        {"edit": {"type": "add_column"}},
        {"edit": {"type": "remove_column"}},
        {"examples": {"columns": 3}},
    ],
)
def test_a_malformed_edit_is_refused(ann, body):
    ann.call("POST", "/captures/columns", {"html": PRODUCT, **body}, status=422)
