"""Which pages belong together."""

import ipaddress
from functools import cache, lru_cache
from pathlib import Path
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
        top_level_domain = unicode_host.rpartition(".")[2].lower()
        return str(_load_suffix_list(top_level_domain).privatesuffix(unicode_host) or unicode_host)


def _decode_punycode(label: str) -> str:
    if label.startswith("xn--") and label.isascii():
        return label.removeprefix("xn--").encode().decode("punycode", "ignore")
    return label


@lru_cache(maxsize=256)
def _load_suffix_list(top_level_domain: str) -> "PublicSuffixList":
    """Load the rules for one top-level domain. Parsing all the rules takes longer than clipping a page."""
    from publicsuffixlist import PublicSuffixList  # noqa: PLC0415 - a crowd without clips never needs it

    rules = [line for line in _read_suffix_lines() if line.endswith(top_level_domain)]
    return PublicSuffixList(rules, accept_encoded_idn=False)


@cache
def _read_suffix_lines() -> list[str]:
    from publicsuffixlist import PSLFILE  # noqa: PLC0415

    return Path(PSLFILE).read_text("utf-8").splitlines()
