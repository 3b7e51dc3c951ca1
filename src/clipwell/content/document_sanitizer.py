"""Sanitizing a whole document that keeps its page's look. It also needs a CSP, since its CSS is not filtered."""

import re

import nh3
from turbohtml import Doctype, Document, Element

from clipwell.content import drawings, sanitizer

ACTIVE = "script, style, noscript, template, iframe, frame, object, embed, link, meta, base, xmp, noembed, noframes, plaintext, title"
NEVER_SHOWN = f"head, {ACTIVE}, source, input:is([type=hidden i], [type=password i])"
FORBIDDEN = {*ACTIVE.split(", "), *"animate set animatemotion animatetransform annotation-xml foreignobject".split()}
LAYOUT = set("dir lang align valign bgcolor border cellpadding cellspacing colspan rowspan open".split())
"""These say how an element looks, and nothing else."""
CONTENT = {
    *"""class id style href src alt title width height hidden type value placeholder checked disabled selected start
    reversed color face size span nowrap hspace vspace clear rows cols min max label multiple""".split(),
    *drawings.ATTRIBUTES,
    *(name for tag in sanitizer.MATHML for name in sanitizer.ATTRIBUTES.get(tag, ())),
}


def safe_document(document: Document, body: Element, head: str, names: set[str], prefixes: set[str]) -> str:
    """`head` is taken as it is. Attributes with those names or prefixes are kept too."""
    tags = {element.tag for element in body.iter_elements()} | drawings.TAGS | {"div"}
    cleaner = nh3.Cleaner(
        tags={tag for tag in tags if tag.lower() not in FORBIDDEN},
        attributes={"*": LAYOUT | CONTENT | names},
        generic_attribute_prefixes=prefixes,
        url_schemes=sanitizer.SCHEMES,
        attribute_filter=lambda tag, name, value: None if tag != "img" and sanitizer.is_data(name, value) else value,
    )

    def opening(tag: str, element: Element) -> str:
        """The sanitizer takes fragments, so these two pass through it as plain blocks."""
        plain = Element("div", {name: element.attr(name) for name in element.attrs if re.fullmatch(r"[\w-]+", name)})
        return f"<{tag}{cleaner.clean(plain.html).removeprefix('<div').removesuffix('</div>')}"

    doctype = "".join(node.to_source() for node in document.children if type(node) is Doctype)
    start = f"{doctype}{opening('html', next(document.iter_elements()))}<head>{head}</head>{opening('body', body)}"
    return f"{start}{cleaner.clean(body.inner_html)}</body></html>"
