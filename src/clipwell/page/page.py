"""One parsed document and where it came from."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, InitVar, dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast
from urllib.parse import urlsplit

from clipwell.dom import Marks, Tree, metadata
from clipwell.dom.outline import Outline
from clipwell.errors import InputError

if TYPE_CHECKING:
    from clipwell.page.selection import Selection

Derived = TypeVar("Derived")


@dataclass(frozen=True, eq=False)
class Page:
    """A document, parsed once into the tree that a browser would build.

    `encoding` is the charset of the HTTP response, for bytes; `time` is when the page was fetched, and `status` how.
    """

    html: InitVar[str | bytes]
    url: str | None = None
    _: KW_ONLY
    encoding: InitVar[str | None] = None
    time: datetime = field(default_factory=lambda: datetime.now(UTC), repr=False)
    status: int | None = field(default=None, repr=False)
    tree: Tree = field(init=False, repr=False)
    _derived: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self, html: str | bytes, encoding: str | None) -> None:
        try:
            urlsplit(self.url or "")
        except ValueError as error:
            raise InputError(f"the URL {self.url!r} is malformed: {error}") from None
        object.__setattr__(self, "tree", Tree(html, encoding))

    @property
    def title(self) -> str:
        return metadata.title(self.tree)

    @cached_property
    def address(self) -> str | None:
        """The URL or, for a saved page that was given none, the one it declares. It decides links and the site."""
        return self.url or metadata.declared_url(self.tree)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.tree)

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
