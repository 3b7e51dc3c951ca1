"""What the web app's forms have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict

from clipwell.errors import ClipwellError, InputError
from clipwell.server.errors import RateLimitError, format_sentence


class Form(forms.Form):
    @property
    def status(self) -> int:
        """The HTTP status of a page that shows this form."""
        return 422 if self.errors else 200

    @contextmanager
    def catching_errors(self, field: str | None = None) -> Iterator[None]:
        """Turn a ClipwellError into an error of one field, or of the whole form."""
        try:
            yield
        except RateLimitError:
            raise
        except ClipwellError as error:
            self.add_error(field, format_sentence(error))

    def require_valid(self) -> dict[str, Any]:
        """Return the cleaned data, or raise an InputError. This is for buttons, which have nothing to fill in again."""
        if not self.is_valid():
            raise InputError(str(next(iter(self.errors.values()))[0]))
        return self.cleaned_data

    def valid_data(self) -> dict[str, Any]:
        """Return the fields that are valid. This is for a query string, in which any other is passed over."""
        self.is_valid()
        return self.cleaned_data


class ChangesForm(Form):
    """A form that is posted with its initial values, so that a stale one undoes nothing that it did not touch."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        """Return the cleaned values that the person has changed."""
        return {name: self.cleaned_data[name] for name in self.changed_data}


class IdField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**53, **options)


class PagingForm(Form):
    page = forms.IntegerField(min_value=1, max_value=10**9, required=False)


def refuse_unseen_matches(rows: QuerySet[Any], shown_total: int | None) -> None:
    """Raise an `InputError` if an action on all that match would reach more rows than the list has shown."""
    if shown_total is not None and rows.count() > shown_total:
        raise InputError("more match now than when the list was shown, so nothing was done; look at it again")


def page_number(request: HttpRequest) -> int:
    """Return the page of a list that a request asks for, from 1."""
    return PagingForm(request.GET).valid_data().get("page") or 1


def post_data(request: HttpRequest) -> QueryDict | None:
    """Return what a form is to be bound to: nothing, unless the request is a POST."""
    return request.POST if request.method == "POST" else None
