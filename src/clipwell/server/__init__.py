"""The web app, its API and its worker. Views and API are thin, over the services in each app."""

import os
import secrets

from clipwell.errors import ClipwellError
from clipwell.files import write_atomically
from clipwell.home import home


def prepare() -> None:
    """Makes the data folder and its secret, sets Django up, and brings the database up to date."""
    try:
        import django  # noqa: PLC0415
        from django.core.management import call_command  # noqa: PLC0415
        from filelock import FileLock  # noqa: PLC0415
    except ImportError:
        raise ClipwellError("the server is not installed; in clipwell's folder, run: pip install '.[server]'") from None
    os.umask(0o077)  # the database and its journals are for their owner alone
    (folder := home() / "server").mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock", mode=0o600):  # the server and a command may be started at once
        if not (folder / "secret").exists():
            write_atomically(folder / "secret", secrets.token_urlsafe(48).encode(), private=True)
        os.environ["DJANGO_SETTINGS_MODULE"] = "clipwell.server.settings"
        django.setup()
        call_command("migrate", verbosity=0)
