"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from clipwell.dom import Tree
from clipwell.dom.text_search import words_in
from clipwell.errors import InputError
from clipwell.pipeline.sources import SourceReader, is_url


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


def check_url_option(reader: SourceReader, sources: Sequence[str]) -> None:
    if reader.url and any(map(is_url, sources)):
        raise click.UsageError("--url is for saved pages, and a SOURCE is a URL already")


def _add_missing_scheme(_context: click.Context, _parameter: click.Parameter, url: str | None) -> str | None:
    return url if url is None or is_url(url) else f"https://{url}"


reader_options = option_group(
    "reader",
    SourceReader,
    click.Option(
        ["--url"],
        callback=_add_missing_scheme,
        help="Where a saved page came from. It decides the site, and completes the links.",
    ),
    click.Option(
        ["--render/--no-render"],
        default=None,
        help="Run the page's scripts in a browser. By default, only if a URL gives an empty shell.",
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
