"""The chosen parts of a page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import IO

from clipwell import content
from clipwell.content import amounts, states
from clipwell.dom import Marks, decode
from clipwell.dom.cascade import Cascade
from clipwell.dom.numbers import Amount
from clipwell.dom.sheets import DEFAULT_WIDTH, Sheet, sheets
from clipwell.errors import InputError
from clipwell.files import write_atomically
from clipwell.page import clipfile
from clipwell.page.clipfile import Asset, MarkedPage
from clipwell.page.page import Page


@dataclass(frozen=True, repr=False)
class Selection:
    """Elements of a page, marked keep or drop. The nearest marked ancestor decides."""

    page: Page
    marks: Marks
    width: int | None = None
    """The width of the window that it was picked in, in CSS pixels."""
    assets: Mapping[str, Asset] = field(default_factory=dict, hash=False)
    """The stylesheets, fonts and images that it needs, by URL."""
    recommended: bool = field(default=False, compare=False)
    """Whether it is a recommendation that nobody has corrected. A crowd learns little from those."""

    def __repr__(self) -> str:
        return f"Selection(keep={self.keep}, drop={self.drop})"

    @property
    def keep(self) -> list[str]:
        """The paths of the kept elements, in document order."""
        return [self.page.tree.path(node) for node in sorted(self.marks.keep)]

    @property
    def drop(self) -> list[str]:
        """The paths of the dropped elements, in document order."""
        return [self.page.tree.path(node) for node in sorted(self.marks.drop)]

    def mark_paths(self) -> dict[str, list[str]]:
        """Return `keep` and `drop` as JSON data."""
        return self.marks.as_paths(self.page.tree)

    @property
    def is_empty(self) -> bool:
        """Whether it has neither words nor pictures."""
        return not self.cleaned.text.strip() and self.cleaned.select_one("img") is None

    def without(self, selectors: Iterable[str] | str) -> "Selection":
        """This selection less some elements, and less all that is kept inside them."""
        gone = self.page.select(selectors).marks
        inside = gone.selected(self.page.tree)
        keep, drop = (
            frozenset(node for node in some if not inside[node]) for some in (self.marks.keep, self.marks.drop)
        )
        return replace(self, marks=Marks(keep, drop | gone.keep), recommended=False)

    def text(self) -> str:
        return content.to_text(self._words)

    def markdown(self) -> str:
        return content.to_markdown(content.safe_copy(self.cleaned, for_markdown=True))

    def html(self) -> str:
        """A sanitized fragment."""
        return content.to_html(self.cleaned)

    def number(self) -> Amount | None:
        """Return the one current amount that it shows, or None. That is a `float` with a `unit` and a `currency`."""
        return amounts.current_amount(self.annotated, self.language)

    @property
    def language(self) -> str:
        """The language tag that decides how its numbers are read."""
        own = self.annotated.root.attr("lang") or ""
        return self.page.language if self.page.language.lower().startswith(own.lower()) else own

    def links(self) -> list[content.Link]:
        return content.links_in(self.cleaned)

    def images(self) -> list[content.Link]:
        """Each picture's description and address."""
        return content.images_in(self.cleaned)

    def rows(self) -> list[list[str]]:
        """The rows of its tables. A cell that spans rows is in each of them."""
        return content.table_rows(self.cleaned)

    def parts(self) -> list["Selection"]:
        """One for each kept element that is in no other."""
        tree, groups = self.page.tree, list[list[int]]()
        for node in sorted(self.marks.keep | self.marks.drop):
            if groups and tree.holds(groups[-1][0], node):
                groups[-1].append(node)
            elif node in self.marks.keep:
                groups.append([node])
        return [
            self.with_marks(Marks(self.marks.keep.intersection(each), self.marks.drop.intersection(each)))
            for each in groups
        ]

    def with_marks(self, marks: Marks) -> "Selection":
        """Return another selection of this page, which shares the stylesheets that were read for this one."""
        other = replace(self, marks=marks)
        vars(other)["cascade"] = self.cascade
        return other

    def sheets(self) -> list[Sheet]:
        """The page's own stylesheets, and those that it links to if they are among the assets."""
        return self.cascade.sheets

    def sheet_at(self, url: str) -> str | None:
        asset = self.assets.get(url)
        return decode(asset.data) if asset and asset.media_type == "text/css" else None

    def save(self, path: str | PathLike[str]) -> None:
        """Write a `.clip` file. It holds the whole page, so only its owner may read it."""
        write_atomically(Path(path), self.to_bytes(), private=True)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Selection":
        try:
            with Path(path).open("rb") as file:
                return cls.read(file)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def to_bytes(self) -> bytes:
        page = self.page
        facts = MarkedPage(
            html=page.tree.source,
            url=page.url,
            requested_url=page.requested_url,
            time=page.time,
            status=page.status,
            keep=self.keep,
            drop=self.drop,
            width=self.width,
            assets=self.assets,
        )
        return clipfile.encode(facts)

    @classmethod
    def read(cls, file: IO[bytes]) -> "Selection":
        facts = clipfile.decode(file)
        page = Page(facts.html, facts.url, time=facts.time, status=facts.status, requested_url=facts.requested_url)
        return cls(page, page.select(facts.keep, facts.drop).marks, facts.width, facts.assets)

    @cached_property
    def cleaned(self) -> content.Element:
        """What every format is written from. It must not be changed."""
        return content.with_media(self._words, self.page.base)

    @cached_property
    def annotated(self) -> states.AnnotatedCopy:
        """What numbers and changes are read from. It must not be changed."""
        return states.annotate(self.page.tree, self.marks, self.page.address, self.cascade)

    @cached_property
    def _words(self) -> content.Element:
        return content.clean(self.page.tree, self.marks, self.page.address, self.cascade)

    @cached_property
    def cascade(self) -> Cascade:
        width = self.width or DEFAULT_WIDTH
        return Cascade(sheets(self.page.tree, self.page.base, width, self.sheet_at), width)
