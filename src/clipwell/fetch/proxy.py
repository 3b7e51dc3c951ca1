"""A SOCKS proxy on loopback, through which a browser reaches only what a gate allows.

Playwright's own routing misses redirects and WebSockets. A proxy sees every connection.
"""

import selectors
import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from clipwell.errors import FetchError
from clipwell.fetch.gate import Gate

# The messages of SOCKS 5 (RFC 1928). Each starts with the version. A reply ends with an address and a port, here zeros.
NO_AUTHENTICATION = b"\5\0"
CONNECT_BY_NAME = b"\5\1\0\3"
GRANTED = b"\5\0\0\1" + bytes(6)
REFUSED = b"\5\2\0\1" + bytes(6)

# After a certificate error Chromium asks this host whether it is behind a Wi-Fi login. No page has asked for that.
CAPTIVE_PORTAL_HOST = "connectivitycheck.gstatic.com"
TIMEOUT_SECONDS = 30
SHUTDOWN_POLL_SECONDS = 0.02
CHUNK_BYTES = 1 << 16
# For a page and all that it loads.
MAX_BYTES = 300_000_000


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, gate: Gate) -> None:
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.gate = gate
        self.url = f"socks5://127.0.0.1:{self.server_address[1]}"
        self.bytes_left = MAX_BYTES
        self.failures: dict[tuple[str, int], str] = {}
        """Why a host and port were not reached. The browser is only told that they were not."""


@contextmanager
def open_proxy(gate: Gate) -> Iterator[Proxy]:
    """Run a proxy in a thread. Leaving the block raises FetchError if the limit of bytes was reached."""
    with Proxy(gate) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[SHUTDOWN_POLL_SECONDS], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
            if proxy.bytes_left <= 0:  # to the browser, that looked like any failure, or like the end of the page
                raise FetchError(f"the page loads more than the limit of {MAX_BYTES // 1_000_000} MB") from None


class _Tunnel(socketserver.StreamRequestHandler):
    """One connection of the browser."""

    server: Proxy
    timeout = TIMEOUT_SECONDS

    def handle(self) -> None:
        with suppress(OSError, IndexError, UnicodeError):
            self._answer_greeting()
            if self.rfile.read(len(CONNECT_BY_NAME)) != CONNECT_BY_NAME:  # Chromium gives even an address as a name
                return
            host, port = self._read_destination()
            if host == CAPTIVE_PORTAL_HOST:
                self.wfile.write(REFUSED)
                return
            try:
                remote = self.server.gate.connect(host, port, TIMEOUT_SECONDS)
            except FetchError as error:
                self.server.failures[host, port] = str(error)
                self.wfile.write(REFUSED)
                return
            with remote:
                self.wfile.write(GRANTED)
                self._relay(remote)

    def _answer_greeting(self) -> None:
        """Skip the methods of authentication that the browser offers, and choose none."""
        method_count = self.rfile.read(2)[1]  # after the version
        self.rfile.read(method_count)
        self.wfile.write(NO_AUTHENTICATION)

    def _read_destination(self) -> tuple[str, int]:
        host_length = self.rfile.read(1)[0]
        host = self.rfile.read(host_length).decode()
        port = int.from_bytes(self.rfile.read(2))
        return host, port

    def _relay(self, remote: socket.socket) -> None:
        """Copy bytes both ways, until one side closes, both are silent for too long, or the limit is reached."""
        with selectors.DefaultSelector() as selector:
            selector.register(remote, selectors.EVENT_READ, (remote, self.connection))
            selector.register(self.connection, selectors.EVENT_READ, (self.connection, remote))
            while self.server.bytes_left > 0 and (ready := selector.select(TIMEOUT_SECONDS)):
                for key, _ in ready:
                    sender, receiver = key.data
                    data = sender.recv(CHUNK_BYTES)
                    if not data:
                        return
                    self.server.bytes_left -= len(data)
                    receiver.sendall(data)
