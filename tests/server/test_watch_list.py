"""The list of watches, and acting on many of them."""

import html
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from playwright.sync_api import expect
from support.markup import shop
from support.watching import Watched

from clipwell.server.live import overview
from clipwell.server.live.models import Live


def list_watches(person, **query):
    return person.call("GET", "/watches", params=query).json()["items"]


def list_ids(person, **query):
    return [watch["id"] for watch in list_watches(person, **query)]


def act(person, action, watches, status=None, **options):
    body = {"action": action, "clips": [watch.id for watch in watches], **options}
    return person.call("POST", "/watches/actions", body, status).json()


def read_screen(person, query=""):
    return html.unescape(person.session().get(f"{person.origin}/watching{query}").text)


@pytest.fixture
def kettle(ann, web):
    return Watched(ann, web, shop(), ".price", "/kettle", interval=900)


@pytest.fixture
def jug(ann, web):
    return Watched(ann, web, shop("9.00").replace("Shop", "Jug"), ".price", "/jug", interval=3600)


def test_an_empty_list_says_what_to_do(ann):
    assert "You are not watching anything yet" in read_screen(ann)


def test_a_watch_has_its_value_last_change_and_trend(ann, kettle):
    kettle.refresh(shop("35.00"))
    kettle.refresh(shop("29.50"))
    [watch] = list_watches(ann)
    assert (watch["value"], watch["trend"]) == ("€29.50", [38, 35, 29.5])
    assert watch["change"] == {"removed": "€35.00", "added": "€29.50"}
    assert "<del>€35.00</del>" in read_screen(ann)


def test_a_trend_has_only_the_latest_numbers(ann, kettle):
    for price in range(20, 35):
        kettle.refresh(shop(f"{price}.00"))
    assert list_watches(ann)[0]["trend"] == list(range(23, 35))


def test_a_trend_does_not_mix_currencies(ann, kettle):
    kettle.refresh(shop("41.00").replace("€", "$"))
    assert list_watches(ann)[0]["trend"] == [41]


def test_a_broken_watch_comes_first_and_has_no_present_value(ann, kettle, jug):
    kettle.refresh("Down", status=503)
    jug.refresh(shop("8.00").replace("Shop", "Jug"))
    broken, _ = list_watches(ann)
    assert (broken["id"], broken["value"], broken["last_good_value"]) == (kettle.id, None, "€38.00")
    assert "Last good: €38.00" in read_screen(ann)
    assert list_ids(ann, show="broken") == [kettle.id]


def test_a_watch_whose_check_is_overdue_is_not_shown_as_healthy(ann, kettle):
    Live.objects.update(due=timezone.now() - timedelta(hours=2))
    assert "Check overdue" in read_screen(ann)


def test_changes_are_unseen_until_the_watch_is_opened(ann, kettle, jug):
    kettle.refresh(shop("35.00"))
    assert [(watch["id"], watch["unseen_changes"]) for watch in list_watches(ann)] == [(kettle.id, 1), (jug.id, 0)]
    ann.session().get(f"{ann.origin}/clips/{kettle.id}/live")
    assert list_ids(ann, show="unseen") == []


def test_watches_are_searched_and_sorted(ann, kettle, jug):
    kettle.refresh(shop("35.00"))
    assert list_ids(ann, q="jug") == [jug.id]
    assert list_ids(ann, sort="title") == list_ids(ann, sort="added") == [jug.id, kettle.id]
    assert list_ids(ann, sort="changed") == [kettle.id, jug.id]


def test_deleted_watches_and_those_of_others_are_left_alone(ann, bob, kettle, jug):
    ann.call("DELETE", f"/clips/{jug.id}")
    assert (list_ids(ann), list_ids(bob)) == ([kettle.id], [])
    assert act(bob, "pause", [kettle]) == act(ann, "pause", [jug]) == {"count": 0}


def test_the_number_of_queries_does_not_grow_with_the_list(kettle, jug):
    def count_queries(count):
        with CaptureQueriesContext(connection) as queries:
            assert len(overview.summarize([kettle.id, jug.id][:count])) == count
        return len(queries)

    assert count_queries(1) == count_queries(2)


def test_paused_watches_resume_at_their_own_intervals(ann, kettle, jug):
    act(ann, "pause", [kettle, jug])
    assert (len(list_ids(ann, show="paused")), kettle.state()["due"]) == (2, None)
    act(ann, "resume", [kettle, jug])
    assert (kettle.state()["interval"], jug.state()["interval"]) == (900, 3600)
    assert kettle.state()["due"]


def test_resuming_keeps_to_the_quota(ann, kettle, jug, monkeypatch):
    act(ann, "pause", [kettle, jug])
    monkeypatch.setattr("django.conf.settings.QUOTA_LIVE", 1)
    act(ann, "resume", [kettle, jug], 422)


def test_many_watches_are_made_due(ann, kettle, jug):
    act(ann, "check", [kettle])
    assert [live.pk for live in Live.objects.filter(due__lte=timezone.now())] == [kettle.id]


def test_many_watches_get_an_interval_and_alerts(ann, kettle, jug):
    act(ann, "interval", [kettle, jug], interval=300)
    act(ann, "alert", [kettle, jug])
    act(ann, "digest", [kettle, jug], digest_time="07:30", time_zone="Asia/Tokyo")
    expected = {"interval": 300, "on_change": True, "digest_time": "07:30", "time_zone": "Asia/Tokyo"}
    assert jug.state().items() >= expected.items()
    act(ann, "interval", [kettle], 422, interval=1)


def test_many_watches_are_tagged_and_untagged(ann, kettle, jug):
    act(ann, "tag", [kettle, jug], tag="Gifts")
    act(ann, "untag", [jug], tag="gifts")
    assert list_ids(ann, tag="gifts") == list_ids(ann, q="gifts") == [kettle.id]


def test_only_the_tags_of_watches_are_offered(ann, kettle, jug):
    ann.clip("<p>Soup", tags=["gifts", "recipes"])
    act(ann, "tag", [kettle], tag="gifts")
    act(ann, "tag", [jug], tag="old")
    ann.call("DELETE", f"/clips/{jug.id}")
    assert overview.tags_of(ann.account) == ["gifts"]


def test_an_action_on_everything_keeps_to_the_filter(ann, kettle, jug):
    ann.session().post(f"{ann.origin}/watching?q=jug", {"action": "pause", "everything": "on"}).raise_for_status()
    assert list_ids(ann, show="paused") == [jug.id]


def test_enter_in_the_tag_field_tags_the_ticked_watches(ann, kettle, jug, tab_of):
    page = tab_of(ann).page
    page.goto(f"{ann.origin}/watching")
    page.get_by_label("All", exact=True).check()
    page.get_by_text("Tags", exact=True).click()
    page.get_by_label("Tags to add").fill("gifts")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Tagged 2 watches.")).to_be_visible()


def test_a_new_interval_resumes_no_paused_watch(ann, kettle, jug):
    act(ann, "pause", [kettle])
    assert act(ann, "interval", [kettle, jug], interval=300) == {"count": 2}
    assert list_ids(ann, show="paused") == [kettle.id]
    act(ann, "resume", [kettle])
    assert kettle.state()["interval"] == 300


def read_hidden_fields(person, query=""):
    return dict(re.findall(r'name="(total|shown)" value="(.*?)"', read_screen(person, query)))


def test_a_change_that_came_after_the_list_was_shown_is_not_marked_as_seen(ann, kettle, jug):
    kettle.refresh(shop("35.00"))
    fields = read_hidden_fields(ann)
    jug.refresh(shop("8.00").replace("Shop", "Jug"))
    ann.session().post(f"{ann.origin}/watching", fields | {"action": "seen", "clips": [kettle.id, jug.id]})
    assert list_ids(ann, show="unseen") == [jug.id]


def test_an_action_on_everything_is_refused_if_more_match_than_were_shown(ann, kettle, jug):
    kettle.refresh("Down", status=503)
    fields = read_hidden_fields(ann, "?show=broken") | {"action": "pause", "everything": "on"}
    jug.refresh("Down", status=503)
    assert "nothing was done" in ann.session().post(f"{ann.origin}/watching?show=broken", fields).text
    assert list_ids(ann, show="paused") == []


def test_reading_about_a_clip_does_not_make_it_a_watch(ann):
    clip_id = ann.clip("<p>Soup")["id"]
    for path in ("live", "values", "history.csv"):
        ann.call("GET", f"/clips/{clip_id}/{path}")
    assert ann.session().get(f"{ann.origin}/clips/{clip_id}/live").url == f"{ann.origin}/clips/{clip_id}"
    assert list_ids(ann) == []
