"""Removing text that only works a page's interface: names of icons, notes for screen readers, and signs on controls."""

from turbohtml import Element, Node, Text

from clipwell.dom.recipe_words import KITCHEN_AMOUNT, SERVINGS_LABEL
from clipwell.dom.tags import BLOCKS, CELLS
from clipwell.lazy import regex

# An icon font draws a picture for a name such as "arrow_forward", or for a character of private use.
LIGATURE_ICONS = (
    "[class*=material-icons], [class*=material-symbols], .google-symbols, mat-icon, md-icon, i[class*=icon]"
)
OTHER_ICONS = "span[class*=icon]"
ICON_NAME = regex(r"[a-z0-9]*[a-z][a-z0-9]*(?:_[a-z0-9]+)*|[\ue000-\uf8ff]")
UNMISTAKABLE_ICON_NAME = regex(r"[a-z]+(?:_[a-z0-9]+)+|[\ue000-\uf8ff]")

# These icons answer a question, as in a list of features.
ICON_SIGNS = {
    **dict.fromkeys("check done check_circle check_circle_outline task_alt".split(), "✓"),
    **dict.fromkeys("close clear cancel block highlight_off".split(), "✗"),
}

FOR_SCREEN_READERS = (
    ".sr-only, [class*=screen-reader], [class*=visually-hidden], [class*=isuallyHidden], .visuallyhidden, "
    "span[style*='clip:rect'], span[style*='clip: rect']"
)
NEW_WINDOW_NOTE = regex(
    r"(?i)\W*(?:(?:link )?opens? (?:in )?(?:a )?new (?:tab|window)|external link|link is external)\W*"
)
CONTROLS = "button, label, [role=button], [role=radio], input[value], select"
CHOSEN = (
    "[checked], [selected], [aria-pressed=true], [aria-checked=true], [aria-selected=true], "
    ".active, .selected, [class*=-active], [class*=-selected]"
)
# What steps a number up or down, or stands for a box to tick.
SIGN = regex(r"[-+−–▢☐□]")
# As on the buttons that scale a recipe: "2x", "½×" or "1/2 X".
MULTIPLIER = regex(r"(?:\d(?:[./]\d\d?)?|[¼½¾]) ?[xX×]|\.5 ?[xX×]")
# Some recipes show the multiplier in force beside their servings. "1x" says nothing.
SCALE_BADGES = "[class*=yield-scale]"
NUMBER_OF_SERVINGS = regex(r"\d{1,3}")
MAX_SERVINGS_LENGTH = 60
# As in "250", "0,5" and "1 1/2".
AMOUNT = regex(r"[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/ ]{0,8}")
MAX_INGREDIENT_LENGTH = 150

# All of the above, in a form that is quick to rule out for most elements.
CANDIDATES = (
    f"{CONTROLS}, mat-icon, md-icon, i[class*=icon], i[class*=symbols], a[target=_blank] > span:last-child, "
    f"span:is([class*=icon], [class*=symbols], {SCALE_BADGES}, {FOR_SCREEN_READERS})"
)


def remove_interface_text(root: Element, picked: set[Element]) -> None:
    """Remove such text, unless it is all that a picked element or a cell has, or something in it was picked."""
    unwanted = []
    for element in root.select(CANDIDATES):
        if element.tag in ("input", "select"):
            _show_number_in_field(element)
        elif (text := element.text.strip()) and element not in picked and _is_interface_text(element, text):
            unwanted.append(element)
    for element in unwanted:
        sign = ICON_SIGNS.get(element.text.strip()) if element.matches(LIGATURE_ICONS) else None
        if sign and not element.closest("a, button, [role=button]"):
            element.replace_with(Text(f" {sign} "))
        elif not _stands_alone(element, picked):
            has_space = element.text != element.text.strip()
            element.replace_with(Text(" " if has_space else ""))


def _is_interface_text(element: Element, text: str) -> bool:
    if element.select_one("img") or element.closest("pre, code, math"):
        return False
    if element.matches(LIGATURE_ICONS):
        return ICON_NAME.fullmatch(text) is not None
    if element.matches(FOR_SCREEN_READERS):
        return _is_redundant_note(element, text)
    if element.matches(SCALE_BADGES):
        return text == "1x"
    if element.matches(CONTROLS):
        return _is_redundant_control(element, text)
    pattern = UNMISTAKABLE_ICON_NAME if element.matches(OTHER_ICONS) else NEW_WINDOW_NOTE
    return pattern.fullmatch(text) is not None


def _is_redundant_note(note: Element, text: str) -> bool:
    """Whether a text for screen readers adds nothing. Many say what only a picture or a style shows, and those stay."""
    if SIGN.fullmatch(text) and note.closest("label"):
        return True
    if NEW_WINDOW_NOTE.fullmatch(text):
        return True
    twin = _find_twin(note)
    if any(map(str.isdigit, text)):
        return twin is not None and twin.text.split() == text.split()
    if twin is not None:
        return twin.text.strip().isalpha() and twin.text.strip()[0].lower() == text[0].lower()
    # It only says where a link with words of its own leads, as in "Read more (about kettles)".
    link = note.closest("a[target=_blank]")
    return link is not None and link.text.strip() != text and link.text.strip().endswith(text)


def _find_twin(note: Element) -> Element | None:
    """Return what the eye gets in the place of a note, if that comes right after it."""
    following = _next_content(note)
    if following is None and type(note.parent) is Element and note.parent.tag not in BLOCKS:
        following = _next_content(note.parent)
    return following if type(following) is Element and following.attr("aria-hidden") == "true" else None


def _next_content(element: Element) -> Node | None:
    return next((node for node in element.next_siblings if type(node) in (Element, Text) and node.text.strip()), None)


def _is_redundant_control(control: Element, text: str) -> bool:
    if SIGN.fullmatch(text):
        return True
    if MULTIPLIER.fullmatch(text):
        # Clothes come in sizes 1X and 2X, but those never stand alone.
        choices = _find_choices(control)
        return len(choices) > 1 and all(MULTIPLIER.fullmatch(each.text.strip()) for each in choices)
    if text.isdecimal() and not control.matches(CHOSEN):
        return len(_find_choices(control)) > 1 and _gives_servings(control)
    return False


def _find_choices(control: Element) -> list[Element]:
    """Return the controls of the group that one is in, with or without a wrapper around each."""
    group = control.parent
    if type(group) is Element and group.text.strip() == control.text.strip():
        group = group.parent
    if type(group) is not Element or len(group.text) > 10 * MAX_SERVINGS_LENGTH:
        return []
    return [each for each in group.select(CONTROLS) if any(map(str.isdigit, each.text)) or "½" in each.text]


def _gives_servings(control: Element) -> bool:
    """Whether the nearest words around a control say that it is for a recipe's servings."""
    for ancestor in control.ancestors:
        words = " ".join(ancestor.text.split())
        if len(words) > MAX_SERVINGS_LENGTH:
            break
        if any(map(str.isalpha, words)):
            return SERVINGS_LABEL.search(words) is not None
    return False


def _show_number_in_field(field: Element) -> None:
    """Put the number in a field for servings or for an ingredient in its place, since cleaning keeps no field."""
    if field.tag == "select":
        option = field.select_one("option[selected]") or field.select_one("option")
        value = option.text.strip() if option else ""
    else:
        is_shown = (field.attr("type") or "text").lower() in ("text", "number", "tel")
        value = (field.attr("value") or "").strip() if is_shown else ""
    is_servings = NUMBER_OF_SERVINGS.fullmatch(value) and _gives_servings(field)
    if is_servings or (AMOUNT.fullmatch(value) and _gives_amount(field, value)):
        field.replace_with(Text(f" {value} "))


def _gives_amount(field: Element, value: str) -> bool:
    """Whether a field has the amount of an ingredient, and not, say, how many of a product to buy."""
    row = next((each for each in field.ancestors if any(map(str.isalpha, each.text))), None)
    if type(row) is not Element or len(words := " ".join(row.text.split())) > MAX_INGREDIENT_LENGTH:
        return False
    if field.closest("[class*=ngredient], [id*=ngredient]") or KITCHEN_AMOUNT.match(f"{value[-1]} {words}"):
        return True
    starts_item = row.tag == "li" and not any(sibling.text.strip() for sibling in field.previous_siblings)
    return starts_item and not field.closest("form") and not row.select_one("button, [type=submit]")


def _stands_alone(element: Element, picked: set[Element]) -> bool:
    text = element.text.strip()
    for ancestor in element.ancestors:
        if ancestor.text.strip() != text:
            return False
        if type(ancestor) is Element and (ancestor in picked or (ancestor.tag in CELLS and text.isidentifier())):
            return True
    return False
