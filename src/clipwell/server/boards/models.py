from django.db import models

from clipwell.server.accounts.models import Account, Group
from clipwell.server.clips.models import Clip


class Board(models.Model):
    owner = models.ForeignKey(Account, models.CASCADE)
    name = models.CharField(max_length=100)
    group = models.ForeignKey(Group, models.SET_NULL, null=True)
    group_edits = models.BooleanField(default=False)
    link = models.CharField(max_length=64, null=True, unique=True)
    """The key of its read-only link."""
    revision = models.IntegerField(default=0)
    """Goes up with each change of its tiles. A layout is saved only over the revision that it was made from."""

    @property
    def sharing_group(self) -> Group | None:
        """The group that may see it. That is none while its owner is not in the one that was chosen."""
        return Group.objects.filter(pk=self.group_id, members=self.owner_id).first() if self.group_id else None


class Tile(models.Model):
    board = models.ForeignKey(Board, models.CASCADE, related_name="tiles")
    clip = models.ForeignKey(Clip, models.CASCADE, related_name="tiles")
    x = models.IntegerField()
    y = models.IntegerField()
    w = models.IntegerField()
    h = models.IntegerField()
    look = models.CharField(max_length=10, default="original")
    scripts = models.BooleanField(default=False)
    shows_url = models.BooleanField(default=False)
    """Whether others see the source's full address. This, the look and the scripts are for the clip's owner to choose."""
