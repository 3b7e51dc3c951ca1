import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0002_captures"),
    ]

    operations = [
        migrations.AddField(
            model_name="host",
            name="holder",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AlterField(
            model_name="host",
            name="free",
            field=models.DateTimeField(db_index=True, default=django.utils.timezone.now),
        ),
    ]
