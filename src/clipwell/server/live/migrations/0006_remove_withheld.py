from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("live", "0005_carry_over")]

    operations = [migrations.RemoveField(model_name="live", name="withheld")]
