"""Deciding which hosts may be connected to, and connecting to them."""

import os
import re
import socket
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from clipwell.errors import FetchError, InputError, RefusedError
from clipwell.fetch.outbound import OutboundProxy

Endpoint = tuple[str, int | None]
"""A host and a port, or None for all its ports."""

# These carry an IPv4 address in their last 32 bits.
IPV4_EMBEDDING_NETWORKS = (ip_network("::ffff:0:0/96"), ip_network("64:ff9b::/96"))
# These are not routed, although some Pythons call them global.
UNROUTED_NETWORKS = tuple(map(ip_network, ("192.0.0.0/24", "::/3", "2002::/16", "fec0::/10")))
DEFAULT_PORTS = (80, 443)
# A name that no proxy can take for an IP address, or for a neighbour of its own such as "localhost".
DOMAIN_NAME = re.compile(r"(?:[\w-]+\.)+[a-z][\w-]*", re.ASCII)
TRUST_ADVICE = "if only the outbound proxy can look names up, see CLIPWELL_OUTBOUND_PROXY_TRUSTED in docs/operating.md"


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if any(address in network for network in IPV4_EMBEDDING_NETWORKS):
        address = IPv4Address(int(address) & 0xFFFFFFFF)
    is_unrouted = any(address in network for network in UNROUTED_NETWORKS)
    return address.is_global and not address.is_multicast and not is_unrouted


@dataclass(frozen=True)
class Gate:
    """Makes every socket. By default, every public address is open, and every other is closed."""

    allowlist: frozenset[Endpoint] = frozenset()
    """Open whatever their address."""
    user_endpoints: frozenset[Endpoint] = frozenset()
    """Open also if their address is private, since the user asked for them by name."""
    allow_public: bool = True
    proxy: OutboundProxy | None = None
    """The way to every public address. A private one that is open is reached directly."""

    @classmethod
    def from_environment(cls) -> "Gate":
        """Return the gate that CLIPWELL_ALLOW_PRIVATE, CLIPWELL_ALLOW_PUBLIC and CLIPWELL_OUTBOUND_PROXY describe."""
        entries = os.environ.get("CLIPWELL_ALLOW_PRIVATE", "").replace(",", " ").split()
        public_setting = os.environ.get("CLIPWELL_ALLOW_PUBLIC", "").strip().lower()
        return cls(
            allowlist=frozenset(_parse_endpoint(entry) for entry in entries),
            allow_public=public_setting not in ("0", "false", "no", "off"),
            proxy=OutboundProxy.from_environment(),
        )

    def with_user_url(self, url: str) -> "Gate":
        """Return a gate that is also open to the host and port of a URL that the user typed."""
        host, url_port = _parse_endpoint(url)
        ports = (url_port,) if url_port else DEFAULT_PORTS
        return replace(self, user_endpoints=self.user_endpoints | {(host, port) for port in ports})

    def refusal(self, host: str, port: int, address: str | None) -> str | None:
        """Return why this host may not be reached at this IP address, or None if it may.

        With no address, return a reason only if it may not be reached at any.
        """
        host = _normalize_host(host)
        if self._is_allowlisted(host, port):
            return None
        is_user_endpoint = (host, port) in self.user_endpoints
        is_public_address = address is not None and is_public(ip_address(address))
        if not self.allow_public and (is_public_address or not is_user_endpoint):
            return f"{host}:{port} is not in CLIPWELL_ALLOW_PRIVATE, and CLIPWELL_ALLOW_PUBLIC=0 forbids all else"
        if address is not None and not is_public_address and not is_user_endpoint:
            return f"{host}:{port} is a private address; to allow it, add it to CLIPWELL_ALLOW_PRIVATE"
        return None

    def connect(self, host: str, port: int, timeout: float) -> socket.socket:
        """Connect to the first of the host's addresses that is allowed and answers.

        It is the very address that was checked, so that a second DNS answer cannot change it. An outbound proxy is
        given that address too. Only a trusted one is given the name.
        """
        if reason := self.refusal(host, port, None):
            raise RefusedError(reason)
        addresses = _resolve_host(host, port)
        if self.proxy and self.proxy.is_trusted and self._may_proxy_resolve(host, port, addresses):
            return self.proxy.open_tunnel(_normalize_host(host), port, timeout)
        advice = f"; {TRUST_ADVICE}" if self.proxy and not self.proxy.is_trusted else ""
        failure = FetchError(f"the host {host} was not found{advice}")
        for index, address in enumerate(addresses):
            if reason := self.refusal(host, port, address):
                failure = RefusedError(reason)
                continue
            # An address that hangs must leave time for the next.
            is_last = index == len(addresses) - 1
            try:
                return self._connect_to_address(address, port, timeout if is_last else timeout / 2)
            except FetchError as error:
                failure = FetchError(f"could not connect to {host}:{port}: {error}")
            except OSError as error:
                failure = FetchError(f"could not connect to {host}:{port}: {str(error.strerror or error).lower()}")
        raise failure

    def _is_allowlisted(self, host: str, port: int) -> bool:
        return (host, port) in self.allowlist or (host, None) in self.allowlist

    def _may_proxy_resolve(self, host: str, port: int, addresses: list[str]) -> bool:
        """Whether the host is open at any public address, and has no private one among the `addresses` found here."""
        host = _normalize_host(host)
        is_open = self.allow_public or self._is_allowlisted(host, port)
        has_private_address = not all(is_public(ip_address(address)) for address in addresses)
        return is_open and not has_private_address and bool(DOMAIN_NAME.fullmatch(host))

    def _connect_to_address(self, address: str, port: int, timeout: float) -> socket.socket:
        if self.proxy and is_public(ip_address(address)):
            return self.proxy.open_tunnel(address, port, timeout)
        return socket.create_connection((address, port), timeout)


def _resolve_host(host: str, port: int) -> list[str]:
    """Return a host's IP addresses, or none if it is not found."""
    try:
        records = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return [str(socket_address[0]) for *_, socket_address in records]


def _parse_endpoint(text: str) -> Endpoint:
    """Return the host and port of a URL, or of text such as "wiki", "wiki:8080", "[::1]:9000" or "fd00::1"."""
    is_bare_ipv6 = "/" not in text and "[" not in text and text.count(":") > 1
    try:
        if is_bare_ipv6:
            return str(ip_address(text)), None
        parts = urlsplit(text if "://" in text else f"//{text}")
        return _normalize_host(parts.hostname or ""), parts.port
    except ValueError:
        raise InputError(f"{text!r} has no valid host and port") from None


def _normalize_host(host: str) -> str:
    return host.strip("[]").rstrip(".").lower().encode("idna").decode()
