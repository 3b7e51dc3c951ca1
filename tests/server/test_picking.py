import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support.files import image, pdf_pages

from clipwell.server.clips.models import Lesson


def text_of(person, clip_id):
    return person.call("GET", f"/clips/{clip_id}/export?format=text").text.strip()


def test_one_person_corrects_a_recipe_and_anothers_first_is_right(ann, bob, tab_of, demo):
    ann_tab = tab_of(ann)
    bob_tab = tab_of(bob)
    ann_tab.open(demo.samples["A recipe"])
    expect(ann_tab.preview).to_contain_text("The first frost")
    ann_tab.click(".story p")
    ann_tab.press("Wider")
    ann_tab.click(".recipe .ad")
    expect(ann_tab.preview).not_to_contain_text("Advertisement")
    ann_tab.save()

    bob_tab.open(demo.samples["Another recipe"])
    expect(bob_tab.page.locator("#basis")).to_contain_text("the page alone")
    ann_tab.press("Yes, help others")
    expect(ann_tab.page.get_by_text("now help other people")).to_be_visible()
    expect(ann_tab.page.locator("#sharing")).to_have_count(0)
    bob_tab.open(demo.samples["Another recipe"])
    expect(bob_tab.page.locator("#basis")).to_contain_text("1 earlier clip of this site")
    lines = [line for line in text_of(bob, bob_tab.save()).splitlines() if line]
    assert lines[:3] == ["White bean stew", "You need", "400 g dried white beans"]
    assert lines[7:9] == ["Method", "Soak the beans overnight."]
    assert len(lines) == 12
    picture = bob_tab.page.frame_locator(".reader").locator("img")
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") == 640
    assert not Lesson.objects.get(owner=bob.account).corrected


COLUMN = "We buy 0.902 0.774 148.176 0.862 10.388 81.732".split()


def test_a_box_takes_one_column(ann, tab_of, demo):
    tab = tab_of(ann)
    tab.open(demo.samples["A table of rates"])
    tab.press("Clear")
    first = tab.box("th:nth-child(2)")
    last = tab.box("tbody tr:last-child td:nth-child(2)")
    tab.page.mouse.move(first["x"] - 10, first["y"] + 4)
    tab.page.mouse.down()
    tab.page.mouse.move(last["x"] + last["width"] + 20, last["y"] + last["height"] - 4, steps=3)
    tab.page.mouse.up()
    assert text_of(ann, tab.save()).split() == COLUMN


@pytest.mark.parametrize(
    "keys", ["Space a", "b ArrowLeft ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight ArrowDown b"]
)
def test_a_column_by_keyboard_alone(ann, tab_of, demo, keys):
    tab = tab_of(ann)
    tab.page.get_by_label("Paste the address").focus()
    tab.page.keyboard.type(demo.samples["A table of rates"] + "\n")
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.keys(
        "c ArrowDown ArrowDown ArrowRight ArrowRight ArrowDown ArrowDown ArrowRight ArrowDown ArrowRight ArrowRight ArrowDown"
    )
    expect(tab.page.locator("#stage [aria-live]")).to_have_text("Cell: 0.902. Not selected")
    tab.keys(keys)
    while not tab.page.locator("#save:focus").count():
        tab.keys("Shift+Tab")
    tab.keys("Enter")
    tab.page.wait_for_url("**/clips/*")
    assert text_of(ann, tab.page.url.rpartition("/")[2]).split() == COLUMN[2:]


def test_hiding_an_overlay_can_be_undone(ann, tab_of, demo):
    tab = tab_of(ann)
    tab.open(demo.samples["A news story"])
    overlay = tab.page.frame_locator("#page").locator(".consent")
    tab.press("Hide overlay")
    expect(overlay).to_be_hidden()
    tab.press("Undo")
    expect(overlay).to_be_visible()


def test_wider_narrower_and_all_like_it_can_be_undone_and_redone(ann, tab_of, demo):
    tab = tab_of(ann)
    tab.open(demo.samples["A news story"])
    tab.press("Clear")
    expect(tab.page.get_by_role("heading", name="Nothing is selected")).to_be_visible()
    tab.click("article p:nth-of-type(2)")
    for button, has_more in (
        ("Wider", True),
        ("Narrower", False),
        ("All like it", True),
        ("Undo", False),
        ("Redo", True),
    ):
        tab.press(button)
        expect(tab.preview).to_contain_text("Islanders")
        expect(tab.preview.get_by_text("The trial lasts")).to_have_count(int(has_more))


def test_an_alternative_can_be_saved(ann, tab_of, demo):
    for keep in (["article"], [".recipe h2"]):
        ann.call("POST", "/clips", {"url": demo.samples["A recipe"], "keep": keep})
    tab = tab_of(ann)
    tab.open(demo.samples["Another recipe"])
    tab.page.get_by_label("Start again from").select_option("Alternative 1")
    assert text_of(ann, tab.save()).split() == ["You", "need", "Method"]


@pytest.fixture
def recipe_clip_id(ann, demo):
    return ann.call("POST", "/clips", {"url": demo.samples["Another recipe"], "keep": [".recipe h2"]}).json()["id"]


def test_a_saved_selection_can_be_changed(ann, tab_of, recipe_clip_id):
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{recipe_clip_id}")
    tab.page.get_by_role("link", name="Change the selection").click()
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.click("h1")
    assert tab.save() == str(recipe_clip_id)
    assert text_of(ann, recipe_clip_id).startswith("White bean stew\n\nYou need")


def test_a_page_that_was_clipped_before_links_to_its_clip(ann, tab_of, demo, recipe_clip_id):
    tab = tab_of(ann)
    tab.open(demo.samples["Another recipe"] + "?utm_source=mail")
    assert tab.page.get_by_role("link", name="Open that clip").get_attribute("href") == f"/clips/{recipe_clip_id}"


@pytest.fixture
def product_tab(ann, tab_of, demo):
    """Ann's tab, with a product's page in the picker and nothing selected."""
    tab = tab_of(ann, permissions=["clipboard-read", "clipboard-write"])
    tab.open(demo.samples["A product"])
    tab.press("Clear")
    return tab


def print_selection(tab):
    """Press Print, and return the text that the print dialog would get. A headless browser has no such dialog."""
    tab.page.evaluate("""() => document.addEventListener("load", ({target}) => {
        if (target.id === "printed") target.contentWindow.print = () => (window.printed = target.contentDocument.body.innerText);
    }, true)""")
    tab.press("Print")
    expect(tab.page.locator("#sharing")).to_be_visible()
    return tab.page.evaluate("printed")


def copy_selection(tab):
    tab.press("Copy as Markdown")
    expect(tab.page.locator("#toast")).to_have_text("Copied")
    return tab.page.evaluate("navigator.clipboard.readText()")


def test_printing_gives_only_the_selection(product_tab):
    product_tab.click(".price")
    printed = print_selection(product_tab)
    assert "€38.00" in printed
    assert "In stock" not in printed


def test_copying_gives_the_selection_as_markdown(product_tab):
    product_tab.click(".price")
    assert copy_selection(product_tab) == "€38.00\n"


@pytest.mark.poppler
def test_the_selection_downloads_as_a_pdf(ann, product_tab):
    product_tab.click(".price")
    product_tab.page.get_by_text("Download", exact=True).click()
    with product_tab.page.expect_download() as download:
        product_tab.press("PDF")
    assert download.value.suggested_filename == "Copper kettle.pdf"
    assert "€38.00" in pdf_pages(download.value.path().read_bytes())[0]
    assert ann.titles() == []


def test_exports_teach_once_and_save_no_clip(ann, product_tab, demo):
    product_tab.click(".price")
    print_selection(product_tab)
    product_tab.press("No, only me")
    copy_selection(product_tab)
    product_tab.open(demo.samples["A product"].replace("copper-kettle", "oak-board"))
    expect(product_tab.page.locator("#basis")).to_contain_text("your 1 earlier clip")
    expect(product_tab.preview).to_contain_text("€24.50")
    assert ann.titles() == []


def test_an_empty_selection_is_neither_copied_nor_saved(product_tab):
    toast = product_tab.page.locator("#toast")
    for action in ("Copy as Markdown", "Save"):
        product_tab.press(action)
        expect(toast).to_contain_text("Nothing is selected")
        toast.click()  # or it would answer for the next action too


def test_a_failed_save_leaves_the_selection(ann, product_tab):
    product_tab.click(".price")
    product_tab.page.route("**/api/v1/clips", lambda route: route.abort(), times=1)
    product_tab.press("Save")
    expect(product_tab.page.locator("#toast")).to_contain_text("cannot be reached")
    assert text_of(ann, product_tab.save()) == "€38.00"


def test_marks_mean_the_same_where_scripts_built_invalid_nesting(ann, tab_of, web):
    script = """const make = (tag, name, ...inner) => { const each = document.createElement(tag); each.className = name; each.append(...inner); return each };
    app.append(make("p", "", "Before ", make("div", "secret", "Secret"), " after"), make("table", "", make("div", "wanted", "Stray in a table")),
        make("a", "", "Outer ", make("div", "", make("a", "inner", "Inner link"))), make("form", "", make("form", "nested", "Nested form")))"""
    tab = tab_of(ann)
    tab.open(web.put("/", f"<div id=app></div><script>{script}</script>"))
    tab.press("Clear")
    for selector in (".wanted", ".inner", "text=Nested form"):
        tab.click(selector)
    assert text_of(ann, tab.save()).split() == "Stray in a table Inner link Nested form".split()


def test_a_saved_page_can_be_chosen(ann, tab_of):
    tab = tab_of(ann)
    saved = (
        "<meta charset=windows-1251><h1>Паром</h1><p>Отходит в семь утра от северного причала, если нет тумана.".encode(
            "cp1251"
        )
    )
    tab.page.locator("[type=file]").set_input_files({"name": "a.html", "mimeType": "text/html", "buffer": saved})
    expect(tab.preview).to_contain_text("Отходит в семь утра")


def test_a_saved_page_can_be_dropped(ann, tab_of):
    tab = tab_of(ann)
    dragged = tab.page.evaluate_handle(
        "html => { const data = new DataTransfer(); data.items.add(new File([html], 'a.html')); return data }",
        "<h1>Ferry</h1><p>It leaves at seven from the north quay, unless there is fog.",
    )
    tab.page.dispatch_event("body", "drop", {"dataTransfer": dragged})
    expect(tab.preview).to_contain_text("It leaves at seven")


def test_a_loading_screen_is_hidden_and_cards_of_any_colour_are_alike(ann, tab_of, web):
    cards = "".join(
        f"<div class='box {colour}'><div><h3>{colour}</h3></div></div>" for colour in ("red", "green", "blue")
    )
    tab = tab_of(ann)
    tab.open(web.put("/", f"<main>{cards}</main><div style='position:fixed;inset:0;background:gray'></div>"))
    tab.press("Clear")
    tab.click("h3")
    tab.press("All like it")
    tab.page.dblclick("#save")
    tab.page.wait_for_url("**/clips/*")
    assert [clip["excerpt"] for clip in ann.call("GET", "/clips").json()["items"]] == ["red green blue"]


@pytest.fixture
def soup_url(web):
    return web.put("/a?b=c&d", "<h1>Soup</h1>")


@pytest.fixture
def share_link(ann, soup_url):
    """What a phone opens when a page is shared with clipwell."""
    target = ann.session().get(f"{ann.origin}/manifest.webmanifest").json()["share_target"]
    query = urlencode({target["params"]["text"]: f"Look at {soup_url}"})
    return f"{ann.origin}{target['action']}?{query}"


def test_the_bookmarklet_opens_the_picker(ann, tab_of, soup_url):
    page = tab_of(ann).page
    page.get_by_text("Menu", exact=True).click()
    page.get_by_role("link", name="Extension").click()
    bookmarklet = page.get_by_role("link", name="Clip this page").get_attribute("href")
    page.goto(soup_url)
    with page.context.expect_page() as opened:
        page.evaluate(bookmarklet.removeprefix("javascript:"))
    expect(opened.value.frame_locator("#page").locator("h1")).to_have_text("Soup")


def test_a_shared_link_opens_the_picker(ann, tab_of, share_link):
    page = tab_of(ann).page
    page.goto(share_link)
    expect(page.frame_locator("#page").locator("h1")).to_have_text("Soup")


def test_a_link_from_another_site_only_fills_in_the_address(ann, tab_of, soup_url, share_link):
    page = tab_of(ann).page
    page.goto(soup_url)
    page.evaluate("url => location.assign(url)", share_link)
    expect(page.get_by_label("Paste the address")).to_have_value(soup_url)


def test_what_has_scrolled_out_of_its_box_lights_nothing_else(ann, tab_of, web):
    tab = tab_of(ann)
    tab.open(
        web.put("/", "<div style='height: 100px; overflow: auto'><p style='height: 900px'>Long</div><h1>Below</h1>")
    )
    tab.press("Clear")
    box = tab.box("div")
    tab.page.mouse.click(box["x"] + 20, box["y"] + 25)
    is_lit = """(y) => !document.querySelector("#stage canvas").getContext("2d").getImageData(50, y, 1, 1).data[3]"""
    tab.page.wait_for_function(is_lit, arg=60)
    assert not tab.page.evaluate(is_lit, 200)


def test_a_picture_is_fetched_only_as_it_comes_near(ann, tab_of, web):
    near, far = (web.put(f"/{name}.png", image(), Content_Type="image/png") for name in ("near", "far"))
    tab = tab_of(ann)
    tab.open(
        web.put(
            "/",
            f"<h1>Top</h1><nav><img src={near}><div style='height: 9000px'></div></nav><footer><img src={far}></footer>",
        )
    )
    pictures = tab.page.frame_locator("#page").locator("img")
    expect(pictures.first).to_have_attribute("src", re.compile("near"))
    expect(pictures.last).not_to_have_attribute("src", re.compile("far"))
    tab.box("footer")
    expect(pictures.last).to_have_attribute("src", re.compile("far"))
    assert pictures.last.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
