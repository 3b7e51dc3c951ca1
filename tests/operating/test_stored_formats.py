"""Backups, and what each release has stored. A folder in `releases` never changes, and every later release must open it whole."""

import gzip
import json
import shutil
import sqlite3
import threading
from contextlib import closing
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

import pytest
from support.cluster import Client
from support.files import unzipped
from support.markup import shop, vacancies
from support.services import until

from clipwell import Selection

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
LATEST_BACKUP = RELEASES[-1] / "server.backup"


def contains(found, expected):
    """Return whether a JSON value has all that is expected. A later release may say more."""
    if isinstance(expected, dict):
        return all(key in found and contains(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(contains, found, expected))
    return found == expected


def unpack_data_folder(release, cluster):
    folder = cluster.folder / "server"
    folder.mkdir()
    (folder / "clipwell.sqlite3").write_bytes(gzip.decompress((release / "clipwell.sqlite3.gz").read_bytes()))
    for key_file in release.glob("credentials.key"):
        shutil.copy(key_file, folder)


def stored_client(release):
    """Return a client with the token that is in the release's database."""
    return Client(json.loads((release / "answers.json").read_text())["token"])


def check_answers(cluster, release):
    """Check that the API gives the answers that the release gave, and takes a new clip."""
    answers = json.loads((release / "answers.json").read_text())["answers"]
    origin = cluster.serve("--no-worker")
    call = stored_client(release)
    for path, expected in answers.items():
        response = call(origin, "GET", path)
        found = response.text if "format=" in path else response.json()
        assert contains(found, expected), (path, response.text)
    assert "data:image/png" in call(origin, "GET", "/clips/1/export?format=html").text
    assert call(origin, "POST", "/clips", {"html": "<p>New", "keep": ["p"]}).status_code == 201


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
class TestRelease:
    def test_its_data_folder(self, release, cluster_on):
        cluster = cluster_on()
        unpack_data_folder(release, cluster)
        check_answers(cluster, release)

    def test_its_backup_on_sqlite(self, release, cluster_on):
        cluster = cluster_on()
        cluster.run("restore", release / "server.backup")
        check_answers(cluster, release)

    def test_its_backup_on_postgres(self, release, cluster_on, postgres):
        cluster = cluster_on(postgres.new_database())
        cluster.run("restore", release / "server.backup")
        check_answers(cluster, release)

    def test_its_archive(self, release, cluster_on):
        cluster = cluster_on()
        origin = cluster.serve("--no-worker")
        call = cluster.client("cy")
        outcome = call(origin, "POST", "/archive", files={"files": (release / "archive.zip").read_bytes()}).json()
        clip_count = json.loads((release / "answers.json").read_text())["answers"]["/clips"]["count"]
        assert outcome == {"added": clip_count, "present": 0, "failed": []}
        assert [each["number"] for each in call(origin, "GET", "/clips/2/versions").json()] == [29, 38]

    @pytest.mark.parametrize("kept_as", ["data folder", "archive"])
    def test_its_watch_goes_on_with_no_change_and_no_alert(self, release, cluster_on, web, kept_as):
        cluster = cluster_on(ALLOW_PRIVATE=f"127.0.0.1:{web.port}")
        if kept_as == "data folder":
            unpack_data_folder(release, cluster)
            call = stored_client(release)
        else:
            call = cluster.client("cy")
        origin = cluster.serve("--no-worker")
        if kept_as == "archive":
            call(origin, "POST", "/archive", files={"files": (release / "archive.zip").read_bytes()})
        latest = Selection.read(BytesIO(call(origin, "GET", "/clips/2/export?format=clip").content)).page.tree.source
        cluster.rows(f"UPDATE live_live SET on_change = true, url = '{web.put('/shop', latest)}'")
        alerts = call(origin, "GET", "/alerts").json()

        state = call(origin, "POST", "/clips/2/refresh").json()
        assert (state["status"], state["changed"]) == ("found", False)
        assert call(origin, "GET", "/alerts").json() == alerts
        web.put("/shop", latest.replace("€29", "€31"))
        call(origin, "POST", "/clips/2/refresh")
        assert call(origin, "GET", "/alerts").json()[0]["title"] == "Shop: it has reached 30"

    def test_its_clip_file(self, release):
        selection = Selection.load(release / "recipe.clip")
        assert (selection.text(), selection.width, len(selection.assets)) == ("Soupe à l’oignon\n\nSix onions", 900, 1)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
class TestReleaseWithLoginsAndLists:
    @pytest.fixture(params=["data folder", "backup"])
    def cluster(self, request, release, cluster_on, web):
        variables = {"ALLOW_PRIVATE": f"127.0.0.1:{web.port}"}
        if request.param == "data folder":
            cluster = cluster_on(**variables)
            unpack_data_folder(release, cluster)
        else:
            cluster = cluster_on(CREDENTIALS_KEY=(release / "credentials.key").read_text(), **variables)
            cluster.run("restore", release / "server.backup")
        return cluster

    def test_its_list_is_fetched_with_its_cookie_and_knows_its_items(self, release, cluster, web):
        origin = cluster.serve("--no-worker")
        call = stored_client(release)
        url = web.put("/jobs", vacancies("Cook", "Driver", "Porter", "Baker"))
        cluster.rows(f"UPDATE live_live SET url = '{url}'")
        cluster.rows(f"UPDATE clips_sitelogin SET site = '127.0.0.1:{web.port}'")
        assert call(origin, "POST", "/clips/3/refresh").json()["status"] == "found"
        assert web.requests[0][1]["Cookie"] == "member=ann"
        assert call(origin, "GET", "/alerts").json()[0]["title"] == "Jobs: “Cook” is new"

    def test_its_previewed_import_starts(self, release, cluster):
        origin = cluster.serve("--no-worker")
        call = stored_client(release)
        assert call(origin, "POST", "/imports/2/start", {}).status_code == 204
        assert [each["label"] for each in call(origin, "GET", "/receivers").json()] == ["json://…hook", "json://…port"]

    def test_its_clip_file_with_rows(self, release):
        rows = Selection.load(release / "rows.clip").values()
        assert [[value.text for value in row.values()] for row in rows] == [
            ["Porter", "€60,000"],
            ["Baker", "€50,000"],
            ["Miller", "€60,000"],
        ]


def test_the_present_version_has_its_stored_formats():
    assert version("clipwell") in [release.name for release in RELEASES]


def test_an_alert_that_the_first_release_held_back_is_not_lost(cluster_on):
    cluster = cluster_on()
    unpack_data_folder(RELEASES[0], cluster)
    cluster.rows("""UPDATE live_live SET withheld = '{"cause": "it has fallen below 30"}'""")
    origin = cluster.serve("--no-worker")
    call = stored_client(RELEASES[0])
    assert call(origin, "GET", "/clips/2/live").json()["is_damped"]
    call(origin, "PATCH", "/clips/2/live", {"interval": None})
    assert call(origin, "GET", "/alerts").json()[0]["title"].endswith("last seen, and it has fallen below 30")


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_password_in_a_stored_url_becomes_a_login(cluster_on, postgres, web, tmp_path, database):
    lines = read_backup(RELEASES[0] / "server.backup")
    old_url = Selection.read(BytesIO(unzipped((RELEASES[0] / "archive.zip").read_bytes())["clips/2.clip"])).page.url
    new_url = f"http://ann:hunter2@127.0.0.1:{web.port}/shop"
    text = "\n".join(map(json.dumps, lines)).replace(old_url, new_url)
    (tmp_path / "backup").write_bytes(gzip.compress(text.encode()))
    database_url = postgres.new_database() if database == "postgres" else None
    cluster = cluster_on(
        database_url, CREDENTIALS_KEY="one key for all machines", ALLOW_PRIVATE=f"127.0.0.1:{web.port}"
    )
    cluster.run("restore", tmp_path / "backup")
    origin = cluster.serve("--no-worker")
    call = stored_client(RELEASES[0])
    web.put(
        "/shop", Selection.read(BytesIO(call(origin, "GET", "/clips/2/export?format=clip").content)).page.tree.source
    )

    assert call(origin, "POST", "/clips/2/refresh").json()["status"] == "found"
    assert web.requests[0][1]["Authorization"] == "Basic YW5uOmh1bnRlcjI="
    cluster.run("backup", tmp_path / "later")
    assert b"hunter2" not in gzip.decompress((tmp_path / "later").read_bytes())
    assert not [path for path in cluster.folder.rglob("*.sqlite3*") if b"hunter2" in path.read_bytes()]


def read_backup(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


@pytest.fixture
def restored(cluster_on):
    """A cluster on SQLite with the latest release's data."""
    cluster = cluster_on()
    cluster.run("restore", LATEST_BACKUP)
    return cluster


def test_a_backup_of_a_busy_server_is_whole_and_comes_back_the_same_through_postgres(
    restored, cluster_on, postgres, tmp_path
):
    origin = restored.serve()
    call = restored.client("cy")
    saved_ids = []
    stopped = threading.Event()

    def keep_saving():
        while not stopped.is_set():
            body = {"html": shop(len(saved_ids)), "keep": [".price"]}
            saved_ids.append(call(origin, "POST", "/clips", body).json()["id"])

    thread = threading.Thread(target=keep_saving)
    thread.start()
    try:
        until(lambda: saved_ids)
        saved_before_backup = list(saved_ids)
        restored.run("backup", tmp_path / "busy")
    finally:
        stopped.set()
        thread.join()

    on_postgres = cluster_on(postgres.new_database())
    on_postgres.run("restore", tmp_path / "busy")
    on_postgres.run("backup", tmp_path / "postgres")
    on_sqlite = cluster_on()
    on_sqlite.run("restore", tmp_path / "postgres")
    on_sqlite.run("backup", tmp_path / "sqlite")
    # The first line has the site rules, which are each machine's own. On PostgreSQL, each command is another machine.
    assert read_backup(tmp_path / "sqlite")[1:] == read_backup(tmp_path / "busy")[1:]

    copy = on_postgres.serve("--no-worker")
    assert call(copy, "GET", "/clips?q=shop").json()["count"] >= len(saved_before_backup)
    for clip in saved_before_backup[:20]:
        for path in (f"/clips/{clip}", f"/clips/{clip}/export?format=clip"):
            assert call(copy, "GET", path).content == call(origin, "GET", path).content


def test_a_backup_holds_up_no_writer(restored, tmp_path):
    with closing(sqlite3.connect(restored.folder / "server" / "clipwell.sqlite3")) as writer:
        writer.execute("BEGIN IMMEDIATE")  # it would wait for this one, if it took the lock that others wait for
        restored.run("backup", tmp_path / "backup")
    assert gzip.decompress((tmp_path / "backup").read_bytes()).count(b"Sonntag") == 1


def test_an_empty_database_overwrites_no_backup(cluster_on, tmp_path):
    backup = tmp_path / "backup"
    backup.write_bytes(LATEST_BACKUP.read_bytes())
    assert "no accounts" in cluster_on().run("backup", backup, check=False).stderr
    assert backup.read_bytes() == LATEST_BACKUP.read_bytes()


def test_a_damaged_or_newer_backup_is_refused_and_leaves_the_database_empty(cluster_on, tmp_path):
    cluster = cluster_on()
    whole = LATEST_BACKUP.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)
    newer = lines[0].replace(b'"clips", "', b'"clips", "9999')
    for cause, data in (
        ("damaged", whole[:-20]),
        ("damaged", gzip.compress(b"".join(lines[:-3]))),
        ("newer", gzip.compress(newer)),
    ):
        (tmp_path / "bad").write_bytes(data)
        assert cause in cluster.run("restore", tmp_path / "bad", check=False).stderr
    cluster.run("restore", LATEST_BACKUP)


def test_a_restore_replaces_nothing(restored):
    assert "has accounts" in restored.run("restore", LATEST_BACKUP, check=False).stderr


def test_a_database_of_a_newer_release_is_refused(restored):
    restored.rows("INSERT INTO django_migrations (app, name, applied) VALUES ('clips', '9999_later', '2030-01-01')")
    assert "newer clipwell" in restored.run("user", "list", check=False).stderr
