"""Which login a watch uses, and what becomes of its watches when an account signs in to a site."""

from typing import Any

from django.db.models import F, Q
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.fetch import Cookie, sign_in
from clipwell.page import Page
from clipwell.server.clips import site_logins
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.models import SiteLogin, StoredPage
from clipwell.server.live.models import Live

NO_MEMORY: dict[str, Any] = {"step_memory": "", "step_memory_saved": None}
# Matches the watches that wait for a login.
IS_WAITING = Q(awaits_sign_in=True) | Q(needs_login=True, login=None)


def fields_from_page(stored: StoredPage, page: Page) -> dict[str, Any]:
    """Return the fields with which a watch loads its page as this one was loaded."""
    return NO_MEMORY | {
        "language": stored.language,
        "steps": stored.steps,
        "needs_login": stored.private,
        "login": stored.login,
        "session_signs": sign_in.session_signs(page) if stored.private else None,
    }


def fields_for_login(live: Live, url: str, login_id: int | None) -> dict[str, Any]:
    """Return the fields with which a watch uses one of its site's logins, or none."""
    if login_id is not None and not site_logins.logins_for(live.clip.owner_id, url).filter(pk=login_id).exists():
        raise InputError("you have no such login for this page's site")
    signs = live.session_signs if login_id and live.needs_login else None
    return NO_MEMORY | {"login_id": login_id, "needs_login": login_id is not None, "session_signs": signs}


def add_login(owner_id: int, url: str, headers: dict[str, str], cookies: tuple[Cookie, ...]) -> SiteLogin:
    """Store cookies or headers for a URL's site, and let the watches that wait for them go on."""
    credentials = Credentials.given(url, headers, cookies)
    if credentials is None:
        raise InputError("give cookies or headers")
    login = site_logins.save(owner_id, credentials, renews=True)
    resume_watches(login)
    return login


def resume_watches(login: SiteLogin) -> None:
    """Give a new or renewed login to the watches of its site that wait for one, unless they may mean another account."""
    candidates = Live.objects.filter(IS_WAITING, clip__owner=login.owner_id).values_list("pk", "url", "login")
    others = list(SiteLogin.objects.filter(owner=login.owner_id, site=login.site).exclude(pk=login.pk).defer("steps"))
    replaced_ids: list[int | None] = [login.pk] if others else [login.pk, None]
    if len(others) == 1 and not (site_logins.name_of(login) and site_logins.name_of(others[0])):
        replaced_ids.append(others[0].pk)
    ids = [pk for pk, url, old_id in candidates if site_logins.site_key(url) == login.site and old_id in replaced_ids]
    waiting = Live.objects.filter(pk__in=ids)
    waiting.filter(due__isnull=False).update(due=timezone.now())
    waiting.update(
        **NO_MEMORY, login=login, needs_login=True, awaits_sign_in=False, told_broken=False, revision=F("revision") + 1
    )


def claim_telling(live: Live) -> bool:
    """Return whether this watch is the one to tell its owner to sign in again. A login's watches do so only once."""
    if live.login_id is None:
        return True
    return SiteLogin.objects.filter(pk=live.login_id, is_problem_told=False).update(is_problem_told=True) > 0


def note_recovery(live: Live) -> None:
    """Let the next expiry of a watch's login be told again."""
    if live.awaits_sign_in and live.login_id:
        SiteLogin.objects.filter(pk=live.login_id).update(is_problem_told=False)
