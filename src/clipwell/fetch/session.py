"""An HTTP session whose every connection comes from a gate, and is cut when the time is up."""

import http.client
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection, HTTPSConnection

from clipwell.errors import FetchError
from clipwell.fetch.certificates import get_tls_context
from clipwell.fetch.gate import Gate

MAX_HEADERS = 1000
# Some sites send more than the 100 headers that http.client takes. It has only this limit, for the whole process.
vars(http.client)["_MAXHEADERS"] = max(MAX_HEADERS, vars(http.client).get("_MAXHEADERS", 0))


class _FinalResponse(http.client.HTTPResponse):
    """Skips interim responses such as 103 Early Hints, as http.client by itself skips only 100 Continue."""

    def _read_status(self) -> tuple[str, int, str]:
        version, status, reason = super()._read_status()  # type: ignore[misc]
        is_interim = status < http.client.OK and status != http.client.SWITCHING_PROTOCOLS
        return version, http.client.CONTINUE if is_interim else status, reason


class _Adapter(HTTPAdapter):
    def cert_verify(self, *_arguments: Any, **_options: Any) -> None:
        """Name no file of authorities, which each connection would read again. Its TLS context verifies."""


@contextmanager
def open_session(gate: Gate, seconds: float) -> Iterator[requests.Session]:
    """Give a session that has `seconds` for all its requests, and raise FetchError if it takes longer.

    A socket's own timeout is for each read, which a server that drips bytes never trips.
    """
    deadline = time.monotonic() + seconds

    def connect(connection: HTTPConnection) -> socket.socket:
        if isinstance(connection, HTTPSConnection):
            connection.ssl_context = get_tls_context()
        seconds_left = max(deadline - time.monotonic(), 0.001)
        sock = gate.connect(connection.host, connection.port, seconds_left)
        sock.settimeout(seconds)
        duplicate = stack.enter_context(sock.dup())  # TLS takes the original over
        timer = threading.Timer(deadline - time.monotonic(), _shut_down, [duplicate])
        timer.daemon = True
        timer.start()
        stack.callback(timer.cancel)
        return sock

    with ExitStack() as stack:
        session = stack.enter_context(requests.Session())
        adapter = _Adapter()
        adapter.poolmanager.pool_classes_by_scheme = {
            "http": _subclass_pool(HTTPConnectionPool, connect),
            "https": _subclass_pool(HTTPSConnectionPool, connect),
        }
        session.trust_env = False  # http_proxy would go round the gate, and .netrc would leak
        session.mount("http://", adapter)
        session.mount("https://", adapter)
        try:
            yield session
        finally:
            # A cut connection can look like any other failure, or like the end of a page.
            if time.monotonic() >= deadline:
                raise FetchError(f"timed out after {seconds:g} seconds") from None


def _subclass_pool(pool_class: type[HTTPConnectionPool], connect: Callable[[HTTPConnection], socket.socket]) -> type:
    """Return a kind of pool whose connections get their sockets from `connect`."""
    # _new_conn is where urllib3 has subclasses make the socket, as its own SOCKS support does.
    overrides = {"_new_conn": connect, "response_class": _FinalResponse}
    connection_class = type("GatedConnection", (pool_class.ConnectionCls,), overrides)
    return type("GatedPool", (pool_class,), {"ConnectionCls": connection_class})


def _shut_down(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
