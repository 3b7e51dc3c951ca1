"""Printing lines, of which a page or a server may have chosen some words."""

import click

from clipwell.dom.metadata import without_password
from clipwell.pipeline.messages import strip_control_characters

CLEAR_LINE = "\r\x1b[K"


def print_result(line: str) -> None:
    """Print to standard output."""
    click.echo(strip_control_characters(line))


def print_note(line: str) -> None:
    """Print to standard error, without the password of any URL."""
    click.echo(strip_control_characters(without_password(line)), err=True)
