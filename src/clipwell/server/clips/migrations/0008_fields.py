from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clips", "0007_carry_over"),
    ]

    operations = [
        migrations.AddField(
            model_name="clip",
            name="fields",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="version",
            name="fields",
            field=models.JSONField(null=True),
        ),
    ]
