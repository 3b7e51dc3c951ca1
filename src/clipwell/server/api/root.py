"""The API: who is asking, and how errors look."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Schema
from ninja.errors import ValidationError
from ninja.operation import Operation
from ninja.security import HttpBearer, SessionAuth

from clipwell.errors import ClipwellError, InputError
from clipwell.server import errors
from clipwell.server.accounts import logins
from clipwell.server.accounts.models import Account
from clipwell.server.api import (
    accounts,
    boards,
    captures,
    clips,
    columns,
    extractions,
    imports,
    live,
    pages,
    status,
    steps,
    watching,
)


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Account | None:
        return logins.authenticate_token(token)


class Session(SessionAuth):
    def __call__(self, request: HttpRequest) -> Any:
        """Authenticate by session only if there is one. Any other request needs a token, not a CSRF cookie."""
        return super().__call__(request) if self.param_name in request.COOKIES else None


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Name an operation by its function alone, so that generated clients do not depend on our modules."""
        return str(operation.view_func.__name__)


api = Api(
    title="clipwell",
    version=version("clipwell"),
    description="Send `Authorization: Bearer TOKEN`. An error is a 4xx with a `detail` that names the cause.",
    auth=[Bearer(), Session()],
    docs_url=None,
    urls_namespace="api",
)
for router in (
    pages.router,
    steps.router,
    columns.router,
    clips.router,
    live.router,
    watching.router,
    boards.router,
    captures.router,
    extractions.router,
    imports.router,
    accounts.router,
    status.router,
):
    api.add_router("", router)


def _refuse_misplaced_fields(operation: Callable[..., Any]) -> Callable[..., Any]:
    """Decorate an operation, so that fields sent where it does not look are refused instead of passed over."""

    @wraps(operation)
    def checked(request: HttpRequest, *args: Any, **options: Any) -> Any:
        if request.method in ("POST", "PUT", "PATCH") and request.GET:
            raise InputError(f"a {request.method} takes its fields in the body, not the query string")
        result = operation(request, *args, **options)
        # Afterwards, since a GET changes nothing, and a lack of access is the more important fault.
        takes_query = any(isinstance(each, Schema) for each in options.values())
        if request.method == "GET" and takes_query and request.body.strip() not in (b"", b"{}", b"null"):
            raise InputError("a GET takes its fields in the query string, as in ?format=pdf")
        return result

    return checked


api.add_decorator(_refuse_misplaced_fields)


@api.exception_handler(ClipwellError)
def _handle_clipwell_error(request: HttpRequest, error: Any) -> HttpResponse:
    return errors.error_response(request, error)


@api.exception_handler(ValidationError)
def _handle_validation_error(request: HttpRequest, error: Any) -> HttpResponse:
    causes = [f"{_field_path(fault['loc'])}: {fault['msg']}" for fault in error.errors[:5]]
    return api.create_response(request, {"detail": "; ".join(causes)}, status=422)


def _field_path(location: tuple[str | int, ...]) -> str:
    """Name the field at a location: ("body", "body", "tiles", 0, "x") is "tiles.0.x", and ("path", "id") is "id"."""
    return ".".join(map(str, location[2:] or location[-1:]))


api.add_exception_handler(PermissionDenied, lambda request, _: errors.forbidden(request, PermissionDenied()))
api.add_exception_handler(
    RequestDataTooBig,
    lambda request, _: api.create_response(request, {"detail": "The request is too large."}, status=413),
)
