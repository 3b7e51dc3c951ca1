"""Sanitizing a whole document that keeps its page's look. It also needs a CSP, since its CSS is not filtered."""

import re

import nh3
from turbohtml import Doctype, Document, Element

from clipwell.content import drawings, sanitizer

# These can run or load something, or hold text that is not parsed as markup.
ACTIVE_ELEMENTS = "script, style, noscript, template, iframe, frame, object, embed, link, meta, base, xmp, noembed, noframes, plaintext, title"
NEVER_SHOWN = f"head, {ACTIVE_ELEMENTS}, source, input:is([type=hidden i], [type=password i])"
FORBIDDEN_TAGS = {
    *ACTIVE_ELEMENTS.split(", "),
    *"animate set animatemotion animatetransform annotation-xml foreignobject".split(),
}
LAYOUT_ATTRIBUTES = set("dir lang align valign bgcolor border cellpadding cellspacing colspan rowspan open".split())
"""These say how an element looks, and nothing else."""
CONTENT_ATTRIBUTES = {
    *"""class id style href src alt title width height hidden type value placeholder checked disabled selected start
    reversed color face size span nowrap hspace vspace clear rows cols min max label multiple""".split(),
    *drawings.ATTRIBUTES,
    *(name for tag in sanitizer.MATHML_TAGS for name in sanitizer.ATTRIBUTES.get(tag, ())),
}


def safe_document(
    document: Document, body: Element, head: str, extra_attributes: set[str], extra_prefixes: set[str]
) -> str:
    """Return the HTML of a document with its body sanitized, and with `head` as it is given.

    Attributes are also kept if they are among `extra_attributes`, or start with one of `extra_prefixes`.
    """
    tags = {element.tag for element in body.iter_elements()} | drawings.TAGS | {"div"}
    cleaner = nh3.Cleaner(
        tags={tag for tag in tags if tag.lower() not in FORBIDDEN_TAGS},
        attributes={"*": LAYOUT_ATTRIBUTES | CONTENT_ATTRIBUTES | extra_attributes},
        generic_attribute_prefixes=extra_prefixes,
        url_schemes=sanitizer.SCHEMES,
        attribute_filter=_filter_attribute,
    )
    doctype = "".join(node.to_source() for node in document.children if type(node) is Doctype)
    html_tag = _safe_start_tag("html", next(document.iter_elements()), cleaner)
    body_tag = _safe_start_tag("body", body, cleaner)
    return f"{doctype}{html_tag}<head>{head}</head>{body_tag}{cleaner.clean(body.inner_html)}</body></html>"


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    """Return the value to keep, or None for a data URL on anything but an image."""
    return None if tag != "img" and sanitizer.is_data_url(name, value) else value


def _safe_start_tag(tag: str, element: Element, cleaner: nh3.Cleaner) -> str:
    """Return the start tag of `html` or `body`. The cleaner takes fragments, so they pass through it as a `div`."""
    attributes = {name: element.attr(name) for name in element.attrs if re.fullmatch(r"[\w-]+", name)}
    div = cleaner.clean(Element("div", attributes).html)
    return f"<{tag}{div.removeprefix('<div').removesuffix('</div>')}"
