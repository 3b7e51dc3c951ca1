"""A page to point at: as it looks, with nothing that can run, and with each element's node in an attribute."""

from copy import deepcopy

from turbohtml import Element

from clipwell.content.document_sanitizer import NEVER_SHOWN
from clipwell.content.flattening import flatten_frames, flatten_shadows
from clipwell.content.images import load_lazy_images
from clipwell.dom import Tree

NODE = "data-clipwell-node"
EMBEDS = "iframe, video, audio, object, embed"
PLACEHOLDER = ";display:grid;place-items:center;min-height:3em;background:#8883;font:14px sans-serif"


class Numbered:
    """`fallbacks` are the `noscript` nodes to show."""

    def __init__(self, tree: Tree, fallbacks: list[int]) -> None:
        self.document = deepcopy(tree.document)
        copies = dict(enumerate(self.document.iter_elements()))
        self.body = copies[tree.body]
        flatten_shadows(tree, copies, bytearray(b"\1") * len(tree))
        flatten_frames(self.body, [copies[node] for node in fallbacks])
        load_lazy_images(self.body)
        for impostor in self.document.select(f"[{NODE}]"):
            del impostor.attrs[NODE]
        for node, element in copies.items():
            element.attrs[NODE] = str(node)
        for element in self.body.select(EMBEDS):
            _hold_place(element)
        copies[0].remove(NEVER_SHOWN)
        for element in self.body.select("form, a[href], area[href]"):
            if element.tag == "form":  # its fields' ids would shadow its own properties, which the picker reads
                element.tag = "div"
            else:
                element.attrs["href"] = "#"


def _hold_place(element: Element) -> None:
    sizes = {name: value for name in ("width", "height") if (value := element.attr(name) or "").isdecimal()}
    if sizes.get("height", "9") in ("0", "1") or "none" in (element.attr("style") or ""):
        element.extract()
        return
    size = "".join(f";{name}:{value}px" for name, value in sizes.items())
    element.attrs["style"] = f"{element.attr('style') or ''}{PLACEHOLDER};max-width:100%{size}"
    label, element.tag = element.attr("title") or element.tag, "div"
    element.set_text(label)
