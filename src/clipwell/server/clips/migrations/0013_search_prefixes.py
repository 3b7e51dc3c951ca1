"""Gives SQLite's full-text index the short prefixes, since merging all the terms that start with "the" is slow."""

from importlib import import_module
from typing import Any

from django.db import migrations

CREATE_TABLE, *CREATE_TRIGGERS = import_module("clipwell.server.clips.migrations.0002_search").STATEMENTS["sqlite"]
STATEMENTS = [
    "DROP TABLE clips_search",
    CREATE_TABLE.replace("detail=none", "detail=none, prefix='3 4'"),
    # SQLite before 3.35 loses them when an earlier backup is restored, since it copies a table to drop a column.
    *(statement.replace("CREATE TRIGGER", "CREATE TRIGGER IF NOT EXISTS") for statement in CREATE_TRIGGERS),
    "INSERT INTO clips_search (clips_search) VALUES ('rebuild')",
]


def rebuild_index(_apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "sqlite":
        for statement in STATEMENTS:
            editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("clips", "0012_fill_library_filters")]
    operations = [migrations.RunPython(rebuild_index, migrations.RunPython.noop)]
