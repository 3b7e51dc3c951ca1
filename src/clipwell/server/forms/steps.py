"""The forms of steps, and of logins for other sites."""

from typing import Any, get_args

from django import forms

from clipwell.errors import InputError
from clipwell.fetch import Cookie, read_cookies
from clipwell.fetch.request import read_headers
from clipwell.fetch.steps import MAX_VALUE_LENGTH, Action
from clipwell.server.errors import format_sentence
from clipwell.server.fetching import normalize_url
from clipwell.server.forms.base import Form, IdField

MAX_COOKIE_BYTES = 20_000_000


class StepForm(Form):
    action = forms.ChoiceField(choices=[(name, name) for name in get_args(Action)])
    node = IdField()
    value = forms.CharField(max_length=MAX_VALUE_LENGTH, strip=False, required=False)
    then_submit = forms.BooleanField(required=False)
    keep_failed = forms.BooleanField(required=False)


class StepsCommandForm(Form):
    remove = IdField(required=False)


class SecretTextarea(forms.Textarea):
    """It is never filled in again, so that no answer has what was typed."""

    def format_value(self, value: Any) -> None:
        return None


class SiteLoginForm(Form):
    url = forms.CharField(label="Page URL", widget=forms.TextInput({"placeholder": "https://example.com/account"}))
    cookies = forms.FileField(label="Cookies", required=False)
    headers = forms.CharField(
        label="Headers",
        required=False,
        widget=SecretTextarea({"rows": 3, "placeholder": "Authorization: Bearer …", "spellcheck": "false"}),
    )

    def clean_url(self) -> str:
        return str(_read(normalize_url, self.cleaned_data["url"]))

    def clean_cookies(self) -> tuple[Cookie, ...]:
        file = self.cleaned_data["cookies"]
        return tuple(_read(read_cookies, file.read(MAX_COOKIE_BYTES))) if file else ()

    def clean_headers(self) -> dict[str, str]:
        return dict(_read(read_headers, self.cleaned_data["headers"].splitlines()))


def _read(reader: Any, value: object) -> Any:
    """Call a reader, and turn its InputError into the error of a field."""
    try:
        return reader(value)
    except InputError as error:
        raise forms.ValidationError(format_sentence(error)) from None


class ForgetLoginForm(Form):
    login = IdField()
