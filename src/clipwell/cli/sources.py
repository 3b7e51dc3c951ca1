"""A SOURCE is a URL, a file, or - for standard input."""

import re

import click

from clipwell.dom import MAX_BYTES
from clipwell.errors import ClipwellError, InputError
from clipwell.page import Page

URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
DOMAIN_AND_PATH = re.compile(r"www\.|([\w-]+\.)+[a-z]{2,}/", re.IGNORECASE)

timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="The longest that fetching a page may take.",
)


def _full_url(_context: click.Context, _parameter: click.Parameter, url: str | None) -> str | None:
    return url if url is None or URL.match(url) else f"https://{url}"


url_option = click.option(
    "--url", callback=_full_url, help="Where a saved page came from. It decides the site, and completes the links."
)


def read_page(source: str, url: str | None, timeout: float) -> Page:
    """Errors name the source."""
    try:
        if URL.match(source):
            from clipwell import fetch  # noqa: PLC0415 - slow to import

            return fetch.fetch_page(source, fetch.Gate.from_environment().with_typed(source), fetch.Limits(timeout))
        with click.open_file(source, "rb") as file:
            return Page(file.read(MAX_BYTES + 1), url)
    except ClipwellError as error:
        raise type(error)(f"{name_of(source)}: {error}") from None
    except FileNotFoundError:
        hint = f"; for a web page, write https://{source}" if DOMAIN_AND_PATH.match(source) else ""
        raise InputError(f"{source}: no such file{hint}") from None


def name_of(source: str) -> str:
    return "standard input" if source == "-" else source
