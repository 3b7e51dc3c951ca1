"""One parsed document and where it came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, InitVar, dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast
from urllib.parse import urlsplit

from clipwell.dom import Marks, Tree, metadata
from clipwell.dom.outline import Outline
from clipwell.errors import InputError
from clipwell.lazy import regex

if TYPE_CHECKING:
    from clipwell.page.selection import Selection

Derived = TypeVar("Derived")

# A shell has fewer characters than this, and shows that it is waiting.
SHELL = 200
SCRIPTS = "script:not([type*=json])"
MOUNTS = "#root, #app, #__next, #__nuxt, #___gatsby, #svelte, app-root, main, [ng-view]"
WAITING = regex(r"loading|please wait|javascript", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Page:
    """A document, parsed once into the tree that a browser would build.

    `encoding` is the charset of the HTTP response, for bytes; `time` is when the page was fetched, and `status` how.
    `url` is the address that answered, and `requested_url` the one that was asked for, before any redirect.
    """

    html: InitVar[str | bytes]
    url: str | None = None
    _: KW_ONLY
    encoding: InitVar[str | None] = None
    time: datetime = field(default_factory=lambda: datetime.now(UTC), repr=False)
    status: int | None = field(default=None, repr=False)
    requested_url: str | None = field(default=None, repr=False)
    tree: Tree = field(init=False, repr=False)
    _derived: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self, html: str | bytes, encoding: str | None) -> None:
        for url in (self.url, self.requested_url):
            try:
                urlsplit(url or "")
            except ValueError as error:
                raise InputError(f"the URL {url!r} is malformed: {error}") from None
        object.__setattr__(self, "tree", Tree(html, encoding))

    @property
    def title(self) -> str:
        return metadata.title(self.tree)

    @cached_property
    def language(self) -> str:
        """Its language tag, such as "es-MX", or "" if it names none."""
        return metadata.language(self.tree)

    @cached_property
    def address(self) -> str | None:
        """The URL or, for a saved page that was given none, the one it declares. It decides links and the site."""
        return self.url or metadata.declared_url(self.tree)

    @cached_property
    def base(self) -> str:
        """What its addresses are relative to. Empty if that is not known."""
        return metadata.without_password(self.tree.document.base_url(self.address or "") or "")

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.tree)

    @property
    def needs_scripts(self) -> bool:
        """Whether it is an empty shell, for its scripts to fill."""
        document = self.tree.document
        if (
            (size := self.outline.characters[0]) > SHELL
            or self.outline.images[0] > 1
            or not document.select_one(SCRIPTS)
        ):
            return False
        is_waiting = (
            size == 0
            or any(not each.text.strip() for each in document.select(MOUNTS))
            or WAITING.search(self.outline.text(0))
        )
        return bool(is_waiting) and fallback_of(self.outline) is None

    def derived(self, kind: Callable[[Outline], Derived]) -> Derived:
        """What `kind` makes of the outline, made once for as long as the page lives."""
        if kind not in self._derived:
            self._derived[kind] = kind(self.outline)
        return cast(Derived, self._derived[kind])

    def select(self, keep: Iterable[str] | str, drop: Iterable[str] | str = ()) -> "Selection":
        """Mark elements by CSS selector, XPath or path. Each must match something. Marked both ways means dropped."""
        from clipwell.page.selection import Selection  # noqa: PLC0415 - a selection, in turn, loads its page

        kept, dropped = self._nodes(keep), self._nodes(drop)
        return Selection(self, Marks(kept - dropped, dropped))

    def _nodes(self, selectors: Iterable[str] | str) -> frozenset[int]:
        nodes: set[int] = set()
        for selector in [selectors] if isinstance(selectors, str) else selectors:
            if not (found := self.tree.query(selector)):
                raise InputError(f"the selector {selector!r} matches nothing on the page")
            nodes.update(found)
        return frozenset(nodes)


def fallback_of(outline: Outline) -> int | None:
    """On a page that is an empty shell, the `noscript` that holds its content instead."""
    if outline.characters[0] > SHELL:
        return None
    tree = outline.tree
    size, node = max(((len(tree.elements[node].text), node) for node in tree.query("body noscript")), default=(0, 0))
    return node if size > 10 * SHELL else None
