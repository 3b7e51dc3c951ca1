"""What the library's filters, passages and thumbnails need."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clips", "0010_site_logins")]
    operations = [
        migrations.AddField("clip", "indexed_site", models.CharField(default="", max_length=255)),
        migrations.AddField("clip", "is_index_due", models.BooleanField(default=False)),
        migrations.AddField("clip", "is_thumbnail_due", models.BooleanField(default=False)),
        migrations.AddField("clip", "thumbnail_key", models.CharField(default="", max_length=12)),
        # It may be null, so that SQLite keeps the table, and with it the triggers of its full-text index.
        migrations.AddField("terms", "content", models.TextField(null=True)),
        migrations.CreateModel(
            "Thumbnail",
            [
                ("clip", models.OneToOneField("clips.clip", models.CASCADE, primary_key=True, serialize=False)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.AddIndex(
            "clip", models.Index(fields=["owner", "deleted", "indexed_site", "-created", "-id"], name="clips_of_site")
        ),
        migrations.AddIndex(
            "clip",
            models.Index(fields=["owner", "deleted", "id"], condition=models.Q(fields__isnull=False), name="tables"),
        ),
        migrations.AddIndex(
            "clip", models.Index(fields=["id"], condition=models.Q(is_index_due=True), name="index_due")
        ),
        migrations.AddIndex(
            "clip", models.Index(fields=["id"], condition=models.Q(is_thumbnail_due=True), name="thumbnail_due")
        ),
    ]
