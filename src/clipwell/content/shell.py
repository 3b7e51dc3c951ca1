"""The selection as it stood on its page: inside its ancestors, with an empty stub for each of their other children.

The page's own CSS then selects just what it did, also with `+`, `~` and `:nth-child`.
"""

from copy import deepcopy

from turbohtml import Document, Element, Text

from clipwell.content.embeds import link_embeds
from clipwell.content.flattening import flatten_frames, flatten_shadows
from clipwell.content.images import load_lazy_images
from clipwell.content.tables import column_headers, rows_in
from clipwell.content.whole import ACTIVE, LAYOUT, NEVER_SHOWN, safe_document
from clipwell.dom import Marks, Tree
from clipwell.dom.cascade import Cascade
from clipwell.dom.metadata import absolute
from clipwell.dom.tables import place
from clipwell.dom.tags import CAPTURED, HIDDEN_BY_ATTRIBUTE
from clipwell.lazy import regex

# What an element is to the selection: the one that holds it all, around that, between that and a kept one, or a stub.
ROLE = "clipwell-role"
# On one that the page hides, and that must show since it was picked or seen.
SHOWN = "clipwell-shown"

# An attribute that the CSS tests is kept, if it is of a kind that does nothing.
TESTED = regex(r"\[\s*((?:data-|aria-|_ng)[\w-]+|role|for|name|itemprop|target|tabindex)\s*[\]~|^$*=]")


class Shell:
    def __init__(self, tree: Tree, marks: Marks, base: str, cascade: Cascade) -> None:
        marks = Marks(marks.keep | column_headers(tree, marks), marks.drop)
        self.document: Document = deepcopy(tree.document)
        copies, selected = dict(enumerate(self.document.iter_elements())), marks.selected(tree)
        self.root, self.body = copies[0], copies[tree.body]
        for impostor in self.document.select(f"[{ROLE}]"):
            del impostor.attrs[ROLE]
        wanted = marks.ways_from(0, tree) | {tree.body}
        top = tree.common_ancestor(min(marks.keep), max(marks.keep)) if marks.keep else tree.body
        is_captured = tree.elements[0].matches(CAPTURED)

        def must_show(element: Element) -> bool:
            node = tree.numbers[element]
            return node in wanted or (is_captured and bool(selected[node]) and "hidden" not in element.attrs)

        styled = cascade.having(tree.elements[0], "display", "none", must_show)
        for node in wanted.intersection(tree.query(HIDDEN_BY_ATTRIBUTE)) | {tree.numbers[each] for each in styled}:
            copies[node].attrs[SHOWN] = ""

        shells = {node for node in wanted if not selected[node]}
        for node in {*marks.drop, *(child for shell in shells for child in tree.children(shell))} - wanted:
            copies[node].clear()
            copies[node].attrs[ROLE] = "stub"
        for node in shells:
            copies[node].attrs[ROLE] = "around" if node < top else "between"
            for text in [child for child in copies[node].children if type(child) is Text]:
                text.replace_with(Text(" "))
        copies[top].attrs[ROLE] = "holder" if top in shells else "top"
        self._fill_in(tree, copies, selected)
        for selector, name in (("a[href]", "href"), ("img[src]", "src")):
            for element in self.body.select(selector):
                element.attrs[name] = absolute(base, element.attr(name) or "")

    def _fill_in(self, tree: Tree, copies: dict[int, Element], selected: bytearray) -> None:
        for stub in self.body.select(
            f":is({ACTIVE}, video, audio, img, input, svg)[{ROLE}=stub]:not(table > *, tr > *)"
        ):
            stub.replace_with(Element("wbr", {ROLE: "stub", "class": stub.attr("class") or ""}))
        for table in self.body.select(f"table:has(> * > tr > [{ROLE}=stub])"):
            _hold_places(table)
        flatten_shadows(tree, copies, selected)
        flatten_frames(self.body, [])
        load_lazy_images(self.body)
        link_embeds(self.body)
        self.root.remove(NEVER_SHOWN)
        for use in self.body.select("svg use"):  # an icon is often drawn once, elsewhere on the page
            name = (use.attr("href") or use.attr("xlink:href") or "").partition("#")[2]
            icon = tree.document.find(attrs={"id": name}) if name else None
            if (
                icon
                and icon.matches("svg, svg *")
                and not icon.select_one("text")
                and not self.body.find(attrs={"id": name})
            ):
                use.insert_after(Element("defs", None, [deepcopy(icon).remove("title, desc")]))

    def safe_html(self, css: str, head: str) -> str:
        """The document. Ancestors and stubs keep only the names that the CSS has anyway."""
        tested, known = set(TESTED.findall(css)), css.replace("\\", "")
        for element in self.document.select(f"[{ROLE}]:not([{ROLE}=top])"):
            for name in (
                set(element.attrs) - LAYOUT - {ROLE, SHOWN} - ({"style"} if element.attr(ROLE) != "stub" else set())
            ):
                said = " ".join(word for word in (element.attr(name) or "").split() if word in known)
                del element.attrs[name]
                if name in tested or (name in ("class", "id") and said):
                    element.attrs[name] = said
        return safe_document(self.document, self.body, head, {ROLE, SHOWN, *tested}, set())


def _hold_places(table: Element) -> None:
    """A cell that is left out stays, empty, if others in its column are not."""
    columns = place(rows_in(table))
    used = {each.start for cell, each in columns.items() if cell.attr(ROLE) != "stub"}
    for cell, each in columns.items():
        if cell.attr(ROLE) == "stub" and each.start in used:
            cell.attrs[ROLE] = "between"
