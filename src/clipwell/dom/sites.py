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
    """Return the domain that somebody registered: example.co.uk for www.example.co.uk, but ann.github.io for itself."""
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
        unicode_host = ".".join(_decode_punycode(label) for label in host.split("."))
        return str(_load_suffix_list().privatesuffix(unicode_host) or unicode_host)


def _decode_punycode(label: str) -> str:
    if label.startswith("xn--") and label.isascii():
        return label.removeprefix("xn--").encode().decode("punycode", "ignore")
    return label


@cache
def _load_suffix_list() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList  # noqa: PLC0415 - a crowd without clips never needs it

    return PublicSuffixList(accept_encoded_idn=False)
