"""A watch's page, starting a watch in one step, and watching other pages like one."""

import html

import pytest
from playwright.sync_api import expect
from support.markup import shop
from support.watching import Watched

from clipwell import Page
from clipwell.server.clips.models import Version
from clipwell.server.live import copies, looks, versions
from clipwell.server.live.models import Live, PendingWatch
from clipwell.track.rows import RowFinder

RED_PRICES = "<style>.price { color: #c01234 }</style>"


def get(person, path):
    return person.session().get(person.origin + path)


@pytest.fixture
def kettle(ann, web):
    return Watched(ann, web, shop() + RED_PRICES, ".price", "/kettle", interval=900, threshold=30)


def test_the_page_leads_with_the_value_then_the_chart_and_the_history(ann, kettle):
    kettle.refresh(shop("29.50"))
    page = html.unescape(get(ann, f"/clips/{kettle.id}/live").text)
    parts = ["€29.50", "Its number over time", "crosses 30", "History", "<summary>Page and matching", "AWTM"]
    assert sorted(parts, key=page.index) == parts


def test_the_value_of_a_broken_watch_is_called_its_last_good_one(ann, kettle):
    kettle.refresh("Down", status=503)
    assert "Last good value" in get(ann, f"/clips/{kettle.id}/live").text


def test_an_earlier_version_is_seen_as_it_looked(ann, kettle):
    kettle.refresh(shop("35.00") + RED_PRICES)
    kettle.refresh(shop("29.50"))
    response = get(ann, f"/clips/{kettle.id}/versions/{Version.objects.get(number=35).pk}")
    assert "35.00" in response.text
    assert "#c01234" in response.text
    assert response.headers["Content-Security-Policy"].startswith("sandbox")


def test_only_the_original_and_the_latest_looks_are_kept(kettle, monkeypatch):
    monkeypatch.setattr(versions, "MAX_LOOKS", 1)
    for price in (31, 32, 33):
        kettle.refresh(shop(f"{price}.00"))
    assert [version.number for version in Version.objects.order_by("id") if looks.load(version)] == [38, 32, 33]


def test_a_sold_out_notice_gets_the_alert_for_stock(ann, web):
    watch = Watched(ann, web, shop(stock="Sold out"), ".stock")
    assert watch.call("POST", "watch", {}).json()["on_stock"]


def test_the_picker_watches_in_one_step_and_hours_are_set_in_the_browsers_zone(ann, web, tab_of):
    tab = tab_of(ann, timezone_id="Asia/Tokyo")
    tab.open(web.put("/", shop()))
    tab.press("Watch")
    tab.page.get_by_text("Schedule and digest").click()
    tab.page.get_by_label("Sat", exact=True).check()
    tab.page.get_by_label("Check from").fill("09:00")
    tab.press("Save")
    expect(tab.page.get_by_text("Checked only Sat, 09:00 to 24:00 (Asia/Tokyo)")).to_be_visible()
    live = Live.objects.get()
    assert (live.interval, live.on_change) == (3600, True)


def watch_more(example, urls):
    """Make watches like an example, and return the addresses that failed."""
    example.call("POST", "more", {"urls": urls})
    for host in set(PendingWatch.objects.values_list("host", flat=True)):
        copies.work_on_host(host, lambda: True)
    return example.call("GET", "more").json()


def product(name, price):
    return shop(price).replace("Kettle", name).replace("Shop", name)


@pytest.mark.parametrize("keep", [".price", {"price": ".price"}])
def test_other_pages_are_watched_like_the_example(ann, web, keep):
    example = Watched(ann, web, product("Kettle", "38.00"), keep, interval=900, threshold=5)
    assert watch_more(example, [web.put("/jug", product("Jug", "9.00"))]) == []
    jug = ann.call("GET", "/watches?sort=added").json()["items"][0]
    assert (jug["title"], jug["value"], jug["interval"]) == ("Jug", "€9.00", 900)
    web.put("/jug", product("Jug", "4.00"))
    ann.call("POST", f"/clips/{jug['id']}/refresh")
    assert [alert["clip"] for alert in ann.call("GET", "/alerts").json()] == [jug["id"]]


def test_a_page_without_the_part_is_named_and_not_watched(ann, web, kettle):
    urls = [web.put("/about", "<title>About</title><h1>About us</h1><p>Since <b>1911</b>."), web.origin + "/missing"]
    assert [each["url"] for each in watch_more(kettle, urls) if each["problem"]] == urls
    assert Live.objects.count() == 1
    assert "Not added" in get(ann, f"/clips/{kettle.id}/more").text


def test_an_address_is_not_watched_twice(web, kettle):
    url = web.put("/jug", product("Jug", "9.00"))
    watch_more(kettle, [url, url, web.origin + "/kettle"])
    watch_more(kettle, [url])
    assert Live.objects.count() == 2


def test_another_spelling_of_an_address_gets_no_second_watch(web, kettle):
    url = web.put("/jug", product("Jug", "9.00"))
    web.put("/jug?utm_source=mail", product("Jug", "9.00"))
    watch_more(kettle, [url, url + "#reviews", web.origin + "/kettle?utm_source=mail"])
    [refused] = watch_more(kettle, [url + "?utm_source=mail"])
    assert "already, as “Jug”" in refused["problem"]
    assert Live.objects.count() == 2


def test_a_page_of_which_another_part_is_watched_gets_its_watch(ann, web, kettle):
    Watched(ann, web, product("Jug", "9.00"), ".stock", "/jug", interval=900)
    assert watch_more(kettle, [web.origin + "/jug"]) == []
    assert ann.call("GET", "/watches?sort=added").json()["items"][0]["value"] == "€9.00"


def test_a_paused_watch_of_the_same_part_is_named_and_not_doubled(ann, web, kettle):
    Watched(ann, web, product("Jug", "9.00"), ".price", "/jug", interval=None)
    [refused] = watch_more(kettle, [web.origin + "/jug"])
    assert refused["problem"].endswith("which is paused")


def job_list(*titles):
    rows = "".join(f"<li class=job><a href='/job/{title}'>{title}</a> <b class=pay>€30,000</b>" for title in titles)
    listing = f"<ul class=jobs>{rows}</ul>" if rows else "<p>No jobs found</p>"
    return f"<title>Jobs</title><main><h1>Jobs</h1>{listing}</main>"


@pytest.fixture
def jobs(ann, web):
    markup = job_list("Baker", "Miller", "Driver")
    example = Page(markup).select(fields={"title": ".job a", "pay": ".job .pay"})
    columns = RowFinder([example]).find(example).fields.as_nodes()
    return Watched(ann, web, markup, columns, "/jobs", interval=900, on_new_item=True)


def test_a_list_that_is_watched_like_another_alerts_on_its_own_new_items(ann, web, jobs):
    assert watch_more(jobs, [web.put("/york", job_list("Cook", "Nurse"))]) == []
    web.put("/york", job_list("Cook", "Porter", "Nurse"))
    ann.call("POST", f"/clips/{Live.objects.latest('pk').pk}/refresh")
    assert [alert["title"] for alert in ann.call("GET", "/alerts").json()] == ["Jobs: “Porter” is new"]


def test_a_list_in_another_order_is_another_page(web, jobs):
    assert watch_more(jobs, [web.put("/jobs?sort=pay", job_list("Miller", "Driver", "Baker"))]) == []
    assert Live.objects.count() == 2


def test_an_empty_list_is_named_as_such(web, jobs):
    [refused] = watch_more(jobs, [web.put("/ripon", job_list())])
    assert refused["problem"] == copies.EMPTY_LIST


def test_the_status_counts_the_addresses_that_wait(ann, web, kettle):
    kettle.call("POST", "more", {"urls": [web.origin + "/jug"]})
    assert ann.call("GET", "/status").json()["queues"]["copies"]["waiting"] == 1


def test_a_new_watch_is_offered_the_alerts_that_suit_it(ann, web, kettle, jobs):
    notice = Watched(ann, web, shop(), ".stock", "/stock")
    offers = [watch.call("POST", "watch").json()["alert_choices"] for watch in (kettle, jobs, notice)]
    assert offers == [["change", "below", "drop"], ["change", "new-items", "phrase"], ["change", "phrase"]]


def test_a_chosen_alert_takes_the_place_of_the_others(kettle):
    assert kettle.call("POST", "watch", {"alert": "drop", "value": "10%"}).json()["alerts"] == ["a drop of 10%"]


@pytest.mark.parametrize("choice", [{"alert": "new-items"}, {"alert": "below", "value": "cheap"}])
def test_an_alert_that_could_never_fire_is_refused(ann, kettle, choice):
    ann.call("POST", f"/clips/{kettle.id}/watch", choice, 422)
    assert kettle.state()["threshold"] == 30


def test_the_page_links_to_its_source_and_claims_no_change_before_there_is_one(ann, web, kettle):
    page = get(ann, f"/clips/{kettle.id}/live").text
    assert f'href="{web.origin}/kettle"' in page
    assert "Last changed" not in page


def test_the_alerts_about_a_number_are_folded_away_for_a_text(ann, web, kettle):
    notice = Watched(ann, web, shop(), ".stock", "/stock")
    unfolded = [get(ann, f"/clips/{watch.id}/live").text.partition("Other alerts")[0] for watch in (kettle, notice)]
    assert ["When its number" in part for part in unfolded] == [True, False]
