"""Wording notes and errors."""

from clipwell.dom.metadata import without_password
from clipwell.lazy import regex

# All control characters but the tab and the line feed.
CONTROL_CHARACTER = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def strip_control_characters(text: str) -> str:
    """Make text safe to print. Pages and servers choose some of it, and must not send commands to a terminal."""
    return CONTROL_CHARACTER.sub("", text)


def encode_text(text: str) -> bytes:
    """Return the bytes of a text output."""
    return strip_control_characters(text).encode(errors="replace")


def describe_error(error: Exception) -> str:
    """Return an error's message as one line that is safe to print."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror.lower()}" if error.filename else error.strerror
    line = " ".join(str(error).split())
    return strip_control_characters(without_password(line))


def format_count(number: int, noun: str) -> str:
    """Return a number with its noun, as in "1 page" or "2 pages"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
