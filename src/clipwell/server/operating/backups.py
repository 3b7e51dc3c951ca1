"""The whole database as one file, which any database can take in. docs/clip-files.md has the format."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from clipwell.errors import InputError
from clipwell.home import home
from clipwell.recommend.store import ClipStore
from clipwell.server.accounts.models import Account
from clipwell.server.operating import upgrading

FORMAT = "clipwell backup"
VERSION = 1
END = "end"
APP_LABELS = ("accounts", "clips", "live", "boards", "transfer")
# These are made again as they are needed.
DERIVED_TABLES = ("clips_rendering", "live_host")
DAMAGE_ERRORS = (gzip.BadGzipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, StopIteration)


def write(file: IO[bytes]) -> None:
    """Write the database as it is at one moment, as gzipped lines of JSON. Others may go on writing meanwhile."""
    loader = MigrationExecutor(connection).loader
    if not _has_accounts():
        raise InputError(
            "this database has no accounts, so it is not backed up; check CLIPWELL_HOME or CLIPWELL_DATABASE_URL"
        )
    # The schema is the database's, not the code's, so that it can be backed up before it is upgraded.
    schema = _latest_applied_migrations(loader)
    if not _knows_migrations(loader, schema):
        raise InputError("the database is from a newer clipwell than this one")
    with gzip.open(file, "wt", encoding="utf-8", compresslevel=1) as lines, _read_transaction():
        header = {"format": FORMAT, "version": VERSION, "migrations": schema, "rules": _read_site_rules()}
        print(json.dumps(header), file=lines)
        for table, model in _models_by_table(loader.project_state(schema).apps).items():
            _write_table(lines, table, model)
        print(json.dumps(END), file=lines)


def _read_site_rules() -> dict[str, str]:
    """Return the texts of this machine's site rules, by file name."""
    paths = sorted((home() / "rules").glob("*.txt"))
    return {path.name: path.read_text(encoding="utf-8", errors="replace") for path in paths}


def _restore_site_rules(texts: dict[str, str]) -> None:
    if not texts:
        return
    with TemporaryDirectory() as folder:
        for name, text in texts.items():
            Path(folder, Path(name).name).write_text(text, encoding="utf-8")
        ClipStore(home()).rules.import_from(Path(folder))


def _latest_applied_migrations(loader: MigrationLoader) -> list[tuple[str, str]]:
    """Return each app's label, with the name of its latest migration in the database."""
    latest_by_app = {app: name for app, name in sorted(loader.applied_migrations) if app in APP_LABELS}
    return list(latest_by_app.items())


def _knows_migrations(loader: MigrationLoader, migrations: list[tuple[str, str]]) -> bool:
    return set(migrations) <= set(loader.graph.nodes)


def _write_table(lines: IO[str], table: str, model: Any) -> None:
    """Write a header, a line for each row, and a null."""
    columns = [field.attname for field in model._meta.concrete_fields]
    print(json.dumps({"table": table, "columns": columns}), file=lines)
    for row in model._default_manager.order_by("pk").values_list(*columns).iterator(_batch_size(table)):
        print(json.dumps(row, default=_as_text), file=lines)
    print("null", file=lines)


def restore(file: IO[bytes]) -> None:
    """Restore a backup, wholly or not at all, into a database that has no accounts.

    The rows go into tables as they were at the time of the backup, which are then upgraded.
    """
    with upgrading.migration_lock() as executor:
        if _has_accounts():
            raise InputError(
                "this database has accounts; restore into an empty one, by CLIPWELL_HOME or CLIPWELL_DATABASE_URL"
            )
        try:
            lines = map(json.loads, gzip.GzipFile(fileobj=file))
            header = next(lines)
            if header["format"] != FORMAT:
                raise ValueError
            schema = [tuple(each) for each in header["migrations"]]
            if header["version"] > VERSION or not _knows_migrations(executor.loader, schema):
                raise InputError("this backup needs a newer clipwell than this one")
            executor.migrate(executor.loader.graph.leaf_nodes())
            MigrationExecutor(connection).migrate(schema)
            _restore_tables(_models_by_table(executor.loader.project_state(schema).apps), lines)
        except InputError:
            raise
        except DAMAGE_ERRORS:
            raise InputError("this is not a backup, or it is incomplete or damaged") from None
    upgrading.upgrade()
    _restore_site_rules(header.get("rules", {}))


@transaction.atomic
def _restore_tables(models: dict[str, Any], lines: Iterator[Any]) -> None:
    remaining = dict(models)
    while remaining:
        header = next(lines)
        _restore_table(remaining.pop(header["table"]), header, lines)
    if list(lines) != [END]:
        raise EOFError
    for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
        connection.cursor().execute(statement)


def _restore_table(model: Any, header: dict[str, Any], lines: Iterator[Any]) -> None:
    """Replace a table's rows with the lines up to the next null."""
    fields = [model._meta.get_field(column) for column in header["columns"]]
    rows = takewhile(lambda row: row is not None, lines)
    instances = (
        model(**{field.attname: field.to_python(value) for field, value in zip(fields, row, strict=True)})
        for row in rows
    )
    model._default_manager.all()._raw_delete(connection.alias)
    while batch := list(islice(instances, _batch_size(header["table"]))):
        model._default_manager.bulk_create(batch)


@contextmanager
def _read_transaction() -> Iterator[None]:
    """Open a transaction that sees the database of one moment, and blocks no writer."""
    connection.ensure_connection()
    connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]  # our usual one would hold up every writer
    with transaction.atomic():
        if connection.vendor == "postgresql":
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield
    connection.close()


def _has_accounts() -> bool:
    return Account._meta.db_table in connection.introspection.table_names() and Account.objects.exists()


def _models_by_table(registry: Apps) -> dict[str, Any]:
    models = (model for model in registry.get_models(include_auto_created=True) if model._meta.app_label in APP_LABELS)
    return {model._meta.db_table: model for model in models if model._meta.db_table not in DERIVED_TABLES}


def _batch_size(table: str) -> int:
    return 20 if table == "clips_blob" else 500


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
