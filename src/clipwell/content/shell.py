"""The selection as it stood on its page: inside its ancestors, with an empty stub for each of their other children.

The page's own CSS then selects just what it did, also with `+`, `~` and `:nth-child`.
"""

from copy import deepcopy
from functools import cached_property

from turbohtml import Document, Element, Text

from clipwell.content import drawings
from clipwell.content.cloudflare import decode_addresses
from clipwell.content.document_sanitizer import ACTIVE_ELEMENTS, LAYOUT_ATTRIBUTES, NEVER_SHOWN, safe_document
from clipwell.content.embeds import link_embeds
from clipwell.content.flattening import flatten_frames, flatten_shadows
from clipwell.content.images import resolve_lazy_images
from clipwell.content.sanitizer import VALUE_PATTERNS
from clipwell.content.tables import column_headers, rows_in
from clipwell.dom import Marks, Tree
from clipwell.dom.cascade import Cascade
from clipwell.dom.metadata import absolute
from clipwell.dom.tables import place_cells
from clipwell.dom.tags import CAPTURED, FADE_ENDED, FADED_IN, HIDDEN_BY_ATTRIBUTE
from clipwell.lazy import regex

ROLE = "clipwell-role"
"""The attribute that says what an element is to the selection:

- "top": the smallest subtree that has all of the selection, if it is selected itself; "holder" if it is not
- "around": an ancestor of that
- "between": an unselected element between that and a kept one
- "stub": an empty stand-in for an element that is left out
"""
SHOWN = "clipwell-shown"
"""The attribute of an element that the page hides, and that must show since it was picked or seen."""

# These hold text that a browser does not draw.
NOT_DRAWN = "datalist, annotation, annotation-xml, svg :is(desc, metadata), canvas > *, area, param, track"
SHOWS_ITS_VALUE = "li, progress, meter, input:not([type=checkbox i], [type=radio i], [type=image i], [type=file i])"
SHOWS_ITS_PLACEHOLDER = "input:not([value]), input[value=''], textarea:empty"
# As in fill="url(#gradient)".
ID_REFERENCE = regex(r"""url\(\s*["']?#([^"')]*)["']?\s*\)""")


class Shell:
    """A copy of a page in which only the selection has content."""

    def __init__(self, tree: Tree, marks: Marks, base: str, cascade: Cascade) -> None:
        marks = Marks(marks.keep | column_headers(tree, marks), marks.drop)
        self.base = base
        self.document: Document = deepcopy(tree.document)
        copies = dict(enumerate(self.document.iter_elements()))
        self.nodes = {copy: node for node, copy in copies.items()}
        """The node that each element is a copy of."""
        self.root = copies[0]
        self.body = copies[tree.body]
        self._tree = tree
        self._new_ids: dict[str, str] = {}
        for impostor in self.document.select(f"[{ROLE}], [{SHOWN}]"):
            impostor.attrs.pop(ROLE, None)
            impostor.attrs.pop(SHOWN, None)

        selected = marks.selected(tree)
        kept_and_ancestors = marks.kept_with_ancestors(0, tree) | {tree.body}
        self.kept_and_ancestors = {copies[node] for node in kept_and_ancestors}
        for node in _find_nodes_to_show(tree, kept_and_ancestors, selected, cascade):
            copies[node].attrs[SHOWN] = ""
        _hollow_out(tree, marks, copies, kept_and_ancestors, selected)
        self._resolve_dynamic_content(copies, selected)
        self._icons = self._copy_icons()

    def _resolve_dynamic_content(self, copies: dict[int, Element], selected: bytearray) -> None:
        """Bring in what scripts and frames would have shown."""
        active_or_media = f":is({ACTIVE_ELEMENTS}, video, audio, img, input, svg)"
        for stub in self.body.select(f"{active_or_media}[{ROLE}=stub]:not(table > *, tr > *)"):
            stub.replace_with(Element("wbr", {ROLE: "stub", "class": stub.attr("class") or ""}))
        for table in self.body.select(f"table:has(> * > tr > [{ROLE}=stub])"):
            _keep_columns_aligned(table)
        flatten_shadows(self._tree, copies, selected)
        flatten_frames(self.body, [])
        decode_addresses(self.body)
        resolve_lazy_images(self.body)
        link_embeds(self.body)
        self.root.remove(f"{NEVER_SHOWN}, {NOT_DRAWN}")
        for canvas in self.body.select("canvas"):
            canvas.clear()
        for element in self.body.select(FADED_IN):
            element.attrs["style"] = f"{element.attr('style') or ''};{FADE_ENDED}"
        for selector, name in (("a[href]", "href"), ("img[src]", "src")):
            for element in self.body.select(selector):
                element.attrs[name] = absolute(self.base, element.attr(name) or "")

    def _copy_icons(self) -> Element:
        """Copy the icons that the selection uses. They are often drawn once, in a hidden part of the page.

        They wait outside the body, where the page's rules can select them and they disturb no other selector.
        """
        definitions = Element("defs")
        for name in dict.fromkeys(map(_referenced_id, self.body.select("svg use"))):
            icon = self._drawings_by_id.get(name)
            if icon and not icon.select_one("text"):
                definitions.append(deepcopy(icon).remove(f"{NEVER_SHOWN}, {NOT_DRAWN}"))
        holder = Element("svg", None, [definitions])
        if definitions.children:
            self.root.append(holder)
        return holder

    @cached_property
    def _drawings_by_id(self) -> dict[str | None, Element]:
        return {each.attr("id"): each for each in reversed(self._tree.document.select("svg[id], svg [id]"))}

    def remove_stubs(self) -> None:
        """Once the page's rules have been matched, remove all that only stood in for the rest of the page."""
        self.root.remove(f"[{ROLE}=stub]")
        used = set(map(_referenced_id, self.body.select("svg use")))
        for icon in self._icons.select(":scope > defs > *"):
            if icon.attr("id") not in used:
                icon.extract()
        self._icons.extract()
        if self._icons.select_one("defs > *"):
            self._icons.attrs["style"] = "position:absolute!important;width:0!important;height:0!important"
            self.body.append(self._icons)

    def rename_id(self, name: str) -> str:
        """Return the id that takes the place of one of the page's."""
        return self._new_ids.setdefault(name, f"i{len(self._new_ids)}")

    def anonymize(self) -> None:
        """Leave only the attributes that decide what is drawn, and replace the page's ids and custom tags."""
        for element in self.document.iter_elements():
            if element.attr(ROLE) in ("around", "holder", "between"):
                for name in set(element.attrs) - LAYOUT_ATTRIBUTES - {ROLE, SHOWN, "class", "style"}:
                    del element.attrs[name]
            self._anonymize(element)

    def safe_html(self, head: str, drawn_attributes: set[str]) -> str:
        """Return the sanitized document. `drawn_attributes` are those that the CSS writes out, with `attr()`."""
        return safe_document(self.document, self.body, head, {ROLE, SHOWN, *drawn_attributes}, set())

    def _anonymize(self, element: Element) -> None:
        """Replace or remove the names and values that the page has chosen, and that no reader sees."""
        attributes = element.attrs
        is_drawing = element.tag in drawings.TAGS
        if "-" in element.tag:
            element.tag = "span"
        if "id" in attributes and is_drawing:
            attributes["id"] = self.rename_id(element.attr("id") or "")
        elif "id" in attributes:
            del attributes["id"]
        if "value" in attributes and not element.matches(SHOWS_ITS_VALUE):
            del attributes["value"]
        if "label" in attributes and element.tag != "option":
            del attributes["label"]
        if "placeholder" in attributes and not element.matches(SHOWS_ITS_PLACEHOLDER):
            del attributes["placeholder"]
        if "alt" in attributes and element.tag != "img":
            del attributes["alt"]
        if "src" in attributes and element.tag != "img":
            del attributes["src"]
        if "lang" in attributes and not VALUE_PATTERNS["lang"].fullmatch(element.attr("lang") or ""):
            del attributes["lang"]
        if is_drawing:
            self._rename_references(element)
        elif "href" in attributes and element.tag != "a":
            del attributes["href"]

    def _rename_references(self, drawing: Element) -> None:
        """Make an SVG element refer to the new ids, and to nothing outside the document."""
        name = _referenced_id(drawing)
        drawing.attrs.pop("href", None)
        drawing.attrs.pop("xlink:href", None)
        if name:
            drawing.attrs["href"] = f"#{self.rename_id(name)}"
        for attribute in set(drawing.attrs) - {"style"}:
            value = drawing.attr(attribute) or ""
            if "url(" in value:
                match = ID_REFERENCE.search(value)
                drawing.attrs[attribute] = f"url(#{self.rename_id(match[1])})" if match else "none"


def _find_nodes_to_show(tree: Tree, kept_and_ancestors: set[int], selected: bytearray, cascade: Cascade) -> set[int]:
    """Return the nodes that the page hides, although they were picked, or were displayed when it was captured."""
    is_captured = tree.elements[0].matches(CAPTURED)

    def must_show(element: Element) -> bool:
        node = tree.numbers[element]
        return node in kept_and_ancestors or (is_captured and bool(selected[node]) and "hidden" not in element.attrs)

    by_style = {tree.numbers[each] for each in cascade.descendants_with(tree.elements[0], "display", "none", must_show)}
    by_attribute = kept_and_ancestors.intersection(tree.query(HIDDEN_BY_ATTRIBUTE))
    return by_attribute | by_style


def _hollow_out(
    tree: Tree, marks: Marks, copies: dict[int, Element], kept_and_ancestors: set[int], selected: bytearray
) -> None:
    """Give the elements their roles, and take the content out of all that are not selected."""
    top = tree.common_ancestor(min(marks.keep), max(marks.keep)) if marks.keep else tree.body
    ancestors = {node for node in kept_and_ancestors if not selected[node]}
    children = {child for ancestor in ancestors for child in tree.children(ancestor)}
    for node in (children | marks.drop) - kept_and_ancestors:
        copies[node].clear()
        copies[node].attrs[ROLE] = "stub"
    for node in ancestors:
        copies[node].attrs[ROLE] = "around" if node < top else "between"
        for text in [child for child in copies[node].children if type(child) is Text]:
            text.replace_with(Text(" "))
    copies[top].attrs[ROLE] = "holder" if top in ancestors else "top"


def _referenced_id(use: Element) -> str:
    return (use.attr("href") or use.attr("xlink:href") or "").partition("#")[2]


def _keep_columns_aligned(table: Element) -> None:
    """Keep a cell that is left out, as an empty one, if others in its column are selected."""
    cell_columns = place_cells(rows_in(table))
    used = {columns.start for cell, columns in cell_columns.items() if cell.attr(ROLE) != "stub"}
    for cell, columns in cell_columns.items():
        if cell.attr(ROLE) == "stub" and columns.start in used:
            cell.attrs[ROLE] = "between"
            cell.attrs.pop("style", None)
