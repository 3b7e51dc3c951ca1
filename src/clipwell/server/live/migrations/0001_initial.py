import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clips", "0003_version_rendering"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Host",
            fields=[
                ("name", models.CharField(max_length=300, primary_key=True, serialize=False)),
                ("free", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.TextField()),
                ("body", models.TextField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "clip",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="alerts", to="clips.clip"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Feed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64, unique=True)),
                (
                    "owner",
                    models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Receiver",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.TextField()),
                ("problem", models.TextField(default="")),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="receivers",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("due", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("failures", models.IntegerField(default=0)),
                ("alert", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="live.alert")),
                ("receiver", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="live.receiver")),
            ],
        ),
        migrations.CreateModel(
            name="Live",
            fields=[
                (
                    "clip",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to="clips.clip"
                    ),
                ),
                ("url", models.TextField()),
                ("host", models.CharField(max_length=300)),
                ("interval", models.IntegerField(null=True)),
                ("method", models.CharField(default="auto", max_length=10)),
                ("render", models.BooleanField(default=False)),
                ("due", models.DateTimeField(null=True)),
                ("status", models.CharField(default="found", max_length=12)),
                ("reason", models.TextField(default="")),
                ("checked", models.DateTimeField(null=True)),
                ("failures", models.IntegerField(default=0)),
                ("broken", models.DateTimeField(null=True)),
                ("told_broken", models.BooleanField(default=False)),
                ("validators", models.JSONField(default=dict)),
                ("guess", models.JSONField(null=True)),
                ("on_change", models.BooleanField(default=False)),
                ("on_reorder", models.BooleanField(default=False)),
                ("phrase", models.CharField(default="", max_length=200)),
                ("threshold", models.FloatField(null=True)),
                (
                    "latest_page",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to="clips.storedpage"),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["due", "host"], name="due"),
                    models.Index(fields=["host", "due"], name="due_of_host"),
                ],
            },
        ),
    ]
