"""Reading a corpus folder: JSON lines of answers, and gzipped pages. docs/benchmarks.md says what is in one."""

import gzip
import json
import zlib
from collections import defaultdict
from pathlib import Path


class Corpus:
    def __init__(self, folder):
        self.folder = Path(folder)

    def rows(self, name):
        with open(self.folder / f"{name}.jsonl", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    def by_site(self, name):
        sites = defaultdict(list)
        for row in self.rows(name):
            sites[row["site"]].append(row)
        return sites

    def html(self, name):
        return gzip.decompress((self.folder / name).read_bytes()).decode()


def may_fit(row):
    """Whether the licence of a row's source lets us ship weights that were fitted on it."""
    return row["source"] in {"wcxb", "zyte", "recipes", "recipe-py", "fundus", "courts", "figures", "lookalikes"}


def fold_of(site, folds):
    return zlib.crc32(site.encode()) % folds
