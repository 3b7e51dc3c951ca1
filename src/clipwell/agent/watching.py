"""Telling an agent what has changed since its last look. Its state is apart from that of the user's `clipwell watch`."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from threading import Lock
from weakref import WeakValueDictionary

from clipwell.agent.paging import Pager, to_printable
from clipwell.agent.reading import ClipRequest, make_clip_job, reword_notes, to_source
from clipwell.agent.results import ChangeResult
from clipwell.changes.item_rules import ItemRules
from clipwell.dom import Marks
from clipwell.dom.metadata import without_password
from clipwell.page import Selection
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.watch_file import WatchReport, WatchState
from clipwell.pipeline.watch_job import WatchJob

# Each holds whole pages, and it is the agent that decides how many there are.
MAX_WATCHED_URLS = 200
FIRST_LOOK_FILE_NAME = "first.clip"


class Watches:
    """The watches of an agent, in a folder of their own. Threads may share it.

    `check_cancelled` raises if the agent has stopped waiting. A change that it never got is then told again.
    """

    def __init__(self, folder: Path, pager: Pager, check_cancelled: Callable[[], None]) -> None:
        self._folder = folder
        self._pager = pager
        self._check_cancelled = check_cancelled
        self._locks: WeakValueDictionary[Path, Lock] = WeakValueDictionary()
        self._locks_lock = Lock()

    def check_url(
        self, reader: SourceReader, request: ClipRequest, ignore: tuple[str, ...], *, start_over: bool
    ) -> ChangeResult:
        """Compare with the last look that had the same URL and selectors, or else take a first one."""
        identity = json.dumps([request.url, sorted(request.keep), sorted(request.drop)])
        folder = self._folder / "urls" / sha256(identity.encode()).hexdigest()[:32]
        clip_path = folder / FIRST_LOOK_FILE_NAME
        with self._lock_for(clip_path):
            if start_over or not clip_path.exists():
                return self._take_first_look(reader, request, clip_path)
            return self._check(reader, clip_path, folder, ignore)

    def check_clip(self, reader: SourceReader, path: Path, ignore: tuple[str, ...]) -> ChangeResult:
        """Compare with the last look at a user's clip, or else with the clip as it was saved."""
        with self._lock_for(path):
            self._make_folder(self._folder / "clips")
            return self._check(reader, path, self._folder / "clips", ignore)

    def _lock_for(self, path: Path) -> Lock:
        with self._locks_lock:
            return self._locks.setdefault(path, Lock())

    def _take_first_look(self, reader: SourceReader, request: ClipRequest, clip_path: Path) -> ChangeResult:
        """Clip the page and store that. If it fails, an earlier watch stays as it was."""
        document = reader.read(to_source(reader, request.url))
        notes: list[str] = []
        new_path = clip_path.with_name("new.clip")
        folder = clip_path.parent
        self._make_folder(folder)
        try:
            clipped = make_clip_job(reader, request, save_path=new_path).run(document, notes)
            selection = Selection.load(new_path)
        finally:
            new_path.unlink(missing_ok=True)
            with suppress(OSError):  # it is not empty if there is an earlier watch
                folder.rmdir()
        if json.loads(clipped.output.text).get("basis") == "page":
            selection = _widen(selection).without(request.drop)

        self._check_cancelled()
        shutil.rmtree(folder, ignore_errors=True)
        self._make_folder(folder)
        selection.save(clip_path)
        self._forget_oldest()
        text, rest = self._pager.cut_text(selection.text())
        return ChangeResult(
            url=without_password(request.url),
            status="first_look",
            reason="there was nothing to compare with; call again with the same arguments to see what has changed",
            notes=reword_notes(notes),
            text=text,
            more_text=rest,
        )

    def _check(self, reader: SourceReader, path: Path, state_folder: Path, ignore: tuple[str, ...]) -> ChangeResult:
        job = WatchJob(
            reader=reader,
            state_folder=state_folder,
            follow="auto",
            phrase="",
            below=None,
            above=None,
            drop_percent=None,
            on_stock=False,
            items=ItemRules(),
            ignore=ignore,
        )
        watched_file, report = job.run(path)
        result = self._describe(without_password(watched_file.url), report)
        self._check_cancelled()
        watched_file.save(_without_damping(report.state))
        return result

    def _describe(self, url: str, report: WatchReport) -> ChangeResult:
        checked = report.result
        if checked.status != "found":
            reason = to_printable(without_password(checked.reason))
            return ChangeResult(url=url, status=checked.status, reason=reason, last_found=report.last_found)
        result = ChangeResult(
            url=url, status="unchanged", last_found=report.last_found, confidence=round(checked.confidence, 3)
        )
        result.text, result.more_text = self._pager.cut_text(report.state.latest.text())
        if report.alert:
            result.status = "changed"
            result.reason = report.alert.summary
            result.difference, result.more_difference = self._pager.cut_text(report.alert.details)
        return result

    def _make_folder(self, folder: Path) -> None:
        """Make a folder, and any above it, that only the user can read."""
        for each in (self._folder.parent, self._folder, folder.parent, folder):
            each.mkdir(mode=0o700, parents=True, exist_ok=True)

    def _forget_oldest(self) -> None:
        """Delete the watches past the limit that were checked longest ago. Each check writes to its folder."""
        with suppress(FileNotFoundError):  # another call has just deleted one, and the next will make up for it
            folders = sorted((self._folder / "urls").iterdir(), key=lambda each: each.stat().st_mtime_ns)
            for folder in folders[:-MAX_WATCHED_URLS]:
                shutil.rmtree(folder)


def _widen(selection: Selection) -> Selection:
    """Return the element around all of an automatic selection, so that a new part between its parts is a change too."""
    keep = selection.marks.keep
    container = selection.page.tree.common_ancestor(min(keep), max(keep))
    return selection.with_marks(Marks(keep | {container}, selection.marks.drop - {container}))


def _without_damping(state: WatchState) -> WatchState:
    """Forget that a page alternates. An alert about that is held back, but whoever asks must be told of each change."""
    return replace(state, alert_state=replace(state.alert_state, recent=(), told=None))
