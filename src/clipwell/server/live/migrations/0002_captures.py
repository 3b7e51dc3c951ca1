from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="live",
            name="by_browser",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="live",
            name="withheld",
            field=models.JSONField(null=True),
        ),
    ]
