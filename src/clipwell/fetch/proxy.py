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

NO_LOGIN, GRANTED, REFUSED = b"\5\0", b"\5\0\0\1" + bytes(6), b"\5\2\0\1" + bytes(6)
CONNECT_BY_NAME = b"\5\1\0\3"
PATIENCE = 30
# For a page and all that it loads.
MAX_BYTES = 300_000_000


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, gate: Gate) -> None:
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.gate, self.url, self.bytes_left = gate, f"socks5://127.0.0.1:{self.server_address[1]}", MAX_BYTES
        self.failures: dict[tuple[str, int], str] = {}
        """Why a host and port were not reached. The browser is only told that they were not."""


@contextmanager
def open_proxy(gate: Gate) -> Iterator[Proxy]:
    with Proxy(gate) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
            if proxy.bytes_left <= 0:  # to the browser, that looked like any failure, or like the end of the page
                raise FetchError(f"the page loads more than the limit of {MAX_BYTES // 1_000_000} MB") from None


class _Tunnel(socketserver.StreamRequestHandler):
    server: Proxy
    timeout = PATIENCE

    def handle(self) -> None:
        with suppress(OSError, IndexError, UnicodeError):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(NO_LOGIN)
            if self.rfile.read(4) != CONNECT_BY_NAME:  # Chromium gives even an address as a name
                return
            host, port = self.rfile.read(self.rfile.read(1)[0]).decode(), int.from_bytes(self.rfile.read(2))
            try:
                remote = self.server.gate.connect(host, port, PATIENCE)
            except FetchError as error:
                self.server.failures[host, port] = str(error)
                self.wfile.write(REFUSED)
                return
            with remote:
                self.wfile.write(GRANTED)
                self._relay(remote)

    def _relay(self, remote: socket.socket) -> None:
        with selectors.DefaultSelector() as ends:
            ends.register(remote, selectors.EVENT_READ, (remote, self.connection))
            ends.register(self.connection, selectors.EVENT_READ, (self.connection, remote))
            while self.server.bytes_left > 0 and (ready := ends.select(PATIENCE)):
                for key, _ in ready:
                    if not (data := key.data[0].recv(1 << 16)):
                        return
                    self.server.bytes_left -= len(data)
                    key.data[1].sendall(data)
