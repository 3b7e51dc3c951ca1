"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from clipwell.dom import Tree
from clipwell.dom.text_search import words_in
from clipwell.errors import InputError
from clipwell.pipeline.credentials import GivenCredentials
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import is_url


def option_group(
    argument_name: str, build: Callable[..., object], *options: click.Option
) -> Callable[[click.Command], click.Command]:
    """Return a decorator that adds options to a command, which gets them as the one argument that `build` returns."""
    option_names = [str(option.name) for option in options]

    def add_options(command: click.Command) -> click.Command:
        callback = command.callback or (lambda: None)

        @wraps(callback)
        def call_with_group(**arguments: Any) -> Any:
            group_values = {name: arguments.pop(name) for name in option_names}
            arguments[argument_name] = build(**group_values)
            return callback(**arguments)

        command.params += options
        command.callback = call_with_group
        return command

    return add_options


def check_selector(selector: str) -> None:
    """Refuse a malformed selector before any page is read. This is for the callback of an option."""
    try:
        if words_in(selector) is None:
            Tree("<p>").query(selector)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


def check_sources(reader: SourceReader, sources: Sequence[str]) -> None:
    """Refuse the reader's options where they do not fit the sources."""
    reader.credentials.check_one_site(filter(is_url, sources))
    if reader.url and any(map(is_url, sources)):
        raise click.UsageError("--url is for saved pages, and a SOURCE is a URL already")


def _add_missing_scheme(_context: click.Context, _parameter: click.Parameter, url: str | None) -> str | None:
    return url if url is None or is_url(url) else f"https://{url}"


def _make_reader(
    url: str | None, render: bool | None, timeout: float, cookies: Path | None, header: tuple[str, ...]
) -> SourceReader:
    reader = SourceReader(url, render, timeout, _read_credentials(cookies, header))
    click.get_current_context().call_on_close(reader.close)
    return reader


def _read_credentials(cookies: Path | None, header_lines: tuple[str, ...]) -> GivenCredentials:
    if not (cookies or header_lines):
        return GivenCredentials()
    from clipwell.fetch.cookies import read_cookies  # noqa: PLC0415 - slow to import
    from clipwell.fetch.request import read_headers  # noqa: PLC0415

    try:
        given_cookies = read_cookies(cookies.read_bytes()) if cookies else ()
    except InputError as error:
        raise InputError(f"{cookies}: {error}") from None
    return GivenCredentials(read_headers(header_lines), given_cookies)


reader_options = option_group(
    "reader",
    _make_reader,
    click.Option(
        ["--url"],
        callback=_add_missing_scheme,
        help="Where a saved page came from. It decides the site, and completes the links.",
    ),
    click.Option(
        ["--render/--no-render"],
        default=None,
        help="Run the page's scripts in a browser. By default, only if a URL gives an empty shell or a consent page.",
    ),
    click.Option(
        ["--cookies"],
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A cookies.txt file, in the Netscape format. Each cookie goes to its own site.",
    ),
    click.Option(
        ["--header"],
        multiple=True,
        metavar="'NAME: VALUE'",
        help="A header for the source's own site alone. It may be given several times.",
    ),
    click.Option(
        ["--timeout"],
        type=click.FloatRange(0, 86400, min_open=True),
        default=30,
        show_default=True,
        metavar="SECONDS",
        help="The longest that fetching or rendering a page may take.",
    ),
)
