"""How a page relates to an example: as another of its kind, as another kind of page of its site, or as a redesign."""

from collections.abc import Iterable
from enum import Enum, auto

from clipwell.dom.outline import Outline
from clipwell.dom.tokens import first_stable_class
from clipwell.page import Page

# The runs around a field whose markup says what kind of page this is.
RUNS_BEFORE = 10
RUNS_AFTER = 30
# Of the markup around the texts that both pages have, a page in the same design keeps at least this share.
MIN_DESIGN_SHARE = 0.75
# Of the markup around the example's own texts, a page of the same kind has at least this share.
MIN_CONTENT_SHARE = 0.4

Markup = tuple[str, str, str, str]
"""The tag and the first class of the element that a run is in, and those of its parent."""


class Resemblance(Enum):
    SAME_KIND = auto()
    OTHER_KIND = auto()
    REDESIGNED = auto()


def compare_pages(example: Page, field_nodes: Iterable[int], page: Page) -> Resemblance:
    """Compare the markup of two pages.

    The texts that both have are the site's menus and labels, so their markup tells whether the design is the same. The
    other texts near the fields are the example's content, so their markup tells whether the page has such content.
    """
    old = example.outline
    old_markup = example.derived(_read_markup)
    new_markup = set(page.derived(_read_markup))
    new_texts = set(page.outline.runs)

    design = {markup for markup, text in zip(old_markup, old.runs, strict=True) if text in new_texts}
    content: set[Markup] = set()
    for node in field_nodes:
        start = max(old.first_runs[node] - RUNS_BEFORE, 0)
        end = min(old.end_runs[node] + RUNS_AFTER, len(old.runs))
        content.update(old_markup[run] for run in range(start, end) if old.runs[run] not in new_texts)

    has_content = len(content & new_markup) >= MIN_CONTENT_SHARE * len(content)
    has_design = len(design & new_markup) >= MIN_DESIGN_SHARE * len(design) if design else has_content
    if not has_design:
        return Resemblance.REDESIGNED
    return Resemblance.SAME_KIND if has_content else Resemblance.OTHER_KIND


def _read_markup(outline: Outline) -> list[Markup]:
    """Return the markup of each run."""
    tags = outline.tree.tags
    classes = outline.tree.attribute("class")
    owners = outline.owners.tolist()
    parents = outline.parents[outline.owners].tolist()
    return [
        (tags[owner], first_stable_class(classes[owner]), tags[parent], first_stable_class(classes[parent]))
        for owner, parent in zip(owners, parents, strict=True)
    ]
