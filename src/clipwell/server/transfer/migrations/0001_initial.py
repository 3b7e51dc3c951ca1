import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clips", "0004_captures"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Batch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=200)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("owner", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.IntegerField()),
                ("url", models.TextField()),
                ("host", models.CharField(max_length=300)),
                ("title", models.TextField()),
                ("tags", models.JSONField()),
                ("added", models.DateTimeField(null=True)),
                ("outcome", models.CharField(default="waiting", max_length=10)),
                ("reason", models.TextField(default="")),
                ("attempts", models.IntegerField(default=0)),
                (
                    "batch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bookmarks", to="transfer.batch"
                    ),
                ),
                ("clip", models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to="clips.clip")),
            ],
            options={
                "indexes": [
                    models.Index(fields=["outcome", "position", "host"], name="waiting"),
                    models.Index(fields=["host", "outcome", "position"], name="waiting_of_host"),
                ],
            },
        ),
    ]
