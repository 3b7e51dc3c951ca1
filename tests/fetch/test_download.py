import gzip
import ssl
import time

import pytest
import trustme

from clipwell.errors import FetchError
from clipwell.fetch import Gate, Limits, Request, download, page_of


def fetch(url, **limits):
    return page_of(download(Request(url), Gate(allow_public=False).with_user_url(url), Limits(**limits)))


def drip(opening):
    def respond(handler):
        handler.wfile.write(opening)
        for _ in range(500):
            handler.wfile.write(b"x")
            time.sleep(0.02)  # the slow pace is what is tested

    return respond


def test_final_url_status_and_charset(web):
    final = web.put("/final/", "<p>щи".encode("koi8-r"), Content_Type='text/html; charset="KOI8-R"')
    page = fetch(web.put("/", status=302, Location="/final/", Set_Cookie="seen=1"))
    assert (page.url, page.status, page.select("p").text()) == (final, 200, "щи")
    assert web.requests[-1][1]["Cookie"] == "seen=1"


@pytest.mark.parametrize("content_type", ["text/html", "text/html; charset=no-such", ""])
def test_without_a_known_charset_the_page_decides(web, content_type):
    assert fetch(web.put("/", "<p>é", Content_Type=content_type)).select("p").text() == "é"


@pytest.mark.parametrize("gate", [Gate(), Gate(allow_public=False)])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_the_gate_is_asked_before_connecting(web, gate, host):
    with pytest.raises(FetchError, match="CLIPWELL_ALLOW_PRIVATE"):
        download(Request(f"http://{host}:{web.port}/"), gate, Limits())
    assert not web.requests


def test_redirects_pass_the_gate_too(start_web):
    first, second = start_web(), start_web()
    with pytest.raises(FetchError, match="CLIPWELL_ALLOW_PRIVATE"):
        fetch(first.put("/", status=302, Location=second.put("/", "<p>private")))
    assert not second.requests


def test_proxies_from_the_environment_are_not_used(start_web, monkeypatch):
    site, proxy = start_web(), start_web()
    monkeypatch.setenv("http_proxy", proxy.origin)
    assert fetch(site.put("/", "<p>direct")).select("p").text() == "direct"
    assert not proxy.requests


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        ({"status": 404}, "HTTP 404"),
        ({"status": 302, "Location": "/"}, "redirects more than 10"),
        ({"status": 302, "Location": "file:///page.html"}, "only http and https"),
        ({"status": 302, "Location": "http://[bad/"}, "malformed"),
        ({"body": b"%PDF-", "Content_Type": "application/pdf"}, "this PDF is damaged"),
        ({"body": "<p>cut", "Content_Length": 99}, "broken"),
        ({"body": "not gzip", "Content_Encoding": "gzip"}, "broken"),
        ({"Content_Length": 10**12}, "larger than the limit of 1 MB"),
        ({"body": gzip.compress(b"x" * 20_000_000), "Content_Encoding": "gzip"}, "larger than the limit of 1 MB"),
    ],
)
def test_failures_name_their_cause(web, response, cause):
    with pytest.raises(FetchError, match=cause):
        fetch(web.put("/", **response), size=1_000_000)


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n<p>"])
def test_the_time_limit_is_for_the_whole_response(web, opening):
    with pytest.raises(FetchError, match="timed out"):
        fetch(web.script("/", drip(opening)), seconds=0.3)


def test_the_body_of_a_redirect_is_not_read(web):
    web.put("/final", "<p>here")
    assert fetch(web.script("/", drip(b"HTTP/1.0 302 Found\r\nLocation: /final\r\n\r\n")), seconds=5).status == 200


def test_a_closed_port(web):
    web.socket.shutdown(2)
    with pytest.raises(FetchError, match="could not connect"):
        fetch(web.origin)


def test_certificates_are_checked_against_the_name(start_web, monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(context)
    by_address = start_web(context).put("/", "<p>secure")
    by_name = by_address.replace("127.0.0.1", "localhost")
    with pytest.raises(FetchError, match="secure connection failed"):
        fetch(by_name)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    assert fetch(by_name).select("p").text() == "secure"
    with pytest.raises(FetchError, match="secure connection failed"):
        fetch(by_address)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (b"HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\n<p>a", "it was cut short"),
        (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nff\r\n<p>a", "it was cut short"),
        (b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n<p>a", "it was not compressed as it said"),
        (b"", "the site closed the connection without an answer"),
        (b"SSH-2.0-OpenSSH\r\n", "it could not be read"),
    ],
)
def test_a_broken_answer_is_told_in_plain_words(web, answer, message):
    with pytest.raises(FetchError) as raised:
        fetch(web.script("/", lambda handler: handler.wfile.write(answer)))
    assert str(raised.value) == f"the response was broken: {message}"


def test_https_on_a_plain_port_is_told_in_plain_words(web):
    with pytest.raises(FetchError, match=r"^the secure connection failed: the site does not use https on that port"):
        fetch(web.origin.replace("http", "https"))
