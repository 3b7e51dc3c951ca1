"""Coverage-guided fuzzing of the readers that we wrote. Each may refuse its input, and do nothing worse.

python -m benchmarks.fuzzing clip|rule|bookmarks|archive|transactions [SECONDS]
"""

import gzip
import io
import json
import os
import sys
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["clipwell"]):
    from clipwell import Page, Selection, mine, server
    from clipwell.dom import decode
    from clipwell.errors import ClipwellError
    from clipwell.mining import transactions
    from clipwell.recommend.rules import SiteRule
    from clipwell.server.transfer.bookmark_formats import parse_bookmarks

RELEASE_FILES = Path("tests/operating/releases/0.1.0")
PAGE = Page(Path("tests/support/site/soup.html").read_bytes())
CLIP_FILE = (RELEASE_FILES / "recipe.clip").read_bytes()
ARCHIVE = (RELEASE_FILES / "archive.zip").read_bytes()
with zipfile.ZipFile(io.BytesIO(ARCHIVE)) as source:
    ARCHIVE_MEMBERS = {name: source.read(name) for name in source.namelist()}


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], None]
    seeds: list[bytes]


def read_clip(data):
    """Read a clip file, or its uncompressed content, since a checksum would stop nearly every change to the file."""
    is_compressed = data.startswith(b"\x1f")
    selection = Selection.read(io.BytesIO(data if is_compressed else gzip.compress(data, 0)))
    selection.markdown()
    selection.to_bytes()


def read_rule(data):
    Selection(PAGE, SiteRule.parse(decode(data)).marks(PAGE.tree)).text()


def read_transaction_file(data):
    rows = transactions.read_transactions(decode(data).splitlines())
    transactions.respellings(rows)
    transactions.has_title(rows)
    mine(rows, deadline=0.05)


def read_archive(data):
    """Read a ZIP file, or else a good archive with the data as its library.json."""
    from clipwell.server.transfer import archive_reader  # noqa: PLC0415

    if data.startswith(b"PK"):
        file = io.BytesIO(data)
    else:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in (ARCHIVE_MEMBERS | {"library.json": data}).items():
                archive.writestr(name, content)
    with roll_back_afterwards():
        archive_reader.read(get_account(), [("a.zip", file)])


def read_bookmarks(data):
    from clipwell.server.transfer import batches  # noqa: PLC0415

    parse_bookmarks(data)
    with roll_back_afterwards():
        batches.add(get_account(), "", data)


@contextmanager
def roll_back_afterwards():
    from django.db import transaction  # noqa: PLC0415

    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@cache
def get_account():
    from clipwell.server.accounts import people  # noqa: PLC0415

    return people.add_account("me")


RULE_SEED = b"""title: //h1
body: //article[contains(@class, 'a')] | //main
strip: //aside/p[1]
strip_id_or_class: ad
strip_image_src: .gif"""
BOOKMARK_SEEDS = [
    b'<DL><DT><H3>A</H3><DL><DT><A HREF="https://example.com/" ADD_DATE="1600000000" TAGS="a,b">B</A></DL></DL>',
    b'title,url,time_added,tags\n"A",https://example.com:80/a,1600000000,a|b\n',
    b"- [A](https://example.com/a)\nexample.org/b\n",
    b'{"children": [{"name": "A", "url": "https://example.com/"}]}',
]
TARGETS = {
    "clip": Target(read_clip, [CLIP_FILE, gzip.decompress(CLIP_FILE)]),
    "rule": Target(read_rule, [RULE_SEED]),
    "transactions": Target(read_transaction_file, [b'# A title\nmilk,"whole bread",eggs\nMilk;eggs\n1 2 3\n1\t2\n']),
    "archive": Target(read_archive, [ARCHIVE, json.dumps(json.loads(ARCHIVE_MEMBERS["library.json"])).encode()]),
    "bookmarks": Target(read_bookmarks, BOOKMARK_SEEDS),
}


def prepare_server():
    os.environ["CLIPWELL_HOME"] = tempfile.mkdtemp()
    with atheris.instrument_imports(include=["clipwell"]):
        server.prepare()
        from clipwell.server.transfer import archive_reader  # noqa: F401, PLC0415
    get_account()  # now, since inside a transaction it would be rolled back


def main():
    name = sys.argv[1]
    seconds = sys.argv[2] if len(sys.argv) > 2 else 600
    target = TARGETS[name]
    prepare_server()

    folder = Path("build/fuzzing") / name
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (folder / str(number)).write_bytes(seed)

    def read_or_refuse(data):
        with suppress(ClipwellError):
            target.read(data)

    limits = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=2000"]
    atheris.Setup([sys.argv[0], str(folder), f"-artifact_prefix={folder}-", *limits], read_or_refuse)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
