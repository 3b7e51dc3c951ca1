import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0010_site_logins"),
        ("live", "0009_site_logins"),
    ]

    operations = [
        migrations.CreateModel(
            name="PendingWatch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.TextField()),
                ("host", models.CharField(db_index=True, max_length=300)),
                ("problem", models.TextField(default="")),
            ],
        ),
        migrations.CreateModel(
            name="VersionLook",
            fields=[
                (
                    "version",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="look",
                        serialize=False,
                        to="clips.version",
                    ),
                ),
                (
                    "page",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="looks", to="clips.storedpage"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="delivery",
            name="in_digest",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="live",
            name="changed",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="live",
            name="check_days",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="live",
            name="check_from",
            field=models.CharField(default="", max_length=5),
        ),
        migrations.AddField(
            model_name="live",
            name="check_until",
            field=models.CharField(default="", max_length=5),
        ),
        migrations.AddField(
            model_name="live",
            name="digest_time",
            field=models.CharField(default="", max_length=5),
        ),
        migrations.AddField(
            model_name="live",
            name="paused_interval",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="live",
            name="time_zone",
            field=models.CharField(default="UTC", max_length=64),
        ),
        migrations.AddField(
            model_name="live",
            name="unseen_changes",
            field=models.IntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="live",
            index=models.Index(
                fields=["changed", "status", "interval", "by_browser", "unseen_changes", "clip"], name="watch_list"
            ),
        ),
        migrations.AddField(
            model_name="pendingwatch",
            name="example",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="pending_watches", to="clips.clip"
            ),
        ),
    ]
