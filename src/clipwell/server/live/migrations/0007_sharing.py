from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0006_remove_withheld"),
    ]

    operations = [
        migrations.AddField(
            model_name="live",
            name="approved_layout",
            field=models.JSONField(null=True),
        ),
    ]
