import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0008_fields"),
        ("live", "0007_sharing"),
    ]

    operations = [
        migrations.AddField(
            model_name="live",
            name="changed_field",
            field=models.CharField(default="", max_length=60),
        ),
        migrations.AddField(
            model_name="live",
            name="feed_key",
            field=models.CharField(max_length=64, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="live",
            name="item_field",
            field=models.CharField(default="", max_length=60),
        ),
        migrations.AddField(
            model_name="live",
            name="item_max",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="live",
            name="item_min",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="live",
            name="item_words",
            field=models.CharField(default="", max_length=200),
        ),
        migrations.AddField(
            model_name="live",
            name="on_item_change",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="live",
            name="on_new_item",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="live",
            name="on_stock",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="live",
            name="reference_fields",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=32)),
                ("title", models.TextField()),
                ("url", models.TextField(default="")),
                ("text", models.TextField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "clip",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="items", to="clips.clip"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("clip", "key"), name="one_item_for_a_key")],
            },
        ),
    ]
