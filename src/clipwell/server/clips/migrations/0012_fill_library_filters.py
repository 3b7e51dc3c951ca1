"""Gives each existing clip its site, and asks the worker for its passages and its thumbnail."""

from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery

from clipwell.dom.sites import site_of


def fill_clips(apps: Any, _schema_editor: Any) -> None:
    clips = apps.get_model("clips", "Clip").objects
    page_site = apps.get_model("clips", "StoredPage").objects.filter(pk=OuterRef("page")).values("site")
    clips.update(indexed_site=Subquery(page_site), is_index_due=True, is_thumbnail_due=True)

    lives = apps.get_model("live", "Live").objects
    moved = lives.exclude(url=F("clip__page__address")).values_list("clip", "url", "clip__page__requested_url")
    for clip_id, url, requested_url in list(moved):
        if url != requested_url:
            clips.filter(pk=clip_id).update(indexed_site=site_of(url)[:255])


class Migration(migrations.Migration):
    dependencies = [("clips", "0011_library_filters"), ("live", "0001_initial")]
    operations = [migrations.RunPython(fill_clips, migrations.RunPython.noop)]
