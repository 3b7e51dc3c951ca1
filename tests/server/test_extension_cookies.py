"""Handing over one site's cookies on the extension's options page, in Chromium."""

import io
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright
from support.accessibility import find_violations
from support.extension import Chromium, let_server_reach, record_sent_cookies
from support.gated_sites import MemberSite

from clipwell.server.clips.models import SiteLogin
from clipwell.server.live.models import Live

HOST = "my.shop.test"


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def sent(monkeypatch):
    return record_sent_cookies(monkeypatch)


@pytest.fixture
def site(web, monkeypatch):
    site = MemberSite(web)
    site.origin = let_server_reach(HOST, web, monkeypatch)
    return site


class Options:
    """The options page, in a real window, since Chromium's own prompt for a permission needs one."""

    def __init__(self, chromium, desktop):
        self.chromium = chromium
        self.desktop = desktop
        self.page = chromium.options
        self.report = self.page.locator("#report")
        self.toast = self.page.locator("#toast")

    def sign_in(self, site):
        self.chromium.page.goto(f"{site.origin}/login")
        self.chromium.page.get_by_label("Your user name").fill("ann")
        self.chromium.page.get_by_label("Your password").fill(site.passwords["ann"])
        self.chromium.page.get_by_role("button").click()
        self.chromium.page.wait_for_url("**/balance")

    def reload(self):
        self.page.bring_to_front()
        self.page.reload()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose_listed_site(self):
        self.reload()
        self.page.locator("#cookie-sites [name=send]").click()

    def name_site(self, typed):
        self.page.bring_to_front()
        self.page.get_by_label("Site", exact=True).fill(typed)
        self.page.keyboard.press("Enter")

    def agree(self, keys="Tab Return"):
        """Agree on the page, and answer Chromium's prompt with these keys."""
        self.press("Send my cookies")
        # The prompt ignores keys at first, against clickjacking, and nothing tells when that is over.
        self.page.wait_for_timeout(3000)
        self.desktop.keys(keys)

    def list_permissions(self):
        return self.page.evaluate("chrome.permissions.getAll()")


@pytest.fixture
def options(playwright, ann, site, desktop, tmp_path):
    """Connected to the server, in a browser that is signed in to the site."""
    package = ann.session().get(f"{ann.origin}/extension/clipwell-extension.zip").content
    zipfile.ZipFile(io.BytesIO(package)).extractall(tmp_path / "extension")
    chromium = Chromium(playwright, tmp_path / "extension", tmp_path / "profile", desktop)
    chromium.connect(ann.name, ann.password)
    options = Options(chromium, desktop)
    options.sign_in(site)
    yield options
    chromium.context.close()


def test_only_the_clips_that_the_server_then_sees_move_to_it(ann, site, options):
    site.watch_in_browser(ann, f"{site.origin}/balance")
    moving = site.watch_in_browser(ann, f"{site.origin}/balance", "h1")
    ann.call("PATCH", f"/clips/{moving}", {"title": "Heading"})
    site.balances["ann"] = "€95.00"
    permissions = options.list_permissions()
    assert "cookies" not in permissions["permissions"]

    options.choose_listed_site()
    options.agree()
    expect(options.report).to_contain_text(f"Sent 1 cookie for {HOST}")
    expect(options.report).to_contain_text("“Heading” has moved to the server")
    expect(options.report).to_contain_text("“Your wallet” stays with this browser: the server sees other words")
    assert Live.objects.get(by_browser=False).pk == moving
    assert options.list_permissions() == permissions
    expect(options.page.get_by_role("button", name="Forget")).to_be_visible()
    assert find_violations(options.page) == []


def test_no_other_sites_cookies_are_sent(site, options, sent):
    def cookie(name, domain, **more):
        return {"name": name, "value": "1", "domain": domain, "path": "/", **more}

    own = [
        cookie("shared", ".shop.test"),
        cookie("secure", HOST, secure=True, path="/orders"),
        cookie("partitioned", HOST, secure=True, partitionKey="https://shop.test"),
    ]
    others = [
        cookie("parent", "shop.test"),
        cookie("sibling", "mail.shop.test"),
        cookie("child", f"api.{HOST}"),
        cookie("lookalike", ".myshop.test"),
        cookie("framed", HOST, secure=True, partitionKey="https://news.test"),
    ]
    options.chromium.context.add_cookies([*own, *others, cookie("", HOST)])
    options.name_site(site.origin)
    options.agree()
    expect(options.report).to_contain_text("Sent 4 cookies")
    assert {(each.name, each.domain, each.path, each.is_secure, each.is_http_only) for each in sent} == {
        ("sid", HOST, "/", False, True),
        ("shared", ".shop.test", "/", False, False),
        ("secure", HOST, "/orders", True, False),
        ("partitioned", HOST, "/", True, False),
    }


def test_nothing_is_sent_unless_both_the_page_and_the_browser_are_told_yes(site, options, sent):
    permissions = options.list_permissions()
    options.name_site(site.origin)
    expect(options.page.get_by_role("dialog")).to_contain_text("They sign the server in as you")
    assert find_violations(options.page) == []
    options.press("Cancel")
    expect(options.toast).to_have_text("Nothing was sent.")

    options.name_site(site.origin)
    options.agree("Escape")
    expect(options.toast).to_contain_text("the browser did not give the permission")
    assert sent == []
    assert not SiteLogin.objects.exists()
    assert options.list_permissions() == permissions


def test_a_watch_that_waits_for_a_sign_in_goes_on_until_the_cookies_are_forgotten(ann, site, options):
    expired = f"{HOST}\tFALSE\t/\tFALSE\t0\tsid\t{site.start_session('ann')}"
    body = {"url": f"{site.origin}/balance", "cookies": expired, "keep": [".balance"]}
    clip = ann.call("POST", "/clips", body).json()["id"]
    site.sessions.clear()
    assert ann.call("POST", f"/clips/{clip}/refresh").json()["awaits_sign_in"]

    options.sign_in(site)
    options.choose_listed_site()
    options.agree()
    expect(options.report).to_contain_text("“Your wallet” is up to date again.")
    options.press("Forget")
    expect(options.page.locator("#cookie-sites")).to_contain_text("1 live clip waiting for you to sign in")
    assert not SiteLogin.objects.exists()


def test_a_second_handover_replaces_the_first(site, options, sent):
    options.name_site(site.origin)
    options.agree()
    expect(options.report).to_contain_text("Sent 1 cookie")
    options.sign_in(site)
    options.choose_listed_site()
    options.press("Send my cookies")  # Chromium remembers that it has asked
    expect(options.report).to_contain_text("Sent 1 cookie")
    assert [each.value for each in sent] == list(site.sessions)
    assert SiteLogin.objects.count() == 1


def test_a_site_that_was_allowed_before_stays_allowed(ann, site, options):
    site.watch_in_browser(ann, f"{site.origin}/balance")
    options.reload()
    options.press(f"Allow {HOST}")
    options.page.wait_for_timeout(3000)  # as in `agree`
    options.desktop.keys("Tab Return")
    expect(options.page.get_by_role("button", name="Stop allowing")).to_be_visible()
    permissions = options.list_permissions()
    options.choose_listed_site()
    options.agree()
    expect(options.report).to_contain_text("Sent 1 cookie")
    assert options.list_permissions() == permissions


def test_a_name_that_is_no_site_with_cookies_is_refused(ann, options, sent):
    for typed, problem in {
        "*.shop.test": "not a site",
        ann.origin: "your clipwell server",
        "a b": "not a site",
    }.items():
        options.name_site(typed)
        expect(options.toast).to_contain_text(problem)
    options.name_site("unvisited.test")
    options.agree()
    expect(options.toast).to_contain_text("This browser has no cookies for unvisited.test")
    assert sent == []


def test_a_script_in_a_page_cannot_have_a_login_sent(options):
    answer = options.page.evaluate("chrome.runtime.sendMessage(['call', 'POST', '/logins', {}])")
    assert answer["error"]["message"] == "The extension does not do that."


def test_a_site_on_the_servers_host_does_not_get_the_servers_own_cookies(site, options, sent):
    options.chromium.context.add_cookies([{"name": "sid", "value": "1", "url": site.url}])
    options.name_site(site.url)
    options.agree()
    expect(options.report).to_contain_text("Sent 1 cookie")
    assert [each.name for each in sent] == ["sid"]
