"""Detecting that a site did not give the content that was asked for.

A *wall* is a page that stands in its way, such as a login page or a bot check. A page may also be cut short, or the
selected part may be only a placeholder.
"""

from itertools import compress
from typing import Literal

from clipwell.dom import notices
from clipwell.dom.arrays import Flags
from clipwell.dom.urls import url_key
from clipwell.lazy import regex
from clipwell.page.page import Page, fallback_of
from clipwell.page.selection import Selection
from clipwell.page.wall_kinds import CONSENT, LOGIN, SCRIPT_SHELL, WALL_KINDS, WallKind

# A wall says little of its own: this many characters, beyond the site's usual header and footer.
MAX_WALL_LENGTH = 1500
# An empty shell has no more than a "Loading..." in it.
MAX_EMPTY_SHELL_LENGTH = 60
# Beside its form, a wall with no telling headline has no more than a title or a greeting.
MAX_LENGTH_BESIDE_FORM = 40
# A page that still has more than these shares of its earlier text is mostly, or half, the same.
MOSTLY_RETAINED = 0.8
HALF_RETAINED = 0.5
# The parts that a site puts around every page.
SITE_FRAME = "header:not(main *, article *), nav, footer, [role=banner], [role=navigation], [role=contentinfo]"
FORMAT_NAMES = {"text": "plain text", "json": "JSON", "feed": "a feed", "pdf": "a PDF"}
DIALOGS = "dialog, [role=dialog], [aria-hidden=true], [hidden], .modal"
# As in "Sign in | Example Shop".
TITLE_SEPARATOR = regex(r"\s[-|–—·»:]+\s")
END_TAG = regex(r"(?i)</(?:body|html)\s*>")
ACCEPT_WORD = regex(r"(?i)\b(?:accept|agree|allow|akzeptieren|zustimmen|aceptar|accett|aceitar|akkoord)")
# The tags of the elements whose end tag may not be left out. The group has the slash of an end tag.
CONTAINER_TAG = regex(r"(?i)<(/?)(?:div|ul|ol|dl|table|main|section|article)[\s>]")


def find_obstacle(selection: Selection) -> str | None:
    """Say why a new selection is probably not the content that was meant, or return None."""
    placeholder = notices.find_placeholder(selection.excerpt(notices.MAX_NOTICE + 1))
    if wall := describe_wall(selection.page):
        return wall
    return f"the selected part {placeholder}" if placeholder else None


def describe_wall(page: Page) -> str | None:
    """Say what the site showed, if a newly fetched page is a wall."""
    wall = find_wall(page)
    return f"the site showed {wall}" if wall else None


def find_wall(page: Page, earlier: Page | None = None) -> str | None:
    """Name what a page is, if it is a wall, as in "a login page".

    With an `earlier` page from the same address, weaker signs are enough, as long as they are new.
    """
    is_new_status = not earlier or earlier.status != page.status
    if page.status and page.status >= 400 and is_new_status:
        return f"an error page (HTTP {page.status})"
    if earlier is None:
        return None if page.converted_from else _find_obvious_wall(page)
    if earlier.converted_from and earlier.converted_from != page.converted_from:
        return find_wall(page) or f"{_name_format(page)}, where there was {_name_format(earlier)}"
    if earlier.converted_from and earlier.converted_from != "text":  # only text can be an error message by itself
        return None
    return _find_new_wall(earlier, page)


def _name_format(page: Page) -> str:
    return FORMAT_NAMES.get(page.converted_from or "", "a web page")


def is_cut_short(page: Page, earlier: Page) -> bool:
    """Whether a page's source stops before its end, where that of an earlier version did not."""
    ending = ending_of(page)
    if ending == "end tag":
        return False
    earlier_ending = ending_of(earlier)
    if ending == earlier_ending:
        return False
    # End tags may be left out, so their loss counts only if the page's last words went with them.
    runs = page.outline.runs
    earlier_runs = earlier.outline.runs
    if not earlier_runs or runs[-1:] == earlier_runs[-1:]:
        return False
    return earlier_ending == "end tag" or (ending == "open element" and len(runs) < len(earlier_runs))


def ending_of(page: Page) -> Literal["end tag", "no end tag", "open element"]:
    """Say how a page's source ends."""
    source = page.tree.source
    # The tag is nearly always near the end, so looking there first spares a search of the whole source.
    if END_TAG.search(source, max(len(source) - 2000, 0)) or END_TAG.search(source):
        return "end tag"
    ends_inside_tag = source.rfind("<") > source.rfind(">")
    slashes = CONTAINER_TAG.findall(source)
    has_unclosed_container = slashes.count("") > slashes.count("/")
    return "open element" if ends_inside_tag or has_unclosed_container else "no end tag"


def _find_obvious_wall(page: Page) -> str | None:
    """Name the wall that a page is, going by that page alone."""
    is_content = _content_mask(page)
    content_length = _text_length(page, is_content)
    if content_length > MAX_WALL_LENGTH or fallback_of(page.outline) is not None:
        return LOGIN.name if _was_redirected(page) and _asks_to_log_in(page) else None
    for kind in WALL_KINDS:
        markup_nodes = [node for node in page.tree.query(kind.markup) if not page.outline.hidden[node]]
        if _has_headline(page, kind) and (markup_nodes or content_length < MAX_WALL_LENGTH / 3):
            return kind.name
        if not markup_nodes or kind is SCRIPT_SHELL:
            continue
        forms = [_form_around(page, node) for node in markup_nodes]
        has_only_forms = _text_length(page, is_content & ~page.outline.within(forms)) < MAX_LENGTH_BESIDE_FORM
        if has_only_forms and (kind is not CONSENT or _asks_for_consent(page, forms)):
            return kind.name
    return None


def _find_new_wall(old: Page, new: Page) -> str | None:
    """Name the wall that a page is, if it has lost the old one's content and shows a sign that the old one did not."""
    old_runs = set(old.outline.runs)
    added_runs = [run for run in new.outline.runs if run not in old_runs]
    added_length = sum(map(len, added_runs))
    wall_by_headline = _find_new_wall_headline(old, new)
    if added_length > MAX_WALL_LENGTH and wall_by_headline is None:
        return None

    retained_share = _retained_share(old, new)
    is_mostly_retained = retained_share > MOSTLY_RETAINED
    # In either case, the page has gained a dialog or a banner at most.
    if is_mostly_retained and _keeps_headline(old, new):
        return None
    if retained_share > HALF_RETAINED and old.title == new.title and _has_element(old, SITE_FRAME):
        return None
    if wall_by_headline or is_mostly_retained:
        return wall_by_headline

    # Short content that has all changed is not a wall just because a cookie banner came with it.
    has_shrunk = len(new.outline.runs) < 0.7 * len(old.outline.runs) or len(added_runs) <= 8
    is_all_new = added_length == new.outline.characters[0]
    if has_shrunk and (wall := _find_new_weak_sign(old, new, is_all_new=is_all_new)):
        return wall
    return _find_emptied_page(old, new)


def _find_new_wall_headline(old: Page, new: Page) -> str | None:
    """Name the wall whose headline the new page has, and the old one did not."""
    headlines = _main_headlines(new)
    for kind in WALL_KINDS:
        if kind.matches_headline(headlines) and not _has_headline(old, kind):
            return kind.name
    return None


def _find_new_weak_sign(old: Page, new: Page, *, is_all_new: bool) -> str | None:
    """Name the wall whose words or markup the new page has, and the old one did not."""
    old_lines = _title_and_headings(old)
    new_lines = _title_and_headings(new)
    if is_all_new:  # nothing of the site's frame is left, so the first texts are the page's own
        old_lines += old.outline.runs[:4]
        new_lines += new.outline.runs[:4]
    # Under its old headline, a page that speaks of maintenance or an error is reporting one.
    has_old_headline = _has_element(old, "h1") and _keeps_headline(old, new)
    for kind in WALL_KINDS:
        has_new_words = not has_old_headline and kind.is_mentioned_in(new_lines) and not kind.is_mentioned_in(old_lines)
        has_new_markup = _has_element(new, kind.markup) and not _has_element(old, kind.markup)
        if has_new_words or has_new_markup:
            return kind.name
    return None


def _find_emptied_page(old: Page, new: Page) -> str | None:
    """Name what the new page is, if it has hardly any text, and much less than the old one."""
    if new.outline.characters[0] >= min(MAX_EMPTY_SHELL_LENGTH, old.outline.characters[0] / 2):
        return None
    if _has_element(new, "script"):
        return SCRIPT_SHELL.name
    return None if new.outline.runs else "an empty page"


def _content_mask(page: Page) -> Flags:
    """Return a mask of the nodes that are shown, and are outside the site's header, navigation and footer."""
    outline = page.outline
    # A header that was never closed holds the whole page.
    frame = [
        node
        for node in page.tree.query(SITE_FRAME)
        if outline.characters[node] <= MAX_WALL_LENGTH or not page.tree.elements[node].select_one("h1, main")
    ]
    return ~outline.within(frame) & ~outline.hidden


def _text_length(page: Page, node_mask: Flags) -> int:
    """Count the characters of the text that is directly in the nodes of a mask."""
    run_mask = node_mask[page.outline.owners]
    return int(page.outline.run_lengths[run_mask].sum())


def _retained_share(old: Page, new: Page) -> float:
    """Return the share of the old page's own text that the new one still has."""
    new_runs = set(new.outline.runs)
    run_mask = _content_mask(old)[old.outline.owners]
    old_content = list(compress(old.outline.runs, run_mask))
    retained_length = sum(len(run) for run in old_content if run in new_runs)
    return retained_length / max(sum(map(len, old_content)), 1)


def _keeps_headline(old: Page, new: Page) -> bool:
    """Whether the new page has the old one's title and first `h1`. If the old one had no `h1`, it must have none."""
    if old.title != new.title:
        return False
    old_headings = _texts_of(old, old.tree.query("h1"))
    new_headings = _texts_of(new, new.tree.query("h1"))
    return old_headings[0] in new_headings if old_headings else not new_headings


def _was_redirected(page: Page) -> bool:
    return bool(page.url and page.requested_url and url_key(page.url) != url_key(page.requested_url))


def _asks_to_log_in(page: Page) -> bool:
    """Whether it has both a login form and a login headline. Then its length does not matter."""
    return _has_element(page, LOGIN.markup) and _has_headline(page, LOGIN)


def _asks_for_consent(page: Page, forms: list[int]) -> bool:
    """Whether the forms have a word for accepting. A recipe has "cookie" in its classes too, but no such button."""
    return any(map(ACCEPT_WORD.search, _texts_of(page, forms)))


def _form_around(page: Page, node: int) -> int:
    """Return the form that a node is in, or else the node."""
    form = page.tree.elements[node].closest("form")
    return page.tree.numbers[form] if form else node


def _has_element(page: Page, selector: str) -> bool:
    return page.tree.document.select_one(selector) is not None


def _has_headline(page: Page, kind: WallKind) -> bool:
    return kind.matches_headline(_main_headlines(page))


def _main_headlines(page: Page) -> list[str]:
    """Return the parts of the title, and the first `h1` outside a dialog or, failing that, inside one."""
    headlines = TITLE_SEPARATOR.split(page.title)
    if headings := page.tree.query("h1"):
        outside_dialogs = (node for node in headings if not page.tree.elements[node].closest(DIALOGS))
        headlines.append(page.outline.text(next(outside_dialogs, headings[0])))
    return headlines


def _title_and_headings(page: Page) -> list[str]:
    """Return the title and the first two headings."""
    return [page.title, *_texts_of(page, page.tree.query("h1, h2")[:2])]


def _texts_of(page: Page, nodes: list[int]) -> list[str]:
    return [page.outline.text(node) for node in nodes]
