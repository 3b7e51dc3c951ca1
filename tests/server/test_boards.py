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
    offer = (
        f"<div class=buy><strong class='price now'>€{price}</strong> <i>In stock</i></div>"
        if new
        else f"<p><b class=price>€{price}</b> In stock"
    )
    return f"<title>Shop</title><style>.price{{color:teal}}</style>{'<nav>New look</nav>' * new}<main><h1>Kettle</h1>{offer * bool(price)}{FILLER}</main>"


def rates(values, *, new=False):
    rows = "".join(
        f"<tr><td>{name}{'<td>flat' * new}<td>{value}<td>{value + 1}"
        for name, value in zip(("Euro", "Yen", "Rupee"), values, strict=True)
    )
    return f"<title>Rates</title><h1>Rates</h1>{'<div class=wrap>' * new}<table><tr><th>Currency{'<th>Trend' * new}<th>Buy<th>Sell{rows}</table>{FILLER}"


def ferry(delay, *, new=False):
    box = f"<{'section class=status' if new else 'div class=today'}><h2>The ferry today</h2><p>It is {delay} minutes late.</p></{'section' if new else 'div'}>"
    return f"<title>Ferry</title><h1>Harbour news</h1>{box + FILLER if new else FILLER + box}"


def test_three_fragments_follow_their_sites_and_say_when_they_cannot(ann, tab_of, web):
    pages = {
        "shop": (shop(38), ".price"),
        "rates": (rates([10, 20, 30]), "td:nth-child(2)"),
        "ferry": (ferry(5), ".today"),
    }
    ids = [
        ann.call("POST", "/clips", {"url": web.put(f"/{name}", html), "keep": [keep]}).json()["id"]
        for name, (html, keep) in pages.items()
    ]
    tab = tab_of(ann)
    page = tab.page
    page.get_by_role("link", name="Boards").click()
    page.get_by_label("A new board").fill("Morning")
    tab.press("Make it")
    tab.press("Add clips")
    page.locator("#drawer li", has_text="Shop").drag_to(
        page.locator(".grid-stack"), target_position={"x": 400, "y": 130}
    )
    tiles = {name: page.get_by_role("region", name=name) for name in ("Shop", "Rates", "Ferry")}
    expect(tiles["Shop"]).to_have_attribute("gs-y", "2")
    for name in ("Rates", "Ferry"):
        tab.press(f"Add {name}")
        expect(tiles[name]).to_be_visible()
    tiles["Shop"].get_by_role("heading").focus()
    with page.expect_response(lambda response: "layout" in response.url and '"h":4' in response.request.post_data):
        tab.keys("ArrowDown Shift+ArrowUp")
    board = page.url
    page.reload()
    assert [tiles["Shop"].get_attribute(name) for name in ("gs-y", "gs-h")] == ["3", "4"]

    def shows(name, text):
        expect(tiles[name].frame_locator("iframe").locator("body")).to_have_text(
            text, use_inner_text=True, timeout=10_000
        )

    def publish(**htmls):
        for name, html in htmls.items():
            web.put(f"/{name}", html)
        return [ann.call("POST", f"/clips/{each}/refresh").json()["status"] for each in ids]

    assert (
        publish(shop=shop(29, new=True), rates=rates([11, 21, 31], new=True), ferry=ferry(15, new=True))
        == ["found"] * 3
    )
    shows("Shop", "€29"), shows("Rates", "Buy 11 21 31"), shows("Ferry", "The ferry today It is 15 minutes late.")
    expect(page.get_by_text("changed", exact=True).locator("visible=true")).to_have_count(3)
    assert (
        tiles["Shop"].frame_locator("iframe").locator("strong").evaluate("each => getComputedStyle(each).color")
        == "rgb(0, 128, 128)"
    )

    statuses = publish(shop=shop(None, new=True), ferry="<title>Log in</title><form><input type=password></form>")
    assert statuses[0] in ("gone", "unsure")
    assert statuses[1:] == ["found", "blocked"]
    expect(tiles["Ferry"]).to_contain_text("Out of date: ", timeout=10_000)
    expect(tiles["Ferry"]).to_contain_text("login page", timeout=10_000)
    expect(tiles["Shop"].get_by_text("Out of date")).to_be_visible()
    shows("Shop", "€29"), shows("Ferry", "The ferry today It is 15 minutes late.")

    tiles["Shop"].get_by_role("link", name="Repair").click()
    page.get_by_role("link", name="Repair").click()
    page.wait_for_selector("#stage[aria-busy=false]")
    tab.keys("c")
    tab.click("h1")
    tab.save()
    assert publish(shop=shop(None, new=True).replace("Kettle", "Big kettle"), ferry=ferry(0, new=True)) == ["found"] * 3
    page.goto(board)
    shows("Shop", "Big kettle"), shows("Ferry", "The ferry today It is 0 minutes late.")
    expect(page.get_by_text("Out of date").locator("visible=true")).to_have_count(0)
    page.set_viewport_size({"width": 375, "height": 700})
    page.reload()
    assert all(tile.bounding_box()["width"] > 300 for tile in tiles.values())
    assert Tile.objects.get(clip=ids[0]).w == 4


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


def test_viewers_get_only_the_selections_and_then_nothing(ann, bob, board, tab_of):
    group = people.save_group(Group(), "Home", ["ann", "bob"]).pk
    state = ann.call("PUT", f"{board}/sharing", {"group": group, "link": True}).json()
    urls = [
        base + rest
        for base in (state["link"], ann.origin + board)
        for rest in ["", "?state", *(f"/tiles/{each['id']}" for each in state["tiles"])]
    ]
    session = bob.session()
    for url in [*urls, f"{ann.origin}/api/v1{board}"]:
        response = requests.get(url) if "shared" in url else session.get(url)
        assert response.ok
        assert "SECRET" not in response.text
        assert ("Out for delivery" in response.text) == ('/help"' in response.text) == ("tiles" in url)
    assert '/SECRET/next"' in ann.session().get(urls[-1]).text
    bob.call("PUT", f"{board}/layout", {"revision": state["revision"], "tiles": []}, 403)
    tab = tab_of(bob)
    tab.page.goto(state["link"])
    expect(tab.page.locator("iframe")).to_have_count(2)
    ann.call("PUT", f"{board}/sharing", {})
    assert {session.get(url).status_code for url in urls} == {404}
    expect(tab.page.locator("iframe")).to_have_count(0, timeout=10_000)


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


def test_two_editors_do_not_overwrite_each_other(ann, bob, board):
    group = people.save_group(Group(), "Home", ["ann", "bob"])
    state = ann.call("PUT", f"{board}/sharing", {"group": group.pk, "group_edits": True}).json()
    tile = state["tiles"][0]["id"]
    for person, y, status in ((bob, 7, 200), (ann, 9, 409)):
        person.call(
            "PUT",
            f"{board}/layout",
            {"revision": state["revision"], "tiles": [{"id": tile, "x": 0, "y": y, "w": 2, "h": 2}]},
            status,
        )
    assert Tile.objects.get(pk=tile).y == 7
    bob.call("PATCH", f"{board}/tiles/{tile}", {"shows_url": True}, 403)
    assert len(bob.call("POST", f"{board}/tiles", {"clip": bob.clip("<p>Bob's")["id"]}).json()["tiles"]) == 3
    group.members.remove(bob.account)
    assert len(ann.call("GET", board).json()["tiles"]) == 2


def test_the_mouse_moves_and_resizes_a_tile_across_the_frames_of_others(ann, board, tab_of):
    page = tab_of(ann).page
    page.add_init_script("delete Element.prototype.moveBefore")  # as in Safari
    page.goto(ann.origin + board)
    first = page.get_by_role("region").filter(has=page.locator("iframe[src]"))
    expect(page.locator("iframe")).to_have_count(2)
    tile, column = Tile.objects.order_by("id").first(), first.bounding_box()["width"] / 4

    def drag(handle, columns, rows):
        handle.hover()
        box = handle.bounding_box()
        page.mouse.down()
        x, y = box["x"] + box["width"] / 2 + columns * column, box["y"] + box["height"] / 2 + rows * 56
        page.mouse.move(x, y, steps=60)
        with page.expect_response("**/layout"):
            page.mouse.up()
        tile.refresh_from_db()
        return tile.x, tile.y, tile.w, tile.h

    assert drag(first.get_by_role("heading"), 5, 9) == (5, 9, 4, 5)
    first.hover()
    assert drag(first.locator(".ui-resizable-se"), 2, -2) == (5, 9, 6, 3)
    expect(page.frame_locator("iframe.clean").locator("body")).to_contain_text("Out for delivery")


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
