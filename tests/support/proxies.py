"""Outbound proxies on loopback, and an internet behind them that is on loopback too.

PUBLIC_ADDRESS passes for public, but nothing listens there. So only a proxy, which connects to 127.0.0.1 whatever it is
asked for, reaches a test's servers by that address.
"""

import select
import socket
import socketserver
from base64 import b64decode
from contextlib import suppress
from http.client import parse_headers
from ipaddress import ip_address

from clipwell.fetch import gate

PUBLIC_ADDRESS = "127.0.0.2"
ADDRESS_BY_NAME = {
    "shop.test": PUBLIC_ADDRESS,
    "wiki.test": "127.0.0.1",
    PUBLIC_ADDRESS: PUBLIC_ADDRESS,
    "127.0.0.1": "127.0.0.1",
}


def simulate_internet(patch):
    """Let only the names above be found, and only PUBLIC_ADDRESS be public. `patch` is like `setattr`."""
    look_up = socket.getaddrinfo

    def getaddrinfo(host, *arguments, **options):
        if host not in ADDRESS_BY_NAME:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return look_up(ADDRESS_BY_NAME[host], *arguments, **options)

    patch(socket, "getaddrinfo", getaddrinfo)
    patch(gate, "is_public", lambda address: str(address) == PUBLIC_ADDRESS)


class ProxyServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, scheme, login):
        super().__init__(("127.0.0.1", 0), {"http": HttpTunnel, "socks5": SocksTunnel}[scheme])
        self.scheme = scheme
        self.login = login
        self.port = self.server_address[1]
        self.forbidden_ports = set()
        self.destinations = []
        """The host and port of each tunnel that it was asked for with the right login."""

    def stop(self):
        self.shutdown()
        self.server_close()


class Tunnel(socketserver.StreamRequestHandler):
    """One client. A subclass gives its protocol's replies, and reads the request."""

    def handle(self):
        with suppress(OSError):
            if destination := self.read_request():
                self.server.destinations.append(destination)
                self.connect(destination[1])

    def connect(self, port):
        if port in self.server.forbidden_ports:
            self.wfile.write(self.FORBIDDEN)
            return
        with socket.socket() as remote:
            if remote.connect_ex(("127.0.0.1", port)):
                self.wfile.write(self.UNREACHABLE)
                return
            self.wfile.write(self.GRANTED)
            self.relay(remote)

    def relay(self, remote):
        peers = {remote: self.connection, self.connection: remote}
        while True:
            [sender, *_], _, _ = select.select(list(peers), [], [])
            data = sender.recv(1 << 16)
            if not data:
                return
            peers[sender].sendall(data)


class HttpTunnel(Tunnel):
    GRANTED = b"HTTP/1.1 200 Connection established\r\n\r\n"
    FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\n\r\n"
    UNREACHABLE = b"HTTP/1.1 502 Bad Gateway\r\n\r\n"

    def read_request(self):
        _method, authority, _version = self.rfile.readline().decode().split()
        login = b64decode(parse_headers(self.rfile).get("Proxy-Authorization", "").removeprefix("Basic "))
        if login.decode() != self.server.login:
            self.wfile.write(b"HTTP/1.1 407 No such user as " + login + b"\r\n\r\n")
            return None
        host, _, port = authority.rpartition(":")
        return host, int(port)


class SocksTunnel(Tunnel):
    GRANTED = b"\5\0\0\1" + bytes(6)
    FORBIDDEN = b"\5\2\0\1" + bytes(6)
    UNREACHABLE = b"\5\5\0\1" + bytes(6)

    def read_request(self):
        if not self.check_login():
            return None
        is_name = self.rfile.read(4) == b"\5\1\0\3"
        host = self.read_field().decode() if is_name else str(ip_address(self.rfile.read(4)))
        return host, int.from_bytes(self.rfile.read(2))

    def check_login(self):
        self.rfile.read(1)  # the version
        if 2 not in self.read_field():  # the method with a password
            self.wfile.write(b"\5\xff")
            return False
        self.wfile.write(b"\5\2")
        self.rfile.read(1)  # the login's version
        is_right = b":".join([self.read_field(), self.read_field()]).decode() == self.server.login
        self.wfile.write(b"\1\0" if is_right else b"\1\1")
        return is_right

    def read_field(self):
        return self.rfile.read(self.rfile.read(1)[0])
