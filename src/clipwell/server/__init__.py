"""The web app, its API and its worker. Views and API are thin, over the services in each app."""

import os

from clipwell.errors import ClipwellError
from clipwell.home import home


def prepare(*, upgrade: bool = True) -> None:
    """Make the data folder, set Django up, and bring the database up to date."""
    try:
        import django  # noqa: PLC0415
    except ImportError:
        raise ClipwellError("the server is not installed; in clipwell's folder, run: pip install '.[server]'") from None
    os.umask(0o077)  # the database and its journals are for their owner alone
    (home() / "server").mkdir(parents=True, exist_ok=True)
    os.environ["DJANGO_SETTINGS_MODULE"] = "clipwell.server.settings"
    django.setup()
    if upgrade:
        from clipwell.server.operating import upgrading  # noqa: PLC0415 - it needs Django to be set up

        upgrading.upgrade()
