"""The selection as it stood on its page: inside its ancestors, with an empty stub for each of their other children.

The page's own CSS then selects just what it did, also with `+`, `~` and `:nth-child`.
"""

from copy import deepcopy
from functools import cached_property

from turbohtml import Document, Element, Text

from clipwell.content import drawings
from clipwell.content.document_sanitizer import ACTIVE, LAYOUT, NEVER_SHOWN, safe_document
from clipwell.content.embeds import link_embeds
from clipwell.content.flattening import flatten_frames, flatten_shadows
from clipwell.content.images import load_lazy_images
from clipwell.content.sanitizer import VALUES
from clipwell.content.tables import column_headers, rows_in
from clipwell.dom import Marks, Tree
from clipwell.dom.cascade import Cascade
from clipwell.dom.metadata import absolute
from clipwell.dom.tables import place
from clipwell.dom.tags import CAPTURED, FADE_ENDED, FADED_IN, HIDDEN_BY_ATTRIBUTE
from clipwell.lazy import regex

# What an element is to the selection: the one that holds it all, around that, between that and a kept one, or a stub.
ROLE = "clipwell-role"
# On one that the page hides, and that must show since it was picked or seen.
SHOWN = "clipwell-shown"

# These hold text that a browser does not draw.
NOT_DRAWN = "datalist, annotation, annotation-xml, svg :is(desc, metadata), canvas > *, area, param, track"
SHOWS_ITS_VALUE = "li, progress, meter, input:not([type=checkbox i], [type=radio i], [type=image i], [type=file i])"
ID_REFERENCE = regex(r"""url\(\s*["']?#([^"')]*)["']?\s*\)""")


class Shell:
    """`wanted` are the kept elements and their ancestors. `nodes` has the node that each element is a copy of."""

    def __init__(self, tree: Tree, marks: Marks, base: str, cascade: Cascade) -> None:
        marks = Marks(marks.keep | column_headers(tree, marks), marks.drop)
        self.base = base
        self.document: Document = deepcopy(tree.document)
        copies = dict(enumerate(self.document.iter_elements()))
        self.nodes = {copy: node for node, copy in copies.items()}
        self.root = copies[0]
        self.body = copies[tree.body]
        self._tree = tree
        self._new_ids: dict[str, str] = {}
        for impostor in self.document.select(f"[{ROLE}], [{SHOWN}]"):
            impostor.attrs.pop(ROLE, None)
            impostor.attrs.pop(SHOWN, None)

        selected = marks.selected(tree)
        wanted = marks.ways_from(0, tree) | {tree.body}
        self.wanted = {copies[node] for node in wanted}
        for node in _hidden_but_seen(tree, wanted, selected, cascade):
            copies[node].attrs[SHOWN] = ""
        _hollow_out(tree, marks, copies, wanted, selected)
        self._fill_in(copies, selected)
        self._icons = self._copy_icons()

    def _fill_in(self, copies: dict[int, Element], selected: bytearray) -> None:
        """Bring in what scripts and frames would have shown."""
        for stub in self.body.select(
            f":is({ACTIVE}, video, audio, img, input, svg)[{ROLE}=stub]:not(table > *, tr > *)"
        ):
            stub.replace_with(Element("wbr", {ROLE: "stub", "class": stub.attr("class") or ""}))
        for table in self.body.select(f"table:has(> * > tr > [{ROLE}=stub])"):
            _hold_places(table)
        flatten_shadows(self._tree, copies, selected)
        flatten_frames(self.body, [])
        load_lazy_images(self.body)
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
        for name in dict.fromkeys(map(_icon_name, self.body.select("svg use"))):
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
        used = set(map(_icon_name, self.body.select("svg use")))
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

    def safe_html(self, head: str, drawn_attributes: set[str]) -> str:
        """Return the document, with only the attributes that decide what is drawn.

        `drawn_attributes` are those that the CSS writes out, with `attr()`.
        """
        for element in self.document.iter_elements():
            if element.attr(ROLE) in ("around", "holder", "between"):
                for name in set(element.attrs) - LAYOUT - {ROLE, SHOWN, "class", "style"}:
                    del element.attrs[name]
            self._anonymize(element)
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
        if "alt" in attributes and element.tag != "img":
            del attributes["alt"]
        if "src" in attributes and element.tag != "img":
            del attributes["src"]
        if "lang" in attributes and not VALUES["lang"].fullmatch(element.attr("lang") or ""):
            del attributes["lang"]
        if is_drawing:
            self._rename_references(element)
        elif "href" in attributes and element.tag != "a":
            del attributes["href"]

    def _rename_references(self, drawing: Element) -> None:
        name = _icon_name(drawing)
        drawing.attrs.pop("href", None)
        drawing.attrs.pop("xlink:href", None)
        if name:
            drawing.attrs["href"] = f"#{self.rename_id(name)}"
        for attribute in set(drawing.attrs) - {"style"}:
            value = drawing.attr(attribute) or ""
            if "url(" in value:
                found = ID_REFERENCE.search(value)
                drawing.attrs[attribute] = f"url(#{self.rename_id(found[1])})" if found else "none"


def _hidden_but_seen(tree: Tree, wanted: set[int], selected: bytearray, cascade: Cascade) -> set[int]:
    """Return the nodes that the page hides, although they were picked, or were displayed when it was captured."""
    is_captured = tree.elements[0].matches(CAPTURED)

    def must_show(element: Element) -> bool:
        node = tree.numbers[element]
        return node in wanted or (is_captured and bool(selected[node]) and "hidden" not in element.attrs)

    styled = cascade.having(tree.elements[0], "display", "none", must_show)
    return wanted.intersection(tree.query(HIDDEN_BY_ATTRIBUTE)) | {tree.numbers[each] for each in styled}


def _hollow_out(tree: Tree, marks: Marks, copies: dict[int, Element], wanted: set[int], selected: bytearray) -> None:
    """Give the elements their roles, and take the content out of all that are not selected."""
    top = tree.common_ancestor(min(marks.keep), max(marks.keep)) if marks.keep else tree.body
    ancestors = {node for node in wanted if not selected[node]}
    for node in {*marks.drop, *(child for ancestor in ancestors for child in tree.children(ancestor))} - wanted:
        copies[node].clear()
        copies[node].attrs[ROLE] = "stub"
    for node in ancestors:
        copies[node].attrs[ROLE] = "around" if node < top else "between"
        for text in [child for child in copies[node].children if type(child) is Text]:
            text.replace_with(Text(" "))
    copies[top].attrs[ROLE] = "holder" if top in ancestors else "top"


def _icon_name(use: Element) -> str:
    return (use.attr("href") or use.attr("xlink:href") or "").partition("#")[2]


def _hold_places(table: Element) -> None:
    """A cell that is left out stays, empty, if others in its column are not."""
    columns = place(rows_in(table))
    used = {each.start for cell, each in columns.items() if cell.attr(ROLE) != "stub"}
    for cell, each in columns.items():
        if cell.attr(ROLE) == "stub" and each.start in used:
            cell.attrs[ROLE] = "between"
            cell.attrs.pop("style", None)
