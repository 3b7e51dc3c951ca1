"""The search for all fields of one page: which example to ask, how thoroughly, and what to believe."""

from collections import Counter

from clipwell.extract.page_fields.examples import Example, Finder
from clipwell.extract.page_fields.kinds import Kind
from clipwell.extract.page_fields.labels import Side
from clipwell.extract.page_fields.objections import is_label_lost, is_out_of_place, is_under_rival_heading
from clipwell.extract.page_fields.ranked import make_context
from clipwell.extract.page_fields.resemblance import Resemblance, compare_pages
from clipwell.extract.page_fields.slots import Answer
from clipwell.extract.page_fields.stock import find_opposite_notice
from clipwell.extract.page_fields.view import PageView
from clipwell.page.walls import find_wall
from clipwell.track.context import Context


class PageSearch:
    def __init__(self, examples: list[Example], view: PageView) -> None:
        self._view = view
        self._contexts: dict[Example, Context] = {}
        self._resemblances: dict[Example, Resemblance] = {}
        self._quick_answers = {example: self._search_quickly(example) for example in examples if example.finders}
        self._examples = sorted(self._quick_answers, key=self._settled_share, reverse=True)
        """Those whose template the page follows best come first."""

    def find(self, names: list[str]) -> dict[str, Answer]:
        """Return an answer for each of the fields that the page has."""
        answers = {}
        for name in names:
            if answer := self._choose_quick_answer(name) or self._search_thoroughly(name):
                answers[name] = answer
        answers = self._without_conflicts(answers)
        return answers if answers and self._is_right_page(list(answers.values()), len(names)) else {}

    def _search_quickly(self, example: Example) -> dict[str, Answer]:
        answers = {}
        for name, finder in example.finders.items():
            answer = self._review(example, finder, finder.quick.find(self._view))
            if answer is None or is_out_of_place(finder.slot, self._view, answer.node):
                answer = self._review(example, finder, finder.twins.find(self._view))
                if answer and is_under_rival_heading(finder.slot, self._view, answer.node):
                    continue
            if answer and not self._is_decoy(finder, answer):
                answers[name] = answer
        return answers

    def _review(self, example: Example, finder: Finder, answer: Answer | None) -> Answer | None:
        """Return an answer, or what has taken its place. A price may be where it was, and yet be superseded."""
        if answer and finder.prices.applies:
            return finder.prices.review(answer, self._view, self._context_for(example))
        return answer

    def _choose_quick_answer(self, name: str) -> Answer | None:
        """Return the answer that most examples agree on. It is less sure by the share of those that do not."""
        answers = [self._quick_answers[each][name] for each in self._examples if name in self._quick_answers[each]]
        if not answers:
            return None
        votes = Counter(answer.node for answer in answers)
        best = max(answers, key=lambda answer: votes[answer.node])
        text = self._view.outline.text
        agreeing = [
            each for each in answers if self._view.overlap(each.node, best.node) or text(each.node) == text(best.node)
        ]
        return best.with_confidence(best.confidence * len(agreeing) / len(answers))

    def _search_thoroughly(self, name: str) -> Answer | None:
        """Ask the example that is most like the page. Asking all would give each a chance to take a neighbour."""
        examples = [example for example in self._examples if name in example.finders]
        if not examples:
            return None
        example = next((each for each in examples if self._resemblance_to(each) is Resemblance.SAME_KIND), examples[0])
        finder = example.finders[name]
        is_redesigned = self._resemblance_to(example) is not Resemblance.SAME_KIND
        if is_label_lost(finder.slot, self._view, is_redesigned=is_redesigned):
            return None
        answer = finder.thorough.find(self._view, self._context_for(example), is_redesigned=is_redesigned)
        if answer and not finder.prices.applies and finder.twins.is_twin(self._view, answer.node):
            answer = None
        answer = answer or find_opposite_notice(finder.slot, self._view)
        return None if answer is None or self._is_decoy(finder, answer) else answer

    def _is_decoy(self, finder: Finder, answer: Answer) -> bool:
        """Whether an answer is more like something that is known not to be the value than like the value."""
        return any(
            decoy.count_agreements(self._view, answer.node) > finder.slot.count_agreements(self._view, answer.node)
            for decoy in finder.decoys
        )

    def _without_conflicts(self, answers: dict[str, Answer]) -> dict[str, Answer]:
        """Leave each element to the field that is surest of it, and to those that shared it on an example."""
        kept: dict[str, Answer] = {}
        for name in sorted(answers, key=lambda name: -answers[name].confidence):
            rivals = [other for other in kept if self._view.overlap(kept[other].node, answers[name].node)]
            if all(self._may_share(answers[name], kept[other]) for other in rivals):
                kept[name] = answers[name]
        return kept

    def _may_share(self, one: Answer, other: Answer) -> bool:
        """Whether two answers whose elements overlap can both be right."""
        names = (one.slot.field.name, other.slot.field.name)
        return any(example.nests(*names) for example in self._examples)

    def _is_right_page(self, answers: list[Answer], field_count: int) -> bool:
        """Whether the page is of the examples' kind. Any page of a site has a heading and some paragraphs."""
        if any(map(self._is_telling, answers)):
            return True
        page = self._view.page
        if find_wall(page, self._examples[0].view.page):
            return False
        resemblances = set(map(self._resemblance_to, self._examples))
        if Resemblance.SAME_KIND in resemblances or any(map(self._has_example_text, answers)):
            return True
        if Resemblance.REDESIGNED in resemblances:
            return field_count == 1 or not all(self._view.is_heading(answer.node) for answer in answers)
        # A lone field has no others to go by, so a class of its own has to do.
        slot = answers[0].slot
        return field_count == 1 and slot.has_own_class and self._is_in_named_place(answers[0])

    def _is_telling(self, answer: Answer) -> bool:
        """Whether an answer has a label or names that pages of another kind are unlikely to have."""
        slot = answer.slot
        view = self._view
        if slot.label and slot.label.side is not Side.WORDING and slot.has_label_on_any_side(view, answer.node):
            return True
        is_generic = slot.kind is Kind.PROSE or view.is_heading(answer.node)
        return not is_generic and self._is_in_named_place(answer)

    def _is_in_named_place(self, answer: Answer) -> bool:
        return answer.slot.is_named and answer.node in answer.slot.find_namesakes(self._view)

    def _has_example_text(self, answer: Answer) -> bool:
        text = self._view.outline.text(answer.node)
        return bool(text) and text == answer.slot.view.outline.text(answer.slot.node)

    def _settled_share(self, example: Example) -> float:
        return len(self._quick_answers[example]) / len(example.finders)

    def _resemblance_to(self, example: Example) -> Resemblance:
        if example not in self._resemblances:
            nodes = [finder.slot.node for finder in example.finders.values()]
            self._resemblances[example] = compare_pages(example.view.page, nodes, self._view.page)
        return self._resemblances[example]

    def _context_for(self, example: Example) -> Context:
        if example not in self._contexts:
            self._contexts[example] = make_context(example.view, self._view)
        return self._contexts[example]
