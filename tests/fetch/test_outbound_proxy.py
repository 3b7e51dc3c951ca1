"""With CLIPWELL_OUTBOUND_PROXY, everything public goes through the proxy, and the gate still decides."""

import os
import socket
import ssl
import threading
import traceback
from dataclasses import replace
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from support import proxies
from support.proxies import PUBLIC_ADDRESS, ProxyServer, simulate_internet

from clipwell.errors import FetchError, InputError, RefusedError
from clipwell.fetch import Browser, Gate, Limits, Request, download, loader, notifications

both_schemes = pytest.mark.parametrize("proxy", ["http", "socks5"], indirect=True)


@pytest.fixture(autouse=True)
def internet(isolated, monkeypatch, tmp_path):
    """Simulates the internet in this process, and in the one that sends an alert."""
    simulate_internet(monkeypatch.setattr)
    (tmp_path / "sitecustomize.py").write_text("from support import proxies\nproxies.simulate_internet(setattr)")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(Path(proxies.__file__).parent.parent)]))
    monkeypatch.setenv("CLIPWELL_ALLOW_PUBLIC", "1")


@pytest.fixture
def proxy(request, monkeypatch):
    server = ProxyServer(getattr(request, "param", "http"), login="ann:hunter#2")
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("CLIPWELL_OUTBOUND_PROXY", f"{server.scheme}://ann:hunter%232@127.0.0.1:{server.port}")
    yield server
    server.stop()


@pytest.fixture
def trusted(monkeypatch):
    monkeypatch.setenv("CLIPWELL_OUTBOUND_PROXY_TRUSTED", "1")


@pytest.fixture
def secure_web(start_web, monkeypatch, tmp_path):
    """A site with a trusted certificate for shop.test."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("shop.test").configure_cert(context)
    return start_web(context)


@pytest.fixture(scope="module")
def chromium():
    with Browser() as browser:
        yield browser


def at(host, url):
    return url.replace("127.0.0.1", host)


def fetch(url, seconds=30):
    return download(Request(url), Gate.from_environment(), Limits(seconds)).body


@both_schemes
def test_a_page_goes_through_the_proxy_to_the_address_that_was_checked(proxy, web):
    assert fetch(at("shop.test", web.put("/", "Kettle"))) == b"Kettle"
    assert proxy.destinations == [(PUBLIC_ADDRESS, web.port)]


def test_the_site_gets_its_name_and_not_the_proxys_login(proxy, web):
    fetch(at("shop.test", web.put("/")))
    [(_, headers)] = web.requests
    assert headers["Host"] == f"shop.test:{web.port}"
    assert "Proxy-Authorization" not in headers


@both_schemes
def test_https_goes_through_the_proxy(proxy, secure_web):
    assert fetch(at("shop.test", secure_web.put("/", "Kettle"))) == b"Kettle"


def test_a_certificate_is_checked_through_the_proxy(proxy, trusted, secure_web):
    with pytest.raises(FetchError, match="certificate is for another name"):
        fetch(at("other.test", secure_web.put("/")))


def test_an_asset_goes_through_the_proxy(proxy, web):
    loader()(at("shop.test", web.put("/look.css", "p {}", Content_Type="text/css")))
    assert proxy.destinations == [(PUBLIC_ADDRESS, web.port)]


@both_schemes
def test_the_browser_goes_through_the_proxy(proxy, chromium, web):
    script = web.put("/app.js", "document.write('<p>Made')", Content_Type="text/javascript")
    url = web.put("/", f"<body><script src={at('shop.test', script)}></script>")
    assert chromium.render(at("shop.test", url)).select("p").text() == "Made"
    assert set(proxy.destinations) == {(PUBLIC_ADDRESS, web.port)}


def test_the_browser_reaches_no_private_address_through_the_proxy(proxy, chromium, web):
    url = web.put("/", status=302, Location=at("wiki.test", web.put("/private", "<p>Private")))
    with pytest.raises(FetchError, match="private address"):
        chromium.render(at("shop.test", url))
    assert "/private" not in dict(web.requests)


@both_schemes
def test_an_alert_goes_through_the_proxy(proxy, secure_web):
    secure_web.put("/hook")
    notifications.notify(f"jsons://shop.test:{secure_web.port}/hook", "Kettle", "29")
    assert proxy.destinations == [(PUBLIC_ADDRESS, secure_web.port)]
    assert [path for path, _ in secure_web.requests] == ["/hook"]


@pytest.mark.parametrize("proxy", ["socks5"], indirect=True)
def test_mail_goes_through_the_proxy(proxy):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    mail_server = Controller(object(), hostname="127.0.0.1", port=port, server_hostname="shop.test")
    mail_server.start()
    try:
        notifications.notify(f"mailto://shop.test:{port}?from=clips@shop.test&to=ann@shop.test", "Kettle", "29")
    finally:
        mail_server.stop()
    assert proxy.destinations == [(PUBLIC_ADDRESS, port)]


def test_an_alert_reaches_no_private_address_through_the_proxy(proxy, web):
    with pytest.raises(FetchError, match="private address"):
        notifications.notify(f"json://wiki.test:{web.port}/", "Kettle", "29")
    assert not web.requests


def test_an_alert_does_not_use_http_proxy(start_web, monkeypatch):
    receiver = start_web()
    other_proxy = start_web()
    receiver.put("/")
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{receiver.port},127.0.0.1:{other_proxy.port}")
    monkeypatch.setenv("http_proxy", other_proxy.origin)
    monkeypatch.setenv("no_proxy", "")
    notifications.notify(f"json://127.0.0.1:{receiver.port}/", "Kettle", "29")
    assert not other_proxy.requests


@pytest.mark.parametrize("trust", ["0", "1"])
@pytest.mark.parametrize("host", ["wiki.test", "127.0.0.1"])
def test_a_redirect_to_a_private_address_is_refused(proxy, web, monkeypatch, trust, host):
    monkeypatch.setenv("CLIPWELL_OUTBOUND_PROXY_TRUSTED", trust)
    url = web.put("/", status=302, Location=at(host, web.put("/private")))
    with pytest.raises(RefusedError, match="private address"):
        fetch(at("shop.test", url))
    assert len(proxy.destinations) == 1


def test_an_allowed_private_address_is_reached_directly(proxy, web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", "wiki.test")
    assert fetch(at("wiki.test", web.put("/", "Notes"))) == b"Notes"
    assert not proxy.destinations


def test_a_name_that_cannot_be_checked_is_not_given_to_the_proxy(proxy, web):
    with pytest.raises(FetchError, match=r"was not found.*CLIPWELL_OUTBOUND_PROXY_TRUSTED"):
        fetch(at("unknown.test", web.put("/")))
    assert not proxy.destinations


@both_schemes
@pytest.mark.parametrize("host", ["shop.test", "unknown.test"])
def test_a_trusted_proxy_is_given_the_name(proxy, trusted, web, host):
    assert fetch(at(host, web.put("/", "Kettle"))) == b"Kettle"
    assert proxy.destinations == [(host, web.port)]


@pytest.mark.parametrize("host", ["localhost.", "127.0.0.1.", "127.0.0.0x1", "shop.test\r\nx.test"])
def test_a_trusted_proxy_is_given_only_domain_names(proxy, trusted, web, host):
    with pytest.raises(FetchError, match="was not found"):
        Gate.from_environment().connect(host, web.port, 5)
    assert not proxy.destinations


def test_a_trusted_proxy_does_not_turn_public_addresses_back_on(proxy, trusted, web):
    url = at("shop.test", web.put("/"))
    gate = replace(Gate.from_environment(), allow_public=False).with_user_url(url)
    with pytest.raises(RefusedError, match="CLIPWELL_ALLOW_PUBLIC"):
        download(Request(url), gate, Limits())
    assert not proxy.destinations


@both_schemes
def test_a_refused_login_is_named_and_not_shown(proxy, web):
    proxy.login = "ann:another"
    with pytest.raises(FetchError, match="wants another name and password") as raised:
        fetch(at("shop.test", web.put("/")))
    assert "hunter" not in "".join(traceback.format_exception(raised.value))


@both_schemes
def test_a_missing_login_is_named(proxy, web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_OUTBOUND_PROXY", f"{proxy.scheme}://127.0.0.1:{proxy.port}")
    with pytest.raises(FetchError, match="wants another name and password"):
        fetch(at("shop.test", web.put("/")))


def test_an_alert_names_a_refused_login_and_does_not_show_it(proxy, web):
    proxy.login = "ann:another"
    with pytest.raises(FetchError, match="wants another name and password") as raised:
        notifications.notify(f"json://shop.test:{web.port}/", "Kettle", "29")
    assert "hunter" not in str(raised.value)


def test_a_printed_gate_does_not_show_the_password(proxy):
    assert "hunter" not in repr(Gate.from_environment())


@both_schemes
def test_a_forbidden_port_is_named(proxy, web):
    proxy.forbidden_ports.add(web.port)
    with pytest.raises(FetchError, match=f"proxy does not allow a tunnel to port {web.port}"):
        fetch(at("shop.test", web.put("/")))


@both_schemes
def test_a_site_that_is_down_is_named(proxy, closed_web):
    with pytest.raises(FetchError, match=r"connect to shop\.test:\d+: the outbound proxy could not reach that host"):
        fetch(at("shop.test", closed_web.origin))


def test_a_proxy_that_is_down_is_named(proxy, web):
    proxy.stop()
    with pytest.raises(FetchError, match="the outbound proxy could not be reached"):
        fetch(at("shop.test", web.put("/")))


def test_a_silent_proxy_ends_at_the_time_limit(web, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("CLIPWELL_OUTBOUND_PROXY", f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(FetchError, match="timed out"):
            fetch(at("shop.test", web.put("/")), seconds=0.2)


@pytest.mark.parametrize(
    "url",
    [
        "proxy.test:3128",
        "http://proxy.test",
        "https://proxy.test:3128",
        "http://ann:hunter@proxy.test:99999",
        "http://ann:12#hunter@proxy.test:3128",
        "http://ann:hunter/2@proxy.test:3128",
        "http://ann:[hunter@proxy.test:3128",
    ],
)
def test_a_malformed_setting_is_explained_and_not_shown(monkeypatch, url):
    monkeypatch.setenv("CLIPWELL_OUTBOUND_PROXY", url)
    with pytest.raises(InputError, match="CLIPWELL_OUTBOUND_PROXY should look like") as raised:
        Gate.from_environment()
    assert "hunter" not in str(raised.value)
