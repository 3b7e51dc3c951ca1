"""The box, the preview and the file agree."""

import json
import threading

import pytest
from playwright.sync_api import expect
from support.files import image

from clipwell.server.clips import assets
from clipwell.server.clips.models import Clip

STYLE = """<style>body { font: 16px sans-serif; margin: 20px } table { border-collapse: collapse; table-layout: fixed; width: 480px }
td { border: 1px solid; padding: 6px 12px; white-space: nowrap } .cut td { overflow: hidden; text-overflow: ellipsis }
.far { position: absolute; left: -9999px } .tiny { position: absolute; width: 1px; height: 1px; overflow: hidden }
.scrolls { height: 200px; width: 520px; overflow: auto }</style><h1>Orders of this week</h1>"""
LONG = "Cast iron casserole with a lid, five litres"
ROWS = [f"Item{number}" for number in range(40)]


def table(cells, kind=""):
    return (
        f"<table class='{kind}'>"
        + "".join(f"<tr><td>a{n}<td class=ours>{cell}<td>z{n}" for n, cell in enumerate(cells))
        + "</table>"
    )


@pytest.fixture
def pick(ann, tab_of, web):
    def open_page(html, **options):
        tab = tab_of(ann, **options)
        tab.open(web.put("/", html))
        return tab

    return open_page


def saved_lines(person, tab):
    return [
        line.strip() for line in person.call("GET", f"/clips/{tab.save()}/export?format=text").text.splitlines() if line
    ]


def press_at(tab, box, inset=2):
    tab.page.mouse.move(box["x"] + inset, box["y"] + inset)
    tab.page.mouse.down()


def move_to(tab, box, inset=2):
    tab.page.mouse.move(box["x"] + box["width"] - inset, box["y"] + box["height"] - inset, steps=3)


def drag_over(tab, first, last):
    press_at(tab, tab.box(first))
    move_to(tab, tab.box(last))
    tab.page.mouse.up()


def download(tab, name):
    tab.page.get_by_text("Download", exact=True).click()
    with tab.page.expect_download() as started:
        tab.press(name)
    return started.value.path().read_text()


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        (["Mug", LONG, "Pan", LONG], "cut"),
        (["Mug", LONG, "Pan", LONG], "overflows"),
        (["1<span class=far>up</span>", "2", "3<span class=tiny>down since yesterday at noon</span>"], ""),
    ],
)
def test_a_box_takes_every_row_of_a_column(ann, pick, cells, kind):
    tab = pick(STYLE + table(cells, kind))
    drag_over(tab, ".ours", "tr:last-child .ours")
    assert [line[:1] for line in saved_lines(ann, tab)] == [cell[:1] for cell in cells]


def test_a_box_grows_as_its_container_is_scrolled(ann, pick):
    tab = pick(f"{STYLE}<div class=scrolls>{table(ROWS)}</div><p>Below")
    press_at(tab, tab.box("tr:nth-child(2) .ours"))
    move_to(tab, tab.box("tr:nth-child(4) .ours"))
    tab.page.mouse.wheel(0, 5000)
    last = tab.page.frame_locator("#page").locator("tr:last-child .ours")
    expect(last).to_be_in_viewport()
    move_to(tab, last.bounding_box())
    tab.page.mouse.up()
    assert saved_lines(ann, tab) == ROWS[1:]


@pytest.mark.parametrize("container", ["scrolls", "none"])
def test_a_drag_that_is_held_at_the_edge_scrolls(ann, pick, container):
    tab = pick(f"{STYLE}<div class={container}>{table(ROWS)}</div>")
    first = tab.box(".ours")
    press_at(tab, first)
    tab.page.mouse.move(first["x"] + first["width"] - 2, 899, steps=3)
    expect(tab.page.frame_locator("#page").locator("tr:last-child .ours")).to_be_in_viewport(ratio=0.95)
    tab.page.mouse.up()
    assert saved_lines(ann, tab) == ROWS


def test_a_box_takes_no_row_that_is_scrolled_out_of_sight_below_it(ann, pick):
    tab = pick(f"{STYLE}<div class=scrolls>{table(ROWS)}</div>")
    drag_over(tab, ".ours", "tr:nth-child(3) .ours")
    assert saved_lines(ann, tab) == ROWS[:3]


@pytest.mark.parametrize(
    "html",
    [
        "<details><summary>Why?</summary><p>Because</p><p>of that</p></details><p class=a>One</p><p class=b>Two</p>",
        "<p class=a>One</p><p class=b>Two<i style='opacity: 0; position: absolute; top: 500px'>new</i></p>",
        "<table><tfoot><tr><th>Sum<th>Three</tfoot><tr><td>a<td class=a>One<tr><td>b<td class=b>Two</table>",
    ],
)
def test_a_box_takes_nothing_that_is_not_seen_in_it(pick, html):
    tab = pick(STYLE + html)
    drag_over(tab, ".a", ".b")
    assert download(tab, "Markdown").split("---\n\n")[1].replace("new", "").translate(
        str.maketrans("", "", "|-*")
    ).split() == ["One", "Two"]


def test_a_box_that_scrolls_passes_under_a_fixed_bar(ann, pick):
    tab = pick(f"{STYLE}<nav style='position: fixed; top: 0; left: 200px'>Menu</nav>{table(ROWS)}")
    press_at(tab, tab.box(".ours"))
    tab.page.mouse.wheel(0, 5000)
    last = tab.page.frame_locator("#page").locator("tr:last-child .ours")
    expect(last).to_be_in_viewport()
    move_to(tab, last.bounding_box())
    tab.page.mouse.up()
    assert saved_lines(ann, tab) == ROWS


def test_a_box_says_that_it_has_passed_over_bare_text(pick):
    tab = pick(f"{STYLE}<div><h2>Post</h2>First line<p class=b>Second</p><p>Signature</p></div>")
    drag_over(tab, "h2", ".b")
    expect(tab.page.locator("#toast")).to_contain_text("passed over 1 part")


def test_escape_ends_a_drag(pick):
    tab = pick(STYLE + table(["Mug", "Pan"]))
    press_at(tab, tab.box(".ours"))
    move_to(tab, tab.box("tr:last-child .ours"))
    tab.keys("Escape")
    tab.page.mouse.up()
    expect(tab.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_hiding_a_cookie_bar_leaves_a_selected_sticky_part(ann, pick):
    sticky = "<aside style='position: sticky; top: 0; height: 400px'>Leeks</aside>"
    tab = pick(
        f"{STYLE}{sticky}<p>Stir.</p><footer style='position: fixed; inset: auto 0 0; height: 90px'>Cookies</footer>"
    )
    tab.press("Clear")
    tab.click("aside")
    tab.click("p")
    tab.press("Hide overlay")
    expect(tab.page.frame_locator("#page").locator("footer")).to_be_hidden()
    assert saved_lines(ann, tab) == ["Leeks", "Stir."]


def test_a_box_replaces_the_selection_and_with_shift_adds_to_it(ann, pick):
    tab = pick(STYLE + table(["Mug", "Pan"]))
    tab.press("Clear")
    drag_over(tab, "td", "tr:last-child td")
    drag_over(tab, ".ours", "tr:last-child .ours")
    expect(tab.page.locator("#toast")).to_contain_text("Kept only the 2 parts in the box")
    tab.page.keyboard.down("Shift")
    drag_over(tab, "td:last-child", "tr:last-child td:last-child")
    tab.page.keyboard.up("Shift")
    assert saved_lines(ann, tab) == ["Mug\tz0", "Pan\tz1"]


@pytest.mark.parametrize(
    "cover", ["<a class=cover href=/p><span class=tiny>View it</span></a>", "<a class=stretched href=/p>Details</a>"]
)
def test_a_click_goes_through_a_link_that_is_stretched_over_a_card(ann, pick, cover):
    style = "<style>.cover, .stretched::after { content: ''; position: absolute; inset: 0 }</style>"
    tab = pick(f"{STYLE}{style}<div style='position: relative'><h3>Flour</h3><div><b>£3.50</b></div>{cover}</div>")
    tab.press("Clear")
    tab.click("b")
    assert saved_lines(ann, tab) == ["£3.50"]


def test_hiding_an_overlay_where_there_is_none_loses_nothing(ann, pick):
    tab = pick(f"{STYLE}<p>The first.</p><p>The second.</p>")
    tab.press("Clear")
    tab.click("p")
    tab.press("Hide overlay")
    expect(tab.page.locator("#toast")).to_contain_text("Nothing floats")
    assert saved_lines(ann, tab) == ["The first."]


def test_a_badge_that_covers_a_part_can_be_hidden(pick):
    tab = pick(
        f"{STYLE}<p>The first.</p><aside style='position: absolute; inset: 60px 0 auto; height: 90px; background: red'>Sale</aside>"
    )
    tab.click("aside")
    tab.press("Hide overlay")
    expect(tab.page.frame_locator("#page").locator("aside")).to_be_hidden()


HIDING = "<link rel=stylesheet href=/late.css><main><h1>Ferry</h1><p>It leaves at seven from the north quay.<span class=old> Or at nine.</span></main>"


def test_the_preview_follows_a_stylesheet_that_comes_late(ann, tab_of, web):
    web.put("/late.css", ".old { display: none }", Content_Type="text/css")
    answer, may_answer = web.routes["/late.css"], threading.Event()
    web.script("/late.css", lambda handler: (may_answer.wait(20), answer(handler)))
    tab = tab_of(ann)
    tab.page.get_by_label("Paste the address").fill(web.put("/", HIDING))
    tab.page.get_by_role("button", name="Open").click(no_wait_after=True)
    expect(tab.preview).to_contain_text("Or at nine")
    may_answer.set()
    expect(tab.preview).not_to_contain_text("Or at nine")
    assert "Or at nine" not in download(tab, "Markdown")


def test_the_preview_follows_a_stylesheet_that_only_the_download_got(pick, web):
    web.put("/late.css", status=503)
    tab = pick(HIDING)
    expect(tab.preview).to_contain_text("Or at nine")
    expect(tab.page.locator("#preview-problem")).to_contain_text("A stylesheet could not be loaded")
    web.put("/late.css", ".old { display: none }", Content_Type="text/css")
    assert "Or at nine" not in json.loads(download(tab, "JSON"))["text"]
    expect(tab.preview).not_to_contain_text("Or at nine")
    expect(tab.page.frame_locator("#page").locator(".old")).to_be_hidden()


def test_a_stylesheet_that_failed_is_tried_again_and_makes_no_change(ann, web):
    web.put("/late.css", status=503)
    path = f"/clips/{ann.call('POST', '/clips', {'url': web.put('/', HIDING), 'keep': ['p']}).json()['id']}"
    ann.call("PATCH", f"{path}/live", {"on_change": True})
    web.put("/late.css", ".old { display: none }", Content_Type="text/css")
    make_retry_due()
    assert "nine" not in ann.call("GET", f"{path}/export?format=text").text + ann.call("GET", path).json()["excerpt"]
    assert not ann.call("POST", f"{path}/refresh").json()["changed"]


def make_retry_due():
    assert Clip.objects.filter(retry_due__isnull=False).update(retry_due="2020-01-01T00:00Z")
    assert assets.fetch_next_due()


PICTURED = "<main><h1>Soup</h1><p>Stir it for a good long while, and then serve it hot.</p><img src=/pot.png width=300 height=200></main>"


def test_a_picture_that_failed_is_reported_and_tried_again(ann, web):
    web.put("/pot.png", status=503)
    clip = ann.call("POST", "/clips", {"url": web.put("/", PICTURED), "keep": ["main"]}).json()
    assert "HTTP 503" in clip["missing"][f"{web.origin}/pot.png"]
    make_retry_due()
    web.put("/pot.png", image(), Content_Type="image/png")
    make_retry_due()
    assert ann.call("GET", f"/clips/{clip['id']}").json()["missing"] == {}
    assert Clip.objects.get().retry_due is None


def test_a_picture_that_is_gone_is_tried_again_only_on_request(ann, web, tab_of):
    clip = ann.call("POST", "/clips", {"url": web.put("/", PICTURED), "keep": ["main"]}).json()
    assert Clip.objects.get().retry_due is None
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{clip['id']}")
    tab.page.get_by_text("1 picture could not be kept").click()
    web.put("/pot.png", image(), Content_Type="image/png")
    tab.press("Try again now")
    expect(tab.page.frame_locator(".reader").locator("img")).to_be_visible()


def test_a_new_versions_picture_is_tried_again_too(ann, web):
    web.put("/pot.png", image(), Content_Type="image/png")
    path = f"/clips/{ann.call('POST', '/clips', {'url': web.put('/', PICTURED), 'keep': ['main']}).json()['id']}"
    web.put("/", PICTURED.replace("pot", "pan"))
    web.put("/pan.png", status=503)
    assert ann.call("POST", f"{path}/refresh").json()["changed"]
    assert ann.call("GET", f"{path}/export?format=html").headers["Clipwell-Missing-Pictures"] == "1"
    web.put("/pan.png", image(), Content_Type="image/png")
    assert "data:image/png" in ann.call("GET", f"{path}/export?format=html").text


def test_the_picker_says_that_a_picture_is_missing(pick, web):
    web.put("/pot.png", status=503)
    tab = pick(PICTURED)
    expect(tab.page.locator("#preview-problem")).to_have_text("1 picture could not be loaded.")
    download(tab, "Web page")
    expect(tab.page.locator("#toast")).to_contain_text("without 1 picture")
    web.put("/pot.png", image(), Content_Type="image/png")
    expect(tab.page.locator("#preview-problem")).to_be_hidden(timeout=15_000)
    assert "data:image/png" in download(tab, "Web page")


def test_the_preview_catches_up_after_a_lost_connection(pick):
    tab = pick(PICTURED)
    expect(tab.preview).to_contain_text("Stir it")
    tab.page.context.set_offline(True)
    tab.click("p")
    expect(tab.page.locator("#preview-problem")).to_contain_text("out of date")
    tab.page.context.set_offline(False)
    expect(tab.preview).not_to_contain_text("Stir it")


def test_a_copy_does_not_count_as_saving_a_changed_selection(ann, tab_of):
    clip = ann.clip(PICTURED, keep=["main"])
    tab = tab_of(ann, permissions=["clipboard-read", "clipboard-write"])
    tab.page.goto(f"{ann.origin}/pages/{clip['page']}?clip={clip['id']}")
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.click("p")
    tab.press("Copy as Markdown")
    expect(tab.page.locator("#toast")).to_have_text("Copied")
    with tab.page.expect_event("dialog") as asked:
        tab.page.get_by_label("clipwell library").click()
    assert asked.value.type == "beforeunload"


def test_undo_by_key_works_after_a_click_on_the_toolbar(pick):
    tab = pick(PICTURED)
    tab.click("p")
    tab.press("Wider")
    tab.keys("Control+z Control+z")
    expect(tab.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_arrow_keys_go_on_from_what_is_in_view(pick):
    tab = pick("".join(f"<p style='height: 100px'>Paragraph {number}</p>" for number in range(40)))
    tab.keys("ArrowDown PageDown PageDown ArrowDown")
    said = tab.page.locator("#stage [aria-live]").text_content()
    assert int(said.split()[2].rstrip(".")) > 9


def test_the_focus_stays_on_the_menu_after_a_download(pick):
    tab = pick(PICTURED)
    download(tab, "Markdown")
    expect(tab.page.get_by_text("Download", exact=True)).to_be_focused()


def test_a_figure_is_named_by_its_picture(pick):
    tab = pick("<p>Before</p><figure><img src=/a.png alt='A copper pot' width=200 height=100></figure>")
    tab.press("Clear")
    tab.click("p")
    tab.keys("ArrowDown")
    expect(tab.page.locator("#stage [aria-live]")).to_contain_text("Figure: A copper pot")


def test_a_drawing_in_an_object_is_shown(pick, web):
    web.put(
        "/plan.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='70'/>", Content_Type="image/svg+xml"
    )
    picture = pick("<h1>Plan</h1><object data=/plan.svg></object>").page.frame_locator("#page").locator("img")
    expect(picture).to_have_js_property("naturalWidth", 90)


def test_a_wide_page_fits_a_phone_and_can_be_tapped(ann, pick):
    html = "<div style='width: 980px'><h1>Ferry</h1><p style='margin-left: 800px'>Late</p></div>"
    tab = pick(html, viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    tab.press("Clear")
    box = tab.page.frame_locator("#page").locator("p").bounding_box()
    assert box["x"] + box["width"] <= 390
    assert all(
        each.bounding_box()["height"] >= 44 for each in tab.page.locator("button:visible, summary:visible").all()
    )
    tab.page.touchscreen.tap(box["x"] + 3, box["y"] + box["height"] / 2)
    assert saved_lines(ann, tab) == ["Late"]
