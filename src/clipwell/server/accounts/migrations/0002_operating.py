from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="account",
            name="stored",
            field=models.BigIntegerField(default=1152921504606846976),
        ),
    ]
