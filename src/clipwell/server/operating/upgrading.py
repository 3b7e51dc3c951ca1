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

ADVISORY_LOCK_ID = int.from_bytes(b"clipwel")


@contextmanager
def migration_lock() -> Iterator[MigrationExecutor]:
    """Keep other processes from migrating, on this machine or on any other, and yield an executor."""
    with database.explain_errors(), FileLock(settings.FOLDER / "lock", mode=0o600):
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK_ID])
        try:
            yield MigrationExecutor(connection)
        finally:
            if connection.vendor == "postgresql":
                connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK_ID])
            connection.close()


def upgrade() -> None:
    """Apply the migrations that the database lacks, and load the secret key."""
    with migration_lock() as executor:
        loader = executor.loader
        unknown_migrations = loader.applied_migrations.keys() - loader.graph.nodes.keys()
        if unknown_migrations:
            raise ClipwellError("the database is from a newer clipwell than this one; upgrade, or restore a backup")
        targets = loader.graph.leaf_nodes()
        if plan := executor.migration_plan(targets):
            executor.migrate(targets, plan)
        secret, _ = Secret.objects.get_or_create(pk=1, defaults={"value": secrets.token_urlsafe(48)})
    settings.SECRET_KEY = settings.GIVEN_SECRET or secret.value
