from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def copy_time_of_latest_version(apps: StateApps, _schema_editor: object) -> None:
    versions = apps.get_model("clips", "Version").objects.filter(clip=OuterRef("pk")).order_by("-id")
    latest = Subquery(versions.values("created")[:1])
    apps.get_model("live", "Live").objects.update(changed=Coalesce(latest, F("changed")))


class Migration(migrations.Migration):
    dependencies = [("live", "0010_watch_list")]

    operations = [migrations.RunPython(copy_time_of_latest_version, migrations.RunPython.noop)]
