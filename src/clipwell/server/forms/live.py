"""The forms of a live clip's page, and of the alerts'."""

from collections.abc import Sequence
from typing import Any, cast

from django import forms

from clipwell.changes import Snapshot
from clipwell.dom.numbers import format_number, parse_number
from clipwell.server.clips import site_logins
from clipwell.server.clips.models import SiteLogin
from clipwell.server.forms.base import ChangesForm, Form, IdField
from clipwell.server.live.alert_choices import DIRECTION_LABELS
from clipwell.server.live.hours import DAY_NAMES
from clipwell.server.live.models import PRODUCT_METHOD
from clipwell.server.live.validation import MAX_PHRASE

INTERVALS = {
    300: "Every 5 minutes",
    900: "Every 15 minutes",
    3600: "Every hour",
    21600: "Every 6 hours",
    86400: "Every day",
    604800: "Every week",
}
FORGOTTEN_LOGIN = 0
FOLLOW_LABELS = {
    "auto": "Decide for me",
    "item": "This item, wherever it moves",
    "position": "Whatever is in this position",
}
METHOD_LABELS = {
    "auto": "Automatic (recommended)",
    "awtm": "Weighted attributes (AWTM)",
    "edtm": "Edit distance (EDTM)",
}


class NumberField(forms.CharField):
    """A number, typed and shown as the watched page writes its own."""

    language = ""

    def prepare_value(self, value: Any) -> Any:
        return format_number(value, self.language) if isinstance(value, float) else value

    def to_python(self, value: Any) -> Any:
        typed = super().to_python(value)
        if not typed:
            return None
        amount = parse_number(typed, self.language)
        if amount is None:
            raise forms.ValidationError("Enter one number, such as 29.50.")
        return float(amount)


class LinesField(forms.CharField):
    """A list of texts, one on each line."""

    widget = forms.Textarea(attrs={"rows": 2, "dir": "auto", "placeholder": "Example: * people are viewing this"})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return (super().to_python(value) or "").splitlines()


class TimeOfDayField(forms.CharField):
    widget = forms.TextInput(attrs={"type": "time"})


class LiveSettingsForm(ChangesForm):
    interval = forms.TypedChoiceField(label="Check", coerce=int, empty_value=None, required=False)
    check_days = forms.TypedMultipleChoiceField(
        label="Days",
        choices=list(enumerate(DAY_NAMES)),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    check_from = TimeOfDayField(label="From", required=False)
    check_until = TimeOfDayField(label="Until", required=False)
    digest_time = TimeOfDayField(label="Daily digest", required=False)
    time_zone = forms.CharField(label="Time zone", max_length=64, required=False)
    follow = forms.ChoiceField(label="In a list, follow", choices=list(FOLLOW_LABELS.items()), required=False)
    url = forms.CharField(label="Page URL", required=False)
    method = forms.ChoiceField(label="Matcher", choices=list(METHOD_LABELS.items()), required=False)
    render = forms.BooleanField(required=False)  # type: ignore[assignment]  # Django moves fields off the class
    login = forms.TypedChoiceField(label="Login", coerce=int, empty_value=None, required=False)
    by_browser = forms.BooleanField(required=False)

    on_change = forms.BooleanField(required=False)
    on_reorder = forms.BooleanField(required=False)
    phrase = forms.CharField(label="Phrase", max_length=MAX_PHRASE, required=False)
    threshold_direction = forms.ChoiceField(choices=list(DIRECTION_LABELS.items()), required=False)
    threshold = NumberField(label="Threshold", required=False)
    drop_percent = NumberField(label="Drop", required=False)
    on_stock = forms.BooleanField(required=False)
    on_new_item = forms.BooleanField(required=False)
    on_item_change = forms.BooleanField(required=False)
    changed_field = forms.ChoiceField(label="Column", required=False)
    item_words = forms.CharField(label="Words", max_length=MAX_PHRASE, required=False)
    item_field = forms.ChoiceField(label="Column", required=False)
    item_min = NumberField(label="At least", required=False)
    item_max = NumberField(label="At most", required=False)
    ignore = LinesField(required=False)

    def __init__(self, data: Any, state: dict[str, Any], snapshot: Snapshot, logins: Sequence[SiteLogin]) -> None:
        super().__init__(data, initial=state)
        self._offer_logins(logins, is_forgotten=state["needs_login"] and state["login"] is None)
        names = list(snapshot.rows[0]) if snapshot.rows else []
        for name, blank in (("changed_field", "any column"), ("item_field", "Column")):
            choices = dict.fromkeys(filter(None, [*names, state[name]]))
            self._set_choices(name, [("", blank), *((each, each) for each in choices)])
        if state["method"] == PRODUCT_METHOD:
            self._set_choices("method", [(PRODUCT_METHOD, "Read the product anew"), *METHOD_LABELS.items()])
        intervals = dict(INTERVALS)
        if state["interval"]:
            intervals.setdefault(state["interval"], f"Every {state['interval']} seconds")
        for field in self.fields.values():
            if isinstance(field, NumberField):
                field.language = snapshot.language
                field.widget.attrs["inputmode"] = "decimal"
        self._set_choices("interval", [("", "Only when I ask"), *sorted(intervals.items())])
        self.fields["item_words"].widget.attrs["placeholder"] = "Example: python, data, -senior"
        self.fields["item_field"].widget.attrs["aria-label"] = "The column that the limits are for"
        for name in ("item_min", "item_max"):
            field = self.fields[name]
            field.widget.attrs |= {"aria-label": field.label, "placeholder": field.label}
        self.fields["changed_field"].widget.attrs["aria-label"] = "The column whose changes count"
        self.fields["phrase"].widget.attrs["placeholder"] = "Example: In stock"
        self.fields["threshold"].widget.attrs["aria-label"] = "Threshold"
        self.fields["threshold_direction"].widget.attrs["aria-label"] = "Direction"

    def _offer_logins(self, logins: Sequence[SiteLogin], *, is_forgotten: bool) -> None:
        self.has_logins = bool(logins) or is_forgotten
        choices: list[tuple[Any, str]] = [("", "None: fetch it as a guest")]
        choices += [
            (each.pk, f"{site_logins.describe(each)}, saved {each.saved:%d %b %Y, %H:%M} UTC") for each in logins
        ]
        if is_forgotten:
            choices.append((FORGOTTEN_LOGIN, "One that is no longer stored"))
            self.initial["login"] = FORGOTTEN_LOGIN
        self._set_choices("login", choices)

    def _set_choices(self, name: str, choices: list[tuple[Any, str]]) -> None:
        cast(forms.ChoiceField, self.fields[name]).choices = choices

    def clean(self) -> dict[str, Any] | None:
        has_limit = any(self.cleaned_data.get(name) is not None for name in ("item_min", "item_max"))
        if has_limit and not self.cleaned_data.get("item_field"):
            self.add_error("item_field", "Choose the column that the limits are for.")
        return super().clean()

    def settings(self) -> dict[str, Any]:
        """Return the values that were changed. A choice that was not sent stays as it is."""
        choices = ("follow", "method", "threshold_direction", "url", "time_zone")
        changes = {name: value for name, value in self.changes().items() if value or name not in choices}
        if "login" not in self.data:
            changes.pop("login", None)
        return changes


class CommandForm(Form):
    """The buttons of a live clip's page. `refresh` and `approve` give the version that the page showed."""

    refresh = IdField(required=False)
    approve = IdField(required=False)
    add_ignore = forms.CharField(required=False)


class ReceiverForm(Form):
    url = forms.CharField(label="Notification URL", widget=forms.TextInput({"placeholder": "ntfys://ntfy.sh/my-topic"}))


class ReceiverCommandForm(Form):
    test = IdField(required=False)
    remove = IdField(required=False)
