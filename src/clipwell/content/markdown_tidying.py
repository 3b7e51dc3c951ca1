"""Removing what editors leave in a page. It does not show in a browser, but it would in Markdown's source."""

from itertools import groupby
from typing import Literal

from turbohtml import Element, Node, Text

from clipwell.content.markdown_syntax import GUARD
from clipwell.content.nodes import first_element
from clipwell.lazy import regex

CODE = "pre, code, kbd, samp"
HEADINGS = ":is(h1, h2, h3, h4, h5, h6)"
# The tag that stands for each kind of emphasis, and the others of its kind.
EMPHASIS_SYNONYMS = {"strong": "b", "em": "i", "del": "s"}
# Elements that Markdown has no way to write. They would only keep their neighbours apart.
PLAIN_INLINE = "abbr, bdi, bdo, cite, dfn, ins, small, u, wbr"
# Emphasis on nothing but these is an editor's accident.
PUNCTUATION = " \t\n.,:;()'\"‘’“”"
INLINE_TAGS = frozenset("strong em del sub sup mark q".split())
BLOCK_TAGS = frozenset("p div li ul ol dl blockquote figure pre table hr h1 h2 h3 h4 h5 h6".split())

# No-break, thin and other spaces that HTML does not collapse.
FIXED_SPACES = "\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
# Soft hyphens and zero-width spaces. Thai, Lao, Burmese and Khmer need the latter between their words.
INVISIBLE = regex(f"[\xad\ufeff{GUARD}]|(?<![\u0e00-\u109f\u1780-\u17ff])\u200b")
# All but a single one between two words, as in "6 €".
PADDING = regex(rf"(?<!\S)[{FIXED_SPACES}]|[{FIXED_SPACES}](?!\S)|[\u2028\u2029]")
UNUSUAL_CHARACTER = regex(f"[{FIXED_SPACES}\xad\u200b\ufeff{GUARD}]")


def tidy_spaces(root: Element) -> None:
    """Remove invisible characters, and turn the spaces that pad a text into ordinary ones. Code stays as it is."""
    if not UNUSUAL_CHARACTER.search(root.text):
        return
    for node in root.descendants:
        if type(node) is Text and not node.data.isascii() and UNUSUAL_CHARACTER.search(node.data):
            if node.parent and node.parent.closest(CODE):
                node.data = node.data.replace(GUARD, "")
            else:
                node.data = PADDING.sub(" ", INVISIBLE.sub("", node.data))


def tidy_emphasis(root: Element) -> None:
    """Give each emphasized passage one element. A heading is bold already."""
    root.strip_tags(
        f"{PLAIN_INLINE}, :is(b, strong, {HEADINGS}) :is(b, strong), :is(i, em) :is(i, em), :is(s, del) :is(s, del)"
    )
    for tag, synonym in EMPHASIS_SYNONYMS.items():
        for element in root.select(f"{tag}, {synonym}"):
            element.tag = tag
            if not element.text.strip(PUNCTUATION):
                element.unwrap()
            else:
                _merge_into_previous(element)
    for code in root.select(":is(code, kbd, samp) + :is(code, kbd, samp)"):
        _merge_into_previous(code)


def tidy_links_and_images(root: Element) -> None:
    """Keep each link on one line and apart from the next, and remove titles that only repeat a text."""
    for link in root.select("a:has(br)"):
        _move_breaks_out(link)
    for link in root.select("a + a"):
        previous = _previous_content(link, skip_spaces=False)
        if type(previous) is not Element or previous.tag != "a":
            continue
        if previous.attr("href") != link.attr("href"):
            link.insert_before(Text(" "))
    for image in root.select("img[alt]"):
        image.attrs["alt"] = _as_one_line(image.attr("alt"))
    for element in root.select("a[title], img[title]"):
        title = _as_one_line(element.attr("title"))
        if title in ("", element.attr("alt"), _as_one_line(element.text)):
            del element.attrs["title"]
        else:
            element.attrs["title"] = title


def tidy_blocks(root: Element) -> None:
    """Remove empty blocks, make paragraphs of what two line breaks divide, and join lists that touch."""
    for block in reversed(root.select(f"{HEADINGS}, blockquote, ul > li, ul, ol")):
        if not block.text.strip() and not block.select_one("img"):
            block.replace_with(Element("div"))
    for block in root.select("li :is(ul, hr)"):
        if _starts_item(block):
            _replace_with_plain_blocks(block)
    for item in reversed(root.select("ol > li")):
        if not item.text.strip() and not item.select_one("img") and first_element(item.next_siblings) is None:
            item.extract()
    for emphasis in reversed(root.select(":is(strong, em):has(br):not(:is(pre, code, a) *)")):
        _split_at_breaks(emphasis)
    for line_break in root.select("br:not(:is(pre, code) *)"):
        if _is_at_edge_of_block(line_break, "previous_siblings"):
            line_break.extract()
    for line_break in reversed(root.select(":is(td, th) > br")):
        if _is_at_edge_of_block(line_break, "next_siblings"):
            line_break.extract()
    for line_break in root.select(f"br + br:not(:is(a, pre, code, td, th, sub, sup, mark, {HEADINGS}) *)"):
        previous = _previous_content(line_break)
        if type(previous) is Element and previous.tag in ("br", "p"):
            previous.extract()
            line_break.replace_with(Element("p") if previous.tag == "br" else previous)
    for bullet_list in root.select("ul + ul"):
        previous = _previous_content(bullet_list)
        if type(previous) is Element and previous.tag == "ul":
            previous.extend(list(bullet_list.children))
            bullet_list.extract()


def _starts_item(block: Element) -> bool:
    """Whether nothing comes before a block in its list item. A list or a rule there would leave the marker alone."""
    item = block.closest("li")
    for node in item.descendants if item else ():
        if node == block:
            return True
        if _is_word_or_image(node):
            break
    return False


def _replace_with_plain_blocks(block: Element) -> None:
    for element in (block, *block.select(":scope > li")):
        element.tag = "div"


def _move_breaks_out(link: Element) -> None:
    """Move the line breaks at either end of a link out of it, and turn those between its words into spaces."""
    nodes = [node for node in link.descendants if _is_break(node) or _is_word_or_image(node)]
    content_positions = [position for position, node in enumerate(nodes) if not _is_break(node)]
    for position, node in enumerate(nodes):
        if not _is_break(node):
            continue
        if not content_positions or position < content_positions[0]:
            link.insert_before(node)
        elif position > content_positions[-1]:
            link.insert_after(node)
        else:
            node.replace_with(Text(" "))


def _is_break(node: Node) -> bool:
    return type(node) is Element and node.tag == "br"


def _is_word_or_image(node: Node) -> bool:
    return node.tag == "img" if type(node) is Element else bool(node.text.strip())


def _split_at_breaks(emphasis: Element) -> None:
    """Emphasize each line by itself."""
    nodes: list[Node] = []
    for is_break, group in groupby(list(emphasis.children), _is_break):
        line = list(group)
        has_text = not is_break and any(node.text.strip() for node in line)
        nodes += [Element(emphasis.tag, None, line)] if has_text else line
    emphasis.replace_with(*nodes)


def _is_at_edge_of_block(element: Element, side: Literal["previous_siblings", "next_siblings"]) -> bool:
    """Whether its line has no content on one side of an element."""
    for node in getattr(element, side):
        if type(node) is Element:
            return node.tag in BLOCK_TAGS
        if node.text.strip():
            return False
    parent = element.parent
    if type(parent) is not Element or parent.tag == "a":
        return False
    return parent.tag not in INLINE_TAGS or _is_at_edge_of_block(parent, side)


def _merge_into_previous(element: Element) -> None:
    """Move an element's content into the one before it, if that has the same tag and nothing stands between them."""
    previous = _previous_content(element, skip_spaces=False)
    if type(previous) is Element and previous.tag == element.tag:
        previous.extend(list(element.children))
        element.extract()


def _previous_content(element: Element, *, skip_spaces: bool = True) -> Node | None:
    """Return the sibling before an element, passing over empty text."""
    for node in element.previous_siblings:
        if type(node) is not Text or (node.data.strip() if skip_spaces else node.data):
            return node
    return None


def _as_one_line(text: str | None) -> str:
    text = text or ""
    return " ".join((text if text.isascii() else INVISIBLE.sub("", text)).split())
