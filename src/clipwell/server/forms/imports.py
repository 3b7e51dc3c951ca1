"""The forms that bring clips and bookmarks in."""

from typing import Any

from django import forms

from clipwell.server.forms.base import Form
from clipwell.server.transfer.batches import OUTCOMES

# Beside the outcomes, the list can show the entries of which a part is not carried over.
INCOMPLETE = "incomplete"


class ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class ManyFilesField(forms.FileField):
    widget = ManyFilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(file) for file in data or [None]]


class ClipFilesForm(Form):
    files = ManyFilesField(  # type: ignore[assignment]  # Django moves fields off the class
        allow_empty_file=True, error_messages={"required": "Choose an archive, or some .clip files."}
    )


class BookmarksForm(Form):
    files = forms.FileField(required=False, allow_empty_file=True)  # type: ignore[assignment]
    list = forms.CharField(
        label="Or paste addresses, one on each line",
        required=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
    )


class OutcomeForm(Form):
    outcome = forms.ChoiceField(choices=[(name, name) for name in (*OUTCOMES, INCOMPLETE)], required=False)
