"""The forms that open a page, search the library, and act on clips."""

from typing import Any

from django import forms

from clipwell.export.formats import FORMATS
from clipwell.server.forms.base import Form, IdField


class IdsField(forms.Field):
    """The values of some boxes to tick."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[int]:
        return [IdField().clean(each) for each in value or ()]


class OpenPageForm(Form):
    url = forms.CharField(required=False)
    files = forms.FileField(required=False, allow_empty_file=True)  # type: ignore[assignment]  # Django moves fields off the class
    render = forms.BooleanField(required=False)  # type: ignore[assignment]
    watch = forms.ChoiceField(choices=[("price", "price"), ("in_stock", "stock")], required=False)


class SharedLinkForm(Form):
    """What the bookmarklet or a phone's share sheet sends."""

    url = forms.CharField(required=False)
    text = forms.CharField(required=False)
    key = forms.CharField(required=False)


class EditedClipForm(Form):
    clip = IdField(required=False)


class SearchForm(Form):
    q = forms.CharField(required=False)
    tag = forms.CharField(required=False)


class ClipsActionForm(Form):
    ACTIONS = ["delete", "restore", "erase-all", *FORMATS]

    action = forms.ChoiceField(choices=[(name, name) for name in ACTIONS])
    clips = IdsField(required=False)
    shown = forms.DateTimeField(required=False)
    """When the page with the list was shown."""


class SiteForm(Form):
    site = forms.CharField(required=False)
