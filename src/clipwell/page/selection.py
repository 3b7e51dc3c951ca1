"""The chosen parts of a page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from clipwell import content
from clipwell.dom import Marks, decode
from clipwell.dom.cascade import Cascade
from clipwell.dom.sheets import DEFAULT_WIDTH, Sheet, sheets
from clipwell.errors import InputError
from clipwell.files import write_atomically
from clipwell.page import clipfile
from clipwell.page.clipfile import Asset, ClipFile
from clipwell.page.page import Page

# Fields and numbers are imported where they are used, since plain clipping has neither, and must start quickly.
if TYPE_CHECKING:
    from clipwell.dom.fields import FieldMarks
    from clipwell.dom.numbers import Amount
    from clipwell.page.value import Row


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
    fields: "FieldMarks | None" = None
    """The names of its kept parts and the rows that they form, if they have names."""

    def __repr__(self) -> str:
        return f"Selection(keep={self.keep}, drop={self.drop})"

    def __reduce__(self) -> tuple[type["Selection"], tuple[object, ...]]:
        """Pickle its facts alone."""
        return Selection, (self.page, self.marks, self.width, dict(self.assets), self.recommended, self.fields)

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

    def field_paths(self) -> dict[str, Any] | None:
        """Return `fields` as JSON data."""
        return self.fields.as_paths(self.page.tree) if self.fields else None

    def values(self) -> list["Row"]:
        """Return its named values: one row, or one for each record of a list. Without fields there are none."""
        from clipwell.page.cells import ValueReader  # noqa: PLC0415

        if self.fields is None:
            return []
        reader = ValueReader(self.page, self.cascade, self.fields.nodes, self.marks.drop)
        is_dropped = self.marks.dropped(self.page.tree)
        records = (
            tuple(None if node is None or is_dropped[node] else node for node in record)
            for record in self.fields.records
        )
        return [reader.read_row(record, self.fields.columns) for record in records]

    @property
    def is_empty(self) -> bool:
        """Whether it has neither words nor pictures."""
        return not self.cleaned.text.strip() and self.cleaned.select_one("img") is None

    def without(self, selectors: Iterable[str] | str) -> "Selection":
        """Return this selection without some elements, and without all that is kept inside them."""
        removed = self.page.select(selectors).marks
        is_removed = removed.selected(self.page.tree)
        keep = frozenset(node for node in self.marks.keep if not is_removed[node])
        drop = frozenset(node for node in self.marks.drop if not is_removed[node])
        return replace(self, marks=Marks(keep, drop | removed.keep), recommended=False)

    def text(self) -> str:
        return content.to_text(self._cleaned_without_media)

    def excerpt(self, length: int) -> str:
        """Return the first `length` characters of its text, without writing the rest."""
        return content.to_text(self._cleaned_without_media, length)

    def markdown(self) -> str:
        return content.to_markdown(content.safe_copy(self.cleaned, for_markdown=True))

    def html(self) -> str:
        """Return it as a sanitized HTML fragment."""
        return content.to_html(self.cleaned)

    def number(self) -> "Amount | None":
        """Return the one current amount that it shows, or None. That is a `float` with a `unit` and a `currency`."""
        from clipwell.dom.numbers import Amount  # noqa: PLC0415

        if self.fields is None:
            return content.current_amount(self.annotated, self.language)
        if self.fields.many or not self.fields.records:
            return None
        numbers = [each.value for each in self.values()[0].values() if each and isinstance(each.value, Amount)]
        candidates = [number for number in numbers if number.currency] or numbers
        return candidates[0] if len(candidates) == 1 else None

    @property
    def language(self) -> str:
        """The language tag that decides how its numbers are read: its own, unless the page's only adds to that."""
        own_language = self.annotated.root.attr("lang") or ""
        page_language = self.page.language
        return page_language if page_language.lower().startswith(own_language.lower()) else own_language

    def links(self) -> list["content.Link"]:
        return content.links_in(self.cleaned)

    def images(self) -> list["content.Link"]:
        """Return each picture's description and URL."""
        return content.images_in(self.cleaned)

    def rows(self) -> list[list[str]]:
        """Return the rows of its tables. A cell that spans rows is in each of them."""
        return content.table_rows(self.cleaned)

    def parts(self) -> list["Selection"]:
        """Return a selection for each kept element that is in no other, with the marks inside it."""
        tree = self.page.tree
        groups: list[list[int]] = []
        outermost = None
        for node in sorted(self.marks.keep | self.marks.drop):
            if outermost is not None and tree.holds(outermost, node):
                groups[-1].append(node)
            elif node in self.marks.keep:
                outermost = node
                groups.append([node])
        keep = self.marks.keep
        drop = self.marks.drop
        return [self.with_marks(Marks(keep.intersection(nodes), drop.intersection(nodes))) for nodes in groups]

    def with_fields(self, fields: "FieldMarks") -> "Selection":
        """Return another selection of this page, which keeps just the elements that hold these values."""
        return self.with_marks(Marks(fields.nodes), fields)

    def with_marks(self, marks: Marks, fields: "FieldMarks | None" = None) -> "Selection":
        """Return another selection of this page, which shares the stylesheets that were read for this one."""
        other = replace(self, marks=marks, fields=fields)
        vars(other)["cascade"] = self.cascade  # fills the cached property, although the class is frozen
        return other

    def sheets(self) -> list[Sheet]:
        """Return the page's own stylesheets, and those that it links to if they are among the assets."""
        return self.cascade.sheets

    def stylesheet_urls(self) -> list[str]:
        """Return the URLs of the stylesheets that the page links to, and that those among the assets import."""
        urls: list[str] = []

        def record_and_read(url: str) -> str | None:
            urls.append(url)
            return self.sheet_at(url)

        sheets(self.page.tree, self.page.base, self.width or DEFAULT_WIDTH, record_and_read)
        return urls

    def missing_stylesheets(self) -> list[str]:
        """Return the URLs of the page's stylesheets that are not among the assets."""
        return [url for url in self.stylesheet_urls() if url not in self.assets]

    def sheet_at(self, url: str) -> str | None:
        """Return the text of the stylesheet at a URL, if it is among the assets."""
        asset = self.assets.get(url)
        return decode(asset.data) if asset and asset.media_type == "text/css" else None

    def save(self, path: str | PathLike[str]) -> None:
        """Write a `.clip` file. It holds the whole page, so only its owner may read it."""
        write_atomically(Path(path), self.to_bytes(), private=True)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Selection":
        """Read the `.clip` file at a path."""
        try:
            with Path(path).open("rb") as file:
                return cls.read(file)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def to_bytes(self) -> bytes:
        """Return the contents of its `.clip` file."""
        page = self.page
        clip = ClipFile(
            html=page.tree.source,
            url=page.url,
            requested_url=page.requested_url,
            requested_language=page.requested_language,
            time=page.time,
            status=page.status,
            keep=self.keep,
            drop=self.drop,
            width=self.width,
            assets=self.assets,
            fields=self.field_paths(),
        )
        return clipfile.encode(clip)

    @classmethod
    def read(cls, file: IO[bytes]) -> "Selection":
        """Read a `.clip` file that is already open."""
        from clipwell.dom.fields import FieldMarks  # noqa: PLC0415

        clip = clipfile.decode(file)
        page = Page(
            clip.html,
            clip.url,
            time=clip.time,
            status=clip.status,
            requested_url=clip.requested_url,
            requested_language=clip.requested_language,
        )
        marks = page.select(clip.keep, clip.drop).marks
        fields = None if clip.fields is None else FieldMarks.from_json(clip.fields, page.tree)
        return cls(page, marks, clip.width, clip.assets, fields=fields)

    @cached_property
    def cleaned(self) -> content.Element:
        """The cleaned copy that every format is written from. It must not be changed."""
        return content.with_media(self._cleaned_without_media, self.page.base)

    @cached_property
    def annotated(self) -> "content.AnnotatedCopy":
        """The annotated copy that numbers and changes are read from. It must not be changed."""
        return content.annotate(self.page.tree, self.marks, self.page.address, self.cascade)

    @cached_property
    def _cleaned_without_media(self) -> content.Element:
        """The cleaned copy before its pictures and URLs are worked out, which plain text does not need."""
        return content.clean(self.page.tree, self.marks, self.page.address, self.cascade)

    @cached_property
    def cascade(self) -> Cascade:
        width = self.width or DEFAULT_WIDTH
        return Cascade(sheets(self.page.tree, self.page.base, width, self.sheet_at), width)
