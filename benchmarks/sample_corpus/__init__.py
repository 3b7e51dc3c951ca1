"""A small generated corpus in the formats of the full one, which docs/models.md describes.

Every answer comes from how its page was built, and none from clipwell.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.sample_corpus import changes, clips, events, extraction, fragments, optima, pagination

# Each takes the folder and the seed, stores the files that its rows name, and yields the rows.
GENERATORS = {
    "sites": clips.generate_sites,
    "cold": clips.generate_cold,
    "changes": changes.generate_changes,
    "columns": changes.generate_columns,
    "events": events.generate_events,
    "edits": fragments.generate_edits,
    "numbers": fragments.generate_numbers,
    "fields": extraction.generate_fields,
    "rows": extraction.generate_rows,
    "products": extraction.generate_products,
    "next": pagination.generate_next,
    "exports": fragments.generate_exports,
    "optima": optima.generate_optima,
}


def write_corpus(folder: Path, seed: int = 0) -> None:
    for name in ("pages", "exports", "itemsets"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, generate in GENERATORS.items():
        lines = "".join(json.dumps(row) + "\n" for row in generate(folder, seed))
        (folder / f"{name}.jsonl").write_bytes(lines.encode())


@contextmanager
def folder_or_sample(folder: Path | None) -> Iterator[Path]:
    """Yield the folder if there is one, and otherwise a temporary one that holds the sample corpus."""
    if folder is not None:
        yield folder
        return
    with TemporaryDirectory() as temporary:
        write_corpus(Path(temporary))
        yield Path(temporary)
