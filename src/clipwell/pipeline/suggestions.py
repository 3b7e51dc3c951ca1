"""Correcting a recommendation, which was made from the markup alone, by its page's stylesheets."""

from collections.abc import Mapping
from dataclasses import replace

from clipwell.content.visibility import MAX_HIDDEN_SHARE, is_hidden
from clipwell.dom import Marks
from clipwell.page import Asset, Selection


def apply_stylesheets(recommended: Selection, stylesheets: Mapping[str, Asset]) -> Selection:
    """Return a recommendation with the stylesheets as its assets, and without the kept parts that they hide.

    A hidden part would otherwise count as picked, and be shown.
    """
    if not stylesheets:
        return recommended
    selection = replace(recommended, assets=stylesheets)
    page = selection.page
    keep = selection.marks.keep
    hidden = {node for node in keep if is_hidden(page.tree, node, selection.cascade)}
    lengths = page.outline.characters
    is_waiting_for_script = sum(lengths[node] for node in hidden) > MAX_HIDDEN_SHARE * sum(
        lengths[node] for node in keep
    )
    if not hidden or hidden == keep or is_waiting_for_script:
        return selection
    return selection.with_marks(Marks(keep - hidden, selection.marks.drop | hidden))
