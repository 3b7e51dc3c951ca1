"""Adding the spaces that only a stylesheet gives a recipe, as in "5ounces" and "Prep Time10 mins"."""

from itertools import pairwise

from turbohtml import Element, Text

from clipwell.lazy import regex

NO_SPACE_BEFORE = regex(r"[,.;:!?)\]%°/⁄’'®™*\-–]|\((?:s|n|e[nr]?|es)\)")
NO_SPACE_AFTER = regex(r"[(\[/⁄’'~\-–]")
# A link on an ingredient's name often leaves its plural ending out.
ENDINGS = frozenset("s es e n en er r".split())
DECIMAL_POINT_AT_END = regex(r"(?:^|\d)[.,]$")
STEP_NUMBER = regex(r"\s*\d{1,2}[.)]?")
CAPITALIZED_WORD = regex(r"[A-ZÀ-ÞА-Я][^\W\d]")
SIZE = regex(r"[1-9]\d+")
COMMA = regex(r"\s*,\s")
# The last character of one element's text and the first of the next, as in "Time|10", "10|mins" and "mins|Cook".
RUN_TOGETHER = regex(r"(?:[^\W\d]|[:)])\d|[\d:][^\W\d]|[a-zà-ÿ.][A-ZÀ-Þ]")


def mend_spaces(nodes: list[Text], declared_text: str) -> None:
    """Set an ingredient's words apart as the case-folded `declared_text` does, and take out spaces before a comma."""
    nodes = [node for node in nodes if node.data]
    for position, (left, right) in enumerate(pairwise(nodes)):
        do_touch = left.data[-1:].strip() and right.data[:1].strip()
        if COMMA.match(right.data):
            right.data = right.data.lstrip()
            _strip_end(nodes[: position + 1])
        elif do_touch and (
            _are_count_and_size(left, right, declared_text)
            or _are_two_words(left.data.split()[-1], right.data.split()[0], declared_text)
        ):
            _insert_space(left, right)


def separate_labels(nodes: list[Text]) -> None:
    """Set the labels, numbers and units in a line of servings or times apart."""
    for left, right in pairwise(node for node in nodes if node.data):
        is_clock_time = (
            left.data[-1] == ":" and (left.data == ":" or left.data[-2].isdigit()) and right.data[0].isdigit()
        )
        if RUN_TOGETHER.fullmatch(left.data[-1] + right.data[0]) and not is_clock_time:
            _insert_space(left, right)


def separate_step_number(nodes: list[Text]) -> None:
    """Set a number that starts a line apart from the sentence after it, as in "2Peel the onion"."""
    number, text, *_ = (node for node in nodes if node.data)
    if STEP_NUMBER.fullmatch(number.data) and CAPITALIZED_WORD.match(text.data):
        _insert_space(number, text)


def _are_count_and_size(left: Text, right: Text, declared_text: str) -> bool:
    """Whether two texts are such as "2" and "400 g", each in an element of its own, and not declared as one number."""
    size = SIZE.match(right.data)
    if not size or not left.data.strip().isdecimal() or f" {left.data.strip()}{size[0]}" in declared_text:
        return False
    return all(type(text.parent) is Element and text.parent.matches("span:not([style])") for text in (left, right))


def _are_two_words(left: str, right: str, declared_text: str) -> bool:
    changes_case = left[-1].islower() and right[0].isupper()
    left = left.casefold()
    right = right.casefold()
    is_in_decimal = right[0].isdigit() and DECIMAL_POINT_AT_END.search(left)
    if is_in_decimal:
        return False
    if f" {left} {right}" in declared_text:
        return True
    if f" {left}{right}" in declared_text or NO_SPACE_BEFORE.match(right) or NO_SPACE_AFTER.match(left[-1]):
        return False
    if right[0].isnumeric() and left[-1].isnumeric():
        # "1" and "1/2" must not become eleven halves. Any other number may go on in the next element.
        return left.isdecimal() and ("/" in right or "⁄" in right)
    if left[-1].isalpha() and right[0].isalpha():
        has_declared_word = f" {left} " in declared_text or f" {right}" in declared_text
        return changes_case or (has_declared_word and right.rstrip(",.") not in ENDINGS)
    return True


def _strip_end(nodes: list[Text]) -> None:
    for node in reversed(nodes):
        node.data = node.data.rstrip()
        if node.data:
            break


def _insert_space(left: Text, right: Text) -> None:
    """Put a space between two texts, outside the links and other elements that either is in."""
    around_right = set(right.ancestors)
    outermost = next(node for node in (left, *left.ancestors) if node.parent in around_right)
    outermost.insert_after(Text(" "))
