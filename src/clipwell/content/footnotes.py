"""Footnotes. A selection brings those that it cites, and they follow it."""

import re
from collections.abc import Iterable
from itertools import islice
from urllib.parse import unquote

from turbohtml import Element, Node, Text

from clipwell.content.cutting import Cut
from clipwell.content.nodes import first_element
from clipwell.dom import Marks, Tree
from clipwell.dom.metadata import absolute
from clipwell.lazy import regex

# Links that may cite a footnote, such as <sup><a href="#fn1">1</a></sup>.
REFERENCES = (
    "a[href*='#']:is(sup > *, sup > * > *, :has(> sup), [role=doc-noteref], [rel=footnote], [data-footnote-ref], "
    "[class*=footnote i], [class*=fnref], [href*='#_ftn'], [href*='#_edn'], [href*='#fn'], [href*='#footnote'])"
)
# The text of such a link. The group is the "1" in "[1]", "(1)" or "1.".
LABEL = regex(r"[\s\[(]*([\w*†‡§ ]{1,12}?)[\s\]).:]*")
# No longer text is tried, since the pattern is slow to give up on a run of spaces.
MAX_LABEL_LENGTH = 20
# The text of an ordinary link that may cite one, such as "[1]", "2", "[a]" or "*".
PLAIN_LABEL = regex(r"\s*(?:[\[(]?(?:\d{1,3}|[*†‡]+)[\])]?|\[[a-z]\])\s*")
# The references in "[1, 2-4]", also once they are rewritten, and the signs between them.
IN_GROUP = regex(r"[\d\s,;–-]*|\[[\w-]+\]")
MAX_GROUP_NODES = 40
NOTE_TAGS = "li, p, div, aside, dd, dt, td, table"
MAX_NOTE_LENGTH = 10_000
# A link's target with no more text than this is only an anchor in its note.
MAX_ANCHOR_LENGTH = 12
BACKLINKS = ".mw-cite-backlink, .backrefs, .fn-backref, .label:has(.fn-bracket), td.label, [role=doc-backlink]"
NOTE_ID_PREFIX = "note-"


def find_citations(tree: Tree, marks: Marks, url: str | None) -> dict[int, int]:
    """Map the node of each reference in a selection to the node of its note. A note that was dropped stays out."""
    if not marks.keep:
        return {}
    top = tree.elements[tree.common_ancestor(min(marks.keep), max(marks.keep))]
    links = [link for link in top.select("a[href*='#']") if _may_be_reference(link)]
    if not links:
        return {}

    # As in a browser, an id outranks a name, and the first of several counts.
    targets = {each.attr(key): each for key in ("name", "id") for each in reversed(tree.document.select(f"[{key}]"))}
    selected = marks.selected(tree)
    dropped = marks.dropped(tree)
    citations = {}
    for link in links:
        target = _find_target(link, targets, url)
        note = _find_note_at(target) if target else None
        if not note or not (link.matches(REFERENCES) or _is_in_brackets(link) or _answers_to(note, link)):
            continue
        link_node = tree.numbers[link]
        note_node = tree.numbers[note]
        # A link back from a note looks the same, but leads up the page.
        if selected[link_node] and note_node > link_node and not dropped[note_node]:
            citations[link_node] = note_node
    return citations


def _may_be_reference(link: Element) -> bool:
    text = link.text.strip()
    return len(text) <= MAX_LABEL_LENGTH and bool(
        LABEL.fullmatch(text) and (PLAIN_LABEL.fullmatch(text) or link.matches(REFERENCES))
    )


def _is_in_brackets(link: Element) -> bool:
    """Whether a link is written as "[1]", or is one of those in "[1, 2]"."""
    return link.text.strip().startswith("[") or _brackets_around(link) is not None


def _brackets_around(reference: Element) -> tuple[Text, Text] | None:
    """Return the texts that end with "[" and start with "]" around a reference and any others beside it."""
    before = _first_prose(reference.previous_siblings)
    after = _first_prose(reference.next_siblings)
    if type(before) is Text and type(after) is Text and before.data.endswith("[") and after.data.startswith("]"):
        return before, after
    return None


def _first_prose(nodes: Iterable[Node]) -> Node | None:
    """Return the first node that is neither a reference nor what stands between two."""
    return next((node for node in islice(nodes, MAX_GROUP_NODES) if not IN_GROUP.fullmatch(node.text)), None)


def _answers_to(note: Element, link: Element) -> bool:
    """Whether a note links back to a reference, or starts with its label."""
    anchors = {f"#{name}" for name in (link.attr("id"), link.attr("name")) if name}
    if any(each.attr("href") in anchors for each in note.select("a[href^='#']")):
        return True
    return note.tag == "p" and _label_pattern(_label_of(link)).match(note.text) is not None


def _label_pattern(label: str) -> re.Pattern[str]:
    """Return a pattern for the "1." or "[1]" at the start of a note."""
    return re.compile(rf"\s*[\[(]?{re.escape(label)}[\]).:]+(?:\s+|$)")


def _find_target(link: Element, targets: dict[str | None, Element], page_url: str | None) -> Element | None:
    """Return the element that a link leads to, if that is on the same page."""
    link_url, _, fragment = (link.attr("href") or "").partition("#")
    if link_url and absolute(page_url or "", link_url) != (page_url or "").partition("#")[0]:
        return None
    return targets.get(fragment) or targets.get(unquote(fragment))


def _find_note_at(target: Element) -> Element | None:
    """Return the note that a link's target is or stands in, or None if it does not look like one."""
    if target.tag == "dt":
        return next((each for each in target.next_siblings if type(each) is Element and each.tag == "dd"), None)
    note = target if len(target.text) > MAX_ANCHOR_LENGTH else target.closest(NOTE_TAGS)
    if note is None or note.tag in ("td", "body") or target.closest("h1, h2, h3, h4, h5, h6"):
        return None
    # An anchor among others may be one of many notes in one block, which must not all come along.
    if note != target and note.select_one("a[name] ~ a[name], br ~ [id], br ~ * > :is(a[name], a[id])"):
        return None
    if note.select_one("h1, h2, h3, h4, form, input") or len(note.text) > MAX_NOTE_LENGTH:
        return None
    return note


def move_notes_to_end(cut: Cut, citations: dict[int, int], added_notes: frozenset[int]) -> None:
    """Give the references and their notes one form, and move the notes to the end of the copy.

    `added_notes` were not in the selection themselves, so they are removed if no reference to them is left.
    """
    labels = _label_references(cut, citations)
    _keep_numbering([cut.copies[note] for note in labels.keys() - added_notes])
    for note in added_notes - labels.keys():
        cut.copies[note].extract()
    for note, label in labels.items():
        _normalize_note(cut.copies[note], label)
        cut.root.append(cut.copies[note])
    if labels:
        cut.root.remove(":is(.footnotes, [role=doc-endnotes]) > hr")


def _keep_numbering(notes: list[Element]) -> None:
    """Write its number into each item of the notes' lists, so that those that nothing cites keep theirs."""
    for parent in {note.parent for note in notes}:
        if type(parent) is Element and parent.matches("ol:not([start], [reversed], :has(> [value]))"):
            for number, item in enumerate(parent.select(":scope > li"), 1):
                item.attrs["value"] = str(number)


def _label_references(cut: Cut, citations: dict[int, int]) -> dict[int, str]:
    """Rewrite the references that are still in the copy, and return a unique label for each of their notes."""
    labels: dict[int, str] = {}
    used_labels: set[str] = set()
    for reference, note in citations.items():
        link = cut.copies[reference]
        if not cut.contains(link) or not cut.contains(cut.copies[note]):
            continue
        if note not in labels:
            number = len(labels) + 1
            label = re.sub(r"[^a-zA-Z0-9]", "", _label_of(link)) or str(number)
            labels[note] = f"{label}-{number}" if label in used_labels else label
            used_labels.add(labels[note])
        _replace_reference(link, labels[note])
    return labels


def _label_of(link: Element) -> str:
    match = LABEL.fullmatch(link.text)
    return match[1] if match else ""


def _replace_reference(link: Element, label: str) -> None:
    new_link = Element("a", {"href": f"#{NOTE_ID_PREFIX}{label}", "role": "doc-noteref"}, [Text(f"[{label}]")])
    superscript = link.closest("sup")
    reference = superscript if superscript and LABEL.fullmatch(superscript.text) else link
    if brackets := _brackets_around(reference):
        before, after = brackets
        before.data = before.data.removesuffix("[")
        after.data = after.data.removeprefix("]")
    reference.replace_with(Element("sup", None, [new_link]))


def _normalize_note(note: Element, label: str) -> None:
    """Turn a note into an `aside` that starts with its label, and has no links back."""
    if note.tag == "dd" and (term := first_element(note.previous_siblings)):
        term.extract()
    for link in note.select("a:not([role=doc-noteref])"):
        if _is_backlink(link, label):
            link.extract()
    note.remove(BACKLINKS)
    _remove_own_label(note, label)
    if note.tag == "table":
        for part in note.select("tbody, tr, td"):
            part.tag = "div"

    note.tag = "aside"
    note.attrs["id"] = f"{NOTE_ID_PREFIX}{label}"
    note.attrs["role"] = "doc-footnote"
    first_text = _first_text(note)
    first_block = first_text.parent.closest("p, div, aside") if first_text and first_text.parent else None
    (first_block or note).insert(0, Element("b", None, [Text(f"[{label}] ")]))


def _first_text(note: Element) -> Text | None:
    return next((each for each in note.descendants if type(each) is Text and each.data.strip()), None)


def _remove_own_label(note: Element, label: str) -> None:
    """Remove the "1." or the raised "1" that a note starts with."""
    text = _first_text(note)
    if text is None:
        return
    if text.data.strip() == label and type(text.parent) is Element and text.parent.tag == "sup":
        text.parent.extract()
    elif own_label := _label_pattern(label).match(text.data):
        text.data = text.data[own_label.end() :]


def _is_backlink(link: Element, label: str) -> bool:
    if "#" not in (link.attr("href") or "#") or link.select_one("img"):
        return False
    is_symbol = not re.search(r"\w", link.text)
    return is_symbol or _label_of(link) == label or link.matches("[class*=back i], [href*=fnref]")
