"""Telling from a page whether its visitor is signed in. A guest may get the same page with another price."""

from collections.abc import Collection, Sequence

from clipwell.fetch.controls import Control, controls_of
from clipwell.fetch.steps import Step
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.page.wall_kinds import LOGIN
from clipwell.page.walls import find_wall

SIGN_OUT_LABEL = regex(
    r"(?i)\b(?:sign|log)[ -]?(?:out|off)\b|abmelden|ausloggen|déconne|cerrar sesión|\besci\b|\bsair\b|uitloggen|wyloguj"
    r"|выйти|выход|ログアウト|退出|登出|로그아웃|logga ut|log ud|logg ut|kirjaudu ulos|odhlásit|çıkış yap"
)
# Where such links lead, in any language.
SIGN_OUT_URL = regex(r"(?i)(?<![a-z])(?:log|sign)[-_]?(?:out|off)(?![a-z-])")
SIGN_IN_URL = regex(r"(?i)(?<![a-z-])(?:log|sign)[-_]?(?:in|on)(?:\.\w{2,4})?/?(?:[?#&]|$)")
CODE_LABEL = regex(r"(?i)\b(?:otp|totp|2fa|mfa|code)\b")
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
        SIGN_IN: any(_is_for_signing_in(each) for each in buttons if not each.is_hidden),
        # It is often in a menu that is closed.
        SIGN_OUT: any(map(_is_for_signing_out, buttons)),
    }
    return [name for name, is_shown in signs.items() if is_shown]


def _is_for_signing_in(button: Control) -> bool:
    is_so_called = LOGIN.is_mentioned_in([button.label]) or SIGN_IN_URL.search(button.destination)
    return bool(is_so_called) and not _is_for_signing_out(button)


def _is_for_signing_out(button: Control) -> bool:
    return bool(SIGN_OUT_LABEL.search(button.label) or SIGN_OUT_URL.search(button.destination))


def is_guests_version(page: Page, picked: Page) -> bool:
    """Whether a page offers to sign in, where the picked one offered only to sign out."""
    picked_signs = session_signs(picked)
    return (
        SIGN_OUT in picked_signs
        and is_signed_out(page, picked_signs)
        and SIGN_IN in set(session_signs(page)) - set(picked_signs)
    )


def asks_for_code(page: Page) -> bool:
    """Whether its only field is for a one-time code."""
    fields = [each for each in controls_of(page) if each.kind == "field" and not each.is_hidden]
    return len(fields) == 1 and CODE_LABEL.search(" ".join([fields[0].label, *fields[0].names])) is not None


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
