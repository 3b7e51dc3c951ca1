"""Tunnels through an outbound proxy. The gate decides which destinations come here."""

import os
import re
import socket
from dataclasses import dataclass, field
from http import HTTPStatus

from python_socks import ProxyConnectionError, ProxyError
from python_socks.sync import Proxy

from clipwell.errors import FetchError, InputError

# An unescaped #, / or ? would end the host early, and a part of the password would be taken for the host.
PROXY_URL = re.compile(r"(?:http|socks5)://(?:[^:/?#]+:[^/?#]*@)?[^/?#@]+:\d+/?")
BAD_SETTING = (
    "CLIPWELL_OUTBOUND_PROXY should look like http://name:password@host:3128 or socks5://host:1080; "
    "in a password, write # as %23, / as %2F, ? as %3F, [ as %5B and ] as %5D"
)
SOCKS_NOT_ALLOWED = 2


@dataclass(frozen=True)
class OutboundProxy:
    url: str = field(repr=False)
    """It may hold a password."""
    is_trusted: bool = False
    """Whether the operator says that it refuses private destinations itself, so that it may look up names."""

    @classmethod
    def from_environment(cls) -> "OutboundProxy | None":
        """Return the proxy that CLIPWELL_OUTBOUND_PROXY and CLIPWELL_OUTBOUND_PROXY_TRUSTED describe, if any."""
        url = os.environ.get("CLIPWELL_OUTBOUND_PROXY", "").strip()
        if not url:
            return None
        if not PROXY_URL.fullmatch(url):
            raise InputError(BAD_SETTING)
        try:
            Proxy.from_url(url)
        except ValueError:
            raise InputError(BAD_SETTING) from None
        trust_setting = os.environ.get("CLIPWELL_OUTBOUND_PROXY_TRUSTED", "").strip().lower()
        return cls(url, is_trusted=trust_setting in ("1", "true", "yes", "on"))

    def open_tunnel(self, host: str, port: int, timeout: float) -> socket.socket:
        """Return a socket that the proxy has connected to a name or an IP address, or raise FetchError."""
        try:
            return Proxy.from_url(self.url).connect(host, port, timeout)
        except (ProxyError, OSError, ValueError) as error:
            raise FetchError(f"the outbound proxy {_describe_failure(error, port)}") from None


def _describe_failure(error: Exception, port: int) -> str:
    """Say what the proxy did. Its own words are left out, since they may repeat the password."""
    code = error.error_code if isinstance(error, ProxyError) else None
    if isinstance(error, ProxyConnectionError):
        return "could not be reached"
    if isinstance(error, TimeoutError):
        return "did not answer in time"
    if code in (HTTPStatus.FORBIDDEN, HTTPStatus.METHOD_NOT_ALLOWED, SOCKS_NOT_ALLOWED):
        return f"does not allow a tunnel to port {port} of that host"
    # A SOCKS proxy's refusal of a login has no code.
    if code == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED or (code is None and "authentication" in str(error)):
        return "wants another name and password than CLIPWELL_OUTBOUND_PROXY has"
    if code is None:
        return "gave no usable answer; check CLIPWELL_OUTBOUND_PROXY"
    return "could not reach that host"
