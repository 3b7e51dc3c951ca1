import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support.files import image, pdf_pages

from clipwell.server.clips.models import Lesson


def text_of(person, clip_id):
    return person.call("GET", f"/clips/{clip_id}/export?format=text").text.strip()


def test_one_person_corrects_a_recipe_and_anothers_first_is_right(ann, bob, tab_of, demo):
    anns, bobs = tab_of(ann), tab_of(bob)
    anns.open(demo.samples["A recipe"])
    expect(anns.preview).to_contain_text("The first frost")
    anns.click(".story p")
    anns.press("Wider")
    anns.click(".recipe .ad")
    expect(anns.preview).not_to_contain_text("Advertisement")
    anns.save()

    bobs.open(demo.samples["Another recipe"])
    expect(bobs.page.locator("#basis")).to_contain_text("the page alone")
    anns.press("Yes, help others")
    expect(anns.page.get_by_text("now help other people")).to_be_visible()
    expect(anns.page.locator("#sharing")).to_have_count(0)
    bobs.open(demo.samples["Another recipe"])
    expect(bobs.page.locator("#basis")).to_contain_text("1 earlier clip of this site")
    lines = [line for line in text_of(bob, bobs.save()).splitlines() if line]
    assert lines[:3] == ["White bean stew", "You need", "400 g dried white beans"]
    assert lines[7:9] == ["Method", "Soak the beans overnight."]
    assert len(lines) == 12
    assert (
        bobs.page.frame_locator(".reader")
        .locator("img")
        .evaluate("image => image.decode().then(() => image.naturalWidth)")
        == 640
    )
    assert not Lesson.objects.get(owner=bob.account).corrected


COLUMN = "We buy 0.902 0.774 148.176 0.862 10.388 81.732".split()


def test_a_box_takes_one_column(ann, tab_of, demo):
    tab = tab_of(ann)
    tab.open(demo.samples["A table of rates"])
    tab.press("Clear")
    first, last = tab.box("th:nth-child(2)"), tab.box("tbody tr:last-child td:nth-child(2)")
    tab.page.mouse.move(first["x"] - 10, first["y"] + 4)
    tab.page.mouse.down()
    tab.page.mouse.move(last["x"] + last["width"] + 20, last["y"] + last["height"] - 4, steps=3)
    tab.page.mouse.up()
    assert text_of(ann, tab.save()).split() == COLUMN


@pytest.mark.parametrize(
    "way", ["Space a", "b ArrowLeft ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight ArrowDown b"]
)
def test_a_column_by_keyboard_alone(ann, tab_of, demo, way):
    tab = tab_of(ann)
    tab.page.get_by_label("Paste the address").focus()
    tab.page.keyboard.type(demo.samples["A table of rates"] + "\n")
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.keys(
        "c ArrowDown ArrowDown ArrowRight ArrowRight ArrowDown ArrowDown ArrowRight ArrowDown ArrowRight ArrowRight ArrowDown"
    )
    expect(tab.page.locator("#stage [aria-live]")).to_have_text("Cell: 0.902. Not selected")
    tab.keys(way)
    while not tab.page.locator("#save:focus").count():
        tab.keys("Shift+Tab")
    tab.keys("Enter")
    tab.page.wait_for_url("**/clips/*")
    assert text_of(ann, tab.page.url.rpartition("/")[2]).split() == COLUMN[2:]


def test_wider_narrower_undo_redo_and_hiding(ann, tab_of, demo):
    tab = tab_of(ann)
    tab.open(demo.samples["A news story"])
    overlay = tab.page.frame_locator("#page").locator(".consent")
    tab.press("Hide overlay")
    expect(overlay).to_be_hidden()
    tab.press("Undo")
    expect(overlay).to_be_visible()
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


def test_an_alternative_and_changing_a_saved_selection(ann, tab_of, demo):
    for keep in (["article"], [".recipe h2"]):
        ann.call("POST", "/clips", {"url": demo.samples["A recipe"], "keep": keep})
    tab = tab_of(ann)
    tab.open(demo.samples["Another recipe"])
    tab.page.get_by_label("Start again from").select_option("Alternative 1")
    clip_id = tab.save()
    assert text_of(ann, clip_id).split() == ["You", "need", "Method"]
    tab.page.get_by_role("link", name="Change the selection").click()
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.click("h1")
    assert tab.save() == clip_id
    assert text_of(ann, clip_id).startswith("White bean stew\n\nYou need")
    tab.open(demo.samples["Another recipe"] + "?utm_source=mail")
    assert tab.page.get_by_role("link", name="Open that clip").get_attribute("href") == f"/clips/{clip_id}"


def test_printing_copying_and_downloading_give_the_selection_and_teach(ann, tab_of, demo):
    tab = tab_of(ann, permissions=["clipboard-read", "clipboard-write"])
    tab.open(demo.samples["A product"])
    tab.press("Clear")
    tab.click(".price")
    # A headless browser has no print dialog.
    tab.page.evaluate("""() => document.addEventListener("load", ({target}) => {
        if (target.id === "printed") target.contentWindow.print = () => (window.printed = target.contentDocument.body.innerText);
    }, true)""")
    tab.press("Print")
    expect(tab.page.locator("#sharing")).to_be_visible()
    printed = tab.page.evaluate("printed")
    assert "€38.00" in printed
    assert "In stock" not in printed
    tab.press("No, only me")
    tab.press("Copy as Markdown")
    expect(tab.page.locator("#toast")).to_have_text("Copied")
    assert tab.page.evaluate("navigator.clipboard.readText()") == "€38.00\n"
    tab.page.get_by_text("Download", exact=True).click()
    with tab.page.expect_download() as download:
        tab.press("PDF")
    assert download.value.suggested_filename == "Copper kettle Pot & Pan.pdf"
    assert "€38.00" in pdf_pages(download.value.path().read_bytes())[0]
    tab.open(demo.samples["A product"].replace("copper-kettle", "oak-board"))
    expect(tab.page.locator("#basis")).to_contain_text("your 1 earlier clip")
    expect(tab.preview).to_contain_text("€24.50")
    assert ann.titles() == []


def test_a_failed_save_leaves_the_selection(ann, tab_of, demo):
    tab = tab_of(ann)
    tab.open(demo.samples["A product"])
    tab.press("Clear")
    for action in ("Copy as Markdown", "Save"):
        tab.press(action)
        expect(tab.page.locator("#toast")).to_contain_text("Nothing is selected")
        tab.page.locator("#toast").click()  # or it would answer for the next action too
    tab.click(".price")
    tab.page.route("**/api/v1/clips", lambda route: route.abort(), times=1)
    tab.press("Save")
    expect(tab.page.locator("#toast")).to_contain_text("cannot be reached")
    assert text_of(ann, tab.save()) == "€38.00"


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


def test_the_bookmarklet_and_a_shared_link_open_the_picker_but_a_strangers_link_does_not(ann, tab_of, web):
    page, url = tab_of(ann).page, web.put("/a?b=c&d", "<h1>Soup</h1>")
    page.get_by_role("link", name="Extension").click()
    bookmarklet = page.get_by_role("link", name="Clip this page").get_attribute("href")
    page.goto(url)
    with page.context.expect_page() as opened:
        page.evaluate(bookmarklet.removeprefix("javascript:"))
    expect(opened.value.frame_locator("#page").locator("h1")).to_have_text("Soup")
    target = page.request.get(f"{ann.origin}/manifest.webmanifest").json()["share_target"]
    shared = f"{ann.origin}{target['action']}?{urlencode({target['params']['text']: f'Look at {url}'})}"
    page.evaluate("url => location.assign(url)", shared)
    expect(page.get_by_label("Paste the address")).to_have_value(url)
    page.goto(shared)
    expect(page.frame_locator("#page").locator("h1")).to_have_text("Soup")


def test_what_has_scrolled_out_of_its_box_lights_nothing_else(ann, tab_of, web):
    tab = tab_of(ann)
    tab.open(
        web.put("/", "<div style='height: 100px; overflow: auto'><p style='height: 900px'>Long</div><h1>Below</h1>")
    )
    tab.press("Clear")
    tab.page.mouse.click(*((box := tab.box("div"))["x"] + 20, box["y"] + 25))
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
