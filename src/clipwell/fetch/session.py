"""An HTTP session whose every connection comes from a gate, and is cut when the time is up."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection

from clipwell.errors import FetchError
from clipwell.fetch.gate import Gate


@contextmanager
def open_session(gate: Gate, seconds: float) -> Iterator[requests.Session]:
    """A socket's own timeout is for each read, which a server that drips bytes never trips. This one is for all."""
    stop_at = time.monotonic() + seconds

    def connect(connection: HTTPConnection) -> socket.socket:
        sock = gate.connect(connection.host, connection.port, max(stop_at - time.monotonic(), 0.001))
        sock.settimeout(seconds)
        handle = stack.enter_context(sock.dup())  # TLS takes the original over
        timer = threading.Timer(stop_at - time.monotonic(), _cut, [handle])
        timer.daemon = True
        timer.start()
        stack.callback(timer.cancel)
        return sock

    def gated(pool: type[HTTPConnectionPool]) -> type:
        # _new_conn is where urllib3 has subclasses make the socket, as its own SOCKS support does.
        connection = type("GatedConnection", (pool.ConnectionCls,), {"_new_conn": connect})
        return type("GatedPool", (pool,), {"ConnectionCls": connection})

    with ExitStack() as stack:
        session, adapter = stack.enter_context(requests.Session()), HTTPAdapter()
        adapter.poolmanager.pool_classes_by_scheme = {
            "http": gated(HTTPConnectionPool),
            "https": gated(HTTPSConnectionPool),
        }
        session.trust_env = False  # a proxy would pick addresses behind the gate's back, and .netrc would leak
        session.mount("http://", adapter)
        session.mount("https://", adapter)
        try:
            yield session
        finally:
            # A cut connection can look like any other failure, or like the end of a page.
            if time.monotonic() >= stop_at:
                raise FetchError(f"timed out after {seconds:g} seconds") from None


def _cut(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
