"""From the marked elements of a page to the values that they hold."""

from collections.abc import Iterable

from clipwell.content.cells import CellReader
from clipwell.dom.cascade import Cascade
from clipwell.dom.fields import Field, Record
from clipwell.page.page import Page
from clipwell.page.value import Row, Value


class ValueReader:
    """Reads values from some `nodes` of a page, or from other elements among them."""

    def __init__(
        self, page: Page, cascade: Cascade, nodes: Iterable[int], dropped: frozenset[int] = frozenset()
    ) -> None:
        self._page = page
        ordered = sorted(nodes) or [0]
        around = page.tree.common_ancestor(ordered[0], ordered[-1])
        # One level up, so that what is said of the nodes inside `top` holds for a single node too.
        top = max(page.tree.parents[around], 0)
        self.cells = CellReader(page.outline, cascade, top, dropped, page.language)

    def read(self, node: int | None, field: Field, confidence: float = 1.0) -> Value | None:
        """Return the value of a field that an element holds, or None if it shows none."""
        content = None if node is None else self.cells.read(node)
        if content is None:
            return None
        text = content.text
        value = content.value
        if field.part and (part := field.part.cut(text)) != text:
            if part is None:
                return None
            text = part
            value = None
        page = self._page
        return Value(
            text,
            value=value,
            url=content.url,
            confidence=confidence,
            language=page.language,
            base=page.base,
            is_picture=content.is_picture,
        )

    def read_row(self, record: Record, columns: tuple[Field, ...]) -> Row:
        return {field.name: self.read(node, field) for field, node in zip(columns, record, strict=True)}
