"""clipwell's own processes on one database. With PostgreSQL, each has a data folder of its own."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import requests

from .services import free_port, until

COMMAND = [sys.executable, "-m", "clipwell"]


class Cluster:
    def __init__(self, folder, database=None, **variables):
        self.folder = Path(folder)
        self.database = database
        self.processes = {}  # each with its arguments
        self.folder.mkdir(exist_ok=True)
        settings = {
            "ALLOW_PUBLIC": 0,
            "BROWSER": "none",
            "DATABASE_URL": database or "",
            "REDIS_URL": "",
            "URL": "",
        } | variables
        self.variables = os.environ | {f"CLIPWELL_{name}": str(value) for name, value in settings.items()}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    def environment(self):
        home = tempfile.mkdtemp(dir=self.folder) if self.database else str(self.folder)
        return self.variables | {"CLIPWELL_HOME": home}

    def run(self, *arguments, check=True, stdin=""):
        command = [*COMMAND, *map(str, arguments)]
        done = subprocess.run(command, env=self.environment(), input=stdin, capture_output=True, text=True, check=False)
        assert not (check and done.returncode), done.stderr
        return done

    def start(self, *arguments):
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen([*COMMAND, *arguments], env=self.environment(), stderr=log)
        self.processes[process] = arguments
        return process

    def serve(self, *options):
        """Start a web server, wait until it answers, and return its origin."""
        port = free_port()
        origin = f"http://127.0.0.1:{port}"
        self.start("serve", "--port", str(port), *options)
        until(lambda: is_healthy(origin))
        return origin

    def kill_and_start(self, process):
        process.kill()
        process.wait()
        return self.start(*self.processes.pop(process))

    def client(self, name, *options):
        return Client(self.run("user", "add", name, "--token", *options).stdout.split()[-1])

    def rows(self, query):
        if self.database:
            connection = psycopg.connect(self.database, autocommit=True)
        else:
            connection = sqlite3.connect(self.folder / "server" / "clipwell.sqlite3", timeout=30, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else None

    def log(self):
        return (self.folder / "log").read_text()


class Client:
    def __init__(self, token):
        self.headers = {"Authorization": f"Bearer {token}"}

    def __call__(self, origin, method, path, body=None, **options):
        return requests.request(
            method, f"{origin}/api/v1{path}", json=body, headers=self.headers, timeout=60, **options
        )


def is_healthy(origin):
    with suppress(requests.ConnectionError):
        return requests.get(f"{origin}/healthz").ok
