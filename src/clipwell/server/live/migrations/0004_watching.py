import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0005_watching"),
        ("live", "0003_operating"),
    ]

    operations = [
        migrations.AddField(
            model_name="live",
            name="alert_state",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="live",
            name="drop_percent",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="live",
            name="fingerprint",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="live",
            name="follow",
            field=models.CharField(default="auto", max_length=10),
        ),
        migrations.AddField(
            model_name="live",
            name="follows",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="live",
            name="ignore",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="live",
            name="reference_drop",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="live",
            name="reference_keep",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="live",
            name="reference_page",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="live_references",
                to="clips.storedpage",
            ),
        ),
        migrations.AddField(
            model_name="live",
            name="revision",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="live",
            name="stylesheets_loaded",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="live",
            name="threshold_direction",
            field=models.CharField(default="either", max_length=10),
        ),
    ]
