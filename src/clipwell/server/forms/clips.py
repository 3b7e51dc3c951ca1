"""The forms that open a page, search the library, and act on clips."""

from typing import Any

from django import forms

from clipwell.export.formats import FORMATS
from clipwell.server.clips.downloads import NOTES_FORMAT
from clipwell.server.clips.listing import KIND_LABELS, MAX_UTC_OFFSET, Filters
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
    """The library's filters."""

    q = forms.CharField(required=False)
    tag = forms.CharField(required=False)
    site = forms.CharField(required=False)
    kind = forms.ChoiceField(choices=list(KIND_LABELS.items()), required=False)
    since = forms.DateField(required=False)
    until = forms.DateField(required=False)
    utc_offset = forms.IntegerField(min_value=-MAX_UTC_OFFSET, max_value=MAX_UTC_OFFSET, required=False)

    def filters(self) -> Filters:
        values = self.valid_data()
        return Filters(**{name: values[name] for name in SearchForm.base_fields if values.get(name)})


class ClipsActionForm(SearchForm):
    """An action on the ticked clips, or on all that match the filters."""

    ACTIONS = ["delete", "restore", "undo", "erase-all", "tag", "untag", NOTES_FORMAT, *FORMATS]

    action = forms.ChoiceField(choices=[(name, name) for name in ACTIONS])
    clips = IdsField(required=False)
    matching = forms.BooleanField(required=False)
    last_id = IdField(required=False)
    """The highest id of a clip when the list was shown. A clip that was added since is not acted on."""
    total = forms.IntegerField(required=False)
    """How many clips matched when the list was shown."""
    tags = forms.CharField(required=False)
    shown = forms.DateTimeField(required=False)
    """When the page with the list was shown."""
    deleted = forms.DateTimeField(required=False)
    """The time of the deletion that is to be undone."""


class SiteForm(Form):
    site = forms.CharField(required=False)
