"""Which pages belong together."""

import ipaddress
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

NO_SITE = "saved pages"
"""The site of every page that has no address."""


def site_of(url: str | None) -> str:
    """The domain that somebody registered: example.co.uk for www.example.co.uk, but ann.github.io for itself."""
    try:
        host = (urlsplit(url or "").hostname or "").rstrip(".")
    except ValueError:
        return NO_SITE
    if not host:
        return NO_SITE
    try:
        return str(ipaddress.ip_address(host))
    except ValueError:
        # The list is loaded without its punycode spellings, which would take three times as long.
        readable = ".".join(_from_punycode(label) for label in host.split("."))
        return str(_suffixes().privatesuffix(readable) or readable)


def _from_punycode(label: str) -> str:
    return label[4:].encode().decode("punycode", "ignore") if label.startswith("xn--") and label.isascii() else label


@cache
def _suffixes() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList  # noqa: PLC0415 - a crowd without clips never needs it

    return PublicSuffixList(accept_encoded_idn=False)
