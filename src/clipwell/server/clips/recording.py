"""Using a page before picking. Nothing stays open between two requests: each does all the steps anew, in a fresh tab."""

from dataclasses import dataclass, replace
from itertools import takewhile

from clipwell.dom import Marks
from clipwell.errors import InputError
from clipwell.fetch import LoadedPage, Request, Step, StepError, sign_in
from clipwell.fetch.controls import control_at
from clipwell.fetch.loaded_page import DeniedError
from clipwell.fetch.steps import Action
from clipwell.page import Asset, Page, Selection
from clipwell.server import fetching
from clipwell.server.accounts.models import Account
from clipwell.server.clips import pages, provenance, site_logins, stored_steps
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.models import SiteLogin, StoredPage
from clipwell.server.clips.provenance import Provenance

# The URL under which a failed step's screenshot is an asset of its page.
SCREENSHOT_URL = "clipwell:screenshot"
NOT_ACCEPTED = "the site still asks for the password; type the name and the password again"
NOT_SIGNED_IN = (
    "the site does not show you as signed in; if it asks for a code as well, "
    "sign in with your own browser and let the extension hand over its cookies"
)


@dataclass(frozen=True)
class Recorded:
    page: StoredPage
    new_login: SiteLogin | None = None
    """Set if the steps have signed in. They then belong to the login, and the page has none."""


def begin(
    owner: Account, url: str, language: str | None, login: SiteLogin | None = None, steps: tuple[Step, ...] = ()
) -> StoredPage:
    """Render a page for steps to be recorded on, also if it only asks to sign in."""
    url, given_login = site_logins.take_password(owner.pk, url)
    return _play(owner, Request(url, steps=steps, render=True, language=language), given_login or login).page


def render_again(stored: StoredPage) -> StoredPage:
    """Return a stored page as the browser shows it, since its scripts may add what is to be clicked."""
    return stored if stored.rendered else _replay(stored, ()).page


def make_step(stored: StoredPage, action: Action, node: int, value: str = "") -> Step:
    """Return a step on a stored page. A node inside a button or a link stands for that."""
    page = pages.parse_stored(stored)
    if not 0 <= node < len(page.tree):
        raise InputError("the page has no such element")
    target = Selection(page, Marks(frozenset([node if action == "scroll" else control_at(page, node).node])))
    if action in ("type", "choose") and not value:
        raise InputError("give the text to type" if action == "type" else "give the option to choose")
    return (
        Step.click(target) if action == "click" else Step(action, target, value if action in ("type", "choose") else "")
    )


def add_steps(stored: StoredPage, new_steps: list[Step], *, keep_failed: bool = False) -> Recorded:
    """Do some more steps. On the page of a step that failed they take its place or, with `keep_failed`, come before it."""
    steps = steps_of(stored)
    done = len(steps) if stored.failed_step is None else stored.failed_step
    earlier = _without_retyped(steps[:done], new_steps[0])
    later = steps[done if keep_failed else done + 1 :]
    return _replay(stored, (*earlier, *new_steps, *later), is_last_step_new=not later)


def remove_step(stored: StoredPage, index: int) -> Recorded:
    steps = steps_of(stored)
    if not 0 <= index < len(steps):
        raise InputError("there is no such step")
    return _replay(stored, (*steps[:index], *steps[index + 1 :]))


def steps_of(stored: StoredPage) -> tuple[Step, ...]:
    return stored_steps.from_blob(stored.steps)


def store_failure(owner: Account, error: StepError, origin: Provenance) -> StoredPage | None:
    """Store the page on which a step failed, with its screenshot, for the step to be repaired on."""
    if error.page is None:
        return None
    assets = {SCREENSHOT_URL: Asset("image/jpeg", error.screenshot)} if error.screenshot else {}
    failed = replace(origin, rendered=True, failed_step=error.index, failure=str(error))
    return pages.store(owner, error.page, assets, failed)


def _without_retyped(steps: tuple[Step, ...], new: Step) -> tuple[Step, ...]:
    """Leave out what was typed into a field that is now typed into again, unless it has been sent since."""
    unsent = len(steps)
    while unsent and steps[unsent - 1].value:  # typing, choosing and ticking send nothing
        unsent -= 1
    field = (new.control.label, new.control.names) if new.action == "type" else None
    return steps[:unsent] + tuple(step for step in steps[unsent:] if (step.control.label, step.control.names) != field)


def _replay(stored: StoredPage, steps: tuple[Step, ...], *, is_last_step_new: bool = False) -> Recorded:
    if stored.captured or not stored.requested_url:
        raise InputError("steps can only be done on a page that the server has fetched; open it by its address")
    request = Request(stored.requested_url, steps=steps, render=True, language=stored.language)
    return _play(stored.owner, request, stored.login, is_last_step_new=is_last_step_new)


def _play(owner: Account, request: Request, login: SiteLogin | None, *, is_last_step_new: bool = False) -> Recorded:
    origin = Provenance(rendered=True, recorded=True, login=login, private=login is not None)
    origin = replace(origin, steps=stored_steps.to_blob(request.steps))
    try:
        loaded = _load_even_if_denied(provenance.with_login(request, login))
    except StepError as error:
        # A password that has been sent is not kept for another try. The site may have refused it.
        failed = None if sign_in.has_sent_password(request.steps) else store_failure(owner, error, origin)
        if failed is None:
            raise
        return Recorded(failed)
    if sign_in.has_sent_password(request.steps):
        return _finish_login(owner, request, loaded)
    if is_last_step_new:
        steps = (*request.steps[:-1], request.steps[-1].with_result(loaded.page))
        origin = replace(origin, steps=stored_steps.to_blob(steps))
    return Recorded(pages.store(owner, loaded.page, None, replace(origin, session=_own_session(loaded, login))))


def _load_even_if_denied(request: Request) -> LoadedPage:
    try:
        return fetching.load(request)
    except DeniedError as error:
        if error.loaded is None:
            raise
        return error.loaded


def _own_session(loaded: LoadedPage, login: SiteLogin | None) -> Request:
    """Return what the site has left beside a login, and keep what it has renewed of that."""
    if login is None:
        return loaded.session
    credentials = site_logins.read(login)
    site_logins.store_session(login, credentials.renewed_by(loaded.session))
    return credentials.remove_from(loaded.session)


def _finish_login(owner: Account, request: Request, loaded: LoadedPage) -> Recorded:
    """Store the steps as a login, if their session shows a fresh tab something else than a guest gets."""
    if sign_in.asks_for_password(loaded.page) or (loaded.page.status or 0) >= 400:
        raise InputError(NOT_ACCEPTED)
    session = replace(loaded.session, steps=())
    signed_in = _load_even_if_denied(session)
    guest_signs = set(sign_in.session_signs(request.steps[0].target.page))
    if guest_signs & {sign_in.LOGIN_PAGE, sign_in.PASSWORD_FIELD} and _is_like(signed_in.page, guest_signs):
        # Some sites show their login page to anybody. The page that it led to says more.
        signed_in = _load_even_if_denied(signed_in.session.follow(loaded.page.url or request.url))
    if _is_like(signed_in.page, guest_signs) or sign_in.asks_for_code(loaded.page):
        raise InputError(NOT_SIGNED_IN)

    before_password = takewhile(lambda step: not step.is_password, request.steps)
    name = ["", *(step.value.strip().casefold() for step in before_password if step.action == "type")][-1]
    signs = tuple(sign_in.session_signs(signed_in.page))
    credentials = Credentials(replace(signed_in.session, url=request.url), name, signs)
    login = site_logins.save(owner.pk, credentials, request.steps)
    origin = Provenance(rendered=True, recorded=True, private=True, login=login)
    return Recorded(pages.store(owner, signed_in.page, None, origin), login)


def _is_like(page: Page, guest_signs: set[str]) -> bool:
    """Whether a page is denied, or still has all that a guest was shown of signing in."""
    is_same = bool(guest_signs) and set(sign_in.session_signs(page)) == guest_signs
    return is_same or (page.status or 0) >= 400
