import json
import threading
from datetime import timedelta
from random import Random

import pytest
import requests
from django.utils import timezone
from support.markup import STORY, shop
from support.services import until

from clipwell.server.clips import library
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.live import alerts, schedule, versions, watching
from clipwell.server.live.models import Alert, Delivery, Host, Live
from clipwell.server.live.numbers import number_in


class Watched:
    def __init__(self, person, web, html, keep, path="/", **settings):
        self.person, self.web, self.path = person, web, path
        self.id = person.call("POST", "/clips", {"url": web.put(path, html), "keep": [keep]}).json()["id"]
        self.call("PATCH", "live", settings)

    def call(self, method, rest, body=None):
        return self.person.call(method, f"/clips/{self.id}/{rest}", body)

    def refresh(self, html=None, **response):
        if html is not None:
            self.web.put(self.path, html, **response)
        state = self.call("POST", "refresh").json()
        return state["status"], state["changed"]

    def text(self, more=""):
        return self.call("GET", f"export?format=text{more}").text.strip()


def alerted():
    return [title.partition(": ")[2] for title in Alert.objects.order_by("id").values_list("title", flat=True)]


@pytest.mark.parametrize("method", ["auto", "awtm", "edtm"])
def test_a_version_is_stored_only_if_the_content_changed(ann, web, method):
    clip = Watched(ann, web, shop(), ".price", method=method)
    assert clip.refresh(shop(stock="Sold out")) == ("found", False)
    assert clip.refresh(shop("29.50")) == ("found", True)
    assert (clip.text(), clip.text("&original=true"), ann.titles(q="29")) == ("€29.50", "€38.00", ["Shop"])
    new, _ = history = clip.call("GET", "versions").json()
    assert [each["number"] for each in history] == [29.5, 38]
    assert clip.call("GET", f"versions/{new['id']}/diff").json() == [[["del", "€38.00"], ["ins", "€29.50"]]]
    assert "<ins>€29.50</ins>" in ann.session().get(f"{ann.origin}/clips/{clip.id}/live").text


def test_a_304_never_hides_a_failure(ann, web):
    clip = Watched(ann, web, shop(), ".price")
    clip.refresh(shop(), ETag='"1"')
    assert clip.refresh("", status=304) == ("found", False)
    assert web.requests[-1][1]["If-None-Match"] == '"1"'
    assert clip.refresh("<title>Log in</title><input type=password>", ETag='"2"') == ("blocked", False)
    assert clip.refresh("", status=304) == ("blocked", False)
    assert "If-None-Match" not in web.requests[-1][1]
    assert clip.text() == "€38.00"


def test_failures_back_off_and_are_told_once(ann, web):
    clip = Watched(ann, web, shop(), ".price", interval=60, on_change=True)

    def wait():
        return round((Live.objects.get().due - timezone.now()).total_seconds() / 60)

    assert [(clip.refresh("", status=503), wait()) for _ in range(3)] == [
        (("unreachable", False), minutes) for minutes in (1, 2, 4)
    ]
    assert (clip.refresh(shop()), wait(), alerted()) == (("found", False), 1, [])
    clip.refresh("", status=429, Retry_After=1800)
    assert wait() == 30
    assert Host.objects.get().free > timezone.now() + timedelta(minutes=29)
    Live.objects.update(broken=timezone.now() - timedelta(hours=1))
    for _ in range(4):
        clip.refresh()
    assert alerted() == ["it cannot be refreshed"]


def test_noise_raises_no_alert_and_every_real_change_does(ann, web):
    random, prices = Random(0), {"Kettle": 38, "Board": 24, "Mug": 10, "Pan": 55}

    def page():
        token, tag = f"a1b2{random.getrandbits(96):024x}", random.choice(["b", "span", "strong"])
        items = "".join(
            f"<li class=c{random.randrange(999)}>{' ' * random.randrange(3)}<a href=/{name}?s={token}>{name}</a> <{tag}>€{price}</{tag}>"
            for name, price in random.sample(sorted(prices.items()), len(prices))
        )
        return f"""<h1>Shop</h1><div class=ad>Advertisement {random.random()}</div>{STORY}<section id=offers><h2>Offers</h2><ul>{items}</ul>
        <input type=hidden value={token}><p>Request {token}</p><img src=/seen.gif?{token}></section>"""

    clip = Watched(ann, web, page(), "#offers", on_change=True)
    web.put("/seen.gif", "")

    def refresh(html, status=200):
        web.put("/", html, status=status)
        schedule.refresh_now(watching.live_of(Clip.objects.get()))

    for number in range(500):
        refresh(page(), status=503 if number % 50 == 7 else 200)
    assert (alerted(), Live.objects.get().status) == ([], "found")
    for number in range(20):
        one, other = random.sample(sorted(prices), 2)
        prices |= {one: prices[other], other: prices[one]} if number % 4 == 3 else {one: 100 + number}
        refresh(page())
    assert alerted() == ["it has changed"] * 20
    clip.call("PATCH", "live", {"on_reorder": True})
    refresh(page())
    assert alerted()[20:] == ["its order has changed"]


def test_phrases_thresholds_and_flips(ann, web):
    price = Watched(ann, web, shop(), ".price", threshold=30)
    for value in ("35.00", "<s>35.00</s> 29.00", "28.00", "31.00"):
        price.refresh(shop(value))
    stock = Watched(ann, web, shop(), ".stock", phrase="sold OUT")
    for words in ["Sold out", "In stock"] * 4:
        assert stock.refresh(shop(stock=words)) == ("found", True)
    assert alerted() == [
        "it has fallen below 30",
        "it has reached 30",
        "“sold OUT” has appeared",
        "“sold OUT” has vanished",
    ]
    feed = requests.get(url := ann.call("GET", "/feed").json()["url"])
    assert feed.text.count("<entry>") == 4
    ann.call("DELETE", "/feed")
    assert requests.get(url).status_code == 404


@pytest.mark.parametrize(("flips", "told"), [(5, ["appeared"]), (6, [])])
def test_a_flip_is_told_once_it_has_lasted(ann, web, monkeypatch, flips, told):
    stock = Watched(ann, web, shop(), ".stock", phrase="Sold out")
    for words in (["Sold out", "In stock"] * 3)[:flips]:
        stock.refresh(shop(stock=words))
    stock.refresh()
    assert len(alerted()) == 2
    monkeypatch.setattr(alerts, "LASTED", timedelta())
    stock.refresh(), stock.refresh()
    assert [each.split()[-1] for each in alerted()[2:]] == told


def test_a_page_that_has_moved_keeps_its_history(ann, web):
    clip = Watched(ann, web, shop(), ".price")
    assert clip.refresh("", status=404) == ("blocked", False)
    clip.call("PATCH", "live", {"url": web.put("/new", shop("5.00"))})
    assert (clip.refresh(), len(clip.call("GET", "versions").json())) == (("found", True), 2)


def test_no_alert_is_lost_while_its_receiver_is_down(ann, web, start_web):
    received, private = [], start_web()

    def receive(handler):
        received.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"]))))
        handler.send_response(200)
        handler.end_headers()

    refused = ann.call("POST", "/receivers", {"url": f"json://127.0.0.1:{private.port}/"}).json()["id"]
    assert "CLIPWELL_ALLOW_PRIVATE" in ann.call("POST", f"/receivers/{refused}/test", status=422).text
    ann.call("DELETE", f"/receivers/{refused}")
    ann.call("POST", "/receivers", {"url": "syslog://"}, 422)
    ann.call("POST", "/receivers", {"url": f"json://127.0.0.1:{web.port}/hook"})
    clip = Watched(ann, web, shop(), "body", on_change=True)
    clip.refresh(shop("1.00"))
    clip.refresh(shop("1.00", "Long words. " * 2000))
    assert (alerts.deliver_due(), alerts.deliver_due(), Delivery.objects.count()) == (True, False, 2)
    web.script("/hook", receive)
    Delivery.objects.update(due=timezone.now())
    while alerts.deliver_due():
        pass
    assert received[0]["message"].splitlines() == ["- Price: €38.00", "+ Price: €1.00"]
    assert 2000 < len(received[1]["message"]) < 3100
    assert not private.requests
    two = {"url": f"json://127.0.0.1:{web.port}/none,json://127.0.0.1:{web.port}/hook"}
    ann.call("POST", f"/receivers/{ann.call('POST', '/receivers', two).json()['id']}/test", status=422)
    assert len(received) == 2


def test_a_failure_that_comes_late_undoes_no_later_success(ann, web):
    clip = Watched(ann, web, shop(), ".price")
    begun = watching.live_of(Clip.objects.get())
    clip.refresh(shop("1.00"))
    web.put("/", status=503)
    schedule.refresh_now(begun)
    assert Live.objects.get().status == "found"


def test_clips_of_a_url_share_a_fetch_and_a_host_that_hangs_delays_no_other(ann, bob, web, start_web, monkeypatch):
    slow, release = start_web(), threading.Event()
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},127.0.0.1:{slow.port}")
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")
    for path in ("/1", "/2"):
        Watched(ann, slow, shop(), ".price", path, interval=60)
        slow.script(path, lambda _: release.wait(20))
    clips = [Watched(person, web, shop(), keep, interval=60) for person, keep in ((ann, ".price"), (bob, ".stock"))]
    web.put("/", shop("5.00", "Sold out"))
    web.requests.clear(), slow.requests.clear()
    Live.objects.update(due=timezone.now())
    schedule.start_due()
    until(lambda: [clip.text() for clip in clips] == ["€5.00", "Sold out"])
    schedule.start_due()
    assert (len(web.requests), len(slow.requests)) == (1, 1)
    release.set()
    until(lambda: not Host.objects.filter(free__gt=timezone.now()).exists())


def test_the_original_outlives_the_retention_and_old_pages_do_not(ann, web, monkeypatch):
    monkeypatch.setattr(versions, "KEPT", 3)
    clip = Watched(ann, web, shop(), ".price")
    for price in range(1, 7):
        clip.refresh(shop(f"{price}.00"))
    assert [each["number"] for each in clip.call("GET", "versions").json()] == [6, 5, 4, 38]
    StoredPage.objects.update(stored=timezone.now() - timedelta(days=2))
    library.clear_away()
    assert StoredPage.objects.count() == 2
    ann.call("DELETE", f"/clips/{clip.id}")
    ann.call("DELETE", "/deleted")
    assert not StoredPage.objects.exists()


@pytest.mark.parametrize(
    ("text", "language", "number"),
    [
        ("$1,234.50", "", 1234.5),
        ("1.234,50 €", "", 1234.5),
        ("1\u202f234,5 kr", "", 1234.5),
        ("CHF 1'234.50", "", 1234.5),
        ("₹1,23,456", "", 123456),
        ("1,234", "en", 1234),
        ("1,234", "de", 1.234),
        ("1.234", "de-AT", 1234),
        ("0,902", "", 0.902),
        ("−3.5 °C", "", -3.5),
        ("($12)", "", -12),
        ("1.2k stars", "", 1200),
        ("１２万円", "", 120000),
        ("١٢٫٥", "", 12.5),
        ("$5^99", "", 5.99),
        ("80 m²", "", 80),
        ("12€99", "fr", 12.99),
        ("4.5 out of 5", "", 4.5),
        ("PM2.5: 40", "", 40),
        ("3 of 5", "", None),
        ("None", "", None),
    ],
)
def test_numbers(text, language, number):
    assert number_in(text, language) == number
