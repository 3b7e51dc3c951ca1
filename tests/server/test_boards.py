import re

import pytest
import requests
from playwright.sync_api import expect
from support.files import pdf_pages

from clipwell.server.accounts import people
from clipwell.server.accounts.models import Group
from clipwell.server.boards.models import Tile

FILLER = "<p>We have been by the harbour for a great many years, and have no plans at all to leave it.</p>" * 3


def shop(price, *, new=False):
    """Return a product page. `new` gives its redesign, and a price of None leaves the offer out."""
    if price is None:
        offer = ""
    elif new:
        offer = f"<div class=buy><strong class='price now'>€{price}</strong> <i>In stock</i></div>"
    else:
        offer = f"<p><b class=price>€{price}</b> In stock"
    menu = "<nav>New look</nav>" if new else ""
    return f"<title>Shop</title><style>.price{{color:teal}}</style>{menu}<main><h1>Kettle</h1>{offer}{FILLER}</main>"


def rates(values, *, new=False):
    wrapper = "<div class=wrap>" if new else ""
    trend_header = "<th>Trend" if new else ""
    trend = "<td>flat" if new else ""
    currencies = zip(("Euro", "Yen", "Rupee"), values, strict=True)
    rows = "".join(f"<tr><td>{name}{trend}<td>{value}<td>{value + 1}" for name, value in currencies)
    return f"<title>Rates</title><h1>Rates</h1>{wrapper}<table><tr><th>Currency{trend_header}<th>Buy<th>Sell{rows}</table>{FILLER}"


def ferry(delay, *, new=False):
    news = f"<h2>The ferry today</h2><p>It is {delay} minutes late.</p>"
    body = f"<section class=status>{news}</section>{FILLER}" if new else f"{FILLER}<div class=today>{news}</div>"
    return f"<title>Ferry</title><h1>Harbour news</h1>{body}"


class Sites:
    """Three sites, and a clip of each."""

    def __init__(self, person, web):
        self.person = person
        self.web = web
        self.clip_ids = {
            "Shop": self._clip("shop", shop(38), ".price"),
            "Rates": self._clip("rates", rates([10, 20, 30]), "td:nth-child(2)"),
            "Ferry": self._clip("ferry", ferry(5), ".today"),
        }

    def _clip(self, name, html, keep):
        url = self.web.put(f"/{name}", html)
        return self.person.call("POST", "/clips", {"url": url, "keep": [keep]}).json()["id"]

    def publish(self, **pages):
        """Serve these pages, refresh all three clips, and return their statuses."""
        for name, html in pages.items():
            self.web.put(f"/{name}", html)
        return [self.person.call("POST", f"/clips/{clip}/refresh").json()["status"] for clip in self.clip_ids.values()]

    def redesign(self):
        return self.publish(shop=shop(29, new=True), rates=rates([11, 21, 31], new=True), ferry=ferry(15, new=True))

    def remove_price_and_lock_ferry(self):
        return self.publish(shop=shop(None, new=True), ferry="<title>Log in</title><form><input type=password></form>")


@pytest.fixture
def sites(ann, web):
    return Sites(ann, web)


@pytest.fixture
def board_tab(ann, tab_of, sites):
    """Ann's tab, on a board with a tile of each of the three sites."""
    path = f"/boards/{ann.call('POST', '/boards', {'name': 'Morning'}).json()['id']}"
    for clip_id in sites.clip_ids.values():
        ann.call("POST", f"{path}/tiles", {"clip": clip_id})
    tab = tab_of(ann)
    tab.page.goto(ann.origin + path)
    expect(tab.page.locator("iframe")).to_have_count(3)
    return tab


def find_tile(tab, name):
    return tab.page.get_by_role("region", name=name)


def expect_tile_text(tab, name, text):
    body = find_tile(tab, name).frame_locator("iframe").locator("body")
    expect(body).to_have_text(text, use_inner_text=True, timeout=10_000)


def test_a_board_is_laid_out_by_mouse_and_keyboard_and_keeps_its_layout(ann, tab_of, sites):
    tab = tab_of(ann)
    page = tab.page
    page.get_by_role("link", name="Boards").click()
    page.get_by_label("New board name").fill("Morning")
    tab.press("Create board")
    tab.press("Add clips")
    shop_entry = page.locator("#drawer li", has_text="Shop")
    shop_entry.drag_to(page.locator(".grid-stack"), target_position={"x": 400, "y": 130})
    shop_tile = find_tile(tab, "Shop")
    expect(shop_tile).to_have_attribute("gs-y", "2")
    for name in ("Rates", "Ferry"):
        tab.press(f"Add {name}")
        expect(find_tile(tab, name)).to_be_visible()
    shop_tile.get_by_role("heading").focus()
    with page.expect_response(lambda response: "layout" in response.url and '"h":4' in response.request.post_data):
        tab.keys("ArrowDown Shift+ArrowUp")
    page.reload()
    assert shop_tile.get_attribute("gs-y") == "3"
    assert shop_tile.get_attribute("gs-h") == "4"


def test_a_tile_claims_no_change_before_there_is_one(board_tab, sites):
    times = find_tile(board_tab, "Shop").locator(".times")
    expect(times).to_contain_text("picked just now")
    sites.redesign()
    expect(times).to_contain_text("changed just now", timeout=10_000)


def test_tiles_follow_their_sites_through_a_redesign(board_tab, sites):
    assert sites.redesign() == ["found"] * 3
    expect_tile_text(board_tab, "Shop", "€29")
    expect_tile_text(board_tab, "Rates", "Buy 11 21 31")
    expect_tile_text(board_tab, "Ferry", "The ferry today It is 15 minutes late.")
    expect(board_tab.page.get_by_text("changed", exact=True).locator("visible=true")).to_have_count(3)
    price = find_tile(board_tab, "Shop").frame_locator("iframe").locator("strong")
    assert price.evaluate("price => getComputedStyle(price).color") == "rgb(0, 128, 128)"


def test_a_tile_that_cannot_be_refreshed_says_why_and_keeps_its_content(board_tab, sites):
    sites.redesign()
    shop_status, *other_statuses = sites.remove_price_and_lock_ferry()
    assert shop_status in ("gone", "unsure")
    assert other_statuses == ["found", "blocked"]
    expect(find_tile(board_tab, "Ferry")).to_contain_text("Out of date: ", timeout=10_000)
    expect(find_tile(board_tab, "Ferry")).to_contain_text("login page", timeout=10_000)
    expect(find_tile(board_tab, "Shop").get_by_text("Out of date")).to_be_visible()
    expect_tile_text(board_tab, "Shop", "€29")
    expect_tile_text(board_tab, "Ferry", "The ferry today It is 15 minutes late.")


def test_tiles_recover_after_a_repair_or_once_their_site_is_back(board_tab, sites):
    page = board_tab.page
    board_url = page.url
    sites.redesign()
    sites.remove_price_and_lock_ferry()
    page.reload()
    find_tile(board_tab, "Shop").get_by_role("link", name="Repair").click()
    page.get_by_role("link", name="Repair").click()
    page.wait_for_selector("#stage[aria-busy=false]")
    board_tab.keys("c")
    board_tab.click("h1")
    board_tab.save()

    renamed_shop = shop(None, new=True).replace("Kettle", "Big kettle")
    assert sites.publish(shop=renamed_shop, ferry=ferry(0, new=True)) == ["found"] * 3
    page.goto(board_url)
    expect_tile_text(board_tab, "Shop", "Big kettle")
    expect_tile_text(board_tab, "Ferry", "The ferry today It is 0 minutes late.")
    expect(page.get_by_text("Out of date").locator("visible=true")).to_have_count(0)


def test_a_phone_shows_tiles_at_full_width_and_leaves_the_layout_alone(board_tab, sites):
    board_tab.page.set_viewport_size({"width": 375, "height": 700})
    board_tab.page.reload()
    assert all(find_tile(board_tab, name).bounding_box()["width"] > 300 for name in sites.clip_ids)
    assert Tile.objects.get(clip=sites.clip_ids["Shop"]).w == 4


PRIVATE = """<title>Parcel</title><style>body { background: red !important }</style><div class=SECRET>SECRET<!--SECRET-->
<p id=a>Out for delivery <a href=#SECRET>top</a><a href=next></a><img src=a.png><a href=/help></a> <span id=clock></span></p></div>
<script>clock.textContent = "ticking"; // SECRET
try { parent.document.title = "owned" } catch {} try { clock.title = document.cookie } catch {}
fetch("ORIGIN/api/v1/tokens", {credentials: "include"}).then(() => (clock.textContent = "owned"), () => {})</script>"""


@pytest.fixture
def board(ann, bob, web):
    url = web.put("/SECRET/parcel?key=SECRET", PRIVATE.replace("ORIGIN", ann.origin))
    clip = ann.call("POST", "/clips", {"url": url, "keep": ["#a"], "notes": "SECRET"}).json()["id"]
    path = f"/boards/{ann.call('POST', '/boards', {'name': 'Ours'}).json()['id']}"
    for changes in ({"scripts": True}, {"look": "clean"}):
        tile = max(each["id"] for each in ann.call("POST", f"{path}/tiles", {"clip": clip}).json()["tiles"])
        ann.call("PATCH", f"{path}/tiles/{tile}", changes)
    web.put("/SECRET/parcel?key=SECRET", "", status=500)
    ann.call("POST", f"/clips/{clip}/refresh")
    return path


@pytest.fixture
def group(ann, bob):
    return people.save_group(Group(), "Home", ["ann", "bob"])


@pytest.fixture
def shared(ann, board, group):
    """The board's state, once its group and anybody with its link may view it."""
    return ann.call("PUT", f"{board}/sharing", {"group": group.pk, "link": True}).json()


@pytest.fixture
def viewer_urls(ann, board, shared):
    """All that a viewer's browser asks for, by the link and as a member. The last is a tile's."""
    suffixes = ["", "?state", *(f"/tiles/{tile['id']}" for tile in shared["tiles"])]
    return [base + suffix for base in (shared["link"], ann.origin + board) for suffix in suffixes]


def test_viewers_get_only_the_selections(ann, bob, board, viewer_urls):
    session = bob.session()
    for url in [*viewer_urls, f"{ann.origin}/api/v1{board}"]:
        response = requests.get(url) if "shared" in url else session.get(url)
        is_tile = "tiles" in url
        assert response.ok
        assert "SECRET" not in response.text
        assert ("Out for delivery" in response.text) == is_tile
        assert ('/help"' in response.text) == is_tile


def test_the_owner_still_gets_links_that_reveal_the_pages_address(ann, viewer_urls):
    assert '/SECRET/next"' in ann.session().get(viewer_urls[-1]).text


def test_a_viewer_cannot_change_the_layout(bob, board, shared):
    bob.call("PUT", f"{board}/layout", {"revision": shared["revision"], "tiles": []}, 403)


def test_viewers_get_nothing_once_sharing_ends(ann, bob, board, viewer_urls):
    session = bob.session()
    assert all(session.get(url).ok for url in viewer_urls)
    ann.call("PUT", f"{board}/sharing", {})
    assert {session.get(url).status_code for url in viewer_urls} == {404}


def test_an_open_board_empties_once_sharing_ends(ann, bob, board, shared, tab_of):
    page = tab_of(bob).page
    page.goto(shared["link"])
    expect(page.locator("iframe")).to_have_count(2)
    ann.call("PUT", f"{board}/sharing", {})
    expect(page.locator("iframe")).to_have_count(0, timeout=10_000)


def test_a_tiles_own_scripts_run_and_reach_nothing_of_ours(ann, board, tab_of):
    page = tab_of(ann).page
    page.goto(ann.origin + board, wait_until="networkidle")
    scripted, clean = (page.frame_locator(f"iframe >> nth={number}").locator("body") for number in (0, 1))
    expect(scripted).to_have_text("Out for delivery top ticking", use_inner_text=True)
    expect(clean).to_have_text(re.compile("^Out for delivery top(?!.*ticking)"), use_inner_text=True)
    assert scripted.locator("#clock").get_attribute("title") is None
    assert page.title().startswith("Ours")
    assert all(
        "255, 0, 0" not in each.evaluate("body => getComputedStyle(body).backgroundColor")
        for each in (clean, page.locator("body"))
    )


@pytest.fixture
def editable(ann, board, group):
    """The board's state, once its group may edit it."""
    return ann.call("PUT", f"{board}/sharing", {"group": group.pk, "group_edits": True}).json()


def test_two_editors_do_not_overwrite_each_other(ann, bob, board, editable):
    tile_id = editable["tiles"][0]["id"]

    def layout(y):
        return {"revision": editable["revision"], "tiles": [{"id": tile_id, "x": 0, "y": y, "w": 2, "h": 2}]}

    bob.call("PUT", f"{board}/layout", layout(y=7), 200)
    ann.call("PUT", f"{board}/layout", layout(y=9), 409)
    assert Tile.objects.get(pk=tile_id).y == 7


def test_an_editor_cannot_reveal_the_address_of_anothers_clip(bob, board, editable):
    tile_id = editable["tiles"][0]["id"]
    bob.call("PATCH", f"{board}/tiles/{tile_id}", {"shows_url": True}, 403)


def test_an_editors_tile_leaves_the_board_when_they_leave_the_group(ann, bob, board, group, editable):
    clip = bob.clip("<p>Bob's")
    assert len(bob.call("POST", f"{board}/tiles", {"clip": clip["id"]}).json()["tiles"]) == 3
    group.members.remove(bob.account)
    assert len(ann.call("GET", board).json()["tiles"]) == 2


def test_the_mouse_moves_and_resizes_a_tile_across_the_frames_of_others(ann, board, tab_of):
    page = tab_of(ann).page
    page.add_init_script("delete Element.prototype.moveBefore")  # as in Safari
    page.goto(ann.origin + board)
    first = page.get_by_role("region").filter(has=page.locator("iframe[src]"))
    expect(page.locator("iframe")).to_have_count(2)
    tile = Tile.objects.order_by("id").first()
    column_width = first.bounding_box()["width"] / 4

    def drag(handle, columns, rows):
        handle.hover()
        box = handle.bounding_box()
        page.mouse.down()
        x = box["x"] + box["width"] / 2 + columns * column_width
        y = box["y"] + box["height"] / 2 + rows * 56
        page.mouse.move(x, y, steps=60)
        with page.expect_response("**/layout"):
            page.mouse.up()
        tile.refresh_from_db()
        return tile.x, tile.y, tile.w, tile.h

    assert drag(first.get_by_role("heading"), 5, 9) == (5, 9, 4, 5)
    # The handle shows when the pointer enters the tile, once that has come to rest.
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    page.mouse.move(0, 0)
    first.hover()
    assert drag(first.locator(".ui-resizable-se"), 2, -2) == (5, 9, 6, 3)
    expect(page.frame_locator("iframe.clean").locator("body")).to_contain_text("Out for delivery")


@pytest.mark.poppler
def test_a_printed_board_has_all_of_each_tile(ann, tab_of):
    rows = "".join(f"<tr><td>Row{number}" for number in range(25))
    path = f"/boards/{ann.call('POST', '/boards', {'name': 'Long'}).json()['id']}"
    for html in (f"<table>{rows}</table>", "<p>Below"):
        ann.call("POST", f"{path}/tiles", {"clip": ann.clip(html)["id"], "x": 0})
    page = tab_of(ann).page
    page.goto(ann.origin + path)
    expect(page.locator("iframe")).to_have_count(2)
    assert len(re.findall(r"Row\d+|Below", "".join(pdf_pages(page.pdf())))) == 26


def test_an_archive_carries_versions_schedules_and_boards(ann, bob, web):
    clip = ann.call("POST", "/clips", {"url": web.put("/shop", shop(38)), "keep": [".price"]}).json()["id"]
    board = ann.call("POST", "/boards", {"name": "Ours"}).json()["id"]
    ann.call("POST", f"/boards/{board}/tiles", {"clip": clip, "x": 3, "h": 2})
    ann.call("PATCH", f"/clips/{clip}/live", {"interval": 900, "threshold": 30})
    for price in (35, 33):
        web.put("/shop", shop(price))
        ann.call("POST", f"/clips/{clip}/refresh")
    for _ in range(2):
        assert not bob.call("POST", "/archive", files={"files": ann.call("GET", "/archive").content}).json()["failed"]
    [board] = bob.call("GET", "/boards").json()
    [tile] = bob.call("GET", f"/boards/{board['id']}").json()["tiles"]
    assert (tile["x"], tile["h"], bob.titles(q="33")) == (3, 2, ["Shop"])
    web.put("/shop", shop(29))
    assert bob.call("POST", f"/clips/{tile['clip']}/refresh").json()["interval"] == 900
    assert [each["number"] for each in bob.call("GET", f"/clips/{tile['clip']}/versions").json()] == [29, 33, 35, 38]
    assert "fallen below 30" in bob.call("GET", "/alerts").text
