"""The packaged extension in Chromium."""

import io
import json
import re
import threading
import zipfile
from unittest import mock

import pytest
from playwright.sync_api import expect, sync_playwright
from support.accessibility import find_violations
from support.extension import Chromium
from support.files import image
from support.listings import JOBS, write_listing
from support.services import until

from clipwell.server.clips import pages, selections
from clipwell.server.clips.models import Clip, Lesson, StoredPage
from clipwell.server.live.models import Live

# What the browser's dialog would be given.
CATCH_PRINTING = """() => void (window.printing = new Promise((resolve) => document.addEventListener("load", ({ target }) => {
    if (target.id === "printed") target.contentWindow.print = () => resolve(target.contentDocument.body.innerHTML);
}, true)))"""
PROSE = "<p>The harbour office is open on all weekdays, and answers letters within a fortnight or so.</p>" * 4


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def installed(request, playwright, ann, tmp_path):
    """In a real window, for a test that has a desktop."""
    desktop = request.getfixturevalue("desktop") if "desktop" in request.fixturenames else None
    package = ann.session().get(f"{ann.origin}/extension/clipwell-extension.zip").content
    zipfile.ZipFile(io.BytesIO(package)).extractall(tmp_path / "extension")
    chromium = Chromium(playwright, tmp_path / "extension", tmp_path / "profile", desktop)
    yield chromium
    chromium.context.close()


@pytest.fixture
def chromium(installed, ann):
    installed.connect(ann.name, ann.password)
    return installed


@pytest.fixture
def site(web):
    """Serves a page to those who have logged in, under a name that the server may not fetch."""

    def put(path, body, **headers):
        web.put(path, body, **headers)
        answer = web.routes[path]
        web.script(
            path,
            lambda handler: answer(handler) if "KEY" in handler.headers.get("Cookie", "") else handler.send_error(403),
        )
        return origin + path

    origin = f"http://shop.test:{web.port}"
    web.put("/login", "Welcome", Set_Cookie="id=KEY; HttpOnly")
    put.login = f"{origin}/login"
    return put


@pytest.fixture
def member(chromium, site):
    chromium.page.goto(site.login)
    return chromium


def order(number, state="Packed"):
    return f"""<!doctype html><title>Order {number}</title><link rel=stylesheet href=/look.css><nav><a href=/>Home</a></nav>
    <main><h1>Order {number}</h1><p class=state>{state}</p><img src=/photo.png alt=Kettle><div class=help>{PROSE}</div></main>
    <form><input type=password value=SECRET><input type=hidden value=SECRET></form><script>"SECRET"</script>"""


def export_latest(person, format_name="text"):
    return person.export(Clip.objects.latest("id").pk, format_name).text.strip()


@pytest.fixture
def order_url(site):
    """An order behind the login, with its picture and its stylesheet."""
    site("/photo.png", image(), Content_Type="image/png")
    site("/look.css", ".state { color: teal } img { width: 80px }", Content_Type="text/css")
    return site("/orders/1", order(1))


def pick_order(chromium):
    chromium.press("Clear")
    for selector in ("h1", ".state", "img"):
        chromium.click(selector)


def test_the_preview_has_private_pictures_is_accessible_and_stores_nothing(member, order_url):
    panel = member.start(order_url)
    preview = panel.frame_locator("#preview")
    member.press("Preview")
    expect(preview.locator("article")).to_contain_text("harbour office")
    assert not StoredPage.objects.exists()
    pick_order(member)
    expect(preview.locator("img")).to_have_attribute("src", re.compile("^data:image/png"))
    assert find_violations(panel, iframes=True) == []


def test_a_page_behind_a_login_is_saved_with_its_look_and_without_its_secrets(ann, member, order_url):
    member.start(order_url)
    pick_order(member)
    member.save()
    assert export_latest(ann).split() == ["Order", "1", "Packed"]
    assert all(word in export_latest(ann, "look") for word in ("teal", "data:image/png"))
    assert "SECRET" not in pages.parse_stored(Clip.objects.get().page).tree.source


def test_the_next_page_is_printed_with_the_parts_that_were_picked_before(member, site, order_url):
    member.start(order_url)
    pick_order(member)
    member.save()
    panel = member.start(site("/orders/2", order(2, "Sent")), "your")
    panel.evaluate(CATCH_PRINTING)
    member.press("Print")
    printed = panel.evaluate("window.printing")
    assert all(part in printed for part in ("Order 2", "Sent", "data:image/png"))
    assert "harbour" not in printed
    member.press("Copy as Markdown")
    expect(panel.locator("#toast")).to_have_text("Copied")
    assert Lesson.objects.filter(clip=None).count() == 1


def test_copying_and_downloading_a_page_teach_once(member, order_url):
    panel = member.start(order_url)
    pick_order(member)
    member.press("Copy as Markdown")
    expect(panel.locator("#toast")).to_have_text("Copied")
    panel.get_by_text("Download", exact=True).click()
    with member.page.expect_download() as download:
        member.press("Markdown")
    assert "# Order 1" in download.value.path().read_text()
    assert Lesson.objects.filter(clip=None).count() == 1


@pytest.fixture
def watched_url(member, site):
    """An order behind the login, whose state has been put on a board."""
    url = site("/orders/1", order(1))
    panel = member.start(url)
    member.press("Clear")
    member.click(".state")
    panel.get_by_text("Put on a board").click()
    member.press("A new board")
    expect(panel.locator("#outcome")).to_contain_text("refreshed when you visit it")
    return url


def test_the_server_leaves_a_private_live_clip_to_the_browser(ann, watched_url):
    live = Live.objects.get()
    assert live.due is None
    assert "your browser" in ann.call("POST", f"/clips/{live.pk}/refresh", status=422).text.lower()


# Makes `visitRequests` the requests about a visit, once the background script has asked whether its site is allowed.
# A request would follow that answer after one read of the storage, so it is in the list after three.
RECORD_VISIT_REQUESTS = """() => {
    const urls = [];
    const realFetch = fetch;
    self.fetch = (url, options) => (urls.push(String(url)), realFetch(url, options));
    const realContains = chrome.permissions.contains;
    self.visitRequests = new Promise((resolve) => {
        chrome.permissions.contains = (permissions) => {
            const answer = realContains(permissions);
            if (permissions.origins.join().includes("shop.test")) resolve(answer);
            return answer;
        };
    }).then(async () => {
        for (let reads = 0; reads < 3; reads++) await chrome.storage.local.get();
        return urls.filter((url) => url.includes("/visits"));
    });
}"""


def test_a_visit_sends_nothing_until_its_site_is_allowed(member, site, watched_url):
    member.options.reload()
    expect(member.options.get_by_role("button", name="Allow shop.test")).to_be_visible()
    [background] = member.context.service_workers
    background.evaluate(RECORD_VISIT_REQUESTS)
    site("/orders/1", order(1, "Unasked"))
    member.page.reload()  # the click on the toolbar still lets the extension into this tab
    timeout = "new Promise((resolve) => setTimeout(resolve, 10_000, 'it never asked'))"
    assert background.evaluate(f"Promise.race([visitRequests, {timeout}])") == []
    assert Live.objects.get().checked is None


def allow_shop(chromium, desktop):
    chromium.options.reload()
    chromium.options.bring_to_front()
    chromium.options.get_by_role("button", name="Allow shop.test").click()
    # Chromium's own dialog ignores keys at first, against clickjacking, and nothing tells when that is over.
    chromium.options.wait_for_timeout(3000)
    desktop.keys("Tab Return")
    expect(chromium.options.get_by_role("button", name="Stop allowing")).to_be_visible()


def test_an_allowed_site_is_refreshed_by_a_visit_or_on_request(ann, member, site, watched_url, desktop):
    allow_shop(member, desktop)
    member.page.goto(site("/orders/1?other", order(1, "Lost")))
    site("/orders/1", order(1, "Sent"))
    member.page.goto(watched_url)
    board = member.context.new_page()
    board.goto(f"{ann.origin}/boards/{ann.call('GET', '/boards').json()[0]['id']}")
    expect(board.frame_locator("iframe").locator("body")).to_have_text("Sent", use_inner_text=True, timeout=15_000)
    expect(board.get_by_text("refreshed when you visit it")).to_be_visible()

    site("/orders/1", order(1, "Delivered"))
    member.options.get_by_role("button", name="Refresh now").click()
    expect(member.options.locator("#toast")).to_have_text("Refreshed", timeout=15_000)
    versions = Clip.objects.get().versions.order_by("id")
    assert [version.text for version in versions] == ["Packed", "Sent", "Delivered"]


def open_with_focus(chromium, desktop, url):
    chromium.page.goto(url)
    chromium.page.bring_to_front()
    desktop.click_page()


def test_the_shortcut_starts_it(member, site, desktop):
    expect(member.options.locator("#status")).to_contain_text("or Alt+Shift+K.")
    open_with_focus(member, desktop, site("/", order(1)))
    desktop.keys("alt+shift+k")
    member.await_panel()


def test_the_context_menu_starts_it(member, site, desktop):
    open_with_focus(member, desktop, site("/", order(1)))
    desktop.open_context_menu()
    desktop.keys("End Up Up Return")
    member.await_panel()


def test_print_opens_the_browsers_dialog(member, site, desktop):
    member.start(site("/", order(1)))
    member.press("Print")
    until(lambda: "chrome://print" in json.dumps(member.devtools.send("Target.getTargets")))
    desktop.keys("Escape")


def test_a_page_is_watched_in_one_step(chromium, web):
    panel = chromium.start(web.put("/", order(1)))
    chromium.press("Watch")
    expect(panel.locator("#outcome")).to_contain_text("The server is watching it")
    assert Live.objects.get().on_change


def test_a_watched_price_is_offered_a_threshold(chromium, web):
    panel = chromium.start(web.put("/", "<title>Kettle</title><main><p>€38.00</p></main>"))
    chromium.press("Watch")
    expect(panel.locator("#alerts-on")).to_have_text("any change")
    panel.get_by_label("Alert", exact=True).select_option(label="When it falls below")
    panel.get_by_label("Value for the alert").fill("29.50")
    chromium.press("Set alert")
    expect(panel.locator("#alerts-on")).to_have_text("falls below 29.5")
    assert Live.objects.values_list("threshold", "on_change").get() == (29.5, False)


def test_a_public_page_is_left_to_the_server(chromium, web):
    panel = chromium.start(web.put("/", order(1)))
    panel.get_by_text("Put on a board").click()
    chromium.press("A new board")
    expect(panel.locator("#outcome")).to_contain_text("the server keeps it fresh")
    assert Live.objects.get().due


BUILT = """<!doctype html><h1>Title</h1><x-card>Light</x-card><iframe src=/frame></iframe><canvas width=40 height=40></canvas><div id=made></div><script>
const add = (parent, tag, text = "") => parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className: tag }));
const shadow = document.querySelector("x-card").attachShadow({ mode: "open" });
shadow.innerHTML = "<p>Shadow <slot></slot></p><p id=private>Private</p>";
add(add(made, "p", "Outer"), "div", "Nested secret"), add(add(add(made, "table"), "tr"), "td", "Cell");
document.querySelector("canvas").getContext("2d").fillRect(0, 0, 30, 30);
document.head.appendChild(document.createElement("style")).sheet.insertRule("h1 { color: teal }");
</script>"""


def test_what_scripts_built_is_picked_and_saved_as_it_is_shown(ann, member, site):
    site("/frame", "<p>Framed</p><p id=left>Left out")
    member.start(site("/built", BUILT))
    member.press("Clear")
    member.click("h1")
    member.page.keyboard.press("+")
    for unwanted in ("#private", ".div", member.page.frame_locator("iframe").first.locator("#left")):
        member.click(unwanted)
    member.save()
    assert export_latest(ann).split() == ["Title", "Shadow", "Light", "Framed", "Outer", "Cell"]
    assert all(word in export_latest(ann, "look") for word in ("teal", "data:image/png"))


HOSTILE = """<!doctype html><link rel=stylesheet href=/hostile.css><div id=app></div><div id=bar style='color:red'>Cookies</div>
<script src=/hostile.js></script>"""
HOSTILE_SCRIPT = """window.events = [];
for (const name of ["pointerdown", "click", "keydown"]) addEventListener(name, (event) => (events.push(name), event.stopImmediatePropagation()), true);
const make = (tag, textContent, id = "") => Object.assign(document.createElement(tag), { textContent, id });
window.drawing = setInterval(() => app.replaceChildren(make("h1", "Scores"), make("p", "Home side leads", "score"), make("p", "Advertisement")), 50);"""


AWAIT_REDRAWS = """(count) => new Promise((resolve) => {
    new MutationObserver(() => --count || resolve()).observe(app, { childList: true });
})"""


def stop_background_script(chromium):
    """Stop it as the browser does when it is idle."""
    chromium.context.new_cdp_session(chromium.page).send("ServiceWorker.enable")
    targets = chromium.devtools.send("Target.getTargets")["targetInfos"]
    [worker] = [target for target in targets if target["type"] == "service_worker"]
    chromium.devtools.send("Target.closeTarget", {"targetId": worker["targetId"]})


def test_a_hostile_restless_page_is_picked_from_and_left_as_it_was(ann, member, site):
    site("/hostile.js", HOSTILE_SCRIPT, Content_Type="text/javascript")
    site(
        "/hostile.css",
        "html > :not(body), iframe, dialog { display: none !important } #bar { position: fixed; inset: 0 }",
        Content_Type="text/css",
    )
    policy = "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'"
    member.page.goto(site("/", HOSTILE, Content_Security_Policy=policy))
    member.page.locator("h1").wait_for()
    before = member.page.content()
    member.start()
    for command in ("Hide overlay", "Clear"):
        member.press(command)
    member.page.mouse.click(*member.page.evaluate("[30, score.offsetTop + 8]"))
    member.page.evaluate(AWAIT_REDRAWS, 12)
    member.page.evaluate("""() => { const host = document.querySelector("clipwell-picker"); window.peeked = [host.shadowRoot, frames.length];
        host.dispatchEvent(new KeyboardEvent("keydown", { key: "c" })); events.pop() }""")
    stop_background_script(member)
    member.save()
    assert export_latest(ann) == "Home side leads"
    member.page.keyboard.press("Escape")
    expect(member.page.locator("clipwell-picker")).to_have_count(0)
    assert member.page.content() == before
    assert member.page.evaluate("events") == []
    assert member.page.evaluate("peeked") == [None, 0]


def test_a_modal_dialog_can_be_picked_from_or_hidden(ann, member, site):
    member.start(
        site("/", f"<h1>Under</h1>{PROSE}<dialog id=wall><p>Agree</p></dialog><script>wall.showModal()</script>")
    )
    for command in ("Hide overlay", "Clear"):
        member.press(command)
    member.click("h1")
    member.save()
    assert export_latest(ann) == "Under"


def test_highlighted_text_is_the_first_selection(ann, member, site):
    member.page.goto(site("/", f"<p id=a>One</p><p>Two</p><p id=b>Three</p>{PROSE}"))
    member.page.evaluate("getSelection().setBaseAndExtent(a.firstChild, 1, b.firstChild, 2)")
    member.start()
    member.save()
    assert export_latest(ann).split() == ["One", "Two", "Three"]


def test_picking_a_list_that_unloads_its_rows_gives_a_warning(member, site):
    rows = "".join(f"<div>Row {number}</div>" for number in range(9))
    panel = member.start(site("/", f"<h1>Title</h1>{PROSE}<div id=list style='height: 9000px'>{rows}</div>"))
    member.press("Clear")
    member.click("h1")
    member.save()
    expect(panel.locator("#warnings")).to_be_hidden()
    member.click("#list div")
    member.page.keyboard.press("+")
    expect(panel.locator("#warnings")).to_contain_text("only part of it")


def test_rows_that_take_the_place_of_picked_ones_are_not_saved_for_them(ann, member, site):
    draw = "(from) => (list.innerHTML = [0, 1, 2].map((row) => `<p>Order ${from + row}`).join(''))"
    panel = member.start(site("/", f"<h1>Orders</h1><div id=list></div><script>({draw})(0)</script>"))
    member.press("Clear")
    for selector in ("h1", "#list p"):
        member.click(selector)
    member.save()
    member.page.evaluate(draw, 100)
    expect(panel.locator("#warnings")).to_contain_text("has left the page")
    member.save()
    assert export_latest(ann) == "Orders"


def start_and_pick_heading(chromium, web):
    panel = chromium.start(web.put("/", order(1)))
    chromium.press("Clear")
    chromium.click("h1")
    return panel


def test_a_late_suggestion_does_not_replace_what_was_picked(ann, chromium, web):
    release = threading.Event()
    recommend = selections.describe_recommendation
    with mock.patch.object(
        selections, "describe_recommendation", lambda *arguments: release.wait(20) and recommend(*arguments)
    ):
        panel = chromium.start(web.put("/", order(1)), "Asking")
        chromium.click("h1")
        release.set()
        expect(panel.locator("#basis")).to_contain_text("Suggested")
    chromium.save()
    assert export_latest(ann) == "Order 1"


def test_a_revoked_connection_loses_no_selection(ann, chromium, web):
    panel = start_and_pick_heading(chromium, web)
    ann.account.tokens.filter(name__startswith="Extension").delete()
    chromium.press("Save")
    expect(panel.locator("#problem")).to_contain_text("has revoked this connection")
    chromium.approve(panel.get_by_role("button", name="Connect"), ann.name, ann.password)
    chromium.save()
    assert export_latest(ann) == "Order 1"


def test_a_server_that_is_down_loses_no_selection(ann, chromium, web, closed_web):
    panel = start_and_pick_heading(chromium, web)
    chromium.options.evaluate("server => chrome.storage.local.set({ server })", closed_web.origin)
    chromium.press("Save")
    expect(panel.locator("#problem")).to_contain_text("cannot be reached")
    chromium.options.evaluate("chrome.storage.local.remove('server')")
    chromium.press("Try again")
    expect(panel.locator("#outcome")).to_contain_text("Saved")
    assert export_latest(ann) == "Order 1"


def test_it_asks_for_no_site_but_its_server(installed):
    manifest = installed.options.evaluate("chrome.runtime.getManifest()")
    assert manifest["host_permissions"] == ["http://127.0.0.1/*"]
    assert "content_scripts" not in manifest


def test_it_says_that_it_is_not_connected(installed, web):
    panel = installed.start(web.put("/", order(1)), "^$")
    expect(panel.locator("#problem")).to_contain_text("not connected")


def test_it_says_where_it_cannot_run(installed):
    installed.page.goto("chrome://version")
    installed.press_toolbar_button()
    list_popups = """async () => {
        const tabs = await chrome.tabs.query({});
        return Promise.all(tabs.map(({ id }) => chrome.action.getPopup({ tabId: id })));
    }"""
    until(lambda: "closed.html" in json.dumps(installed.options.evaluate(list_popups)))


TITLES = [title for title, *_ in JOBS]


def test_all_like_it_is_saved(ann, member, site):
    member.start(site("/", write_listing()))
    member.press("Clear")
    member.click("#job2 a")
    member.press("All like it")
    member.save()
    assert [line for line in export_latest(ann).splitlines() if line] == TITLES


def pick_columns(chromium, url, *selectors):
    """Make a column of each element, and return the cells of the first."""
    panel = chromium.start(url)
    chromium.press("Columns")
    expect(panel.locator("#hint")).to_contain_text("Click a value")
    for selector in selectors:
        chromium.click(selector)
    expect(panel.locator("#grid th")).to_have_count(len(selectors))
    return panel.locator("#grid tbody td:nth-child(2)")


def test_a_private_listing_becomes_a_csv_and_nothing_is_stored(member, site):
    titles = pick_columns(member, site("/", write_listing()), "#job1 a", "#job2 .salary")
    expect(titles).to_have_text(TITLES)
    assert find_violations(member.panel, iframes=True) == []
    member.press("Remove row 2")
    member.panel.locator("#columns-mode summary").click()
    with member.page.expect_download() as download:
        member.press("CSV")
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert [line.split(",")[0] for line in lines] == ["title", TITLES[0], *TITLES[2:]]
    assert not StoredPage.objects.exists()


def test_a_corrected_table_is_watched(ann, chromium, web):
    titles = pick_columns(chromium, web.put("/", write_listing()), "#job1 a", "#job1 .salary")
    chromium.await_stable_panel()
    titles.nth(2).click()
    expect(chromium.panel.locator("#target")).to_contain_text("Click the right “title”")
    chromium.click("#job3 .meta")
    with chromium.context.expect_page() as opened:
        chromium.press("Watch")
    opened.value.wait_for_url("**/clips/*/live")
    assert pages.selection_of(Live.objects.get().clip).values()[2]["title"].text == "Hive & Co · Leipzig"


def test_a_table_says_when_its_page_has_changed(member, site):
    titles = pick_columns(member, site("/", write_listing(JOBS[:3])), "#job1 a")
    member.page.evaluate("html => (document.body.innerHTML = html)", write_listing().partition("</style>")[2])
    expect(member.panel.locator("#page-changed")).to_be_visible()
    member.press("Update the table")
    expect(titles).to_have_text(TITLES)
    expect(member.panel.locator("#page-changed")).to_be_hidden()


def test_a_price_that_a_linked_stylesheet_strikes_out_is_in_no_cell(member, site):
    site("/look.css", ".before { text-decoration: line-through }", Content_Type="text/css")
    html = "<link rel=stylesheet href=/look.css><h1>Teapot</h1><p style='padding: 0 3em'><i class=before>€9</i> €7</p>"
    expect(pick_columns(member, site("/", html), "p")).to_have_text(["€7"])


def test_a_table_of_a_list_that_unloads_its_rows_gives_a_warning(member, site):
    pick_columns(member, site("/", write_listing().replace("<ul>", "<ul style='height: 9000px'>")), "#job1 a")
    expect(member.panel.locator("#partial-list")).to_be_visible()


def test_a_saved_table_has_its_private_pictures(ann, member, order_url):
    pick_columns(member, order_url, "h1", "img")
    member.press("Save")
    expect(member.panel.locator("#columns-saved")).to_be_visible(timeout=20_000)
    assert "data:image/png" in export_latest(ann, "html")


def test_each_mode_keeps_what_was_picked_in_it(ann, member, site):
    titles = pick_columns(member, site("/", write_listing()), "#job1 a")
    member.press("Clip")
    member.press("Clear")
    member.click("h1")
    member.save()
    assert export_latest(ann) == "Open jobs"
    member.press("Columns")
    expect(titles).to_have_text(TITLES)
