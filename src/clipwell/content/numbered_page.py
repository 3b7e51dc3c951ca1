"""A page for the picker: as it looks, with nothing that can run, and with each element's node in an attribute."""

from copy import deepcopy

from turbohtml import Element

from clipwell.content.document_sanitizer import NEVER_SHOWN
from clipwell.content.flattening import flatten_frames, flatten_shadows
from clipwell.content.images import resolve_lazy_images
from clipwell.dom import Tree
from clipwell.dom.tags import INVISIBLE

NODE_ATTRIBUTE = "data-clipwell-node"
EMBEDS = "iframe, video, audio, object, embed"
PLACEHOLDER_STYLE = ";display:grid;place-items:center;min-height:3em;background:#8883;font:14px sans-serif"


class NumberedPage:
    """A copy of a page whose elements carry their nodes. `fallbacks` are the `noscript` nodes to show."""

    def __init__(self, tree: Tree, fallbacks: list[int]) -> None:
        self.document = deepcopy(tree.document)
        copies = dict(enumerate(self.document.iter_elements()))
        self.body = copies[tree.body]
        all_selected = bytearray(b"\1") * len(tree)
        flatten_shadows(tree, copies, all_selected)
        flatten_frames(self.body, [copies[node] for node in fallbacks])
        resolve_lazy_images(self.body)

        for impostor in self.document.select(f"[{NODE_ATTRIBUTE}]"):
            del impostor.attrs[NODE_ATTRIBUTE]
        for node, element in copies.items():
            element.attrs[NODE_ATTRIBUTE] = str(node)

        for embed in self.body.select(EMBEDS):
            _turn_into_placeholder(embed)
        for field in self.body.select("input[type=password i]"):  # shown empty, and as one that no browser fills in
            field.attrs["type"] = "text"
            field.attrs["value"] = ""
        copies[0].remove(NEVER_SHOWN)
        for element in self.body.select("form, a[href], area[href]"):
            if element.tag == "form":  # its fields' ids would shadow its own properties, which the picker reads
                element.tag = "div"
            else:
                element.attrs["href"] = "#"


def _turn_into_placeholder(embed: Element) -> None:
    """Turn a frame or a player into a labelled box of its size. An invisible one is removed."""
    style = embed.attr("style") or ""
    if embed.attr("height") in ("0", "1") or embed.matches(INVISIBLE):
        embed.extract()
        return
    style += f"{PLACEHOLDER_STYLE};max-width:100%"
    for name in ("width", "height"):
        pixels = embed.attr(name) or ""
        if pixels.isdecimal():
            style += f";{name}:{pixels}px"
    label = embed.attr("title") or embed.tag
    embed.attrs["style"] = style
    embed.tag = "div"
    embed.set_text(label)
