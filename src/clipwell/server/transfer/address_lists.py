"""Checking the addresses of a list."""

from typing import NamedTuple

from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.pipeline.discovery.address_lists import ADDRESS_START
from clipwell.server.fetching import MAX_URL, normalize_url
from clipwell.server.live.hosts import host_of
from clipwell.server.text import storable


class Address(NamedTuple):
    url: str
    host: str
    problem: str = ""
    """Why it cannot be used. It then has no host."""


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
