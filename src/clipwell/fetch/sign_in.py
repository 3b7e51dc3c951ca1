"""Telling from a page whether its visitor is signed in. A guest may get the same page with another price."""

from collections.abc import Collection, Sequence

from clipwell.fetch.controls import controls_of
from clipwell.fetch.steps import Step
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.page.wall_kinds import LOGIN
from clipwell.page.walls import find_wall

SIGN_OUT_LABEL = regex(
    r"(?i)\b(?:sign|log)[ -]?(?:out|off)\b|abmelden|ausloggen|déconne|cerrar sesión|\besci\b|\bsair\b|uitloggen|wyloguj"
    r"|выйти|выход|ログアウト|退出|登出|로그아웃"
)
# A longer label is a headline, as in "Why you should never log in from a hotel".
MAX_LABEL_LENGTH = 40
LOGIN_PAGE = "login page"
PASSWORD_FIELD = "password field"
SIGN_IN = "sign in"
SIGN_OUT = "sign out"


def session_signs(page: Page) -> list[str]:
    """Name what a page shows that has to do with signing in or out."""
    buttons = [each for each in controls_of(page) if each.kind == "button" and len(each.label) <= MAX_LABEL_LENGTH]
    signs = {
        LOGIN_PAGE: find_wall(page) == LOGIN.name,
        PASSWORD_FIELD: asks_for_password(page),
        SIGN_IN: LOGIN.is_mentioned_in([each.label for each in buttons if not each.is_hidden]),
        # It is often in a menu that is closed.
        SIGN_OUT: any(SIGN_OUT_LABEL.search(each.label) for each in buttons),
    }
    return [name for name, is_shown in signs.items() if is_shown]


def is_signed_out(page: Page, signs_when_signed_in: Collection[str]) -> bool:
    """Whether a page has begun to offer a way to sign in, or no longer offers one to sign out."""
    signs = set(session_signs(page))
    has_lost_sign_out = SIGN_OUT in signs_when_signed_in and SIGN_OUT not in signs
    return has_lost_sign_out or bool(signs - {SIGN_OUT} - set(signs_when_signed_in))


def asks_for_password(page: Page) -> bool:
    return any(each.kind == "password" and not each.is_hidden for each in controls_of(page))


def has_sent_password(steps: Sequence[Step]) -> bool:
    """Whether a password was typed, and then a button clicked or Enter pressed."""
    typed_at = next((index for index, step in enumerate(steps) if step.is_password), len(steps))
    later = steps[typed_at:]
    return any(step.action == "submit" or (step.action == "click" and not step.value) for step in later)
