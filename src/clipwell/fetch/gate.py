"""Who may be connected to."""

import os
import socket
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from clipwell.errors import FetchError, InputError, RefusedError

Place = tuple[str, int | None]
"""A host and a port, or None for all its ports."""

# These carry an IPv4 address in their last bits, or are not routed, although some Pythons call them global.
CARRY_IPV4 = (ip_network("::ffff:0:0/96"), ip_network("64:ff9b::/96"))
NOT_ROUTED = tuple(map(ip_network, ("192.0.0.0/24", "::/3", "2002::/16", "fec0::/10")))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if any(address in network for network in CARRY_IPV4):
        address = IPv4Address(int(address) & 0xFFFFFFFF)
    return address.is_global and not address.is_multicast and not any(address in network for network in NOT_ROUTED)


@dataclass(frozen=True)
class Gate:
    """By default, every public address is open, and every other is closed."""

    listed: frozenset[Place] = frozenset()
    """Open whatever their address."""
    typed: frozenset[Place] = frozenset()
    """Open also if their address is private, since the user asked for them by name."""
    allow_public: bool = True

    @classmethod
    def from_environment(cls) -> "Gate":
        entries = os.environ.get("CLIPWELL_ALLOW_PRIVATE", "").replace(",", " ").split()
        public = os.environ.get("CLIPWELL_ALLOW_PUBLIC", "").strip().lower() not in ("0", "false", "no", "off")
        return cls(frozenset(_place(entry) for entry in entries), allow_public=public)

    def with_typed(self, url: str) -> "Gate":
        host, port = _place(url)
        return replace(self, typed=self.typed | {(host, each) for each in ([port] if port else [80, 443])})

    def refusal(self, host: str, port: int, address: str | None) -> str | None:
        """Why this host may not be reached at this address, if so. With no address: why not at any."""
        host = _canonical(host)
        if {(host, port), (host, None)} & self.listed:
            return None
        typed, public = (host, port) in self.typed, address is not None and is_public(ip_address(address))
        if not self.allow_public and (public or not typed):
            return f"{host}:{port} is not in CLIPWELL_ALLOW_PRIVATE, and CLIPWELL_ALLOW_PUBLIC=0 forbids all else"
        if address is not None and not public and not typed:
            return f"{host}:{port} is a private address; to allow it, add it to CLIPWELL_ALLOW_PRIVATE"
        return None

    def connect(self, host: str, port: int, timeout: float) -> socket.socket:
        """Connects to the very address that was checked, so that a second DNS answer cannot change it."""
        if reason := self.refusal(host, port, None):
            raise RefusedError(reason)
        try:
            addresses = [str(info[4][0]) for info in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
        except (OSError, UnicodeError):
            raise FetchError(f"the host {host} was not found") from None
        failure = FetchError(f"the host {host} was not found")
        for tried, address in enumerate(addresses):
            if reason := self.refusal(host, port, address):
                failure = RefusedError(reason)
                continue
            try:
                return socket.create_connection((address, port), timeout / min(2, len(addresses) - tried))
            except OSError as error:
                failure = FetchError(f"could not connect to {host}:{port}: {str(error.strerror or error).lower()}")
        raise failure


def _place(text: str) -> Place:
    try:
        if "/" not in text and "[" not in text and text.count(":") > 1:  # a bare IPv6 address
            return str(ip_address(text)), None
        parts = urlsplit(text if "://" in text else f"//{text}")
        return _canonical(parts.hostname or ""), parts.port
    except ValueError:
        raise InputError(f"{text!r} has no valid host and port") from None


def _canonical(host: str) -> str:
    return host.strip("[]").rstrip(".").lower().encode("idna").decode()
