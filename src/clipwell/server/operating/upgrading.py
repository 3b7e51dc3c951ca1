"""Bringing the database up to date. Any number of processes may start at once."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from clipwell.errors import ClipwellError
from clipwell.server import database
from clipwell.server.operating.models import Secret

LOCK = int.from_bytes(b"clipwel")


@contextmanager
def alone() -> Iterator[MigrationExecutor]:
    with database.explained(), FileLock(settings.FOLDER / "lock", mode=0o600):
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [LOCK])
        try:
            yield MigrationExecutor(connection)
        finally:
            if connection.vendor == "postgresql":
                connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [LOCK])
            connection.close()


def upgrade() -> None:
    with alone() as executor:
        if executor.loader.applied_migrations.keys() - executor.loader.graph.nodes.keys():
            raise ClipwellError("the database is from a newer clipwell than this one; upgrade, or restore a backup")
        if plan := executor.migration_plan(latest := executor.loader.graph.leaf_nodes()):
            executor.migrate(latest, plan)
        stored = Secret.objects.get_or_create(pk=1, defaults={"value": secrets.token_urlsafe(48)})[0]
    settings.SECRET_KEY = settings.GIVEN_SECRET or stored.value
