"""Watches of pages behind a login, and where credentials may go."""

import gzip
import io
import logging
import zlib

import pytest
from django.apps import apps
from django.utils import timezone
from playwright.sync_api import expect
from support.accessibility import find_problems
from support.files import image, unzipped
from support.gated_sites import ABOUT, MemberSite, cookies_of, send

from clipwell.server.clips.models import Blob, SiteLogin
from clipwell.server.live import schedule
from clipwell.server.live.models import Live
from clipwell.server.operating import backups


@pytest.fixture
def site(web):
    return MemberSite(web)


def watch(person, **body):
    clip = person.call("POST", "/clips", {"keep": [".balance"], **body}).json()["id"]
    person.call("POST", f"/clips/{clip}/watch")
    return clip


def watch_with_cookies(person, site):
    return watch(person, url=site.url, cookies=site.cookies_txt(person.name))


def sign_in(person, site, password=None, status=201, name=None):
    """Record a login through the API, and return the last answer."""
    page = person.call("POST", "/pages", {"url": site.url, "render": True, "use_login": False}).json()
    steps = [("click", "text=Sign in", "")] if site.greets_guests else []
    steps += [
        ("type", "[name=user]", name or person.name),
        ("type", "[name=password]", password or site.passwords[name or person.name]),
    ]
    for action, target, value in steps:
        page = person.call(
            "POST", f"/pages/{page['id']}/steps", {"action": action, "target": target, "value": value}
        ).json()
    return person.call("POST", f"/pages/{page['id']}/steps", {"action": "click", "target": "button"}, status).json()


def check(person, clip):
    person.call("POST", f"/clips/{clip}/refresh")
    return shown(person, clip)


def shown(person, clip):
    values = person.call("GET", f"/clips/{clip}/values").json()
    return values["status"], values["text"]


def check_all_that_share_a_host():
    Live.objects.update(due=timezone.now())
    schedule._refresh_host(Live.objects.first().host, lambda: True)


def alert_titles(person):
    return [alert["title"] for alert in person.call("GET", "/alerts").json()]


def test_a_page_behind_a_login_is_watched_through_an_expiry(ann, site, tab_of):
    tab = tab_of(ann)
    tab.open(site.url)
    tab.press("Use the page")
    tab.page.wait_for_url("**/steps")
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.click("input >> nth=0")
    tab.page.get_by_role("textbox", name="Your user name").fill("ann")
    tab.press("OK")
    expect(tab.page.locator("#steps li")).to_have_count(1, timeout=30_000)
    tab.page.wait_for_selector("#stage[aria-busy=false]")
    tab.click("input >> nth=1")
    tab.page.get_by_role("textbox", name="Your password").fill(site.passwords["ann"])
    tab.press("OK, and press Enter")
    expect(tab.page.get_by_text("You are signed in")).to_be_visible(timeout=30_000)
    clip = watch(ann, page=tab.page.url.split("/")[-2])
    assert check(ann, clip) == ("found", "€120.00")
    assert len(site.attempts) == 1

    site.sessions.clear()
    site.balances["ann"] = "€95.00"
    check_all_that_share_a_host()
    assert shown(ann, clip) == ("found", "€95.00")
    check(ann, clip)
    assert len(site.attempts) == 2


@pytest.mark.chromium
def test_what_a_guest_gets_at_the_same_address_is_never_the_value(ann, site):
    site.greets_guests = True
    clip = watch(ann, page=sign_in(ann, site)["id"])
    site.sessions.clear()
    assert check(ann, clip) == ("found", "€120.00")
    assert not alert_titles(ann)


@pytest.mark.chromium
def test_a_refused_password_is_never_sent_again_and_is_told_once(ann, site):
    page = sign_in(ann, site)
    clips = [watch(ann, page=page["id"]), watch(ann, page=page["id"], keep=["h1"])]
    site.sessions.clear()
    site.attempts.clear()
    site.passwords["ann"] = "a new password"
    for clip in clips * 2:
        assert check(ann, clip) == ("blocked", None)
    assert len(site.attempts) == 1
    assert alert_titles(ann) == ["Your wallet: sign in again"]
    assert ann.call("GET", f"/clips/{clips[1]}/live").json()["reason"] == "the site refused the password; sign in again"

    sign_in(ann, site)
    assert [check(ann, clip)[0] for clip in clips] == ["found", "found"]
    assert SiteLogin.objects.count() == 1


@pytest.mark.chromium
def test_a_wrong_password_is_not_recorded(ann, site):
    assert "still asks for the password" in sign_in(ann, site, "wrong", 422)["detail"]
    assert not SiteLogin.objects.exists()


@pytest.mark.chromium
def test_an_outage_while_signing_in_does_not_count_as_a_refusal(ann, site, web):
    clip = watch(ann, page=sign_in(ann, site)["id"])
    site.sessions.clear()
    log_in = web.routes["/login"]
    web.script("/login", lambda handler: send(handler, "Down", 503) if handler.command == "POST" else log_in(handler))
    assert check(ann, clip)[0] == "unreachable"
    web.script("/login", log_in)
    assert check(ann, clip) == ("found", "€120.00")


@pytest.mark.parametrize("greets_guests", [False, True])
def test_expired_cookies_block_a_watch_until_new_ones_come(ann, site, greets_guests):
    site.greets_guests = greets_guests
    clip = watch_with_cookies(ann, site)
    for expiry in (1, 2):
        site.sessions.clear()
        assert [check(ann, clip) for _ in range(4)] == [("blocked", None)] * 4
        assert alert_titles(ann) == ["Your wallet: sign in again"] * expiry
        ann.call("POST", "/logins", {"url": site.url, "cookies": site.cookies_txt("ann")})
        assert check(ann, clip) == ("found", "€120.00")


def test_a_session_cookie_that_the_site_renews_is_kept(ann, site, web):
    show = web.routes["/balance"]

    def renew(handler):
        name = site.sessions.pop(cookies_of(handler)["sid"])
        send(handler, status=302, Location="/wallet", Set_Cookie=f"sid={site.start_session(name)}; Path=/")

    web.script("/balance", renew)
    web.script("/wallet", show)
    clip = watch_with_cookies(ann, site)
    assert [check(ann, clip) for _ in range(2)] == [("found", "€120.00")] * 2


def test_accounts_that_watch_one_url_never_get_each_others_page(ann, bob, site):
    site.greets_guests = True
    as_guest = watch(bob, url=site.url)
    clips = {ann: watch_with_cookies(ann, site), bob: watch_with_cookies(bob, site)}
    site.balances = {"ann": "€121.00", "bob": "€8.50"}
    check_all_that_share_a_host()
    assert [shown(person, clip)[1] for person, clip in clips.items()] == ["€121.00", "€8.50"]
    assert shown(bob, as_guest) == ("found", "€0.00")


def test_cookies_of_another_account_on_the_site_leave_a_watch_as_it_is(ann, site):
    clips = [watch(ann, url=site.url, cookies=site.cookies_txt(name)) for name in ("ann", "bob")]
    ann.call("POST", "/logins", {"url": site.url, "cookies": site.cookies_txt("bob")})
    assert [check(ann, clip)[1] for clip in clips] == ["€120.00", "€7.50"]


@pytest.mark.chromium
def test_a_blocked_watch_does_not_take_the_login_of_another_name(ann, site):
    clip = watch(ann, page=sign_in(ann, site)["id"])
    site.sessions.clear()
    site.passwords["ann"] = "a new password"
    check(ann, clip)
    sign_in(ann, site, name="bob")
    assert check(ann, clip) == ("blocked", None)


@pytest.mark.chromium
def test_a_password_that_is_shown_is_still_a_password(ann, site, web):
    log_in = web.routes["/login"]
    form = """<h1>Welcome</h1><form method=post action=/login><input name=user><input id=secret type=password>
        <a id=eye href=# onclick="secret.type = 'text'">Show</a><button>Go</button></form>"""
    web.script("/login", lambda handler: log_in(handler) if handler.command == "POST" else send(handler, form))
    page = ann.call("POST", "/pages", {"url": site.url, "render": True}).json()
    for step in ({"action": "click", "target": "#eye"}, {"action": "type", "target": "#secret", "value": "hunter2"}):
        page = ann.call("POST", f"/pages/{page['id']}/steps", step).json()
    assert page["steps"][-1] == "Type the password"
    ann.call("POST", "/clips", {"page": page["id"], "keep": ["h1"]}, 422)


@pytest.mark.chromium
def test_a_password_is_not_given_to_a_form_for_signing_up(ann, site, web):
    clip = watch(ann, page=sign_in(ann, site)["id"])
    site.sessions.clear()
    fields = "<input name=user><input name=password type=password autocomplete=new-password>"
    web.put("/login", f"<h1>Sign in or join</h1><form method=post action=/join>{fields}<button>Join</button></form>")
    assert check(ann, clip) == ("blocked", None)
    assert "/join" not in dict(web.requests)


@pytest.mark.chromium
def test_a_denied_page_behind_an_accepted_password_is_no_refusal(ann, site, web):
    clip = watch(ann, page=sign_in(ann, site)["id"])
    show = web.routes["/balance"]
    web.script("/balance", lambda handler: send(handler, "Not now", 403) if cookies_of(handler) else show(handler))
    assert check(ann, clip) == ("blocked", None)
    web.script("/balance", show)
    check(ann, clip)
    site.sessions.clear()
    assert check(ann, clip) == ("found", "€120.00")


def test_an_ended_session_is_noticed_in_any_language_by_where_its_links_lead(ann, web):
    def put(link):
        return web.put("/", f"<nav>{link}</nav><h1>Saldo</h1><b class=balance>€5</b>{ABOUT}")

    clip = watch(ann, url=put("<a href=/logout>Útskráning</a>"), headers={"X-Key": "7"})
    put("<a href=/login>Innskráning</a>")
    assert check(ann, clip) == ("blocked", None)


def test_a_forgotten_login_stops_its_watches(ann, site, web, tab_of):
    site.greets_guests = True
    clip = watch_with_cookies(ann, site)
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/account")
    expect(tab.page.locator("#logins")).to_contain_text("used by 1 watch")
    assert not find_problems(tab.page)
    tab.page.get_by_role("button", name="Forget the login").click()
    expect(tab.page.get_by_text("The login is forgotten.")).to_be_visible()
    web.requests.clear()
    assert check(ann, clip) == ("blocked", None)
    assert not web.requests


def test_cookies_are_given_on_the_account_page(ann, site):
    files = {"cookies": ("cookies.txt", site.cookies_txt("ann").encode("utf-16"))}
    ann.session().post(f"{ann.origin}/account/logins/new", {"url": site.url}, files=files).raise_for_status()
    assert shown(ann, watch(ann, url=site.url)) == ("found", "€120.00")


def test_a_page_behind_a_login_teaches_no_other_account(ann, bob, site):
    ann.call("PATCH", "/account", {"shares": True})
    site.greets_guests = True
    watch_with_cookies(ann, site)
    assert bob.call("POST", "/recommendations", {"url": site.url}).json()["basis"] == "page"
    watch(ann, url=site.url, use_login=False)
    assert bob.call("POST", "/recommendations", {"url": site.url}).json()["basis"] == "crowd"


def test_pictures_are_fetched_in_the_pages_session(ann, web):
    def picture(handler):
        is_allowed = cookies_of(handler) == {"visit": "1"} and handler.headers["Authorization"]
        (web.routes["/open.png"] if is_allowed else lambda each: each.send_error(403))(handler)

    web.put("/open.png", image(), Content_Type="image/png")
    web.script("/kettle.png", picture)
    url = web.put("/", f"<main>{ABOUT}<img src=/kettle.png width=300></main>", Set_Cookie="visit=1")
    clip = ann.call("POST", "/clips", {"url": url.replace("//", "//ann:open-sesame@"), "keep": ["main"]}).json()
    assert clip["missing"] == {}
    assert "/kettle.png" in dict(web.requests)


def test_a_watch_that_moves_to_another_site_leaves_its_login_behind(ann, web, start_web, monkeypatch):
    other = start_web()
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", "127.0.0.1")
    html = f"<h1>Wallet</h1><b class=balance>€5</b>{ABOUT}"
    clip = watch(ann, url=web.put("/", html), headers={"Authorization": "Bearer key"})
    assert ann.call("PATCH", f"/clips/{clip}/live", {"url": other.put("/", html)}).json()["login"] is None
    assert [headers["Authorization"] for _, headers in other.requests] == [None]


def test_a_page_is_asked_for_in_the_users_language_also_by_its_checks(ann, web):
    session = ann.session()
    url = web.put("/", f"<h1>Wallet</h1><b class=balance>€5</b>{ABOUT}")
    picker = session.post(f"{ann.origin}/new", {"url": url}, headers={"Accept-Language": "de-CH,de;q=0.9"})
    check(ann, watch(ann, page=picker.url.rpartition("/")[2]))
    assert [headers["Accept-Language"] for _, headers in web.requests] == ["de-CH,de;q=0.9"] * 2


def test_without_its_key_a_login_asks_for_signing_in_again(ann, site, monkeypatch):
    clip = watch_with_cookies(ann, site)
    monkeypatch.setenv("CLIPWELL_CREDENTIALS_KEY", "the key of another machine")
    assert "does not have the key" in ann.call("POST", f"/clips/{clip}/refresh").json()["reason"]
    assert "€120.00" in ann.export(clip, "md").text
    ann.call("POST", "/logins", {"url": site.url, "cookies": site.cookies_txt("ann")})
    assert check(ann, clip) == ("found", "€120.00")


def everything_stored_or_given_out(person, clips):
    backup = io.BytesIO()
    backups.write(backup)
    yield gzip.decompress(backup.getvalue())
    yield from (zlib.decompress(blob.data) for blob in Blob.objects.all())
    yield from (repr(list(model.objects.values())).encode() for model in apps.get_models())
    for name, data in unzipped(person.call("GET", "/archive").content).items():
        yield gzip.decompress(data) if name.endswith(".clip") else data
    paths = ["/logins", "/alerts", "/clips", "/imports", *(f"/clips/{clip}/live" for clip in clips)]
    yield from (person.call("GET", path).content for path in paths)
    session = person.session()
    yield from (session.get(f"{person.origin}/{path}").content for path in ("account", f"clips/{clips[0]}/live"))


@pytest.mark.chromium
def test_no_credential_is_readable_anywhere(ann, site, web, caplog):
    caplog.set_level(logging.INFO)
    open_url = web.put("/open", f"<h1>Wallet</h1><b class=balance>€5</b>{ABOUT}")
    clips = [
        watch(ann, page=sign_in(ann, site)["id"]),
        watch_with_cookies(ann, site),
        watch(ann, url=open_url, headers={"X-Key": "header-secret"}),
        watch(ann, url=open_url.replace("//", "//ann:url-secret@")),
    ]
    ann.call("PATCH", f"/clips/{clips[-1]}/live", {"url": open_url.replace("//", "//ann:typed-secret@")})
    ann.call("POST", "/imports", files={"file": ("list", open_url.replace("//", "//cat:listed-secret@"))})
    secrets = [site.passwords["ann"], *site.sessions, "-secret"]
    site.sessions.clear()
    site.passwords["ann"] = "another"
    for clip in clips:
        check(ann, clip)

    for data in (*everything_stored_or_given_out(ann, clips), caplog.text.encode()):
        assert not [secret for secret in secrets if secret.encode() in data]
