from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0004_captures"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="version",
            name="digests",
        ),
        migrations.AddField(
            model_name="storedpage",
            name="requested_url",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="version",
            name="snapshot",
            field=models.JSONField(null=True),
        ),
    ]
