"""Reading a corpus folder: JSON lines of answers, and gzipped pages. docs/models.md describes the files."""

import gzip
import json
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any

Row = dict[str, Any]

# The `source` of every row that benchmarks.sample_corpus writes.
SAMPLE_SOURCE = "sample"
FITTABLE_SOURCES = {"wcxb", "zyte", "recipes", "recipe-py", "fundus", "courts", "figures", "lookalikes", SAMPLE_SOURCE}


class Corpus:
    """A corpus folder. With `every`, it shows only about one site in that many, and always the same ones."""

    def __init__(self, folder: Path | str, every: int = 1):
        self.folder = Path(folder)
        self.every = every

    def rows(self, name: str) -> list[Row]:
        """Return the rows of a file, which is named without its `.jsonl`."""
        with open(self.folder / f"{name}.jsonl", encoding="utf-8") as lines:
            rows = [json.loads(line) for line in lines]
        return [row for row in rows if stable_hash(row.get("site") or row["id"]) % self.every == 0]

    def by_site(self, name: str) -> dict[str, list[Row]]:
        sites = defaultdict(list)
        for row in self.rows(name):
            sites[row["site"]].append(row)
        return sites

    def html(self, name: str) -> str:
        return gzip.decompress((self.folder / name).read_bytes()).decode()


def may_fit(row: Row) -> bool:
    """Return whether the licence of a row's source lets us ship weights that were fitted on it."""
    return row["source"] in FITTABLE_SOURCES


def fold_of(site: str, folds: int) -> int:
    """Return the site's fold in cross-validation, so that all its pages are held out together."""
    return stable_hash(site) % folds


def stable_hash(text: str) -> int:
    return zlib.crc32(text.encode())
