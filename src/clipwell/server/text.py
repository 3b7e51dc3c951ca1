"""Text as a database can hold it."""

from typing import Any


def storable(text: str) -> str:
    """Return text without NUL or half of a surrogate pair, which databases refuse."""
    return text.replace("\0", "").encode(errors="replace").decode()


def one_line(text: str) -> str:
    """Return storable text with each run of white space as one space."""
    return " ".join(storable(text).split())


def storable_json(value: Any) -> Any:
    """Return JSON data with each of its strings made storable."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, dict):
        return {key: storable_json(each) for key, each in value.items()}
    return [storable_json(each) for each in value] if isinstance(value, list | tuple) else value
