"""The forms that make a board, and that name and share it."""

from typing import Any

from django import forms

from clipwell.server.boards.models import Board
from clipwell.server.forms.base import ChangesForm, Form


class NewBoardForm(Form):
    name = forms.CharField(label="New board name", max_length=100, widget=forms.TextInput({"placeholder": "Morning"}))


class BoardForm(ChangesForm):
    name = forms.CharField(label="Name", max_length=100, required=False)
    group = forms.TypedChoiceField(label="Group", coerce=int, empty_value=None, required=False)
    edits = forms.BooleanField(required=False)
    link = forms.BooleanField(required=False)

    def __init__(self, data: Any, board: Board) -> None:
        initial = {"name": board.name, "group": board.group_id, "edits": board.group_edits, "link": bool(board.link)}
        super().__init__(data, initial=initial)
        group_names = dict(board.owner.groups.order_by("name").values_list("pk", "name"))
        if board.group and board.group.pk not in group_names:
            group_names[board.group.pk] = f"{board.group.name} (no access, since you have left it)"
        # A stale form may name a group that is gone. That matters only if the person has just chosen it.
        initial_group_id = self.data.get(self["group"].html_initial_name, "")
        if initial_group_id.isdecimal() and initial_group_id == self.data.get("group"):
            group_names.setdefault(int(initial_group_id[:15]), "A group that is gone")
        group = self.fields["group"]
        assert isinstance(group, forms.ChoiceField)
        group.choices = [("", "None"), *group_names.items()]
