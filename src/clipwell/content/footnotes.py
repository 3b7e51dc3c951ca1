"""Footnotes. A selection brings those that it cites, and they follow it."""

import re
from urllib.parse import unquote

from turbohtml import Element, Text

from clipwell.content.cutting import Cut
from clipwell.content.nodes import first_element
from clipwell.dom import Marks, Tree
from clipwell.dom.metadata import absolute
from clipwell.lazy import regex

REFERENCES = (
    "a[href*='#']:is(sup > *, sup > * > *, :has(> sup), [role=doc-noteref], [rel=footnote], [data-footnote-ref], "
    "[class*=footnote i], [class*=fnref], [href*='#_ftn'], [href*='#_edn'], [href*='#fn'], [href*='#footnote'])"
)
LABEL = regex(r"[\s\[(]*([\w*†‡§ ]{1,12}?)[\s\]).:]*")
NOTE_TAGS = "li, p, div, aside, dd, dt, td, table"
MAX_NOTE = 10_000
PREFIX = "note-"


def cited(tree: Tree, marks: Marks, url: str | None) -> dict[int, int]:
    """For each reference in a selection, its note. One that was dropped stays out."""
    if not marks.keep:
        return {}
    top = tree.elements[tree.common_ancestor(min(marks.keep), max(marks.keep))]
    links = [link for link in top.select("a[href*='#']") if link.matches(REFERENCES) and LABEL.fullmatch(link.text)]
    if not links:
        return {}
    named = {each.attr(key): each for key in ("name", "id") for each in reversed(tree.document.select(f"[{key}]"))}
    selected, dropped, notes = marks.selected(tree), marks.dropped(tree), {}
    for link in links:
        page, _, name = (link.attr("href") or "").partition("#")
        is_here = not page or absolute(url or "", page) == (url or "").partition("#")[0]
        target = named.get(name) or named.get(unquote(name)) if is_here else None
        note, reference = _note_at(target) if target else None, tree.numbers[link]
        # A link back looks the same, but leads up the page.
        if note and selected[reference] and (node := tree.numbers[note]) > reference and not dropped[node]:
            notes[reference] = node
    return notes


def _note_at(target: Element) -> Element | None:
    if target.tag == "dt":
        return next((each for each in target.next_siblings if type(each) is Element and each.tag == "dd"), None)
    note = target if len(target.text) > 12 else target.closest(NOTE_TAGS)
    if note is None or note.tag in ("td", "body") or target.closest("h1, h2, h3, h4, h5, h6"):
        return None
    # An anchor among others may be one of many notes in one block, which must not all come along.
    is_shared = note != target and note.select_one("a[name] ~ a[name], br ~ [id], br ~ * > :is(a[name], a[id])")
    return None if is_shared or note.select_one("h1, h2, h3, h4, form, input") or len(note.text) > MAX_NOTE else note


def gather_notes(cut: Cut, notes: dict[int, int], brought: frozenset[int]) -> None:
    """`brought` are those that were not in the selection themselves."""
    labels: dict[int, str] = {}
    taken: set[str] = set()
    for reference, note in notes.items():
        link = cut.copies[reference]
        if cut.holds(link) and cut.holds(cut.copies[note]):
            if note not in labels:
                said = LABEL.fullmatch(link.text)
                label = re.sub(r"[^a-zA-Z0-9]", "", said[1] if said else "") or str(len(labels) + 1)
                labels[note] = label if label not in taken else f"{label}-{len(labels) + 1}"
                taken.add(labels[note])
            mark = Element(
                "a", {"href": f"#{PREFIX}{labels[note]}", "role": "doc-noteref"}, [Text(f"[{labels[note]}]")]
            )
            raised = link.closest("sup")
            (raised if raised and LABEL.fullmatch(raised.text) else link).replace_with(Element("sup", None, [mark]))
    for note in brought - labels.keys():
        cut.copies[note].extract()
    for note, label in labels.items():
        cut.root.append(_as_note(cut, note, label))
    if labels:
        cut.root.remove(":is(.footnotes, [role=doc-endnotes]) > hr")


def _as_note(cut: Cut, node: int, label: str) -> Element:
    note = cut.copies[node]
    if note.tag == "dd" and (term := first_element(note.previous_siblings)):
        term.extract()
    for link in note.select("a:not([role=doc-noteref])"):
        said = LABEL.fullmatch(link.text)
        leads_back = (
            not re.search(r"\w", link.text)
            or (said and said[1] == label)
            or link.matches("[class*=back i], [href*=fnref]")
        )
        if leads_back and "#" in (link.attr("href") or "#") and not link.select_one("img"):
            link.extract()
    note.remove(".mw-cite-backlink, .backrefs, .fn-backref, .label:has(.fn-bracket), td.label, [role=doc-backlink]")
    for part in note.select("tbody, tr, td") if note.tag == "table" else ():
        part.tag = "div"
    note.tag = "aside"
    note.attrs["id"], note.attrs["role"] = f"{PREFIX}{label}", "doc-footnote"
    first = next((each for each in note.descendants if type(each) is Text and each.data.strip()), None)
    line = first.parent.closest("p, div, aside") if first and first.parent else None
    (line or note).insert(0, Element("b", None, [Text(f"[{label}] ")]))
    return note
