"""What goes to standard error."""

import click

from clipwell.dom.metadata import without_password
from clipwell.lazy import regex

# Pages and servers choose some of these words, and must not be able to send commands to a terminal.
CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return CONTROL.sub("", text)


def say(line: str) -> None:
    click.echo(printable(without_password(line)), err=True)


def describe(error: Exception) -> str:
    """An error in one line."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror.lower()}" if error.filename else error.strerror
    return printable(without_password(" ".join(str(error).split())))


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
