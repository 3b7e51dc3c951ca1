"""One parsed document and where it came from."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, InitVar, dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar, cast
from urllib.parse import urlsplit

from clipwell.dom import Marks, Tree, converted, metadata, titles
from clipwell.dom.outline import Outline
from clipwell.dom.text_search import find_text, words_in
from clipwell.errors import InputError
from clipwell.lazy import regex

if TYPE_CHECKING:
    from clipwell.page.selection import Selection

Derived = TypeVar("Derived")

# A shell is a page that its scripts have yet to fill. It shows that it is waiting, in this many characters at most.
MAX_SHELL_LENGTH = 200
# A `noscript` with more characters than this holds the content of a shell, and not just a notice.
MIN_FALLBACK_LENGTH = 10 * MAX_SHELL_LENGTH
SCRIPTS = "script:not([type*=json])"
# The elements that the common frameworks render into.
MOUNT_POINTS = "#root, #app, #__next, #__nuxt, #___gatsby, #svelte, app-root, main, [ng-view]"
LOADING_NOTICE = regex(r"loading|please wait|redirecting|javascript", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Page:
    """A document, parsed once into the tree that a browser would build.

    `encoding` is the charset of the HTTP response, for bytes; `time` is when the page was fetched, and `status` how.
    `url` is the address that answered, and `requested_url` the one that was asked for, before any redirect.
    `requested_language` is the `Accept-Language` that it was asked for in, which a watch goes on sending.
    """

    html: InitVar[str | bytes]
    url: str | None = None
    _: KW_ONLY
    encoding: InitVar[str | None] = None
    time: datetime = field(default_factory=lambda: datetime.now(UTC), repr=False)
    status: int | None = field(default=None, repr=False)
    requested_url: str | None = field(default=None, repr=False)
    requested_language: str | None = field(default=None, repr=False)
    tree: Tree = field(init=False, repr=False)
    _derived: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self, html: str | bytes, encoding: str | None) -> None:
        for url in (self.url, self.requested_url):
            try:
                urlsplit(url or "")
            except ValueError as error:
                raise InputError(f"the URL {url!r} is malformed: {error}") from None
        object.__setattr__(self, "tree", Tree(html, encoding))

    def __reduce__(self) -> tuple[Callable[[], "Page"], tuple[()]]:
        """Pickle its facts alone. It is parsed again where it arrives."""
        facts = {name: getattr(self, name) for name in ("time", "status", "requested_url", "requested_language")}
        return partial(Page, self.tree.source, self.url, **facts), ()

    @property
    def title(self) -> str:
        return metadata.title(self.tree)

    @property
    def converted_from(self) -> str | None:
        """The format that it was made from: "text", "json", "feed" or "pdf". None for a web page."""
        return converted.source_format(self.tree)

    @cached_property
    def short_title(self) -> str:
        """Its title without the site's name, which is what exports and new clips are called."""
        return titles.short_title(self.tree, self.address)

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
        """The URL that its links are relative to, or "" if that is not known."""
        base_url = self.tree.document.base_url(self.address or "")
        return metadata.without_password(base_url or "")

    @cached_property
    def next_url(self) -> str | None:
        """The URL of the next page of its list or article, or None. A page with no address has none."""
        from clipwell.dom.next_link import next_page  # noqa: PLC0415 - the command line seldom needs it

        return next_page(self.tree, self.address) if self.address else None

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.tree)

    @property
    def needs_scripts(self) -> bool:
        """Whether it is an empty shell, for its scripts to fill."""
        document = self.tree.document
        text_length = self.outline.characters[0]
        if text_length > MAX_SHELL_LENGTH or self.outline.images[0] > 1 or not document.select_one(SCRIPTS):
            return False
        is_waiting = (
            text_length == 0
            or any(not mount_point.text.strip() for mount_point in document.select(MOUNT_POINTS))
            or LOADING_NOTICE.search(self.outline.text(0))
        )
        return bool(is_waiting) and fallback_of(self.outline) is None

    def derived(self, build: Callable[[Outline], Derived]) -> Derived:
        """Return `build(outline)`, which is computed once and cached for as long as the page lives."""
        if build not in self._derived:
            self._derived[build] = build(self.outline)
        return cast(Derived, self._derived[build])

    def select(
        self, keep: Iterable[str] | str = (), drop: Iterable[str] | str = (), *, fields: Mapping[str, str] | None = None
    ) -> "Selection":
        """Mark elements by selector: see `find`. Each must match something. Marked both ways means dropped.

        `fields` are kept parts with names, such as `{"price": ".now"}`.
        """
        # A selection, in turn, loads its page.
        from clipwell.page.selection import Selection  # noqa: PLC0415

        kept = self._find_nodes(keep)
        dropped = self._find_nodes(drop)
        selection = Selection(self, Marks(kept - dropped, dropped))
        if fields is None:
            return selection
        from clipwell.page.examples import mark_fields  # noqa: PLC0415 - plain clipping has no fields

        marked = mark_fields(selection, fields)
        return replace(selection, marks=Marks((kept | marked.nodes) - dropped, dropped), fields=marked)

    def find(self, selector: str) -> list[int]:
        """Return the nodes that a CSS selector, an XPath, a path or `text=WORDS` matches. None raises `InputError`."""
        words = words_in(selector)
        nodes = self.tree.query(selector) if words is None else find_text(self.outline, words)
        if not nodes:
            problem = "matches nothing on the page" if words is None else "names words that the page does not show"
            raise InputError(f"the selector {selector!r} {problem}")
        return nodes

    def _find_nodes(self, selectors: Iterable[str] | str) -> frozenset[int]:
        if isinstance(selectors, str):
            selectors = [selectors]
        nodes: set[int] = set()
        for selector in selectors:
            # Words name the one element that shows them best.
            nodes.update(self.find(selector)[: None if words_in(selector) is None else 1])
        return frozenset(nodes)


def fallback_of(outline: Outline) -> int | None:
    """Return the `noscript` that holds the content of a page that is otherwise an empty shell, or None."""
    if outline.characters[0] > MAX_SHELL_LENGTH:
        return None
    tree = outline.tree
    noscripts = [(len(tree.elements[node].text), node) for node in tree.query("body noscript")]
    length, longest = max(noscripts, default=(0, 0))
    return longest if length > MIN_FALLBACK_LENGTH else None
