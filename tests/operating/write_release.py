"""Write the folder of `releases` for the installed version: one of each thing that it stores, and the API's answers.

PYTHONPATH=tests python tests/operating/write_release.py

Run it once, as the last step of a release. Extend it first with whatever that release newly stores.
"""

import gzip
import json
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from support.cluster import Cluster
from support.files import image
from support.markup import shop, vacancies
from support.services import CHROMIUM, until
from support.web import Web

SOUP = """<title>Soup</title><nav>Home</nav>
<main><h1>Soupe à l’oignon</h1><p>Buy our book</p><p>Six onions</p><img src=/soup.png width=200 height=150></main>"""
FOLDED_SHOP = shop("12") + "<button onclick=\"document.querySelector('.price').textContent='€11'\">Members</button>"
PATHS = """/account /accounts /groups /settings /tokens /clips /clips?q=onions /clips?deleted=true /clips?kind=table
    /clips/1/export?format=text /clips/2/export?format=text /clips/2/live /clips/2/versions /clips/3/live
    /clips/3/export?format=csv /clips/3/values /clips/4/live /clips/2/more /logins /alerts /receivers /boards/1 /learned
    /imports /imports/1 /imports/2 /extractions/1 /extractions/1/export?format=csv""".split()


class Account:
    """Calls the API as one account, and fails on any error."""

    def __init__(self, origin, client):
        self._origin = origin
        self._client = client
        self.token = client.headers["Authorization"].removeprefix("Bearer ")

    def call(self, method, path, body=None, **options):
        response = self._client(self._origin, method, path, body, **options)
        assert response.ok, (path, response.text)
        return response

    def add(self, path, body):
        return self.call("POST", path, body).json()["id"]


def add_recipe(ann, web):
    web.put("/soup.png", image(), Content_Type="image/png")
    body = {"url": web.put("/soup", SOUP), "keep": ["main"], "drop": ["main p:first-of-type"], "width": 900}
    ann.add("/clips", body | {"tags": ["soup", "winter"], "notes": "Für Sonntag"})


def add_price_watch(ann, web):
    clip = ann.add("/clips", {"url": web.put("/shop", shop("38")), "keep": [".price"]})
    ann.call("PATCH", f"/clips/{clip}/live", {"interval": 3600, "threshold": 30})
    web.put("/shop", shop("29"))
    ann.call("POST", f"/clips/{clip}/refresh")
    board = ann.add("/boards", {"name": "Morning"})
    ann.call("POST", f"/boards/{board}/tiles", {"clip": clip})


def add_list_watch(ann, web):
    """Watch the rows of a list, with cookies, at certain hours, and with a digest. One item has gone from it."""
    url = web.put("/jobs", vacancies("Baker", "Miller", "Driver"))
    page = ann.add("/pages", {"url": url, "cookies": "127.0.0.1\tFALSE\t/jobs\tFALSE\t0\tmember\tann"})
    fields = ann.call("POST", f"/pages/{page}/columns", {"edit": {"type": "guess"}}).json()["fields"]
    clip = ann.add("/clips", {"page": page, "fields": fields})
    hours = {"check_days": [0, 1, 2], "check_from": "09:00", "check_until": "17:00", "time_zone": "Europe/Berlin"}
    ann.call("PATCH", f"/clips/{clip}/live", {"interval": 3600, "on_new_item": True, "digest_time": "08:00"} | hours)
    web.put("/jobs", vacancies("Porter", "Baker", "Miller"))
    ann.call("POST", f"/clips/{clip}/refresh")
    ann.call("GET", f"/clips/{clip}/addresses")
    extraction = ann.add(
        f"/clips/{clip}/extractions", {"urls": [web.put("/york", vacancies("Cook", "Nurse", "Clerk"))]}
    )
    until(lambda: ann.call("GET", f"/extractions/{extraction}").json()["done"])


def add_watch_with_a_step(ann, web):
    page = ann.add("/pages", {"url": web.put("/members", FOLDED_SHOP), "render": True, "use_login": False})
    page = ann.add(f"/pages/{page}/steps", {"action": "click", "target": "button"})
    clip = ann.add("/clips", {"page": page, "keep": [".price"]})
    ann.call("PATCH", f"/clips/{clip}/live", {"interval": 86400})


def add_waiting_work(ann):
    """Queue an address to watch, an import, and another tool's watch that is previewed but not started."""
    ann.call("POST", "/clips/2/more", {"urls": ["https://example.com/teapot"]})
    ann.call("POST", "/imports", files={"file": ("list.txt", "https://example.com/a\nnot one")})
    settings = {"application": {"notification_urls": ["json://example.com/from-the-import"]}}
    backup = BytesIO()
    with ZipFile(backup, "w") as archive:
        archive.writestr("changedetection.json", json.dumps({"settings": settings}))
        archive.writestr("w1/watch.json", json.dumps({"url": "https://example.com/b", "include_filters": [".price"]}))
    ann.call("POST", "/imports", data={"preview": True}, files={"file": ("backup.zip", backup.getvalue())})


def fill_server(cluster, web):
    """Store one of each thing, and return the account that has them. No worker is left running."""
    client = cluster.client("ann", "--admin")
    cluster.client("bob")
    ann = Account(cluster.serve("--no-worker"), client)
    worker = cluster.start("worker")
    ann.call("PATCH", "/account", {"shares": True})
    ann.add("/groups", {"name": "Home", "members": ["ann", "bob"]})
    add_recipe(ann, web)
    add_price_watch(ann, web)
    ann.add("/receivers", {"url": "json://example.com/hook"})  # now, so that only the digest waits for it
    add_list_watch(ann, web)
    add_watch_with_a_step(ann, web)
    until(lambda: not cluster.rows("SELECT id FROM clips_clip WHERE is_thumbnail_due OR is_index_due"))
    worker.terminate()
    worker.wait()

    deleted = ann.add("/clips", {"html": "<p>Deleted", "keep": ["p"]})
    ann.call("DELETE", f"/clips/{deleted}")
    add_waiting_work(ann)
    rules = cluster.folder / "site-config"
    rules.mkdir()
    (rules / "example.com.txt").write_text("body: //article\n")
    cluster.run("rules", "import", rules)
    return ann


def write_files(folder, cluster, ann):
    responses = {path: ann.call("GET", path) for path in PATHS}
    answers = {path: each.text if "format=" in path else each.json() for path, each in responses.items()}
    del answers["/tokens"][0]["last_used"]  # asking for it changes it
    text = json.dumps({"token": ann.token, "answers": answers}, ensure_ascii=False, indent=1)
    (folder / "answers.json").write_text(text + "\n")
    downloads = {
        "archive.zip": "/archive",
        "recipe.clip": "/clips/1/export?format=clip",
        "rows.clip": "/clips/3/export?format=clip",
    }
    for name, path in downloads.items():
        (folder / name).write_bytes(ann.call("GET", path).content)
    cluster.run("backup", folder / "server.backup")

    data_folder = cluster.folder / "server"
    shutil.copyfile(data_folder / "credentials.key", folder / "credentials.key")
    with closing(sqlite3.connect(data_folder / "clipwell.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(cluster.folder / "copy")])
    (folder / "clipwell.sqlite3.gz").write_bytes(gzip.compress((cluster.folder / "copy").read_bytes()))


def main():
    folder = Path(__file__).parent / "releases" / version("clipwell")
    folder.mkdir()  # a release's folder is never written again
    web = Web()
    threading.Thread(target=web.serve_forever, daemon=True).start()
    variables = {"ALLOW_PRIVATE": f"127.0.0.1:{web.port}", "BROWSER": CHROMIUM}
    with tempfile.TemporaryDirectory() as home, Cluster(home, **variables) as cluster:
        write_files(folder, cluster, fill_server(cluster, web))


if __name__ == "__main__":
    main()
