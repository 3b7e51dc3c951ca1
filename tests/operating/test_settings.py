"""A mistake in the server's variables stops it at start-up, with a message."""

import runpy
import subprocess
import sys
from importlib.util import find_spec

import pytest

from clipwell.errors import InputError


@pytest.fixture
def read_settings(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"CLIPWELL_{name}", value)
        return runpy.run_path(find_spec("clipwell.server.settings").origin)

    return read


@pytest.mark.parametrize(
    ("url", "origin", "host"),
    [
        ("https://clips.example.org/", "https://clips.example.org", "clips.example.org"),
        ("HTTPS://Clips.Example.org:443", "https://clips.example.org", "clips.example.org"),
        ("http://clips.example.org:8470", "http://clips.example.org:8470", "clips.example.org"),
        ("https://bücher.example", "https://xn--bcher-kva.example", "xn--bcher-kva.example"),
        ("http://[fd00::1]:8470", "http://[fd00::1]:8470", "[fd00::1]"),
    ],
)
def test_the_public_url_is_written_as_a_browser_sends_it(read_settings, url, origin, host):
    settings = read_settings(URL=url)
    assert settings["CSRF_TRUSTED_ORIGINS"] == [origin]
    assert host in settings["ALLOWED_HOSTS"]


def test_a_public_url_with_a_path_is_refused(read_settings):
    with pytest.raises(InputError, match="CLIPWELL_URL cannot have a path"):
        read_settings(URL="https://example.org/clipwell")


@pytest.mark.parametrize("url", ["example.org", "example.org:8470", "ftp://example.org", "https://", "https://a:b"])
def test_a_malformed_public_url_is_refused(read_settings, url):
    with pytest.raises(InputError, match="CLIPWELL_URL should look like"):
        read_settings(URL=url)


@pytest.mark.parametrize("password", ["hunter#2", "hunter/2", "hunter?2", "12#hunter", "12/hunter", "12?hunter"])
@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgres"), ("REDIS_URL", "redis")])
def test_an_unescaped_password_is_explained_and_not_shown(read_settings, name, scheme, password):
    with pytest.raises(InputError, match=f"CLIPWELL_{name} cannot be read.*# as %23") as raised:
        read_settings(**{name: f"{scheme}://ann:{password}@db/0"})
    assert "hunter" not in str(raised.value)


def test_an_escaped_password_is_read(read_settings):
    settings = read_settings(DATABASE_URL="postgres://ann:hunter%23%2F2@db/clipwell")
    assert settings["DATABASES"]["default"]["PASSWORD"] == "hunter#/2"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CLIPWELL_URL", "https://example.org/clipwell"),
        ("CLIPWELL_OUTBOUND_PROXY", "http://ann:hunter#2@127.0.0.1:3128"),
        ("CLIPWELL_DATABASE_URL", "postgres://ann:hunter#2@127.0.0.1/clipwell"),
    ],
)
def test_the_server_stops_with_one_line(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    command = [sys.executable, "-m", "clipwell", "serve", "--port", "0"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode
    assert name in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert "hunter" not in result.stderr
