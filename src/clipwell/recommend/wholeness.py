"""What a recommendation must not take apart: a sentence, a listing, a formula, a table row, a heading and its section."""

from collections import defaultdict

import numpy as np

from clipwell.content.footnotes import find_citations
from clipwell.dom import Marks, Tree
from clipwell.dom.arrays import Flags, is_in
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.lazy import cached_per_object
from clipwell.recommend.skeleton import Skeleton

UNBREAKABLE_TAGS = HEADINGS | frozenset("caption dt figcaption math pre summary".split())
ANNOUNCED_TAGS = frozenset("blockquote dd dl ol pre table ul".split())
# A longer row, in a table with no header cells, is the layout of an old page.
MAX_PLAIN_ROW_LENGTH = 500
# One line of text that is this long is a sentence, whatever elements it is made of, unless they all hold mere labels.
MIN_SENTENCE_LENGTH = 80
MIN_MEAN_RUN_LENGTH = 15
# Like sections make up the content if this share of them is kept, with this share of all kept text.
MIN_KEPT_SHARE = 0.5
MIN_FAMILY_SHARE = 0.15


def find_tied_blocks(skeleton: Skeleton) -> Flags:
    """For each block, tell whether it must be kept or left out together with its parent."""
    outline = skeleton.outline
    if not outline.runs:
        return np.zeros(skeleton.size, bool)
    first_lines = skeleton.run_lines.take(outline.first_runs, mode="clip")
    last_lines = skeleton.run_lines.take(outline.end_runs - 1, mode="clip")
    is_one_line = first_lines == last_lines
    run_counts = outline.end_runs - outline.first_runs
    is_sentence = is_one_line & (
        outline.characters >= np.maximum(MIN_SENTENCE_LENGTH, MIN_MEAN_RUN_LENGTH * run_counts)
    )
    is_paragraph = outline.is_a({"p"}) & (outline.sum_below(outline.is_a(BLOCKS)) == 1)
    is_unbreakable = outline.is_a(UNBREAKABLE_TAGS) | _find_data_rows(outline) | is_paragraph | is_sentence

    # An element is in the middle of a sentence if its parent has text of its own on the same line.
    heads = skeleton.heads
    lines_with_owners = skeleton.run_lines * skeleton.size + skeleton.run_blocks
    is_in_parents_line = is_in(first_lines[heads] * skeleton.size + skeleton.parents, lines_with_owners)
    is_inline = ~skeleton.any_member(outline.is_a(BLOCKS))
    is_mid_sentence = is_in_parents_line & is_inline & is_one_line[heads] & ~skeleton.is_image
    is_unbreakable[heads[is_mid_sentence]] = True

    is_inside_unbreakable = (outline.sum_above(is_unbreakable) > 0)[outline.parents[heads]]
    is_tied = is_mid_sentence | is_inside_unbreakable
    is_tied[0] = False
    return np.asarray(is_tied)


@cached_per_object
def find_exhibits(outline: Outline) -> Flags:
    """Return a mask of the nodes in listings, formulas and tables of data."""
    return outline.sum_above(outline.is_a({"math", "pre"}) | _find_data_tables(outline)) > 0


@cached_per_object
def _find_data_tables(outline: Outline) -> Flags:
    """Return a mask of the tables that have header cells and, unlike those for layout, no table inside them."""
    is_table = outline.is_a({"table"})
    has_header = outline.sum_below(outline.is_a({"th"})) > 0
    return np.asarray(is_table & has_header & (outline.sum_below(is_table) == 1))


def _find_data_rows(outline: Outline) -> Flags:
    is_row = outline.is_a({"tr"})
    if not is_row.any():
        return is_row
    is_in_data_table = outline.sum_above(_find_data_tables(outline)) > 0
    return is_row & (is_in_data_table | (outline.characters <= MAX_PLAIN_ROW_LENGTH))


def add_sibling_sections(skeleton: Skeleton, marks: Marks) -> Marks:
    """Add the sections that are left out although most of their like siblings are kept, such as a last, short one.

    A section is an element that starts with a heading. Siblings are alike if they and their headings have the same
    tags and classes.
    """
    outline = skeleton.outline
    tree = skeleton.tree
    is_selected = np.frombuffer(marks.selected(tree), bool)
    kept_lengths = outline.sum_below(outline.sum_by_owner(outline.run_lengths * is_selected[outline.owners]))
    classes = tree.attribute("class")
    families = defaultdict(list)
    for heading in np.flatnonzero(outline.is_a(HEADINGS) & ~outline.hidden & (outline.characters > 0)).tolist():
        section = int(skeleton.heads[skeleton.parents[skeleton.block_of[heading]]])
        if outline.first_runs[section] == outline.first_runs[heading]:
            kind = (tree.tags[section], classes[section], tree.tags[heading], classes[heading])
            families[tree.parents[section], kind].append(section)

    added: set[int] = set()
    for (_, (_, section_class, *_)), sections in families.items():
        # Two bare `div`s may have nothing to do with each other.
        min_count = 2 if section_class else 3
        if len(sections) < min_count or kept_lengths[sections].sum() < MIN_FAMILY_SHARE * kept_lengths[0]:
            continue
        is_kept = kept_lengths[sections] > outline.characters[sections] / 2
        if is_kept.sum() >= MIN_KEPT_SHARE * len(sections):
            added.update(np.array(sections)[~is_kept].tolist())
    return _add_whole(outline, marks, added)


def add_continuations(skeleton: Skeleton, marks: Marks) -> Marks:
    """Add the list, table or listing that a kept line announces with a colon, and the definition of a kept term."""
    outline = skeleton.outline
    tree = skeleton.tree
    is_selected = np.frombuffer(marks.selected(tree), bool)
    kept_run_counts = outline.sum_below(outline.sum_by_owner(is_selected[outline.owners]))
    is_left_out = (kept_run_counts == 0) & (outline.characters > 0) & ~outline.hidden
    is_in_term = outline.sum_above(outline.is_a({"dt"})) > 0
    added = set()
    for node in np.flatnonzero(outline.is_a(ANNOUNCED_TAGS) & is_left_out & (outline.first_runs > 0)).tolist():
        run = outline.first_runs[node] - 1
        owner = outline.owners[run]
        is_announced = is_in_term[owner] if tree.tags[node] == "dd" else outline.runs[run].endswith((":", "："))
        container = skeleton.heads[skeleton.parents[skeleton.block_of[node]]]
        if is_selected[owner] and is_announced and tree.holds(container, owner):
            added.add(node)
    return _add_whole(outline, marks, added)


def _add_whole(outline: Outline, marks: Marks, nodes: set[int]) -> Marks:
    """Return marks that also select some nodes, with all that is in them."""
    if not nodes:
        return marks
    is_added = outline.within(sorted(nodes))
    drop = frozenset(node for node in marks.drop if not is_added[node])
    return Marks(marks.keep | nodes, drop).essential(outline.tree)


def restore_cited_notes(tree: Tree, marks: Marks) -> Marks:
    """Take back each drop of something with a footnote in it that the selection cites."""
    if not marks.drop:
        return marks
    is_selected = marks.selected(tree)
    notes = [note for link, note in find_citations(tree, Marks(marks.keep), None).items() if is_selected[link]]
    around_notes = {node for note in notes for node in (note, *tree.ancestors(note))}
    return Marks(marks.keep, marks.drop - around_notes)


def add_headings(skeleton: Skeleton, marks: Marks, may_add: Flags | None = None) -> Marks:
    """Add each heading whose section starts with something that is kept. `may_add` limits that to some nodes."""
    outline = skeleton.outline
    tree = skeleton.tree
    is_selected = np.frombuffer(marks.selected(tree), bool).copy()
    is_heading = outline.is_a(HEADINGS)
    is_menu = outline.sum_below(outline.is_a({"li"})) > 1
    is_candidate = is_heading & ~is_menu & ~is_selected & ~outline.hidden & (outline.characters > 0)
    if may_add is not None:
        is_candidate &= may_add
    added = set()
    # Backwards, so that a heading that is added brings the one above it.
    for heading in np.flatnonzero(is_candidate)[::-1].tolist():
        next_run = outline.end_runs[heading]
        section = skeleton.heads[skeleton.parents[skeleton.block_of[heading]]]
        if next_run >= outline.end_runs[section]:
            continue
        next_node = int(outline.owners[next_run])
        if is_selected[next_node] and not _is_outranked(tree, heading, next_node):
            is_selected[heading : tree.ends[heading]] = True
            added.add(heading)
    return _add_whole(outline, marks, added)


def _is_outranked(tree: Tree, heading: int, next_node: int) -> bool:
    """Whether a heading comes right before a higher one, as a section's name above a headline does. It heads nothing."""
    next_tags = (tree.tags[node] for node in (next_node, *tree.ancestors(next_node)))
    return any(tag in HEADINGS and tag < tree.tags[heading] for tag in next_tags)
