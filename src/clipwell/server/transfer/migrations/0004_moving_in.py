import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("transfer", "0003_passwords_in_urls")]

    operations = [
        migrations.AddField("batch", "source", models.CharField(default="", max_length=100)),
        migrations.AddField("batch", "started", models.BooleanField(default=True)),
        migrations.AddField("batch", "losses", models.JSONField(default=list)),
        migrations.AddField("batch", "secrets", models.TextField(default="")),
        migrations.AddField("bookmark", "notes", models.TextField(default="")),
        migrations.AddField("bookmark", "copy", models.BinaryField(default=b"")),
        migrations.AddField("bookmark", "keeps_link", models.BooleanField(default=False)),
        migrations.AddField("bookmark", "watch", models.TextField(default="")),
        migrations.AddField("bookmark", "description", models.TextField(default="")),
        migrations.AddField("bookmark", "losses", models.JSONField(default=list)),
        migrations.CreateModel(
            name="ImportedWatch",
            fields=[
                (
                    "clip",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to="clips.clip"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=200)),
            ],
        ),
    ]
