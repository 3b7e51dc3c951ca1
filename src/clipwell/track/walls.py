"""Pages that stand in the way of the one that was asked for."""

import re

from clipwell.dom import metadata
from clipwell.page import Page

# A wall says little of its own: this many characters, beyond the site's usual header and footer.
BRIEF = 1500
# An empty shell has no more than a "Loading..." in it.
SHELL = 60

# For each kind of wall: the markup that gives it away, and what its title or headline says.
SIGNS = {
    "a bot check": (
        "[class*=captcha i], [id*=captcha i], [src*=captcha i], [class*=turnstile], [id^=challenge-], [id^=cf-]",
        "just a moment|checking your browser|are you (a )?(human|robot)|verify(ing)? (that )?you are|not a robot"
        "|captcha|attention required|unusual traffic|security check|robot check|pardon our interruption|人机验证|安全验证",
    ),
    "a login page": (
        "input[type=password i], input[autocomplete=username]",
        r"\b(sign|log)[ -]?(in|on)\b|session (has )?expired|subscribe to (read|continue)|anmeld|einloggen|connexion"
        "|se connecter|connectez|inicia(r)? sesi|accedi|inloggen|zaloguj|войти|вход|ログイン|登录|登入|로그인|تسجيل الدخول",
    ),
    "a consent page": (
        "form[action*=consent i], [id*=consent i], [class*=consent i], [id*=cookie i], [class*=cookie i]",
        "before you continue|(uses?|accept|allow) (of |all )?cookies|cookie (settings|policy|notice)|your privacy"
        "|privacy (choices|settings)|consent|zustimm|einwillig|bevor sie|avant de continuer|antes de continuar",
    ),
    "an error page": (
        "#error-page, .error-page, body.error404",
        r"^404\b|\berror\b|not found|forbidden|access denied|(service|temporarily) unavailable|bad gateway"
        "|gateway time|too many requests|(for|under) maintenance|went wrong|be (right )?back|nicht gefunden|fehler"
        "|erreur|introuvable|no encontrada|ошибка|не найдена|見つかりません|不存在",
    ),
    "an empty shell that needs scripts": ("#root:empty, #app:empty, #__next:empty, app-root:empty", "javascript"),
}


def wall(old: Page, new: Page) -> str | None:
    """What the new page is, if it has lost the old one's content and shows a sign that the old one did not."""
    if new.status and new.status >= 400 and new.status != old.status:
        return f"an error page (HTTP {new.status})"
    known = set(old.outline.runs)
    fresh = [run for run in new.outline.runs if run not in known]
    own, kept = sum(map(len, fresh)), new.outline.characters[0] - sum(map(len, fresh))
    if own > BRIEF or kept > 0.8 * old.outline.characters[0]:
        return None
    # Short content that has all changed is not a wall just because a cookie banner came with it.
    shrunk = len(new.outline.runs) < 0.7 * len(old.outline.runs) or len(fresh) <= 8
    headlines = [_headlines(page, everything=not kept) for page in (old, new)]
    for name, (selector, phrases) in SIGNS.items():
        was_said, is_said = (any(re.search(phrases, line) for line in lines) for lines in headlines)
        if shrunk and ((is_said and not was_said) or (_has(new, selector) and not _has(old, selector))):
            return name
    if new.outline.characters[0] < min(SHELL, old.outline.characters[0] / 2):
        if _has(new, "script"):
            return "an empty shell that needs scripts"
        if not new.outline.runs:
            return "an empty page"
    return None


def _has(page: Page, selector: str) -> bool:
    return page.tree.document.select_one(selector) is not None


def _headlines(page: Page, *, everything: bool) -> list[str]:
    """The title and the first headings; with `everything`, the first lines too."""
    headings = [page.outline.text(node) for node in page.tree.query("h1, h2")[:2]]
    return [line.casefold() for line in (metadata.title(page.tree), *headings, *page.outline.runs[: 4 * everything])]
