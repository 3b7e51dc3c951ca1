"""The forms for logging in, for one's own account, and for the administrator."""

from dataclasses import asdict
from typing import Any

from django import forms

from clipwell.server.accounts import tuning
from clipwell.server.accounts.models import Account, Group
from clipwell.server.forms.base import ChangesForm, Form, IdField

SECTION_TITLES = {"mining": "Finding what people agree on", "awtm": "The AWTM matcher", "edtm": "The EDTM matcher"}
SETTING_LABELS = {
    "min_support": "Least support (α)",
    "min_occupancy": "Least occupancy (β)",
    "occupancy_weight": "Weight of occupancy (λ)",
    "mfi_min_support": "Least support of the MFI baseline",
}


def _name_field(**options: Any) -> forms.CharField:
    attributes = {"autocomplete": "username", "autocapitalize": "off", "autofocus": True}
    return forms.CharField(label="Name", widget=forms.TextInput(attributes), **options)


def _password_field(label: str, *, is_new: bool) -> forms.CharField:
    attributes = {"autocomplete": "new-password", "minlength": 8} if is_new else {"autocomplete": "current-password"}
    return forms.CharField(label=label, strip=False, widget=forms.PasswordInput(attributes))


class LoginForm(Form):
    name = _name_field()
    password = _password_field("Password", is_new=False)


class JoinForm(Form):
    """The form of an invitation. For a link that resets a password, the name is the account's, and is not shown."""

    name = _name_field(max_length=60, required=False)
    password = _password_field("Password (8 characters or more)", is_new=True)


class PasswordForm(Form):
    old = _password_field("Current password", is_new=False)
    new = _password_field("New password", is_new=True)


class SharingForm(Form):
    shares = forms.TypedChoiceField(choices=[("yes", "Yes"), ("no", "No")], coerce=lambda answer: answer == "yes")


class TokenForm(Form):
    name = forms.CharField(label="Token name", max_length=60, required=False)
    revoke = IdField(required=False)


class PeopleActionForm(Form):
    """A button of the People page. `id` is that of the account, invitation or group that it is for."""

    ACTIONS = "invite reset promote demote enable disable withdraw save-group delete-group".split()

    action = forms.ChoiceField(choices=[(name, name) for name in ACTIONS])
    id = IdField(required=False)


class GroupForm(ChangesForm):
    name = forms.CharField(label="Name", max_length=60)
    members = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple, required=False)

    def __init__(self, data: Any, group: Group | None, accounts: list[Account]) -> None:
        initial = {"name": group.name, "members": [each.name for each in group.members.all()]} if group else {}
        super().__init__(data, initial=initial, auto_id=f"group_{group.pk if group else 'new'}_%s")
        self.group = group
        members = self.fields["members"]
        assert isinstance(members, forms.MultipleChoiceField)
        members.choices = [(each.name, each.name) for each in accounts]
        self.fields["name"].label = "Group name" if group else "New group name"

    def member_changes(self) -> tuple[set[str], set[str]]:
        """Return the names that were ticked, and those that were unticked."""
        field = self["members"]
        widget = field.field.hidden_widget()
        initial = set(widget.value_from_datadict(self.data, self.files, field.html_initial_name) or ())
        ticked = set(self.cleaned_data["members"])
        return ticked - initial, initial - ticked


class TuningForm(ChangesForm):
    """The administrator's form, with a field for each of the papers' parameters, named like "mining.min_support"."""

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for section, values in asdict(tuning.current()).items():
            for name, value in values.items():
                self.fields[f"{section}.{name}"] = forms.FloatField(
                    label=SETTING_LABELS.get(name, name.replace("_", " ").capitalize()),
                    initial=f"{value:g}",
                    min_value=0,
                    max_value=tuning.LARGEST,
                    show_hidden_initial=True,
                )

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [field for field in self if field.name.startswith(f"{section}.")])
            for section, title in SECTION_TITLES.items()
        ]

    def save(self) -> None:
        """Store the settings that were changed. One that cannot be used becomes an error of its field."""
        changes: tuning.Values = {}
        for key, value in self.changes().items():
            section, _, name = key.partition(".")
            changes.setdefault(section, {})[name] = value
        try:
            tuning.change(changes)
        except tuning.SettingError as error:
            self.add_error(error.key, f"{error.cause.capitalize()}.")
