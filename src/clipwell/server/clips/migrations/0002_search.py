"""Each database's own full-text index, over the terms that `search.py` makes."""

from typing import Any

from django.db import migrations

FORGET = "INSERT INTO clips_search (clips_search, rowid, text) VALUES ('delete', old.clip_id, old.text);"
LEARN = "INSERT INTO clips_search (rowid, text) VALUES (new.clip_id, new.text);"
STATEMENTS = {
    "sqlite": [
        "CREATE VIRTUAL TABLE clips_search USING fts5(text, content=clips_terms, content_rowid=clip_id, tokenize=ascii, detail=none)",
        f"CREATE TRIGGER clips_search_insert AFTER INSERT ON clips_terms BEGIN {LEARN} END",
        f"CREATE TRIGGER clips_search_update AFTER UPDATE ON clips_terms BEGIN {FORGET} {LEARN} END",
        f"CREATE TRIGGER clips_search_delete AFTER DELETE ON clips_terms BEGIN {FORGET} END",
    ],
    "postgresql": [
        "CREATE INDEX clips_search ON clips_terms USING gin (array_to_tsvector(string_to_array(text, ' ')))"
    ],
}


def add_index(_apps: Any, editor: Any) -> None:
    for statement in STATEMENTS[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("clips", "0001_initial")]
    operations = [migrations.RunPython(add_index)]
