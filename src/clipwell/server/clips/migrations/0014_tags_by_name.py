from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clips", "0013_search_prefixes")]
    operations = [migrations.AddIndex("tag", models.Index(fields=["name", "clip"], name="clips_of_tag"))]
