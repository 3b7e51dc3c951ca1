"""Watches whose page needs a consent dialog declined, or steps done."""

import threading
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect
from support.accessibility import find_problems
from support.files import unzipped
from support.gated_sites import ABOUT, RegionShop, cookies_of, send

from clipwell.fetch import playback
from clipwell.server.live import schedule
from clipwell.server.live.models import Live

pytestmark = pytest.mark.chromium


@pytest.fixture
def shop(web):
    return RegionShop(web)


def record(person, url, *steps):
    """Do steps through the API, and return the last page."""
    page = person.call("POST", "/pages", {"url": url, "render": True}).json()
    for action, target, *value in steps:
        step = {"action": action, "target": target, "value": "".join(value)}
        page = person.call("POST", f"/pages/{page['id']}/steps", step).json()
    return page


def watch(person, page, keep):
    clip = person.call("POST", "/clips", {"page": page["id"], "keep": [keep]}).json()["id"]
    person.call("POST", f"/clips/{clip}/watch")
    return clip


def check(person, clip):
    """Return a check's status, and the text that the watch then gives as current."""
    person.call("POST", f"/clips/{clip}/refresh")
    values = person.call("GET", f"/clips/{clip}/values").json()
    return values["status"], values["text"]


@pytest.fixture
def german_price(ann, shop):
    return watch(ann, record(ann, shop.url, ("choose", "select", "Germany"), ("click", "text=Continue")), ".price")


def wait_for_steps(tab, count):
    expect(tab.page.locator("#steps li")).to_have_count(count, timeout=30_000)
    tab.page.wait_for_selector("#stage[aria-busy=false]")


def test_a_price_behind_consent_and_a_region_is_watched_through_a_redesign_of_both(ann, shop, tab_of):
    tab = tab_of(ann)
    tab.open(shop.url)
    tab.press("Use the page")
    tab.page.wait_for_url("**/steps")
    wait_for_steps(tab, 0)
    tab.click("select")
    tab.page.get_by_role("combobox", name="Country").select_option("Germany")
    tab.press("OK")
    wait_for_steps(tab, 1)
    tab.click("#region button")
    wait_for_steps(tab, 2)
    assert not find_problems(tab.page)
    tab.page.get_by_role("link", name="Done, pick now").click()
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.keys("c")
    tab.click(".price")
    clip = tab.save()
    ann.call("POST", f"/clips/{clip}/watch")
    assert "€49.00" in check(ann, clip)[1]

    shop.design = 2
    shop.prices["de"] = "€39.00"
    Live.objects.update(due=timezone.now())
    schedule._refresh_host(Live.objects.get().host, lambda: True)

    [alert] = ann.call("GET", "/alerts").json()
    assert "39.00" in alert["title"] + alert["body"]
    assert set(shop.choices) == {"de"}
    assert set(shop.consents) == {"no"}


def test_steps_are_spared_while_the_site_remembers_and_nothing_has_changed(ann, shop, german_price):
    check(ann, german_price)
    shop.choices.clear()
    assert check(ann, german_price) == ("found", "€49.00")
    assert not shop.choices

    shop.prices["de"] = "€45.00"
    assert check(ann, german_price) == ("found", "€45.00")
    assert shop.choices == ["de"]


def test_steps_are_done_again_after_a_day(ann, shop, german_price):
    check(ann, german_price)
    shop.choices.clear()
    Live.objects.update(step_memory_saved=timezone.now() - timedelta(days=1))
    check(ann, german_price)
    assert shop.choices == ["de"]


def test_a_choice_that_the_site_does_not_remember_is_made_at_every_check(ann, web):
    def put(large_price):
        sizes = f"""<button onclick="price.textContent = '€20'">Small</button>
            <button onclick="price.textContent = '{large_price}'; this.hidden = true">Large</button>"""
        html = f"<h1>Kettle</h1>{ABOUT}<div>{sizes}</div><p>Price: <b id=price>€20</b></p>"
        return web.put("/", html, Set_Cookie="visit=1")

    clip = watch(ann, record(ann, put("€20"), ("click", "text=Large")), "#price")
    assert check(ann, clip) == ("found", "€20")
    put("€25")
    assert check(ann, clip) == ("found", "€25")


def test_a_failed_step_is_named_shown_and_repaired(ann, shop, german_price, tab_of):
    shop.regions["de"] = "Deutschland"
    assert check(ann, german_price) == ("blocked", None)

    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/clips/{german_price}/live")
    expect(tab.page.get_by_text("step 1 (Choose “Germany”) failed")).to_be_visible()
    tab.page.get_by_role("link", name="Repair").click()
    wait_for_steps(tab, 2)
    expect(tab.page.get_by_alt_text("Screenshot")).not_to_have_js_property("naturalWidth", 0)
    assert not find_problems(tab.page)
    tab.click("select")
    tab.page.get_by_role("combobox", name="Country").select_option("Deutschland")
    tab.press("OK")
    tab.page.get_by_role("link", name="Done, pick now").click(timeout=30_000)
    expect(tab.preview).to_contain_text("€49.00")
    tab.save()

    assert check(ann, german_price) == ("found", "€49.00")
    assert ann.call("GET", f"/clips/{german_price}/live").json()["steps"] == [
        "Choose “Deutschland”",
        "Click “Continue”",
    ]


def test_nothing_is_picked_on_the_page_of_a_failed_step(ann, shop, german_price):
    del shop.regions["de"]
    failed_page = ann.call("POST", f"/clips/{german_price}/refresh").json()["latest_page"]
    refusal = ann.call("POST", f"/clips/{german_price}/repair", {"page": failed_page, "keep": [".price"]}, 422)
    assert "steps has failed" in refusal.text


def test_a_step_that_hangs_delays_no_other_watch(ann, web, monkeypatch):
    def put(price):
        button = "<button onclick=\"fetch('/stock')\">Check the stock</button>"
        return web.put("/slow", f"<h1>Kettle</h1>{ABOUT}{button}"), web.put("/quick", f"<h1>Pan</h1><b>{price}</b>")

    slow_url, quick_url = put("€20")
    web.put("/stock", "5")
    slow = watch(ann, record(ann, slow_url, ("click", "button")), "p")
    quick = watch(ann, ann.call("POST", "/pages", {"url": quick_url}).json(), "b")
    put("€18")
    is_released = threading.Event()
    web.script("/stock", lambda _: is_released.wait())
    monkeypatch.setattr(playback, "ANSWER_SECONDS", 120)
    monkeypatch.setattr(playback, "STEP_SECONDS", 120)
    for clip, minutes in ((slow, 2), (quick, 1)):
        Live.objects.filter(pk=clip).update(due=timezone.now() - timedelta(minutes=minutes))
    checked_while_hanging = []

    def wait_for_turn():
        if not is_released.is_set() and Live.objects.get(pk=quick).checked:
            checked_while_hanging.append(Live.objects.get(pk=slow).checked is None)
            is_released.set()
        return True

    schedule._refresh_host(Live.objects.get(pk=slow).host, wait_for_turn)
    assert checked_while_hanging == [True]
    assert Live.objects.get(pk=slow).status == "unreachable"


def test_a_watch_that_meets_a_consent_page_tries_the_browser_and_remembers(ann, web):
    def put_product(price):
        return f"<title>Kettle</title><h1>Kettle</h1><p>Price: <b>{price}</b></p>{ABOUT}"

    clip = watch(ann, ann.call("POST", "/pages", {"url": web.put("/", put_product("€20"))}).json(), "b")
    wall = """<title>Shop</title><h1>Your privacy choices</h1><p>We use cookies.</p>
        <button>Accept all</button><button onclick="document.cookie = 'no=1'; location.reload()">Reject all</button>"""
    web.script("/", lambda handler: send(handler, put_product("€18") if cookies_of(handler) else wall))

    assert check(ann, clip) == ("found", "€18")
    assert ann.call("GET", f"/clips/{clip}/live").json()["render"]


def test_an_archive_carries_the_steps(ann, bob, shop, german_price):
    archive = ann.call("GET", "/archive").content
    assert "Germany" in unzipped(archive)["library.json"].decode()
    bob.call("POST", "/archive", files={"files": ("all.zip", archive)})
    shop.prices["de"] = "€41.00"
    [clip] = bob.call("GET", "/clips").json()["items"]
    assert check(bob, clip["id"]) == ("found", "€41.00")


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("", ("blocked", None)),
        ("large.onclick = () => fetch('/none').then(() => large.className = 'on')", ("blocked", None)),
        ("large.onclick = () => price.textContent = '€20'", ("found", "€20")),
        ("setTimeout(() => large.onclick = () => price.textContent = '€31', 2500)", ("found", "€31")),
    ],
    ids=["sold out", "refused", "same price", "late script"],
)
def test_a_step_that_has_no_effect_never_gives_the_default_price(ann, web, script, expected):
    def put(script):
        sizes = "<button>Small</button><button id=large>Large</button>"
        return web.put("/", f"<h1>Kettle</h1>{ABOUT}{sizes}<p>Price: <b id=price>€20</b></p><script>{script}</script>")

    clip = watch(
        ann, record(ann, put("large.onclick = () => price.textContent = '€30'"), ("click", "#large")), "#price"
    )
    put(script)
    assert check(ann, clip) == expected
