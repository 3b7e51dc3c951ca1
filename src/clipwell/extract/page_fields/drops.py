"""Leaving out of a value what was left out of the example's."""

from dataclasses import dataclass

from clipwell.extract.page_fields.paths import Step
from clipwell.extract.page_fields.view import PageView


@dataclass(frozen=True)
class Drop:
    """The elements of one tag and names inside a field, of which the example has dropped some or all."""

    step: Step
    dropped_texts: frozenset[str]
    are_dropped: tuple[bool, ...]
    """For each such element of the example, in order, whether it was dropped."""

    def find(self, view: PageView, node: int) -> list[int]:
        """Return the elements to drop inside a node of any page."""
        alike = _find_alike(view, node, self.step)
        if alike and all(self.are_dropped):
            return alike
        # After a redesign, only its text is left to know it by.
        inside = alike or range(node + 1, view.tree.ends[node])
        longest = max(map(len, self.dropped_texts), default=0)
        short = (each for each in inside if view.outline.characters[each] <= longest)
        if same_texts := [each for each in short if view.outline.text(each) in self.dropped_texts]:
            return same_texts
        if len(alike) == len(self.are_dropped):
            return [each for each, is_dropped in zip(alike, self.are_dropped, strict=True) if is_dropped]
        return []


def learn_drops(view: PageView, node: int) -> list[Drop]:
    """Return what an example drops inside one of its elements."""
    dropped = {each for each in view.selection.marks.drop if each != node and view.tree.holds(node, each)}
    drops = []
    for step in {view.paths.step_of(each) for each in dropped}:
        alike = _find_alike(view, node, step)
        texts = frozenset(view.outline.text(each) for each in dropped.intersection(alike)) - {""}
        drops.append(Drop(step, texts, tuple(each in dropped for each in alike)))
    return drops


def _find_alike(view: PageView, node: int, step: Step) -> list[int]:
    with_tag = (each for each in range(node + 1, view.tree.ends[node]) if view.tree.tags[each] == step.tag)
    return [each for each in with_tag if view.paths.step_of(each).names == step.names]
