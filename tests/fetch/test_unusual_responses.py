"""Responses that a browser takes, and that Python's HTTP client by itself does not."""

import gzip
import random

import brotli
import pytest

from clipwell.errors import FetchError
from clipwell.fetch import Gate, Limits, Request, download

EARLY_HINTS = b"HTTP/1.1 103 Early Hints\r\nLink: </look.css>; rel=preload\r\n\r\n"
LONG_BODY = random.Random(0).randbytes(20_000).hex().encode()


def fetch(url, **limits):
    return download(Request(url), Gate(allow_public=False).with_user_url(url), Limits(**limits)).body


def serve_bytes(web, response):
    return web.script("/", lambda handler: handler.wfile.write(response))


@pytest.mark.parametrize("interim", [EARLY_HINTS, EARLY_HINTS * 2, b"HTTP/1.1 102 Processing\r\n\r\n"])
def test_interim_responses_are_skipped(web, interim):
    assert fetch(serve_bytes(web, interim + b"HTTP/1.1 200 OK\r\n\r\n<p>Soup")) == b"<p>Soup"


def test_brotli_is_read(web):
    assert fetch(web.put("/", brotli.compress(b"<p>Soup"), Content_Encoding="br")) == b"<p>Soup"


def test_brotli_is_held_to_the_size_limit(web):
    url = web.put("/", brotli.compress(bytes(20_000_000), quality=1), Content_Encoding="br")
    with pytest.raises(FetchError, match="larger than the limit of 1 MB"):
        fetch(url, size=1_000_000)


@pytest.mark.parametrize(
    ("encoding", "body"),
    [("br", brotli.compress(LONG_BODY)[:-100]), ("gzip, br", brotli.compress(gzip.compress(LONG_BODY)[:-100]))],
    ids=["brotli", "gzip within brotli"],
)
def test_a_compressed_body_that_stops_early_is_refused(web, encoding, body):
    with pytest.raises(FetchError, match="cut short"):
        fetch(web.put("/", body, Content_Encoding=encoding))


def test_unreadable_zstd_is_refused_as_compressed(web):
    with pytest.raises(FetchError, match="compressed"):
        fetch(web.put("/", b"\x28\xb5\x2f\xfd" + b"\xff" * 20, Content_Encoding="zstd"))


@pytest.mark.parametrize(("encoding", "path"), [("latin-1", "/caf%E9"), ("utf-8", "/caf%C3%A9")])
def test_a_location_keeps_its_bytes(web, encoding, path):
    web.put(path, "<p>Soup")
    assert fetch(serve_bytes(web, "HTTP/1.1 302 Found\r\nLocation: /café\r\n\r\n".encode(encoding))) == b"<p>Soup"


def test_over_a_hundred_headers_are_read(web):
    headers = {f"X_{number}": "1" for number in range(300)}
    assert fetch(web.put("/", "<p>Soup", **headers)) == b"<p>Soup"


def test_over_a_thousand_headers_are_refused_by_name(web):
    headers = {f"X_{number}": "1" for number in range(1001)}
    with pytest.raises(FetchError, match="it has too many headers"):
        fetch(web.put("/", "<p>Soup", **headers))
