"""Printing lines, of which a page or a server may have chosen some words."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from clipwell.dom.metadata import without_password
from clipwell.pipeline.messages import strip_control_characters

Result = TypeVar("Result")

CLEAR_LINE = "\r\x1b[K"


def print_result(line: str) -> None:
    """Print to standard output."""
    click.echo(strip_control_characters(line))


def print_note(line: str) -> None:
    """Print to standard error, without the password of any URL."""
    click.echo(strip_control_characters(without_password(line)), err=True)


def with_progress(results: Iterable[Result], count: int, label: str) -> Iterator[Result]:
    """Yield the results of several sources. A terminal shows a progress bar, which makes way for each one's notes."""
    is_shown = count > 1 and sys.stderr.isatty()
    with click.progressbar(results, count, label=label, file=sys.stderr, show_pos=True, hidden=not is_shown) as bar:
        for result in bar:
            if is_shown:
                click.echo(CLEAR_LINE, err=True, nl=False)
            yield result
