"""Live clips through the events of their sites, and through their owners' corrections."""

import gzip
import html
import io
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect
from support.markup import STORY, shop
from support.watching import Watched

from clipwell import Selection
from clipwell.server.clips.models import Version
from clipwell.server.live.models import Live

POSTS = "<title>News</title><h1>News</h1><ul>{}<li><a href=/b>Kiln repaired</a><li><a href=/a>Winter hours</a></ul>"
SLOTS = "<title>Tours</title><h1>Tours</h1><h2>Free slots</h2><ul id=slots>{}</ul><p>Book by telephone.</p>"


def live_page(person, clip, form=None):
    url, session = f"{person.origin}/clips/{clip.id}/live", person.session()
    return html.unescape((session.get(url) if form is None else session.post(url, form)).text)


def test_an_alias_keeps_leading_to_the_current_page(ann, web):
    def publish(day):
        web.put(
            "/today",
            status=302,
            Location=web.put(f"/day/{day}", f"<title>Day {day}</title><p class=dish>Dish {day}", ETag='"1"'),
        )

    publish(2)
    clip = Watched(ann, web, None, ".dish", "/today")
    clip.refresh()
    publish(3)
    assert (clip.refresh(), clip.text()) == (("found", True), "Dish 3")
    assert not any("If-None-Match" in headers for _, headers in web.requests)


def test_a_redirect_to_another_product_is_no_version_and_no_alert(ann, web):
    clip = Watched(ann, web, shop(), ".price", on_change=True, threshold=30)
    other = web.put("/jug", shop("9.00").replace("Kettle", "Jug"))
    assert clip.refresh("", status=301, Location=other) == ("gone", False)
    assert other in clip.state()["reason"]
    assert (clip.text(), clip.alerts()) == ("€38.00", [])


@pytest.mark.parametrize("fault", ["gzip", "206", "no length"])
def test_a_part_of_an_answer_is_unreachable(ann, web, fault):
    whole = SLOTS.format("".join(f"<li>Day {number}, at {number * 7919 % 24}" for number in range(400))).encode()
    clip = Watched(ann, web, whole, "#slots", on_change=True)
    if fault == "gzip":
        web.put("/", gzip.compress(whole)[:-300], Content_Encoding="gzip")
    elif fault == "206":
        web.put("/", whole[:3000], status=206)
    else:
        web.script(
            "/",
            lambda handler: handler.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + whole[:3000]),
        )
    assert (clip.refresh(), clip.alerts()) == (("unreachable", False), [])
    assert clip.refresh(gzip.compress(whole), Content_Encoding="gzip") == ("found", False)


@pytest.mark.chromium
def test_a_first_clip_of_a_wall_is_refused_or_warned_of(ann, web):
    url = web.put(
        "/", "<title>Before you continue</title><p>We use cookies.<form action=/consent><button>Accept</button></form>"
    )
    assert "consent page" in ann.call("POST", "/clips", {"url": url}, 422).text
    assert "consent page" in ann.call("POST", "/clips", {"url": url, "keep": ["p"]}).json()["warning"]
    assert "showed a consent page" in ann.session().post(f"{ann.origin}/new", {"url": url}).text


def test_a_redesign_is_learned_when_it_is_first_seen_and_outlasts_a_sell_out(ann, web):
    def page(box):
        return f"<title>Shop</title><h1>Kettle</h1>{box}{STORY}"

    def redesigned(price):
        return page(f"<div class=price-box><span class=label>Price:</span> <strong class=amount>{price}</strong></div>")

    clip = Watched(ann, web, page("<p class=price>£49.99</p>"), ".price", on_change=True)
    assert clip.refresh(redesigned("£49.99")) == ("found", False)
    clip.refresh(page("<p>Sold out</p>"))
    clip.refresh(redesigned("£41.00"))
    assert (clip.texts(), clip.causes()) == (["£49.99", "Sold out", "£41.00"], ["it has changed"] * 2)


def test_a_phrase_that_leaves_with_its_element_is_told_at_once(ann, web):
    clip = Watched(ann, web, shop(stock="Closed for repairs"), ".stock", phrase="closed")
    gone = shop().partition("<p class=stock>")[0]
    assert [clip.refresh(gone)[0] for _ in range(2)] == ["gone"] * 2
    clip.refresh(shop(stock="Closed for repairs"))
    assert clip.causes() == [
        "it is no longer on its page, and “closed” has vanished",
        "it is back on its page, and “closed” has appeared",
    ]


def test_an_emptied_list_is_a_version_that_every_screen_and_export_can_show(ann, web):
    clip = Watched(ann, web, SLOTS.format("<li>Monday<li>Friday"), "#slots", on_change=True)
    board = ann.call("POST", "/boards", {"name": "Tours"}).json()["id"]
    [tile] = ann.call("POST", f"/boards/{board}/tiles", {"clip": clip.id}).json()["tiles"]
    assert (clip.refresh(SLOTS.format("")), clip.refresh(), clip.text()) == (("found", True), ("found", False), "")
    session = ann.session()
    assert "The list is empty" in session.get(f"{ann.origin}/boards/{board}/tiles/{tile['id']}").text
    assert "The list is empty" in session.get(f"{ann.origin}/clips/{clip.id}").text
    for format_name in ("md", "html", "json", "epub", "look", "clip"):
        assert b"Monday" not in clip.call("GET", f"export?format={format_name}").content
    clip.refresh(SLOTS.format("<li>Sunday"))
    assert [body for _, body in clip.alerts()] == ["- Monday\n- Friday", "+ Sunday"]


def test_an_alert_about_a_cell_has_nothing_from_outside_it(ann, web):
    rates = "<title>Rates</title><table><tr><td>EUR<td>1.08<tr><td>CHF<td>{}<tr><td>GBP<td>1.27</table>"
    clip = Watched(ann, web, rates.format("1.13"), "tr:nth-child(2) td + td", on_change=True)
    clip.refresh(rates.format("1.15"))
    assert (clip.state()["follows"], clip.alerts()) == ("the row named CHF", [("it has changed", "- 1.13\n+ 1.15")])


def test_switching_to_the_item_follows_the_one_that_is_shown(ann, web):
    clip = Watched(ann, web, POSTS.format(""), "li:first-child a")
    clip.refresh(POSTS.format("<li><a href=/c>Spring fair</a>"))
    assert (clip.state()["follows"], clip.text()) == ("the first item", "Spring fair")
    assert clip.call("PATCH", "live", {"follow": "item"}).json()["follows"] == "the item named Spring fair"
    assert clip.refresh(POSTS.format("<li><a href=/d>Open day</a><li><a href=/c>Spring fair</a>")) == ("found", False)


def test_damping_is_shown_and_stopping_tells_the_final_state(ann, web):
    clip = Watched(ann, web, shop(), ".stock", interval=60, phrase="Sold out")
    for stock in ["Sold out", "In stock"] * 6:
        clip.refresh(shop(stock=stock))
    assert (len(clip.alerts()), clip.state()["is_damped"]) == (7, True)
    assert "keeps alternating" in clip.alerts()[-1][1]
    assert "Alerts are being held back" in live_page(ann, clip)
    clip.call("PATCH", "live", {"interval": None})
    assert clip.causes()[7:] == ["this is how it was last seen, and “Sold out” has vanished"]


class TestStylesheets:
    PAGE = (
        "<link rel=stylesheet href=/{}.css><title>Shop</title><p class=price><b class=a>£{}</b> <b class=b>£{}</b></p>"
        + STORY
    )

    @pytest.fixture
    def clip(self, ann, web):
        web.put("/one.css", ".a { display: none }", Content_Type="text/css")
        return Watched(ann, web, self.PAGE.format("one", 50, 40), ".price", on_change=True)

    def test_they_are_loaded_again_when_the_clip_changes(self, clip, web):
        web.put("/one.css", ".b { display: none }", Content_Type="text/css")
        clip.refresh(self.PAGE.format("one", 39, 55))
        assert clip.texts() == ["£40", "£39"]

    def test_and_once_a_day_when_it_does_not(self, clip, web):
        web.put("/one.css", ".b { display: none }", Content_Type="text/css")
        assert clip.refresh() == ("found", False)
        Live.objects.update(stylesheets_loaded=timezone.now() - timedelta(days=1))
        assert (clip.refresh(), clip.text()) == (("found", True), "£50")

    def test_one_that_fails_is_waited_for(self, clip, web):
        assert clip.refresh(self.PAGE.format("two", 50, 40)) == ("unreachable", False)
        web.put("/two.css", ".a { display: none }", Content_Type="text/css")
        assert (clip.refresh(), clip.alerts()) == (("found", False), [])


class TestCorrections:
    def test_saving_the_same_selection_swallows_no_alert(self, ann, web):
        clip = Watched(ann, web, shop(), ".price", threshold=35)
        web.put("/", shop("30.00"))
        ann.call("PATCH", f"/clips/{clip.id}", {"keep": [".price"]})
        clip.refresh()
        assert clip.causes() == ["it has fallen below 35"]

    def test_an_old_link_to_repair_opens_the_page_as_it_is_now(self, ann, web):
        clip = Watched(ann, web, shop(), ".price")
        clip.refresh(f"<title>Shop</title><h1>Kettle</h1>{STORY}")
        link = re.search(r'href="([^"]+)">Repair', live_page(ann, clip))[1]
        clip.refresh(f"<title>Shop</title><h1>Kettle</h1>{STORY}<p>Ask us</p>")
        assert clip.state()["latest_page"] in ann.session().get(ann.origin + link).url

    def test_a_new_selection_shows_the_present_value_and_raises_no_alert(self, ann, web):
        clip = Watched(ann, web, shop(), ".price", on_change=True)
        clip.refresh(shop("29.00", "Two left"))
        clip.refresh(shop("29.00", "One left"))
        ann.call("PATCH", f"/clips/{clip.id}", {"keep": [".stock"]})
        assert (clip.text(), len(clip.alerts())) == ("One left", 1)

    def test_a_new_selection_leaves_the_warning_until_a_check_succeeds(self, ann, web):
        clip = Watched(ann, web, shop(), ".price")
        clip.refresh(shop("29.00"))
        clip.refresh("", status=503)
        ann.call("PATCH", f"/clips/{clip.id}", {"keep": ["p:has(.price)"]})
        assert (clip.state()["status"], clip.text()) == ("unreachable", "Price: €29.00")

    def test_a_new_address_is_checked_and_every_link_follows(self, ann, web, monkeypatch):
        monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},localhost:{web.port}")
        clip = Watched(ann, web, shop(), ".price")
        board = ann.call("POST", "/boards", {"name": "Shop"}).json()["id"]
        ann.call("POST", f"/boards/{board}/tiles", {"clip": clip.id})
        clip.refresh("", status=404)
        url = web.put("/moved", shop().replace("Kettle", "Tea kettle")).replace("127.0.0.1", "localhost")
        assert clip.call("PATCH", "live", {"url": url}).json()["status"] == "found"
        [tile] = ann.call("GET", f"/boards/{board}").json()["tiles"]
        for shown in (tile, ann.call("GET", f"/clips/{clip.id}").json()):
            assert (shown["url"], shown["site"]) == (url, "localhost")
        assert url in clip.call("GET", "export?format=md").text
        assert (clip.refresh(), clip.texts()) == (("found", False), ["€38.00"])


class TestTheScreen:
    def test_keeping_a_clip_live_turns_an_alert_on(self, ann, web):
        clip = Watched(ann, web, shop(), ".price")
        live_page(ann, clip, {"start": ""})
        clip.refresh(shop("1.00"))
        assert clip.causes() == ["it has changed"]

    @pytest.mark.parametrize(
        ("language", "typed", "number", "shown"),
        [
            ("en", "1,250,000", 1_250_000, "1,250,000"),
            ("en", "0.00005", 0.00005, "0.00005"),
            ("de", "1.299", 1299, "1.299"),
            ("de", "12,999.99", 12_999.99, "12.999,99"),
        ],
    )
    def test_a_threshold_is_read_and_shown_as_the_page_writes_numbers(self, ann, web, language, typed, number, shown):
        clip = Watched(ann, web, f"<html lang={language}>{shop()}", ".price")
        assert f'name="threshold" value="{shown}"' in live_page(ann, clip, {"threshold": typed})
        assert clip.state()["threshold"] == number

    def test_a_refused_form_keeps_what_was_typed(self, ann, web):
        page = live_page(ann, Watched(ann, web, shop(), ".price"), {"threshold": "cheap", "phrase": "Sale"})
        assert "Enter one number" in page
        assert 'value="Sale"' in page

    def test_a_double_click_on_check_now_says_that_it_has_changed(self, ann, web):
        clip = Watched(ann, web, shop(), ".price", on_change=True)
        button = {"refresh": clip.state()["version"]}
        web.put("/", shop("1.00"))
        with ThreadPoolExecutor() as pool:
            pages = list(pool.map(lambda _: live_page(ann, clip, button), range(3)))
        assert all("It has changed." in page for page in pages)
        assert len(clip.alerts()) == 1

    def test_a_line_is_ignored_from_the_history(self, ann, web, tab_of):
        clip = Watched(ann, web, shop(stock="12 people are looking"), "body", on_change=True)
        clip.refresh(shop(stock="15 people are looking"))
        tab = tab_of(ann)
        tab.page.goto(f"{ann.origin}/clips/{clip.id}/live")
        tab.press("Ignore this line")
        expect(tab.page.get_by_label("Ignore lines")).to_have_value("* people are looking")
        assert clip.refresh(shop(stock="9 people are looking")) == ("found", False)
        assert clip.refresh(shop("1.00", "3 people are looking")) == ("found", True)


def test_what_is_derived_can_be_lost_without_a_change_or_an_alert(ann, web):
    clip = Watched(ann, web, shop("1 299"), ".price", on_change=True, threshold=2000)
    Version.objects.update(snapshot={"format": 0}, number=1_299_000)
    Live.objects.update(fingerprint={"format": 0}, follows="")
    assert (clip.refresh(), clip.alerts(), Version.objects.get().number) == (("found", False), [], 1299)


def test_a_version_that_an_earlier_release_cut_more_widely_is_no_change(ann, web):
    clip = Watched(ann, web, shop(), ".price", on_change=True)
    clip.refresh(shop("38.00").replace("€38.00", "<s>€38.00</s> <i>€30.00</i>"))
    original, latest = Version.objects.order_by("id")
    Version.objects.filter(pk=latest.pk).update(keep=original.keep, text="€38.00 €30.00", snapshot=None)
    Live.objects.update(fingerprint=None)
    assert (clip.refresh(), clip.text(), len(clip.alerts())) == (("found", False), "€30.00", 1)


def test_an_archive_keeps_the_addresses_the_rules_and_what_was_learned(ann, bob, web):
    web.put("/go", status=302, Location=web.put("/", shop()))
    settings = {"follow": "item", "threshold": 30, "threshold_direction": "below", "drop_percent": 5, "ignore": ["Tip"]}
    clip = Watched(ann, web, None, ".price", "/go", **settings)
    web.put("/", shop().replace("<b class=price>", "<b class=cost>"))
    clip.refresh()
    bob.call("POST", "/archive", files={"files": ann.call("GET", "/archive").content})
    [copy] = bob.call("GET", "/clips").json()["items"]
    assert (
        bob.call("GET", f"/clips/{copy['id']}/live").json().items() >= (settings | {"url": f"{web.origin}/go"}).items()
    )
    assert Live.objects.get(pk=copy["id"]).reference_page is not None
    saved = Selection.read(io.BytesIO(bob.call("GET", f"/clips/{copy['id']}/export?format=clip").content))
    assert saved.page.requested_url == f"{web.origin}/go"
