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
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["clipwell"]):
    from clipwell import Page, Selection, mine, server
    from clipwell.dom import decode
    from clipwell.errors import ClipwellError
    from clipwell.mining import transactions
    from clipwell.recommend.rules import Rule
    from clipwell.server.transfer.bookmark_formats import bookmarks_in

STORED = Path("tests/operating/releases/0.1.0")
PAGE = Page(Path("tests/support/site/soup.html").read_bytes())
with zipfile.ZipFile(STORED / "archive.zip") as source:
    MEMBERS = {name: source.read(name) for name in source.namelist()}


def clip(data):
    """A checksum would stop nearly every change, so most inputs are what is inside."""
    selection = Selection.read(io.BytesIO(data if data.startswith(b"\x1f") else gzip.compress(data, 0)))
    selection.markdown(), selection.to_bytes()


def rule(data):
    Selection(PAGE, Rule.parse(decode(data)).marks(PAGE.tree)).text()


def transactions(data):
    rows = transactions.read_transactions(decode(data).splitlines())
    transactions.respellings(rows), transactions.has_title(rows), mine(rows, deadline=0.05)


def archive(data):
    from clipwell.server.transfer import archive_reader  # noqa: PLC0415

    file = io.BytesIO(data if data.startswith(b"PK") else b"")
    if not data.startswith(b"PK"):
        with zipfile.ZipFile(file, "w") as made:
            for name, content in (MEMBERS | {"library.json": data}).items():
                made.writestr(name, content)
    with transaction.atomic():
        archive_reader.read(account, [("a.zip", file)])
        transaction.set_rollback(True)


def bookmarks(data):
    from clipwell.server.transfer import bookmarks  # noqa: PLC0415

    bookmarks_in(data)
    with transaction.atomic():
        bookmarks.add(account, "", data)
        transaction.set_rollback(True)


SEEDS = {
    clip: [recipe := (STORED / "recipe.clip").read_bytes(), gzip.decompress(recipe)],
    rule: [
        b"title: //h1\nbody: //article[contains(@class, 'a')] | //main\nstrip: //aside/p[1]\nstrip_id_or_class: ad\nstrip_image_src: .gif"
    ],
    transactions: [b'# A title\nmilk,"whole bread",eggs\nMilk;eggs\n1 2 3\n1\t2\n'],
    archive: [(STORED / "archive.zip").read_bytes(), json.dumps(json.loads(MEMBERS["library.json"])).encode()],
    bookmarks: [
        b'<DL><DT><H3>A</H3><DL><DT><A HREF="https://example.com/" ADD_DATE="1600000000" TAGS="a,b">B</A></DL></DL>',
        b'title,url,time_added,tags\n"A",https://example.com:80/a,1600000000,a|b\n',
        b"- [A](https://example.com/a)\nexample.org/b\n",
        b'{"children": [{"name": "A", "url": "https://example.com/"}]}',
    ],
}

if __name__ == "__main__":
    read = {each.__name__: each for each in SEEDS}[sys.argv[1]]

    def attempt(data):
        with suppress(ClipwellError):
            read(data)

    os.environ["CLIPWELL_HOME"] = tempfile.mkdtemp()
    with atheris.instrument_imports(include=["clipwell"]):
        server.prepare()
        from django.db import transaction

        from clipwell.server.accounts import people
        from clipwell.server.transfer import archive_reader  # noqa: F401

    account = people.add_account("me")
    (folder := Path("build/fuzzing") / sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[read]):
        (folder / str(number)).write_bytes(seed)
    limits = [f"-max_total_time={sys.argv[2] if sys.argv[2:] else 600}", "-timeout=10", "-rss_limit_mb=2000"]
    atheris.Setup([sys.argv[0], str(folder), f"-artifact_prefix={folder}-", *limits], attempt)
    atheris.Fuzz()
