"""The forms that apply a clip's columns to a list of addresses."""

from django import forms

from clipwell.server.forms.base import Form
from clipwell.server.transfer.extractions import MAX_LIST_LENGTH, MAX_PAGES, OUTCOMES


class ExtractionForm(Form):
    addresses = forms.CharField(
        label="Addresses",
        max_length=MAX_LIST_LENGTH,
        widget=forms.Textarea(
            {"rows": 8, "spellcheck": "false", "autocapitalize": "off", "placeholder": "One on each line"}
        ),
        error_messages={"required": "Paste at least one address."},
    )
    pages = forms.IntegerField(label="Pages for each address", min_value=1, max_value=MAX_PAGES, required=False)


class OutcomeForm(Form):
    outcome = forms.ChoiceField(choices=[(name, name) for name in OUTCOMES], required=False)
