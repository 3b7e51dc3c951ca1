"""An HTTP session whose every connection comes from a gate, and is cut when the time is up."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection

from clipwell.errors import FetchError
from clipwell.fetch.gate import Gate


@contextmanager
def open_session(gate: Gate, seconds: float) -> Iterator[requests.Session]:
    """Give a session that has `seconds` for all its requests, and raise FetchError if it takes longer.

    A socket's own timeout is for each read, which a server that drips bytes never trips.
    """
    deadline = time.monotonic() + seconds

    def connect(connection: HTTPConnection) -> socket.socket:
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
        adapter = HTTPAdapter()
        adapter.poolmanager.pool_classes_by_scheme = {
            "http": _subclass_pool(HTTPConnectionPool, connect),
            "https": _subclass_pool(HTTPSConnectionPool, connect),
        }
        session.trust_env = False  # a proxy would pick addresses behind the gate's back, and .netrc would leak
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
    connection_class = type("GatedConnection", (pool_class.ConnectionCls,), {"_new_conn": connect})
    return type("GatedPool", (pool_class,), {"ConnectionCls": connection_class})


def _shut_down(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
