import json
import threading
from datetime import timedelta
from random import Random

import pytest
import requests
from django.utils import timezone
from support.markup import STORY, shop
from support.services import until
from support.watching import Watched

from clipwell.server.clips import library
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.live import delivery, schedule, service, versions
from clipwell.server.live.models import Alert, Delivery, Host, Live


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


@pytest.mark.slow  # 500 refreshes, so that a rare false alert shows
def test_noise_raises_no_alert_and_every_real_change_does(ann, web):
    random = Random(0)
    prices = {"Kettle": 38, "Board": 24, "Mug": 10, "Pan": 55}

    def page():
        token = f"a1b2{random.getrandbits(96):024x}"
        tag = random.choice(["b", "span", "strong"])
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
        schedule.refresh_now(service.live_of(Clip.objects.get()))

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


def test_alerts_are_in_a_feed_that_can_be_revoked(ann, web):
    price = Watched(ann, web, shop(), ".price", threshold=30)
    for value in ("35.00", "<s>35.00</s> 29.00", "28.00", "31.00"):
        price.refresh(shop(value))
    assert alerted() == ["it has fallen below 30", "it has reached 30"]
    feed = requests.get(url := ann.call("GET", "/feed").json()["url"])
    assert feed.text.count("<entry>") == 2
    ann.call("DELETE", "/feed")
    assert requests.get(url).status_code == 404


def test_a_page_that_has_moved_keeps_its_history(ann, web):
    clip = Watched(ann, web, shop(), ".price")
    assert clip.refresh("", status=404) == ("blocked", False)
    state = clip.call("PATCH", "live", {"url": web.put("/new", shop("5.00"))}).json()
    assert (state["status"], clip.texts()) == ("found", ["€38.00", "€5.00"])


def serve_hook(web):
    """Accept alerts at /hook, and return the list that collects them."""
    received = []

    def receive(handler):
        received.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"]))))
        handler.send_response(200)
        handler.end_headers()

    web.script("/hook", receive)
    return received


def add_receiver(person, url):
    return person.call("POST", "/receivers", {"url": url}).json()["id"]


def test_a_receiver_at_a_private_address_is_sent_nothing(ann, start_web):
    private = start_web()
    receiver = add_receiver(ann, f"json://127.0.0.1:{private.port}/")
    assert "CLIPWELL_ALLOW_PRIVATE" in ann.call("POST", f"/receivers/{receiver}/test", status=422).text
    ann.call("DELETE", f"/receivers/{receiver}")
    assert not private.requests


def test_a_receiver_on_the_servers_own_machine_is_refused(ann):
    ann.call("POST", "/receivers", {"url": "syslog://"}, 422)


def test_a_receiver_cannot_hide_a_second_address(ann, web):
    received = serve_hook(web)
    receiver = add_receiver(ann, f"json://127.0.0.1:{web.port}/none,json://127.0.0.1:{web.port}/hook")
    ann.call("POST", f"/receivers/{receiver}/test", status=422)
    assert received == []


def test_no_alert_is_lost_while_its_receiver_is_down(ann, web):
    add_receiver(ann, f"json://127.0.0.1:{web.port}/hook")
    clip = Watched(ann, web, shop(), "body", on_change=True)
    clip.refresh(shop("1.00"))
    clip.refresh(shop("1.00", "Long words. " * 2000))
    assert delivery.deliver_due() is True
    assert delivery.deliver_due() is False
    assert Delivery.objects.count() == 2

    received = serve_hook(web)
    Delivery.objects.update(due=timezone.now())
    while delivery.deliver_due():
        pass
    short_alert, long_alert = received
    assert {"- Price: €38.00", "+ Price: €1.00"} < set(short_alert["message"].splitlines())
    assert 2000 < len(long_alert["message"]) < 3100


def test_a_failure_that_comes_late_undoes_no_later_success(ann, web):
    clip = Watched(ann, web, shop(), ".price")
    begun = service.live_of(Clip.objects.get())
    clip.refresh(shop("1.00"))
    web.put("/", status=503)
    schedule.refresh_now(begun)
    assert Live.objects.get().status == "found"


def test_clips_of_a_url_share_a_fetch_and_a_host_that_hangs_delays_no_other(ann, bob, web, start_web, monkeypatch):
    slow = start_web()
    release = threading.Event()
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},127.0.0.1:{slow.port}")
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")
    for path in ("/1", "/2"):
        Watched(ann, slow, shop(), ".price", path, interval=60)
        slow.script(path, lambda _: release.wait(20))
    clips = [Watched(person, web, shop(), keep, interval=60) for person, keep in ((ann, ".price"), (bob, ".stock"))]
    web.put("/", shop("5.00", "Sold out"))
    web.requests.clear()
    slow.requests.clear()
    Live.objects.update(due=timezone.now())
    schedule.start_due()
    until(lambda: [clip.text() for clip in clips] == ["€5.00", "Sold out"])
    schedule.start_due()
    assert (len(web.requests), len(slow.requests)) == (1, 1)
    release.set()
    until(lambda: not Host.objects.filter(free__gt=timezone.now()).exists())


def test_the_original_outlives_the_retention_and_old_pages_do_not(ann, web, monkeypatch):
    monkeypatch.setattr(versions, "MAX_LOOKS", 0)
    monkeypatch.setattr(versions, "MAX_VERSIONS", 3)
    clip = Watched(ann, web, shop(), ".price")
    for price in range(1, 7):
        clip.refresh(shop(f"{price}.00"))
    assert [each["number"] for each in clip.call("GET", "versions").json()] == [6, 5, 4, 38]
    StoredPage.objects.update(stored=timezone.now() - timedelta(days=2))
    library.erase_expired()
    assert StoredPage.objects.count() == 2
    ann.call("DELETE", f"/clips/{clip.id}")
    ann.call("DELETE", "/deleted")
    assert not StoredPage.objects.exists()
