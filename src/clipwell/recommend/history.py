"""One site's clips, within bounds, and the models fitted to them."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.recommend.cic import MiningSettings
from clipwell.recommend.consensus import Ballot, Cluster, crowd_clusters, own_clusters, reconciled
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.paths import Labelled, Path

# Past this many clips, whoever has the most loses their oldest. Everybody keeps one.
CLIPS = 500
# The consensus is that of the latest voters, and of each one's latest clips.
VOTERS, BALLOTS = 60, 4
# How many users' own models are kept ready.
READY = 32


@dataclass(frozen=True, eq=False)
class LearnedClip:
    user: str | None
    digest: bytes
    lesson: TrainingExample
    paths: list[Path]

    @classmethod
    def of(cls, selection: Selection, user: str | None) -> "LearnedClip":
        paths = Labelled(selection.page.tree).paths(selection.marks)
        return cls(user, _digest(selection, user), TrainingExample.of(selection), paths)


class History:
    def __init__(self, settings: MiningSettings) -> None:
        self._settings = settings
        self._clips: dict[bytes, LearnedClip] = {}
        self._added = Counter[bytes]()
        self._held = Counter[str | None]()
        self._crowd: list[Cluster] | None = None
        self._own: dict[str, list[Cluster]] = {}

    @property
    def clips(self) -> list[LearnedClip]:
        """Oldest first. A user's repeats of one clip count as one, at the time of the last."""
        return list(self._clips.values())

    def add(self, clip: LearnedClip) -> None:
        digest, user = clip.digest, clip.user
        self._discard(digest)
        self._added[digest] += 1
        self._clips[digest] = clip
        self._held[user] += 1
        self._changed(user)
        if len(self._clips) > CLIPS:
            [(busiest, held)] = self._held.most_common(1)
            if held > 1:
                self._discard(next(each.digest for each in self._clips.values() if each.user == busiest))

    def remove(self, selection: Selection, user: str | None) -> None:
        digest = _digest(selection, user)
        if digest not in self._added:
            raise InputError("the crowd has no such selection by that user")
        self._added[digest] -= 1
        if not self._added[digest]:
            del self._added[digest]
            self._discard(digest)

    def own_clusters(self, user: str | None) -> list[Cluster]:
        if user is None or not self._held[user]:
            return []
        if user not in self._own:
            if len(self._own) >= READY:
                del self._own[next(iter(self._own))]
            self._own[user] = own_clusters([clip.lesson for clip in self._clips.values() if clip.user == user])
        return self._own[user]

    def crowd_clusters(self) -> list[Cluster]:
        if self._crowd is None:
            by_voter: dict[object, list[TrainingExample]] = defaultdict(list)
            for clip in reversed(self.clips):
                by_voter[clip.digest if clip.user is None else clip.user].append(clip.lesson)
            ballots: list[Ballot] = []
            for voter, lessons in list(by_voter.items())[:VOTERS]:
                main, picks = reconciled(lessons[: 2 * BALLOTS][::-1])
                ballots += [(voter, lesson) for lesson in main[:BALLOTS] + picks[:1]]
            self._crowd = crowd_clusters(ballots, self._settings)
        return self._crowd

    def _discard(self, digest: bytes) -> None:
        if clip := self._clips.pop(digest, None):
            self._held[clip.user] -= 1
            self._changed(clip.user)

    def _changed(self, user: str | None) -> None:
        self._crowd = None
        self._own.pop(user or "", None)


def _digest(selection: Selection, user: str | None) -> bytes:
    marks, page = selection.marks, selection.page
    facts = repr((user, page.address, sorted(marks.keep), sorted(marks.drop))) + page.tree.source
    return hashlib.sha256(facts.encode(errors="replace")).digest()[:16]
