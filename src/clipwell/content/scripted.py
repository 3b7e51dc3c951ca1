"""The whole page with its scripts, marked so that only the selection shows. It is for a sandbox, and for its owner."""

from copy import deepcopy

from turbohtml import Element, Text

from clipwell.content.shell import ROLE
from clipwell.dom import Marks, Tree

# What scripts add beside the selection stays out of sight too.
ALONE = f"""[{ROLE}=around] > :not([{ROLE}]), [{ROLE}=holder] > :not([{ROLE}]), [{ROLE}=between] > :not([{ROLE}]) {{ display: none !important }}"""


def with_scripts(tree: Tree, marks: Marks, base: str, css: str) -> str:
    document = deepcopy(tree.document)
    copies, selected = list(document.iter_elements()), marks.selected(tree)
    top = tree.common_ancestor(min(marks.keep), max(marks.keep))
    for node in marks.drop:
        copies[node].attrs[ROLE] = "stub"
    for node in marks.ways_from(0, tree):
        if selected[node]:
            copies[node].attrs[ROLE] = "top" if node == top else "kept"
        else:
            copies[node].attrs[ROLE] = "around" if node < top else "holder" if node == top else "between"
            for text in [child for child in copies[node].children if type(child) is Text]:
                text.extract()
    document.remove("base, meta[http-equiv], meta[charset]")
    head = document.select_one("head") or copies[0]
    head.insert(0, Element("style", None, [Text(css + ALONE)]))
    head.insert(0, Element("base", {"href": base, "target": "_blank"}))
    return document.html
