"""From a tree and its marks to the clean element that every format is written from."""

import re

from turbohtml import Element

from clipwell.content.cutting import cut
from clipwell.content.images import load_images
from clipwell.content.tables import tidy_tables
from clipwell.dom import Marks, Tree
from clipwell.dom.tags import PREFORMATTED, UNSEEN

NOT_CONTENT = ", ".join([*sorted(UNSEEN - {"title"}), "body title", "input", "link", "meta", "rp"])
# Blocks that Markdown and safe HTML have no name for, and whose words would otherwise run together.
PLAIN_BLOCKS = "body, center, dialog, dir, fieldset, form, hgroup, html, legend, main, option, search, title"

HAS_SCHEME = re.compile(r"[^/?#]*:")
SAFE_SCHEMES = {"href": ("http:", "https:", "mailto:", "tel:", "ftp:"), "src": ("http:", "https:", "data:image/")}


def clean(tree: Tree, marks: Marks, url: str | None) -> Element:
    """The selection and nothing else, with absolute links and nothing that could run."""
    root = cut(tree, marks)
    root.remove(NOT_CONTENT)
    for element in root.select(PLAIN_BLOCKS):
        element.tag = "div"
    for element in root.iter_elements(PREFORMATTED):
        element.tag = "pre"
    for element in root.select(":is(td, th) > li, div > li"):
        element.tag = "div"  # picked without its list
    tidy_tables(root)
    load_images(root)
    if base := tree.document.base_url(url or ""):
        root.resolve_links(base)
    for selector, name in (("a[href]", "href"), ("img[src]", "src")):
        for element in root.select(selector):
            address = (element.attr(name) or "").strip().lower()
            if not address.startswith(SAFE_SCHEMES[name]) and HAS_SCHEME.match(address):
                del element.attrs[name]
    return root
