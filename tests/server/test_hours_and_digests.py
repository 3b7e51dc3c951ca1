"""Checks that are limited to certain hours, and alerts that are gathered into a daily digest."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from support.markup import shop
from support.watching import Watched

from clipwell.errors import FetchError
from clipwell.fetch import notifications
from clipwell.server.live import alerts, delivery
from clipwell.server.live.hours import CheckHours, next_time_of_day
from clipwell.server.live.models import Delivery, Live

OFFICE = CheckHours([0, 1, 2, 3, 4], "09:00", "17:00", "Europe/Berlin")
FRIDAY_NIGHT = CheckHours([4], "22:00", "02:00")


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("hours", "moment", "expected"),
    [
        (OFFICE, "2026-03-27 12:00", "2026-03-27 12:00"),
        (OFFICE, "2026-03-27 05:00", "2026-03-27 08:00"),
        (OFFICE, "2026-03-27 16:00", "2026-03-30 07:00"),  # over the weekend on which summer time starts
        (FRIDAY_NIGHT, "2026-03-28 01:00", "2026-03-28 01:00"),
        (FRIDAY_NIGHT, "2026-03-28 02:00", "2026-04-03 22:00"),
        (CheckHours([6]), "2026-03-27 12:00", "2026-03-29 00:00"),
    ],
)
def test_a_check_waits_for_the_next_allowed_time(hours, moment, expected):
    assert hours.next_allowed(utc(moment)) == utc(expected)


def test_a_digest_whose_time_has_passed_comes_the_next_day():
    assert next_time_of_day(utc("2026-03-27 12:00"), "08:00", "Asia/Tokyo") == utc("2026-03-27 23:00")


def test_a_watch_is_due_only_on_its_days(ann, web):
    day = (timezone.now() + timedelta(days=3)).date()
    watch = Watched(ann, web, shop(), ".price", interval=300, check_days=[day.weekday()], check_from="09:00")
    assert Live.objects.get().due == utc(f"{day} 09:00")
    assert watch.refresh(shop("1.00")) == ("found", True)
    assert Live.objects.get().due == utc(f"{day} 09:00")
    watch.call("PATCH", "live", {"check_days": [], "check_from": ""})
    assert Live.objects.get().due <= timezone.now() + timedelta(seconds=300)


@pytest.mark.parametrize(
    "setting", [{"check_days": [7]}, {"check_from": "9"}, {"digest_time": "24:00"}, {"time_zone": "Europe"}]
)
def test_an_impossible_time_is_refused(ann, web, setting):
    ann.call("PATCH", f"/clips/{Watched(ann, web, shop(), '.price').id}/live", setting, 422)


def test_an_archive_keeps_the_hours_and_the_digest(ann, bob, web):
    settings = {"check_days": [5], "check_until": "12:00", "digest_time": "08:00", "time_zone": "Asia/Tokyo"}
    Watched(ann, web, shop(), ".price", **settings)
    bob.call("POST", "/archive", files={"files": ann.call("GET", "/archive").content})
    [copy] = bob.call("GET", "/watches").json()["items"]
    assert bob.call("GET", f"/clips/{copy['id']}/live").json().items() >= settings.items()


@pytest.fixture
def sent(ann, monkeypatch):
    """The title and body of each message that Ann's receiver gets."""
    messages = []
    ann.account.receivers.create(url="json://receiver.example/")
    monkeypatch.setattr(notifications, "notify", lambda _url, title, body: messages.append((title, body)))
    return messages


@pytest.fixture
def gathered(ann, web):
    in_two_hours = f"{timezone.now() + timedelta(hours=2):%H:%M}"
    return Watched(ann, web, shop(), ".price", on_change=True, digest_time=in_two_hours)


def send_digests():
    Delivery.objects.update(due=timezone.now())
    while delivery.deliver_due():
        pass


def test_alerts_wait_for_the_digest_and_come_as_one_message(gathered, sent):
    gathered.refresh(shop("35.00"))
    gathered.refresh(shop("29.50"))
    assert not delivery.deliver_due()
    assert len(gathered.alerts()) == 2
    send_digests()
    [(title, body)] = sent
    assert title == "Daily digest: 2 alerts"
    assert body.index("€38.00") < body.index("€29.50")


def test_a_waiting_digest_holds_up_no_other_alert(ann, web, gathered, sent):
    gathered.refresh(shop("35.00"))
    Watched(ann, web, shop(), ".price", "/urgent", on_change=True).refresh(shop("1.00"))
    delivery.deliver_due()
    [(_, body)] = sent
    assert "€1.00" in body


def test_a_long_digest_is_split_and_loses_no_alert(gathered, sent):
    clip = Live.objects.get().clip
    for number in range(30):
        alerts.add(clip, f"change {number}.", "word " * 100)
    send_digests()
    assert all(len(body) <= delivery.MAX_DIGEST for _, body in sent)
    assert all(sum(f"change {number}." in body for _, body in sent) == 1 for number in range(30))


def test_a_digest_that_fails_is_tried_again(gathered, sent, monkeypatch):
    def refuse(*_):
        raise FetchError("it is down")

    gathered.refresh(shop("35.00"))
    with monkeypatch.context() as patch:
        patch.setattr(notifications, "notify", refuse)
        send_digests()
    send_digests()
    assert len(sent) == 1
