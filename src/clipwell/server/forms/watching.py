"""The forms of the list of watches."""

from typing import Any, get_args

from django import forms

from clipwell.server.forms.base import Form, IdField
from clipwell.server.live.bulk import Action

SHOW_LABELS = {"all": "All", "broken": "Broken", "unseen": "Changed", "paused": "Paused"}
SORT_LABELS = {
    "attention": "Broken first",
    "changed": "Last change",
    "title": "Title",
    "site": "Site",
    "added": "Newest",
}


class WatchFilterForm(Form):
    q = forms.CharField(max_length=1000, required=False)
    tag = forms.CharField(required=False)
    show = forms.ChoiceField(choices=list(SHOW_LABELS.items()), required=False)
    sort = forms.ChoiceField(choices=list(SORT_LABELS.items()), required=False)


class AddressesForm(Form):
    urls = forms.CharField(
        label="Addresses", widget=forms.Textarea({"rows": 8, "placeholder": "https://shop.example/toaster"})
    )


class IdsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[int]:
        return [IdField().clean(each) for each in value or ()]


class WatchActionForm(Form):
    """An action on the ticked watches or, with `everything`, on all that match the filter in the query string."""

    action = forms.ChoiceField(choices=[(name, name) for name in (*get_args(Action), "no-digest")])
    clips = IdsField(required=False)
    everything = forms.BooleanField(required=False)
    total = forms.IntegerField(required=False)
    """How many watches matched when the list was shown."""
    shown = forms.DateTimeField(required=False)
    """When the list was shown."""
    interval = forms.IntegerField(required=False)
    tag = forms.CharField(required=False)
    digest_time = forms.CharField(required=False)
    time_zone = forms.CharField(required=False)
