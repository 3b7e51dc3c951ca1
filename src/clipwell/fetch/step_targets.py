"""Finding a step's target on a page, and telling whether the step is needed there. No browser is involved.

Clicking the wrong thing gives a wrong value that looks right. So words decide first, and the tracker decides only
where they leave no doubt of what is meant.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clipwell.fetch.controls import Control, control_at, controls_of, options_of, without_numbers
from clipwell.fetch.steps import Step
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.track import Tracker
from clipwell.track.tracker import CONFIDENT

MORE_LABEL = regex(
    r"(?i)\b(?:(?:show|load|see|view) (?:\d+ )?more|more results|mehr (?:an)?(?:zeigen|laden)|(?:voir|afficher) plus|(?:ver|cargar|mostrar) más)\b"
)
# As in "Reviews (12)" or "XL +€5.00".
COUNT_OR_PRICE = regex(r"\(\s*\d[\d.,]*\+?\s*\)|[$€£¥]\s?\d[\d.,]*|\d[\d.,]*\s?[$€£¥]")
CHOICES = "[role=option], [role=radio], [role^=menuitem], [type=radio i], li > *"


@dataclass(frozen=True)
class Target:
    node: int
    option: str = ""
    """The option to choose, as the menu words it now."""
    is_done: bool = False
    """Whether the option is chosen already, or the switch is as the step would leave it."""


def find_target(step: Step, page: Page, previous: Step | None = None) -> Target | None:
    """Return where to do a step on a page, or None if that is not sure. `previous` is the step before it."""
    if step.action == "choose":
        return _find_option(step, page)
    if step.control.kind == "part":
        node = _find_part(step, page)
        return None if node is None else Target(node)
    control = _find_control(step, page) or _find_by_role(step, page, previous)
    if control is None:
        return None
    return Target(control.node, is_done=step.action == "click" and bool(step.value) and control.state == step.value)


def are_steps_needed(steps: Sequence[Step], page: Page) -> bool:
    """Whether a page shows anything that one of the steps would do."""
    targets = (find_target(step, page) for step in steps)
    return any(target and not target.is_done for target in targets)


def _shown(page: Page, kind: str) -> list[Control]:
    return [each for each in controls_of(page) if each.kind == kind and not each.is_hidden]


def _find_control(step: Step, page: Page) -> Control | None:
    old = step.control
    old_controls = _shown(step.target.page, old.kind)
    controls = _shown(page, old.kind)
    namesakes = _find_namesakes(old, old_controls, controls)
    # One of several alike, such as each row's "Details", is known only by what is around it.
    was_unique = len(_find_namesakes(old, old_controls, old_controls)) == 1
    if was_unique and len(namesakes) == 1:
        return namesakes[0]
    node = _track(step, page)
    tracked = None if node is None else control_at(page, node)
    if tracked in namesakes:
        return tracked
    if namesakes:
        return namesakes[0] if was_unique else None
    if _has_alternatives(step):
        return _find_reworded(old, old_controls, controls)
    is_another_control = tracked is not None and bool(_find_namesakes(tracked, controls, old_controls))
    return tracked if tracked in controls and not is_another_control else None


def _find_namesakes(old: Control, old_controls: list[Control], controls: list[Control]) -> list[Control]:
    """Return the controls that have the old one's label or, failing that, one of its names."""
    labels = _match_label(old.label, [each.label for each in old_controls], [each.label for each in controls])
    by_label = [each for each in controls if each.label in labels]
    by_name = [each for each in controls if each.names & old.names]
    if old.label and by_label:
        return [each for each in by_label if each in by_name] or by_label
    return by_name or ([] if old.label else by_label if old in controls else [])


def _match_label(label: str, old_labels: list[str], labels: list[str]) -> set[str]:
    """Return the labels that say the same. A count or a price in them may differ, unless that tells labels apart."""
    if same := {each for each in labels if each.casefold() == label.casefold()}:
        return same
    words = _without_counts(label)
    if not words or len({each for each in old_labels if _without_counts(each) == words}) > 1:
        return set()
    alike = {each for each in labels if _without_counts(each) == words}
    return alike if len(alike) == 1 else set()


def _without_counts(label: str) -> str:
    """Any other number, such as a size or a postcode, is a part of the name."""
    return (
        without_numbers(label)
        if MORE_LABEL.search(label)
        else " ".join(COUNT_OR_PRICE.sub(" ", label).casefold().split())
    )


def _find_reworded(old: Control, old_controls: list[Control], controls: list[Control]) -> Control | None:
    """Return the one control that leads where the old one did, or whose label has only gained words or lost some."""
    if old.destination and [each.destination for each in old_controls].count(old.destination) == 1:
        same_destination = [each for each in controls if each.destination == old.destination]
        if len(same_destination) == 1 and not _find_namesakes(same_destination[0], controls, old_controls):
            return same_destination[0]
    label = _find_reworded_label(old.label, (each.label for each in old_controls), (each.label for each in controls))
    return next((each for each in controls if each.label == label), None)


def _find_reworded_label(label: str, old_labels: Iterable[str], labels: Iterable[str]) -> str | None:
    """Return the one new label that has all the old one's words, if the other labels have changed as well.

    "Germany" has become "Germany (EUR)" where "France" is "France (EUR)". "Pro" has not become "Pro Max".
    """
    old = {each.casefold() for each in old_labels}
    new = [each for each in labels if each.casefold() not in old]
    gone = old - {each.casefold() for each in labels}
    words = set(label.casefold().split())
    longer = [each for each in new if words <= set(each.casefold().split())]
    others_reworded = any(
        set(each.split()) <= set(other.casefold().split()) for each in gone - {label.casefold()} for other in new
    )
    return longer[0] if words and len(longer) == 1 and others_reworded else None


def _has_alternatives(step: Step) -> bool:
    """Whether its target is one choice among others that look like it, so that its place says nothing."""
    page = step.target.page
    element = page.tree.elements[step.control.node]
    if element.matches(CHOICES) or any(map(str.isdigit, _without_counts(step.control.label))):
        return True
    group = page.tree.parents[page.tree.parents[step.control.node]]
    nearby = (each for each in controls_of(page) if group <= each.node < page.tree.ends[group])
    others = (page.tree.elements[each.node] for each in nearby if each.node != step.control.node)
    return any(each.tag == element.tag and each.attr("type") == element.attr("type") for each in others)


def _find_by_role(step: Step, page: Page, previous: Step | None) -> Control | None:
    """Return the only control that has the old one's job, whatever it is called now."""
    old = step.control
    if old.kind == "password":
        return _only(_shown(page, "password"))
    if step.action == "expand":
        return _only([each for each in _shown(page, "button") if MORE_LABEL.search(each.label)])
    if old.kind == "field":
        return _find_login_name(page) if _find_login_name(step.target.page) == old else None
    # The button that sends the form in which the step before was done.
    if previous and _find_submit_button(previous, step.target.page) == old:
        return _find_submit_button(previous, page)
    return None


def _find_login_name(page: Page) -> Control | None:
    password = _only(_shown(page, "password"))
    return password and _only(_in_form_of(page, password.node, _shown(page, "field")))


def _find_submit_button(previous: Step, page: Page) -> Control | None:
    target = find_target(previous, page)
    buttons = _in_form_of(page, target.node, _shown(page, "button")) if target else []
    submitters = "button:not([type=button i], [type=reset i]), input:is([type=submit i], [type=image i])"
    return _only([each for each in buttons if page.tree.elements[each.node].matches(submitters)])


def _in_form_of(page: Page, node: int, controls: list[Control]) -> list[Control]:
    form = page.tree.elements[node].closest("form, dialog, [role=dialog]")
    start = page.tree.numbers[form] if form else 0
    return [each for each in controls if form and start <= each.node < page.tree.ends[start]]


def _only(controls: list[Control]) -> Control | None:
    return controls[0] if len(controls) == 1 else None


def _find_option(step: Step, page: Page) -> Target | None:
    """Find the menu, or else the only one with the option, and then the option in it."""
    old_page = step.target.page
    old_labels = list(options_of(old_page, step.control.node))

    def option_in(menu: Control) -> Target | None:
        options = options_of(page, menu.node)
        same = _match_label(step.value, old_labels, list(options))
        label = min(same) if same else _find_reworded_label(step.value, old_labels, options)
        return None if label is None else Target(menu.node, label, is_done=options[label])

    if menu := _find_control(step, page):
        return option_in(menu)
    # Of two menus with the same options, such as "From" and "To", the other one is not meant.
    if sum(step.value in options_of(old_page, each.node) for each in _shown(old_page, "menu")) > 1:
        return None
    targets = [target for menu in _shown(page, "menu") if (target := option_in(menu))]
    return targets[0] if len(targets) == 1 else None


def _find_part(step: Step, page: Page) -> int | None:
    """Find an element that is no control, though a script may have made it one. What is clicked must keep its words."""
    node = _track(step, page)
    label = step.control.label
    if step.action == "scroll" or not label:
        return node
    if node is not None and _match_label(label, [label], [control_at(page, node).label]) == {label}:
        return node
    if len(_show_just(step.target.page, label)) == 1 and len(nodes := _show_just(page, label)) == 1:
        return nodes[0]
    return None


def _show_just(page: Page, label: str) -> list[int]:
    """Return the visible elements whose own text is a label."""
    outline = page.outline
    owners = (int(node) for node, run in zip(outline.owners, outline.runs, strict=True) if run.strip() == label)
    return [node for node in owners if not control_at(page, node).is_hidden]


def _track(step: Step, page: Page) -> int | None:
    """Return the node that the tracker is sure of, if that is shown."""
    target = step.target.page.select(step.target.page.tree.path(step.control.node))
    match = Tracker(target, follow="item").find(page)
    if match.status != "found" or match.confidence < CONFIDENT or match.is_substitute or not match.selection:
        return None
    node = min(match.selection.marks.keep)
    return None if control_at(page, node).is_hidden else node
