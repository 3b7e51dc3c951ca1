"""Brings stored rows into line with what others may get, and with when a lesson ends."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def carry_over(apps: Any, _schema_editor: Any) -> None:
    # They may hold more than the selection, and are made again when they are next shown.
    apps.get_model("clips", "Rendering").objects.all().delete()

    clips = apps.get_model("clips", "Clip").objects
    for lookup in ("page", "versions__page"):
        with_page = clips.filter(**{lookup: OuterRef("page")}).order_by("-id").values("id")[:1]
        apps.get_model("clips", "Lesson").objects.filter(clip=None).update(clip=Subquery(with_page))


class Migration(migrations.Migration):
    dependencies = [("clips", "0006_sharing")]
    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
