from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0005_watching"),
    ]

    operations = [
        migrations.AddField(
            model_name="clip",
            name="retries",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="clip",
            name="retry_due",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="version",
            name="withheld",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="version",
            name="visible_snapshot",
            field=models.JSONField(null=True),
        ),
        migrations.AlterField(
            model_name="rendering",
            name="look",
            field=models.CharField(max_length=20),
        ),
    ]
