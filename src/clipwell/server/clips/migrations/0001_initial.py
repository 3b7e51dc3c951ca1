import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Blob",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Clip",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("keep", models.JSONField()),
                ("drop", models.JSONField()),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("title", models.CharField(max_length=500)),
                ("notes", models.TextField(default="")),
                ("excerpt", models.CharField(max_length=300)),
                ("width", models.IntegerField(null=True)),
                ("assets_due", models.DateTimeField(db_index=True, null=True)),
                ("missing", models.JSONField(default=dict)),
                ("deleted", models.DateTimeField(null=True)),
                ("owner", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name="Terms",
            fields=[
                (
                    "clip",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to="clips.clip"
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="StoredPage",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("url", models.TextField(null=True)),
                ("address", models.TextField()),
                ("address_key", models.CharField(db_index=True, max_length=64)),
                ("site", models.CharField(max_length=255)),
                ("time", models.DateTimeField()),
                ("status", models.IntegerField(null=True)),
                ("rendered", models.BooleanField(default=False)),
                ("stored", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("owner", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
                ("source", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="clips.blob")),
            ],
        ),
        migrations.AddField(
            model_name="clip",
            name="page",
            field=models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, to="clips.storedpage"),
        ),
        migrations.CreateModel(
            name="Tag",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                (
                    "clip",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tags", to="clips.clip"
                    ),
                ),
                ("owner", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="StoredAsset",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.TextField()),
                ("url_digest", models.CharField(max_length=64)),
                ("media_type", models.CharField(max_length=100)),
                ("size", models.IntegerField()),
                ("blob", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="clips.blob")),
                (
                    "page",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assets", to="clips.storedpage"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("page", "url_digest"), name="one_asset_for_a_url")],
            },
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("keep", models.JSONField()),
                ("drop", models.JSONField()),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("site", models.CharField(max_length=255)),
                ("corrected", models.BooleanField()),
                (
                    "clip",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="lessons", to="clips.clip"
                    ),
                ),
                ("owner", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
                ("page", models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, to="clips.storedpage")),
            ],
            options={
                "indexes": [models.Index(fields=["site", "owner", "-id"], name="lessons")],
            },
        ),
        migrations.AddIndex(
            model_name="clip",
            index=models.Index(fields=["owner", "deleted", "-created", "-id"], name="library"),
        ),
        migrations.AddIndex(
            model_name="tag",
            index=models.Index(fields=["owner", "name", "clip"], name="tags"),
        ),
    ]
