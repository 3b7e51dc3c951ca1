"""Which authorities are trusted. OpenSSL takes SSL_CERT_FILE for the system's store, which the tests leave alone."""

import ssl

import pytest
import trustme

from clipwell.errors import FetchError
from clipwell.fetch import Browser, Gate, Limits, Request, certificates, download, notifications


@pytest.fixture(autouse=True)
def unread_store(monkeypatch):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE", raising=False)
    certificates._load_system_store.cache_clear()
    yield
    certificates._load_system_store.cache_clear()


@pytest.fixture(params=[False, True], ids=["openssl", "truststore"])
def any_verifier(request, monkeypatch):
    monkeypatch.setattr(certificates, "HAS_NATIVE_VERIFIER", request.param)


@pytest.fixture
def authority():
    return trustme.CA()


@pytest.fixture
def store(authority, monkeypatch, tmp_path):
    """The file of the system's store, which has `authority`."""
    path = tmp_path / "store.pem"
    authority.cert_pem.write_to_path(path)
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    return path


@pytest.fixture
def start_site(start_web, monkeypatch):
    def start(authority, name="127.0.0.1"):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(name).configure_cert(context)
        site = start_web(context)
        site.put("/", "Secure")
        monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{site.port}")
        return site

    return start


def fetch(site):
    return download(Request(site.origin), Gate.from_environment(), Limits()).body


def test_a_private_authority_in_the_store_is_trusted(any_verifier, store, authority, start_site):
    assert fetch(start_site(authority)) == b"Secure"


def test_another_authority_is_not_trusted(any_verifier, store, start_site):
    with pytest.raises(FetchError, match="certificate is not trusted"):
        fetch(start_site(trustme.CA()))


def test_the_name_is_checked(any_verifier, store, authority, start_site):
    with pytest.raises(FetchError, match="certificate is for another name"):
        fetch(start_site(authority, "other.test"))


def test_the_store_is_read_only_once(store, authority, start_site, monkeypatch):
    monkeypatch.setattr(certificates, "HAS_NATIVE_VERIFIER", False)
    site = start_site(authority)
    fetch(site)
    store.unlink()
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_: pytest.fail("a file was read"))
    assert fetch(site) == b"Secure"


def test_requests_ca_bundle_replaces_the_store(store, authority, start_site, monkeypatch, tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "other.pem"))
    with pytest.raises(FetchError, match="certificate is not trusted"):
        fetch(start_site(authority))


def test_a_missing_bundle_is_named(authority, start_site, monkeypatch, tmp_path):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "missing.pem"))
    with pytest.raises(FetchError, match="REQUESTS_CA_BUNDLE should name a file"):
        fetch(start_site(authority))


def test_an_alert_trusts_the_store(store, authority, start_site):
    site = start_site(authority)
    notifications.notify(f"jsons://127.0.0.1:{site.port}/", "Kettle", "29")
    assert site.requests


def test_an_alert_trusts_no_other_authority(store, start_site):
    site = start_site(trustme.CA())
    with pytest.raises(FetchError):
        notifications.notify(f"jsons://127.0.0.1:{site.port}/", "Kettle", "29")
    assert not site.requests


@pytest.mark.chromium
def test_the_browser_says_that_it_keeps_its_own_list(start_site):
    with Browser() as browser, pytest.raises(FetchError, match="browser, which keeps its own list"):
        browser.render(start_site(trustme.CA()).origin)
