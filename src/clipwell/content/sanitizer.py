"""Safe HTML, from a clean element. Markdown and the documents are written from that, so they can hold nothing more."""

import re

import nh3
from turbohtml import Element, parse_fragment
from turbohtml.clean import OnDisallowed, Policy, Sanitizer

from clipwell.content.languages import language_tag
from clipwell.content.maths import typeset
from clipwell.lazy import regex

TAGS = set(
    """a abbr aside b bdi bdo blockquote br caption cite code dd del dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6
    hr i img ins kbd li mark ol p pre q rt ruby s samp small span strong sub sup table tbody td tfoot th thead tr u ul
    var wbr""".split()
)
MATHML_TAGS = set(
    """math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace msqrt mstyle msub
    msubsup msup mtable mtd mtext mtr munder munderover none""".split()
)
ATTRIBUTES = {
    "*": {"dir", "lang"},
    "a": {"href", "title", "role"},
    "abbr": {"title"},
    "aside": {"id", "role"},
    "code": {"class"},
    "img": {"src", "alt", "title", "width", "height"},
    "li": {"value"},
    "ol": {"start", "reversed", "type"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
    "math": {"alttext", "display"},
    "mfrac": {"linethickness"},
    "mi": {"mathvariant"},
    "mo": {"stretchy", "fence", "largeop", "movablelimits"},
    "mover": {"accent"},
    "mspace": {"width"},
    "mstyle": {"displaystyle"},
    "mtd": {"columnalign"},
}
COUNT = regex(r"[1-9]\d{0,3}")
# These attributes are kept only if their whole value matches.
VALUE_PATTERNS = dict.fromkeys(("colspan", "rowspan", "height"), COUNT) | {
    "width": regex(r"[1-9]\d{0,3}|[\d.]+em"),
    "start": regex(r"-?\d{1,9}"),
    "value": regex(r"-?\d{1,9}"),
    "type": regex("[1aAiI]"),
    "dir": regex("ltr|rtl|auto", re.IGNORECASE),
    "lang": regex(r"[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{2,8})*"),
    "class": regex(r"language-[\w+#.-]+"),
    "role": regex("doc-noteref|doc-footnote"),
    "id": regex(r"note-[\w-]+"),
}
SCHEMES = {"http", "https", "mailto", "tel", "ftp", "data"}


def is_data_url(name: str, value: str) -> bool:
    """Whether an attribute holds a data URL. nh3 allows those in links if it does in images, so we filter them."""
    if name not in ("href", "src") or value[:1] == "h":  # a quick way out for http and https
        return False
    return re.sub(r"[\0- ]", "", value).lower().startswith("data:")


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    """Return the value to keep, or None to remove the attribute."""
    if name == "lang":
        value = language_tag(value) or ""
    if name in VALUE_PATTERNS and not VALUE_PATTERNS[name].fullmatch(value):
        return None
    if tag == "a" and is_data_url(name, value):
        return None
    return value


SANITIZER = nh3.Cleaner(
    tags=TAGS | MATHML_TAGS, attributes=ATTRIBUTES, url_schemes=SCHEMES, attribute_filter=_filter_attribute
)
# The parser's own takes a quarter of the time, which matters for Markdown.
QUICK_SANITIZER = Sanitizer(
    Policy(
        tags=frozenset(TAGS | MATHML_TAGS),
        attributes={tag: frozenset(names - {"dir", "lang", "width", "height"}) for tag, names in ATTRIBUTES.items()},
        url_schemes=frozenset(SCHEMES),
        on_disallowed_tag=OnDisallowed.STRIP,
        attribute_filter=_filter_attribute,
    )
)


def to_html(root: Element) -> str:
    return SANITIZER.clean(typeset(root).html)


def safe_copy(root: Element, *, for_markdown: bool = False) -> Element:
    """Return a sanitized copy of a clean element, which the caller may change."""
    if for_markdown:
        return QUICK_SANITIZER.sanitize_node(parse_fragment(root.html, positions=False))
    return parse_fragment(to_html(root))
