"""A page's exported text whose links are marked, since it is not yet known which of their pages a mirror will have."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clipwell.export.linking import LinkTarget
from clipwell.lazy import regex

# Only letters and digits, which no format escapes. Between the marks is the link as the format has written it.
MARKED_LINK = regex(r"Zq7link(?P<index>\d+)Zq7(?P<href>.*?)Zq7end", re.DOTALL)


class LinkMarker:
    def __init__(self, base: str) -> None:
        self._base = base
        self._index_by_href: dict[str, int] = {}
        self.links: list[LinkTarget] = []

    def mark(self, href: str) -> str:
        if href not in self._index_by_href:
            self._index_by_href[href] = len(self.links)
            self.links.append(LinkTarget.of(href, self._base))
        return f"Zq7link{self._index_by_href[href]}Zq7{href}Zq7end"


class LinkedText(NamedTuple):
    text: str
    links: Sequence[LinkTarget]

    def resolve(self, hrefs: Sequence[str | None]) -> str:
        """Return the text with a new href for each link. One with None stays as it was."""

        def unmark(match: re.Match[str]) -> str:
            index = int(match["index"])
            return (hrefs[index] or match["href"]) if index < len(hrefs) else match[0]

        return MARKED_LINK.sub(unmark, self.text) if hrefs else self.text
