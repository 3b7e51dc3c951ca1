"""Pages that stand in the way of the one that was asked for, and selections that only stand in for content."""

import re
from dataclasses import dataclass
from itertools import compress
from typing import Literal

from clipwell.dom import notices
from clipwell.dom.arrays import Flags
from clipwell.dom.urls import url_key
from clipwell.lazy import regex
from clipwell.page.page import Page, fallback_of
from clipwell.page.selection import Selection

# A wall says little of its own: this many characters, beyond the site's usual header and footer.
BRIEF = 1500
# An empty shell has no more than a "Loading..." in it.
SHELL = 60
# Beside its form, a wall with no telling headline has no more than a title or a greeting.
BESIDE_FORM = 40
SITE_FRAME = "header:not(main *, article *), nav, footer, [role=banner], [role=navigation], [role=contentinfo]"
DIALOGS = "dialog, [role=dialog], [aria-hidden=true], [hidden], .modal"
TITLE_SEPARATOR = regex(r"\s[-|–—·»:]+\s")
END_TAG = regex(r"(?i)</(?:body|html)\s*>")
# The elements whose end tag may not be left out.
CONTAINER_TAG = regex(r"(?i)<(/?)(?:div|ul|ol|dl|table|main|section|article)[\s>]")


@dataclass(frozen=True)
class WallKind:
    """How to tell one kind of wall."""

    name: str
    markup: str
    """A selector for what gives it away."""
    words: str
    """A pattern for words in its headline. An article may have them too, so they count only on a page that changed."""
    headline: str
    """A pattern for a whole headline that only such a wall has."""

    def is_named_by(self, headlines: list[str]) -> bool:
        """Whether one of the headlines is just what such a wall says."""
        return any(re.fullmatch(self.headline, line[:200].casefold().strip(" .!?…")) for line in headlines)


BOT_CHECK = WallKind(
    name="a bot check",
    markup="[class*=captcha i], [id*=captcha i], [src*=captcha i], [class*=turnstile], [id^=challenge-], [id^=cf-]",
    words="just a moment|checking your browser|are you (a )?(human|robot)|verify(ing)? (that )?you are|not a robot"
    "|captcha|attention required|unusual traffic|security check|robot check|pardon our interruption|人机验证|安全验证",
    headline="just a moment|checking (your browser|if the site).*|are you (a )?(human|robot)|robot or human|one more step"
    "|(please )?(verify(ing)?|confirm|prove) (that )?you.{1,3}re (a |not a )?(human|robot).*|attention required|captcha"
    "|(security|robot|bot|human) (check|verification)|pardon our interruption|人机验证|安全验证",
)
LOGIN = WallKind(
    name="a login page",
    markup="input[type=password i], input[autocomplete=username]",
    words=r"\b(sign|log)[ -]?(in|on)\b|session (has )?expired|subscribe to (read|continue)|anmeld|einloggen|connexion"
    "|se connecter|connectez|inicia(r)? sesi|accedi|inloggen|zaloguj|войти|вход|ログイン|登录|登入|로그인|تسجيل الدخول",
    headline=r"(please |member |customer )?(sign|log)[ -]?(in|on)( (to|or|required|with)\b.*)?|(your )?session (has )?expired"
    "|anmeld(en|ung)|einloggen|connexion|se connecter|connectez-vous|iniciar? sesión|accedi|inloggen|zaloguj się|войти|вход"
    "|ログイン|登录|登入|로그인|تسجيل الدخول",
)
CONSENT = WallKind(
    name="a consent page",
    markup="form[action*=consent i], body :is([id*=consent i], [class*=consent i], [id*=cookie i], [class*=cookie i])",
    words="before you continue|(uses?|accept|allow) (of |all )?cookies|cookie (settings|policy|notice)|your privacy"
    "|privacy (choices|settings)|consent|zustimm|einwillig|bevor sie|avant de continuer|antes de continuar",
    headline="before you continue.*|(we|this (web)?site) (uses?) cookies|we (value|respect|care about) your privacy"
    "|your privacy( choices| matters)?|(cookie )?consent( required)?|bevor sie .*(fortfahren|weitergehen)"
    "|avant (de continuer|d.accéder).*|antes de (continuar|ir a).*|prima di continuare.*",
)
ERROR = WallKind(
    name="an error page",
    markup="#error-page, .error-page, body.error404",
    words=r"^404\b|\berror\b|not found|forbidden|access denied|(service|temporarily) unavailable|bad gateway"
    r"|not available in your|gateway time|too many requests|slow down"
    "|maintenance|wartung|mantenimiento|manutenzione|onderhoud|przerwa techniczna|メンテナンス|维护中|went wrong|be (right )?back|^(oops|whoops|sorry)\b"
    "|(n.t|not|unable to) (seem to )?(be )?(find|found|exist)|no longer (exists?|available|here|listed|online)"
    "|(has been|was) (removed|retired|deleted|withdrawn|taken down)|has (moved|expired|ended)|nothing (to see )?here|page (is )?missing"
    "|nicht gefunden|fehler|nicht mehr (verfügbar|vorhanden)|erreur|introuvable|n.existe (pas|plus)|no encontrad[ao]|non trovat[ao]"
    "|niet gevonden|não encontrad[ao]|nie znaleziono|ошибка|не найдена|見つかりません|不存在",
    headline=r"(oops\W*|sorry\W*)?((error\W*)?[45]0\d\W*)?(error|(page |file |product )?not found|forbidden|access denied|bad gateway"
    "|internal server error|service (temporarily )?unavailable|gateway time-?out|too many requests|something went wrong"
    "|(site )?(down for|under) maintenance|we.ll be (right )?back( soon)?|we (can|could).{1,3}t find (that|this|the) page.*"
    "|(that|this|the) page (can.{1,3}t be found|does.{1,3}t exist)|seite nicht gefunden|page introuvable|página no encontrada)"
    r"|(error\W*)?404",
)
SCRIPT_SHELL = WallKind(
    name="an empty shell that needs scripts",
    markup="#root:empty, #app:empty, #__next:empty, app-root:empty",
    words="javascript",
    headline="(please |you need to )?enable javascript.*|javascript is (required|disabled)",
)
WAITING_ROOM = WallKind(
    name="a waiting room",
    markup="[id*=queue-it i], [id*=waiting-room i], [class*=waiting-room i]",
    words="you are (now )?in (the |a )?(line|queue)|waiting room|warteschlange|warteraum|file d.attente|sala de espera|opening soon",
    headline="you are (now )?in (the |a )?(line|queue)",
)
AGE_CHECK = WallKind(
    name="an age check",
    markup="[id*=age-gate i], [id*=agegate i], [id*=age-verif i]",
    words=r"are you (over|at least|of legal|\d\d)|(verify|confirm) your age|age (verification|check|gate)|altersprüfung|bist du (schon |über )?1[68]",
    headline=r"are you (over |at least )?(\d\d|of legal).{0,30}|(please )?(verify|confirm) your age|age verification",
)
KINDS = (BOT_CHECK, LOGIN, CONSENT, ERROR, WAITING_ROOM, AGE_CHECK, SCRIPT_SHELL)


def find_obstacle(selection: Selection) -> str | None:
    """Say why a new selection is probably not the content that was meant, or return None."""
    placeholder = notices.find_placeholder(selection.text())
    return describe_wall(selection.page) or (placeholder and f"the selected part {placeholder}")


def describe_wall(page: Page) -> str | None:
    """Say what the site showed, if a newly fetched page is a wall."""
    wall = find_wall(page)
    return wall and f"the site showed {wall}"


def find_wall(page: Page, earlier: Page | None = None) -> str | None:
    """Name what a page is, if it is a wall, as in "a login page".

    With an `earlier` page from the same address, weaker signs are enough, as long as they are new.
    """
    if page.status and page.status >= 400 and not (earlier and earlier.status == page.status):
        return f"an error page (HTTP {page.status})"
    return _wall_in_place_of(earlier, page) if earlier else _wall_by_itself(page)


def is_cut_short(page: Page, earlier: Page) -> bool:
    """Whether a page's source stops before its end, where that of an earlier version did not."""
    ending = ending_of(page)
    if ending == "end tag" or ending == (earlier_ending := ending_of(earlier)):
        return False
    # End tags may be left out, so their loss counts only if the page's last words went with them.
    runs, earlier_runs = page.outline.runs, earlier.outline.runs
    if not earlier_runs or runs[-1:] == earlier_runs[-1:]:
        return False
    return earlier_ending == "end tag" or (ending == "open element" and len(runs) < len(earlier_runs))


def ending_of(page: Page) -> Literal["end tag", "no end tag", "open element"]:
    """Say how a page's source ends."""
    source = page.tree.source
    if END_TAG.search(source, max(len(source) - 2000, 0)) or END_TAG.search(source):
        return "end tag"
    slashes = CONTAINER_TAG.findall(source)
    is_open = source.rfind("<") > source.rfind(">") or slashes.count("") > slashes.count("/")
    return "open element" if is_open else "no end tag"


def _wall_by_itself(page: Page) -> str | None:
    outline = page.outline
    is_own = _is_own(page)
    own_size = outline.run_lengths[is_own[outline.owners]].sum()
    if own_size > BRIEF or fallback_of(outline) is not None:
        return LOGIN.name if _was_redirected(page) and _asks_to_log_in(page) else None
    for kind in KINDS:
        marked = [node for node in page.tree.query(kind.markup) if not outline.hidden[node]]
        if _has_headline(page, kind) and (marked or own_size < BRIEF / 3):
            return kind.name
        forms = [_form_around(page, node) for node in marked]
        beside_forms = outline.run_lengths[(is_own & ~outline.within(forms))[outline.owners]].sum()
        is_only_content = bool(forms) and beside_forms < BESIDE_FORM and kind is not SCRIPT_SHELL
        if is_only_content and (kind is not CONSENT or _asks_for_consent(page, forms)):
            return kind.name
    return None


def _wall_in_place_of(old: Page, new: Page) -> str | None:
    """What the new page is, if it has lost the old one's content and shows a sign that the old one did not."""
    known = set(old.outline.runs)
    fresh = [run for run in new.outline.runs if run not in known]
    own_size = sum(map(len, fresh))
    kept_size = new.outline.characters[0] - own_size
    headlines = _main_headlines(new)
    named = next((kind.name for kind in KINDS if kind.is_named_by(headlines) and not _has_headline(old, kind)), None)
    if own_size > BRIEF and named is None:
        return None

    retained = _retained_share(old, new)
    has_frame = _has(old, SITE_FRAME)
    if (retained > 0.8 and _keeps_headline(old, new)) or (has_frame and retained > 0.5 and old.title == new.title):
        return None  # a dialog or a banner at most
    if named or retained > 0.8:
        return named

    # Short content that has all changed is not a wall just because a cookie banner came with it.
    has_shrunk = len(new.outline.runs) < 0.7 * len(old.outline.runs) or len(fresh) <= 8
    old_lines, new_lines = ([*_headlines(page), *([] if kept_size else page.outline.runs[:4])] for page in (old, new))
    for kind in KINDS:
        # Under its old headline, a page that speaks of maintenance or an error is reporting one.
        says_so = (
            _mentions(new_lines, kind)
            and not _mentions(old_lines, kind)
            and not (_has(old, "h1") and _keeps_headline(old, new))
        )
        has_markup = _has(new, kind.markup) and not _has(old, kind.markup)
        if has_shrunk and (says_so or has_markup):
            return kind.name
    if new.outline.characters[0] < min(SHELL, old.outline.characters[0] / 2):
        if _has(new, "script"):
            return SCRIPT_SHELL.name
        if not new.outline.runs:
            return "an empty page"
    return None


def _is_own(page: Page) -> Flags:
    """For each node, whether it is shown and outside the site's header, navigation and footer."""
    outline = page.outline
    # A header that was never closed holds the whole page.
    frame = [
        node
        for node in page.tree.query(SITE_FRAME)
        if outline.characters[node] <= BRIEF or not page.tree.elements[node].select_one("h1, main")
    ]
    return ~outline.within(frame) & ~outline.hidden


def _retained_share(old: Page, new: Page) -> float:
    """The share of the old page's own text that the new one still has."""
    surviving = set(new.outline.runs)
    own = list(compress(old.outline.runs, _is_own(old)[old.outline.owners]))
    return sum(len(run) for run in own if run in surviving) / max(sum(map(len, own)), 1)


def _keeps_headline(old: Page, new: Page) -> bool:
    before, after = ([page.outline.text(node) for node in page.tree.query("h1")] for page in (old, new))
    return old.title == new.title and (before[0] in after if before else not after)


def _was_redirected(page: Page) -> bool:
    return bool(page.url and page.requested_url and url_key(page.url) != url_key(page.requested_url))


def _asks_to_log_in(page: Page) -> bool:
    """Whether it has both the form and the headline. Then its length does not matter."""
    return _has(page, LOGIN.markup) and _has_headline(page, LOGIN)


def _asks_for_consent(page: Page, forms: list[int]) -> bool:
    """A recipe for cookies has the word in its classes too, but no button to accept them."""
    text = " ".join(page.outline.text(form) for form in forms)
    return bool(re.search(r"(?i)\b(?:accept|agree|allow|akzeptieren|zustimmen|aceptar|accett|aceitar|akkoord)", text))


def _form_around(page: Page, node: int) -> int:
    form = page.tree.elements[node].closest("form")
    return page.tree.numbers[form] if form else node


def _has(page: Page, selector: str) -> bool:
    return page.tree.document.select_one(selector) is not None


def _mentions(lines: list[str], kind: WallKind) -> bool:
    return any(re.search(kind.words, line.casefold()) for line in lines)


def _has_headline(page: Page, kind: WallKind) -> bool:
    return kind.is_named_by(_main_headlines(page))


def _main_headlines(page: Page) -> list[str]:
    """The parts of the title, and the first heading that is not in a dialog."""
    headings = page.tree.query("h1")
    outside = (node for node in headings if not page.tree.elements[node].closest(DIALOGS))
    first = next(outside, next(iter(headings), None))
    return [*TITLE_SEPARATOR.split(page.title), *([] if first is None else [page.outline.text(first)])]


def _headlines(page: Page) -> list[str]:
    """The title and the first headings."""
    return [page.title, *(page.outline.text(node) for node in page.tree.query("h1, h2")[:2])]
