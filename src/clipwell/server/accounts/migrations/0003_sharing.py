from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_operating"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="made_by",
            field=models.ForeignKey(null=True, on_delete=models.CASCADE, related_name="+", to="accounts.account"),
        ),
        migrations.AddField(
            model_name="account",
            name="session_epoch",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="token",
            name="last_used",
            field=models.DateTimeField(null=True),
        ),
    ]
