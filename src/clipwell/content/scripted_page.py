"""The whole page with its scripts, marked so that only the selection shows. It is for a sandbox, and for its owner."""

from copy import deepcopy

from turbohtml import Element, Text

from clipwell.content.shell import ROLE
from clipwell.dom import Marks, Tree

# What scripts add beside the selection stays out of sight too.
HIDE_UNMARKED_CSS = (
    f"[{ROLE}=around] > :not([{ROLE}]), [{ROLE}=holder] > :not([{ROLE}]), [{ROLE}=between] > :not([{ROLE}]) "
    "{ display: none !important }"
)


def scripted_page_html(tree: Tree, marks: Marks, base: str, css: str) -> str:
    """Return the page's HTML, unsanitized, with roles on its elements and with CSS that hides all but the selection."""
    document = deepcopy(tree.document)
    copies = list(document.iter_elements())
    selected = marks.selected(tree)
    top = tree.common_ancestor(min(marks.keep), max(marks.keep))
    for node in marks.drop:
        copies[node].attrs[ROLE] = "stub"
    for node in marks.kept_with_ancestors(0, tree):
        copies[node].attrs[ROLE] = _role_of(node, top, is_selected=bool(selected[node]))
        if not selected[node]:
            for text in [child for child in copies[node].children if type(child) is Text]:
                text.extract()
    document.remove("base, meta[http-equiv], meta[charset]")
    head = document.select_one("head") or copies[0]
    head.insert(0, Element("style", None, [Text(css + HIDE_UNMARKED_CSS)]))
    head.insert(0, Element("base", {"href": base, "target": "_blank"}))
    return document.html


def _role_of(node: int, top: int, *, is_selected: bool) -> str:
    """Return the role of a kept node or one of its ancestors. `top` is the smallest subtree with all kept nodes."""
    if node == top:
        return "top" if is_selected else "holder"
    if is_selected:
        return "kept"
    return "around" if node < top else "between"
