from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0003_version_rendering"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedpage",
            name="captured",
            field=models.BooleanField(default=False),
        ),
    ]
