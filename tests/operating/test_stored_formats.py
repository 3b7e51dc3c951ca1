"""Backups, and what each release has stored. A folder in `releases` never changes, and every later release must open it whole."""

import gzip
import json
import sqlite3
import threading
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from support.cluster import Client
from support.drill import shop
from support.services import until

from clipwell import Selection

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


def has(found, expected):
    """Whether it has all of that. A later release may say more."""
    if isinstance(expected, dict):
        return all(key in found and has(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(has, found, expected))
    return found == expected


def unpack_data_folder(release, cluster):
    (folder := cluster.folder / "server").mkdir()
    (folder / "clipwell.sqlite3").write_bytes(gzip.decompress((release / "clipwell.sqlite3.gz").read_bytes()))


def check(cluster, release):
    stored = json.loads((release / "answers.json").read_text())
    origin, call = cluster.serve("--no-worker"), Client(stored["token"])
    for path, expected in stored["answers"].items():
        response = call(origin, "GET", path)
        assert has(response.text if "format=" in path else response.json(), expected), (path, response.text)
    assert "data:image/png" in call(origin, "GET", "/clips/1/export?format=html").text
    assert call(origin, "POST", "/clips", {"html": "<p>New", "keep": ["p"]}).status_code == 201


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
class TestRelease:
    def test_its_data_folder(self, release, cluster_on):
        unpack_data_folder(release, cluster := cluster_on())
        check(cluster, release)

    def test_its_backup(self, release, cluster_on, postgres):
        for cluster in (cluster_on(), cluster_on(postgres.new_database())):
            cluster.run("restore", release / "server.backup")
            check(cluster, release)

    def test_its_archive(self, release, cluster_on):
        origin, call = (cluster := cluster_on()).serve("--no-worker"), cluster.client("cy")
        outcome = call(origin, "POST", "/archive", files={"files": (release / "archive.zip").read_bytes()}).json()
        assert outcome == {"added": 2, "present": 0, "failed": []}
        assert [each["number"] for each in call(origin, "GET", "/clips/2/versions").json()] == [29, 38]

    @pytest.mark.parametrize("kept_as", ["data folder", "archive"])
    def test_its_watch_goes_on_with_no_change_and_no_alert(self, release, cluster_on, web, kept_as):
        cluster = cluster_on(ALLOW_PRIVATE=f"127.0.0.1:{web.port}")
        if kept_as == "data folder":
            unpack_data_folder(release, cluster)
            call = Client(json.loads((release / "answers.json").read_text())["token"])
        else:
            call = cluster.client("cy")
        origin = cluster.serve("--no-worker")
        if kept_as == "archive":
            call(origin, "POST", "/archive", files={"files": (release / "archive.zip").read_bytes()})
        latest = Selection.read(BytesIO(call(origin, "GET", "/clips/2/export?format=clip").content)).page.tree.source
        cluster.rows(f"UPDATE live_live SET on_change = true, url = '{web.put('/shop', latest)}'")
        alerts = call(origin, "GET", "/alerts").json()

        state = call(origin, "POST", "/clips/2/refresh").json()
        assert (state["status"], state["changed"], call(origin, "GET", "/alerts").json()) == ("found", False, alerts)
        web.put("/shop", latest.replace("€29", "€31"))
        call(origin, "POST", "/clips/2/refresh")
        assert call(origin, "GET", "/alerts").json()[0]["title"] == "Shop: it has reached 30"

    def test_its_clip_file(self, release):
        selection = Selection.load(release / "recipe.clip")
        assert (selection.text(), selection.width, len(selection.assets)) == ("Soupe à l’oignon\n\nSix onions", 900, 1)


def test_an_alert_that_the_first_release_held_back_is_not_lost(cluster_on):
    unpack_data_folder(RELEASES[0], cluster := cluster_on())
    cluster.rows("""UPDATE live_live SET withheld = '{"cause": "it has fallen below 30"}'""")
    origin, call = cluster.serve("--no-worker"), Client(json.loads((RELEASES[0] / "answers.json").read_text())["token"])
    assert call(origin, "GET", "/clips/2/live").json()["is_damped"]
    call(origin, "PATCH", "/clips/2/live", {"interval": None})
    assert call(origin, "GET", "/alerts").json()[0]["title"].endswith("last seen, and it has fallen below 30")


def test_a_backup_of_a_busy_server_is_whole_and_comes_back_the_same_through_postgres(cluster_on, postgres, tmp_path):
    first, second, third = cluster_on(), cluster_on(postgres.new_database()), cluster_on()
    first.run("restore", RELEASES[-1] / "server.backup")
    origin, call, saved, done = first.serve(), first.client("cy"), [], threading.Event()

    def save():
        while not done.is_set():
            saved.append(call(origin, "POST", "/clips", {"html": shop(len(saved)), "keep": [".price"]}).json()["id"])

    (thread := threading.Thread(target=save)).start()
    until(lambda: saved)
    before = len(saved)
    first.run("backup", tmp_path / "1")
    done.set(), thread.join()
    second.run("restore", tmp_path / "1")
    second.run("backup", tmp_path / "2")
    third.run("restore", tmp_path / "2")
    third.run("backup", tmp_path / "3")
    one, three = (list(map(json.loads, gzip.decompress((tmp_path / name).read_bytes()).splitlines())) for name in "13")
    assert one == three
    copy = second.serve("--no-worker")
    assert call(copy, "GET", "/clips?q=shop").json()["count"] >= before
    for clip in saved[:before][:20]:
        for path in (f"/clips/{clip}", f"/clips/{clip}/export?format=clip"):
            assert call(copy, "GET", path).content == call(origin, "GET", path).content


def test_a_backup_holds_up_no_writer_and_is_never_of_an_empty_database(cluster_on, tmp_path):
    (cluster := cluster_on()).run("restore", RELEASES[-1] / "server.backup")
    with closing(sqlite3.connect(cluster.folder / "server" / "clipwell.sqlite3")) as writer:
        writer.execute("BEGIN IMMEDIATE")  # it would wait for this one, if it took the lock that others wait for
        cluster.run("backup", tmp_path / "kept")
    assert "no accounts" in cluster_on().run("backup", tmp_path / "kept", check=False).stderr
    assert gzip.decompress((tmp_path / "kept").read_bytes()).count(b"Sonntag") == 1


def test_a_restore_replaces_nothing_and_takes_nothing_damaged(cluster_on, tmp_path):
    cluster, whole = cluster_on(), (RELEASES[-1] / "server.backup").read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)
    newer = lines[0].replace(b'"clips", "', b'"clips", "9999')
    for cause, data in (
        ("damaged", whole[:-20]),
        ("damaged", gzip.compress(b"".join(lines[:-3]))),
        ("newer", gzip.compress(newer)),
    ):
        (tmp_path / "bad").write_bytes(data)
        assert cause in cluster.run("restore", tmp_path / "bad", check=False).stderr
    cluster.run("restore", RELEASES[-1] / "server.backup")
    assert "has accounts" in cluster.run("restore", RELEASES[-1] / "server.backup", check=False).stderr
    cluster.rows("INSERT INTO django_migrations (app, name, applied) VALUES ('clips', '9999_later', '2030-01-01')")
    assert "newer clipwell" in cluster.run("user", "list", check=False).stderr
