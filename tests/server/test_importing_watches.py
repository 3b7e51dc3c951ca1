"""Importing a backup of changedetection.io."""

import gzip
import io

import brotli
import pytest
from support.importing import finish_imports, run_import, zip_of

from clipwell.server.clips.models import SiteLogin
from clipwell.server.live.models import Live, Receiver
from clipwell.server.operating import backups

SETTINGS = {"requests": {"time_between_check": {"hours": 3, "days": None}}, "application": {}}
PRODUCT = '{"@type":"Product","name":"Kettle","offers":{"@type":"Offer","price":"39.00","priceCurrency":"EUR"}}'


def kettle(price, visitors=1):
    return f"""<title>Kettle</title><nav>Home</nav><main><h1>Kettle</h1><p class=price>€{price}.00</p>
        <p class=ad>Buy {visitors} more</p><p>Visitors today: {visitors}</p></main>"""


def backup(watch, *, history=(), page=None, settings=SETTINGS, files=None):
    """Return a backup of one watch. Its `page` is that of the last text in its `history`."""
    members = {"changedetection.json": {"settings": settings}, "w1/watch.json": watch, **(files or {})}
    times = [1700000000 + 86400 * day for day in range(len(history))]
    members["w1/history.txt"] = "".join(f"{time},{time}.txt.br\n" for time in times)
    members |= {f"w1/{time}.txt.br": brotli.compress(text.encode()) for time, text in zip(times, history, strict=True)}
    if page:
        members[f"w1/{times[-1]}.html.br"] = brotli.compress(page.encode())
    return zip_of(members)


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")


@pytest.fixture
def url(web):
    return web.put("/kettle", kettle(39))


def import_watch(person, data):
    """Return the one entry of a backup, and the state of the live clip that it became."""
    [entry] = run_import(person, data)
    assert entry["clip"], entry["reason"]
    return entry, person.call("GET", f"/clips/{entry['clip']}/live").json()


def test_a_watch_keeps_its_title_tags_interval_and_language(ann, url):
    watch = {"url": url, "title": "My kettle", "tags": ["t1"], "headers": {"Accept-Language": "de"}}
    watch |= {"time_between_check": {"hours": 6}, "time_between_check_use_default": False}
    entry, state = import_watch(ann, backup(watch, files={"t1/tag.json": {"title": "Shop"}}))
    clip = ann.call("GET", f"/clips/{entry['clip']}").json()
    assert (clip["title"], clip["tags"]) == ("My kettle", ["shop"])
    assert (state["interval"], state["language"], state["on_change"], state["login"]) == (21600, "de", True, None)
    assert entry["losses"] == []


@pytest.mark.parametrize("selector", ["main", "//main", "xpath://main", "xpath1://body/main"])
def test_filters_and_ignored_parts_hold_back_alerts(ann, web, url, selector):
    watch = {"url": url, "include_filters": [selector], "subtractive_selectors": [".ad"], "ignore_text": ["Visitors"]}
    entry, _ = import_watch(ann, backup(watch))
    for page in (kettle(39, visitors=2).replace("Home", "Start"), kettle(29, visitors=3)):
        web.put("/kettle", page)
        ann.call("POST", f"/clips/{entry['clip']}/refresh")
    [alert] = ann.call("GET", "/alerts").json()
    assert "29" in alert["body"]


def test_the_history_comes_along_and_the_first_check_tells_what_has_changed_since(ann, web, url):
    data = backup({"url": url, "include_filters": [".price"]}, history=["€59.00", "€49.00"], page=kettle(49))
    entry, _ = import_watch(ann, data)
    assert not web.requests
    ann.call("POST", f"/clips/{entry['clip']}/refresh")
    versions = ann.call("GET", f"/clips/{entry['clip']}/versions").json()
    assert [version["number"] for version in versions] == [39, 49, 59]
    assert [version["created"][:10] for version in versions[1:]] == ["2023-11-15", "2023-11-14"]
    assert len(ann.call("GET", "/alerts").json()) == 1
    assert "59.00" in ann.session().get(f"{ann.origin}/clips/{entry['clip']}/live").text


def test_the_last_imported_version_is_not_called_a_changed_selection(ann, url):
    data = backup({"url": url, "include_filters": [".price"]}, history=["€59.00", "€49.00"], page=kettle(49))
    entry, _ = import_watch(ann, data)
    assert "Selection changed" not in ann.session().get(f"{ann.origin}/clips/{entry['clip']}/live").text


def test_an_imported_history_can_be_exported_and_imported_again(ann, bob, url):
    data = backup({"url": url, "include_filters": [".price"]}, history=["€59.00", "€49.00"], page=kettle(49))
    import_watch(ann, data)
    bob.call("POST", "/archive", files={"files": ann.call("GET", "/archive").content})
    Live.objects.update(due=None)  # a check that is due goes before an import
    entry, _ = import_watch(bob, data)
    assert entry["outcome"] == "present"
    assert [each["number"] for each in bob.call("GET", f"/clips/{entry['clip']}/versions").json()] == [49, 59]


def test_importing_again_doubles_no_watch_even_after_the_list_is_forgotten(ann, url):
    run_import(ann, backup({"url": url, "tag": "a"}))
    ann.call("DELETE", f"/imports/{ann.call('GET', '/imports').json()[0]['id']}")
    run_import(ann, backup({"url": url, "tag": "b"}))
    [clip] = ann.call("GET", "/clips").json()["items"]
    assert clip["tags"] == ["a", "b"]


def test_headers_and_passwords_become_a_login_and_are_never_stored_readably(ann, web, url):
    watch = {"url": url.replace("://", "://ann:hunter2@"), "headers": {"X-Key": "sesame"}}
    batch = ann.call("POST", "/imports", data={"preview": True}, files={"file": backup(watch)}).json()["id"]
    before = dump_database()
    ann.call("POST", f"/imports/{batch}/start", {})
    finish_imports()
    live = Live.objects.get()
    assert ann.call("POST", f"/clips/{live.pk}/refresh").json()["status"] == "found"
    assert live.login == SiteLogin.objects.get()
    assert [headers["X-Key"] for _, headers in web.requests] == ["sesame", "sesame"]
    for secret in (b"hunter2", b"sesame"):
        assert secret not in before + dump_database()


def dump_database():
    file = io.BytesIO()
    backups.write(file)
    return gzip.decompress(file.getvalue())


@pytest.mark.parametrize(
    ("triggers", "phrase", "on_change"),
    [
        ({"trigger_text": ["Sale"]}, "Sale", False),
        ({"trigger_text": ["Kettle"]}, "Kettle", True),
        ({"text_should_not_be_present": ["Kettle"]}, "Kettle", False),
        ({"trigger_text": ["Sale", "Offer"]}, "", True),
        ({"trigger_text": ["/[Ss]ale/"]}, "", True),
        ({"notification_muted": True}, "", False),
    ],
)
def test_triggers_become_alert_rules_that_miss_nothing(ann, url, triggers, phrase, on_change):
    entry, state = import_watch(ann, backup({"url": url, **triggers}))
    assert (state["phrase"], state["on_change"]) == (phrase, on_change)
    assert bool(entry["losses"]) == on_change


def test_a_products_price_limit_becomes_a_threshold(ann, web):
    url = web.put("/kettle", f"<script type=application/ld+json>{PRODUCT}</script>{kettle(39)}")
    restock = {"restock_diff": {"in_stock_processing": "off", "price_change_min": 30}}
    history = ["In Stock: True - Price: 49.0"]
    data = backup({"url": url, "processor": "restock_diff"}, history=history, files={"w1/restock_diff.json": restock})
    entry, state = import_watch(ann, data)
    assert (state["method"], state["threshold"], state["threshold_direction"]) == ("product", 30, "below")
    assert [each["number"] for each in ann.call("GET", f"/clips/{entry['clip']}/versions").json()] == [39, 49]


def test_a_json_filter_selects_its_value(ann, web):
    url = web.put("/api", '{"item": {"price": 39, "stock": 2}, "price": 1}', Content_Type="application/json")
    entry, _ = import_watch(ann, backup({"url": url, "include_filters": ["json:$.item.price"]}))
    assert ann.call("GET", f"/clips/{entry['clip']}/versions").json()[0]["number"] == 39


def test_a_schedule_becomes_days_and_hours(ann, url):
    day = {"enabled": True, "start_time": "09:00", "duration": {"hours": "8", "minutes": "30"}}
    schedule = {"enabled": True, "timezone": "Europe/Berlin", "monday": day, "friday": day}
    _, state = import_watch(ann, backup({"url": url, "time_schedule_limit": schedule}))
    assert [state[name] for name in ("check_days", "check_from", "check_until")] == [[0, 4], "09:00", "17:30"]
    assert state["time_zone"] == "Europe/Berlin"


def test_an_older_backup_has_all_in_one_file(ann, url):
    watch = {"url": url, "css_filter": ".price", "paused": True}
    files = {
        "url-watches.json": {"settings": SETTINGS, "watching": {"w1": watch}},
        "w1/history.txt": "1700000000,/datastore/w1/abc.txt\n",
        "w1/abc.txt": "€49.00",
    }
    entry, state = import_watch(ann, zip_of(files))
    assert state["interval"] is None
    assert [each["number"] for each in ann.call("GET", f"/clips/{entry['clip']}/versions").json()] == [39, 49]


def test_a_watch_beyond_the_quota_is_paused_and_says_so(ann, url, monkeypatch):
    monkeypatch.setattr("django.conf.settings.QUOTA_LIVE", 0)
    entry, state = import_watch(ann, backup({"url": url}))
    assert state["interval"] is None
    assert "It is paused" in entry["losses"][0]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"method": "POST"}, "POST"), ({"include_filters": [".gone"]}, "matches nothing"), ({"tags": 1}, "damaged")],
)
def test_a_watch_that_cannot_be_made_says_why(ann, url, settings, cause):
    [entry] = run_import(ann, backup({"url": url, **settings}))
    assert entry["outcome"] == "failed"
    assert cause in entry["reason"]


def test_the_preview_names_the_settings_and_receivers_that_are_left_out(ann, web, url):
    receivers = [f"json://127.0.0.1:{web.port}/hook", "post://ann:hunter2@example.com/hook"]
    watch = {"url": url, "extract_text": ["/\\d+/"], "ignore_text": ["/a+/"], "notification_urls": receivers}
    page = ann.session().post(f"{ann.origin}/imports", files={"files": backup(watch)}).text
    for words in ("“Extract text” is left out", "/a+/ is not ignored", "post://…hook is left out", "json://…hook"):
        assert words in page
    assert "hunter2" not in page


@pytest.mark.parametrize(("choice", "count"), [(True, 1), (False, 0)])
def test_receivers_are_added_at_the_start_if_they_are_wanted(ann, web, url, choice, count):
    data = backup({"url": url, "notification_urls": [f"json://127.0.0.1:{web.port}/hook"]})
    batch = ann.call("POST", "/imports", data={"preview": True}, files={"file": data}).json()["id"]
    assert not Receiver.objects.exists()
    ann.call("POST", f"/imports/{batch}/start", {"receivers": choice})
    assert Receiver.objects.count() == count
