"""The whole database as one file, which any database can take in. docs/clip-files.md has the format."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from typing import IO, Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account
from clipwell.server.operating import upgrading

FORMAT, VERSION = "clipwell backup", 1
END = "end"
OURS = ("accounts", "clips", "live", "boards", "transfer")
# These are made again as they are needed.
DERIVED = ("clips_rendering", "live_host")
DAMAGE = (gzip.BadGzipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, StopIteration)


def write(file: IO[bytes]) -> None:
    """Of one moment, while others go on writing."""
    loader = MigrationExecutor(connection).loader
    if not _has_accounts():
        raise InputError(
            "this database has no accounts, so it is not backed up; check CLIPWELL_HOME or CLIPWELL_DATABASE_URL"
        )
    # As it is, so that it can be backed up before it is upgraded.
    schema = list(dict(sorted(each for each in loader.applied_migrations if each[0] in OURS)).items())
    if not loader.graph.nodes.keys() >= set(schema):
        raise InputError("the database is from a newer clipwell than this one")
    with gzip.open(file, "wt", encoding="utf-8", compresslevel=1) as lines, _snapshot():
        print(json.dumps({"format": FORMAT, "version": VERSION, "migrations": schema}), file=lines)
        for table, model in _tables(loader.project_state(schema).apps).items():
            columns = [field.attname for field in model._meta.concrete_fields]
            print(json.dumps({"table": table, "columns": columns}), file=lines)
            for row in model._default_manager.order_by("pk").values_list(*columns).iterator(_batch(table)):
                print(json.dumps(row, default=_as_text), file=lines)
            print("null", file=lines)
        print(json.dumps(END), file=lines)


def restore(file: IO[bytes]) -> None:
    """All or nothing, into a database with no accounts. Rows go into the tables of their time, which are then upgraded."""
    with upgrading.alone() as executor:
        if _has_accounts():
            raise InputError(
                "this database has accounts; restore into an empty one, by CLIPWELL_HOME or CLIPWELL_DATABASE_URL"
            )
        try:
            lines = map(json.loads, gzip.GzipFile(fileobj=file))
            if (head := next(lines))["format"] != FORMAT:
                raise ValueError
            schema = [tuple(each) for each in head["migrations"]]
            if head["version"] > VERSION or not executor.loader.graph.nodes.keys() >= set(schema):
                raise InputError("this backup needs a newer clipwell than this one")
            executor.migrate(executor.loader.graph.leaf_nodes())
            MigrationExecutor(connection).migrate(schema)
            _fill(_tables(executor.loader.project_state(schema).apps), lines)
        except InputError:
            raise
        except DAMAGE:
            raise InputError("this is not a backup, or it is incomplete or damaged") from None
    upgrading.upgrade()


@transaction.atomic
def _fill(tables: dict[str, Any], lines: Iterator[Any]) -> None:
    left = dict(tables)
    while left:
        model = left.pop((head := next(lines))["table"])
        fields = [model._meta.get_field(column) for column in head["columns"]]
        rows = takewhile(lambda row: row is not None, lines)
        made = (
            model(**{field.attname: field.to_python(value) for field, value in zip(fields, row, strict=True)})
            for row in rows
        )
        model._default_manager.all()._raw_delete(connection.alias)
        while batch := list(islice(made, _batch(head["table"]))):
            model._default_manager.bulk_create(batch)
    if list(lines) != [END]:
        raise EOFError
    for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
        connection.cursor().execute(statement)


@contextmanager
def _snapshot() -> Iterator[None]:
    connection.ensure_connection()
    connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]  # our usual one would hold up every writer
    with transaction.atomic():
        if connection.vendor == "postgresql":
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield
    connection.close()


def _has_accounts() -> bool:
    return Account._meta.db_table in connection.introspection.table_names() and Account.objects.exists()


def _tables(registry: Apps) -> dict[str, Any]:
    models = (model for model in registry.get_models(include_auto_created=True) if model._meta.app_label in OURS)
    return {model._meta.db_table: model for model in models if model._meta.db_table not in DERIVED}


def _batch(table: str) -> int:
    return 20 if table == "clips_blob" else 500


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
