"""Reading what a request sent."""


def number(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isascii() and text.isdecimal() and len(text) < 16 else default


def storable(text: str) -> str:
    """Databases take neither NUL nor half of a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()


def one_line(text: str) -> str:
    return " ".join(storable(text).split())
