import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0002_search"),
    ]

    operations = [
        migrations.CreateModel(
            name="Version",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("keep", models.JSONField()),
                ("drop", models.JSONField()),
                ("picked", models.BooleanField()),
                ("confidence", models.FloatField()),
                ("text", models.TextField()),
                ("number", models.FloatField(null=True)),
                ("digests", models.JSONField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "clip",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="versions", to="clips.clip"
                    ),
                ),
                (
                    "page",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, to="clips.storedpage"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rendering",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("look", models.CharField(max_length=10)),
                ("html", models.TextField()),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="renderings", to="clips.version"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("version", "look"), name="one_rendering")],
            },
        ),
    ]
