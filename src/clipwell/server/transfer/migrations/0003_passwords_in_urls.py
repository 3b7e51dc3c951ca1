"""Moves each password that is in a stored URL into an encrypted login."""

from typing import Any

from django.db import migrations

from clipwell.dom.metadata import without_password
from clipwell.server import vault
from clipwell.server.clips import blobs
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.pages import address_key
from clipwell.server.clips.site_logins import site_key

HAS_PASSWORD = r"://[^/?#\s]*@"


def move_passwords(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "sqlite":  # or the old values would stay in the file's free pages
        schema_editor.execute("PRAGMA secure_delete = ON")
    # A later password for the same name takes the place of an earlier one, so the watches come last.
    for model, owner in (("Bookmark", "batch__owner"), ("ExtractionSource", "extraction__clip__owner")):
        rows = _with_password(apps.get_model("transfer", model), "url")
        for url, owner_id in rows.filter(outcome="waiting").values_list("url", owner):
            _save_login(apps, owner_id, url)
    _move_from_pages(apps)
    for live in _with_password(apps.get_model("live", "Live"), "url").select_related("clip"):
        live.login = _save_login(apps, live.clip.owner_id, live.url)
        live.needs_login = live.login is not None
        live.url = without_password(live.url)
        live.fingerprint = None
        live.save()
        _scrub_versions(apps, live.clip)
    for app, model, names in (
        ("transfer", "Bookmark", ("url", "title", "reason")),
        ("transfer", "ExtractionSource", ("url", "reason")),
        ("live", "Live", ("reason",)),
        ("live", "Alert", ("title", "body")),
    ):
        for name in names:
            for row in _with_password(apps.get_model(app, model), name):
                setattr(row, name, without_password(getattr(row, name)))
                row.save(update_fields=[name])


def _with_password(model: Any, name: str) -> Any:
    return model.objects.filter(**{f"{name}__contains": "@"}).filter(**{f"{name}__regex": HAS_PASSWORD})


def _move_from_pages(apps: Any) -> None:
    model = apps.get_model("clips", "StoredPage")
    pages = _with_password(model, "address") | _with_password(model, "requested_url")
    for page in pages.order_by("stored"):
        page.login = _save_login(apps, page.owner_id, page.requested_url or page.address)
        page.private = page.login is not None
        page.url = page.url and without_password(page.url)
        page.requested_url = page.requested_url and without_password(page.requested_url)
        page.address = without_password(page.address)
        page.address_key = address_key(page.address)
        page.save()
        for asset in list(page.assets.filter(url__regex=HAS_PASSWORD)):
            asset.url = without_password(asset.url)
            asset.url_digest = blobs.digest_of(asset.url)
            page.assets.filter(url_digest=asset.url_digest).delete()
            asset.save()
        for clip in page.clip_set.all():
            _scrub_versions(apps, clip)


def _scrub_versions(apps: Any, clip: Any) -> None:
    """A snapshot has the address of its page, and a rendering may link to that."""
    apps.get_model("clips", "Rendering").objects.filter(version__clip=clip).delete()
    for version in clip.versions.all():
        for name in ("snapshot", "visible_snapshot"):
            if (snapshot := getattr(version, name)) and snapshot.get("url"):
                snapshot["url"] = without_password(snapshot["url"])
        version.save(update_fields=["snapshot", "visible_snapshot"])


def _save_login(apps: Any, owner_id: int, url: str) -> Any:
    credentials = Credentials.given(url, {}, ())
    if credentials is None:
        return None
    model = apps.get_model("clips", "SiteLogin")
    same_site = model.objects.filter(owner=owner_id, site=site_key(url))
    same_name = (each for each in same_site if vault.decrypt(each.secrets)["name"] == credentials.name)
    login = next(same_name, None) or model(owner_id=owner_id, site=site_key(url), kind="headers")
    login.secrets = vault.encrypt(credentials.to_json())
    login.save()
    return login


class Migration(migrations.Migration):
    dependencies = [("transfer", "0002_extractions"), ("live", "0009_site_logins")]
    operations = [migrations.RunPython(move_passwords, migrations.RunPython.noop)]
