"""Finding the addresses in a list, as people type it or paste it from a spreadsheet."""

import re
from typing import NamedTuple

from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.server.fetching import MAX_URL, normalize_url
from clipwell.server.live.hosts import host_of
from clipwell.server.text import storable

SCHEME = r"[a-z][a-z0-9+-]{1,15}://"
# As in "shop.example.com", "192.0.2.1" or "intranet:8080". The lengths are those of DNS.
HOST = r"(?:(?:[\w-]{1,63}\.){1,8}[^\W\d_][\w-]{1,62}|\d{1,3}(?:\.\d{1,3}){3}|[\w-]{1,63}(?=:\d))(?::\d{1,5})?"
ADDRESS_START = re.compile(rf"{SCHEME}|{HOST}(?![^/?#\s,;\"'>])", re.IGNORECASE)
# A comma may also be part of an address, as in "/map/@51.5,0.1" or "/news,42,soup.html".
SEPARATOR = re.compile(
    rf"""(?ix)
      \t
    | [,;] (?= \s | $ | ["'<] | {SCHEME} | www\. | {HOST}/ )
    | \s (?= ["'<]? (?-x:{ADDRESS_START.pattern}) )
    """
)
# As in "example.com,example.org", where no comma can be part of a path.
BARE_HOSTS = re.compile(rf"(?i)(?:{SCHEME})?[^/?#@,;]*[,;]")
WRAPPING = " \"'<>,;\xa0\ufeff\u200b"


class Address(NamedTuple):
    url: str
    host: str
    problem: str = ""
    """Why it cannot be used. It then has no host."""


def split_addresses(text: str) -> list[str]:
    """Return the addresses in a text, as they were typed. Words beside an address, such as its title, are left out.

    A line with no address is returned whole, so that a mistake in it gets a failure of its own.
    """
    entries = []
    for line in storable(text).splitlines():
        pieces = [part.strip(WRAPPING) for piece in SEPARATOR.split(line) for part in _split_bare_hosts(piece)]
        if addresses := [piece for piece in pieces if ADDRESS_START.match(piece)]:
            entries += addresses
        elif any(pieces):
            entries.append(line.strip())
    return entries


def _split_bare_hosts(piece: str) -> list[str]:
    parts = []
    start = 0
    while match := BARE_HOSTS.match(piece, start):
        parts.append(match[0])
        start = match.end()
    return [*parts, piece[start:]]


def check_addresses(entries: list[str]) -> list[Address]:
    """Return each entry as a whole URL, or with its problem. Of those that name one page, only the first is kept."""
    addresses: dict[object, Address] = {}
    for entry in entries:
        address = _check_address(storable(entry).strip()[: MAX_URL + 1])
        addresses.setdefault(_page_key(address), address)
    return list(addresses.values())


def _check_address(entry: str) -> Address:
    if not ADDRESS_START.match(entry):
        return Address(entry, "", "that is not a web address; it should look like https://example.com/page")
    try:
        url = normalize_url(entry)
        host = host_of(url)
    except InputError as error:
        return Address(entry, "", str(error))
    return Address(url, host) if host else Address(entry, "", "that address is malformed")


def _page_key(address: Address) -> object:
    """Return what two spellings of one address share. The whole query counts, since any part may name a product."""
    if address.problem:
        return address.url
    parts = split_url(address.url)
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""  # of a single-page application
    return address.host, parts.path.rstrip("/"), parts.query, route
