"""What a reader may choose of a document."""

from dataclasses import dataclass

from clipwell.errors import InputError

PAPERS = {"a4": (210, 297), "a5": (148, 210), "letter": (215.9, 279.4), "legal": (215.9, 355.6)}
"""The width and height of each paper size, in millimetres."""


@dataclass(frozen=True)
class Layout:
    paper: str = "a4"
    text_size: float = 10.5
    """On paper, in points."""
    images: bool = True
    source: bool = True
    """Whether each clip ends with its author, date and URL."""
    heading: bool = True
    """Whether a selection with no headline gets the page's title."""

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise InputError(f"the paper must be one of {', '.join(PAPERS)}")
        if not 5 <= self.text_size <= 36:
            raise InputError("the text size must be from 5 to 36 points")
