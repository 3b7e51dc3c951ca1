"""Adding a space where only the layout keeps two words or numbers apart, as in "Size 42" beside "3 pairs"."""

from collections.abc import Iterator

from turbohtml import Element, Node, Text

from clipwell.content.cutting import Cut
from clipwell.dom.cascade import Cascade
from clipwell.dom.tags import BLOCKS, PICTURE_SOURCES
from clipwell.dom.words import UNSPACED
from clipwell.lazy import regex

# These may hold a value of their own, such as an amount or an author.
FIELD_TAGS = frozenset("span a time data small".split())
# These may as well start in the middle of a word or a number.
EMPHASIS_TAGS = frozenset("b strong i em u mark font".split())
INLINE_TAGS = FIELD_TAGS | EMPHASIS_TAGS
# Elements whose text does not simply go on from the text beside them.
SET_OFF_TAGS = BLOCKS | PICTURE_SOURCES | {"br", "sub", "sup", "math", "ruby"}
VERBATIM = "pre, code, kbd, samp, math, svg"

# The values of `display` that give an element a box of its own, and those that give one to each of its children.
BOX_DISPLAYS = frozenset("block inline-block flex inline-flex grid inline-grid list-item table table-cell".split())
CONTAINER_DISPLAYS = frozenset("flex inline-flex grid inline-grid".split())

# A letter or a digit, of a script that puts spaces between its words. A fraction such as ½ belongs to its number.
WORD_CHARACTER = regex(rf"[^\W_¼-¾⅐-⅞²³¹{UNSPACED}]")
# Word processors cut text anywhere, into runs with classes such as these.
TEXT_RUN_CLASS = regex(r"[a-z]\d+(?: |$)|.*TextRun")
MAX_FIELD_LENGTH = 60
MIN_PHRASE_WORDS = 5
ADJACENT_FIELDS = "span + span, span + a, a + span"


def separate_words(cut: Cut, cascade: Cascade) -> None:
    """Put a space between the touching words of two fields, or of two boxes, in the copy of a selection."""
    for left, right in list(_find_touching_words(cut.root)):
        if _is_one_word(left.text, right.text):
            continue
        if _look_like_fields(left, right) or _are_separate_boxes(left, right, cut, cascade):
            right.insert_before(Text(" "))
    for element in cut.root.select(ADJACENT_FIELDS):
        if _follows_other_phrase(element):
            element.insert_before(Text(" "))


def _follows_other_phrase(element: Element) -> bool:
    """Whether an element starts a phrase right after that of another kind of element, as a credit does after a caption."""
    previous = element.previous_sibling
    if type(previous) is not Element or not element.text[:2].istitle() or not element.text[1:2].islower():
        return False
    text = previous.text
    ends_phrase = (text[-1:].islower() or text.endswith(tuple(".!?"))) and len(text.split()) >= MIN_PHRASE_WORDS
    have_own_names = _name_of(previous) != _name_of(element) and bool(_name_of(previous) and _name_of(element))
    return ends_phrase and have_own_names and not _is_text_run(element) and not element.closest(VERBATIM)


def _find_touching_words(root: Element) -> Iterator[tuple[Node, Node]]:
    """Yield the pairs of siblings with no space between their words, of which one or both are inline elements."""
    for element in root.iter_elements(INLINE_TAGS):
        previous = element.previous_sibling
        if previous is not None and previous.text[-1:].isalnum() and _do_words_touch(previous, element):
            yield previous, element
        # A following element finds this one by itself.
        following = element.next_sibling
        if type(following) is Text and following.data[:1].isalnum() and _do_words_touch(element, following):
            yield element, following


def _do_words_touch(left: Node, right: Node) -> bool:
    if not WORD_CHARACTER.match(left.text[-1:]) or not WORD_CHARACTER.match(right.text[:1]):
        return False
    if type(left) not in (Element, Text) or not SET_OFF_TAGS.isdisjoint(_tags_at_seam(left, right)):
        return False
    return type(left.parent) is Element and not left.parent.closest(VERBATIM)


def _tags_at_seam(left: Node, right: Node) -> Iterator[str]:
    """Yield the tags of the elements that end where `left` does, or start where `right` does."""
    for node, edge in ((left, -1), (right, 0)):
        inner = node
        while type(inner) is Element:
            yield inner.tag
            if not inner.children:
                break
            inner = inner.children[edge]


def _is_one_word(left: str, right: str) -> bool:
    """Whether two texts are an initial and the rest of its word, or are set character by character."""
    is_initial = len(left.strip()) == 1 and left[-1].isalpha()
    return is_initial or len(left) == len(right) == 1 or (len(right) == 1 and right.isalpha())


def _look_like_fields(left: Node, right: Node) -> bool:
    """Whether the markup alone shows two values side by side. The stylesheet that parts them is often not at hand."""
    if type(left) is not Element or type(right) is not Element or not FIELD_TAGS.issuperset(_tags_at_seam(left, right)):
        return False
    if any(len(each.text) > MAX_FIELD_LENGTH or _is_text_run(each) for each in (left, right)):
        return False
    have_own_names = _name_of(left) != _name_of(right) and bool(_name_of(left) and _name_of(right))
    are_numbers = left.text[-1].isdecimal() and right.text[0].isdecimal()
    if are_numbers and have_own_names:
        return True
    siblings = (*left.previous_siblings, *right.next_siblings)
    if any(type(sibling) is Text and any(map(str.isalpha, sibling.data)) for sibling in siblings):  # running text
        return False
    if are_numbers:
        return all(len(each.text.split()) > 1 for each in (left, right))
    return have_own_names


def _is_text_run(element: Element) -> bool:
    classes = element.attr("class")
    return TEXT_RUN_CLASS.match(classes) is not None if classes else "style" in element.attrs


def _name_of(element: Element) -> str:
    """Return what tells the job of an element, or "" for a bare `span`."""
    return element.attr("itemprop") or element.attr("class") or element.tag.removeprefix("span")


def _are_separate_boxes(left: Node, right: Node, cut: Cut, cascade: Cascade) -> bool:
    """Whether the page's styles give either of two siblings a box of its own."""
    copies = (copy for copy in (left, right) if type(copy) is Element)
    siblings = [original for copy in copies if (original := cut.original_of(copy)) is not None]
    if not siblings or type(parent := siblings[0].parent) is not Element:
        return False
    may_be_styled = any(each.matches("[style*=display]") or cascade.mentions(each) for each in (*siblings, parent))
    if not may_be_styled:
        return False
    if any(cascade.value_of(sibling, "display") in BOX_DISPLAYS for sibling in siblings):
        return True
    return cascade.value_of(parent, "display") in CONTAINER_DISPLAYS
