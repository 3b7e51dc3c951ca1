"""Steps, and logins for other sites."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema, Status
from pydantic import StrictInt

from clipwell.fetch import read_cookies
from clipwell.fetch.steps import Action
from clipwell.server import access
from clipwell.server.api.pages import describe_page
from clipwell.server.api.schemas import PageOut
from clipwell.server.clips import pages, recording, site_logins
from clipwell.server.fetching import normalize_url
from clipwell.server.live import watch_logins

router = Router(tags=["Steps and logins"])


class StepIn(Schema):
    action: Action = Field(description="`submit` presses Enter. `expand` clicks until the end. `scroll` is for a box.")
    target: StrictInt | str = Field(description="A selector or a node, as in `keep`. Its first match counts.")
    value: str = Field("", description="The text to type, or the option to choose.")
    keep_failed: bool = Field(False, description="Whether it comes before a failed step, instead of replacing that.")


class LoginIn(Schema):
    url: str = Field(description="Any page of the site.")
    cookies: str = Field("", description="The text of a cookies.txt file. Those of other sites are left out.")
    headers: dict[str, str] = {}


class LoginOut(Schema):
    id: int
    site: str
    kind: Literal["password", "cookies", "headers"]
    saved: datetime
    problem: str = Field(description="Why its password is no longer sent.")


@router.post("/pages/{uuid:page_id}/steps", response={201: PageOut})
def add_step(request: HttpRequest, page_id: UUID, body: StepIn) -> Any:
    """Does one more step on a stored page, and returns the page that results. Render the first page to get its dialogs.

    Steps that send a password become a login for the site. The page that results is then signed in, and has no steps.
    """
    stored = access.page(request, page_id)
    node = body.target if isinstance(body.target, int) else pages.parse_stored(stored).find(body.target)[0]
    step = recording.make_step(stored, body.action, node, body.value)
    return Status(201, _describe(recording.add_steps(stored, [step], keep_failed=body.keep_failed)))


@router.delete("/pages/{uuid:page_id}/steps/{int:index}", response=PageOut)
def remove_step(request: HttpRequest, page_id: UUID, index: int) -> Any:
    """Returns the page that results without one of a stored page's steps. The first has the index 0."""
    return _describe(recording.remove_step(access.page(request, page_id), index))


def _describe(recorded: recording.Recorded) -> dict[str, Any]:
    if recorded.new_login:
        watch_logins.resume_watches(recorded.new_login)
    return describe_page(recorded.page)


@router.get("/logins", response=list[LoginOut])
def list_logins(request: HttpRequest) -> Any:
    """Lists your logins for other sites. What signs you in is never given out."""
    return site_logins.logins_of(access.account(request))


@router.post("/logins", response={201: LoginOut})
def add_login(request: HttpRequest, body: LoginIn) -> Any:
    """Stores cookies or headers for a site, in place of earlier ones. The watches that wait for a login get this one."""
    cookies = read_cookies(body.cookies) if body.cookies else ()
    login = watch_logins.add_login(access.account(request).pk, normalize_url(body.url), body.headers, cookies)
    return Status(201, login)


@router.delete("/logins/{int:login_id}", response={204: None})
def forget_login(request: HttpRequest, login_id: int) -> Any:
    """Forgets a login. Its watches are `blocked` until you sign in again."""
    site_logins.forget(access.site_login(request, login_id))
    return Status(204, None)
