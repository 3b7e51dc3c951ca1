"""Other people's programs: Chromium, and a PostgreSQL and a Redis of our own on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import redis

# None stands for Playwright's own.
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=30, interval=0.03):
    """Call `condition` until it returns something true, and return that. Fail after `seconds`."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(interval)
    return answer


class Postgres:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.port = free_port()
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        debian_folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
        self.programs = debian_folders[-1] if debian_folders else Path(shutil.which("initdb")).parent
        self._run("initdb", "--auth=trust", "--username=clipwell", "--encoding=UTF8", "--no-sync")
        self.control("start")

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)

    def control(self, action):
        """Start, stop or restart the server. It stops as in a crash."""
        options = f"-p {self.port} -k {self.folder} -h 127.0.0.1"
        self._run("pg_ctl", action, "--wait", "--mode=immediate", "--log", self.folder / "log", "-o", options)

    def new_database(self):
        server = f"postgres://clipwell@127.0.0.1:{self.port}"
        name = f"test_{os.urandom(4).hex()}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def close(self):
        self.control("stop")
        shutil.rmtree(self.folder)


class Redis:
    def __init__(self):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        next(line for line in self.process.stdout if "Ready to accept" in line)

    def empty(self):
        with redis.from_url(self.url) as client:
            client.flushall()

    def close(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()
