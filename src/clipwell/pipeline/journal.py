"""What a batch remembers, so that a run that was stopped resumes, and a later one fetches only what has changed.

There is one SQLite file for each output, in the data folder and not beside the output, since it holds whole pages.
All of it can be made again.
"""

import pickle
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, NamedTuple

from clipwell.page import Page

if TYPE_CHECKING:
    from sqlite3 import Connection

# Few runs need a journal, so what only that takes is imported where it is used.
# ruff: noqa: PLC0415

# A run that was stopped longer ago than this is begun anew.
MAX_RESUME_SECONDS = 86400
MAX_IDLE_SECONDS = 90 * 86400
SCHEMA = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS run (id INTEGER PRIMARY KEY, fetching TEXT, working TEXT, started REAL, is_open INTEGER);
    CREATE TABLE IF NOT EXISTS pages (url TEXT PRIMARY KEY, fetched REAL, data BLOB);
    CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, data BLOB);
"""


class CachedPage(NamedTuple):
    page: Page
    validators: dict[str, str]
    is_of_this_run: bool


class JournalKeys(NamedTuple):
    path: Path
    fetching: str
    """A digest of all that decides a fetched page."""
    working: str
    """One of all that decides the result for a page."""


def digest_of(*parts: object) -> str:
    import hashlib

    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()


class Journal:
    """It is opened at its first use. Threads may share it. One with no `locate` remembers nothing."""

    def __init__(self, locate: Callable[[], JournalKeys] | None = None) -> None:
        self._locate = locate
        self._path: Path | None = None
        self._connection: Connection | None = None
        self._lock = RLock()
        self._started = time.time()
        self.is_resumed = False

    def execute(self, statement: str, *values: object) -> list[Any]:
        """Run a statement, which is stored at once, and return its rows."""
        import sqlite3

        with self._lock:
            try:
                self._connection = self._connection or self._open()
                return self._connection.execute(statement, values).fetchall()
            except sqlite3.DatabaseError as error:
                if "locked" in str(error):
                    raise JournalError("another run is writing the same output") from None
                raise JournalError(f"{self._path}: {error}; if it is damaged, delete it") from None

    def load_page(self, url: str) -> CachedPage | None:
        rows = self.execute("SELECT fetched, data FROM pages WHERE url = ?", digest_of(url)) if self._locate else []
        for fetched, data in rows:
            with suppress(Exception):  # another version of clipwell has written it
                page, validators = pickle.loads(zlib.decompress(data))
                return CachedPage(page, validators, self.is_resumed and fetched >= self._started)
        return None

    def save_page(self, url: str, page: Page, validators: dict[str, str]) -> None:
        if self._locate:
            data = zlib.compress(pickle.dumps((page, validators)), 1)
            self.execute("REPLACE INTO pages VALUES (?, ?, ?)", digest_of(url), time.time(), data)

    def load_result(self, key: str) -> Any:
        for (data,) in self.execute("SELECT data FROM results WHERE key = ?", key) if self._locate else ():
            with suppress(Exception):
                return pickle.loads(data)
        return None

    def save_result(self, key: str, result: object) -> None:
        if self._locate:
            self.execute("REPLACE INTO results VALUES (?, ?)", key, pickle.dumps(result))

    def finish(self) -> None:
        """Note that the run has reached its end, so that the next one is not taken to resume it."""
        if self._connection:
            self.execute("UPDATE run SET is_open = 0")
            self.execute("DELETE FROM results")

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None
            self._locate = None

    def _open(self) -> "Connection":
        import sqlite3

        keys = self._locate() if self._locate else None
        self._path = keys.path if keys else None
        if self._path:
            for folder in (self._path.parent.parent, self._path.parent):  # one by one, since `mode` is not for parents
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            _delete_idle_journals(self._path.parent)
        connection = sqlite3.connect(self._path or "", timeout=1, isolation_level=None, check_same_thread=False)
        connection.executescript(SCHEMA)
        if keys:
            self._begin_run(connection, keys)
        return connection

    def _begin_run(self, connection: "Connection", keys: JournalKeys) -> None:
        """Resume the last run if that was stopped. Forget whatever was made with other settings."""
        last_run = connection.execute("SELECT fetching, working, started, is_open FROM run").fetchone()
        fetching, working, started, is_open = last_run or ("", "", 0, False)
        self.is_resumed = bool(is_open) and fetching == keys.fetching and self._started - started < MAX_RESUME_SECONDS
        if self.is_resumed:
            self._started = started
        if fetching != keys.fetching:
            connection.execute("DELETE FROM pages")
        if not self.is_resumed or working != keys.working:
            connection.execute("DELETE FROM results")
        connection.execute("REPLACE INTO run VALUES (1, ?, ?, ?, 1)", (keys.fetching, keys.working, self._started))


class JournalError(Exception):
    """It ends the run. It is no ClipwellError, since those are taken for the failure of one source."""


def _delete_idle_journals(folder: Path) -> None:
    for path in folder.glob("*.sqlite3*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > MAX_IDLE_SECONDS:
                path.unlink()
