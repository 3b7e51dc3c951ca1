from django.db import migrations

CONFIDENT = 0.9


def carry_over(apps, _schema_editor):  # type: ignore[no-untyped-def]
    """Keep what each tracker had learned from its latest version, and each alert that was being held back."""
    versions = apps.get_model("clips", "Version").objects.order_by("-id")
    for live in apps.get_model("live", "Live").objects.iterator():
        latest, *earlier = versions.filter(clip=live.pk)[:2]
        if not latest.picked and latest.confidence >= CONFIDENT:
            live.reference_page_id = latest.page_id
            live.reference_keep = latest.keep
            live.reference_drop = latest.drop
        if live.withheld and earlier:
            lines: list[object] = [
                [line, [], [], 0, "", False] for line in earlier[0].text.splitlines() if line.strip()
            ]
            amount = None if earlier[0].number is None else [earlier[0].number, None]
            told = {"format": 1, "lines": lines, "amount": amount, "language": "", "url": None, "is_column": False}
            live.alert_state = {"told": told}
        live.save()


class Migration(migrations.Migration):
    dependencies = [("live", "0004_watching")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
