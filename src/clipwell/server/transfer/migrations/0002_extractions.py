import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0004_captures"),
        ("transfer", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Extraction",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("names", models.JSONField()),
                ("max_pages", models.IntegerField()),
                ("created", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "clip",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="extractions", to="clips.clip"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ExtractionSource",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.IntegerField()),
                ("url", models.TextField()),
                ("host", models.CharField(max_length=300)),
                ("outcome", models.CharField(default="waiting", max_length=10)),
                ("reason", models.TextField(default="")),
                ("attempts", models.IntegerField(default=0)),
                ("page_count", models.IntegerField(default=0)),
                ("current_page", models.IntegerField(default=0)),
                ("has_more_pages", models.BooleanField(default=False)),
                ("row_count", models.IntegerField(default=0)),
                ("size", models.IntegerField(default=0)),
                ("rows", models.TextField(default="[]")),
                (
                    "extraction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sources", to="transfer.extraction"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["outcome", "position", "host"], name="waiting_sources"),
                    models.Index(fields=["host", "outcome", "position"], name="waiting_sources_of_host"),
                ],
            },
        ),
    ]
