"""Headers, cookies and the language: where they go, in a plain fetch and in the browser."""

import time

import pytest
from support.gated_sites import ABOUT, cookies_of, send

from clipwell import fetch
from clipwell.errors import InputError, RefusedError, StatusError
from clipwell.fetch import Cookie, Request, read_cookies
from clipwell.fetch.request import user_language

GATE = fetch.Gate(allowlist=frozenset([("127.0.0.1", None), ("localhost", None)]), allow_public=False)
BOTH_WAYS = pytest.mark.parametrize("render", [False, pytest.param(True, marks=pytest.mark.chromium)])


@pytest.fixture(scope="module")
def load():
    with fetch.Browser() as browser:
        yield lambda url, **options: browser.load(Request(url, **options), GATE)


@BOTH_WAYS
def test_no_credential_reaches_another_site_by_a_redirect_or_an_asset(load, web, start_web, render):
    other = start_web()
    away = other.put("/end", f"{ABOUT}<img src=/own.png>").replace("127.0.0.1", "localhost")
    bounce = web.put("/bounce", status=302, Location=away)
    home = web.put(
        "/", f"{ABOUT}<img src={away}><img src=/bounce><script>fetch('/bounce', {{mode: 'no-cors'}})</script>"
    )
    secrets = {"headers": {"X-Key": "secret"}, "cookies": (Cookie("sid", "secret", "127.0.0.1"),), "render": render}

    load(bounce.replace("//", "//ann:secret@"), **secrets)
    loaded = load(home.replace("//", "//ann:secret@"), **secrets)
    for url in (away, bounce):
        fetch.loader(GATE, loaded.page.url, loaded.session)(url)

    assert len(other.requests) >= 3
    assert not [headers for _, headers in other.requests if "secret" in str(headers) or headers["Authorization"]]
    for _, headers in web.requests:
        assert (headers["X-Key"], headers["Cookie"]) == ("secret", "sid=secret")
        assert headers["Authorization"] == "Basic YW5uOnNlY3JldA=="


@BOTH_WAYS
def test_a_cookie_header_is_sent_beside_the_sites_own_cookies(load, web, render):
    web.put("/end", ABOUT)
    load(web.put("/", status=302, Location="/end", Set_Cookie="visit=1"), headers={"Cookie": "sid=7"}, render=render)
    assert sorted(dict(web.requests)["/end"]["Cookie"].split("; ")) == ["sid=7", "visit=1"]


@BOTH_WAYS
def test_a_pages_assets_get_the_cookie_that_it_has_set(load, web, render):
    web.script("/a.css", lambda handler: send(handler, str(cookies_of(handler))))
    loaded = load(web.put("/", ABOUT, Set_Cookie="visit=1"), render=render)
    assert fetch.loader(GATE, loaded.page.url, loaded.session)(f"{web.origin}/a.css").data == b"{'visit': '1'}"


@BOTH_WAYS
def test_the_users_language_is_sent(load, web, render, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_CH:en")
    page = load(web.put("/", ABOUT), render=render).page
    assert web.requests[0][1]["Accept-Language"].startswith("de-CH")
    assert page.requested_language == "de-CH,de;q=0.9"


def test_a_locale_that_names_no_language_sends_none(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "C.UTF-8")
    assert user_language() is None


@BOTH_WAYS
@pytest.mark.parametrize("refresh", ["0;url=/new", "3; URL='/new'"])
def test_a_page_that_only_forwards_gives_the_one_that_it_leads_to(load, web, render, refresh):
    web.put("/new", ABOUT)
    url = web.put("/old", f'<meta http-equiv=Refresh content="{refresh}"><p>You are being sent on to the new page.')
    page = load(url, render=render).page
    assert (page.requested_url, page.url) == (url, f"{web.origin}/new")


@pytest.mark.parametrize("head", ["300;url=/new", "5", "0;url=/", "0;url=javascript:go()"])
def test_a_page_that_refreshes_for_another_reason_is_taken_as_it_is(load, web, head):
    url = web.put("/", f'<meta http-equiv=refresh content="{head}">{ABOUT}')
    assert load(url).page.url == url


def test_forwarding_in_a_circle_or_to_nothing_is_an_error(load, web):
    web.put("/b", '<meta http-equiv=refresh content="0;url=/a">')
    with pytest.raises(RefusedError, match="forwards more than"):
        load(web.put("/a", '<meta http-equiv=refresh content="0;url=/b">'))
    with pytest.raises(StatusError, match="404"):
        load(web.put("/c", '<meta http-equiv=refresh content="0;url=/none">Moved.'))


@BOTH_WAYS
@pytest.mark.parametrize("body", ["", ABOUT])
def test_retry_after_is_followed(load, web, render, body):
    with pytest.raises(StatusError, match="HTTP 429") as refusal:
        load(web.put("/", body, status=429, Retry_After="600"), render=render)
    assert refusal.value.retry_at.timestamp() == pytest.approx(time.time() + 600, abs=60)


@pytest.mark.chromium
def test_a_sites_storage_is_carried_to_the_next_visit(load, web):
    script = "localStorage.n = +(localStorage.n ?? 0) + 1; sessionStorage.n = localStorage.n + (sessionStorage.n ?? '')"
    url = web.put("/", f"{ABOUT}<b id=n></b><script>{script}; n.textContent = sessionStorage.n</script>")
    first = load(url, render=True)
    assert load(url, render=True, storage=first.session.storage).page.select("b").text() == "21"


@pytest.mark.parametrize(
    "text",
    [
        b"# Netscape HTTP Cookie File\r\n\r\n#HttpOnly_.example.com\tTRUE\t/\tTRUE\t0\tsid\t7\r\n",
        "#HttpOnly_.Example.com  true  /  true  0  sid  7".encode("utf-16"),
        b"\xef\xbb\xbf#HttpOnly_example.com\tTRUE\t/\tTRUE\t13412345678901234\tsid\t7",
    ],
)
def test_a_cookie_file_is_read_as_it_is_really_saved(text):
    assert read_cookies(text) == (Cookie("sid", "7", ".example.com", is_secure=True, is_http_only=True),)


def test_a_file_of_another_kind_is_refused_without_quoting_it():
    with pytest.raises(
        InputError, match=r"^line 1 is no cookie; the file must be a cookies.txt in the Netscape format$"
    ):
        read_cookies('[{"name": "sid", "value": "secret"}]')


@pytest.mark.parametrize(
    ("url", "is_sent"),
    [
        ("https://shop.example.com/cart/1", True),
        ("http://shop.example.com/cart", False),
        ("https://shop.example.com/cartoons", False),
        ("https://badexample.com/cart", False),
    ],
)
def test_a_cookie_goes_only_where_a_browser_would_send_it(url, is_sent):
    assert Cookie("sid", "7", ".example.com", "/cart", is_secure=True).is_sent_to(url) == is_sent


def test_a_request_shows_no_secret_and_takes_no_second_line():
    assert "secret" not in repr(Request("https://example.com", headers={"Key": "secret"}))
    with pytest.raises(InputError, match="one line"):
        Request("https://example.com", headers={"Key": "a\r\nHost: b"})
