"""Loading a watch's page as it was loaded for the pick: in its language, with its login, and through its steps."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from clipwell.fetch import Request, sign_in
from clipwell.fetch.step_targets import are_steps_needed
from clipwell.server import vault
from clipwell.server.clips import loading, stored_steps
from clipwell.server.clips.credentials import session_from_json, session_to_json
from clipwell.server.clips.loading import Opened
from clipwell.server.clips.provenance import Provenance
from clipwell.server.clips.site_logins import SignInError
from clipwell.server.live.models import Live

# A site may forget a choice and not ask again, so the steps are done at least this often.
MAX_MEMORY_AGE = timedelta(days=1)


def sharing_key(live: Live) -> Hashable:
    """Return what is equal for watches that can share one fetch. One with a login or steps stays in its account."""
    owner_id = live.clip.owner_id if live.needs_login or live.steps_id else None
    signs = live.session_signs and tuple(live.session_signs)
    return live.url, live.render, live.language, owner_id, live.needs_login, live.login_id, signs, live.steps_id


def provenance_of(live: Live) -> Provenance:
    return Provenance(private=live.needs_login, login=live.login, steps=live.steps)


def load(live: Live, validators: dict[str, str] | None = None, *, render: bool = False) -> Opened:
    """Load a watch's page, with all its steps."""
    request = replace(_request_of(live, render=render), steps=stored_steps.from_blob(live.steps))
    # A login that did not help the last time is not made again at every check.
    opened = _load(live, request, may_sign_in=not live.awaits_sign_in, validators=validators)
    if request.steps and not _is_memory_fresh(live):
        _remember(live, opened.provenance.session if _may_be_skipped(request, opened) else None)
    return opened


def load_without_steps(live: Live) -> Opened | None:
    """Load a watch's page with what its steps left the last time. Return None if it needs them all the same."""
    session = _recall(live)
    if session is None:
        return None
    request = replace(_request_of(live, render=True), cookies=session.cookies, storage=session.storage)
    opened = _load(live, request, may_sign_in=False)
    if are_steps_needed(stored_steps.from_blob(live.steps), opened.page):
        _remember(live, None)
        return None
    return opened


def forget_memory(live: Live) -> None:
    """Make the next run of the steps store what they leave."""
    live.step_memory_saved = None
    Live.objects.filter(pk=live.pk).update(step_memory="", step_memory_saved=None)


def learned_fields(live: Live, opened: Opened) -> dict[str, object]:
    """Return what a check that found its clip has learned of how to load the page."""
    fields: dict[str, object] = {}
    if opened.provenance.rendered and not live.render:
        fields["render"] = True
    if live.login_id and (signs := sign_in.session_signs(opened.page)) != live.session_signs:
        fields["session_signs"] = signs
    return fields


def _request_of(live: Live, *, render: bool) -> Request:
    return Request(live.url, render=render or live.render or None, language=live.language)


def _load(live: Live, request: Request, *, may_sign_in: bool, validators: dict[str, str] | None = None) -> Opened:
    if live.needs_login and live.login is None:
        raise SignInError("this server has no login for it")
    opened = loading.load(request, live.login, signs=live.session_signs, may_sign_in=may_sign_in, validators=validators)
    return replace(opened, provenance=replace(opened.provenance, steps=live.steps))


def _may_be_skipped(request: Request, opened: Opened) -> bool:
    """Whether the site may remember what the steps have done. It does not remember how far a list was unfolded."""
    session = opened.provenance.session
    is_repeated = any(step.action in ("expand", "scroll") for step in request.steps)
    has_left_something = session is not None and bool(session.cookies or any(session.storage.values()))
    return has_left_something and not is_repeated and not are_steps_needed(request.steps, opened.page)


def _is_memory_fresh(live: Live) -> bool:
    return live.step_memory_saved is not None and timezone.now() - live.step_memory_saved < MAX_MEMORY_AGE


def _remember(live: Live, session: Request | None) -> None:
    """Store what the steps have left. None says that this is of no use, until it is due to be tried again."""
    live.step_memory = vault.encrypt(session_to_json(session)) if session else ""
    live.step_memory_saved = timezone.now()
    row = Live.objects.filter(pk=live.pk, revision=live.revision)
    row.update(step_memory=live.step_memory, step_memory_saved=live.step_memory_saved)


def _recall(live: Live) -> Request | None:
    if live.step_memory and _is_memory_fresh(live):
        with suppress(vault.WrongKeyError):
            return session_from_json(vault.decrypt(live.step_memory))
    return None
